"""The step to which readings were rounded, as far as they show it."""

import math
from decimal import Decimal

import numpy as np

from gaussian_course.lab.engine.columns import Array

SAMPLE = 1000  # readings enough to show a step, or a rough median
FLOAT_NOISE = 1e-6  # the most, relative to a value, that is put down to arithmetic
NEAR_ZERO = 1e-10  # or in all, since what should be zero has no size to go by
TYPED_DIGITS = 6  # a number with more was computed, and not read from a scale
COARSEST = 0.02  # an instrument's step is seldom a larger share of what it reads
RARE = 0.02  # a value that so small a share of a long run takes may be a slip


def sample_of(values: Array) -> Array:
    """Evenly spaced values: all of them, unless there are very many."""
    return values[:: len(values) // SAMPLE + 1]


def same(a: float, b: float) -> bool:
    """Whether two numbers differ by no more than a computer's rounding.

    >>> same(46.80 - 23.45, 24.10 - 0.75), same(1e14, 1e14 + 1)
    (True, False)
    """
    gap, size = abs(a - b), max(abs(a), abs(b))
    if gap > max(FLOAT_NOISE * size, NEAR_ZERO) or _have_digits(15, a, b):
        return a == b
    # Subtracting larger numbers leaves a few whole units of their last binary place.
    mantissa, _ = math.frexp(gap)
    return gap < 1e-13 * size or (16 * mantissa).is_integer()


def step_of(y: Array) -> float:
    """The least gap between readings, or 0 if they are all the same.

    >>> step_of(np.array([250.0, 250, 275])), step_of(np.array([9.8, 9.8, 98]))
    (25.0, 0.1)
    """
    pair = _nearest_pair(sample_of(y))
    if pair is None:  # the few readings that differ were not in the sample
        pair = _nearest_pair(np.append(y[y != y[0]], y[0]))
    if pair is None:
        return 0.0
    low, high = pair
    gap = high - low
    if _have_digits(TYPED_DIGITS, low, high):
        digit = last_digit(np.array(pair))
        if gap > 10.5 * digit and _is_a_slip(y, low, high):
            return digit
    return gap


def last_digit(y: Array) -> float:
    """The last decimal place in use, or 0 if the readings look unrounded.

    >>> last_digit(np.array([2.0, 2.25, 300])), last_digit(np.array([1, 1 / 3]))
    (0.01, 0.0)
    """
    place = 0
    for value in sample_of(y)[:: len(y) // 20 + 1].tolist():
        digits = Decimal(f"{value:.14g}").as_tuple()
        if len(digits.digits) > 12:
            return 0.0
        place = min(place, int(digits.exponent))
    return 10.0**place


def are_counts(y: Array) -> bool:
    """Whole numbers that include 0 were counted, and not rounded."""
    return bool((y == 0).any()) and not (sample_of(y) % 1).any()


def _nearest_pair(y: Array) -> tuple[float, float] | None:
    """The two closest values that really differ."""
    values = np.sort(y)
    gaps = values[1:] - values[:-1]
    gaps[gaps == 0] = math.inf
    while len(gaps) and gaps[nearest := gaps.argmin()] < math.inf:
        low, high = values[nearest : nearest + 2].tolist()
        if not same(low, high):
            return low, high
        gaps[nearest] = math.inf
    return None


def _is_a_slip(y: Array, low: float, high: float) -> bool:
    """Whether a gap is too coarse for a scale, and few readings lie on one side."""
    gap = high - low
    whole_steps = abs(math.remainder(low, gap)) < 0.02 * gap  # as in 250, 250, 275
    if whole_steps or gap < COARSEST * min(abs(low), abs(high)):
        return False
    fewer = min(np.count_nonzero(y == low), np.count_nonzero(y == high))
    return bool(fewer <= max(2, RARE * len(y)))


def _have_digits(digits: int, *values: float) -> bool:
    """Whether the values could have been typed with so many digits."""
    return all(float(f"{v:.{digits}g}") == v for v in values)
