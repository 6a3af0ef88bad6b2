"""What an instructor knows of Jupyter Book works here: directives, settings, .ipynb."""

import re

import nbformat
import pytest
from audits import dead_links, faults_of
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from pypdf import PdfReader
from tiny import cell, exercise, solution

pytestmark = pytest.mark.xdist_group("tiny book")

# Each animal is some text that must reach the site, the notebook and the PDF.
DIRECTIVES = """
::::{tab-set}
:::{tab-item} aardvark
badger
:::
:::{tab-item} coyote
dingo
:::
::::

::::{grid} 2
:::{grid-item-card} eland
ferret
^^^
gibbon
:::
:::{grid-item}
heron
:::
::::

:::{dropdown} ibex
jackal
:::

```{toggle}
koala
```

```{margin} lemur
marmot
```

```{sidebar} newt
ocelot
```

```{glossary}
puma
  quokka
```

```{code-block} python
:caption: raven
:linenos:
stoat = 1
```

```{note}
:class: dropdown
tapir

urchin
```

```{note}
vole
```

```{warning}
wombat
```

```{rubric} yak
```

```{novelty}
```
"""
ANIMALS = """aardvark badger coyote dingo eland ferret gibbon heron ibex jackal koala
lemur marmot newt ocelot puma quokka raven stoat tapir urchin vole wombat yak zebu"""
EXTENSION = """
from docutils import nodes
from docutils.parsers.rst import Directive

class novel(nodes.General, nodes.Element): ...

class Novelty(Directive):
    def run(self):
        return [novel("", nodes.paragraph(text="zebu"))]

def setup(app):
    app.add_node(novel, html=(lambda *_: None, lambda *_: None))
    app.add_directive("novelty", Novelty)
"""
SETTINGS = {
    "title": "Means & <b>Ends</b>: a Zoo",
    "repository": {"url": "https://github.com/o/r.git", "branch": "trunk"},
    "launch_buttons": {"binderhub_url": "https://binder.example"},
    "html": {
        "announcement": "Quiz on <b>Friday</b>",
        "extra_footer": "Our footer",
        "home_page_in_navbar": False,
        "use_edit_page_button": True,
        "use_issues_button": True,
        "use_repository_button": True,
    },
    "sphinx": {
        "extra_extensions": ["sphinx.ext.todo"],
        "local_extensions": {"novelty": "_ext"},
        "config": {"todo_include_todos": True},
    },
}


def missing_from(text):
    return [animal for animal in ANIMALS.split() if animal not in text]


def pdf_text(book):
    (path,) = book.site.glob("*.pdf")
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


@pytest.fixture(scope="module")
def zoo(pristine, tmp_path_factory):
    """One build for all the tests that only look at it."""
    book = pristine.copy(tmp_path_factory.mktemp("zoo") / "book")
    book.write("_ext/novelty.py", EXTENSION)
    book.configure(**SETTINGS)
    book.append(DIRECTIVES + "\n```{todo}\nFeed them.\n```")
    book.append(cell("x = 1", tags="hide-cell"))
    book.append(exercise("ex-a", "Why?") + solution("ex-a", "Because."))
    book.log = book.passes()
    return book


def test_every_directive_reaches_the_site_and_the_notebook(zoo):
    assert missing_from(zoo.page("two").article.text) == []
    notebook = zoo.notebook_text("two")
    assert missing_from(notebook) == []
    assert "**coyote**\n\ndingo" in notebook and "<svg" not in notebook


def test_every_directive_shows_on_paper(zoo, browser):
    zoo.passes("tools.site.handouts.pdf")
    assert missing_from(pdf_text(zoo)) == [] and "Show more" not in pdf_text(zoo)
    assert (zoo.site / "means-b-ends-b-a-zoo.pdf").exists()
    assert dead_links(zoo.site) == []


def test_styles_load_only_where_they_are_used(zoo):
    for name in ["sphinx-design.min.css", "design-tabs.js", "components.css"]:
        assert name in zoo.built("chapters/two.html")
        assert name not in zoo.built("chapters/one.html")


