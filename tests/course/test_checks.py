"""Each check gets every slip it claims to know, as a student would write it."""

import linecache
import math
import statistics

import numpy as np
import pytest
import torch
from scipy import stats

import gaussian_bayes as gb
from gaussian_course import compare
from gaussian_course.answers import EXERCISES, RIGHT, exercise
from gaussian_course.checks import check


def scatter(x):
    return ((x - x.mean()) ** 2).sum()


def interval(x, df, scale):
    return stats.t.interval(0.95, df, float(x.mean()), float(scale))


def weighted(x, w):
    return np.average(x, weights=w), np.sum(w) ** -0.5


def groups(a, b, **options):
    return stats.ttest_ind(b, a, **options).confidence_interval()


def noise(x, y, spent=2):
    return (np.polyfit(x, y, 1, full=True)[1][0] / (len(x) - spent)) ** 0.5


def regression(A, y, m, K, nu, s, spent=0, disagreement=1):
    """By conditioning the joint normal of the line and the readings."""
    gain = K.inverse() @ A.T @ (torch.eye(len(y)) + A @ K.inverse() @ A.T).inverse()
    shift = gain @ (y - A @ m)
    left = y - A @ (m + shift)
    total = nu * s + left @ left + disagreement * shift @ K @ shift
    return *(m + shift), total / (nu + len(y) - spent)


