"""The belief about a sum of errors, against quadrature."""

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from scipy import integrate, stats

import gaussian_bayes as gb
from gaussian_course import datasets, report
from gaussian_course.lab.engine.mixtures import sum_of, within_step


def below(d, a, b):
    """P(a − b < d) by adaptive quadrature, in pieces cut around both peaks."""
    reach = np.r_[0, 4.0 ** np.arange(-1, 24)]
    reach = np.r_[-reach, reach]
    cuts = np.union1d(*(m + s * reach for m, s in [(a[1] - d, a[2]), b[1:]]))
    cuts = np.unique(cuts.round(11))

    def integrand(v):
        return stats.t.cdf(d + v, *a) * stats.t.pdf(v, *b)

    return integrate.tanhsinh(integrand, cuts[:-1], cuts[1:], atol=1e-14).integral.sum()


@pytest.mark.parametrize(
    "a, b",
    [
        ((1, 3, 1), (1, 0, 1)),
        ((1, 3, 1), (500, 0, 1e-3)),
        ((500, 3, 1), (1, 0, 1e-3)),
        ((1, 0, 1e-6), (1e7, 2, 1)),
        ((2.5, 1e3, 1), (7, 1e3, 2)),
        ((1e7, 0, 1), (1e7, 1, 1)),
    ],
)
def test_the_difference_of_two_ts(a, b):
    belief = sum_of(a[1] - b[1], [a[::2], b[::2]], 0)
    for p in [0.0005, 0.025, 0.5, 0.7, 0.975]:
        d = belief.icdf(p).item()
        assert_allclose([below(d, a, b), belief.cdf(d)], p, rtol=2e-7)
    slope = (below(d + 1e-3, a, b) - below(d - 1e-3, a, b)) / 2e-3
    assert_allclose(belief.log_prob(d).exp(), slope, rtol=1e-5)


@pytest.mark.parametrize("n", [2, 5, 1000])
@pytest.mark.parametrize("systematic", [0.001, 0.5, 100])
def test_a_systematic_error_is_added_to_the_t(n, systematic):
    summary = gb.Summary.from_sd(n=n, mean=3, sd=n**0.5)
    result = report(summary, mass=0.99, systematic=systematic)
    upper = result.mean_interval.upper - 3

    def integrand(z):
        return stats.norm.pdf(z) * stats.t.sf(upper - systematic * z, n - 1)

    edge = [min(upper / systematic, 8)]
    assert_allclose(integrate.quad(integrand, -9, 9, points=edge)[0], 0.005, rtol=1e-5)
    assert result.standard_uncertainty == pytest.approx(np.hypot(1, systematic))


def test_two_ts_and_an_offset():
    belief, rng = sum_of(1, [(3, 1), (8, 2)], 1.5), np.random.default_rng(0)
    draws = rng.normal(1, 1.5, 20_000) + rng.standard_t([3, 8], (20_000, 2)) @ [1, 2]
    p = np.array([0.02, 0.3, 0.9])
    assert_allclose((draws[:, None] < belief.icdf(p).numpy()).mean(0), p, atol=0.007)


@pytest.mark.parametrize("tail", [1e-14, 0.01, 0.49])
def test_one_step_is_a_rectangle(tail):
    assert_allclose(within_step(10, 2, 0).icdf(tail), 9 + 2 * tail, atol=0.04)


def test_a_mixture_is_a_distribution():
    x = datasets.cavendish().numpy()
    belief, t = report(x, systematic=0.1).belief, stats.t(28, x.mean(), stats.sem(x))
    assert_allclose([belief.mean, belief.variance], [t.mean(), t.var() + 0.1**2])
    grid = np.linspace(*belief.icdf([0.1, 0.7]).tolist(), 101)
    assert integrate.simpson(belief.log_prob(grid).exp(), x=grid) == pytest.approx(0.6)
    torch.manual_seed(0)
    assert (
        stats.kstest(belief.cdf(belief.sample(1000)).numpy(), "uniform").pvalue > 0.001
    )
