import base64
from io import StringIO

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from numpy.testing import assert_allclose
from scipy import signal, stats

from gaussian_course import combine, compare, datasets, fit_line, read_readings

T = [21.521, 22.012, 22.512, 23.003, 23.507, 23.999]
T += [24.513, 25.002, 25.503, 26.010, 26.511]
Y = -np.array([171, 169, 166, 159, 164, 165, 156, 157, 159, 161, 160]) / 1000


def test_forbess_boiling_points():
    x, pressure = datasets.forbes()
    y = 100 * pressure.log10()
    fit = fit_line(x, y)
    assert_allclose([fit.slope, fit.intercept], [0.895618, -42.164184], atol=5e-7)
    assert_allclose(fit.slope_interval, [0.860539, 0.930696], atol=5e-7)
    assert fit.doubts == ["outliers"] and "point 12 (204.6, 142.439)" in fit.sentence
    rest = stats.linregress(np.delete(x.numpy(), 11), np.delete(y.numpy(), 11))
    assert_allclose(fit.without_outliers.slope, rest.slope)


def test_the_gums_thermometer():
    """JCGM 100:2008, example H.3."""
    fit = fit_line(np.array(T) - 20, Y, mass=2 * stats.t.cdf(1, 9) - 1)
    assert_allclose(
        [fit.intercept, np.ptp(fit.intercept_interval) / 2],
        [-0.1712, 0.0029],
        atol=5e-5,
    )
    assert_allclose(
        [fit.slope, np.ptp(fit.slope_interval) / 2], [0.00218, 0.00067], atol=5e-6
    )
    assert_allclose([fit.at(10).loc, fit.at(10).scale], [-0.1494, 0.0041], atol=5e-5)
    assert fit.predictive(10).scale > fit.at(10).scale
    assert_allclose(fit.residuals[0], -0.0031, atol=5e-5)


@pytest.mark.parametrize("rho", [0, 0.8])
def test_timestamps_change_nothing(rho):
    t = np.arange(200) / 64
    y = t + signal.lfilter([1], [1, -rho], np.random.default_rng(0).normal(size=200))
    plain, stamped = fit_line(t, y), fit_line(t + 1.8e9, y)
    assert_allclose(stamped.slope_interval, plain.slope_interval, rtol=1e-9)
    assert_allclose(stamped.at(1.8e9).icdf(0.9), plain.at(0).icdf(0.9), rtol=1e-9)
    assert_allclose(stamped.predictive(1.8e9).icdf(0.9), plain.predictive(0).icdf(0.9))
    assert stamped.doubts == plain.doubts == (["lack_of_fit"] if rho else [])


def test_columns_of_a_sheet_pair_by_row():
    sheet = "load,length\n0,0.1\n,2.6\n3,6.2\n4,\n5,9.9\n6,12.2\n"
    x, y = (read_readings(StringIO(sheet), name) for name in ("load", "length"))
    fit = fit_line(x, y)
    assert_allclose(
        fit.slope, stats.linregress([0, 3, 5, 6], [0.1, 6.2, 9.9, 12.2]).slope
    )
    assert "N = 4, 2 incomplete rows left out" in fit.sentence


def test_columns_of_different_sheets_pair_in_order():
    x = read_readings(StringIO("x\n1\n2\n3\n5\n"))
    y = read_readings(StringIO("Second run\ny\n2\n5\n6\n9\n"))
    assert fit_line(x, y).slope == fit_line([1, 2, 3, 5], [2, 5, 6, 9]).slope


def test_a_sheets_column_and_a_plain_series_pair_in_order():
    y = read_readings(StringIO("y\n2\n5\n6\n9\n"))
    assert_allclose(fit_line(pd.Series([1, 2, 3, 5]), y).slope, 58 / 35)


def test_gaps_in_different_sheets_are_refused():
    x = read_readings(StringIO("n,x\n1,1\n2,\n3,3\n4,5\n"), "x")
    y = read_readings(StringIO("n,y\n1,2\n2,5\n3,\n4,9\n"), "y")
    with pytest.raises(ValueError, match="gaps in different places"):
        fit_line(x, y)


