"""report: the numbers, the words and the display."""

import base64
import random
import re
import tracemalloc
from datetime import timedelta

import numpy as np
import pandas as pd
import pytest
import torch
from bs4 import BeautifulSoup
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import stats

import gaussian_bayes as gb
from benchmarks import calibration
from gaussian_course import datasets, fit_line, report

G = [9.79, 9.82, 9.81, 9.80, 9.83]
PRIOR = gb.NIX(mu=9.8, kappa=0.16, nu=4, sigma2=0.0004)
NOISE = np.random.default_rng(1).normal(size=40)
RAMP = 0.3 * np.arange(40) + NOISE


def t_interval(x, mass=0.95):
    return stats.ttest_1samp(x, 0).confidence_interval(mass)


def test_the_numbers_are_the_classical_ones():
    result, s = report(G, mass=0.9), np.std(G, ddof=1)
    assert (result.n, result.mean, result.warnings) == (5, pytest.approx(9.81), [])
    assert_allclose(result.mean_interval, t_interval(G, 0.9))
    assert_allclose([result.sd, result.standard_uncertainty], [s, stats.sem(G)])
    assert_allclose(
        result.sd_interval, 2 * s / np.sqrt(stats.chi2.isf([0.05, 0.95], 4))
    )
    assert_allclose(result.next_interval, stats.t.interval(0.9, 4, 9.81, s * 1.2**0.5))
    assert 9.8 in result.mean_interval and result.without_outliers is None
    assert repr(report(pd.DataFrame({"g": G}), mass=0.9)) == repr(result)
    assert repr(report(gb.Summary.from_sd(n=5, mean=9.81, sd=s), mass=0.9)) == repr(
        result
    )


def test_a_prior_is_shown_in_full_beside_the_reference_answer():
    result = report(G, PRIOR)
    assert result.reference.mean_interval == report(G).mean_interval
    assert re.search(r"mean +9.793 to 9.827 +9.790 to 9.830", repr(result))
    assert "undefined" in repr(report([9.8], PRIOR))
    light = gb.NIX(mu=299792.458, kappa=1, nu=2, sigma2=1)
    assert "mu=299792.458," in report([299792, 299793.1], light).sentence


@pytest.mark.parametrize(
    "scale, shift, expected",
    [
        (1, 0, "9.810 ± 0.020 m"),
        (-1, 0, "−9.810 ± 0.020 m"),
        (1, -9.8100001, "0.000 ± 0.020 m"),
        (1e3, 0, "9810 ± 20 m"),
        (1e-20, 0, "(9.810 ± 0.020) × 10⁻²⁰ m"),
        (1e100, 0, "(9.810 ± 0.020) × 10¹⁰⁰ m"),
        (1, 1e9, "1000000009.810 ± 0.020 m"),
        (5.09, 0, "49.93 ± 0.10 m"),
    ],
)
def test_the_sentence_is_rounded_at_any_magnitude(scale, shift, expected):
    assert (
        f"is {expected} (95%" in report(np.array(G) * scale + shift, unit="m").sentence
    )


KNOWN = [
    (datasets.newcomb(), None, "outliers"),
    (datasets.michelson(), None, "runs"),
    (-RAMP, None, "drift"),
    (sorted(NOISE.round(1), reverse=True), None, "sorted"),
    (np.round(NOISE / 4) * 5 / 1023 + 0.5, None, "rounding"),
    ([9, 79, 9, 82, 9, 81, 9, 80, 9, 83], None, "commas"),
    ([5, 3, 5, 5, 5, 1, 4, 9, 5, 2], None, "commas"),
    ([1, 2, 3, 50, 2, 1, 2, 3], None, "outliers"),
    ([9.8, 9.8, 98, 9.8, 9.8], None, "outliers"),
    ([20.5] * 100 + [-127], None, "outliers"),
    ([20.5] * 5000 + [85, 20.5], None, "outliers"),
    (np.exp(1.5 * NOISE), None, "skew"),
    (G, gb.NIX(mu=0, kappa=0.001, nu=0.002, sigma2=1), "prior"),
    (G, gb.NIX(mu=980, kappa=0.16, nu=4, sigma2=4e-4), "prior"),
    (G, gb.NIX(mu=9.8, kappa=1, nu=20, sigma2=1e-6), "prior"),
]


