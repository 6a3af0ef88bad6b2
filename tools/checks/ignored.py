"""Say so when _config.yml has a setting of Jupyter Book's that has no effect here."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from tools.extensions import OF_THE_STOCK_THEME
from tools.settings import load_yaml
from tools.site import theme

KERNELS = "pages are run as docs/build.md describes"
IGNORED = {
    "execute.allow_errors": "tag the one cell `raises-exception`",
    "execute.cache": KERNELS,
    "execute.run_in_temp": KERNELS,
    "only_build_toc_files": "only the pages of _toc.yml are ever built",
}
STOCK_THEME = "it needs `html_theme: sphinx_book_theme`"
IGNORED_BY_THE_THEME = {
    "html.analytics": STOCK_THEME,
    "html.google_analytics_id": STOCK_THEME,
    "launch_buttons": STOCK_THEME,
    "sphinx.config.html_sidebars": STOCK_THEME,
    "sphinx.config.html_theme_options.analytics": STOCK_THEME,
    "sphinx.config.html_theme_options.launch_buttons": STOCK_THEME,
    "sphinx.config.pygments_style": STOCK_THEME,
}


def value_of(setting: str, given: Any) -> Any:
    for key in setting.split("."):
        given = given.get(key) if isinstance(given, dict) else None
    return given


def report(app: Sphinx, config: Config) -> None:
    """Printed, since a warning would fail the build."""
    given = load_yaml(app.srcdir / "_config.yml")
    ignored = IGNORED | IGNORED_BY_THE_THEME if theme.is_chosen(config) else IGNORED
    for setting, advice in ignored.items():
        if value_of(setting, given):
            print(f"_config.yml: {setting} has no effect: {advice}.")
    for name in value_of("sphinx.extra_extensions", given) or []:
        if name in OF_THE_STOCK_THEME and theme.is_chosen(config):
            print(f"_config.yml: {name} has no effect: {STOCK_THEME}.")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", report)
    return {"parallel_read_safe": True}
