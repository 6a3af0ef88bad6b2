"""The tests behind the doubts, against SciPy, tables and brute force."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import integrate, stats

from gaussian_core.least_squares import Form, least_squares
from gaussian_core.points import Points
from gaussian_course.lab.doubts import unequal_noise
from gaussian_course.lab.engine import esd, order
from gaussian_course.lab.engine.residuals import Residuals

Z = np.random.default_rng(0).normal(size=40)


def residuals(y, x=None):
    form = Form.MEAN if x is None else Form.LINE
    return Residuals(least_squares(Points(y, x), form), step=0, quoted=False)


def scatter(x, y, degree):
    return np.polyfit(x, y, degree, full=True)[1][0]


def test_batches_are_judged_by_the_analysis_of_variance():
    y = Z + np.repeat([0, 1.5, 0, 1], 10)
    expected = stats.f_oneway(*y.reshape(4, 10)).pvalue
    assert_allclose(order.f_test(found := residuals(y), found.batches), expected)


def test_replicates_get_the_classical_test_of_lack_of_fit():
    x = np.repeat([1.0, 2, 4, 7, 8], 8)
    y = Z + x + np.repeat([0, 1.5, 0, 1, -1], 8)
    pure = 8 * y.reshape(5, 8).var(axis=1).sum()
    expected = stats.f.sf((scatter(x, y, 1) - pure) / 3 / (pure / 35), 3, 35)
    assert_allclose(order.f_test(found := residuals(y, x), found.cells), expected)


def test_a_bend_is_the_f_test_of_a_parabola():
    x = np.geomspace(1, 9, 40)
    y = Z + x**2 / 9
    line, parabola = scatter(x, y, 1), scatter(x, y, 2)
    expected = stats.f.sf((line - parabola) / (parabola / 37), 1, 37)
    assert_allclose(order.bend_of(residuals(y, x)).chance, expected)


@pytest.mark.parametrize("n, rise", [(8, 1.2), (40, 0.3)])
def test_von_neumanns_chance_against_simulation(n, rise):
    def ratio(y):
        return (np.diff(y) ** 2).sum(-1) / y.var(-1)

    y = Z[:n] + np.linspace(0, rise, n)
    expected = np.mean(
        ratio(np.random.default_rng(1).normal(size=(10**5, n))) < ratio(y)
    )
    assert 0.002 < expected < 0.1
    assert_allclose(order.von_neumann(residuals(y)), expected, rtol=0.15)


@pytest.mark.parametrize("n, critical", [(5, 1.715), (10, 2.290), (30, 2.908)])
def test_one_outlier_is_grubbss_test(n, critical):
    """The critical values are from Grubbs and Beck's (1972) table, two-sided at 5%."""
    found = []
    for last in np.linspace(1, 7, 400):
        y = np.append(stats.zscore(np.arange(n - 1)), last * (1 + 3 / n))
        if esd.without_outliers(residuals(y).fit, 0, False, level=0.05):
            found.append(stats.zscore(y, ddof=1)[-1])
    assert_allclose(min(found), critical, atol=0.01)


def test_the_bayes_factor_for_weights_against_a_very_wide_prior():
    x = np.arange(1.0, 9)
    y, design = 2 * x + x * Z[:8] / 4, np.c_[np.ones(8), x]

    def evidence(noise):
        def density(log_variance):
            covariance = np.exp(log_variance) * np.diag(noise) + 1e4 * design @ design.T
            root = stats.Covariance.from_cholesky(np.linalg.cholesky(covariance))
            return stats.multivariate_normal.pdf(y, cov=root)

        return integrate.quad(density, -8, 4, epsabs=0)[0]

    equal = residuals(y, x).fit
    weighted = least_squares(Points(y, x, x**-2), Form.LINE)
    expected = evidence(x**2) / evidence(np.ones(8))
    assert_allclose(unequal_noise.bayes_factor(weighted, equal), expected, rtol=1e-3)
