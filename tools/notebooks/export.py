"""Write a student notebook for each executable page, and the buttons that open it."""

import functools
import os
import re
from pathlib import Path
from urllib.parse import quote

import nbformat
from docutils import nodes
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from sphinx.application import Sphinx
from sphinx.errors import ConfigError
from sphinx.util.osutil import relative_uri

from tools.checks.execution import has_code
from tools.notebooks.answers import asked_for
from tools.notebooks.carried import carried
from tools.notebooks.markdown import Code, Translator, code_cells, escape, source_of
from tools.notebooks.setup_cell import SetUp
from tools.site.identity import byline
from tools.site.pages import add_buttons

FOLDED = {"cellView": "form", "jupyter": {"source_hidden": True}}  # Colab, JupyterLab
COLAB = "https://colab.research.google.com/github"
UNSET = "executablebooks/jupyter-book"  # Jupyter Book's default for repository.url


def repository(app: Sphinx) -> str | None:
    """OWNER/REPO. The one being built comes first, so a fork links to itself."""
    url = app.config.html_theme_options.get("repository_url") or ""
    name = os.environ.get("GITHUB_REPOSITORY") or url
    if not name or name.endswith(UNSET):
        return None
    match = re.fullmatch(r"(?:https://github.com/)?([\w-]+/[\w.-]+?)(?:\.git)?/?", name)
    if not match:
        raise ConfigError(f"Colab needs a repository on github.com, not {name!r}.")
    return match[1]


def site_address(app: Sphinx) -> str:
    """html.baseurl, or else where GitHub Pages serves the repository, or nothing."""
    if app.config.html_baseurl or not (repo := repository(app)):
        return app.config.html_baseurl.rstrip("/")
    owner, name = repo.split("/")
    host = f"{owner.lower()}.github.io"
    return f"https://{host}" if name.lower() == host else f"https://{host}/{name}"


@functools.cache
def set_up(root: Path) -> SetUp:
    return SetUp({"LICENSE": (root / "LICENSE").read_bytes(), **carried(root / "src")})


def as_cells(blocks: list[str | Code]) -> list[nbformat.NotebookNode]:
    """Text runs on in one cell, until a heading or some code."""
    cells = []
    for block in blocks:
        if isinstance(block, Code) and block.folded:
            title = "# @title Draw the figure\n"
            cells.append(new_code_cell(title + block.source, metadata=FOLDED))
        elif isinstance(block, Code):
            cells.append(new_code_cell(block.source))
        elif cells and cells[-1].cell_type == "markdown" and not block.startswith("#"):
            cells[-1].source += f"\n\n{block}"
        else:
            cells.append(new_markdown_cell(block))
    return cells


def cells_of(
    app: Sphinx, doctree: nodes.document, page: str
) -> list[nbformat.NotebookNode]:
    translator = Translator(app, page, site_address(app))
    blocks = list(translator.blocks(doctree.children))
    book = filter(None, [app.config.project, byline(app.config)])
    blocks.insert(1, escape(" · ".join(book)))  # beneath the title
    if translator.cited:
        blocks += ["## References", *sorted(translator.cited.values())]
    cells = as_cells(blocks)

    asked = asked_for("\n".join(map(source_of, code_cells(doctree))))
    kinds = [cell.cell_type for cell in cells]
    first = kinds.index("code") if "code" in kinds else len(cells)
    cells.insert(first, new_code_cell(set_up(app.srcdir).cell(asked), metadata=FOLDED))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"  # not random, so that builds are identical
    return cells


def export(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if not has_code(app, page):
        return
    name = f"notebooks/{page.removeprefix('chapters/')}.ipynb"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = new_notebook(
        cells=cells_of(app, doctree, page), metadata={"kernelspec": kernel}
    )
    (app.outdir / name).parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, app.outdir / name)

    buttons = (
        f'<a href="{relative_uri(page, quote(name))}" download>Download notebook</a>'
    )
    if repo := repository(app):
        colab = f"{COLAB}/{repo}/blob/gh-pages/{quote(name)}"
        buttons = f'<a href="{colab}">Open in Colab</a> {buttons}'
    else:
        buttons += (
            " <span>To run it in Colab, choose File → Upload notebook there.</span>"
        )
    add_buttons(doctree, buttons)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-resolved", export)
    return {"parallel_read_safe": True}
