"""Take the title, author and course from _config.yml, as plain text."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from tools.settings import settings


def read(app: Sphinx, config: Config) -> None:
    """Jupyter Book passes on no key of our own, and wants the title twice."""
    given = settings(app.srcdir)
    config.project = config.html_title = given.get("title", "")
    config.author, config.course = given.get("author", ""), given.get("course", "")


def byline(config: Config) -> str:
    return " · ".join(filter(None, [config.course, config.author]))


def head_front_page(app: Sphinx, doctree: nodes.document) -> None:
    if app.env.docname == app.config.root_doc:
        next(doctree.findall(nodes.section))[0] = nodes.title(text=app.config.project)


def sign_front_page(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if page == app.config.root_doc and app.config.course:
        line = nodes.paragraph(text=byline(app.config), classes=["byline"])
        next(doctree.findall(nodes.section)).insert(1, line)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("course", "", "env")
    app.connect("config-inited", read, priority=100)
    # After quotes are curled, and before Sphinx notes the title for its contents.
    app.connect("doctree-read", head_front_page, priority=100)
    app.connect("doctree-resolved", sign_front_page, priority=990)  # above the buttons
    return {"parallel_read_safe": True}
