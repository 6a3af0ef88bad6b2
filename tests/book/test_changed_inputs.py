"""Run each notebook on a student's own inputs, and see that its figures follow them.

The inputs are in changed_inputs.yml. A case is skipped if the book has dropped its
page, or no longer has one of its names.
"""

import ast
import re
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
import torch
import yaml
from matplotlib.contour import ContourSet
from matplotlib.text import Text
from scipy import stats

from gaussian_course import explorer, plots

INPUTS = yaml.safe_load(Path(__file__).with_name("changed_inputs.yml").read_bytes())
CASES = [(page, case) for page in INPUTS for case in INPUTS[page]]
OUR_DATA = re.compile(r"Earth|sleep|patient|hours|true level")
QUARTILES = torch.tensor([0.25, 0.5, 0.75], dtype=torch.float64)


class Readings(list):
    """A plain list that objects if a slider asks for more readings than it has."""

    def __getitem__(self, index):
        assert not isinstance(index, slice) or (index.stop or 0) <= len(self)
        return super().__getitem__(index)


def statements(notebook):
    """Each statement after the set-up cell, and whether the student sees it."""
    for cell in [cell for cell in notebook.cells if cell.cell_type == "code"][1:]:
        try:
            body = ast.parse(cell.source).body
        except SyntaxError:
            pytest.skip("This notebook uses IPython's own syntax.")
        yield from ((line, cell.metadata.get("cellView") != "form") for line in body)


def assigned(line):
    targets = line.targets if isinstance(line, ast.Assign) else []
    return {n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)}


def run(built, page, inputs, names):
    """Run a notebook with these inputs, and yield the value of each expression.

    Its variables are left in names.
    """
    path = built / f"notebooks/{page}.ipynb"
    if not path.exists():
        pytest.skip("The book has no such page.")
    lines = list(statements(nbformat.read(path, as_version=4)))
    waiting = dict(inputs)
    seen = {name for line, visible in lines if visible for name in assigned(line)}
    if missing := inputs.keys() - seen:
        pytest.skip(f"No visible cell sets {', '.join(missing)}.")
    for line, _ in lines:
        code = ast.unparse(line)
        if "Explorer(" in code:
            names |= {k: Readings(v) for k, v in names.items() if type(v) is list}
        if isinstance(line, ast.Expr):
            yield eval(code, names)
        else:
            exec(code, names)
        for name in assigned(line) & waiting.keys():
            value = waiting.pop(name)
            names[name] = eval(value, names) if isinstance(value, str) else value


@pytest.fixture
def beliefs(monkeypatch):
    """The distributions drawn on each axes, or as each curve, and the priors apart."""
    found, on_axes, as_curve = {}, plots.density, explorer.density

    def draw(ax, dist, x=None, role="posterior", **style):
        on_axes(ax, dist, x, role, **style)
        found.setdefault("priors" if role == "prior" else ax, []).append(dist)

    def curve(dist, *arguments, **named):
        made = as_curve(dist, *arguments, **named)
        found[id(made)] = dist
        return made

    monkeypatch.setattr(plots, "density", draw)
    monkeypatch.setattr(explorer, "density", curve)
    monkeypatch.setattr(plt, "show", plt.gcf)  # so that run yields the figure
    plt.switch_backend("agg")
    with plt.rc_context():
        yield found
    plt.close("all")


def within(values, limits):
    return (min(limits) <= np.asarray(values)) & (np.asarray(values) <= max(limits))


def check_beliefs(dists, xlim, ylim):
    """Each belief's middle is in view, and together they are more than a sliver."""
    quartiles = np.array([dist.icdf(QUARTILES).tolist() for dist in dists])
    assert within(quartiles[:, 1], xlim).all()
    assert np.ptp(quartiles) > 0.01 * np.ptp(xlim)
    heights = 0.5 / (quartiles[:, 2] - quartiles[:, 0])  # the mean over the middle half
    assert ylim[1] / 50 < heights.max() < ylim[1]


