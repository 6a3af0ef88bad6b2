"""Build the decks in slides/, and offer the book's figures by name: `make slides`."""

import shutil
import sys
import tempfile
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from tools.contents import front_page, pages
from tools.paths import ROOT, SITE
from tools.site.handouts import HERE, SLIDES, article, link, render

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


def write_decks(folder: Path) -> dict[str, str]:
    """Each deck's title, by its name. Only a build with no warning is copied."""
    decks = [f"slides/{deck.stem}" for deck in sorted(ROOT.glob("slides/*.md"))]
    if not decks:
        return {}
    with tempfile.TemporaryDirectory() as out, patch_docutils(), docutils_namespace():
        settings = {**SETTINGS, "root_doc": decks[0]}
        app = Sphinx(ROOT, None, out, f"{out}/trees", "revealjs", settings, status=None)
        app.keep_going = True  # list every warning, and then fail
        app.build()
        if app.statuscode:
            sys.exit("No slides were written: mend what is listed above.")
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "reveal").mkdir(parents=True)
        decks = [deck for deck in decks if not app.env.metadata[deck]["dropped"]]
        for deck in decks:
            shutil.copy(f"{out}/{deck}.html", folder)
        for picture in Path(out).glob("_images/*"):  # a deck's own
            shutil.copy(picture, SITE / "_images")
        for name in REVEAL:
            shutil.copy(Path(out, "_static/revealjs", name), folder / "reveal")
    for name in ("slides.css", "slides.js"):
        shutil.copy(HERE / name, folder)
    return {Path(deck).name: app.env.titles[deck].astext() for deck in decks}


def write_figures(folder: Path) -> list[dict[str, object]]:
    """A picture is saved as it is, and a slider figure or a report as a small page."""
    folder.mkdir(parents=True, exist_ok=True)
    figures: list[dict[str, object]] = []
    for page in pages():
        for figure in article(page).select("figure[id]:has(figcaption)"):
            caption = figure.select("figcaption")[0].extract()
            if image := figure.select_one(":scope > img"):
                source = (SITE / page).parent / str(image["src"])
                file = folder / f"{figure['id']}{source.suffix}"
                shutil.copy(source, file)
            else:
                file = folder / f"{figure['id']}.html"
                file.write_text(render("figure.html", figure=figure), "utf-8")
            number = caption.select(".caption-number")[0].text
            figures.append({"file": file, "number": number, "image": image})
    return figures


def main() -> None:
    index = SITE / SLIDES
    decks = write_decks(index.parent)
    figures = write_figures(index.parent / "figures")
    page = render("index.html", decks=decks, figures=figures, front=front_page())
    index.write_text(page, "utf-8")
    link()
    print(f"Wrote {len(decks)} decks: open {index}")


if __name__ == "__main__":
    main()
