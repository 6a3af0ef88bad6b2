"""A tiny book, with the real one's tools and configuration."""

import base64
import io
import itertools
import os
import re
import shutil
import subprocess
import zipfile

import nbformat
import yaml
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tools.paths import ROOT

LIBRARIES = [
    "bs4", "jupyter_book.cli.main", "jupyter_book.sphinx", "myst_nb.sphinx_ext",
    "myst_nb.ext.execution_tables", "numpy", "playwright.sync_api", "pypdf",
    "sphinx.builders.html", "sphinx.builders.latex", "sphinx.domains.c",
    "sphinx.domains.cpp", "sphinx.ext.autodoc", "sphinx.ext.intersphinx",
    "sphinx_book_theme", "sphinx_design.extension", "sphinx_exercise",
    "sphinx_external_toc.events", "sphinxcontrib.bibtex", "IPython.lib.lexers",
    "sphinx.builders.epub3", "sphinx.builders.linkcheck", "sphinx.builders.texinfo",
    "sphinx.domains.javascript", "sphinx.ext.mathjax", "sphinx_revealjs", "doctest",
    "pybtex.database.input.bibtex", "pybtex.style.formatting.plain", "latexcodec",
]  # fmt: skip
HEAD = "---\nfile_format: mystnb\nkernelspec: {name: python3, display_name: Py}\n---\n"
FIGURE = """
# One

See {eq}`eq-line`, {numref}`fig-line`, [the other page](two.md)
and {cite:t}`student1908`.

$$ y = ax $$ (eq-line)

```{code-cell}
---
mystnb:
  figure: {name: fig-line, caption: A line.}
  image: {alt: A rising line.}
---
import matplotlib.pyplot as plt
from model import SLOPE

plt.plot([SLOPE * x for x in range(20)], label="rise");
```
"""
TOC = """
format: jb-book
root: chapters/one
chapters: [file: chapters/two, file: chapters/refs]
"""
FILES = {
    "_toc.yml": TOC,
    "chapters/one.md": HEAD + FIGURE,
    "chapters/two.md": HEAD + "\n# Two\n\n```{code-cell}\nprint(2)\n```\n",
    "chapters/refs.md": "# References\n\n```{bibliography}\n```\n",
    "src/model.py": "SLOPE = 2.0\n",
}


def cell(code, figure="", tags=""):
    """A code cell, which draws the figure of this name if one is given."""
    options = [f"tags: [{tags}]"]
    if figure:
        described = f"figure: {{name: {figure}, caption: A.}}, image: {{alt: B.}}"
        options.append(f"mystnb: {{{described}}}")
    return "\n".join(["```{code-cell}", "---", *options, "---", code, "```", ""])


def exercise(label, body="", options=""):
    start = f"```{{exercise-start}}\n:label: {label}\n{options}\n```"
    return f"{start}\n{body}\n```{{exercise-end}}\n```\n"


def solution(label, body):
    start = f"```{{solution-start}} {label}\n:class: dropdown\n```"
    return f"{start}\n{body}\n```{{solution-end}}\n```\n"


def snippets(heading, language):
    """The fenced examples of docs/make-it-yours.md, under headings that match."""
    tokens = MarkdownIt().parse((ROOT / "docs/make-it-yours.md").read_text("utf-8"))
    found, under = [], ""
    for token, following in itertools.pairwise([*tokens, None]):
        if token.type == "heading_open":
            under = following.content
        elif token.info == language and re.match(heading, under):
            found.append(token.content)
    return found


def merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


def carried_by(notebook):
    """The files in a student notebook's set-up cell."""
    code = "\n".join(cell.source for cell in notebook.cells)
    (archive,) = re.findall(r'unpack\("(.*)"\)', code)
    zipped = zipfile.ZipFile(io.BytesIO(base64.b64decode(archive)))
    return {name: zipped.read(name) for name in zipped.namelist()}


class Book:
    def __init__(self, root, python):
        self.root, self.python, self.site = root, python, root / "_build/html"

    def create(self):
        shutil.copytree(ROOT / "tools", self.root / "tools")
        (self.root / "node_modules").symlink_to(ROOT / "node_modules")
        for name in ["_config.yml", "LICENSE", "chapters/references.bib"]:
            self.write(name, (ROOT / name).read_text("utf-8"))
        for name, text in FILES.items():
            self.write(name, text)
        self.configure(  # whatever a fork has chosen
            logo="",
            html={"baseurl": "", "favicon": "tools/site/static/favicon.svg"},
            repository={"url": ""},
            sphinx={"config": {"html_theme": "book"}},
        )

    def copy(self, root):
        return Book(shutil.copytree(self.root, root, symlinks=True), self.python)

    # Editing

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def append(self, text):
        self.write("chapters/two.md", f"{self.read('chapters/two.md')}\n{text}\n")

    def configure(self, **settings):
        config = merged(yaml.safe_load(self.read("_config.yml")), settings)
        self.write("_config.yml", yaml.safe_dump(config))

    def line_of(self, name, words):
        text = self.read(name)
        return text[: text.index(words)].count("\n") + 1

    # Building

    def run(self, module, *arguments, **variables):
        """The exit status of `python -m module`, and all that it printed."""
        ours = ("GITHUB_REPOSITORY", "BOOK_")
        env = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        done = subprocess.run(
            [*self.python, "-m", module, *arguments],
            cwd=self.root,
            env=env | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        return done.returncode, done.stdout

    def passes(self, module="tools.build", **variables):
        status, log = self.run(module, **variables)
        assert status == 0, log
        return log

    def fails(self, *phrases, module="tools.build", **variables):
        status, log = self.run(module, **variables)
        assert status != 0, log
        assert [phrase for phrase in phrases if phrase not in log] == [], log
        return log

    def fails_twice(self, *phrases):
        self.fails(*phrases)
        return self.fails(*phrases)

    # What was built

    def built(self, name):
        return (self.site / name).read_text("utf-8")

    def page(self, name):
        return BeautifulSoup(self.built(f"chapters/{name}.html"), "html.parser")

    def notebook(self, name):
        return nbformat.reads(self.built(f"notebooks/{name}.ipynb"), as_version=4)

    def notebook_text(self, name):
        return "\n\n".join(cell.source for cell in self.notebook(name).cells)
