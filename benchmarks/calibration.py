"""How often the laboratory calls are right, and how wide, on simulated readings.

The tests make the same measurements, on fewer samples.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import signal

import gaussian_bayes as gb
from gaussian_course import combine, compare, fit_line, report
from gaussian_course.lab.display.result import Result

Trial = Callable[[Generator], tuple[Result[Any], float]]  # a result, and the truth


class Score(NamedTuple):
    """Shares of the trials, and a median."""

    covers: float  # the leading interval holds the truth
    either_covers: float  # that, or any second answer's
    warns: float
    led_away: float  # the leader is not the plain answer
    width: float  # a second answer's, over the plain one's; NaN if there never is one
    codes: dict[str, float]


def score(trial: Trial, trials: int, seed: int | None = None) -> Score:
    rng = np.random.default_rng(seed)
    rows, widths, codes = [], [], []
    for _ in range(trials):
        result, truth = trial(rng)
        case = result._case
        seconds = [doubt.second for doubt in case.doubts.values() if doubt.second]
        leader, plain, *others = (
            result._estimate(answer).interval
            for answer in (case.leader, case.plain, *seconds)
        )
        either = any(truth in ends for ends in (leader, *others))
        rows.append([truth in leader, either, bool(result.doubts), leader != plain])
        if others:
            widths.append(max(np.ptp(ends) for ends in others) / np.ptp(plain))
        codes += result.doubts
    covers, either_covers, warns, led_away = np.mean(rows, axis=0)
    width = float(np.median(widths)) if widths else np.nan
    shares = {code: codes.count(code) / trials for code in sorted(set(codes))}
    return Score(covers, either_covers, warns, led_away, width, shares)


def noise(rng: Generator, n: int, rho: float = 0) -> np.ndarray:
    """AR(1) noise of variance 1: each error keeps a fraction rho of the last."""
    fresh = rng.normal(size=n)
    fresh[1:] *= (1 - rho**2) ** 0.5
    return signal.lfilter([1], [1, -rho], fresh)


def mean(n: int, rho: float = 0, ordered: bool | None = None) -> Trial:
    return lambda rng: (report(noise(rng, n, rho), ordered=ordered), 0)


def whole_numbers(n: int, sd: float) -> Trial:
    def trial(rng: Generator) -> tuple[Result[Any], float]:
        truth = rng.uniform(5, 30) * sd
        y = np.round(truth + sd * noise(rng, n))
        return (report(y), truth) if np.ptp(y) else trial(rng)

    return trial


def scores_out_of_five(n: int) -> Trial:
    def trial(rng: Generator) -> tuple[Result[Any], float]:
        shares = np.array([0.06, 0.06, 0.13, 0.25, 0.5])
        y = rng.choice(5, n, p=shares) + 1
        return (report(y), shares @ [1, 2, 3, 4, 5]) if np.ptp(y) else trial(rng)

    return trial


def from_the_prior(n: int) -> Trial:
    def trial(rng: Generator) -> tuple[Result[Any], float]:
        sd = (4 / rng.chisquare(4)) ** 0.5
        truth = sd * rng.normal()
        prior = gb.NIX(mu=0, kappa=1, nu=4, sigma2=1)
        return report(truth + sd * noise(rng, n), prior), truth

    return trial


def wander(n: int) -> Trial:
    return lambda rng: (report(noise(rng, n) + noise(rng, n, 0.99) / 2), 0)


def drift(n: int, rise: float) -> Trial:
    return lambda rng: (report(np.linspace(-rise, rise, n) / 2 + noise(rng, n)), 0)


def log_normal(n: int) -> Trial:
    return lambda rng: (report(np.exp(noise(rng, n))), np.exp(0.5))


def slips(n: int, count: int) -> Trial:
    """Slipped decimal points. Only the answer without them all can cover the truth."""

    def trial(rng: Generator) -> tuple[Result[Any], float]:
        y = (9.81 + 0.05 * noise(rng, n)).round(2)
        wild = rng.choice(n, count, replace=False)
        y[wild] *= rng.choice([0.1, 10], count)
        rest = report(y).without_outliers
        if rest and np.array_equal(np.asarray(rest.readings), np.delete(y, wild)):
            return rest, rest.mean
        return report(y), np.inf

    return trial


def rounded(n: int, coarseness: float, rho: float = 0) -> Trial:
    """A converter's step of 5/1023, which is coarseness times σ, to four places."""

    def trial(rng: Generator) -> tuple[Result[Any], float]:
        step, truth, offset = 5 / 1023, rng.uniform(0, 5), rng.uniform(0, 1)
        levels = np.round((truth - offset) / step + noise(rng, n, rho) / coarseness)
        y = (offset + step * levels).round(4)
        return report(y, resolution=None if np.ptp(y) else step), truth

    return trial


def commas(n: int, sd: float, digits: int) -> Trial:
    def trial(rng: Generator) -> tuple[Result[Any], float]:
        y = rng.uniform(3, 30) + sd * noise(rng, n)
        typed = [int(part) for v in y for part in f"{v:.{digits}f}".split(".")]
        return (report(typed), y.mean()) if np.ptp(typed) else trial(rng)

    return trial


