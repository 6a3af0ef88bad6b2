"""The figure of each kind of result."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import gaussian_bayes as gb
from gaussian_course import plots
from gaussian_course.curves import HEADROOM
from gaussian_course.lab.display.sentence import Estimate, central
from gaussian_course.lab.engine.answers import Belief
from gaussian_course.lab.engine.cases import Case, Kind, Unknown
from gaussian_course.lab.engine.columns import Array

MOST_POINTS, MOST_BARS = 20_000, 200  # more than this are thinned
MOST_AS_VECTORS = 500
TALL = 5.6, 4.2
LINE = plots.ROLES["posterior"]
BAND = {"color": LINE["color"], "alpha": plots.SHADING, "linewidth": 0}


def readings(figure: Figure, case: Case, interval: gb.Interval) -> None:
    """The readings in order, beside the beliefs about the mean and the next one."""
    leader, name = case.leader, label(case.source.headings[0] or "reading", case.unit)
    beliefs: list[tuple[Belief, str, str]] = []
    if not leader.drift:
        beliefs.append((leader.belief, "posterior", "mean"))
    if not leader.rounding:
        next_one = leader.predictive(len(case.points.y))
        beliefs.append((next_one, "predictive", f"next {case.source.noun}"))
    if case.kind is Kind.SUMMARY:
        ax = figure.subplots()
        for belief, role, key in beliefs:
            plots.density(ax, belief, role=role, label=key)
        plots.shade(ax, leader.belief, interval)
        plots.finish(ax, name)
        return

    left, right = figure.subplots(1, 2, sharey=True, width_ratios=[3, 1])
    order = np.arange(1, len(case.points.y) + 1)
    _points(left, case, order, case.points.y)
    if leader.drift:
        ends = order[[0, -1]]
        heights = leader.drift.line.mean_distribution(ends - 1).loc
        left.plot(ends, heights, label="drift", **LINE)
    else:
        plots.band(left, interval)
    left.set(xlabel="order given", xlim=(0, order[-1] * 1.02 + 0.6), ylabel=name)
    left.locator_params(axis="x", integer=True, nbins=5)
    for belief, role, key in beliefs:
        y = _around(central(belief, 0.95), 0.4)
        right.plot(belief.log_prob(y).exp(), y, label=key, **plots.ROLES[role])
    right.set(xlabel="density", xticks=[], xlim=(0, HEADROOM * right.get_xlim()[1]))
    figure.legend(loc="outside upper right", ncols=4, columnspacing=1.2)


def difference(figure: Figure, means: dict[str, gb.Interval], main: Estimate) -> None:
    """The two means' intervals, above the belief about their difference."""
    figure.set_size_inches(*TALL)
    top, bottom = figure.subplots(2, height_ratios=[2, 3])
    plots.intervals(top, means)
    top.set_xlabel(label("mean", main.unit))
    x, inside = (gb.as_float64(_around(main.interval, margin)) for margin in (0.5, 0))
    bottom.plot(x, main.belief.log_prob(x).exp(), **LINE)
    bottom.fill_between(inside, main.belief.log_prob(inside).exp(), **BAND)
    if x[0] < 0 < x[-1]:
        plots.mark(bottom, 0, "no difference")
    plots.finish(bottom, label("first mean minus second", main.unit))


def density(ax: Axes, main: Estimate, name: str) -> None:
    """A belief, with its interval shaded."""
    plots.density(ax, main.belief, label=None)
    plots.shade(ax, main.belief, main.interval)
    plots.finish(ax, label(name, main.unit))


def results(figure: Figure, case: Case, main: Estimate) -> None:
    """Each result with its error bar, and a band for their common value."""
    ax, n = figure.subplots(), len(case.points.y)
    _points(ax, case, np.arange(1, n + 1), case.points.y)
    plots.band(ax, main.interval)
    ax.axhline(main.centre, **LINE)
    name = label(case.source.headings[0] or "value", case.unit)
    ax.set(xlabel="result", ylabel=name, xlim=(0.5, n + 0.5))
    ax.locator_params(axis="x", integer=True)


