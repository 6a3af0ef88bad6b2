"""Publish the book's licence, and those of the styles and scripts that it carries."""

from importlib import metadata

from sphinx.application import Sphinx

from tools.site import theme

FROM_NPM = {
    "KaTeX": "katex/LICENSE",
    "MiniSearch": "minisearch/LICENSE.txt",
    "marked": "marked/LICENSE.md",  # reveal.js bundles it, without its licence
}
FROM_PYPI = ["myst-nb", "sphinx-design", "sphinx-exercise", "sphinxcontrib-katex"]
WITH_THE_STOCK_THEME = [
    "pydata-sphinx-theme", "Sphinx", "sphinx-book-theme", "sphinx-copybutton",
    "sphinx-thebe", "sphinx-togglebutton",
]  # fmt: skip
PREFACE = """\
The book's own text and code are under LICENSE.txt. The site also carries styles,
scripts and fonts from the projects below. With the slides comes reveal.js, whose
licence is slides/reveal/LICENSE. Its plugin for the speaker's notes contains marked."""
RULE = "=" * 79


def licence_of(package: str) -> str:
    files = metadata.files(package) or []
    own = [f for f in files if f.parts[0].endswith(".dist-info") and "LICEN" in f.name]
    return "\n".join(file.read_text("utf-8") for file in own)


def write_licences(app: Sphinx, error: Exception | None) -> None:
    notices = {
        name: (app.srcdir / "node_modules" / path).read_text("utf-8")
        for name, path in FROM_NPM.items()
    }
    packages = FROM_PYPI + ([] if theme.is_chosen(app.config) else WITH_THE_STOCK_THEME)
    notices |= {package: licence_of(package) for package in packages}
    parts = [f"{RULE}\n{name}\n{RULE}\n\n{text}" for name, text in notices.items()]
    # With a byte order mark, a browser reads these as UTF-8 whatever the server says.
    (app.outdir / "NOTICES.txt").write_text("\n\n".join([PREFACE, *parts]), "utf-8-sig")
    licence = (app.srcdir / "LICENSE").read_text("utf-8")
    (app.outdir / "LICENSE.txt").write_text(licence, "utf-8-sig")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("build-finished", write_licences)
    return {"parallel_read_safe": True}
