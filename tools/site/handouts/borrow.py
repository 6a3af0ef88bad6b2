"""A Sphinx extension with which a slide takes things from the built book by name.

`{page} PAGE` says which page a slide, and those beneath it, borrow from. The
directive {borrow} and the roles {quote} and {link} then take NAME or PAGE#NAME.
"""

import ast
import copy
import functools
import json
from html import escape

from bs4 import Tag
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective, SphinxRole

from tools import contents
from tools.paths import SITE
from tools.site.handouts import article, render, solution_of
from tools.site.pages import html

logger = logging.getLogger(__name__)
built = functools.cache(article)
listed = functools.cache(contents.pages)
dropped = functools.cache(contents.dropped)


class Loan(nodes.Inline, nodes.Element):
    """Stands for a borrowed thing until the whole deck has been read."""


class Directive(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return [loan(self.name, self.arguments[0], self.lineno)]


class Role(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [loan(self.name, self.text, self.lineno)], []


def loan(kind: str, argument: str, line: int) -> Loan:
    """Its `page` is empty if it is to come from the latest {page}."""
    page, _, name = (f"{argument}#" if kind == "page" else argument).rpartition("#")
    return Loan(kind=kind, page=page and f"chapters/{page}", name=name, line=line)


def find(page: str, name: str) -> Tag:
    text = built(page)
    found = text.find(id=[name, f"equation-{name}"]) if name else text.h1
    if not isinstance(found, Tag):
        raise KeyError(name)
    return found


def portable(tag: Tag | None) -> str:
    """A piece of a page, as HTML that works in a deck."""
    if tag is None:
        return ""
    tag = copy.copy(tag)
    for title in tag.select("h2, summary, :is(.solution, .answer) > .admonition-title"):
        title.decompose()
    for part in [tag, *tag.find_all()]:
        if part.name in ("section", "details"):  # reveal.js takes a section for a slide
            part.name = "div"
        if not part.find_parent("svg"):
            del part["id"]
    for link in tag.select("a"):
        link.unwrap()
    return str(tag)


def borrow(page: str, name: str) -> str:
    """A slider figure brings its "Try this". Captions and answers go in the notes."""
    thing, question, answer = find(page, name), None, None
    if "exercise" in thing.get_attribute_list("class"):
        answer = solution_of(thing)
    elif thing.select(".explorer") and (cell := thing.find_parent(class_="cell")):
        question = cell.find_previous_sibling(class_="try")
        answer = cell.find_next_sibling(class_="answer")
    notes = portable(thing.figcaption) + portable(answer)
    shown = portable(thing) + portable(question)
    return f'{shown}<div class="notes borrowed">{notes}</div>'


def quote(page: str, name: str) -> str:
    record = SITE.parent / f"jupyter_execute/{page}.glue.json"
    quoted = json.loads(record.read_text("utf-8")) if record.exists() else {}
    text = ast.literal_eval(quoted[name]["data"]["text/plain"])
    return f'<span class="quoted">{escape(text)}</span>'


def link(page: str, name: str) -> str:
    """A link to a page, exercise, figure or equation, under the book's name for it."""
    thing = find(page, name)
    words = thing.select_one(".admonition-title, .caption-number, .eqno") or thing
    text = escape(words.text.strip())
    return f'<a href="../{page}.html#{thing.get("id", "")}">{text}</a>'


def source(page: str, name: str) -> str:
    return f'<p class="source">{link(page, name)}</p>'


LENDERS = {"page": source, "borrow": borrow, "quote": quote, "link": link}


def lend(wanted: Loan, page: str, deck: str) -> nodes.raw:
    try:
        if page not in listed():
            raise KeyError(page)
        return html(LENDERS[wanted["kind"]](page, wanted["name"]))
    except KeyError as missing:
        fault = f"the book has no {missing} (looked for in {page})"
        logger.warning(fault, location=(deck, wanted["line"]))
        return html(f"<mark>{escape(fault)}</mark>")  # for a draft to show


def fill(node: nodes.Element, scope: str, deck: str) -> None:
    """Replace each loan, and drop a slide or paragraph whose page left the contents."""
    for child in list(node.children):
        if isinstance(child, Loan):
            page = child["page"] or scope
            if page in dropped():
                node.parent.remove(node)
                return
            if child["kind"] == "page":
                scope = page
            child.replace_self(lend(child, page, deck))
        elif isinstance(child, nodes.Element):
            fill(child, scope, deck)


def finish_deck(app: Sphinx, deck: nodes.document) -> None:
    name = app.env.docname
    parts = {loan["page"] for loan in deck.findall(Loan) if loan["kind"] == "page"}
    app.env.metadata[name]["dropped"] = bool(parts) and parts <= dropped().keys()
    app.env.metadata[name]["orphan"] = True  # it is in no table of contents
    fill(deck, contents.front_page(), name)
    if title_slide := deck.next_node(nodes.section):
        title_slide.insert(1, html(render("byline.html")))
    else:
        logger.warning("a deck starts with a `# Title`", location=(name, 1))


def setup(app: Sphinx) -> None:
    app.add_directive("page", Directive)
    app.add_directive("borrow", Directive)
    app.add_role("quote", Role())
    app.add_role("link", Role())
    app.connect("doctree-read", finish_deck)