# For each exercise, an answer by words of the verdict that it should get.
ANSWERS = {
    "posterior_sd": {
        "Correct": lambda t, s, n: math.sqrt(t * s / (s + n * t)),
        "a variance, where": lambda t, s, n: 1 / (1 / t + n / s),
        "the precision": lambda t, s, n: 1 / t + n / s,
        "leaves out the prior": lambda t, s, n: np.sqrt(s / n),
        "next reading": lambda t, s, n: (s + 1 / (1 / t + n / s)) ** 0.5,
    },
    "shape_and_rate": {
        "Correct": lambda nu, lam: torch.tensor([0.5 * nu, 0.5 * nu / lam]),
        "the scale, where the rate": lambda nu, lam: (nu / 2, 2 * lam / nu),
        "wrong order": lambda nu, lam: [nu / 2 / lam, nu / 2],
        "halving": lambda nu, lam: np.array([nu, nu / lam]),
    },
    "posterior_sigma2": {
        "Correct": lambda x, m, nu, s: np.average(
            [s, np.mean((x - m) ** 2)], weights=[nu, len(x)]
        ),
        "measure from μ": lambda x, m, nu, s: (nu * s + scatter(x)) / (nu + len(x)),
        "N − 1": lambda x, m, nu, s: (nu * s + sum((x - m) ** 2)) / (nu + len(x) - 1),
        "standard deviation": lambda x, m, nu, s: math.sqrt(
            (nu * s + sum((x - m) ** 2)) / (nu + len(x))
        ),
        "total scatter": lambda x, m, nu, s: nu * s + sum((x - m) ** 2),
    },
    "posterior_scatter": {
        "Correct": lambda x, m, k, nu, s: (
            nu * s + k * m**2 + x @ x - (k * m + x.sum()) ** 2 / (k + len(x))
        ),
        "term is missing": lambda x, m, k, nu, s: nu * s + scatter(x),
        "N for N − 1": lambda x, m, k, nu, s: (
            nu * s + len(x) * x.var() + (x.mean() - m) ** 2 / (1 / k + 1 / len(x))
        ),
        "In NumPy, std and var divide by N": lambda x, m, k, nu, s: (
            nu * s
            + (len(x) - 1) * np.var(x)
            + (x.mean() - m) ** 2 / (1 / k + 1 / len(x))
        ),
        "not N.": lambda x, m, k, nu, s: nu * s + sum((x - m) ** 2),
        "not κ₀.": lambda x, m, k, nu, s: nu * s + scatter(x) + k * (x.mean() - m) ** 2,
        "Multiply": lambda x, m, k, nu, s: (
            gb.NIX(mu=m, kappa=k, nu=nu, sigma2=s).update(x).sigma2
        ),
    },
    "scale_of_mean": {
        "Correct": lambda k, nu, s: torch.sqrt(s) / k.sqrt(),
        "squared scale": lambda k, nu, s: s / k,
        "standard deviation": lambda k, nu, s: (s / k * nu / (nu - 2)) ** 0.5,
        "next reading": lambda k, nu, s: (s + s / k) ** 0.5,
        "divided by ν": lambda k, nu, s: (s / nu) ** 0.5,
    },
    "next_reading_interval": {
        "Correct": lambda x: interval(
            x, len(x) - 1, np.hypot(np.std(x, ddof=1), stats.sem(x))
        ),
        "for the mean": lambda x: interval(x, len(x) - 1, x.std() / len(x) ** 0.5),
        "N degrees": lambda x: interval(x, len(x), x.std() * (1 + 1 / len(x)) ** 0.5),
        "divide S": lambda x: interval(
            x, len(x) - 1, np.std(x) * (1 + 1 / len(x)) ** 0.5
        ),
        "square root": lambda x: interval(x, len(x) - 1, x.var() * (1 + 1 / len(x))),
        "1 + 1/N is missing": lambda x: interval(x, len(x) - 1, x.std()),
        "1.96": lambda x: [
            x.mean() + z * x.std() * (1 + 1 / len(x)) ** 0.5 for z in (-1.96, 1.96)
        ],
    },
    "prior_kappa": {
        "Correct": lambda noise, doubt: noise * noise / doubt / doubt,
        "ratio of variances": lambda noise, doubt: noise / doubt,
        "upside down": lambda noise, doubt: doubt**2 / noise**2,
    },
    "change_interval": {
        "Correct": lambda a, b: stats.ttest_rel(b, a).confidence_interval(),
        "the sign": lambda a, b: stats.ttest_rel(a, b).confidence_interval(),
        "1.96": lambda a, b: stats.norm.interval(
            0.95, np.mean(b - a), stats.sem(b - a)
        ),
        "next person": lambda a, b: interval(
            b - a, len(a) - 1, (b - a).std() * (1 + 1 / len(a)) ** 0.5
        ),
        "divide s by √N": lambda a, b: interval(b - a, len(a) - 1, (b - a).std()),
        "N for N − 1": lambda a, b: interval(
            b - a, len(a) - 1, stats.sem(b - a, ddof=0)
        ),
        "groups. ": lambda a, b: interval(
            b - a, len(a) - 1, math.hypot(stats.sem(a), stats.sem(b))
        ),
        "Welch": lambda a, b: groups(a, b, equal_var=False),
        "one variance": groups,
        "by default": lambda a, b: compare(b, a).plain.difference_interval,
    },
    "weighted_mean": {
        "Correct": lambda x, u: weighted(x, 1 / u**2),
        "is a variance": lambda x, u: (weighted(x, u**-2)[0], 1 / sum(u**-2)),
        "The mean is right": lambda x, u: (weighted(x, u**-2)[0], u.mean()),
        "wrong order": lambda x, u: weighted(x, u**-2)[::-1],
        "by 1/u.": lambda x, u: weighted(x, 1 / u),
        "by u²": lambda x, u: weighted(x, u**2),
        "plain mean": lambda x, u: (x.mean(), x.std()),
    },
    "slope_uncertainty": {
        "Correct": lambda x, y: stats.linregress(x, y).stderr,
        "by N − 1": lambda x, y: noise(x, y, 1) / scatter(x) ** 0.5,
        "by N.": lambda x, y: noise(x, y, 0) / scatter(x) ** 0.5,
        "squared scale": lambda x, y: np.polyfit(x, y, 1, cov=True)[1][0, 0],
        "about ȳ": lambda x, y: (scatter(y) / (len(x) - 2) / scatter(x)) ** 0.5,
        "the height": lambda x, y: noise(x, y) / len(x) ** 0.5,
        "one reading": noise,
    },
    "line_update": {
        "Correct": regression,
        "is scatter too": lambda *case: regression(*case, disagreement=0),
        "total scatter": lambda A, y, m, K, nu, s: regression(
            A, y, m, K, nu, s, spent=nu + len(y) - 1
        ),
        "no readings are spent": lambda *case: regression(*case, spent=2),
        "least-squares line": lambda A, y, *_: (*np.polyfit(A[:, 1], y, 1)[::-1], 1),
    },
}


@pytest.fixture
def verdict(capsys):
    def run(name, function):
        function.__name__ = name
        check(function)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("name", [name for name in ANSWERS if name in EXERCISES])
def test_every_slip_is_named(name, verdict):
    said = {words: verdict(name, answer) for words, answer in ANSWERS[name].items()}
    for words, text in said.items():
        assert words in text
    known = EXERCISES[name]
    case = [torch.tensor(v) if isinstance(v, list) else v for v in known.cases[0]]
    slips = known.answers(*case).keys() - {RIGHT}
    assert all(any(hint in text for text in said.values()) for hint in slips)


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.parametrize(
    "answer, words",
    [
        (lambda *_: ..., "Not attempted yet"),
        (lambda *_: None, "`return` missing"),
        (lambda *_: 1 / 0, "raised ZeroDivisionError"),
        (lambda *_: 123.0, "returned 123\n  expected "),
        (lambda *_: math.nan, "returned nan"),
        (lambda *_: "one", "returned 'one'"),
        (lambda *_: [1, 2, 3], "returned 1, 2, 3"),
    ],
)
def test_other_answers_get_a_verdict_and_never_an_exception(
    name, answer, words, verdict
):
    assert words in verdict(name, answer)


