"""Running pages and failing builds, on a tiny book with the real configuration."""

import shutil

import pytest
from tiny import cell

from tools.digest import digest
from tools.site.browser import serve

pytestmark = pytest.mark.xdist_group("tiny book")


def executed(log):
    return {line.split()[1] for line in log.splitlines() if line.startswith("Executed")}


@pytest.mark.parametrize(
    "text, phrases",
    [
        (cell("1 / 0"), ["ZeroDivisionError"]),
        (cell("import sys; sys.stderr.write('grumble');"), ["stderr"]),
        (r"$\frak{1}{$ and {eq}`nothing`", ["bad TeX", "equation not found: nothing"]),
    ],
    ids=["error", "stderr", "tex and reference"],
)
def test_a_faulty_page_fails_and_fails_again(book, text, phrases):
    book.append(text)
    book.fails_twice(*phrases)
    assert not (book.root / "_build/html/.seal").exists()


def test_a_fault_outside_the_pages_fails_again(book):
    book.edit("_toc.yml", "file: chapters/two", "file: chapters/two, glob: nowhere/*")
    book.fails_twice("nowhere")


def test_a_kernel_that_dies_fails_the_build(book):
    book.append(cell("import os; os._exit(1)"))
    log = book.fails()
    assert "Kernel died" in log and "chapters/two" in log


def test_a_page_finds_no_file_that_a_student_would_lack(book):
    beside = book.root / "chapters/data.txt"
    beside.write_text("1", "utf-8")
    with serve(beside.parent) as address:
        looks = [
            "open('data.txt')",
            f"open({str(beside)!r})",
            f"import urllib.request; urllib.request.urlopen('{address}data.txt')",
        ]
        for page, look in zip(["one", "two", "three"], looks, strict=True):
            head = "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n"
            text = f"{head}# Data\n{cell(look)}\n"
            (book.root / f"chapters/{page}.md").write_text(text, "utf-8")
        book.edit("_toc.yml", "chapters: [", "chapters: [file: chapters/three, ")
        log = book.fails()
    assert not executed(log)
    assert log.count("src/gaussian_course/data/, and open it with datasets.path") == 3


def test_each_page_has_a_kernel_and_a_folder_to_itself(book):
    code = """
import os, sys, tempfile
assert not hasattr(sys, "visited") and os.listdir() == []
sys.visited = True
open("mine.txt", "w").close()
tempfile.NamedTemporaryFile().close()"""
    book.append(cell(code))
    book.edit("chapters/one.md", "from model", f"{code}\nfrom model")
    assert executed(book.passes()) == {"chapters/one", "chapters/two"}


def test_a_page_runs_again_when_its_code_or_data_change_and_only_then(book):
    book.append("New words.")
    assert not executed(book.passes())
    assert "New words." in book.built("chapters/two.html")
    book.append(cell("x = 1"))
    assert executed(book.passes()) == {"chapters/two"}
    (book.root / "src/data.txt").write_text("1", "utf-8")
    assert executed(book.passes()) == {"chapters/one", "chapters/two"}


def test_removing_a_label_breaks_the_page_that_was_not_edited(book):
    book.append("{eq}`eq-line`")
    book.passes()
    book.edit("chapters/one.md", " (eq-line)", "")
    book.edit("chapters/one.md", "{eq}`eq-line`", "")
    book.fails_twice("two.md", "equation not found: eq-line")


def test_a_rebuilt_site_is_the_same_as_a_new_one(book):
    """So a renamed page leaves no page, notebook, image or search entry behind."""
    site = book.root / "_build/html"
    (book.root / "chapters/two.md").rename(book.root / "chapters/second.md")
    book.edit("_toc.yml", "chapters/two", "chapters/second")
    book.edit("chapters/one.md", "two.md", "second.md")
    book.edit("chapters/one.md", "range(20)", "range(30)")
    book.passes(BOOK_BASELINES="renew")
    book.passes()
    assert not list(book.root.glob("_build/html/*/two.*"))
    assert not list(book.root.glob("_build/jupyter_execute/*/two.ipynb"))
    rebuilt = digest(site, ["."])
    shutil.rmtree(book.root / "_build")
    book.passes()
    assert digest(site, ["."]) == rebuilt


@pytest.mark.parametrize(
    "name, patch",
    [
        ("checks/outputs.py", "direct.single_nb_execution ="),
        ("site/maths.py", 'katex.KATEX_DEFAULT_OPTIONS["throwOnError"] ='),
        ("site/maths.py", "KaTeXServer.start_server_process ="),
    ],
)
def test_a_patch_that_no_longer_applies_fails_the_build(book, name, patch):
    book.edit(f"tools/{name}", patch, "_ =")
    log = book.fails()
    assert "has lapsed" in log
