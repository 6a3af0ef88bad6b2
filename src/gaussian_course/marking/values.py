"""The verdict on a number or an interval, which may have been rounded or simulated."""

from dataclasses import dataclass
from decimal import Decimal

import numpy as np

import gaussian_bayes as gb
from gaussian_course.answers import RIGHT, Answers, Simulated

NOT_ATTEMPTED = "Not attempted yet. Replace the ... with your answer."
CLOSE = "Close. If you simulated, make sure of a million draws. If that is not it:"
MEAN_AND_WIDTH = (
    "That looks like a mean and its ±. Give the interval's ends, (lower, upper)."
)
ROUNDED_TOO_FAR = "Not yet. That is rounded too far to tell. Give another digit or two."
OTHER_SIGN = "The sign is wrong. Check which is taken from which."
OTHER_UNIT = "The digits are right, but check the unit that was asked for."

# Errors, as shares of a number or of an interval's half-width. From 10,000 draws, the
# end of an interval has a Monte Carlo standard error of about 0.02.
EXACT = 0.002  # too near for a simulation to have come there by chance
ALLOWED = 0.03  # room for rounding on the way
ALLOWED_IF_SIMULATED = 0.09  # over four standard errors of 10,000 draws
CHANCE = 0.25  # about four of 1,000 draws
OFF_CENTRE = 0.1

# Steps of rounding, as the same shares.
TWO_DIGITS = 1 / 10
TOO_COARSE = 1 / 3


@dataclass
class Given:
    """A student's number, or the ends of their interval."""

    numbers: np.ndarray

    @property
    def step(self) -> float:
        """The last decimal place that was written. If computed, it is negligible."""
        places = (Decimal(f"{v:.12g}").as_tuple().exponent for v in self.numbers)
        return 10.0 ** min(0, *map(int, places))

    def error(self, target: np.ndarray, roundings: int = 1) -> float:
        """The distance from target that rounding cannot explain, over target's size.

        An end that was worked out as "mean ± half-width" has had two roundings.
        """
        distance = max(abs(np.sort(self.numbers) - target))
        return max(distance - roundings * self.step / 2, 0) / _size(target)


def as_numbers(value: object) -> np.ndarray | None:
    """value as a flat array, or None if it is not numbers."""
    try:
        return _flat(value)
    except (TypeError, ValueError):
        return None


def verdict(answer: object, answers: Answers) -> str:
    """What to tell the student who gave this answer."""
    if answer is ... or (isinstance(answer, tuple) and all(a is ... for a in answer)):
        return NOT_ATTEMPTED
    if hasattr(answer, "cdf"):
        return "Not yet. That is a whole distribution. Ask it for what is wanted."
    known = {hint: _flat(value) for hint, value in answers.items()}
    numbers, right = as_numbers(answer), known[RIGHT]
    if numbers is None or len(numbers) != len(right) or not all(np.isfinite(numbers)):
        wanted = "one number" if len(right) == 1 else "an interval, (lower, upper)"
        return f"Not yet. The answer is {wanted}, with a point for any decimals."
    if isinstance(answers[RIGHT], int):
        return _on_a_count(numbers, known)
    simulated = isinstance(answers[RIGHT], Simulated)
    allowed = ALLOWED_IF_SIMULATED if simulated else ALLOWED
    return _on_a_measurement(Given(numbers), known, allowed)


def _on_a_count(count: np.ndarray, known: dict[str, np.ndarray]) -> str:
    if count == known[RIGHT]:
        return _correct(count)
    if count % 1:
        return "Not yet. The answer is a whole number."
    hints = (hint for hint, slip in known.items() if slip == count)
    return f"Not yet. {next(hints, _which_way(count, known[RIGHT]))}"


def _on_a_measurement(
    given: Given, known: dict[str, np.ndarray], allowed: float
) -> str:
    right = known[RIGHT]
    nearest = min(known, key=lambda hint: given.error(known[hint], roundings=0))
    is_rounded_slip = given.error(known[nearest]) == 0 and given.error(right, 2) > 0
    if given.error(right) <= ALLOWED and not is_rounded_slip:
        coarse = given.step > TOO_COARSE * _size(right)
        if coarse and given.error(right, roundings=0) > EXACT:
            return ROUNDED_TOO_FAR
        return _correct(given.numbers)

    if nearest != RIGHT and given.error(known[nearest]) <= allowed:
        if given.error(known[nearest], roundings=0) <= EXACT:
            return f"Not yet. {nearest}"
        fault = nearest
    else:
        roundings = 2 if given.step < TWO_DIGITS * _size(right) else 1
        if given.error(right, roundings) <= allowed:
            return _correct(given.numbers)
        fault = _unlisted_fault(given, right)
    opening = CLOSE if given.error(right, roundings=0) <= CHANCE else "Not yet."
    return f"{opening} {fault}"


def _unlisted_fault(given: Given, right: np.ndarray) -> str:
    """The slips that any problem may meet, or else which way the answer is out."""
    if any(given.error(right * 10.0**p) <= ALLOWED for p in (-3, -2, -1, 1, 2, 3)):
        return OTHER_UNIT
    if abs(given.numbers.mean() + right.mean()) < OFF_CENTRE * abs(right.mean()):
        return OTHER_SIGN
    if len(right) == 2:
        mean, width = given.numbers
        centred = abs(mean - right.mean()) <= OFF_CENTRE * _size(right) + given.step / 2
        if centred and 0 < width < (1 + CHANCE) * _size(right):
            return MEAN_AND_WIDTH
    return _which_way(np.sort(given.numbers), right)


def _which_way(numbers: np.ndarray, right: np.ndarray) -> str:
    """Which way an answer is out, without giving the right one away."""
    if len(right) == 1:
        return f"That is too {'large' if numbers > right else 'small'}."
    shift = numbers.mean() - right.mean()
    if abs(shift) > OFF_CENTRE * _size(right):
        return f"Your interval is centred too {'high' if shift > 0 else 'low'}."
    width = "wide" if np.ptp(numbers) > np.ptp(right) else "narrow"
    return f"Your interval is in about the right place, but too {width}."


def _correct(numbers: np.ndarray) -> str:
    return f"Correct: {' to '.join(f'{value:.5g}' for value in np.sort(numbers))}"


def _flat(value: object) -> np.ndarray:
    return gb.as_float64(value).detach().flatten().numpy()


def _size(value: np.ndarray) -> float:
    """A number's magnitude, or an interval's half-width. If that is zero, 1."""
    size = abs(value[0]) if len(value) == 1 else (value[1] - value[0]) / 2
    return size or 1.0
