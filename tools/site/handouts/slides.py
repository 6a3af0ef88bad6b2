"""Build the decks in slides/, and offer the book's figures by name: `make slides`."""

import base64
import copy
import mimetypes
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from bs4 import Tag
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from tools.contents import front_page, pages
from tools.paths import DRAFT, ROOT, SITE
from tools.site.handouts import (
    HERE,
    SLIDES,
    icon,
    link_from_front_page,
    render,
)
from tools.site.handouts.borrow import built

SETTINGS = {
    "extensions": [
        "myst_parser",
        "sphinx_revealjs",
        "sphinxcontrib.katex",
        "tools.site.maths",
        "tools.site.handouts.borrow",
    ],
    "exclude_patterns": [".*", "_build", "node_modules"],  # slow to search
    "include_patterns": ["slides/*.md"],
    "myst_enable_extensions": ["attrs_block", "colon_fence", "dollarmath"],
    "templates_path": [str(HERE)],  # for page.html
    "html_permalinks": False,
    "html_math_renderer": "katex",
    "katex_prerender": True,
    "nitpicky": True,
}
REVEAL = ["LICENSE", "dist/reveal.css", "dist/reveal.js", "plugin/notes/notes.js"]


class Figure(NamedTuple):
    file: Path
    number: str
    image: Tag | None  # None if it is a small page


def copy_decks(app: Sphinx, folder: Path) -> dict[str, str]:
    """Put the built decks in the site, and give each one's title by its name."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "reveal").mkdir(parents=True)
    titles = {}
    for deck in sorted(app.env.found_docs):
        if not app.env.metadata[deck]["dropped"]:
            shutil.copy(app.outdir / f"{deck}.html", folder)
            titles[Path(deck).name] = app.env.titles[deck].astext()
    if (app.outdir / "_images").exists():  # the decks' own pictures
        shutil.copytree(app.outdir / "_images", SITE / "_images", dirs_exist_ok=True)
    for name in REVEAL:
        shutil.copy(app.outdir / "_static/revealjs" / name, folder / "reveal")
    for name in ("slides.css", "slides.js"):
        shutil.copy(HERE / name, folder)
    return titles


def write_decks(folder: Path) -> tuple[dict[str, str], bool]:
    """The titles, and whether there was a fault. Only a draft takes faulty decks."""
    first = min(ROOT.glob("slides/[!.]*.md"), default=None)
    if first is None:
        return {}, False
    own = {"root_doc": f"slides/{first.stem}", "html_context": {"icon": icon()}}
    with tempfile.TemporaryDirectory() as out, patch_docutils(), docutils_namespace():
        settings = SETTINGS | own
        app = Sphinx(ROOT, None, out, f"{out}/trees", "revealjs", settings, status=None)
        app.keep_going = True  # list every warning, and then fail
        app.build()
        if app.statuscode and not DRAFT:
            sys.exit("No slides were written: mend what is listed above.")
        return copy_decks(app, folder), bool(app.statuscode)


def file_of(image: Tag) -> Path:
    return SITE / unquote(str(image["src"])).removeprefix("../")


def standing_alone(figure: Tag) -> str:
    """A page that holds its own pictures, so that it can be saved as one file."""
    for image in figure.select("img[src^='../']"):
        path = file_of(image)
        kind, _ = mimetypes.guess_type(path)
        image["src"] = (
            f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
        )
    return render("figure.html", figure=figure)


def write_figures(folder: Path) -> list[Figure]:
    """A picture is saved as it is, and a slider figure or a report as a small page."""
    folder.mkdir(parents=True, exist_ok=True)
    figures = []
    for page in pages():
        for figure in built(page).find_all("figure", id=True):
            if not (number := figure.find(class_="caption-number")):
                continue
            figure = copy.copy(figure)
            figure.find_all("figcaption")[0].extract()
            image = figure.select_one(":scope > img, :scope > a > img")
            if image and str(image["src"]).startswith("../"):
                file = folder / f"{figure['id']}{file_of(image).suffix}"
                shutil.copy(file_of(image), file)
            else:
                file, image = folder / f"{figure['id']}.html", None
                file.write_text(standing_alone(figure), "utf-8")
            figures.append(Figure(file, number.text, image))
    return figures


def main() -> int:
    index = SITE / SLIDES
    if not all((SITE / f"{page}.html").exists() for page in pages()):
        sys.exit("No slides were written, since the book has not been built.")
    decks, faulty = write_decks(index.parent)
    figures = write_figures(index.parent / "figures")
    page = render("index.html", decks=decks, figures=figures, front=front_page())
    index.write_text(page, "utf-8")
    link_from_front_page()
    print(f"Wrote {len(decks)} decks: open {index}")
    return int(faulty)


if __name__ == "__main__":
    sys.exit(main())
