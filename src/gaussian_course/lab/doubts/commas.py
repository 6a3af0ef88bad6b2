"""Decimal commas typed into a Python list, which reads 5,3 as two readings.

The test is a likelihood ratio: are the whole numbers far more probable joined in twos?
"""

import math

import numpy as np

from gaussian_course.lab.engine.cases import Case, Doubt, Kind
from gaussian_course.lab.engine.columns import Array

APPLIES_TO = {Kind.READINGS}
TURN = 10
MOST_TYPED, LARGEST_TYPED = 200, 1e9
# The log odds needed, which simulated whole numbers reach under once in 200 times.
LOG_ODDS, LOG_ODDS_EACH = 3.5, 0.25
TOP_SCORE = 5  # whole numbers from 1 to this are far more often ratings


def check(case: Case) -> Doubt | None:
    y = case.points.y
    typed = case.resolution is None and case.source.noun == "reading"
    if not typed or case.source.rows is not None or not 4 <= len(y) <= MOST_TYPED:
        return None
    if y[0] % 1 or (y % 1).any() or abs(y).max() > LARGEST_TYPED:
        return None
    are_scores = y.min() >= 1 and y.max() <= TOP_SCORE
    if are_scores or len(case.points.left_out) or _log_odds(case) <= 0:
        return None
    return Doubt(
        f"Decimal commas: Python reads [{y[0]:.0f},{y[1]:.0f}] as two numbers, and "
        f"these readings look as if that has happened. Type {y[0]:.0f}.{y[1]:.0f} "
        "with a point. If they really are whole numbers, pass resolution=1.",
        caveat="this is wrong if, as it seems, decimal commas split the readings",
        ends_checks=True,
    )


def _log_odds(case: Case) -> float:
    """In favour of the commas, less the log odds that are needed."""
    y = case.points.y
    if len(y) % 2:  # one reading may have been whole, and typed with no comma
        ways = [np.insert(y, place, 0) for place in range(1, len(y) + 1, 2)]
    else:
        y = _without_wild_counts(case)
        ways = [y]
    ways = [way for way in ways if len(way) >= 4 and way[1::2].min() >= 0]
    if not ways:
        return -math.inf
    joined = min(_surprise(_joined(way)) for way in ways) + 2 * math.log(len(ways))
    apart = _surprise(y / (np.gcd.reduce((y - y[0]).astype(int)) or 1))  # in its steps
    return apart - joined - LOG_ODDS - LOG_ODDS_EACH * len(y)


def _without_wild_counts(case: Case) -> Array:
    """One large count would pass for two decimals, so its pair is left out."""
    y, clean = case.points.y, case.tested.without_outliers
    if clean is None:
        return y
    pairs = [place // 2 for place in clean.fit.points.left_out if y[place] > 9]
    return np.delete(y.reshape(-1, 2), pairs, axis=0).ravel()


def _joined(y: Array) -> Array:
    """5, 3, 5, 1 as 5.3 and 5.1, in units of the last digit."""
    joined = [float(f"{whole:.0f}.{abs(part):.0f}") for whole, part in y.reshape(-1, 2)]
    return np.array(joined) * 10 ** len(f"{y[1::2].max():.0f}")


def _surprise(whole: np.ndarray) -> float:
    """Minus the log probability of whole numbers, under the Gaussian that fits them."""
    return len(whole) * math.log(2 * math.pi * math.e * (whole.var() + 1 / 12)) / 2
