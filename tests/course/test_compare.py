from io import StringIO

import numpy as np
import pandas as pd
import pytest
import torch
from numpy.testing import assert_allclose
from scipy import signal, stats

import gaussian_bayes as gb
from gaussian_course import compare, datasets, read_readings, report

A = [5.1, 4.8, 5.6, 5.0, 5.3, 4.7]
B = [4.4, 4.9, 4.1, 4.6, 4.5, 4.8, 4.2]


def summary(n, mean, sd):
    return gb.Summary.from_sd(n=n, mean=mean, sd=sd)


def test_darwins_maize():
    crossed, selfed = datasets.maize()
    result = compare(*(gb.Summary.of(x) for x in (crossed, selfed)))
    assert_allclose(result.difference, 2.6167, atol=5e-5)
    assert_allclose(result.difference_interval, [0.323574, 4.909759], atol=5e-7)
    assert_allclose(result.probability, 0.986335, atol=5e-7)
    assert "is 2.6 ± 2.3 (95% credible interval, N = 15 and 15," in result.sentence
    assert 1 in result.difference_interval and 0 not in result.difference_interval
    assert compare(crossed, selfed).difference_interval == result.difference_interval
    assert_allclose(
        report(crossed - selfed).mean_interval, [0.003899, 5.229434], atol=5e-7
    )


def test_published_figures():
    """Gelman et al., Bayesian Data Analysis, exercise 3.3."""
    result = compare(summary(36, 1.173, 0.20), summary(32, 1.013, 0.24))
    assert_allclose(result.difference_interval, [0.050444, 0.269556], atol=5e-7)
    assert_allclose(result.probability, 0.997527, atol=5e-7)


def test_cavendishs_wires():
    x = datasets.cavendish()
    assert_allclose(
        compare(x[:6], x[6:]).sd_ratio_interval, [0.8576, 3.8599], atol=5e-5
    )


def test_two_readings_each_give_a_cauchy():
    result = compare([1, 3], [0.5, 0.502], mass=0.9)
    cauchy = stats.cauchy(2 - 0.501, 1 + 0.001)
    assert_allclose(result.difference_interval, cauchy.interval(0.9), rtol=1e-9)
    assert_allclose(result.probability, cauchy.sf(0), rtol=1e-9)


def test_quantiles_at_the_centre_and_the_ends():
    belief = compare([1, 2, 4, 6], [1, 3, 4, 7]).belief
    near = [0.5 - 1e-12, 0.5, 0.5 + 4e-16, 0.5 + 1e-9]
    assert_allclose(
        belief.icdf([0, *near, 1]), [-np.inf, *[-0.5] * 4, np.inf], atol=1e-7
    )


def test_a_prior_applies_to_each_group():
    prior = gb.NIX(mu=5, kappa=1, nu=3, sigma2=0.1)
    torch.manual_seed(0)
    (mu_a, var_a), (mu_b, var_b) = (prior.update(x).sample(10**6) for x in (A, B))
    result = compare(A, B, prior, mass=0.8)
    for ends, draws in [
        (result.difference_interval, mu_a - mu_b),
        (result.sd_ratio_interval, (var_a / var_b).sqrt()),
    ]:
        assert_allclose(ends, np.quantile(draws, [0.1, 0.9]), atol=0.005)
    assert "prior NIX(mu=5," in result.sentence


def test_it_is_repeatable_and_symmetric():
    state = torch.get_rng_state()
    one, other = compare(A, B), compare(B, A)
    assert one._repr_html_() == compare(A, B)._repr_html_()
    assert torch.equal(state, torch.get_rng_state())
    assert_allclose(one.difference_interval, -other.difference_interval)
    assert_allclose(one.probability + other.probability, 1)


def test_coverage_with_unequal_spreads():
    rng = np.random.default_rng(0)
    results = [compare(rng.normal(1, 3, 6), rng.normal(0, 1, 12)) for _ in range(600)]
    assert 0.93 < np.mean([1 in r.difference_interval for r in results]) < 0.98
    assert 0.93 < np.mean([3 in r.sd_ratio_interval for r in results]) < 0.98


def test_an_outlier_is_named_and_dropped_only_beside_the_headline():
    result = compare(A, [*B, 45.0], unit="g")
    assert result.b.n == 8
    assert (
        result.without_outliers.difference_interval == compare(A, B).difference_interval
    )
    assert result.doubts == ["outliers"]
    assert "0.58 ± 0.44 g" in result.sentence and "reading 8 (45)" in result.sentence


def test_a_groups_batch_means_reach_the_difference():
    x = signal.lfilter([1], [1, -0.7], np.random.default_rng(1).normal(size=100))
    result, of_batches = compare(x, B), compare(x.reshape(5, 20).mean(1), B)
    assert result.doubts == ["runs"]
    assert_allclose(result.difference_interval, of_batches.difference_interval)
    assert result.plain.sentence == compare(x, B, ordered=False).sentence
    assert compare(B, x / 10 + np.arange(100) / 20).doubts == ["drift"]


def test_groups_listed_by_subgroup_keep_their_plain_answer_in_the_sentence():
    rng = np.random.default_rng(0)
    a, b = np.repeat([[13, 23, 26], [8, 17, 26]], 10, axis=1) + rng.normal(
        0, 3, (2, 30)
    )
    plain = compare(a, b, ordered=False).sentence.split(" is ")[1].split(" (")[0]
    assert plain in compare(a, b).sentence


