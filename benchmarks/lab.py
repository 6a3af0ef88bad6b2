"""The laboratory calls, from readings to a sentence, beside SciPy and NumPy."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy import optimize, stats

import gaussian_bayes as gb
from benchmarks.calibration import noise
from benchmarks.timing import race, row
from gaussian_course import combine, compare, describe, fit_line, report

DRAWS = 10**6


def against_scipy(n: int, rng: Generator) -> None:
    while True:  # tidy readings, as most are
        a, b = rng.normal(50, 3, (2, n))
        x, u = np.sort(rng.uniform(1, 10, n)), rng.uniform(1, 2, n)
        y, values = a + x, 50 + (b - 50) / 3 * u
        barred, direct = values + x, y - 50
        tidy = compare(a, b), fit_line(x, y), fit_line(x, barred, uncertainties=u)
        if not any(result.doubts for result in tidy):
            break
    shuffle = rng.permutation(n)
    x_mixed, y_mixed = x[shuffle], y[shuffle]
    calls: dict[str, list[Callable[[], object]]] = {
        "report": [
            lambda: report(a).sentence,
            lambda: stats.ttest_1samp(a, 0).confidence_interval(),
        ],
        "compare": [
            lambda: compare(a, b).sentence,
            lambda: stats.ttest_ind(a, b, equal_var=False).confidence_interval(),
        ],
        "compare, equal_sd": [
            lambda: compare(a, b, equal_sd=True).sentence,
            lambda: stats.ttest_ind(a, b).confidence_interval(),
        ],
        "compare, paired": [
            lambda: compare(a, b, paired=True).sentence,
            lambda: stats.ttest_rel(a, b).confidence_interval(),
        ],
        "combine": [lambda: combine(values, u).sentence, lambda: by_numpy(values, u)],
        "fit_line": [
            lambda: fit_line(x, y).sentence,
            lambda: by_linregress(x, y),
            lambda: by_polyfit(x, y),
        ],
        "fit_line, x in no order": [
            lambda: fit_line(x_mixed, y_mixed).sentence,
            lambda: by_linregress(x_mixed, y_mixed),
            lambda: by_polyfit(x_mixed, y_mixed),
        ],
        "fit_line, error bars": [
            lambda: fit_line(x, barred, uncertainties=u).sentence,
            lambda: by_curve_fit(x, barred, u),
            lambda: by_polyfit(x, barred, u),
        ],
        "fit_line, through the origin": [
            lambda: fit_line(x, direct, through_origin=True).sentence,
            lambda: by_curve_fit(x, direct),
        ],
    }
    for name, runners in calls.items():
        row(f"{name}, {n:,}", *runners, rounds=9 if n < 10**5 else 3)


def by_linregress(x: np.ndarray, y: np.ndarray) -> object:
    fit = stats.linregress(x, y)
    return stats.t.interval(0.95, len(x) - 2, fit.slope, fit.stderr)


def by_polyfit(x: np.ndarray, y: np.ndarray, u: np.ndarray | None = None) -> object:
    if u is None:
        (slope, _), covariance = np.polyfit(x, y, 1, cov=True)
        return stats.t.interval(0.95, len(x) - 2, slope, covariance[0, 0] ** 0.5)
    (slope, _), covariance = np.polyfit(x, y, 1, w=1 / u, cov="unscaled")
    return stats.norm.interval(0.95, slope, covariance[0, 0] ** 0.5)


def by_curve_fit(x: np.ndarray, y: np.ndarray, u: np.ndarray | None = None) -> object:
    """With error bars, or else through the origin."""
    if u is None:
        (slope,), covariance = optimize.curve_fit(lambda x, b: b * x, x, y)
        return stats.t.interval(0.95, len(x) - 1, slope, covariance[0, 0] ** 0.5)
    (slope, _), covariance = optimize.curve_fit(
        lambda x, b, a: a + b * x, x, y, sigma=u, absolute_sigma=True
    )
    return stats.norm.interval(0.95, slope, covariance[0, 0] ** 0.5)


def cost_of_doubts(n: int, rng: Generator) -> None:
    """Each faulty call's time over a tidy one's, and its memory over its input."""
    a, b = rng.normal(50, 3, (2, n))
    x = np.linspace(1, 10, n)
    slipped, wandering = a.copy(), 50 + 3 * noise(rng, n, 0.9)
    slipped[[3, 7]] *= 10
    drifting, skewed, coarse = a + 5 * x, np.exp(a / 2 - 25), np.round(a / 12 + 0.3)
    lines = {"outliers": slipped + x, "a bend": a + x**2, "unequal noise": a * x}
    readings = {"outliers": slipped, "runs": wandering, "drift": drifting}
    readings |= {"skew": skewed, "rounding": coarse, "sorted": np.sort(a)}
    readings["drift and outliers"] = slipped + 5 * x
    calls: list[tuple[Callable[..., Any], Any, np.ndarray, dict[str, Any]]] = [
        (report, (), a, readings),
        (compare, (b,), a, readings),
        (fit_line, (x,), a + x, lines),
        (combine, (np.full(n, 3.0),), a, {"outliers": slipped}),
    ]
    for call, other, tidy, faulty in calls:
        order = 1 if call is fit_line else -1
        cells = []
        for name, data in {"tidy": tidy, **faulty}.items():
            inputs = [(*other, values)[::order] for values in (data, tidy)]
            runners = [partial(sentence_of, call, *given) for given in inputs]
            slow, quick = race(*runners, rounds=3)
            memory = peak(runners[0]) / sum(given.nbytes for given in inputs[0])
            cells.append(f"{name} {slow / quick:.1f}×, {memory:.1f}×")
        print(f"| {call.__name__}, {n:,} | {' | '.join(cells)} |", flush=True)


def sentence_of(call: Callable[..., Any], *inputs: np.ndarray) -> str:
    return call(*inputs).sentence


def peak(run: Callable[[], object]) -> int:
    tracemalloc.start()
    run()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def from_a_line(rng: Generator) -> None:
    x = np.linspace(1, 10, 12)
    y = 2 * x + rng.normal(size=12)
    fit, (best, covariance) = fit_line(x, y), np.polyfit(x, y, 1, cov=True)
    row(
        f"fit.sample, {DRAWS:,} draws",
        lambda: fit.sample(DRAWS),
        lambda: stats.multivariate_t(best, covariance, df=10).rvs(DRAWS),
    )
    row("fit.x_at", lambda: fit.x_at([9.8, 10.3]).sentence)
    row("fit.against", lambda: fit.against(2, 0.1))
    row("fit_line, displayed", lambda: fit_line(x, y)._repr_html_(), rounds=3)


def by_numpy(x: np.ndarray, u: np.ndarray) -> object:
    mean, total = np.average(x, weights=u**-2, returned=True)
    chance = stats.chi2.sf((((x - mean) / u) ** 2).sum(), len(x) - 1)
    return stats.norm.interval(0.95, mean, total**-0.5), chance


def main() -> None:
    rng = np.random.default_rng()
    sizes = int(rng.integers(20, 80)), int(rng.integers(2, 5)) * 10**6
    print("| ms to a sentence | ours | SciPy, with no checks | np.polyfit |")
    for n in sizes:
        against_scipy(n, rng)
    draws = rng.gamma(3, size=DRAWS)
    row(
        f"describe, {DRAWS:,} draws",
        lambda: describe(gb.Draws(draws)).sentence,
        lambda: np.quantile(draws, [0.025, 0.5, 0.975]),
    )
    from_a_line(rng)
    print("\n| With a doubt: time over a tidy call's, and memory over the input |")
    for n in sizes:
        cost_of_doubts(n, rng)
