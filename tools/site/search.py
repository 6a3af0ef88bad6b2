"""Gather every page's passages into one script, for static/ranking.js to search."""

import dataclasses
import json
import shutil
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from tools.site.numbers import numbers_on, page_number
from tools.site.passages import Cutter, Passage


def kept(app: Sphinx, page: str) -> Path:
    """A page's passages are kept between builds, as a draft writes only some pages."""
    return app.doctreedir / f"{page}.passages.json"


def read_page(app: Sphinx, doctree: nodes.document, page: str) -> None:
    cutter = Cutter(numbers_on(app.env, page))
    cutter.visit(doctree)
    found = [dataclasses.asdict(passage) for passage in cutter.passages]
    kept(app, page).write_text(json.dumps(found), "utf-8")


def listing(app: Sphinx, page: str) -> list[dict[str, object]]:
    """A page's passages, each with its address and its place in the book."""
    passages = [Passage(**p) for p in json.loads(kept(app, page).read_text("utf-8"))]
    if not passages:
        return []
    title = passages[0].heading
    if number := page_number(app.env, page):
        title = f"{number}. {title}"
        passages[0].names.append(f"Section {number}")
        for passage in passages:
            if passage.kind == "text" and passage.heading != "Recap":
                passage.kind = "teaching"
    place = {"url": app.builder.get_target_uri(page), "page": title}
    return [vars(p) | place for p in passages if p.text or p.names]


def write_index(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        static, library = app.outdir / "_static", app.srcdir / "node_modules/minisearch"
        book = [p for page in app.env.collect_relations() for p in listing(app, page)]
        text = json.dumps(book, ensure_ascii=False, separators=(",", ":"))
        # A script and not JSON, which a page opened from disk may not fetch.
        (static / "passages.js").write_text(f"const PASSAGES = {text};", "utf-8")
        shutil.copy(library / "dist/umd/index.js", static / "minisearch.js")


def drop_sphinx_search(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", drop_sphinx_search)
    # After the notebook is written from the page, and before folds.py reshapes it.
    app.connect("doctree-resolved", read_page, priority=800)
    app.connect("build-finished", write_index)
    return {"parallel_read_safe": True}
