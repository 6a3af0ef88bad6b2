"""The practical sections, on their own data and on a student's sheet that has gaps."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from scipy import stats

import gaussian_bayes as gb
from gaussian_course.lab import doubts
from gaussian_course.lab.display.result import Result

NAN = np.nan
SHEET = {
    "load": [1, 2, NAN, 4, 5, 6, 7, 8, 9],
    "length": [5.2, 9.8, 14.6, 19.3, 23.9, NAN, 33.4, 38.0, 42.8],
    "u": [0.1, 0.1, 0.1, 0.1, 0.2, 0.2, 0.2, NAN, 0.2],
    "before": [10.1, NAN, 15.2, 9.0, 12.3, 20.4, 8.8, 17.5, 11.9],
    "after": [11.0, 14.2, 16.4, NAN, 13.1, 21.6, 10.1, 18.5, 13.2],
    "value": [9.8, 9.9, NAN, 9.7, 9.85, 9.6, 10.0, 9.9, 9.75],
}
# The words with which a page discusses each doubt, where they are not its code.
WORDS = {
    "disagreement": "disagree",
    "outliers": "outlier",
    "lack_of_fit": "lack of fit",
}


def whole_rows(*names):
    columns = np.array([SHEET[name] for name in names])
    return columns[:, ~np.isnan(columns).any(0)]


@pytest.fixture
def run(built, tmp_path, monkeypatch):
    """Run a page's cells, with more lines at the end of the one that sets a name."""
    rows = [SHEET, *zip(*SHEET.values(), strict=True)]
    text = "\n".join(",".join(map(str, row)) for row in rows).replace("nan", "")
    (tmp_path / "mine.csv").write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plt, "show", plt.close)
    plt.switch_backend("agg")

    def run_page(page, until=None, **edits):
        names = {}
        for cell in cells_of(built, page):
            if cell.cell_type == "code" and until not in names:
                exec(cell.source, names)
                for name in [n for n in edits if n in names]:
                    exec(edits.pop(name), names)
        return names

    with plt.rc_context():
        yield run_page


def cells_of(built, page):
    """Those that a reader sees, solutions included."""
    path = built.parent / f"jupyter_execute/chapters/{page}.ipynb"
    if not path.exists():
        pytest.skip("The book has no such page.")
    cells = nbformat.read(path, as_version=4).cells
    return [c for c in cells if "remove-cell" not in c.metadata.get("tags", [])]


def one_by_one(**columns):
    return "\n".join(
        f"{k} = read_readings('mine.csv', {v!r})" for k, v in columns.items()
    )


def test_pairs_from_a_sheet(run, capsys):
    edit = one_by_one(a="after", b="before") + "\npaired = True"
    names = run("10-comparing-groups", until="result", paired=edit)
    expected = stats.ttest_rel(*whole_rows("after", "before")).confidence_interval()
    assert_allclose(gb.central_interval(names["change"]), expected)
    assert_allclose(names["result"].difference_interval, expected)
    assert "Darwin" not in capsys.readouterr().out


def test_results_from_a_sheet(run):
    edit = one_by_one(times="before", values="value", uncertainties="u")
    names = run("11-combining-measurements", values=edit)
    values, u = whole_rows("value", "u")
    expected = np.average(values, weights=u**-2)
    assert_allclose([names["trusting"].mu, names["result"].mean], expected)


def test_a_line_from_a_sheet(run):
    names = run("12-straight-line", x=one_by_one(x="load", y="length"))
    expected = stats.linregress(*whole_rows("load", "length")).slope
    assert_allclose([names["b"], names["fit"].slope], expected)
    assert names["fit"].doubts == []


def test_a_line_with_error_bars_from_a_whole_table(run):
    edit = """table = read_readings("mine.csv", ["load", "length", "u"])
x, y, uncertainties = table["load"], table["length"], table["u"]"""
    x, y, u = whole_rows("load", "length", "u")
    fit = run("12-straight-line", x=edit)["fit"]
    assert_allclose(fit.slope, np.polyfit(x, y, 1, w=1 / u)[0])


def test_the_grid_on_rounded_readings(run):
    """Gelman et al., Bayesian Data Analysis, exercise 3.5."""
    names = run("8-wrong-model", until="in_bin")
    for name, ends in {"mu": (9.01, 11.79), "sigma": (0.61, 3.21)}.items():
        assert_allclose(gb.central_interval(gb.Draws(names[name])), ends, atol=0.04)


def test_gibbs_sampling_and_partial_pooling_on_textbook_data(run):
    """Hoff's midges (chapter 6), and the eight schools of Gelman et al. (chapter 5)."""
    midges = """x = [1.64, 1.70, 1.72, 1.74, 1.82, 1.82, 1.82, 1.90, 2.08]
mu_0, tau_0, nu_0, sigma2_0 = 1.9, 0.95, 1, 0.01"""
    schools = """values = [28, 8, -3, 7, -1, 1, 18, 12]
uncertainties = [15, 10, 16, 11, 9, 11, 10, 18]"""
    names = run("13-nothing-conjugate", until="theta", x=midges, values=schools)
    for name, ends, error in [
        ("mus", (1.70925, 1.90031), 0.008),
        ("mu", (-2.09, 18.22), 0.15),
        ("theta", (-2.11, 31.62), 0.25),
    ]:
        assert_allclose(gb.central_interval(gb.Draws(names[name])), ends, atol=error)
    assert_allclose(torch.median(names["tau"]), 5.24, atol=0.15)


def test_section_9_imports_every_name_that_a_warning_of_reports_mentions(run):
    names = run("9-your-measurements", until="report")
    checks = doubts.checks(doubts.Kind.READINGS).values()
    source = "".join(Path(check.__file__).read_text("utf-8") for check in checks)
    strings = " ".join(re.findall(r'(?m)(?<!")"([^"\n]+)"(?!")', source))
    mentioned = set(re.findall(r"\b(np|gb|fit_line|compare|combine)\b[. (]", strings))
    assert mentioned and mentioned <= names.keys()


def test_no_page_draws_a_doubt_that_it_does_not_discuss(built, run, monkeypatch):
    found, make = [], Result.__init__

    def note(result, case):
        make(result, case)
        found.extend(result.doubts)

    monkeypatch.setattr(Result, "__init__", note)
    for path in sorted(built.glob("notebooks/*.ipynb")):
        cells, names = cells_of(built, path.stem), {}
        code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
        if not re.search(r"\b(report|compare|combine|fit_line)\(", code):
            continue
        for number, cell in enumerate(cells):
            if cell.cell_type == "code":
                found.clear()
                exec(cell.source, names)
                names["check"] = lambda *_: None  # it makes results of its own
                beside = " ".join(c.source for c in cells[number - 1 : number + 2])
                for doubt in found:
                    assert WORDS.get(doubt, doubt) in beside.lower(), cell.source