def test_a_coarse_instrument_hides_the_noise_of_both_groups():
    result = compare([10] * 5, [12] * 5, resolution=1)
    assert result.doubts == ["rounding"]
    assert_allclose(result.standard_uncertainty, stats.triang.std(0.5, -3, 2))
    assert result.sd_ratio_interval == (0, np.inf) and "unknown" in repr(result)


def test_pairs_are_noticed_but_never_in_sorted_lists():
    rng = np.random.default_rng(2)
    people = rng.normal(70, 10, 12)
    before, after = people + rng.normal(size=12), people + rng.normal(2, 1, 12)
    result = compare(after, before)
    assert result.doubts == ["pairs"] and "paired=True" in result.warnings[0]
    expected = stats.ttest_rel(after, before).confidence_interval()
    assert_allclose(result.paired.mean_interval, expected)
    assert compare(people + 0.1, people).doubts == ["pairs"]
    ranked = compare([5.0, 5.7, 6.1, 6.2, 7.0, 7.2], [4.1, 4.6, 5.0, 5.2, 5.9, 6.3])
    assert "pairs" not in ranked.doubts and "is 1.0 ± 1.2 (" in ranked.sentence


def test_paired_is_the_paired_t_test():
    crossed, selfed = (x.numpy() for x in datasets.maize())
    result, test = (
        compare(crossed, selfed, paired=True),
        stats.ttest_rel(crossed, selfed),
    )
    assert_allclose(result.difference_interval, test.confidence_interval())
    assert_allclose(result.probability, 1 - test.pvalue / 2)
    assert_allclose([result.a.mean, result.b.mean], [crossed.mean(), selfed.mean()])


def test_pairs_go_by_row_and_a_slip_is_named_by_its_row():
    sheet = (
        "before,after\n10.1,11.0\n,14.2\n15.2,16.4\n9.0,\n12.3,13.1\n20.4,21.6\n8,90"
    )
    before, after = (read_readings(StringIO(sheet), c) for c in ("before", "after"))
    result = compare(after, before, paired=True)
    assert "N = 5 pairs, 2 incomplete rows left out" in result.sentence
    assert "row 8 (82)" in result.sentence
    assert_allclose(result.without_outliers.difference, 1.025)


def test_equal_sd_is_the_pooled_t_test():
    a = [134, 146, 104, 119, 124, 161, 107, 83, 113, 129, 97, 123]
    b = [70, 118, 101, 85, 107, 132, 94]
    for first in a, gb.Summary.of(a):
        result = compare(first, b, equal_sd=True)
        assert_allclose(result.difference_interval, [-2.193679, 40.193679], atol=5e-7)
    expected = stats.ttest_ind(A, B).confidence_interval(0.8)
    assert_allclose(
        compare(A, B, mass=0.8, equal_sd=True).difference_interval, expected
    )


def test_equal_sd_with_a_prior_against_a_multivariate_t():
    prior = gb.NIX(mu=5, kappa=2, nu=3, sigma2=0.1)
    groups = np.repeat(np.eye(2), [len(A), len(B)], axis=0)
    shape = 0.1 * (np.eye(13) + groups @ groups.T / 2)
    cross, x = 0.1 * groups @ [1, -1] / 2, np.r_[A, B] - 5
    spread = (0.1 - cross @ np.linalg.solve(shape, cross)) / 16
    spread *= 3 + x @ np.linalg.solve(shape, x)
    t = stats.t(16, cross @ np.linalg.solve(shape, x), spread**0.5)
    assert_allclose(
        compare(A, B, prior, equal_sd=True).difference_interval, t.interval(0.95)
    )


def test_one_sd_for_very_different_spreads_is_doubted():
    wide = 5 + 20 * (np.array(A) - 5)
    result = compare(wide, B, equal_sd=True)
    assert result.doubts == ["unequal_sd"]
    expected = stats.ttest_ind(wide, B).confidence_interval()
    assert_allclose(result.difference_interval, expected)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ({"b": 10}, r"report\(readings\).against\(10\)"),
        ({"prior": A}, "two at a time"),
        ({"paired": True}, "a has 6 entries and b has 7"),
        ({"paired": True, "equal_sd": True}, "contradict"),
        ({"paired": True, "b": gb.Summary.of(B)}, "needs the readings"),
        ({"paired": True, "prior": gb.NIX.reference()}, "report"),
        ({"paired": True, "b": np.add(A, 1)}, "differences.*identical"),
        ({"paired": True, "b": np.multiply(A, 1e200)}, "overflow"),
        ({"paired": True, "a": [1e-200, 4e-200, 3e-200], "b": [0, 0, 0]}, "underflow"),
    ],
)
def test_questions_that_do_not_fit(arguments, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        compare(**{"a": A, "b": B} | arguments)


@pytest.mark.parametrize(
    "a, b, cause",
    [
        ([5.0], B, "first group.*two or more"),
        (A, [], "second group.*no readings"),
        (A, [4, 4, 4], "second group.*identical"),
        (A, [4, None, 5], "second group.*missing"),
        (gb.Normal(0, 1), B, "subtract their draws"),
    ],
)
def test_bad_input(a, b, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        compare(a, b)


def test_columns_of_a_table_look_paired_even_with_a_gap():
    people = pd.Series([70.0, 55, 82, 64, 91, 48, 77])
    after = (people + [1.1, 0.9, 1.3, 0.8, 1.0, 1.2, 0.7]).drop(2)
    expected = stats.ttest_rel(after, people.drop(2)).confidence_interval()
    assert_allclose(compare(after, people).paired.mean_interval, expected)
