"""Running pages and failing builds, on a tiny book with the real configuration."""

import re
import shutil

import pytest
from tiny import HEAD, cell

from tools.digest import digest
from tools.site.browser import serve

pytestmark = pytest.mark.xdist_group("tiny book")


def executed(log):
    return {line.split()[1] for line in log.splitlines() if line.startswith("Executed")}


def add_pages(book, bodies):
    for name, body in bodies.items():
        book.write(f"chapters/{name}.md", f"{HEAD}# {name}\n{body}")
        book.edit("_toc.yml", "chapters: [", f"chapters: [file: chapters/{name}, ")


def test_each_faulty_page_is_named_and_fails_again(book):
    faults = {
        "raises": (cell("1 / 0"), "ZeroDivisionError"),
        "grumbles": (cell("import sys; sys.stderr.write('grumble');"), "stderr"),
        "dies": (cell("import os; os._exit(1)"), "Kernel died"),
        "misspells": (r"$\frak{1}{$", "bad TeX"),
        "dangles": ("{eq}`nothing`", "equation not found: nothing"),
    }
    add_pages(book, {name: body for name, (body, _) in faults.items()})
    for _ in range(2):
        log = book.fails(*(phrase for _, phrase in faults.values()))
        assert {*re.findall(r"(\w+)\.md\S* (?:WARNING|ERROR)", log)} == {*faults}
    assert not (book.site / ".seal").exists()


def test_a_fault_outside_the_pages_fails_again(book):
    book.edit("_toc.yml", "file: chapters/two", "file: chapters/two, glob: nowhere/*")
    book.fails_twice("nowhere")


def test_a_page_finds_no_file_that_a_student_would_lack(book):
    book.write("chapters/data.txt", "1")
    book.write("src/notes.txt", "1")  # which is neither code nor in the data folder
    with serve(book.root / "chapters") as address:
        looks = {
            "beside": "open('data.txt')",
            "absolute": f"open('{book.root}/chapters/data.txt')",
            "uncarried": f"open('{book.root}/src/notes.txt')",
            "web": f"from urllib import request; request.urlopen('{address}data.txt')",
        }
        add_pages(book, {name: cell(look) for name, look in looks.items()})
        log = book.fails()
    assert not executed(log) & {f"chapters/{name}" for name in looks}
    assert log.count("data/, and open it with datasets.path") == len(looks)


OWN_KERNEL = """
import os, sys, tempfile
assert not hasattr(sys, "visited") and os.listdir() == []
assert get_ipython().kernel._darwin_app_nap is False
sys.visited = True
open("mine.txt", "w").close()
tempfile.NamedTemporaryFile().close()"""


def test_a_page_runs_in_its_own_kernel_when_its_code_or_data_change_and_only_then(book):
    book.append("New words.")
    assert not executed(book.passes())
    assert "New words." in book.built("chapters/two.html")
    add_pages(book, {"three": cell(OWN_KERNEL)})
    book.append(cell(OWN_KERNEL))
    assert executed(book.passes()) == {"chapters/two", "chapters/three"}
    book.write("src/gaussian_course/data/data.txt", "1")
    assert executed(book.passes()) == {f"chapters/{n}" for n in ["one", "two", "three"]}


def test_removing_a_label_breaks_the_page_that_was_not_edited(book):
    book.append("{eq}`eq-line`")
    book.passes()
    book.edit("chapters/one.md", " (eq-line)", "")
    book.edit("chapters/one.md", "{eq}`eq-line`", "")
    book.fails_twice("two.md", "equation not found: eq-line")


def test_a_rebuilt_site_is_the_same_as_a_new_one(book):
    """So a renamed page leaves no page, notebook, image or search entry behind."""
    (book.root / "chapters/two.md").rename(book.root / "chapters/second.md")
    book.edit("_toc.yml", "chapters/two", "chapters/second")
    book.edit("chapters/one.md", "two.md", "second.md")
    book.edit("chapters/one.md", "range(20)", "range(30)")
    book.passes(BOOK_BASELINES="renew")
    book.passes()
    assert not list(book.root.glob("_build/html/*/two.*"))
    assert not list(book.root.glob("_build/jupyter_execute/*/two.ipynb"))
    rebuilt = digest(book.site, ["."])
    shutil.rmtree(book.root / "_build")
    book.passes()
    assert digest(book.site, ["."]) == rebuilt


def test_jupyter_book_by_hand_is_as_strict(book):
    book.append("{eq}`nothing`")
    book.write("by_hand.py", "from jupyter_book.cli.main import main\nmain()")
    status, log = book.run("by_hand", "build", ".")
    assert status == 1 and "equation not found: nothing" in log


@pytest.mark.parametrize(
    "name, patch, lapsed",
    [
        ("checks/outputs.py", "direct.single_nb_execution =", "_ ="),
        # As the extension's own starter would, but without its race.
        ("site/maths.py", "folder / SOCKET", 'folder / "katex.sock"'),
    ],
)
def test_a_patch_that_no_longer_applies_fails_the_build(book, name, patch, lapsed):
    book.write("_toc.yml", "format: jb-book\nroot: chapters/two")  # the quickest to run
    book.edit(f"tools/{name}", patch, lapsed)
    book.fails("has lapsed")
