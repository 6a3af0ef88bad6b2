"""Finish the pages in any theme: rows of buttons, unbroken maths, the site's index."""

import re
from html import escape
from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx

# A page that names no icon makes a browser ask for /favicon.ico, which is not there.
REDIRECT = """\
<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<link rel="icon" href="{icon}">
<meta http-equiv="refresh" content="0; url={front}">
<a href="{front}">{title}</a>
</html>
"""


def html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def add_buttons(doctree: nodes.document, buttons: str) -> None:
    """Put a row of links under the page's title."""
    if section := doctree.next_node(nodes.section):  # Sphinx warns if there is none
        section.insert(1, html(f'<p class="launch">{buttons}</p>'))


def take_text(line: nodes.Element, index: int, pattern: str) -> list[nodes.Text]:
    """Cut what matches out of the child at this index, if that is plain text."""
    child = line[index] if 0 <= index < len(line) else None
    if not (isinstance(child, nodes.Text) and (match := re.search(pattern, child))):
        return []
    line[index] = nodes.Text(re.sub(pattern, "", child))
    return [nodes.Text(match[0])]


def keep_punctuation(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """A browser would break a line between inline maths and the comma after it."""
    for maths in list(doctree.findall(nodes.math)):
        line, index = maths.parent, maths.parent.index(maths)
        before = take_text(line, index - 1, r"\S+\Z")
        after = take_text(line, index + 1, r"\A\S+")
        line[index] = nodes.inline("", "", *before, maths, *after, classes=["unbroken"])


def label_hidden_cells(app: Sphinx, doctree: nodes.document) -> None:
    """The label in _config.yml speaks of plotting code, so it suits only hide-input."""
    for cell in doctree.findall(nodes.container):
        has_default = cell.get("prompt_show") == app.config.nb_code_prompt_show
        if has_default and cell["hide_mode"] != "input":
            cell["prompt_show"] = "Show the cell’s {type}"
            cell["prompt_hide"] = "Hide the cell’s {type}"


def write_redirect(app: Sphinx, error: Exception | None) -> None:
    """In place of the one that sphinx-external-toc would write, which has no icon."""
    icon = PurePosixPath(app.config.html_favicon or "").name
    values = {
        "language": app.config.language,
        "title": app.config.project,
        "icon": f"_static/{icon}" if icon else "data:,",
        "front": app.builder.get_target_uri(app.config.root_doc),
    }
    escaped = {name: escape(value) for name, value in values.items()}
    (app.outdir / "index.html").write_text(REDIRECT.format(**escaped), "utf-8")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-read", label_hidden_cells)
    app.connect("doctree-resolved", keep_punctuation, priority=900)
    app.connect("build-finished", write_redirect)
    return {"parallel_read_safe": True}
