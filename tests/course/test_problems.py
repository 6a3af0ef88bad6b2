"""Each word problem, solved without the book's module, and marked as a student's."""

import numpy as np
import pytest
from scipy import optimize, stats

from gaussian_course import datasets
from gaussian_course.answers import PROBLEMS, RIGHT
from gaussian_course.checks import check
from gaussian_course.marking import values
from gaussian_course.marking.values import as_numbers

ENDS = [0.025, 0.975]
GAS = [31.2, 36.8, 33.5, 29.4, 30.1, 35.9]
ELECTRIC = [31.4, 27.1, 28.3, 28.0, 30.6, 29.9]
OLD, NEW = [312, 287, 345, 298, 330, 276, 321], [305, 284, 336, 297, 322, 271, 319]
LOADS = [23.1, 24.6, 22.4, 23.8, 25.0, 22.9]
VOLUMES = [21.35, 21.45, 21.45, 21.30, 21.25, 21.40]


def t_interval(x):
    return stats.ttest_1samp(x, 0).confidence_interval()


def mean_draws(x, rng, count, ddof=1):
    return np.mean(x) + stats.sem(x, ddof=ddof) * rng.standard_t(len(x) - 1, count)


def on_a_line(x, y, at, new):
    (slope, height), cov = np.polyfit(np.subtract(x, at), y, 1, cov=True)
    noise = cov[0, 0] * np.var(x) * len(x)
    return stats.t.interval(0.95, len(x) - 2, height, (cov[1, 1] + new * noise) ** 0.5)


def rope():
    x, rng = LOADS, np.random.default_rng(0)
    sigma = np.std(x, ddof=1) * np.sqrt(5 / rng.chisquare(5, 10**6))
    return stats.norm.cdf(21.5, rng.normal(np.mean(x), sigma / 6**0.5), sigma).mean()


def buffer():
    mu, s2 = np.linspace(7, 7.5, 2001)[:, None], np.geomspace(1e-5, 0.1, 500)
    joint = s2 * stats.invgamma.pdf(s2, 3, scale=3 * 0.03**2)
    joint = joint * stats.norm.pdf(mu, 7.2, s2**0.5 * 0.02 / 0.03)
    for x in (7.27, 7.22, 7.29):
        joint *= stats.norm.pdf(x, mu, s2**0.5)
    return np.interp(ENDS, joint.sum(1).cumsum() / joint.sum(), mu[:, 0])


def half_life():
    x, u = [12.71, 12.62, 12.80, 12.68], np.array([0.04, 0.10, 0.12, 0.03])
    mean, cov = np.polyfit(range(4), x, 0, w=1 / u, cov="unscaled")
    return stats.norm.interval(0.95, mean[0], cov[0, 0] ** 0.5)


def kilns(seed=0, count=10**6, ddof=1):
    rng = np.random.default_rng(seed)
    gas, electric = (mean_draws(x, rng, count, ddof) for x in (GAS, ELECTRIC))
    return np.quantile(gas - electric, ENDS)


def ball(seed=0, count=10**6, ddof=1):
    rng = np.random.default_rng(seed)
    radius = mean_draws([1.268, 1.273, 1.270, 1.266, 1.272], rng, count, ddof) / 2
    mass = rng.normal(8.36, 0.03, count)
    return np.quantile(mass / (4 / 3 * np.pi * radius**3), ENDS)


def photocell():
    frequency = [5.19, 5.49, 6.88, 7.41, 8.21]
    voltage = [0.23, 0.39, 0.92, 1.20, 1.45]
    w = 1 / np.array([0.02, 0.02, 0.03, 0.05, 0.06])
    fit = np.polyfit(frequency, voltage, 1, w=w, cov="unscaled")
    slope, intercept = np.random.default_rng(0).multivariate_normal(*fit, 10**6).T
    return np.quantile(-intercept / slope, ENDS)


def iron():
    """The concentrations at which the tablet's mean is just inside the band for it."""
    absorbance = [0.012, 0.171, 0.358, 0.519, 0.707, 0.868]

    def gap(at, end):
        return on_a_line(range(0, 11, 2), absorbance, at, new=1 / 3)[end] - 0.604

    return [2 * optimize.brentq(gap, 0, 10, args=end) for end in (1, 0)]


