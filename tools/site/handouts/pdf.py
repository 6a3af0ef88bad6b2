"""Print the built site as one PDF: `make pdf`."""

import copy
import io
import json
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from myst_parser.config.main import read_topmatter
from playwright.sync_api import Page
from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit, IndirectObject

from tools.contents import pages
from tools.paths import ROOT, SITE
from tools.site.browser import chromium, serve
from tools.site.handouts import (
    article,
    link_from_front_page,
    pdf_name,
    render,
    solution_of,
)
from tools.site.plain import from_mathml

SCREEN_ONLY = ".screen, .try, .answer, .cell_output:-soup-contains('Not attempted')"


class Heading(NamedTuple):
    level: int
    anchor: str
    words: str


def is_printed(source: Path) -> bool:
    """A page stays off paper with `print: false` in its front matter, or metadata."""
    text = source.read_text("utf-8")
    is_ipynb = source.suffix == ".ipynb"
    metadata = json.loads(text)["metadata"] if is_ipynb else read_topmatter(text)
    return (metadata or {}).get("print", True)


def anchor_in_book(page: str, anchor: str = "") -> str:
    """Ids are unique only within a page, so each takes its page's name."""
    return f"{page.replace('/', '-')}--{anchor}"


def for_paper(page: str) -> Tag:
    """A page's text, with its folds open and its links pointing within the PDF."""
    text = article(page)
    for tag in text.select(SCREEN_ONLY):
        tag.extract()
    for fold in text.select("details"):
        fold["open"] = ""
        del fold["name"]  # of an accordion, in which only one could be open
    for tag in text.select("[id]:not(svg *)"):
        tag["id"] = anchor_in_book(page, str(tag["id"]))
    for link in text.select("a[href]:not([href*=':'])"):
        path, _, anchor = unquote(str(link["href"])).partition("#")
        target = path.removeprefix("../").removesuffix(".html") or page
        link["href"] = f"#{anchor_in_book(target, anchor)}"
    for count, heading in enumerate(text.select("h1, h2, h3")):
        heading["id"] = anchor_in_book(page, f"heading-{count}" if count else "")
    return text


def described(heading: Tag) -> Heading:
    """With its maths as plain Unicode, which is all that a bookmark can hold."""
    heading = copy.copy(heading)
    for formula in heading.select(".katex"):
        formula.replace_with(from_mathml(str(formula.math)))
    words = " ".join(heading.get_text().split())
    return Heading(int(heading.name[1]), str(heading["id"]), words)


def manuscript() -> tuple[str, list[Heading]]:
    """The whole book as one document, with the solutions moved to the back."""
    on_paper = [page for page, source in pages(ROOT).items() if is_printed(source)]
    articles = list(map(for_paper, on_paper))
    articles[0].select("h1")[0].string = "Introduction"  # the cover has the title
    solutions = [
        (exercise, solution.extract())
        for text in articles
        for exercise in text.select("div.exercise")
        if (solution := solution_of(exercise))
    ]
    headings = [described(h) for text in articles for h in text.select("h1, h2, h3")]
    if solutions:
        headings.append(Heading(1, "solutions", "Solutions"))
    html = render(
        "print.html", articles=articles, solutions=solutions, headings=headings
    )
    book = BeautifulSoup(html, "html.parser")
    targets = {f"#{tag['id']}" for tag in book.select("[id]")}
    for link in book.select("a[href^='#']"):
        if link["href"] not in targets:  # it leads to something that is not on paper
            link.unwrap()
    return str(book), headings


def printed(tab: Page) -> PdfReader:
    pdf = tab.pdf(prefer_css_page_size=True, print_background=True, tagged=True)
    return PdfReader(io.BytesIO(pdf))


class Place(NamedTuple):
    page: int  # from 1
    top: float


def places(pdf: PdfReader) -> dict[str, Place]:
    """Where each link's target has fallen."""
    found = {}
    for name, target in pdf.named_destinations.items():
        index = pdf.get_destination_page_number(target) or 0
        found[unquote(name.lstrip("/"))] = Place(index + 1, float(target.top or 0))
    return found


def add_bookmarks(
    pdf: PdfWriter, headings: list[Heading], where: dict[str, Place]
) -> None:
    """Chromium's own double a heading that a page break has moved, and drop maths."""
    latest: dict[int, IndirectObject] = {}  # the last bookmark of each level
    for level, anchor, words in headings:
        page, top = where[anchor]
        parent, fit = latest.get(level - 1), Fit.xyz(top=top)
        latest[level] = pdf.add_outline_item(
            title=words, page_number=page - 1, parent=parent, fit=fit
        )


def main() -> None:
    book, headings = manuscript()
    with serve(SITE) as site, chromium() as browser:
        tab = browser.new_page(color_scheme="light")
        address = f"{site}paper/book.html"  # as deep as article's addresses expect
        tab.route(address, lambda ask: ask.fulfill(body=book, content_type="text/html"))
        tab.goto(address)
        tab.evaluate("drawFrames().then(fitToPage)")
        # Chromium cannot refer to a page's number, so print once to find them out.
        numbers = {name: place.page for name, place in places(printed(tab)).items()}
        tab.evaluate("n => numberPages(n)", numbers)
        body = printed(tab)
        pdf = PdfWriter(clone_from=body)
        # Nor has it running heads, so print those on blank sheets and lay them over.
        tab.evaluate("count => leaveHeads(count)", len(pdf.pages))
        for page, head in zip(pdf.pages, printed(tab).pages, strict=True):
            page.merge_page(head)
            page.compress_content_streams()
    add_bookmarks(pdf, headings, places(body))
    pdf.write(SITE / pdf_name())
    link_from_front_page()
    print(f"Wrote {len(pdf.pages)} pages to {SITE / pdf_name()}")


if __name__ == "__main__":
    main()
