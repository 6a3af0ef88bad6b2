"""The one rule, on every kind of result and every doubt; and the scoreboard."""

import pkgutil

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import gaussian_bayes as gb
from benchmarks import calibration as trials
from gaussian_course import combine, compare, datasets, fit_line, report
from gaussian_course.lab import doubts
from tools.paths import ROOT

Z = np.random.default_rng(1).normal(size=42)
X = np.repeat([1.0, 2, 5, 10, 20, 50, 100], 6)
SLIP = np.where(np.arange(42) == 9, 40, 0)
# One example of each doubt. A new check needs a line here, and in the two pages below.
EXAMPLES = {
    "commas": lambda: report([9, 79, 9, 82, 9, 81, 9, 80]),
    "disagreement": lambda: combine([10, 12.8], 1),
    "drift": lambda: report(Z + np.arange(42)),
    "extrapolation": lambda: fit_line(X, X + Z).x_at(200),
    "intercept": lambda: fit_line(X, X + 5 + Z, through_origin=True),
    "lack_of_fit": lambda: fit_line(X - 1, X**1.5 + Z),
    "leverage": lambda: fit_line(SLIP + Z[::-1] / 9, Z),
    "noisy_unknown": lambda: fit_line(X, X + Z).x_at([5, 5.1, 50]),
    "outliers": lambda: fit_line(X, X + Z + SLIP),
    "pairs": lambda: compare(Z, 2 * Z + Z[::-1]),
    "prior": lambda: report(Z, gb.NIX(mu=9, kappa=1, nu=1, sigma2=1)),
    "rounding": lambda: compare([10] * 19 + [11], 10 + Z / 9),
    "runs": lambda: report(datasets.michelson(), systematic=5),
    "skew": lambda: report(np.exp(1.5 * Z)),
    "sorted": lambda: report(np.sort(Z)),
    "unequal_noise": lambda: fit_line(X, X + X * Z / 50),
    "unequal_sd": lambda: compare(Z, 5 * Z[::-1], equal_sd=True),
}
every_doubt = pytest.mark.parametrize("code", EXAMPLES)


def test_every_check_has_an_example_and_a_line_in_the_manual():
    codes = {file.name for file in pkgutil.iter_modules(doubts.__path__)}
    manual = (ROOT / "docs/lab.md").read_text("utf-8")
    assert codes == set(EXAMPLES)
    assert [code for code in codes if f"| `{code}` |" not in manual] == []
    users_page = (ROOT / "chapters/api.md").read_text("utf-8")
    assert [code for code in codes if f"`{code}`" not in users_page] == []


@every_doubt
def test_the_plain_answer_is_a_result_and_is_in_the_sentence(code):
    result = EXAMPLES[code]()
    assert result.doubts == [code] and len(result.warnings) == 1
    assert type(result.plain) is type(result) and result.plain.doubts == []
    amount = result.plain.sentence.split(" is ")[1].split(" (95%")[0]
    assert amount.rpartition("±")[2] in result.sentence
    assert result.sentence.count("±") <= 2


@every_doubt
def test_every_attribute_works_whatever_was_found(code):
    result = EXAMPLES[code]()
    for one in result, result.plain:
        for name in dir(one):
            getattr(one, name)
        if hasattr(one, "at"):
            assert one.at([1, 2]).stddev.shape == one.predictive([1, 2]).mean.shape
            assert one.sample(3)[1].shape == (3,)
        if not hasattr(one, "value"):  # a ratio has no moments
            assert one.belief.stddev > 0 and one.belief.sample(3).shape == (3,)
    assert "<img" in result._repr_html_() and "accepted" in result.against(1, 0.1)


def test_a_result_keeps_its_own_copy_of_the_readings():
    x, y = X.copy(), X + Z
    results = report(y), fit_line(x, y, uncertainties=x), combine(y, x)
    shown = [result._repr_html_() for result in results]
    assert (x == X).all()
    x[:], y[:] = 1, 2
    assert [result._repr_html_() for result in results] == shown


