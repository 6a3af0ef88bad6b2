"""The slides and the PDF, which are made from the built site and added to it."""

import posixpath
import re
from pathlib import Path
from urllib.parse import quote, urlsplit

from bs4 import BeautifulSoup, Tag
from jinja2 import Environment, FileSystemLoader
from sphinx.util.osutil import relative_uri

from tools.contents import front_page
from tools.paths import ROOT, SITE
from tools.settings import settings

HERE = Path(__file__).parent
SLIDES = "slides/index.html"
LONGEST_NAME = 60  # characters of the title, in the PDF's name
CLUTTER = {"headerlink", "launch", "byline", "above-input"}  # the last is hidden code
ROW = '<p class="launch" id="handouts">'


def pdf_name() -> str:
    words = re.findall(r"\w+", settings(ROOT).get("title", "").lower())
    return f"{'-'.join(words)[:LONGEST_NAME] or 'book'}.pdf"


def article(page: str) -> Tag:
    """A built page's text, without its buttons and plotting code.

    Its addresses start with ../, so they hold in any folder just beneath the site's.
    """
    soup = BeautifulSoup((SITE / f"{page}.html").read_text("utf-8"), "html.parser")
    text = soup.find_all("article", class_="bd-article", limit=1)[0]
    for tag in text.find_all():  # CSS selectors are slow on so much maths
        if CLUTTER.intersection(tag.get_attribute_list("class")):
            tag.extract()
        for name in tag.attrs.keys() & {"href", "src"}:
            tag[name] = from_beneath_the_site(str(tag[name]), page)
    return text


def from_beneath_the_site(address: str, page: str) -> str:
    parts = urlsplit(address)
    if parts.scheme or not parts.path or parts.path.startswith("/"):
        return address
    path = posixpath.normpath(f"{page}/../{parts.path}")
    return parts._replace(path=f"../{path}").geturl()


def solution_of(exercise: Tag) -> Tag | None:
    """The box beneath an exercise. Homework has none."""
    after = exercise.find_next_sibling()
    return after if after and "solution" in after.get_attribute_list("class") else None


def render(template: str, **values: object) -> str:
    """Fill in a template of this folder, in which `book` is _config.yml."""
    templates = Environment(loader=FileSystemLoader(HERE), autoescape=True)
    book = settings(ROOT)
    return templates.get_template(template).render(book=book, icon=icon(), **values)


def icon() -> str:
    """The site's icon, from a folder just beneath it."""
    name = Path(settings(ROOT).get("html", {}).get("favicon", "")).name
    return f"../_static/{name}" if name else "data:,"


def link_from_front_page() -> None:
    """Put links to the handouts that exist under the front page's title."""
    front = front_page(ROOT)
    handouts = {
        pdf_name(): "The whole book as a PDF",
        SLIDES: "Lecture slides and figures",
    }
    links = " ".join(
        f'<a href="{relative_uri(front, quote(name))}">{words}</a>'
        for name, words in handouts.items()
        if (SITE / name).exists()
    )
    path = SITE / f"{front}.html"
    title = r'(?s:<article class="bd-article".*?</h1>)(?:\s*<p class="byline">.*?</p>)?'
    old, new = rf"({title})(?:{ROW}.*?</p>)?", rf"\1{ROW}{links}</p>"
    path.write_text(re.sub(old, new, path.read_text("utf-8"), count=1), "utf-8")
