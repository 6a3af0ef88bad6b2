"""Densities are drawn truly and framed well, with no grid or limits given."""

import numpy as np
import pytest
import torch
from matplotlib.figure import Figure
from numpy.testing import assert_allclose
from scipy import stats

import gaussian_bayes as gb
from gaussian_course import explorer, plots

PAIRS = [
    (gb.Normal(3e8, 0.01), stats.norm(3e8, 0.01)),
    (gb.StudentT(1, 5e-9, 1e-9), stats.cauchy(5e-9, 1e-9)),
    (gb.ScaledChiSq(2, 3), stats.expon(scale=3)),
    (gb.ScaledChiSq(1, 1), stats.chi2(1)),
    (gb.ScaledInvChiSq(2, 1e-18), stats.invgamma(1, scale=1e-18)),
    (torch.distributions.Laplace(1.0, 2.0), stats.laplace(1, 2)),
]


@pytest.fixture
def ax():
    return Figure().subplots()


@pytest.mark.parametrize("dist, oracle", PAIRS)
def test_a_density_is_true_smooth_and_fills_its_axes(dist, oracle, ax):
    plots.density(ax, dist)
    x, y = ax.lines[0].get_data()
    (left, right), top = ax.get_xlim(), ax.get_ylim()[1]
    assert_allclose(y, oracle.pdf(x), rtol=1e-5)
    between = oracle.ppf(np.linspace(0.3, 0.95, 999))
    assert_allclose(np.interp(between, x, y), oracle.pdf(between), atol=top / 100)
    assert oracle.cdf(right) - oracle.cdf(left) > 0.88
    assert oracle.ppf(0.75) - oracle.ppf(0.25) > (right - left) / 15
    assert oracle.pdf(between).max() < top < 6 * oracle.pdf(between).max()


@pytest.mark.parametrize("order", [1, -1])
def test_a_wide_curve_does_not_squeeze_a_narrow_one(order, ax):
    for dist in [gb.Normal(70, 1e4), gb.Normal(72, 1)][::order]:
        plots.density(ax, dist)
    left, right = ax.get_xlim()
    assert 62 < left < 69.5 and 74.5 < right < 82


def test_marks_and_readings_widen_the_view_and_set_limits_stay(ax):
    plots.density(ax, gb.Normal(0, 1))
    plots.mark(ax, -20, "far")
    plots.mark(ax, np.inf, "an infinite mean")
    plots.rug(ax, [1, 30])
    assert ax.get_xlim() == pytest.approx((-23, 33))
    ax.set_xlim(-1, 1)
    plots.density(ax, gb.Normal(50, 1))
    plots.finish(ax, "x")
    assert ax.get_xlim() == (-1, 1)


def test_a_given_grid_is_used(ax):
    plots.density(ax, gb.StudentT(1), plots.grid(-6, 6), "prior")
    plots.finish(ax, "x")
    assert ax.get_xlim() == pytest.approx((-6, 6), abs=0.61)
    assert_allclose(ax.lines[0].get_ydata(), stats.cauchy.pdf(np.linspace(-6, 6, 400)))


def test_draws_outside_the_view_do_not_inflate_the_histogram(ax):
    plots.density(ax, gb.Draws(stats.cauchy.ppf(np.linspace(0, 1, 20_001)[1:-1])))
    x, y = ax.lines[0].get_data()
    edges = x[::2]
    assert_allclose(y[1:-1:2] * np.diff(edges), np.diff(stats.cauchy.cdf(edges)), 0.05)
    assert ax.get_xlim()[1] < 15


def test_the_shaded_area_is_the_mass(ax):
    plots.shade(ax, gb.StudentT(3), stats.t(3).interval(0.8))
    x, y = ax.collections[0].get_paths()[0].vertices.T
    assert abs(np.trapezoid(y, x)) == pytest.approx(0.8, abs=0.002)


def test_equal_readings_do_not_hide_each_other(ax):
    plots.rug(ax, [2, 1, 2, 2])
    assert len(np.unique(ax.lines[0].get_xydata(), axis=0)) == 4


@pytest.mark.parametrize("far", [500, np.inf])
def test_an_outsize_interval_runs_off_the_axes(far, ax):
    plots.intervals(ax, {"a": (1, 2), "b": (1.5, 3), "c": (2, far)})
    assert 4 < ax.lines[-1].get_xdata()[1] < np.inf
    assert ax.get_xlim() == pytest.approx((1, 3), abs=0.2)


@pytest.mark.parametrize("most", [1, 2, 5, 29, 64, 101, 10**6])
def test_a_slider_counts_no_further_than_the_readings(most):
    counts = explorer.up_to(most)
    assert counts == sorted(set(counts)) and (counts[0], counts[-1]) == (1, most)
    assert explorer.Slider("n", counts, start=10**7).start == most


@pytest.mark.parametrize(
    "thing, words",
    [
        ([1.0, 2.0], "needs a distribution"),
        (gb.NIX(mu=0, kappa=1, nu=2, sigma2=1), "mean_distribution"),
        (gb.Normal([0, 1], 1), "one distribution at a time"),
        (gb.ScaledInvChiSq(1e-12, 1), "too flat"),
        (gb.ScaledChiSq(1e-12, 1), "too flat"),
    ],
)
def test_what_cannot_be_drawn_is_named(thing, words, ax):
    with pytest.raises((TypeError, ValueError), match=words):
        plots.density(ax, thing)
