"""Read a page as a notebook, and say where a slip in a cell's options is."""

import re
from pathlib import Path

import yaml
from markdown_it import MarkdownIt
from myst_nb.core.read import NbReader, create_nb_reader
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.logging import suppress_logging

# The options that the build itself reads, and the type that each must have
OPTIONS = {"tags": list, "mystnb": dict, "mystnb.figure": dict, "mystnb.image": dict}
EXAMPLE = "Options are YAML, as in `tags: [hide-input]` or `figure: {name: fig-a}`."


class PageError(SphinxError):
    category = "A page could not be read"


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def place_of_cell(path: Path, notebook: NotebookNode, index: int) -> str:
    """FILE:LINE for a MyST page, and the cell's number for an .ipynb one."""
    if path.suffix == ".ipynb":
        return f"{path}:cell {index + 1}"
    return f"{path}:{notebook.metadata.source_map[index]}"


def misshapen_option(cell: NotebookNode) -> str | None:
    for option, kind in OPTIONS.items():
        value = cell.metadata
        for key in option.split("."):
            value = value.get(key, kind())
        if not isinstance(value, kind):
            return option
    return None


def first_unreadable_line(reader: NbReader, text: str) -> int:
    """Where the first fence starts that myst-nb cannot read the page as far as."""
    lines = text.splitlines(keepends=True)
    for token in MarkdownIt().parse(text):
        if token.type == "fence" and token.map:
            start, end = token.map
            try:
                reader.read("".join(lines[:end]))
            except Exception:
                return start + 1
    return 1


def reason(error: Exception) -> str:
    """The gist of an error from myst-nb, nbformat or YAML."""
    if isinstance(error, yaml.MarkedYAMLError):
        return error.problem
    quoted = re.search(r"msg='(.*?)'", str(error))
    return quoted[1] if quoted else str(error).partition("\n")[0]


def read_notebook(app: Sphinx, page: str) -> NotebookNode | None:
    """The page as Sphinx will see it, or None if it is plain text."""
    path = Path(app.env.doc2path(page))
    source = [path.read_text("utf-8-sig")]
    with suppress_logging():  # these handlers will be heard when Sphinx reads
        app.emit("source-read", page, source)
    configs = app.env.myst_config, app.env.mystnb_config  # type: ignore[attr-defined]
    if not (reader := create_nb_reader(str(path), *configs, source[0])):
        return None
    try:
        notebook = reader.read(source[0])
    except Exception as error:  # myst-nb, nbformat and YAML each raise their own
        if path.suffix == ".ipynb":
            raise PageError(f"{path}: {reason(error)}") from error
        line = first_unreadable_line(reader, source[0])
        raise PageError(f"{path}:{line}: {reason(error)}. {EXAMPLE}") from error
    for index, cell in enumerate(notebook.cells):
        if option := misshapen_option(cell):
            place = place_of_cell(path, notebook, index)
            raise PageError(f"{place}: `{option}` has the wrong form. {EXAMPLE}")
    return notebook