def check_figure(figure, beliefs):
    figure.draw_without_rendering()
    for ax in [ax for top in figure.axes for ax in (top, *top.child_axes)]:
        xlim, ylim = ax.get_xlim(), ax.get_ylim()
        if beliefs.get(ax):
            check_beliefs(beliefs[ax], xlim, ylim)
        for line in ax.lines:
            if len(line.get_xydata()) and line.get_clip_on():
                path = line.get_transform().transform_path(line.get_path())
                assert path.intersects_bbox(ax.bbox, filled=False), line
        for contours in ax.findobj(ContourSet):
            x, y = contours.get_paths()[-1].vertices.T  # the level nearest the peak
            assert len(x) and within(x, xlim).all() and within(y, ylim).all()
    beliefs["priors above"] = beliefs.pop("priors", [])  # for an explorer that follows
    plt.close(figure)


def check_explorer(figure, beliefs):
    priors = []
    for number, (curves, _) in enumerate(figure.frames):
        densities = [curve for curve in curves if id(curve) in beliefs]
        priors += [repr(beliefs[id(c)]) for c in densities if c.role == "prior"]
        for i, panel in enumerate(figure.panels):
            here = [c for c in densities if c.panel == i and c.role != "prior"]
            for curve in here:
                assert within(float(beliefs[id(curve)].icdf(QUARTILES)[1]), panel.xlim)
                assert curve.y.max() <= panel.ylim[1]
            if here and number == figure.start:
                check_beliefs([beliefs[id(c)] for c in here], panel.xlim, panel.ylim)
    if priors and (above := beliefs.get("priors above")):
        assert repr(above[-1]) in priors, "It ignores the prior above it."


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("page, case", CASES)
def test_the_figures_follow_the_inputs(page, case, built, beliefs, capsys):
    inputs = INPUTS[page][case]
    own_readings = inputs.keys() & {"readings", "scores", "x"}
    for shown in run(built, page, inputs, {}):
        if isinstance(shown, plt.Figure):
            words = " ".join(text.get_text() for text in shown.findobj(Text))
            assert not (own_readings and OUR_DATA.search(words))
            check_figure(shown, beliefs)
        elif isinstance(shown, explorer.Explorer):
            check_explorer(shown, beliefs)
            shown._repr_html_()
        elif callable(getattr(shown, "figure", None)):  # the result of a lab call
            check_figure(shown.figure(), beliefs)
    printed = capsys.readouterr().out
    assert not re.search(r"\(([-\d.e+]+), \1\)", printed), "An interval has equal ends."


def test_scores_are_simulated_in_any_units(built, beliefs):
    names = {}
    list(run(built, "1-unknown-mean", {"sigma": 0.02, "true_level": 9.81}, names))
    assert np.std(names["scores"]) == pytest.approx(0.02, rel=0.3)


def test_each_number_of_readings_is_really_simulated(built, beliefs):
    names = {}
    list(run(built, "6-credible-intervals", {"sizes": [40, 50, 60]}, names))
    assert len(set(names["by_limit"])) == 3
    assert names["by_reference"] == pytest.approx([0.95] * 3, abs=0.005)


@pytest.mark.parametrize("kappa, nu, n", [(3, 30, 30), (1e-5, 3, 4)])
def test_the_tuned_prior_has_the_greatest_evidence(kappa, nu, n, built, beliefs):
    inputs = {
        "world": f"gb.NIX(mu=1, kappa={kappa}, nu={nu}, sigma2=2)",
        "groups": f"gb.Normal(true_means, true_variances.sqrt()).sample(({n},))",
    }
    names = {}
    list(run(built, "7-choosing-a-prior", inputs, names))

    def log_evidence(mu, kappa, nu, sigma2):
        shape = sigma2 * (np.eye(n) + 1 / kappa)
        return stats.multivariate_t.logpdf(names["groups"].T, [mu] * n, shape, nu).sum()

    tuned = np.array(list(vars(names["tuned"]).values()))
    for nudge in [*np.eye(4), *-np.eye(4)]:
        assert log_evidence(*tuned * (1 + 0.01 * nudge)) < log_evidence(*tuned)