NORRIS = """0.2 0.1 337.4 338.8 118.2 118.1 884.6 888.0 10.1 9.2 226.5 228.1 666.3 668.5
996.3 998.5 448.6 449.1 777.0 778.9 558.2 559.2 0.4 0.3 0.6 0.1 775.5 778.1 666.9 668.8
338.0 339.3 447.5 448.9 11.6 10.8 556.0 557.7 228.1 228.3 995.8 998.0 887.6 888.8 120.2
119.6 0.3 0.3 0.3 0.6 556.8 557.6 339.1 339.3 887.2 888.0 999.0 998.5 779.0 778.9 11.1
10.2 118.3 117.6 229.2 228.9 669.1 668.4 448.9 449.2 0.5 0.2"""


def test_nists_norris_data():
    """J. Norris's ozone monitors, from NIST's Statistical Reference Datasets."""
    x, y = np.array(NORRIS.split(), dtype=float).reshape(-1, 2).T
    fit = fit_line(x, y)
    found = fit.slope, fit.slope_uncertainty, fit.intercept, fit.intercept_uncertainty
    certified = (
        1.00211681802045,
        0.429796848199937e-3,
        -0.262323073774029,
        0.232818234301152,
    )
    assert_allclose(found, certified, rtol=1e-11)


def test_a_textbook_line_with_close_xs():
    x = [94, 96, 94, 95, 104, 106, 108, 113, 115, 121, 131]
    y = [0.47, 0.75, 0.83, 0.98, 1.18, 1.29, 1.40, 1.60, 1.75, 1.90, 2.23]
    assert "is 0.0427 ± 0.0076 (" in fit_line(x, y).sentence


@pytest.mark.parametrize("n", [40, 3000, 70_000])
@pytest.mark.parametrize("bend, wild", [(0, 0), (3, 0), (0, 50)])
def test_the_order_of_the_rows_plays_no_part(n, bend, wild):
    rng = np.random.default_rng(0)
    x = rng.normal(size=n).round(1)
    y = x + bend * x**2 + rng.normal(size=n)
    y[5] += wild
    first, *others = (
        fit_line(x[o], y[o]) for o in (slice(None), y.argsort(), x.argsort())
    )
    assert first.doubts == (["lack_of_fit"] if bend else ["outliers"] if wild else [])
    for fit in others:
        assert fit.doubts == first.doubts
        assert_allclose(fit.slope_interval, first.slope_interval, rtol=1e-9)


def lines(n, count, seed=0):
    x, rng = np.linspace(0, 10, n), np.random.default_rng(seed)
    return x, 3 + 2 * x + rng.normal(size=(count, n))


def test_rounding_is_not_taken_for_a_fault():
    x, ys = lines(6, 300)
    ys = [y for y in (2 * x + (ys - 3 - 2 * x) / 20).round(1) if (y != 2 * x).any()]
    assert np.mean([bool(fit_line(x, y).doubts) for y in ys]) <= 0.05


@pytest.mark.parametrize("places", [[0], [5], [11], [3, 8], [4, 5], [10, 11]])
def test_wild_points_are_left_out_of_the_second_answer(places):
    x, ys = lines(12, 60)
    ys[:, places] += 30
    found = [fit_line(x, y).without_outliers for y in ys]
    slopes = [
        stats.linregress(np.delete(x, places), np.delete(y, places))[0] for y in ys
    ]
    assert (
        np.isclose([rest.slope if rest else 0 for rest in found], slopes).mean() >= 0.95
    )


def test_two_slips_in_seven_points():
    sentence = fit_line(range(1, 8), [2.1, 39, 6.2, 8.0, 99, 12.1, 14]).sentence
    assert "point 2 (2, 39) and point 5 (5, 99)" in sentence