def student(centre, spread, root):
    """An answer to next_reading_interval, made of these three expressions."""
    scope = {
        "np": np,
        "torch": torch,
        "math": math,
        "stats": stats,
        "statistics": statistics,
        "gb": gb,
    }
    source = (
        "def answer(x):\n"
        "    n = len(x)  # s^2 in a comment is no fault\n"
        f"    centre, spread, root = {centre}, {spread}, {root}\n"
        "    return gb.central_interval(gb.StudentT(n - 1, centre, spread * root))"
    )
    linecache.cache["cell"] = (
        0,
        None,
        source.splitlines(True),
        "cell",
    )  # as in IPython
    exec(compile(source, "cell", "exec"), scope)
    return scope["answer"]


CENTRES = ["x.mean()", "np.mean(x)", "torch.mean(x)", "sum(x) / n", "np.sum(x) / n"]
SPREADS = [
    "x.std()",
    "torch.std(x)",
    "np.std(x, ddof=1)",
    "np.sqrt(x.var())",
    "stats.tstd(x)",
    "statistics.stdev(x.tolist())",
    "math.sqrt(np.sum((x - np.mean(x)) ** 2) / (n - 1))",
]
ROOTS = ["np.sqrt(1 + 1 / n)", "torch.sqrt(torch.tensor(1 + 1 / n))"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("centre", CENTRES)
@pytest.mark.parametrize("spread", SPREADS)
def test_right_formulas_pass_in_any_mixture_and_slips_keep_their_hint(
    centre, spread, verdict
):
    for root in ROOTS:
        said = verdict("next_reading_interval", student(centre, spread, root))
        assert said.startswith("Correct")
    said = verdict("next_reading_interval", student(centre, spread, "1"))
    assert "1 + 1/N is missing" in said


def test_numpy_methods_pass_and_a_mixture_that_needs_the_checker_is_told(verdict):
    plain = student("x.mean()", "x.std(ddof=1)", ROOTS[0])
    assert verdict("next_reading_interval", plain) == "Correct, on all 3 inputs.\n"
    mixed = student("np.mean(x)", "x.std()", ROOTS[0])
    assert "keep to one library" in verdict("next_reading_interval", mixed)


def test_an_array_times_a_tensor_is_not_taken_for_a_slip(verdict):
    def answer(x):
        reach = stats.t.ppf([0.025, 0.975], len(x) - 1) * (1 + 1 / len(x)) ** 0.5
        return x.mean() + reach * x.std()

    said = verdict("next_reading_interval", answer)
    assert said.startswith("Correct") and "keep to one library" in said


def test_a_verdict_that_only_arrays_allowed_says_so(verdict):
    answer = student("x.mean()", "x.std()", "(1 + 1 / x.size) ** 0.5")
    said = verdict("next_reading_interval", answer)
    assert "N for N − 1" in said and "On the tensors" in said


@pytest.mark.parametrize("centre", CENTRES)
@pytest.mark.parametrize("spread", ["x.std()", "np.std(x, ddof=1)", "x.std(ddof=1)"])
@pytest.mark.parametrize(
    "root, words",
    [
        ("np.sqrt(1 + 1 / N)", "name 'N' is not defined"),
        ("np.sqr(1 + 1 / n)", "no attribute 'sqr'"),
        ("x.lenght()", "no attribute 'lenght'"),
        ("math.sqrt(1 + 1 / n, 2)", "takes exactly one argument"),
        ("np.std(x, dof=1)", "'dof'"),
        ("np.ones(1) * gb.Normal(1, 1).mean * torch.std(x)", "do not mix"),
        ("n(2)", "not callable"),
        ("(1 + 1 / n) ^ 0.5", "Use **"),
        ("[n ^ 2 for _ in x][0]", "Use **"),
        ("torch.sqrt(1 + 1 / n)", "tensors only"),
        ("(1 + 1 / n).sqrt()", "tensors only"),
    ],
)
def test_a_fault_is_named_for_what_it_is(centre, spread, root, words, verdict):
    said = verdict("next_reading_interval", student(centre, spread, root))
    assert said.startswith("Not yet") and words in said
    assert "axis" not in said and "N − 1" not in said


def test_an_instructor_can_add_an_exercise(monkeypatch, verdict):
    def average(x):
        return {RIGHT: x.mean(), "Divide.": x.sum()}

    monkeypatch.setitem(EXERCISES, "average", None)  # so that it is removed afterwards
    exercise(([1.0, 4.0],), ([2.0, 7.0],))(average)
    assert "Correct" in verdict("average", lambda x: np.mean(x))
    assert "Divide." in verdict("average", lambda x: sum(x))


def test_calling_the_function_by_mistake_is_explained():
    with pytest.raises(ValueError, match="the function itself"):
        check(3.2)
