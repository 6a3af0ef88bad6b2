import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from gaussian_course import combine, datasets


def test_results_that_agree():
    result = combine([11, 12, 10], [1, 1, 3], unit="m")
    assert_allclose([result.mean, result.standard_uncertainty**2], [217 / 19, 9 / 19])
    assert_allclose(
        result.mean_interval, stats.norm.interval(0.95, 217 / 19, 3 / 19**0.5)
    )
    assert result.warnings == []
    assert result.sentence.startswith("The weighted mean is 11.4 ± 1.3 m (95% credible")


def test_michelsons_experiments_disagree():
    runs = datasets.michelson().reshape(5, 20).numpy()
    x, u = runs.mean(1), stats.sem(runs, axis=1)
    result = combine(x, u)
    assert result.doubts == ["disagreement"]
    assert_allclose([result.mean, result.chi2], [842.68, 12.54], atol=0.005)
    assert_allclose(np.ptp(result.mean_interval) / 2, 25.27, atol=0.005)
    assert_allclose(result.chi2_chance, stats.chi2.sf(12.54, 4), rtol=0.003)
    (mean,), ((variance,),) = np.polyfit(x, x, 0, w=1 / u, cov="unscaled")
    expected = stats.norm.interval(0.95, mean, variance**0.5)
    assert_allclose(result.plain.mean_interval, expected)


def test_the_rescaled_answer_against_quadrature():
    """The variances are σ²u², and the prior on σ² is χ⁻²(2, 1)."""
    mu, v = np.linspace(-60, 80, 5601), np.geomspace(0.01, 1e5, 600)[:, None]
    joint = v * stats.invgamma.pdf(v, 1, scale=1)
    for value, u in (10, 1), (14.5, 2):
        joint = joint * stats.norm.pdf(value, mu, u * v**0.5)
    density = joint.sum(0) / np.trapezoid(joint.sum(0), mu)
    ours = combine([10, 14.5], [1, 2]).belief.log_prob(mu).exp()
    assert_allclose(ours, density, rtol=1e-4, atol=1e-9)


def test_two_results_near_the_threshold():
    assert "11.4 ± 3.2" in combine([10, 12.8], [1, 1]).sentence
    agree, disagree = (combine([0, gap], 1).mean_interval for gap in (2.771, 2.773))
    assert 2 < np.ptp(disagree) / np.ptp(agree) < 2.5


def test_a_slipped_result_is_named():
    result = combine([9.81, 9.79, 9.80, 9.82, 98.1], [0.02] * 5)
    assert result.doubts == ["outliers", "disagreement"]
    assert "result 5 (98.1)" in result.sentence
    assert_allclose(result.without_outliers.mean, 9.805)


def test_any_unit_and_one_uncertainty_for_all():
    result = combine([1.602e-19, 1.604e-19, 1.600e-19, 1.602e-19], 2e-22)
    assert_allclose([result.mean, result.standard_uncertainty], [1.602e-19, 1e-22])


def test_columns_are_paired_by_row():
    x, u = pd.Series([11, 99, 12, 10]), pd.Series([1, 1, 3], index=[0, 2, 3])
    result = combine(x, u)
    assert_allclose(result.mean, 217 / 19)
    assert "N = 3, 1 incomplete row left out" in result.sentence


@pytest.mark.parametrize(
    "values, uncertainties, cause",
    [
        ([1], [1], "two or more results"),
        (1, 1, "two or more results"),
        ([1, 2], [1, 2, 3], "values has 2 entries and uncertainties has 3"),
        ([1, 2], [1, 0], r"positive, unlike .*2 \(0\)"),
        ([1, 2], [-1, 1], r"positive, unlike .*1 \(-1\)"),
        ([1, 2], [1, np.nan], "uncertainties has a missing"),
        ([1, 2], 0, "uncertainty must be positive"),
        ([1, 2], [1, 1e-200], "change units"),
    ],
)
def test_bad_input(values, uncertainties, cause):
    with pytest.raises(ValueError, match=cause):
        combine(values, uncertainties)
