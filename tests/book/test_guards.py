"""Whatever a page shows is guarded, and stays failed until it is accepted."""

import shutil

import pytest
from tiny import cell, exercise

from tools.paths import ROOT

pytestmark = pytest.mark.xdist_group("tiny book")


def test_a_small_error_in_the_source_fails_until_it_is_accepted(book):
    baseline = book.root / "tests/baselines/one.yml"
    before = baseline.read_bytes()
    book.edit("src/model.py", "2.0", "2.002")
    book.fails_twice("page one: figure fig-line, series 'axes 1, rise, y' moved (")
    assert baseline.read_bytes() == before
    book.passes(BOOK_BASELINES="renew")
    book.passes()


# Each reads a number from model.py, or is tampered with beneath the page.
SHOWN = [
    "import gaussian_bayes as gb, matplotlib.pyplot as plt, model, pandas as pd\n"
    "from gaussian_course import explorer, plots, report\n"
    "print('by hand:', 10 * model.SLOPE)",
    "pd.Series([model.SLOPE], name='g').to_frame()",
    ("report([1, 3, model.SLOPE])", "fig-report"),
    ("plots.density(plt.gca(), gb.Normal(0, 1), role='prior')", "fig-role"),
    (
        "x = plots.grid(-3, 3)\nexplorer.Explorer(\n"
        "lambda s: ([explorer.density(gb.Normal(0, s), x, 'prior')], {'sd': s}),\n"
        "sliders={'s': explorer.Slider('s', [1, 2], 1)},\n"
        "panels=[explorer.Panel('x', (-3, 3), (0, 1))], alt='A bell.')",
        "fig-slide",
    ),
    (
        "from myst_nb import glue\nfrom gaussian_course import quote\n"
        "quote(ours=f'{model.SLOPE}%')\nglue('stock', model.SLOPE, display=False)",
        "",
        "remove-cell",
    ),
]
SHRINK = """
from gaussian_course import explorer, plots
plots.ROLES["prior"] = plots.ROLES["posterior"]
whole = explorer.Panel.place
explorer.Panel.place = lambda self, x, y: whole(self, x, 0.8 * y)
"""


def test_all_that_is_shown_is_compared(book):
    shutil.copytree(ROOT / "src", book.root / "src", dirs_exist_ok=True)
    for options in SHOWN:
        book.append(cell(options) if isinstance(options, str) else cell(*options))
    book.append("Only {glue:text}`ours`, or {glue:text}`stock:.2f`.")
    book.passes(BOOK_BASELINES="renew")
    book.edit("src/model.py", "2.0", f"5.0{SHRINK}")
    book.fails(
        "printed output was 'by hand: 20.0",
        "0 | 5.0",
        "The mean is 2.0 ± 2.5",
        "figure fig-report, series",
        "figure fig-role, series 'axes 1, prior, style' was",
        "figure fig-slide, series 'curve 1' was",
        "figure fig-slide, series 'curve 1, style' was",
        "quoted value 'ours' was '2.0%' and is now '5.0%'",
        "quoted value 'stock' was '2.0' and is now '5.0'",
    )


def test_one_build_names_every_fault(book):
    folder = book.root / "tests/baselines"
    (folder / "one.yml").rename(folder / "gone.yml")
    book.append(cell("import pylab; pylab.plot([1]);"))
    book.append(exercise("bare"))
    book.append(exercise("wrong", cell("check = print\ncheck('Not attempted')")))
    solution = cell("check('Not yet')")
    book.append(f"```{{solution-start}} wrong\n```\n{solution}```{{solution-end}}\n```")
    book.append(exercise("hidden", options=":class: homework"))
    book.append("::::{note}\n:::{solution} hidden\nIn a box.\n:::\n::::")
    book.fails_twice(
        "fig-line has no baseline",
        "page gone: the baseline of fig-line is orphaned",
        f"two.md:{book.line_of('chapters/two.md', 'import pylab') - 4}: ",
        "needs a name, a caption and alt text",
        "exercise bare has no solution",
        "exercise wrong and its solution say",
        "exercise hidden is homework, but its answer would be shown",
    )
    assert "run `make baselines`" not in book.fails(
        "first mend", BOOK_BASELINES="renew"
    )


def test_ordinary_markdown_reaches_the_notebook(book):
    (book.root / "chapters/dot.svg").write_text("<svg/>", "utf-8")
    (book.root / "chapters/sheet.csv").write_text("1", "utf-8")
    book.append(
        "![A dot](dot.svg) H{sub}`2`O, CO<sub>2</sub>,[^a] [the sheet](sheet.csv)\\\n"
        "and on.\n\n---\n\n:::{hint}\nLook.\n:::\n\n:::{seealso}\nMore.\n:::\n\n"
        "[^a]: A footnote."
    )
    book.passes()
    notebook = book.built("notebooks/two.ipynb")
    for text in ["A picture is on", "H<sub>2</sub>O, CO<sub>2</sub>,<sup>1</sup> the"]:
        assert text in notebook
    for text in ["<br", "**Hint**", "More.", "<sup>1</sup> A footnote."]:
        assert text in notebook
