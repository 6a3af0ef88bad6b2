"""Numbers that are, beyond chance, the mean, the sum or the spread of the others."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import Floats, last_place
from gaussian_course.lab.sheets.rows.readings import EITHER, Doubt, Readings
from gaussian_course.lab.sheets.table.habits import Form

FEWEST = 3  # readings, for anyone to summarise them
TRIED = 4  # places at which the readings may have ended
FAR = 6  # standard deviations from the mean, where a sum or a spread would be
# A reading equals the mean to its last place about once in 2.5 sd / place, so at this
# many places to the standard deviation it does so once in 200.
PLACES_IN_SD = 80
CHUNK = 2**16  # values squared at a time, to save memory
WHY = "the number is the mean, sum or spread of the others."


class Written(NamedTuple):
    """A number, and the worth of its last digit."""

    value: float
    place: float

    def has_digits(self, count: int) -> bool:
        return abs(self.value) > (10 ** (count - 1) - 0.5) * self.place

    def rounds(self, exact: float) -> bool:
        """Whether this is the exact value, rounded or stored as a float."""
        return abs(self.value - exact) <= 0.501 * self.place + 1e-14 * abs(exact)


class Summary(NamedTuple):
    n: int
    mean: float
    sd: float

    @classmethod
    def of(cls, values: Floats) -> "Summary":
        mean = float(values.mean())
        chunks = (values[i : i + CHUNK] - mean for i in range(0, len(values), CHUNK))
        squares = sum(float(np.square(chunk).sum()) for chunk in chunks)
        return cls(len(values), mean, math.sqrt(squares / (len(values) - 1)))

    def spreads(self) -> list[float]:
        """The sample and population sd, standard error, variance and percent RSD."""
        population = self.sd * math.sqrt(1 - 1 / self.n)
        relative = 100 * self.sd / abs(self.mean or math.nan)
        return [
            self.sd,
            population,
            self.sd / math.sqrt(self.n),
            self.sd * self.sd,
            relative,
        ]


def statistics(readings: Readings, examined: list[int]) -> list[Doubt]:
    found = [*_above(readings), *_beneath(readings), *_subtotals(readings, examined)]
    return [
        Doubt(readings.row(i), f"{WHY} {_advice(readings.label(i))}") for i in found
    ]


def _advice(label: str) -> str:
    if words.is_garbled(label):
        return f"Its label is garbled, so save the file as CSV UTF-8. {EITHER}"
    return EITHER


def _written(readings: Readings, i: int) -> Written:
    value = float(readings.values[i])
    return Written(value, last_place(readings.cell(i), value))


def _above(readings: Readings) -> Iterator[int]:
    """A mean that is written over its readings."""
    if len(readings) > FEWEST and not readings.continues(1):
        rest, others = Summary.of(readings.values[1:]), range(1, len(readings))
        if _is_mean(readings, 0, rest, others):
            named = readings.table.labels.habit.form is Form.NAME
            if not named or _is_finer(readings, 0, rest, others):
                yield 0


def _beneath(readings: Readings) -> Iterator[int]:
    """Suppose in turn that the readings end at each of the last few rows."""
    for end in range(max(FEWEST, len(readings) - TRIED), len(readings)):
        if not readings.continues(end):
            yield from _from(readings, end)


def _from(readings: Readings, end: int) -> Iterator[int]:
    """Those from this one on that summarise the readings above it."""
    last, rest = len(readings) - 1, Summary.of(readings.values[:end])
    results = [i for i in range(end, last + 1) if _is_sum_or_spread(readings, i, rest)]
    yield from results
    if results and _written(readings, end).rounds(rest.mean):
        yield end  # however coarsely it is rounded, since a spread follows it
    may_end = end == last or readings.follows_gap(end) or _is_far(readings, last, rest)
    if may_end and _is_mean(readings, end, rest, readings.above(end)):
        yield end


def _is_far(readings: Readings, i: int, rest: Summary) -> bool:
    return abs(readings.values[i] - rest.mean) > FAR * rest.sd > 0


def _is_sum_or_spread(readings: Readings, i: int, rest: Summary) -> bool:
    number = _written(readings, i)
    if not _is_far(readings, i, rest):
        return False
    if number.has_digits(2) and math.isclose(number.value, rest.n * rest.mean):
        return True
    telling = number.has_digits(2) or _is_finer(
        readings, i, rest, readings.above(rest.n)
    )
    return telling and any(map(number.rounds, rest.spreads()))


def _is_mean(readings: Readings, i: int, rest: Summary, others: range) -> bool:
    """Readings often equal their mean, so something else must set this one apart."""
    number = _written(readings, i)
    if not rest.sd or not number.rounds(rest.mean):
        return False
    apart = i > 0 and (readings.follows_gap(i) or _is_unlike_row_above(readings, i))
    unlikely = number.has_digits(3) and (apart or PLACES_IN_SD * number.place < rest.sd)
    return unlikely or _is_finer(readings, i, rest, others)


def _is_unlike_row_above(readings: Readings, i: int) -> bool:
    """Whether a named row has fewer cells filled, or a name that cannot be read."""
    if readings.table.labels.habit.form is not Form.NAME:
        return False
    sheet = readings.table.sheet
    filled = [
        sum(map(bool, sheet.cells(readings.row(j)))) for j in readings.above(i + 1)
    ]
    return words.is_garbled(readings.label(i)) or filled[-1] < min(filled[:-1])


def _is_finer(readings: Readings, i: int, rest: Summary, others: range) -> bool:
    """Whether it is written to more places than the others, and than they scatter."""
    places = [_written(readings, j).place for j in others[: limits.SAMPLE_ROWS]]
    return 2 * _written(readings, i).place < min(*places, rest.sd / 2)


def _subtotals(readings: Readings, examined: list[int]) -> Iterator[int]:
    """A row such as "north mean" amid names, if it sums up the rows just above it."""
    labels, start, tried = readings.table.labels, 0, set()
    for i in readings.positions(examined):
        hint = labels.hint(readings.row(i))
        if hint is None or (i and readings.continues(i)):
            continue
        # Tried every time, a name that recurs would match sooner or later by chance.
        if hint not in tried and _sums_up(
            _written(readings, i), readings.values[start:i]
        ):
            yield i
        tried.add(hint)
        start = i + 1


def _sums_up(number: Written, values: Floats) -> bool:
    if len(values) < 2 or not np.ptp(values) or not number.has_digits(3):
        return False
    return number.rounds(values.mean()) or number.rounds(values.sum())