def long_tail():
    minutes = [6.1, 3.4, 12.8, 4.9, 2.2, 7.7, 41.0, 5.3, 9.6, 3.9]
    minutes += [15.2, 2.9, 6.8, 4.4, 10.9, 1.7, 5.8, 23.5, 8.3, 3.1]
    return 10 ** np.array(t_interval(np.log10(minutes)))


def sixth_batch():
    """On a grid of both μ and τ, with nothing integrated out by hand."""
    runs = datasets.michelson().reshape(5, 20).numpy()
    mu, tau = np.arange(400.0, 1300, 4)[:, None], np.arange(1.0, 900, 2)
    p = np.prod(
        [stats.norm.pdf(r.mean(), mu, np.hypot(stats.sem(r), tau)) for r in runs], 0
    )

    def excess(x, share):
        return np.average(stats.norm.cdf(x, mu, np.hypot(tau, 50)), weights=p) - share

    return [optimize.brentq(excess, 500, 1200, args=share, xtol=0.01) for share in ENDS]


def decay():
    """With the starting rate integrated out, as a line through the origin."""
    t, u = np.array([0, 2, 4, 6, 8, 10, 14]), np.array([8, 7, 6, 5, 5, 4, 4])
    half_lives, y = np.linspace(1, 7, 6001), np.array([98, 66, 37, 29, 12, 11, -1]) / u
    shapes = 0.5 ** (t / half_lives[:, None]) / u
    sizes = (shapes**2).sum(1)
    p = np.exp(((shapes @ y) ** 2 / sizes - y @ y) / 2) / sizes**0.5
    return np.interp(ENDS, p.cumsum() / p.sum(), half_lives)


SOLVED = {
    **{f.__name__: f for f in (photocell, iron, long_tail, sixth_batch, decay)},
    "sparrows": lambda: stats.t.interval(0.95, 6, 76.4, 0.9),
    "rope": rope,
    "well": lambda: next(n for n in range(999) if 1.96 / (16 + n / 0.64) ** 0.5 <= 0.2),
    "balance": lambda: np.sqrt(0.0096 / stats.chi2.isf(ENDS, 8)),
    "buffer": buffer,
    "titration": lambda: t_interval(VOLUMES),
    "kilns": kilns,
    "spring": lambda: on_a_line(
        range(50, 301, 50), [131.2, 143.9, 154.8, 168.1, 179.2, 192.4], 330, new=True
    ),
    "half_life": half_life,
    "cyclists": lambda: t_interval([7, 3, 9, 1, 8, 5, 2]),
    "ball": ball,
    "acetone": lambda: on_a_line(
        range(1, 9), [7.912, 7.909, 7.897, 7.896, 7.884, 7.883, 7.871, 7.868], 0, False
    ),
}


@pytest.fixture
def verdict(capsys):
    def run(*given):
        check(*given)
        return capsys.readouterr().out.strip()

    return run


def size(numbers):
    return np.ptp(numbers) / 2 or abs(numbers[0])


@pytest.mark.parametrize("name", [name for name in SOLVED if name in PROBLEMS])
def test_the_answer_is_right_and_may_be_rounded(name, verdict):
    solved, ours = np.atleast_1d(SOLVED[name]()), as_numbers(PROBLEMS[name]()[RIGHT])
    half = size(solved)
    assert ours == pytest.approx(solved, abs=0.005 * half)
    places = 1 - int(np.floor(np.log10(half)))  # two digits of the uncertainty
    forms = [solved, solved.round(places), solved.round(places + 1).tolist()[::-1]]
    if len(solved) == 2:
        forms.append(solved.mean().round(places) + np.round([-half, half], places))
    assert all(verdict(name, form).startswith("Correct") for form in forms)


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_slip_is_told_from_the_answer_even_when_rounded(name):
    answers = PROBLEMS[name]()
    right = as_numbers(answers[RIGHT])
    for hint in answers.keys() - {RIGHT}:
        numbers = as_numbers(answers[hint])
        assert values.verdict(numbers, answers) == f"Not yet. {hint}"
        places = 1 - int(np.floor(np.log10(size(numbers))))
        rounded = numbers.round(places)
        if max(abs(rounded - right)) > 10.0**-places:  # or it may be right, rounded
            assert not values.verdict(rounded, answers).startswith("Correct")