def line_and_residuals(figure: Figure, case: Case) -> None:
    """The points with the line and its band; below, the same less the line."""
    figure.set_size_inches(*TALL)
    top, bottom = figure.subplots(2, sharex=True, height_ratios=[3, 2])
    x, y = case.points.x, case.points.y
    across, height, band = _line(top, case, x.min(), x.max())
    top.set_xlabel("")
    _points(bottom, case, x, case.leader.fit.residuals(x, y))
    bottom.plot(across[[0, -1]], [0, 0], **LINE)
    bottom.fill_between(across, *(band - height), **BAND)
    bottom.set(xlabel=_names(case)[0], ylabel="residual")
    bottom.margins(0.04, 0.12)


def calibration(figure: Figure, case: Unknown, main: Estimate) -> None:
    """The unknown's reading, carried across to the line and down to its interval."""
    ax, x = figure.subplots(), case.line.points.x
    low, high = main.interval
    _line(ax, case.line, min(x.min(), low), max(x.max(), high))
    look = plots.ROLES["predictive"]
    ax.axhline(case.mean, label="reading", **look)
    ax.axvspan(low, high, label="unknown", **(BAND | {"color": look["color"]}))
    figure.legend(loc="outside upper right", ncols=3)


def label(name: str, unit: str) -> str:
    """A name with its unit, unless a sheet's heading has it already.

    >>> label("time", "s"), label("time (s)", "s"), label("t / s", "s")
    ('time (s)', 'time (s)', 't / s')
    """
    has_it = name.replace(" ", "").endswith((f"({unit})", f"[{unit}]", f"/{unit}"))
    return f"{name} ({unit})" if unit and not has_it else name


def _names(case: Case) -> tuple[str, str]:
    x, y, *_ = case.source.headings
    return label(x or "x", case.x_unit), label(y or "y", case.unit)


def _around(interval: gb.Interval, margin: float) -> Array:
    """A grid over an interval, and this share of its width on each side."""
    low, high = interval
    return np.linspace(low - margin * (high - low), high + margin * (high - low), 121)


def _line(ax: Axes, case: Case, low: float, high: float) -> tuple[Array, Array, Array]:
    """Draw the points, the line and its band. Give the x's, heights and edges drawn."""
    across = _around(gb.Interval(low, high), 0)
    if case.leader.fit.weight == np.inf:  # through the origin, so show it
        across = _around(gb.Interval(min(low, 0), max(high, 0)), 0)
    belief = case.leader.line.mean_distribution(across)
    height, band = belief.loc.numpy(), np.array(gb.central_interval(belief, case.mass))
    ax.plot(across[[0, -1]], height[[0, -1]], **LINE)
    ax.fill_between(across, *band, **BAND)
    _points(ax, case, case.points.x, case.points.y)
    ax.set(xlabel=_names(case)[0], ylabel=_names(case)[1])
    ax.margins(0.04, 0.12)
    return across, height, band


def _points(ax: Axes, case: Case, x: np.ndarray, y: Array) -> None:
    """Dots, with bars of one standard uncertainty if they have any. Ring outliers."""
    points = case.points
    most = MOST_POINTS if points.weights is None else MOST_BARS
    shown = np.setdiff1d(np.arange(0, len(y), len(y) // most + 1), points.left_out)
    wild = np.setdiff1d(case.tested.fit.points.left_out, points.left_out)[:MOST_BARS]
    shown = np.union1d(shown, wild)
    if points.weights is None:
        as_image = len(shown) > MOST_AS_VECTORS
        ax.plot(x[shown], y[shown], ".", color="0.25", rasterized=as_image)
    else:
        bars = points.weights[shown] ** -0.5
        ax.errorbar(
            x[shown], y[shown], bars, fmt=".", color="0.25", lw=1.2, capsize=2.5
        )
    if len(wild):
        red = plots.ROLES["comparison"]["color"]
        ax.plot(x[wild], y[wild], "o", ms=10, color=red, mfc="none", label="outlier")
