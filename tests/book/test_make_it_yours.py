"""Follow docs/make-it-yours.md, by its own snippets, on a tiny book."""

import base64
import io
import json
import re
import shutil
import subprocess
import zipfile

import nbformat
import pytest
import yaml
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from sphinx.errors import ExtensionError
from student import PYTHON, run

from gaussian_course.answers import PROBLEMS
from gaussian_course.checks import EXERCISES
from tools.checks.homework import withhold, without_answers
from tools.notebooks.setup_cell import carried, setup_cell
from tools.paths import ROOT

pytestmark = pytest.mark.xdist_group("make it yours")
GUIDE = MarkdownIt().parse((ROOT / "docs/make-it-yours.md").read_text("utf-8"))
AWKWARD = r"""<b>R&D</b> &amp; "it's" *a* `b` $1 $2 \[c\] [d](e) {{ f }} -- 50% # é"""


def snippets(language):
    return [token.content for token in GUIDE if token.info == language]


def everything_published(book):
    """The bytes of the site, and of the files that its notebooks carry."""
    files = [p for p in (book.root / "_build/html").rglob("*") if p.is_file()]
    contents = [path.read_bytes() for path in files]
    for archive in re.findall(rb'unpack\(\\"(.*)\\"\)', b"".join(contents)):
        zipped = zipfile.ZipFile(io.BytesIO(base64.b64decode(archive)))
        contents += map(zipped.read, zipped.namelist())
    return b"".join(contents)


def test_the_snippets_make_a_section_that_a_student_can_run(book, tmp_path):
    shutil.copytree(ROOT / "src", book.root / "src", dirs_exist_ok=True)
    book.configure(**yaml.safe_load(snippets("yaml")[0]))
    book.write("src/gaussian_course/data/timings.csv", *snippets("csv"))
    answers = "src/gaussian_course/answers/problems.py"
    known = (book.root / answers).read_text("utf-8")
    book.write(answers, known + "\n".join(snippets("python")))
    book.write("chapters/extra.md", "\n".join(snippets("markdown")))
    book.edit("_toc.yml", "file: chapters/two", "file: chapters/extra")
    book.passes(BOOK_BASELINES="renew")
    book.passes()

    text, student = book.page("extra").text, book.notebook("extra")
    assert "The period is 2.02 seconds" in text and "Four times as many" in text
    assert "Physics 101" in text and "Physics 101" in student.cells[0].source
    assert "Four times as many" not in json.dumps(student)
    attempt = 'from gaussian_course.checks import check\ncheck("timings", 16)'
    student.cells.append(nbformat.v4.new_code_cell(attempt))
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


ANSWERS = "@exercise\ndef mine(): 'zebrawood'\n@exercise\ndef other(): 'kingfisher'"
HOMEWORK = """
```{exercise-start}
:label: ex-mine
:class: practice
```

```{code-cell}
def mine(): ...
def check(f): print("Correct" if f() else "Not attempted")
check(
    mine
)
```

```{exercise-end}
```

```{solution-start} ex-mine
```

It is zebrawood.

```{code-cell}
---
mystnb:
  figure: {name: fig-answer, caption: An answer.}
  image: {alt: An answer.}
---
import matplotlib.pyplot as plt
check(lambda: True)
plt.title("zebra" + "wood");
```

```{solution-end}
```
"""


def test_no_answer_to_homework_is_published_even_if_it_once_was(book):
    (book.root / "src/gaussian_course/answers").mkdir(parents=True)
    book.write("src/gaussian_course/answers/exercises.py", ANSWERS)
    book.append(HOMEWORK)
    book.passes(BOOK_BASELINES="renew")
    assert b"It is zebrawood" in everything_published(book)

    book.edit("chapters/two.md", ":class: practice", ":class: homework")
    book.edit("chapters/two.md", "def check(", "def unused(")
    book.passes(BOOK_BASELINES="renew")
    published = everything_published(book)
    assert b"zebrawood" not in published and b"kingfisher" in published
    assert len(list((book.root / "_build/html/_images").iterdir())) == 1
    assert "def mine(): ..." in book.built("notebooks/two.ipynb")
    assert "This is homework" in book.page("two").text


def test_any_of_the_real_answers_can_be_withheld(tmp_path):
    files = carried(ROOT / "src")
    answers = b"".join(text for name, text in files.items() if "/answers/" in name)
    names = [
        name for name in EXERCISES | PROBLEMS if f"def {name}(".encode() in answers
    ]
    count = """
from gaussian_course.checks import EXERCISES, PROBLEMS
print(*sorted(EXERCISES | PROBLEMS))
"""
    cell = setup_cell(withhold(files, set(names[1:])))
    left = subprocess.check_output([PYTHON, "-I", "-"], input=cell + count, text=True)
    assert set(left.split()) & set(names) == {names[0]}


def test_an_answer_that_cannot_be_withheld_stops_the_build():
    files = {"gaussian_course/checks.py": b'EXERCISES["mine"] = Exercise()'}
    assert withhold(files, {"other"}) == files
    with pytest.raises(ExtensionError, match="mine"):
        withhold(files, {"mine"})


@pytest.mark.parametrize("fence", ["```", ":::", "~~~~"])
@pytest.mark.parametrize(
    "options",
    [":label: a\n:class: hard homework", "---\nclass: [homework]\nlabel: 'a'\n---"],
)
def test_only_the_solutions_to_homework_are_blanked(fence, options):
    def directive(head, body):
        return f"{fence}{head}\n{body}\n{fence}\n"

    exercise = directive("{exercise}", f"{options}\nWhy?")
    others = directive("{exercise}", ":label: ab\nNot homework.")
    others += directive("{solution} ab", "Public.")
    text = exercise + directive("{solution} a", "Secret.") + others
    assert without_answers(text)[0] == exercise + "\n" * 3 + others