def test_only_a_hidden_input_is_called_plotting_code(zoo):
    assert "Show the cell’s content" in zoo.page("two").select_one(".hide").text


def test_a_folded_note_keeps_its_title_and_its_first_paragraph(zoo):
    fold = zoo.page("two").select_one("details.note")
    assert fold.summary.text.strip() == "Note"
    assert [p.text for p in fold.select("p")] == ["tapir", "urchin"]


def test_the_directives_work_in_a_browser(zoo, browser):
    def colour(selector):
        return tab.locator(selector).evaluate("e => getComputedStyle(e).background")

    with browser.new_page() as tab:
        tab.goto((zoo.site / "chapters/two.html").as_uri())
        assert colour("div.note") != colour("div.warning")
        boxes = [tab.get_by_text(word).bounding_box() for word in ["ferret", "heron"]]
        assert boxes[0]["x"] + boxes[0]["width"] < boxes[1]["x"]  # side by side
        for hidden in ["dingo", "jackal", "koala", "urchin"]:
            words = tab.locator("article").get_by_text(hidden)
            assert words.is_hidden()
            tab.click("#open-search")
            tab.get_by_role("searchbox").fill(hidden)
            tab.locator(
                "#search li a", has=tab.locator("xpath=..", has_text=hidden)
            ).click()
            words.wait_for()
        assert faults_of(tab) == []


def test_settings_are_honoured_or_said_to_have_no_effect(zoo):
    page = zoo.page("two")
    assert "Feed them." in page.text and "Our footer" in page.footer.text
    assert page.select_one(".announcement b").text == "Friday"
    assert "Front page" not in page.select_one("#book").text
    assert {a["href"] for a in page.select("main > footer a[href^=http]")} == {
        "https://github.com/o/r",
        "https://github.com/o/r/issues/new",
        "https://github.com/o/r/edit/trunk/chapters/two.md",
    }
    assert "launch_buttons" in re.findall(r"(\S+) has no effect", zoo.log)


def test_the_stock_theme_builds_the_site_and_the_handouts(zoo, tmp_path, browser):
    book = zoo.copy(tmp_path / "book")
    book.configure(sphinx={"config": {"html_theme": "sphinx_book_theme"}})
    assert "launch_buttons" not in re.findall(r"(\S+) has no effect", book.passes())
    html = book.built("chapters/two.html")
    assert "sphinx-book-theme.css" in html and "layout.css" not in html
    assert missing_from(html) == missing_from(book.notebook_text("two")) == []
    assert "Download notebook" in html and "sphinx-book-theme" in book.built(
        "NOTICES.txt"
    )

    book.passes("tools.site.handouts.pdf")
    assert missing_from(pdf_text(book)) == []
    assert re.search(r"Solutions\s+Exercise 1.*Because", pdf_text(book), re.DOTALL)
    assert book.page("one").select_one("article #handouts a")
    assert dead_links(book.site) == []


def test_an_ipynb_page_is_run_guarded_and_exported(book):
    def save(code):
        stale = [new_output("stream", text="stale")]
        cells = [new_markdown_cell("# Plain"), new_code_cell(code, outputs=stale)]
        kernel = {"name": "the-authors-own", "display_name": "Mine"}
        notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
        book.write("chapters/extra/plain.ipynb", nbformat.writes(notebook))

    save("import random; print('Drew', random.random())")
    book.edit("_toc.yml", "chapters: [", "chapters: [file: chapters/extra/plain, ")
    book.fails("page plain: printed output was '' and is now 'Drew")
    book.passes(BOOK_BASELINES="renew")
    text = book.page("extra/plain").text
    assert "Drew 0." in text and "stale" not in text and "Download notebook" in text
    assert "random.random()" in book.notebook_text("extra/plain")
    assert dead_links(book.site) == []

    save("import random; print('Drew', random.random())  # again")
    book.fails("page plain: printed output was 'Drew")
