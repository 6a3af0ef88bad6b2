"""The slides and the PDF, which are made from the built site and added to it."""

import re
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from jinja2 import Environment, FileSystemLoader
from sphinx.util.osutil import relative_uri

from tools.contents import front_page
from tools.paths import ROOT, SITE
from tools.settings import settings

HERE = Path(__file__).parent
PDF, SLIDES = "bayesian-inference-for-the-gaussian.pdf", "slides/index.html"
LINKS = {PDF: "The whole book as a PDF", SLIDES: "Lecture slides and figures"}
ROW = '<p class="launch" id="handouts">'


def article(page: str) -> Tag:
    """A built page's text, without its buttons and plotting code."""
    soup = BeautifulSoup((SITE / f"{page}.html").read_text("utf-8"), "html.parser")
    text = soup.select("article.bd-article")[0]
    for clutter in text.select(".headerlink, .launch, .byline, details.hide"):
        clutter.decompose()
    return text


def solution_of(exercise: Tag) -> Tag | None:
    """The fold beneath an exercise. Homework has none."""
    after = exercise.find_next_sibling()
    return after if after and after.name == "details" else None


def render(template: str, **values: object) -> str:
    """Fill in a template of this folder, in which `book` is _config.yml."""
    templates = Environment(loader=FileSystemLoader(HERE), autoescape=True)
    return templates.get_template(template).render(book=settings(ROOT), **values)


def link() -> None:
    """Put links to the handouts that exist under the front page's title."""
    links = " ".join(
        f'<a href="{relative_uri(front_page(ROOT), name)}">{words}</a>'
        for name, words in LINKS.items()
        if (SITE / name).exists()
    )
    front = SITE / f"{front_page(ROOT)}.html"
    old = rf'(</h1>(\s*<p class="byline">.*?</p>)?)({ROW}.*?</p>)?'
    new = rf"\1{ROW}{links}</p>"
    front.write_text(re.sub(old, new, front.read_text("utf-8"), count=1), "utf-8")