@pytest.mark.parametrize("data, prior, code", KNOWN)
def test_a_fault_gets_one_doubt_and_its_warning(data, prior, code):
    result = report(data, prior)
    assert result.doubts == [code]
    page = BeautifulSoup(result._repr_html_(), "html.parser")
    assert [p.text for p in page.select("p")] == [result.sentence, *result.warnings]
    assert len(result.warnings) == 1


@pytest.mark.parametrize("data", [case[0] for case in KNOWN[:5]])
@pytest.mark.parametrize("scale, shift", [(1e-100, 0), (-1e100, 0), (1, 1e6)])
def test_the_answers_do_not_depend_on_units(data, scale, shift):
    given, moved = report(data), report(np.asarray(data) * scale + shift)
    assert moved.doubts == given.doubts
    back = (moved.mean_interval - shift) / scale
    assert_allclose(back, given.mean_interval, rtol=1e-5, atol=1e-8)


@pytest.mark.parametrize(
    "x",
    [
        [3.080, 3.094, 3.107, 3.056, 3.112, 3.174, 3.198],
        [9.85, 9.83, 9.82, 9.78, 9.78, 9.79, 9.79, 9.8, 9.81, 9.74],
        [5, 4, 5, 5, 5, 3, 5, 4, 5, 1],
        np.random.default_rng(0).permutation([1] * 200 + [0] * 800),
        np.tile([3.1, -2.9], 20) + NOISE,
        [1.2, 1.3, 1.5, 1.6, 1.8],
    ],
    ids=["coins", "ten", "scores", "yes or no", "alternating", "five that rise"],
)
def test_ordinary_readings_get_the_textbooks_answer_and_no_doubt(x):
    result = report(x)
    assert result.doubts == []
    assert_allclose(result.mean_interval, t_interval(x))


@pytest.mark.parametrize("convert", [list, np.array, pd.Series, torch.tensor])
def test_booleans_are_counts(convert):
    answers = (NOISE > 0.5).tolist()
    result = report(convert(answers))
    assert_allclose(result.mean_interval, t_interval(np.array(answers, dtype=float)))


@pytest.mark.parametrize("part, batches", [(slice(None), 5), (slice(20, 40), 4)])
def test_runs_get_the_t_interval_of_their_batch_means(part, batches):
    x = datasets.michelson()[part].numpy()
    result = report(x)
    assert result.doubts == ["runs"]
    assert_allclose(result.mean_interval, t_interval(x.reshape(batches, -1).mean(1)))
    assert_allclose(result.plain.mean_interval, t_interval(x))


def test_a_long_run_gets_about_the_same():
    x = calibration.noise(np.random.default_rng(0), 200_000, 0.9)
    expected = t_interval(x.reshape(5, -1).mean(1))
    assert_allclose(report(x).mean_interval, expected, atol=0.05 * np.ptp(expected))


def test_weak_runs_lead_only_if_the_order_is_vouched_for():
    x = [5.0, 5.2, 5.3, 5.6, 5.5, 5.7, 5.4, 5.3, 5.1, 4.9, 5.0, 5.1]
    unsure, sure = report(x), report(x, ordered=True)
    assert unsure.doubts == sure.doubts == ["runs"]
    assert_allclose(unsure.mean_interval, t_interval(x))
    assert_allclose(sure.mean_interval, t_interval(np.reshape(x, (4, 3)).mean(1)))
    assert all(f"ordered={v}" in unsure.warnings[0] for v in (True, False))


def test_batch_means_never_narrow_the_interval():
    x = np.sin(np.arange(200) * np.pi / 10)  # each batch holds two whole waves
    assert np.ptp(report(x).mean_interval) > np.ptp(t_interval(x))


def test_a_prior_counts_for_more_beside_readings_that_have_runs():
    prior = gb.NIX(mu=800, kappa=10, nu=4, sigma2=6400)
    result = report(datasets.michelson(), prior)
    assert 800 < result.mean < result.plain.mean - 5


RISING = [20.1, 20.2, 20.4, 20.5, 20.7, 20.8, 20.9, 21.1, 21.2, 21.4]


def slope_interval(y):
    line = stats.linregress(range(len(y)), y)
    return stats.t.interval(0.95, len(y) - 2, line.slope, line.stderr)


def test_readings_that_only_rise_drift_if_their_order_is_vouched_for():
    unsure, sure = report(RISING), report(RISING, ordered=True)
    assert (unsure.doubts, sure.doubts) == (["sorted"], ["drift"])
    assert (unsure.drifts, sure.drifts) == (False, True)
    assert unsure.sentence.startswith("The mean is 20.73 ± 0.31")
    assert sure.sentence.startswith("The slope is 0.1424 ± 0.0078")
    assert_allclose(unsure.mean_interval, t_interval(RISING))
    assert_allclose(
        [unsure.slope_interval, sure.slope_interval], [slope_interval(RISING)] * 2
    )


