"""The links that Jupyter Book's three repository buttons become."""

import posixpath
from urllib.parse import quote

from sphinx.application import Sphinx


def repository_links(app: Sphinx, page: str) -> dict[str, str]:
    """Each address, in GitHub's form, by the words of its link."""
    options = app.config.html_theme_options
    home = options["repository_url"].rstrip("/").removesuffix(".git")
    links = {}
    if options.get("use_repository_button"):
        links["Repository"] = home
    if options.get("use_issues_button"):
        links["Open an issue"] = f"{home}/issues/new"
    if options.get("use_edit_page_button") and page in app.env.found_docs:
        source = app.env.doc2path(page, base=False)
        folder = (options["path_to_docs"] or "").strip("/")
        path = posixpath.join(options["repository_branch"], folder, source)
        links["Suggest an edit"] = f"{home}/edit/{quote(path)}"
    return links
