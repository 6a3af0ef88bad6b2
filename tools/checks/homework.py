"""Keep every answer to an exercise of class `homework` out of what is built.

Its solution and its call of check go before the page is run, so no output, image or
search term of theirs is ever made. With no call, no notebook carries its answer.
"""

import contextlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from markdown_it.renderer import RendererHTML
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser
from sphinx.application import Sphinx

CHECK = re.compile(r"^check\((?:.*\).*|(?s:.*?)^\))$", re.M)  # on one line or several
MYST = MdParserConfig(enable_extensions={"colon_fence"})
FENCE = "`" * 10  # longer than any inside a cell


class Directive(NamedTuple):
    argument: str
    options: str
    lines: slice

    def option(self, name: str) -> list[str]:
        """The words of `:name: a b`, or of `name: [a, b]`."""
        given = re.search(rf"(?m)^:?{name}:(.*)", self.options)
        return re.findall(r"[^\s,'\"\[\]]+", given[1]) if given else []


def directives(text: str, kind: str) -> Iterator[Directive]:
    """Each {exercise} or {solution}, whole or gated by -start and -end."""
    argument, options, first = "", "", 0
    for token in create_md_parser(MYST, RendererHTML).parse(text):
        match = re.match(rf"\s*\{{{kind}(|-start|-end)\}}(.*)", token.info)
        if match and token.map:
            gate = match[1]
            if gate != "-end":
                argument, options, first = match[2].strip(), token.content, token.map[0]
            if gate != "-start":
                yield Directive(argument, options, slice(first, token.map[1]))


def without_answers(text: str) -> str:
    """A page with those answers blanked, so that line numbers stay true."""
    lines, labels = text.split("\n"), []
    for exercise in directives(text, "exercise"):
        if "homework" in exercise.option("class"):
            labels += exercise.option("label")
            body = "\n".join(lines[exercise.lines])
            unchecked = CHECK.sub(lambda call: "\n" * call[0].count("\n"), body)
            lines[exercise.lines] = unchecked.split("\n")
    for solution in directives(text, "solution"):
        if solution.argument in labels:
            lines[solution.lines] = [""] * len(lines[solution.lines])
    return "\n".join(lines)


def notebook_without_answers(text: str) -> str:
    """The same for an .ipynb file, whose cells are laid end to end as one page."""
    notebook = json.loads(text)
    lines: list[str] = []
    spans = []
    for cell in notebook["cells"]:
        border = "" if cell["cell_type"] == "markdown" else FENCE
        source = "".join(cell["source"]).split("\n")
        spans.append(slice(len(lines) + 1, len(lines) + 1 + len(source)))
        lines += [border, *source, border]
    blanked = without_answers("\n".join(lines)).split("\n")
    for cell, span in zip(notebook["cells"], spans, strict=True):
        if blanked[span] != lines[span]:
            cell["source"] = "\n".join(blanked[span])
            if cell["cell_type"] == "code":
                cell["outputs"] = []  # an empty cell is not run, and would keep them
    return json.dumps(notebook)


def read(app: Sphinx, page: str, source: list[str]) -> None:
    if "homework" not in source[0]:
        return
    if Path(app.env.doc2path(page)).suffix != ".ipynb":
        source[0] = without_answers(source[0])
        return
    with contextlib.suppress(json.JSONDecodeError):  # cells.py will name the file
        source[0] = notebook_without_answers(source[0])
