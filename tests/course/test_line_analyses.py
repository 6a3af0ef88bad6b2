"""Error bars, the origin, joint draws, and a calibration read backwards."""

import numpy as np
import pandas as pd
import pytest
import torch
from numpy.testing import assert_allclose
from scipy import integrate, stats

import gaussian_bayes as gb
from gaussian_course import fit_line

# Hughes and Hase, Measurements and their Uncertainties
X, Y = (
    np.arange(10, 111, 10),
    np.array([16, 45, 64, 75, 70, 115, 142, 167, 183, 160, 221]),
)
U = np.array([5, 5, 5, 5, 30, 5, 5, 5, 5, 30, 5])
# Massart et al., Handbook of Chemometrics and Qualimetrics
STANDARDS = [0, 10, 20, 30, 40, 50], [4, 21.2, 44.6, 61.8, 78, 105.2]


def test_error_bars_against_a_textbook():
    fit = fit_line(X, Y, uncertainties=U)
    found = fit.slope, fit.slope_uncertainty, fit.intercept, fit.intercept_uncertainty
    assert_allclose(found, [2.028465, 0.051978, -0.947496, 3.386859], atol=5e-7)
    assert_allclose([fit.chi2, fit.chi2_chance], [9.115904, stats.chi2.sf(9.115904, 9)])
    assert fit.doubts == [] and fit_line(X, Y).chi2 is None


@pytest.mark.parametrize("n", [2, 9, 70_000])
def test_error_bars_against_numpy(n):
    rng = np.random.default_rng(n)
    x, u = rng.uniform(-5, 20, n), rng.uniform(0.5, 3, n)
    y = 3 - x + u * rng.normal(size=n)
    fit = fit_line(x, y, uncertainties=u).plain
    best, covariance = np.polyfit(x - 7, y, 1, w=1 / u, cov="unscaled")
    slope, height = (stats.norm(best[i], covariance[i, i] ** 0.5) for i in (0, 1))
    assert_allclose(fit.slope_interval, slope.interval(0.95))
    assert_allclose(gb.central_interval(fit.at(7)), height.interval(0.95))


def test_one_error_bar_serves_all_and_an_exact_line_is_no_fault():
    fit = fit_line([1, 2, 3], [2, 4, 6], uncertainties=0.5)
    assert_allclose(
        [fit.slope, fit.slope_uncertainty**2, fit.chi2], [2, 0.125, 0], atol=1e-12
    )
    assert_allclose(fit.predictive(2).variance, 0.25 * (1 + 1 / 3))


def test_error_bars_that_are_too_small_are_scaled_up():
    fit, by_scatter = fit_line(X, Y, uncertainties=U / 3), gb.Line.of(X, Y, U**-2.0)
    assert fit.doubts == ["disagreement"]
    assert_allclose(fit.plain.slope_uncertainty, 0.051978 / 3, rtol=1e-5)
    assert 0.85 < fit.slope_uncertainty / by_scatter.slope_distribution().scale < 1


def test_a_weighted_line_with_unknown_noise_against_numpy():
    best, covariance = np.polyfit(X, Y, 1, w=1 / U, cov=True)
    slope = gb.Line.of(X, Y, weights=U**-2.0).slope_distribution()
    assert_allclose(
        [slope.df, slope.loc, slope.scale**2], [9, best[0], covariance[0, 0]]
    )


def test_nists_line_through_the_origin():
    fit = fit_line(range(60, 71), range(130, 141), through_origin=True)
    assert_allclose(
        [fit.slope, fit.slope_uncertainty],
        [2.07438016528926, 0.0165289256198347],
        rtol=1e-13,
    )
    assert_allclose(
        fit.slope_interval, stats.t.interval(0.95, 10, fit.slope, fit.slope_uncertainty)
    )
    assert (fit.intercept, fit.intercept_uncertainty, *fit.intercept_interval) == (
        0,
        0,
        0,
        0,
    )
    assert_allclose(fit.at([0, 2]).scale, [0, 2 * fit.slope_uncertainty], atol=1e-25)
    assert fit.doubts == ["intercept"]  # rightly: these points lie on y = x + 70
    assert not fit.sample(5)[0].any()


def test_error_bars_through_the_origin_are_a_weighted_mean_of_ratios():
    fit = fit_line(X, Y, uncertainties=U, through_origin=True)
    mean, weight = np.average(Y / X, weights=(X / U) ** 2, returned=True)
    assert_allclose([fit.slope, fit.slope_uncertainty], [mean, weight**-0.5])


def test_joint_draws_have_the_published_covariance():
    torch.manual_seed(0)
    draws = np.array(fit_line(X, Y, uncertainties=U).sample(400_000))
    assert_allclose(draws.mean(1), [-0.947496, 2.028465], atol=0.02)
    expected = [[3.386859**2, -0.153403], [-0.153403, 0.051978**2]]
    assert_allclose(np.cov(draws), expected, rtol=0.01)