@pytest.mark.parametrize("simulate", [ball, kilns])
def test_a_right_simulation_passes_or_is_asked_for_more_draws(simulate):
    answers = PROBLEMS[simulate.__name__]()
    for count, passes in [(1000, 25), (10_000, 48)]:
        said = [values.verdict(simulate(seed, count), answers) for seed in range(50)]
        assert sum(words.startswith("Correct") for words in said) >= passes
        assert all(words.startswith(("Correct", "Close. If you s")) for words in said)


def ttest_ind(*groups, **options):
    return stats.ttest_ind(*groups, **options).confidence_interval()


def without_ddof(x):
    return stats.t.interval(0.95, len(x) - 1, np.mean(x), np.std(x) / len(x) ** 0.5)


def next_rope(s):
    return stats.t.cdf(21.5, 5, np.mean(LOADS), s * (7 / 6) ** 0.5)


@pytest.mark.parametrize(
    "name, slip, words",
    [
        ("cyclists", lambda: ttest_ind(OLD, NEW), "ttest_ind"),
        ("cyclists", lambda: ttest_ind(OLD, NEW, equal_var=False), "ttest_ind"),
        ("cyclists", lambda: ttest_ind(NEW, OLD), "sign"),
        ("cyclists", lambda: without_ddof(np.subtract(OLD, NEW)), "ddof=1"),
        ("cyclists", lambda: (5.0, 2.9), "a mean and its ±"),
        ("titration", lambda: without_ddof(VOLUMES), "ddof=1"),
        ("rope", lambda: next_rope(np.std(LOADS)), "ddof=1"),
        ("rope", lambda: 5.5, "per cent"),
        ("buffer", lambda: (7.14, 7.327), "next reading"),
        ("sparrows", lambda: (76.4, 2.2), "a mean and its ±"),
        ("kilns", lambda: t_interval(np.subtract(GAS, ELECTRIC)), "paired"),
        ("kilns", lambda: ttest_ind(GAS, ELECTRIC), "one variance"),
        ("kilns", lambda: ttest_ind(GAS, ELECTRIC, equal_var=False), "Welch"),
        ("ball", lambda: ball(count=10**5, ddof=0), "ddof=1"),
    ],
)
def test_a_slip_as_a_student_makes_it_is_named(name, slip, words, verdict):
    if name not in PROBLEMS:
        pytest.skip("The book has no such problem.")
    assert words in verdict(name, slip())


def test_the_kilns_bricks_are_in_no_order_and_no_pairs():
    place = range(len(GAS))
    for lists in [(GAS, ELECTRIC), (GAS, place), (ELECTRIC, place)]:
        for test in (stats.pearsonr, stats.spearmanr, stats.kendalltau):
            assert test(*lists).pvalue > 0.4


@pytest.mark.parametrize(
    "right, answer, words",
    [
        ((10.23, 12.61), ..., "Not attempted"),
        ((10.23, 12.61), (..., ...), "Not attempted"),
        ((10.23, 12.61), (10.2, 12.6), "Correct"),
        ((10.23, 12.61), (10, 13), "rounded too far"),
        ((10.23, 12.61), (10.5, 12.3), "too narrow"),
        ((10.23, 12.61), (9.5, 13.3), "too wide"),
        ((10.23, 12.61), (11.2, 13.6), "too high"),
        ((10.23, 12.61), (10230, 12610), "unit"),
        ((10.23, 12.61), 11.4, "an interval"),
        ((10.23, 12.61), (10, 2, 12, 6), "a point for any decimals"),
        ((10.23, 12.61), "11.4 ± 1.2", "an interval"),
        ((10.23, 12.61), (-np.inf, np.nan), "an interval"),
        ((10.23, 12.61), stats.norm(11.4, 0.6), "a whole distribution"),
        (0.0549, 0.055, "Correct"),
        (0.0549, 5.5, "unit"),
        (0.0549, 0.07, "too large"),
        (0.0549, None, "one number"),
        (2.0, 2, "Correct"),
        (0.0, 0, "Correct"),
        (0.0, 1.5, "too large"),
        (52, 52.0, "Correct"),
        (52, 53, "too large"),
        (52, 51.9, "whole number"),
    ],
)
def test_other_answers(right, answer, words, verdict, monkeypatch):
    monkeypatch.setitem(PROBLEMS, "trial", lambda: {RIGHT: right})
    assert words in verdict("trial", answer)