def test_a_point_with_x_and_y_swapped_is_no_bend():
    rng = np.random.default_rng(0)
    height = rng.normal(170, 9, 200)
    weight = 66 + (height - 170) + rng.normal(0, 8, 200)
    height[11], weight[11] = 57, 166
    weight[20] += 50
    assert fit_line(height, weight).without_outliers.n == 198


def test_one_slip_in_an_exact_line():
    fit = fit_line([1, 2, 3, 4, 5], [2, 4, 60, 8, 10])
    assert fit.doubts == ["outliers"] and "point 3 (3, 60)" in fit.sentence


@pytest.mark.parametrize("curve", [np.square, np.exp, lambda x: 20 * np.clip(x, 3, 7)])
def test_a_curve_is_not_taken_for_wild_points(curve):
    x, ys = lines(15, 40)
    assert all(fit_line(x, y + curve(x)).doubts == ["lack_of_fit"] for y in ys)


def test_a_slight_bend_is_given_with_its_size():
    x = np.arange(31.0)
    y = x + 0.0002 * (x - 15) ** 2 + np.random.default_rng(0).normal(0, 0.005, 31)
    gap = np.polyval(np.polyfit(x, y, 2), x) - np.polyval(np.polyfit(x, y, 1), x)
    assert f"up to {abs(gap).max():.2g}" in fit_line(x, y).sentence


def test_standards_with_their_own_errors_get_the_line_through_their_means():
    x, means = np.arange(1.0, 6), np.array([52.0, 96, 157, 198, 251])
    fit = fit_line(np.repeat(x, 3), np.repeat(means, 3) + np.tile([-0.3, 0, 0.3], 5))
    assert fit.doubts == ["lack_of_fit"]
    assert_allclose(fit.slope_interval, fit_line(x, means).plain.slope_interval)


def test_noise_in_proportion_to_x_gets_the_weighted_line():
    x = np.repeat([1.0, 2, 5, 10, 20, 50, 100], 3)
    y = 3 * x * np.random.default_rng(0).normal(1, 0.02, 21)
    fit, (best, covariance) = fit_line(x, y), np.polyfit(x, y, 1, w=1 / x, cov=True)
    assert fit.doubts == ["unequal_noise"]
    assert_allclose([fit.slope, fit.slope_uncertainty**2], [best[0], covariance[0, 0]])
    near, far = fit.predictive([10, 200]).scale
    assert 19 < far / near < 21


def test_anscombes_fourth_set_rests_on_one_point():
    y = [6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.5, 5.56, 7.91, 6.89]
    fit = fit_line([8] * 7 + [19] + [8] * 3, y)
    assert fit.doubts == ["leverage"] and "point 8 (19, 12.5)" in fit.sentence


@pytest.mark.parametrize(
    "call",
    [
        lambda unit: fit_line(T, Y, unit=unit, x_unit=unit),
        lambda unit: combine([1, 2], [1, 1], unit=unit),
        lambda unit: compare(T, Y, unit=unit),
    ],
)
def test_a_unit_stays_text(call):
    unit = r'<i>$\oops{$</i>"'
    page = BeautifulSoup(call(unit)._repr_html_(), "html.parser")
    assert unit in page.p.text and not page.select("i")
    assert rb"$\oops{$" in base64.b64decode(page.img["src"].partition(",")[2])


@pytest.mark.parametrize(
    "x, y, cause",
    [
        ([1, 2], [3, 5], "three or more"),
        (T, Y[1:], "x has 11 entries and y has 10"),
        (np.multiply(T, 1e-140), Y * 1e140, "change units"),
        ([7] * 11, Y, "Every x is the same"),
        ([1, 2, 3], [1, np.nan, 4], "y has a missing"),
        (pd.Series(T), pd.Series(Y, index=range(20, 31)), "no row in common"),
        (pd.date_range("2020", periods=11), Y, "not times.*seconds"),
    ],
)
def test_bad_input(x, y, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        fit_line(x, y)


def test_a_third_argument_must_be_named():
    with pytest.raises(TypeError, match="uncertainties= for error bars"):
        fit_line(T, Y, 0.2)