VALUES = st.sampled_from([0, 1, 1, 1, 2, 3, 7.5, -40, 1e4])


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(VALUES, VALUES), min_size=3, max_size=25),
    st.sampled_from([0, 0.01, 1]),
    st.sampled_from([None, 0.01, 30]),
    st.booleans(),
)
def test_any_points_get_a_line_or_a_reason(points, spread, u, through_origin):
    x, y = np.array(points).T + spread * np.arange(1, len(points) + 1)
    assume(np.ptp(x) > 0)
    try:
        fit = fit_line(x, y, uncertainties=u, through_origin=through_origin)
    except ValueError as error:
        assert "exactly on a line" in str(error)
    else:
        assert fit.slope in fit.slope_interval and "nan" not in repr(fit)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(VALUES, VALUES), min_size=2, max_size=25),
    st.sampled_from([0, 0.01, 1]),
    st.sampled_from([{}, {"paired": True}, {"equal_sd": True}, {"ordered": True}]),
)
def test_any_groups_are_compared(pairs, slope, options):
    a, b = np.array(pairs).T + slope * np.arange(len(pairs))
    result = compare(a, b, resolution=0.5, **options)
    assert result.difference in result.difference_interval
    assert "nan" not in repr(result) + repr(result.without_outliers)


# The limits are the targets. Each has at least two standard errors to spare.
@pytest.mark.parametrize(
    "trial",
    [trials.mean(n) for n in (5, 10, 30, 1100)]
    + [trials.line(n) for n in (5, 12, 100)]
    + [trials.groups(8), trials.whole_numbers(6, 10), trials.from_the_prior(6)],
)
def test_clean_readings_keep_their_plain_answer(trial):
    score = trials.score(trial, 1200, seed=0)
    assert score.warns <= 0.05 and score.led_away <= 0.005 and not score.width > 4
    assert score.covers > 0.93


@pytest.mark.parametrize("trial", [trials.results(5), trials.line(12, uncertainties=1)])
def test_error_bars_are_doubted_one_time_in_twenty(trial):
    score = trials.score(trial, 1500, seed=0)
    assert score.warns < 0.07 and 0.935 < score.covers < 0.97


@pytest.mark.parametrize(
    "trial, count, covers, width",
    [
        pytest.param(trials.mean(100, 0.5), 600, 0.92, 4, id="ρ = 0.5"),
        pytest.param(trials.mean(30, 0.8, ordered=True), 600, 0.85, 5, id="ρ = 0.8"),
        pytest.param(trials.wander(10_000), 300, 0.92, 10, id="wander"),
        pytest.param(trials.line(100, 0.5), 600, 0.92, 4, id="line, ρ = 0.5"),
        pytest.param(trials.proportional_noise(3), 600, 0.92, 4, id="2% noise"),
        pytest.param(trials.standards_with_own_errors, 600, 0.88, 4, id="standards"),
        pytest.param(trials.rounded(100, 4), 200, 0.95, 10, id="steps of 4σ"),
        pytest.param(trials.rounded(5000, 2.5), 100, 0.95, 4, id="steps of 2.5σ"),
        pytest.param(trials.slips(8, 2), 200, 0.99, np.inf, id="two slips"),
        pytest.param(trials.slips(20, 5), 100, 0.99, np.inf, id="five slips"),
    ],
)
def test_a_second_answer_is_right_and_of_some_use(trial, count, covers, width):
    score = trials.score(trial, count, seed=0)
    assert score.covers >= covers and not score.width > width


@pytest.mark.parametrize(
    "trial, code, least, most",
    [
        (trials.drift(30, 5), "drift", 0.8, 1),
        (trials.wander(1000), "drift", 0, 0.05),
        (trials.log_normal(30), "outliers", 0, 0.04),
        (trials.commas(10, 0.3, 1), "commas", 0.98, 1),
        (trials.scores_out_of_five(10), "commas", 0, 0),
    ],
)
def test_a_fault_gets_its_own_name(trial, code, least, most):
    assert least <= trials.score(trial, 300, seed=0).codes.get(code, 0) <= most
