"""Compare what every page shows with tests/baselines, at the end of every build.

This is snapshot testing, of numbers and words in place of pixels.
"""

import math
import os
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml
from sphinx.application import Sphinx
from sphinx.util import logging

from tools.checks.execution import has_code, is_clean
from tools.checks.ruler import TOLERANCE, Digest
from tools.checks.shown import PRINTED, QUOTED, Snapshot, shown
from tools.contents import dropped

NUMBER = re.compile(r"(\d+\.\d+(?:e[-+]?\d+)?)")
DIGITS_AGREE = 1e-12  # past the twelfth digit, processors disagree
LONG_TEXT = 80  # characters, past which a message quotes only the words that differ
logger = logging.getLogger(__name__)

# A series as a baseline has it: text, a short one's values, or a long one's digest.
Stored = str | list[float | str] | dict[str, Any]


def differences(old: Snapshot, new: Snapshot) -> Iterator[str]:
    for name in sorted(old.keys() | new.keys()):
        if name == PRINTED:
            for text in edits(old.get(name, []), new.get(name, []), "\n"):
                yield f"{PRINTED} {text}"
        elif name == QUOTED or (name in old and name in new):
            before, after = old.get(name, {}), new.get(name, {})
            where = "quoted value" if name == QUOTED else f"figure {name}, series"
            for key in sorted(before.keys() | after.keys()):
                if text := change(before.get(key), after.get(key)):
                    yield f"{where} '{key}' {text}"
        elif name in new:
            yield f"figure {name} has no baseline"
        else:
            yield f"the baseline of {name} is orphaned: no such figure is drawn"


def edits(old: list[str], new: list[str], between: str) -> Iterator[str]:
    """The runs of lines, or of words, that differ."""
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        before = between.join(old[old_start:old_end])
        after = between.join(new[new_start:new_end])
        if not same_text(before, after):
            yield f"was {before!r} and is now {after!r}"


def same_text(old: str, new: str) -> bool:
    old_parts, new_parts = NUMBER.split(old), NUMBER.split(new)  # words, number, words…
    if old_parts[::2] != new_parts[::2]:
        return False
    numbers = zip(old_parts[1::2], new_parts[1::2], strict=True)
    return all(
        math.isclose(float(a), float(b), rel_tol=DIGITS_AGREE) for a, b in numbers
    )


def change(old: Stored | None, new: str | Digest | None) -> str:
    """How a text or a series has changed, or "" if it has not."""
    if old is None:
        return "is new"
    if new is None:
        return "is gone"
    if isinstance(old, str) or isinstance(new, str):
        return next(edits(pieces(str(old)), pieces(str(new)), " "), "")
    return movement(old if isinstance(old, dict) else {"at": old}, new)


def pieces(text: str) -> list[str]:
    return text.split() if len(text) > LONG_TEXT else [text]


def movement(old: dict[str, Any], new: Digest) -> str:
    had, has = old.get("n", len(old["at"])), new.get("n", len(new["at"]))
    if had != has:
        return f"had {had} points and now has {has}"
    for was, now, within in zip(old["at"], new["at"], new["within"], strict=False):
        is_close = abs(float(was) - float(now)) <= within  # and never so of a NaN
        if was != now and not is_close:
            return f"moved ({was} → {now})"
    moved = math.dist(old.get("sums", []), new.get("sums", []))
    return f"moved by about {moved:.0e} of its axis" if moved > TOLERANCE else ""


def baseline(app: Sphinx, page: str) -> Path:
    return app.srcdir / f"tests/baselines/{page.removeprefix('chapters/')}.yml"


def every_page_ran(app: Sphinx) -> bool:
    pages = getattr(app.env, "nb_metadata", {}).values()
    return all(page["exec_data"]["succeeded"] for page in pages if "exec_data" in page)


def check(app: Sphinx, error: Exception | None) -> None:
    if error or not every_page_ran(app):
        return  # a page that failed has not drawn its figures
    snapshots = {
        baseline(app, page): shown(app, page)
        for page in sorted(app.env.found_docs)
        if has_code(app, page)
    }
    renew = os.environ.get("BOOK_BASELINES") == "renew"
    if renew and not is_clean(app, error):
        logger.warning("no baseline was renewed: first mend what is listed above")
        return
    stored = set(app.srcdir.glob("tests/baselines/**/*.yml"))
    stored -= {baseline(app, page) for page in dropped(app.srcdir)}  # they may return
    say = logger.info if renew else logger.warning
    for path in sorted({*snapshots, *stored}):
        snapshot = snapshots.get(path, {})
        found = list(differences(read(path), snapshot))
        for text in found:
            say(f"page {path.stem}: {text}")
        if found and renew:
            write(path, snapshot)
        elif found:
            logger.warning(f"page {path.stem}: if that is meant, run `make baselines`")


def read(path: Path) -> Snapshot:
    return (path.exists() and yaml.safe_load(path.read_text("utf-8"))) or {}


def write(path: Path, snapshot: Snapshot) -> None:
    """One line a series or a value, so that a diff names what moved."""
    if not snapshot:
        path.unlink()
        return
    lines = []
    for name, part in snapshot.items():
        lines.append(f"{flow_style(name)}:")
        if name == PRINTED:
            lines += [f"  - {flow_style(line)}" for line in part]
        else:
            for key, series in part.items():
                lines.append(f"  {flow_style(key)}: {flow_style(to_store(series))}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", "utf-8")


def to_store(series: str | Digest) -> Stored:
    """Without its tolerances, which each build works out again."""
    if isinstance(series, str):
        return series
    if "n" in series:
        return {"at": series["at"], "n": series["n"], "sums": series["sums"]}
    return series["at"]


def flow_style(value: Stored) -> str:
    """As YAML on one line. It is dumped in a list, or a lone string would get "..."."""
    in_a_list = yaml.safe_dump(
        [value], default_flow_style=True, width=math.inf, allow_unicode=True
    )
    return in_a_list.strip().removeprefix("[").removesuffix("]")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("build-finished", check)
    return {"parallel_read_safe": True}
