"""An author's slip is reported with its file and line, and with no traceback."""

import re

import pytest
from sphinx.errors import ConfigError
from tiny import cell

from tools.contents import dropped, pages

pytestmark = pytest.mark.xdist_group("tiny book")
TOC = """\
format: jb-book
root: chapters/a
parts:
  - caption: First
    chapters:
      - file: chapters/b
      - file: chapters/c
"""


@pytest.fixture
def root(tmp_path):
    (tmp_path / "chapters/more").mkdir(parents=True)
    for name in [
        "a.md",
        "b.md",
        "b.ipynb",
        "c.ipynb",
        "d.md",
        "more/2.md",
        "more/1.md",
    ]:
        (tmp_path / "chapters" / name).touch()
    return tmp_path


def test_the_pages_are_found_in_any_of_the_forms_that_the_contents_may_take(root):
    toc = TOC.replace("b\n", "b\n        sections: [glob: chapters/more/*]\n")
    (root / "_toc.yml").write_text(toc.replace("/c", "/c.ipynb"), "utf-8")
    found = [f"{page}{path.suffix}" for page, path in pages(root).items()]
    names = ["a.md", "b.md", "more/1.md", "more/2.md", "c.ipynb"]
    assert found == [f"chapters/{name}" for name in names]
    assert list(dropped(root)) == ["chapters/d"]


@pytest.mark.parametrize(
    "slip",
    [
        "      - file chapters/d",
        "      - fiel: chapters/d",
        "      - file: chapters/e",
        "      - file: chapters/b",
        "      - file: d",
        "      - file:",
        "    - file: chapters/d",
        "- file: chapters/d",
        "\t- file: chapters/d",
    ],
)
def test_a_slip_in_the_contents_has_its_line(root, slip):
    (root / "d.md").touch()
    (root / "_toc.yml").write_text(f"{TOC}{slip}\n", "utf-8")
    with pytest.raises(ConfigError, match=r"^_toc\.yml:8: "):
        pages(root)


@pytest.mark.parametrize("name", ["_toc.yml", "_config.yml"])
def test_bad_yaml_in_the_settings_is_one_line(book, name):
    book.write(name, book.read(name) + "- stray\n")
    log = book.fails(f"{name}:{book.line_of(name, '- stray')}: ")
    assert len(log.splitlines()) == 1


@pytest.mark.parametrize(
    "options", [":tags: [hide-input", ":tags: hide-input", ":mystnb: {figure: fig-a}"]
)
def test_a_slip_in_a_cells_options_has_its_line(book, options):
    book.append(f"```{{code-cell}}\n{options}\n1\n```\n\n{cell('2')}")
    line = book.line_of("chapters/two.md", options) - 1
    assert "Traceback" not in book.fails(f"two.md:{line}: ")


TEX = r"""
A first line, with $x$,
and a second with $\alhpa$.

$$
\begin{aligned}
a &= b \\
c &= \btea
\end{aligned}
$$

:::{note}
Within a box, $\frac{1$.
:::
"""


def test_bad_tex_has_its_own_page_and_line_and_stays_in_view(book):
    book.edit(
        "chapters/two.md", "# Two", r"# Two and $\gmama$"
    )  # its neighbours show it
    book.append(TEX)
    log = book.fails()
    slips = [r"\gmama", r"\alhpa", r"\btea", r"\frac{1"]
    lines = [book.line_of("chapters/two.md", slip) for slip in slips]
    blamed = re.findall(r"(\w+\.md)(\S*) WARNING", log)
    assert blamed == [("two.md", f":{line}:") for line in lines]
    assert all(slip in book.page("two").article.text for slip in slips)
