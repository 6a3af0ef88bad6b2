"""An estimate, and the phrases from which every sentence is built."""

from typing import NamedTuple

from torch.distributions import Distribution

import gaussian_bayes as gb
from gaussian_core.intervals import as_mass
from gaussian_course.lab.display.rounding import last_place, write
from gaussian_course.lab.engine.mixtures import Mixture


class Estimate(NamedTuple):
    """A named quantity, with the belief about it and that belief's central interval."""

    name: str
    belief: Distribution
    centre: float
    interval: gb.Interval
    unit: str

    @classmethod
    def of(cls, name: str, belief: Distribution, mass: float, unit: str) -> "Estimate":
        """For a symmetric belief."""
        interval = central(belief, mass)
        return cls(name, belief, centre_of(belief), interval, unit)

    def __str__(self) -> str:
        return amount(self.centre, self.interval, self.unit)

    def beside(self, first: "Estimate") -> str:
        """As a second answer, which need not repeat the first one's centre."""
        half, first_half = ((e.interval.upper - e.centre) for e in (self, first))
        same_digits = last_place(half) >= last_place(first_half)
        symmetric = _is_symmetric(self.centre, self.interval)
        if self.centre == first.centre and same_digits and symmetric:
            return with_unit(write("± {1}", [self.centre, half], half), self.unit)
        return str(self)


def central(belief: Distribution, mass: float) -> gb.Interval:
    """The central interval of one belief, with plain floats for ends."""
    if isinstance(belief, Mixture):  # whose two ends take one search
        reach = belief.reach((1 - as_mass(mass)) / 2)
        return gb.Interval(centre_of(belief) - reach, centre_of(belief) + reach)
    return gb.Interval(*(end.item() for end in gb.central_interval(belief, mass)))


def centre_of(belief: Distribution) -> float:
    return float(vars(belief)["loc"])


def percent(mass: float) -> str:
    return f"{100 * mass:.12g}%"


def listing(items: list[str]) -> str:
    """
    >>> listing(["a", "b", "c"])
    'a, b and c'
    """
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "row"), counted(2000, "row")
    ('1 row', '2,000 rows')
    """
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def sample_terms(n: int, incomplete: int, has_error_bars: bool) -> list[str]:
    """With error bars, only the prior on the mean or the line is the reference one."""
    prior = "flat prior" if has_error_bars else "reference prior"
    return [f"N = {n:,}", *left_out(incomplete), prior]


def left_out(incomplete: int) -> list[str]:
    return [f"{counted(incomplete, 'incomplete row')} left out"] if incomplete else []


def with_unit(text: str, unit: str) -> str:
    return f"{text} {unit}" if unit else text


def size(value: float, unit: str = "") -> str:
    """A value to two significant figures."""
    return with_unit(write("{}", [value], abs(value)) if value else "0", unit)


def amount(centre: float, ends: gb.Interval, unit: str = "") -> str:
    """A value with ± where the digits shown allow it, and otherwise with its ends.

    >>> amount(9.81, (9.7904, 9.8296), "m"), amount(1.62, (0.8576, 3.8599))
    ('9.810 ± 0.020 m', '1.62, between 0.86 and 3.86')
    """
    low, high = ends
    half = (high - low) / 2
    if _is_symmetric(centre, ends):
        return with_unit(write("{} ± {}", [centre, half], half), unit)
    # Digits enough for the shorter arm, and for a positive end not to look like zero.
    fine = min(v for v in (centre - low, high - centre, 10 * low, half) if v > 0)
    value, pair = write("{}", [centre], fine), write("{} and {}", [low, high], fine)
    return f"{with_unit(value, unit)}, between {with_unit(pair, unit)}"


def _is_symmetric(centre: float, ends: gb.Interval) -> bool:
    low, high = ends
    return abs(low + high - 2 * centre) < 10.0 ** last_place((high - low) / 2)
