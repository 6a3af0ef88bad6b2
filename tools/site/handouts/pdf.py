"""Print the built site as one PDF: `make pdf`."""

import io
from pathlib import PurePosixPath

from bs4 import BeautifulSoup, Tag
from myst_parser.config.main import read_topmatter
from playwright.sync_api import Page
from pypdf import PdfReader, PdfWriter

from tools.contents import front_page, pages
from tools.paths import ROOT, SITE
from tools.site.browser import chromium, serve
from tools.site.handouts import PDF, article, link, render, solution_of

SCREEN_ONLY = ".screen, .try, .answer, .cell_output:-soup-contains('Not attempted')"


def is_printed(page: str) -> bool:
    """A page stays off paper with `print: false` in its front matter."""
    source = (ROOT / f"{page}.md").read_text("utf-8")
    return (read_topmatter(source) or {}).get("print", True)


def for_paper(page: str) -> Tag:
    """A page's text, with its folds open and its links pointing within the PDF."""
    name, text = PurePosixPath(page).name, article(page)
    for tag in text.select(SCREEN_ONLY):
        tag.extract()
    for fold in text.select("details"):
        fold["open"] = ""
    for tag in text.select("[id]:not(svg *)"):
        tag["id"] = f"{name}--{tag['id']}"
    for a in text.select("a[href]:not([href*=':'])"):
        target, _, anchor = str(a["href"]).partition("#")
        a["href"] = f"#{PurePosixPath(target).stem or name}--{anchor}"
    text.select("h1")[0]["id"] = f"{name}--"
    return text


def manuscript() -> str:
    """The whole book as one document, with the solutions moved to the back."""
    articles = [for_paper(page) for page in pages(ROOT) if is_printed(page)]
    articles[0].select("h1")[0].string = "Introduction"  # the cover has the title
    solutions = [
        (exercise, solution.extract())
        for text in articles
        for exercise in text.select("div.exercise")
        if (solution := solution_of(exercise))
    ]
    html = render("print.html", articles=articles, solutions=solutions)
    book = BeautifulSoup(html, "html.parser")
    targets = {f"#{tag['id']}" for tag in book.select("[id]")}
    for a in book.select("a[href^='#']"):
        if a["href"] not in targets:  # it leads to something that is not on paper
            a.unwrap()
    return str(book)


def printed(tab: Page) -> PdfReader:
    pdf = tab.pdf(
        prefer_css_page_size=True, print_background=True, outline=True, tagged=True
    )
    return PdfReader(io.BytesIO(pdf))


def page_numbers(pdf: PdfReader) -> dict[str, int]:
    """The page on which each link's target has fallen."""
    return {
        name.lstrip("/"): 1 + (pdf.get_destination_page_number(place) or 0)
        for name, place in pdf.named_destinations.items()
    }


def main() -> None:
    book = manuscript()
    with serve(SITE) as site, chromium() as browser:
        tab = browser.new_page(color_scheme="light")
        front = f"{site}{front_page(ROOT)}.html"  # stand in for it, to share its images
        tab.route(front, lambda ask: ask.fulfill(body=book, content_type="text/html"))
        tab.goto(front)
        tab.evaluate("drawFrames().then(fitToPage)")
        # Chromium cannot refer to a page's number, so print once to find them out.
        numbers = page_numbers(printed(tab))
        tab.evaluate("n => numberPages(n)", numbers)
        pdf = PdfWriter(clone_from=printed(tab))
        # Nor has it running heads, so print those on blank sheets and lay them over.
        tab.evaluate("([n, count]) => leaveHeads(n, count)", [numbers, len(pdf.pages)])
        for page, head in zip(pdf.pages, printed(tab).pages, strict=True):
            page.merge_page(head)
            page.compress_content_streams()
    pdf.write(SITE / PDF)
    link()
    print(f"Wrote {len(pdf.pages)} pages to {SITE / PDF}")


if __name__ == "__main__":
    main()
