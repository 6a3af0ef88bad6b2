"""describe, and any result against an accepted value."""

import numpy as np
import pytest
import torch
from scipy import stats

import gaussian_bayes as gb
from gaussian_course import combine, compare, datasets, describe, fit_line, report

G = [9.79, 9.82, 9.81, 9.80, 9.83]
LEVELS = np.linspace(0, 1, 20_002)[1:-1]


def test_a_belief_is_described():
    t = report(gb.StudentT(4, 9.81, 0.00707), unit="m").sentence
    assert t == "The value is 9.810 ± 0.020 m (95% credible interval)."
    result = describe(gb.Draws(stats.lognorm.ppf(LEVELS, 1)), "The ratio", 0.9)
    assert "1.00, between 0.19 and 5.18 (90% credible interval, 20,000" in repr(result)
    assert "The ratio" in result._repr_html_()
    gamma = describe(torch.distributions.Gamma(3.0, 1.0))
    assert gamma.median == pytest.approx(stats.gamma.median(3))
    with pytest.raises(TypeError, match="Draws"):
        describe(G)
    with pytest.raises(ValueError, match="one belief"):
        describe(gb.Normal(G, 1))


@pytest.mark.parametrize(
    "belief, u",
    [
        (gb.StudentT(2, 5, 0.3), 0.3),
        (torch.distributions.Normal(5.0, 0.3), 0.3),
        (gb.Draws(stats.norm.ppf(LEVELS, 5, 0.3)), 0.3),
        (gb.Draws(stats.cauchy.ppf(LEVELS)), stats.cauchy.ppf(stats.norm.cdf(1))),
    ],
)
def test_a_standard_uncertainty(belief, u):
    result = describe(belief)
    assert result.standard_uncertainty == pytest.approx(u, rel=1e-3)
    assert f"{u:#.2g}" in repr(result).splitlines()[-1]


def agrees(sentence):
    return "the two agree" in sentence


def test_the_sentence_for_an_accepted_value():
    assert report(G, unit="m/s²").against(9.78) == (
        "The mean, 9.810 ± 0.020 m/s² (95% credible interval), lies 0.0300 m/s², or "
        "0.31%, above the accepted 9.78 m/s²; that is 4.2 standard uncertainties, and "
        "the two disagree at the 95% level."
    )


@pytest.mark.parametrize("value", [9.7, 9.79, 9.7905, 9.81, 9.8295, 9.83, 0])
def test_agreement_is_the_t_test(value):
    assert agrees(report(G).against(value)) == (
        stats.ttest_1samp(G, value).pvalue > 0.05
    )


@pytest.mark.parametrize(
    "belief", [gb.Normal(0, 3), gb.Draws(stats.norm.ppf(LEVELS, 0, 3))]
)
def test_the_accepted_values_own_uncertainty_counts(belief):
    assert agrees(describe(belief).against(9.79, uncertainty=4))  # 1.96 × 5 is 9.8
    assert not agrees(describe(belief).against(-9.81, uncertainty=4))


def test_every_result_has_its_own_quantity():
    fit = fit_line([1, 2, 3, 4, 5], [2.1, 3.9, 6.2, 7.8, 10.1])
    for result, near, far in [
        (compare(G, [8.8, 8.9, 8.7]), 1, 0),
        (combine([11, 12], 1), 11, 14),
        (fit, 2, 0),
        (fit.x_at(5), 2.5, 5),
    ]:
        assert agrees(result.against(near, 0.01)) and not agrees(result.against(far))


def test_a_verdict_that_hangs_on_a_doubt_says_so():
    sentence = report(datasets.michelson()).against(880)
    assert agrees(sentence) and sentence.endswith(
        "disagree if their order means nothing."
    )


@pytest.mark.parametrize(
    "arguments, cause",
    [(("9.8",), "text"), ((G,), "one number"), ((9.8, -1), "zero or positive")],
)
def test_bad_input(arguments, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        report(G).against(*arguments)
