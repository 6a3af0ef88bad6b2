"""The light theme, `book`. With any other `html_theme`, only stock.css is added."""

import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ExtensionError

from tools.site.theme.options import repository_links

NAME = "book"
HERE = Path(__file__).parent
AFTER_EXTENSIONS = 700  # Sphinx orders an extension's styles 500, an author's own 800
FONTS = {  # KaTeX's commonest, by the class that uses each, to be preloaded
    "katex": "Main-Regular",
    "mord mathnormal": "Math-Italic",
    "mord mathcal": "Caligraphic-Regular",
}
# Files that a page loads only if it has an element whose class starts in this way.
ON_DEMAND = {
    "_static/sphinx-design.min.css": "sd-",
    "_static/design-tabs.js": "sd-tab-set",
    "_static/components.css": "sd-|margin|sidebar|topic|rubric|code-block|footnote",
}


def is_chosen(config: Config) -> bool:
    return config.html_theme == NAME


def add_static_files(app: Sphinx) -> None:
    folder = HERE.parent / "static"
    if is_chosen(app.config):
        names, paths = ["book.css", "components.css"], [folder]
    else:
        names, paths = ["stock.css"], [HERE / "stock.css", folder / "favicon.svg"]
    app.config.html_static_path = [*map(str, paths), *app.config.html_static_path]
    for name in names:
        app.add_css_file(name, priority=AFTER_EXTENSIONS)


def mend_stock_theme(app: Sphinx, config: Config) -> None:
    if config.html_theme == "sphinx_book_theme":
        options = config.html_theme_options
        options.setdefault("navbar_persistent", [])  # or a phone's menu is dead
        options.setdefault("use_download_button", config.html_copy_source)
        config.html_context.setdefault("default_mode", "auto")  # or it logs an error


def needless_files(body: str) -> list[str]:
    needless = ["_static/pygments.css"]  # book.css colours the code
    for name, start in ON_DEMAND.items():
        if not re.search(rf'class="([^"]* )?({start})', body):
            needless.append(name)
    return needless


def without_toggle_label(body: str) -> str:
    """myst-nb's label hides "Show the plotting code" from a screen reader."""
    label = ' aria-label="Toggle hidden content"'
    if 'class="admonition hide' in body and label not in body:
        raise ExtensionError(f"myst-nb no longer writes{label}: stop removing it.")
    return body.replace(label, "")


def fill_context(
    app: Sphinx, page: str, template: str, context: dict[str, Any], _: object
) -> None:
    """What page.html needs besides Sphinx's own variables."""
    body = context["body"] = without_toggle_label(context.get("body", ""))
    context["author"], context["course"] = app.config.author, app.config.course
    context["needless"] = needless_files(body)
    context["repository_links"] = repository_links(app, page)
    context["fonts"] = [
        context["pathto"](f"_static/katex/fonts/KaTeX_{font}.woff2", True)
        for mark, font in FONTS.items()
        if f'class="{mark}' in body
    ]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_html_theme(NAME, str(HERE))
    app.connect("config-inited", mend_stock_theme)
    app.connect("builder-inited", add_static_files)
    if is_chosen(app.config):
        app.setup_extension("tools.site.folds")
        app.setup_extension("tools.site.search")
        app.connect("html-page-context", fill_context, priority=900)
    return {"parallel_read_safe": True}
