"""Compare what every page shows with tests/baselines, at the end of every build."""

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
from tools.checks.ruler import TOLERANCE
from tools.checks.shown import PRINTED, QUOTED, shown
from tools.contents import dropped

NUMBER = re.compile(r"(\d+\.\d+(?:e[-+]?\d+)?)")
logger = logging.getLogger(__name__)


def differences(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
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
    for _, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        before, after = between.join(old[i:j]), between.join(new[k:m])
        if not same_text(before, after):
            yield f"was {before!r} and is now {after!r}"


def same_text(old: str, new: str) -> bool:
    """Every digit counts, up to the twelfth. Past that, processors disagree."""
    a, b = NUMBER.split(old), NUMBER.split(new)
    return a[::2] == b[::2] and all(
        math.isclose(float(x), float(y), rel_tol=1e-12)
        for x, y in zip(a[1::2], b[1::2], strict=True)
    )


def change(old: Any, new: Any) -> str:
    """How a text, or a series that ruler.py has digested, has changed, if it has."""
    if old is None or new is None:
        return "is new" if old is None else "is gone"
    if isinstance(old, str) or isinstance(new, str):
        parts = [t.split() if len(t) > 80 else [t] for t in map(str, (old, new))]
        return next(edits(parts[0], parts[1], " "), "")
    old = old if isinstance(old, dict) else {"at": old}
    had, has = (series.get("n", len(series["at"])) for series in (old, new))
    if had != has:
        return f"had {had} points and now has {has}"
    for a, b, within in zip(old["at"], new["at"], new["within"], strict=False):
        if a != b and not abs(float(a) - float(b)) <= within:
            return f"moved ({a} → {b})"
    moved = math.dist(old.get("sums", []), new.get("sums", []))
    return f"moved by about {moved:.0e} of its axis" if moved > TOLERANCE else ""


def baseline(app: Sphinx, page: str) -> Path:
    return app.srcdir / f"tests/baselines/{page.removeprefix('chapters/')}.yml"


def check(app: Sphinx, error: Exception | None) -> None:
    runs = [d.get("exec_data") for d in getattr(app.env, "nb_metadata", {}).values()]
    if error or not all(run["succeeded"] for run in runs if run):
        return  # a page that failed has not drawn its figures
    pages = {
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
    for path in sorted({*pages, *stored}):
        old = yaml.safe_load(path.read_text("utf-8")) if path.exists() else {}
        new = pages.get(path, {})
        found = list(differences(old or {}, new))
        for text in found:
            (logger.info if renew else logger.warning)(f"page {path.stem}: {text}")
        if found and renew:
            write(path, new)
        elif found:
            logger.warning(f"page {path.stem}: if that is meant, run `make baselines`")


def write(path: Path, page: dict[str, Any]) -> None:
    """One line a series or a value, so that a diff names what moved."""
    lines = []
    for name, part in page.items():
        lines.append(f"{flow(name)}:")
        if name == PRINTED:
            lines += [f"  - {flow(line)}" for line in part]
        else:
            lines += [f"  {flow(k)}: {flow(kept(v))}" for k, v in part.items()]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", "utf-8")
    if not page:
        path.unlink()


def kept(value: Any) -> Any:
    if isinstance(value, str):
        return value
    return {k: value[k] for k in ("at", "n", "sums")} if "n" in value else value["at"]


def flow(value: Any) -> str:
    text = yaml.safe_dump(
        [value], default_flow_style=True, width=1e9, allow_unicode=True
    )
    return text.strip()[1:-1]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("build-finished", check)
    return {"parallel_read_safe": True}
