"""Follow docs/make-it-yours.md, by its own snippets, on a tiny book."""

import json
import shutil
import textwrap

import nbformat
import pytest
import yaml
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from student import run
from tiny import snippets

from tools.paths import ROOT

pytestmark = pytest.mark.xdist_group("tiny book")
STEPS = "Put your name|Add a|Use your|Quote|Set homework"
AWKWARD = r"""<b>R&D</b> &amp; "it's" *a* `b` $1 $2 \[c\] [d](e) {{ f }} -- 50% # é"""


def test_the_snippets_make_a_section_that_a_student_can_run(book, tmp_path):
    shutil.copytree(ROOT / "src", book.root / "src", dirs_exist_ok=True)
    book.configure(**yaml.safe_load(snippets(STEPS, "yaml")[0]))
    book.write("src/gaussian_course/data/timings.csv", *snippets(STEPS, "csv"))
    answers = "src/gaussian_course/answers/problems.py"
    known = (book.root / answers).read_text("utf-8")
    book.write(answers, known + "\n".join(snippets(STEPS, "python")))
    book.write("chapters/extra.md", "\n".join(snippets(STEPS, "markdown")))
    entries = textwrap.dedent(snippets(STEPS, "yaml")[1]).splitlines()
    added = entries[0].partition("#")[0].removeprefix("- ")
    book.edit("_toc.yml", "file: chapters/two", added)
    book.passes(BOOK_BASELINES="renew")
    book.passes()

    text, student = book.page("extra").text, book.notebook("extra")
    assert "The period is 2.02 seconds" in text and "Four times as many" in text
    assert "Physics 101" in text and "Physics 101" in student.cells[0].source
    assert "Four times as many" not in json.dumps(student)
    student.cells.append(nbformat.v4.new_code_cell('check("timings", 16)'))
    *outputs, verdict = run(student, tmp_path)
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert verdict.text.startswith("Correct")


def test_names_stay_text(book):
    keys = ["title", "author", "course"]
    book.configure(**{key: f"{key} {AWKWARD}" for key in keys})
    book.passes()
    heading = MarkdownIt().render(book.notebook("two").cells[0].source)
    for html in [book.page("one"), BeautifulSoup(heading, "html.parser")]:
        assert all(f"{key} {AWKWARD}" in html.text for key in keys)
        assert not html.find("b", string="R&D")
    assert book.page("one").h1.text.startswith(f"title {AWKWARD}")


DROPPED = """
(sec-later)=
## Later

$$ z = 1 $$ (eq-two)

```{exercise} Try
:label: ex-two
:class: homework
```
"""
REFERENCES = """
{numref}`sec-two`; [](two.md); {doc}`two`; {ref}`these words <sec-later>`;
[*those* words](two.md#later); [](#sec-later); {eq}`eq-two`; {numref}`ex-two`.
"""


def test_dropping_a_section_is_one_edit(book):
    book.edit("chapters/two.md", "# Two", "(sec-two)=\n# Two")
    book.append(DROPPED)
    book.edit("chapters/one.md", "$$ y", f"{REFERENCES}\n$$ y")
    book.edit("_toc.yml", "file: chapters/two, ", "")
    book.passes()
    two = "“Two” (not in this edition)"
    assert (
        f"{two}; {two}; {two}; these words; those words; a passage in {two}; "
        f"(an equation of “Two”, not in this edition); an exercise in {two}."
    ) in " ".join(book.page("one").text.split())
    assert not list((book.root / "_build/html").rglob("two.*"))
    assert (book.root / "tests/baselines/two.yml").exists()

    book.edit("chapters/one.md", "`sec-two`; [](two.md)", "`sec-tow`; [](tow.md)")
    book.fails_twice("sec-tow", "tow.md")
