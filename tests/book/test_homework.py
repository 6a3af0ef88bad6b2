"""No answer leaves the repository unless a published call of check asks for it."""

import ast
import json
import subprocess

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from student import PYTHON
from tiny import carried_by, cell, exercise, solution

from gaussian_course import answers, checks  # noqa: F401  # checks fills the tables
from tools.checks.homework import notebook_without_answers, without_answers
from tools.notebooks.answers import asked_for, keep_only
from tools.notebooks.carried import carried
from tools.notebooks.setup_cell import SetUp
from tools.paths import ROOT

ANSWERS = """
ONLY_MINE = "zebrawood alone"

@exercise()
def mine(): return "zebrawood", ONLY_MINE  # zebrawood

@answers.problem
def unchecked(): return "zebrawood"

@problem
def other(): return "kingfisher"
"""
CHECK = cell("def check(*f): print('Correct' if f[0]() else 'Not attempted')")
STUB = cell("def mine(): ...\ncheck(\n    mine\n)")
DRAWING = "import matplotlib.pyplot as plt\nplt.title('zebra' + 'wood');"
SOLVED = "It is zebrawood.\n" + cell("check(lambda: 1)") + cell(DRAWING, "fig-answer")


def everything_published(book):
    """The bytes of the site, and of the files that its notebooks carry."""
    contents = [path.read_bytes() for path in book.site.rglob("*") if path.is_file()]
    for path in book.site.glob("notebooks/*.ipynb"):
        contents += carried_by(book.notebook(path.stem)).values()
    return b"".join(contents)


@pytest.mark.xdist_group("tiny book")
def test_no_answer_to_homework_is_published_even_if_it_once_was(book):
    for name in ["problems.py", "problems.py~", "old.py", "../data/problems.py.bak"]:
        book.write(f"src/gaussian_course/answers/{name}", ANSWERS)
    book.append(CHECK + cell("if False: check('other', 1)  # check('unchecked', 1)"))
    book.append(cell("if False: check('unchecked', 1)", tags="remove-cell"))
    book.append(exercise("ex-mine", STUB, ":class: practice"))
    book.append(solution("ex-mine", SOLVED))
    book.append(exercise("ex-unchecked", "No solution or check.", ":class: homework"))
    book.passes(BOOK_BASELINES="renew")
    assert b"It is zebrawood" in everything_published(book)
    assert b"zebrawood alone" in everything_published(book)

    book.edit("chapters/two.md", ":class: practice", ":class: homework")
    book.passes(BOOK_BASELINES="renew")
    published = everything_published(book)
    assert b"zebrawood" not in published and b"kingfisher" in published
    assert len(list((book.site / "_images").iterdir())) == 1
    assert "def mine(): ..." in book.built("notebooks/two.ipynb")
    assert "This is homework" in book.page("two").text
    assert (
        carried_by(book.notebook("one"))["LICENSE"] == (ROOT / "LICENSE").read_bytes()
    )


def test_each_real_answer_works_without_the_others():
    files = carried(ROOT / "src")
    modules = SetUp(files).answers
    real = {**answers.EXERCISES, **answers.PROBLEMS}
    assert real
    for name in real:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(answers, "EXERCISES", {})
            patch.setattr(answers, "PROBLEMS", {})
            for source in keep_only({name}, modules).values():
                exec(source, {})
            assert [*answers.EXERCISES, *answers.PROBLEMS] == [name]
            checks.check(name if name in answers.PROBLEMS else named(name))


def named(name):
    def unattempted(*_):
        return ...

    unattempted.__name__ = name
    return unattempted


def test_check_says_that_it_does_not_mark_homework(monkeypatch):
    monkeypatch.setattr(answers, "PROBLEMS", {})
    with pytest.raises(ValueError, match="does not mark homework"):
        checks.check("rope", 0.055)


def test_an_answer_is_not_kept_for_sharing_a_variables_name():
    module = b"@problem\ndef a(): b = 1; return b\n@problem\ndef b(): return 'secret'"
    assert b"secret" not in keep_only({"a"}, {"m.py": module})["m.py"]


def test_only_calls_ask():
    code = "check(f)\nx = check(\n  'g', 1)\n# check(h)\nrecheck(i)\ncheck = j"
    assert asked_for(code) == {"f", "g"}


def test_the_set_up_cell_delivers_code_and_data_byte_for_byte_and_no_more(tmp_path):
    data = "gaussian_course/data"
    files = {
        f"{data}/größe 1.csv": "µ;°C\r\n1,5;2\r\n".encode("cp1252"),
        f"{data}/class/sheet.xlsx": bytes(range(256)),
        f"{data}/empty.txt": b"",
        "a/style.css": b"p {}",
        "b.py": b"''' \\",
    }
    litter = ["b.py~", "#b.py#", ".b.py.swp", "b.py.orig", "b copy.py", "b.py.txt"]
    litter += ["a/__pycache__/b.pyc", "a/marks.csv", "a.egg-info/b.py"]
    for name in ["1.csv~", "1.csv.BAK", "~$1.xlsx", ".~lock.1.csv#", ".old/1.csv"]:
        litter.append(f"{data}/{name}")
    for name, content in {**files, **dict.fromkeys(litter, b"private")}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    show = """
import pathlib, sys
top = pathlib.Path(sys.path[0])
found = {p.relative_to(top).as_posix(): p.read_bytes() for p in top.rglob("*.*")}
print(ascii(found))
"""
    code = SetUp(carried(tmp_path)).cell(set())
    printed = subprocess.check_output([PYTHON, "-Ic", code + show], text=True)
    assert ast.literal_eval(printed) == files


@pytest.mark.parametrize("fence", ["```", ":::", "~~~~"])
@pytest.mark.parametrize(
    "options",
    [":label: a\n:class: hard homework", "---\nclass: [homework]\nlabel: 'a'\n---"],
)
def test_only_the_solutions_to_homework_are_blanked(fence, options):
    def directive(head, body):
        return f"{fence}{head}\n{body}\n{fence}\n"

    homework = directive("{exercise}", f"{options}\nWhy?")
    others = directive("{exercise}", ":label: ab\nNot homework.")
    others += directive("{solution} ab", "Public.")
    text = homework + directive("{solution} a", "Secret.") + others
    assert without_answers(text) == homework + "\n" * 3 + others


def test_homework_in_an_ipynb_page_loses_its_solution_and_saved_outputs():
    saved = [new_output("stream", text="Secret")]
    cells = [
        new_markdown_cell("```{exercise-start}\n:label: a\n:class: homework\n```"),
        new_code_cell("x = ...\ncheck('Secret', x)", outputs=saved),
        new_markdown_cell("```{exercise-end}\n```\n```{solution-start} a\n```\nSecret"),
        new_code_cell("print('''\n```\nSecret''')", outputs=saved),
        new_markdown_cell("```{solution-end}\n```\nPublic."),
    ]
    text = notebook_without_answers(json.dumps(new_notebook(cells=cells)))
    assert "Secret" not in text
    left = ["".join(cell["source"]).strip() for cell in json.loads(text)["cells"]]
    assert left[1:] == ["x = ...", "```{exercise-end}\n```", "", "Public."]