def groups(n: int, **options: Any) -> Trial:
    return lambda rng: (compare(noise(rng, n), noise(rng, n), **options), 0)


def results(n: int, understated: float = 1) -> Trial:
    def trial(rng: Generator) -> tuple[Result[Any], float]:
        u = rng.uniform(0.5, 2, n)
        return combine(understated * u * noise(rng, n), u), 0

    return trial


def line(n: int, rho: float = 0, **options: Any) -> Trial:
    def trial(rng: Generator) -> tuple[Result[Any], float]:
        x = np.sort(rng.uniform(1, 10, n))
        return fit_line(x, 2 * x + noise(rng, n, rho), **options), 2

    return trial


def unknown(rng: Generator) -> tuple[Result[Any], float]:
    x = np.arange(0.0, 51, 10)
    return fit_line(x, x + noise(rng, 6)).x_at(32 + noise(rng, 3)), 32


def line_sorted_by_y(n: int) -> Trial:
    def trial(rng: Generator) -> tuple[Result[Any], float]:
        x = noise(rng, n)
        y = x + noise(rng, n)
        return fit_line(x[y.argsort()], np.sort(y)), 1

    return trial


def proportional_noise(copies: int) -> Trial:
    x = np.repeat([1.0, 2, 5, 10, 20, 50, 100], copies)
    return lambda rng: (fit_line(x, 3 * x * (1 + 0.02 * noise(rng, len(x)))), 3)


def standards_with_own_errors(rng: Generator) -> tuple[Result[Any], float]:
    x = np.repeat([1.0, 2, 3, 4, 5], 3)
    return fit_line(x, 50 * x + np.repeat(5 * noise(rng, 5), 3) + noise(rng, 15)), 50


def rows() -> Iterator[tuple[str, Trial]]:
    for n in 5, 7, 10, 30, 100, 1000:
        yield f"Clean, N = {n}: report", mean(n)
        yield f"Clean, N = {n}: compare", groups(n)
        yield f"Clean, N = {n}: fit_line", line(n)
        yield f"Clean, N = {n}: combine", results(n)
        yield f"Clean, N = {n}: error bars", line(n, uncertainties=1)
    yield "Clean, N = 10: through the origin", line(10, through_origin=True)
    yield "Clean, N = 10: paired", groups(10, paired=True)
    yield "Clean, N = 10: equal_sd", groups(10, equal_sd=True)
    yield "Clean: an unknown read three times, six standards", unknown
    for n in 6, 30:
        yield f"Drawn from the prior, N = {n}", from_the_prior(n)
        yield f"Whole numbers, σ = 1, N = {n}", whole_numbers(n, 1)
    yield "Scores out of five, N = 10", scores_out_of_five(10)
    for n, rho in (100, 0.5), (100, 0.8), (30, 0.5), (10, 0.5), (100, -0.5):
        yield f"AR(1), ρ = {rho}, N = {n}", mean(n, rho)
    yield "AR(1), ρ = 0.8, N = 30, ordered=True", mean(30, 0.8, ordered=True)
    for n in 1000, 10_000:
        yield f"White noise plus AR(0.99) of half its size, N = {n:,}", wander(n)
    yield "A drift of 5σ over 30 readings", drift(30, 5)
    yield "Log-normal, N = 30", log_normal(30)
    for n, size in (100, 4), (100, 6), (100, 20), (10, 4), (10_000, 2.5):
        yield f"Steps of {size}σ, N = {n:,}", rounded(n, size)
    yield "Steps of 4σ, ρ = 0.5, N = 100", rounded(100, 4, 0.5)
    for n, count in (8, 2), (10, 2), (20, 5), (100, 5):
        yield f"Just the {count} slipped points are named, N = {n}", slips(n, count)
    for n, sd, digits in (5, 0.15, 1), (5, 0.02, 2), (10, 0.3, 1):
        yield f"{n} readings with decimal commas, σ = {sd}", commas(n, sd, digits)
    yield "A line, rows sorted by y, N = 100", line_sorted_by_y(100)
    yield "A line, AR(0.5) noise, N = 100", line(100, 0.5)
    yield "x = 1, 2, 5 … 100 in triplicate, 2% noise", proportional_noise(3)
    yield "The same, one reading each", proportional_noise(1)
    yield "Five standards in triplicate, own errors of 5σ", standards_with_own_errors
    yield "Five results, uncertainties 4 times too small", results(5, 4)


def main(trials: int = 4000) -> None:
    print("| Readings | Covers | Either | Warns | Not plain | Width | Doubts |")
    for name, trial in rows():
        *shares, width, codes = score(trial, trials)
        cells = " | ".join(f"{share:.1%}" for share in shares)
        found = ", ".join(f"{code} {share:.1%}" for code, share in codes.items())
        print(f"| {name} | {cells} | {width:.1f}× | {found} |", flush=True)
    agree, disagree = (combine([0, gap], 1).mean_interval for gap in (2.771, 2.773))
    print(f"\nTwo results: the width jumps {np.ptp(disagree) / np.ptp(agree):.2f}×")