def test_joint_draws_share_one_sigma():
    torch.manual_seed(0)
    intercept, slope = fit_line(*STANDARDS).sample(20_000)
    best, covariance = np.polyfit(*STANDARDS, 1, cov=True)
    away = np.c_[slope, intercept] - best
    squares = np.einsum("ij,jk,ik->i", away, np.linalg.inv(covariance), away)
    assert stats.kstest(squares / 2, stats.f(2, 4).cdf).pvalue > 0.001


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    "readings, value, u, ends",
    [
        (15, 6.0938, 1.7673, (0.96687, 10.83744)),
        ([90, 89, 91, 88, 92], 43.9398, 1.1412, (40.9415, 47.3221)),
    ],
)
def test_a_calibration_against_a_textbook(sign, readings, value, u, ends):
    x, y = STANDARDS
    unknown = fit_line(x, sign * np.array(y)).x_at(sign * np.array(readings))
    found = unknown.value, unknown.standard_uncertainty, *unknown.interval
    assert_allclose(found, [value, u, *ends], atol=5e-5)
    assert unknown.doubts == []


@pytest.mark.parametrize(
    "options", [{}, {"uncertainties": 3}, {"through_origin": True}]
)
def test_an_unknown_is_covered(options):
    rng, x = np.random.default_rng(0), np.arange(0, 51, 10)
    fits = (fit_line(x, rng.normal(x, 3), **options) for _ in range(600))
    hits = [42 in fit.x_at(rng.normal(42, 3, 2)).interval for fit in fits]
    assert 0.925 < np.mean(hits) < 0.975


def test_an_unknowns_belief_is_a_distribution():
    belief = fit_line(*STANDARDS).x_at(15).belief
    x = np.linspace(*belief.icdf([0.1, 0.7]).tolist(), 301)
    assert_allclose(belief.cdf(x[[0, -1]]), [0.1, 0.7])
    assert_allclose(integrate.simpson(belief.log_prob(x).exp(), x=x), 0.6)
    torch.manual_seed(0)
    assert (
        stats.kstest(belief.cdf(belief.sample(20_000)).numpy(), "uniform").pvalue
        > 0.001
    )


def test_an_unknown_has_the_error_bar_of_the_standards_near_it():
    fit = fit_line(X, 2 * X, uncertainties=X / 10)
    assert_allclose(fit.x_at(90).interval, fit.x_at(90, uncertainty=4.5).interval)
    assert_allclose(fit.x_at([90] * 9).interval, fit.x_at(90, uncertainty=1.5).interval)


def test_an_unknown_beyond_the_standards_or_on_a_flat_line():
    assert fit_line(*STANDARDS).x_at(120).doubts == ["extrapolation"]
    with pytest.raises(ValueError, match="slope may be zero"):
        fit_line([1, 2, 3, 4], [5, 3, 6, 5]).x_at(5)
    with pytest.raises(TypeError, match="no error bars"):
        fit_line(*STANDARDS).x_at(15, uncertainty=1)


def test_the_figure_has_bars_a_band_and_the_sheets_headings():
    table = pd.DataFrame({"frequency": X, "voltage (mV)": Y, "u": U})
    x, y, u = (table[name] for name in table)
    top, bottom = fit_line(x, y, uncertainties=u, unit="mV", x_unit="Hz").figure().axes
    assert (bottom.get_xlabel(), top.get_ylabel()) == ("frequency (Hz)", "voltage (mV)")
    band, bars = top.collections
    assert_allclose([np.ptp(bar[:, 1]) for bar in bars.get_segments()], 2 * U)
    best, covariance = np.polyfit(X - 10, Y, 1, w=1 / U, cov="unscaled")
    lowest = stats.norm.ppf(0.025, best[1], covariance[1, 1] ** 0.5)
    assert_allclose(band.get_paths()[0].vertices[:, 1].min(), lowest)


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"uncertainties": 0}, "must be positive"),
        ({"uncertainties": -U}, r"positive, unlike that of point 5 \(-30\)"),
        ({"uncertainties": [*U[:-1], None]}, "uncertainties has a missing value"),
        ({"uncertainties": [*U[:-1], np.nan]}, "missing .* at point 11"),
        ({"uncertainties": U[1:]}, "x has 11 entries and uncertainties has 10"),
        (
            {
                "x": pd.Series(X),
                "y": pd.Series(Y),
                "uncertainties": pd.Series(U).drop(3),
            },
            "missing in row 3",
        ),
        ({"through_origin": "no"}, "True or False"),
        ({"through_origin": True, "x": 0 * X}, "Every x is"),
        ({"through_origin": True, "x": [1], "y": [2]}, "two or more"),
    ],
)
def test_bad_input(options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        fit_line(**{"x": X, "y": Y} | options)