def test_a_sorted_sample_is_offered_no_slope():
    assert "slope" not in report(np.sort(NOISE)).sentence


def test_a_slip_at_the_end_of_a_drift():
    result = report([*RISING[:-1], 214], ordered=True)
    assert result.doubts == ["drift", "outliers"] and not result.drifts
    assert "0.1400 ± 0.0091" in result.sentence
    assert_allclose(result.without_outliers.slope_interval, slope_interval(RISING[:-1]))


def test_a_step_is_no_drift():
    step = [9.79, 9.82, 9.81, 9.80, 9.80, 10.21, 10.19, 10.2, 10.22, 10.2]
    assert (
        report(step).doubts == report(np.repeat(step, 10) + NOISE[0]).doubts == ["runs"]
    )


@pytest.mark.parametrize("n, rho", [(30, 0), (200, 0.7), (5000, 0.7)])
def test_a_drift_has_the_slope_that_fit_line_gives(n, rho):
    y = np.linspace(0, 20, n) + calibration.noise(np.random.default_rng(2), n, rho)
    result, fit = report(y), fit_line(range(n), y)
    assert result.drifts
    assert_allclose(result.slope_interval, fit.slope_interval)
    expected = gb.central_interval(fit.predictive(n))
    assert_allclose(result.next_interval, expected)


def test_two_slips_in_five_readings():
    rest = report([9.81, 98.0, 9.82, 9.80, 97.9]).without_outliers
    assert rest.readings.tolist() == [9.81, 9.82, 9.80]


def test_the_headline_keeps_the_outliers_and_a_sheet_names_them_by_row():
    x = [9.79, 98.2, 9.81, 9.80, 9.83, 9.78, 0.981, 9.84, 9.80, 9.81]
    result = report(pd.Series(x, index=pd.RangeIndex(3, 13, name="row")))
    assert "row 4 (98.2) and row 9 (0.981)" in result.sentence
    assert_allclose(result.mean_interval, t_interval(x))
    others = t_interval(np.delete(x, [1, 6]))
    assert_allclose(result.without_outliers.mean_interval, others)


def test_an_outlier_among_the_others_does_not_hide_a_drift():
    x = np.arange(20) + NOISE[:20] / 10
    x[19] = 4
    assert_allclose(report(x).without_outliers.slope_interval, slope_interval(x[:19]))


def test_outliers_are_found_in_a_long_run():
    x = np.random.default_rng(0).normal(size=50_000)
    x[[17, 40_001, 40_002]] = 1e9, -30, 8
    assert_allclose(
        report(x).without_outliers.readings, np.delete(x, [17, 40_001, 40_002])
    )


@pytest.mark.parametrize("x", [np.sort(NOISE), RAMP, datasets.michelson()])
def test_the_order_can_be_ignored(x):
    result = report(x, ordered=False)
    assert_allclose(result.mean_interval, t_interval(np.asarray(x)))
    assert result.doubts == []


@pytest.mark.parametrize(
    "x",
    [
        [23.35] * 3,
        np.array([23.45, 46.80, 24.10]) - [0.10, 23.45, 0.75],
        torch.tensor([23.45, 46.80, 24.10]) - torch.tensor([0.10, 23.45, 0.75]),
        np.array([1023.45, 50023.45]) - [1000.1, 50000.1],
    ],
)
def test_identical_readings_need_their_resolution(x):
    with pytest.raises(ValueError, match="resolution="):
        report(x)
    result = report(x, mass=0.8, resolution=0.05)
    assert_allclose(result.mean_interval, [23.33, 23.37], atol=1e-5)
    assert result.standard_uncertainty == pytest.approx(stats.uniform.std(0, 0.05))


def test_exact_counts_are_not_rounded():
    x = 7 + (NOISE > 0.5)
    assert_allclose(report(x, resolution=0).mean_interval, t_interval(x))


def test_it_is_repeatable_and_leaves_the_random_state_alone():
    def state():
        return (
            torch.get_rng_state().tolist(),
            repr(np.random.get_state()),
            random.getstate(),
        )

    before = state()
    assert report(G)._repr_html_() == report(G)._repr_html_()
    assert state() == before


