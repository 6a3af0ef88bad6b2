"""Turn {toggle}, and the classes `dropdown` and `toggle`, into <details>.

The stock theme does this with a script. It also supplies {toggle} and {margin}, which
are therefore registered here.
"""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.locale import admonitionlabels
from sphinx_book_theme.directives import Margin
from sphinx_togglebutton import Toggle

from tools.site.pages import html

FOLDED = {"dropdown", "toggle"}
OPEN = "toggle-shown"
UNTITLED = "Show more"


def is_folded(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Element) and bool(FOLDED & set(node["classes"]))


def details(
    kinds: list[str], summary: list[nodes.Node], body: list[nodes.Node]
) -> list[nodes.Node]:
    classes = " ".join(["fold", *kinds])
    state = " open" if OPEN in kinds else ""
    opening = html(f'<details class="{classes}"{state}><summary>')
    return [opening, *summary, html("</summary>"), *body, html("</details>")]


def folded(box: nodes.Element) -> list[nodes.Node]:
    """A titled box becomes the fold. Anything else goes inside one, whole."""
    kinds = [name for name in box["classes"] if name not in {*FOLDED, "admonition"}]
    anchors = [html(f'<span id="{name}"></span>') for name in box["ids"]]
    if box.tagname in admonitionlabels:  # a {note} has no title until it is written
        title = nodes.Text(admonitionlabels[box.tagname])
        return details([box.tagname, *kinds], [*anchors, title], box.children)
    if box.tagname in ("admonition", "solution_node"):
        heading, *body = box.children
        return details(kinds, [*anchors, *heading.children], body)
    outer = ["untitled", OPEN] if OPEN in kinds else ["untitled"]
    return details(outer, [nodes.Text(UNTITLED)], [box])


def fold(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for box in list(doctree.findall(is_folded)):
        box.parent.replace(box, folded(box))


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("margin", Margin)
    app.add_directive("toggle", Toggle)
    app.connect("doctree-resolved", fold, priority=900)
    return {"parallel_read_safe": True}
