"""Gather all that an executed page shows: figures, printed output and quoted values."""

import json
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx
from sphinx.util import logging

from tools.checks.cells import place_of_cell
from tools.checks.execution import executed, executed_notebook
from tools.checks.ruler import Digest

PRINTED, QUOTED = "printed output", "quoted values"
TEXT_TYPES = ["text/markdown", "text/latex", "text/plain"]  # in the order of preference
LINE_END = "\0"  # in HTML, a newline is only a space
UNDESCRIBED = "a cell may draw one figure, which needs a name, a caption and alt text"
logger = logging.getLogger(__name__)

# Each figure's series by its name; then PRINTED, a list, and QUOTED, a dictionary.
Snapshot = dict[str, Any]
Json = dict[str, Any]


class Output(NamedTuple):
    series: dict[str, str | Digest] | None  # if it is a figure
    lines: list[str]


def shown(app: Sphinx, page: str) -> Snapshot:
    figures: Snapshot = {}
    printed: list[str] = []
    notebook = executed_notebook(app, page)
    for index, cell in enumerate(notebook.cells):
        for output in cell.get("outputs", []):
            if "scrapbook" in output.get("metadata", {}):
                continue  # glued, and gathered below
            series, lines = read(output)
            printed += lines
            if series is None:
                continue
            name = figure_name(cell.metadata.get("mystnb", {}), output)
            if name and name not in figures:
                figures[name] = series
            else:
                place = place_of_cell(Path(app.env.doc2path(page)), notebook, index)
                logger.warning(
                    f"{UNDESCRIBED}: see docs/make-it-yours.md", location=place
                )
    quoted = {}
    for name, output in glued(app, page).items():
        series, lines = read(output)
        if series is None:
            quoted[name] = " ".join(lines).strip("'")
        else:
            figures[name] = series
    everything = {**figures, PRINTED: printed, QUOTED: quoted}
    return {name: part for name, part in everything.items() if part}


def figure_name(options: Json, output: Json) -> str | None:
    """Its name, if it has a caption and alt text too. HTML brings its own alt text."""
    figure = options.get("figure", {})
    has_alt = "alt" in options.get("image", {}) or "text/html" in output["data"]
    return figure.get("name") if has_alt and "caption" in figure else None


def glued(app: Sphinx, page: str) -> dict[str, Json]:
    if not app.env.nb_metadata[page].get("glue"):  # type: ignore[attr-defined]
        return {}  # an earlier build's file may linger
    return json.loads((executed(app) / f"{page}.glue.json").read_text("utf-8"))


def read(output: Json) -> Output:
    data = output.get("data", {})
    series = output.get("metadata", {}).get("plotted")  # from kernel.py
    text = ""
    if "text/html" in data:
        html = BeautifulSoup(data["text/html"], "html.parser")
        if explorer := html.select_one(".explorer"):
            return Output(dict(explorer_series(explorer)), [])
        text = text_of(html)
    elif series is None:
        printed = output.get("text", "")
        text = next((data[kind] for kind in TEXT_TYPES if kind in data), printed)
    return Output(series, [line.rstrip() for line in text.splitlines() if line.strip()])


def text_of(html: Tag) -> str:
    """A line for each paragraph, item or row."""
    for cell in html.select("td, th"):
        cell.append(" | ")
    for block in html.select("p, li, tr, div, caption"):
        block.append(LINE_END)
    lines = html.get_text().split(LINE_END)
    return "\n".join(" ".join(line.split()).removesuffix(" |") for line in lines)


def explorer_series(explorer: Tag) -> Iterator[tuple[str, str]]:
    """Read from the HTML itself. Its paths are in whole units, so they are exact."""
    frames = json.loads(explorer.select("script[type]")[0].text)
    yield "words", " | ".join(explorer.stripped_strings)
    for number, slider in enumerate(explorer.select("input"), 1):
        yield f"slider {number}", f"stop {slider['value']} of {slider['data-stops']}"
    for curve in explorer.select("[data-curve]"):
        index = int(str(curve.attrs.pop("data-curve")))
        paths = [str(curve.attrs.pop("d")), *(f["paths"][index] for f in frames)]
        yield f"curve {index + 1}, style", " ".join(map(str, curve.attrs.values()))
        yield f"curve {index + 1}", f"{extent(paths)}, checksum {checksum(paths)}"
        curve.attrs = {"curve": str(index)}  # so that the axes' checksum leaves it out
    for key in sorted(frames[0].keys() - {"paths"}):
        columns = zip(*(frame[key] for frame in frames), strict=True)
        for number, column in enumerate(columns, 1):
            yield f"{key} {number}", " ".join(map(str, column))
    yield "axes, checksum", checksum(explorer.select("svg"))
    yield "code, checksum", checksum(explorer.select("style, script:not([type])"))


def extent(paths: list[str]) -> str:
    """The bounding box of paths of relative steps, to show a reader how they moved."""
    steps = [np.array(re.findall(r"-?\d+", path), dtype=int) for path in paths]
    x, y = np.vstack([step.reshape(-1, 2).cumsum(axis=0) for step in steps]).T
    return f"x {x.min()} to {x.max()}, y {y.min()} to {y.max()}" if len(x) else "empty"


def checksum(parts: Iterable[object]) -> str:
    return f"{zlib.crc32(' '.join(map(str, parts)).encode()):08x}"