@pytest.mark.parametrize("data", [G, gb.Summary.of(G), gb.Normal(0, 1)])
def test_a_unit_stays_text(data):
    unit = r'<b>$\oops{$</b>"'
    page = BeautifulSoup(report(data, unit=unit)._repr_html_(), "html.parser")
    assert unit in page.p.text and unit in page.tr.text
    assert len(page.select("b")) == 1
    assert rb"$\oops{$" in base64.b64decode(page.img["src"].partition(",")[2])


def test_the_figure_is_drawn_only_when_displayed(monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.__init__", None)
    assert "9.810" in str(report(G))


@pytest.mark.parametrize("rise, slip, most", [(0, 0, 1.5), (0, 99, 2.5), (9, 99, 2.5)])
def test_memory_is_a_small_multiple_of_the_input(rise, slip, most):
    x = np.random.default_rng(0).normal(50 + np.linspace(0, rise, 10**6))
    x[5] += slip
    tracemalloc.start()
    repr(report(x))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < most * x.nbytes


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ({"data": []}, "no readings"),
        ({"data": [9.8]}, "two or more readings"),
        ({"data": [9.8] * 4}, "not all identical"),
        ({"data": [9.8, None]}, "missing"),
        ({"data": [9.8, np.inf]}, "infinite value, at reading 2"),
        ({"data": [G, G]}, "one column"),
        ({"data": gb.Summary.of(np.eye(3))}, "one column"),
        ({"data": "pendulum.csv"}, "read_readings"),
        ({"data": gb.Normal(0, 1), "systematic": 1}, "only to readings"),
        ({"data": pd.to_timedelta(G, "s")}, "not durations. For seconds"),
        ({"data": [timedelta(seconds=g) for g in G]}, "not durations. For seconds"),
        ({"ordered": "yes"}, "ordered must be True, False or None"),
        ({"mass": 95}, "0.95"),
        ({"prior": "m/s"}, "must be a gaussian_bayes.NIX"),
        ({"prior": gb.NIX(mu=G, kappa=1, nu=1, sigma2=1)}, "one prior"),
        ({"unit": 3}, "must be text"),
        ({"systematic": -1}, "systematic must be zero or positive"),
        ({"resolution": G}, "resolution must be one number"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        report(**{"data": G} | arguments)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([0, 1, 1, 1, 2, 3, 7.5, -40, 1e4]), min_size=2, max_size=30
    ),
    st.sampled_from([0, 0.01, 1]),
    st.sampled_from([None, PRIOR]),
    st.sampled_from([None, 0, 0.5]),
    st.sampled_from([0, 0.2]),
    st.sampled_from([None, True]),
)
def test_any_mixture_of_faults_gets_a_report(
    values, slope, prior, resolution, offset, ordered
):
    x = values + slope * np.arange(len(values))
    assume(np.ptp(x) > 0)
    result = report(x, prior, systematic=offset, resolution=resolution, ordered=ordered)
    assert result.mean in result.mean_interval and "nan" not in repr(result)


@pytest.mark.parametrize("ordered", [True, False])
@pytest.mark.parametrize(
    "typed", [[9, 81, 9, 79, 10, 9, 82, 9, 77], [9, 81, 9, 79, 9, 83, 9, 78, 9, 82]]
)
def test_decimal_commas_are_seen_in_any_order_and_beside_a_whole_number(typed, ordered):
    assert report(typed, ordered=ordered).doubts == ["commas"]
    assert "commas" not in report(typed, resolution=1).doubts


def test_one_step_up_in_a_short_coarse_run_is_no_outlier():
    result = report([250] * 8 + [275] + [250] * 7)
    assert result.doubts == ["rounding"]
    assert 240 in result.mean_interval and 260 in result.mean_interval


def test_float_noise_about_zero_counts_as_identical():
    with pytest.raises(ValueError, match="identical"):
        report(np.array([23.45, 46.80, 24.10]) - [0.10, 23.45, 0.75] - 23.35)


@pytest.mark.parametrize("step, places", [(5 / 1023, 3), (1 / 16, 2)])
def test_steps_printed_to_a_few_decimals_are_covered(step, places):
    rng = np.random.default_rng(0)
    truths = rng.uniform(300, 700, 300) * step
    runs = np.round(rng.normal(truths[:, None], step / 2.5, (300, 300)) / step) * step
    found = [report(run.round(places)).mean_interval for run in runs]
    assert np.mean([t in ends for t, ends in zip(truths, found, strict=True)]) >= 0.93
