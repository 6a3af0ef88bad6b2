"""The student notebooks, run as a student would: alone, in an empty folder."""

import re
import subprocess

import nbformat
import pytest
from bs4 import BeautifulSoup, SoupStrainer
from student import run

from tools.contents import pages
from tools.notebooks.markdown import escape

NAMES = [
    page.removeprefix("chapters/")
    for page, path in pages().items()
    if re.search(r'(?m)^```\{code-cell|"cell_type": "code"', path.read_text("utf-8"))
]
every_notebook = pytest.mark.parametrize("name", NAMES)


def load(built, name):
    return nbformat.read(built / f"notebooks/{name}.ipynb", as_version=4)


def web_page(built, name, **options):
    html = (built / f"chapters/{name}.html").read_text("utf-8")
    return BeautifulSoup(html, "html.parser", **options)


def sources(notebook, kind):
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


@pytest.mark.xdist_group("student")
@every_notebook
def test_it_runs_twice_with_no_checkout(
    name, built, tmp_path, students_python, monkeypatch
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    probe = [*students_python, "-m", "gaussian_bayes"]  # before the set-up cell
    assert (
        b"No module" in subprocess.run(probe, cwd=tmp_path, capture_output=True).stderr
    )
    notebook = load(built, name)
    code = sources(notebook, "code")
    notebook.cells += map(nbformat.v4.new_code_cell, code)
    (tmp_path / "gaussian_bayes.py").write_bytes(b"the student's own")
    run(notebook, tmp_path, students_python)
    assert [p.read_bytes() for p in tmp_path.iterdir()] == [b"the student's own"]

    on_site = nbformat.read(built / f"../jupyter_execute/chapters/{name}.ipynb", 4)
    drawing = [
        c.source for c in on_site.cells if "figure" in c.metadata.get("mystnb", {})
    ]
    for cell in notebook.cells:
        if cell.source.endswith(tuple(drawing)):
            kinds = {kind for o in cell.outputs for kind in o.get("data", {})}
            assert kinds & {"image/png", "text/html"}, cell.source


@every_notebook
def test_the_text_is_plain_markdown(name, built):
    notebook = load(built, name)
    nbformat.validate(notebook)
    text = "\n".join(sources(notebook, "markdown"))
    assert not re.search(
        r"\{[\w:-]+\}`|```\{|:::|<details|\]\((?!https://)|\\newcommand", text
    )
    page = web_page(built, name)
    for fold in page.select("details, .dropdown"):  # such as solutions and answers
        fold.extract()
    numbers = {re.search(r"[\d.]+", n.text)[0] for n in page.select(".eqno")}
    assert numbers <= set(re.findall(r"\\tag\{(.*)\}", text))
    assert all(escape(quoted.text) in text for quoted in page.select(".pasted-text"))
    assert text.count("### Exercise") == len(page.select("div.exercise"))


@every_notebook
def test_the_buttons_lead_to_this_pages_notebook(name, built):
    page = web_page(built, name, parse_only=SoupStrainer("p", class_="launch"))
    links = {a.text: a["href"] for a in page.select(".launch a")}
    notebook = built / f"notebooks/{name}.ipynb"
    assert (built / "chapters" / links["Download notebook"]).samefile(notebook)
    if "Open in Colab" in links:
        assert (built / links["Open in Colab"].split("/gh-pages/")[1]).samefile(
            notebook
        )
    else:
        assert "Upload notebook" in page.text
