"""Load the extensions that Jupyter Book would have, the author's own among them.

Jupyter Book drops its whole list once _config.yml has `sphinx.config.extensions`. That
list is needed, since four of the stock ones work only with the stock theme.
"""

from jupyter_book.config import get_default_sphinx_config, yaml_to_sphinx
from sphinx.application import Sphinx

from tools.settings import load_yaml
from tools.site import theme

# The light theme has its own folds and copy buttons, and starts no kernels.
OF_THE_STOCK_THEME = [
    "sphinx_book_theme",
    "sphinx_copybutton",
    "sphinx_thebe",
    "sphinx_togglebutton",
]


def setup(app: Sphinx) -> dict[str, bool]:
    translated, _, _ = yaml_to_sphinx(load_yaml(app.srcdir / "_config.yml"))
    stock = get_default_sphinx_config()["extensions"]
    skipped = ["tools"]  # named in _config.yml only to put it on the path
    if theme.is_chosen(app.config):
        skipped += OF_THE_STOCK_THEME
    elif not app.config.html_theme_options["launch_buttons"].get("thebe"):
        skipped.append("sphinx_thebe")  # whose script raises an error on every page
    for name in translated.get("extensions", stock):
        if name not in skipped:
            app.setup_extension(name)
    return {"parallel_read_safe": True}
