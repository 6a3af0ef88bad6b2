"""Numbers that are, beyond chance, the mean, the sum or the spread of the others."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.rows.kinds import Ledger
from gaussian_course.lab.sheets.rows.readings import FEWEST, Doubt, Readings

TRIED = 4  # places at which the readings may have ended
FAR = 6  # standard deviations from the mean, where a sum or a spread would be
# A reading equals the mean to its last place about once in 2.5 sd / place, so at this
# many places to the standard deviation it does so once in 200.
PLACES_IN_SD = 80
WHY = "the number is the mean, sum or spread of the others."


class Others(NamedTuple):
    """Some of the readings, which another may summarise."""

    positions: range
    mean: float
    sd: float

    @classmethod
    def of(cls, readings: Readings, positions: range) -> "Others":
        values = readings.values[positions.start : positions.stop]
        return cls(positions, float(values.mean()), float(values.std(ddof=1)))

    def far_statistics(self) -> list[float]:
        """The count, sum, sd, population sd, standard error, variance and RSD."""
        n, sd = len(self.positions), self.sd
        spreads = [sd, sd * math.sqrt(1 - 1 / n), sd / math.sqrt(n), sd * sd]
        return [n, n * self.mean, *spreads, 100 * sd / abs(self.mean or math.nan)]


def statistics(ledger: Ledger, readings: Readings) -> Iterator[Doubt]:
    for i in [*_above(readings), *_beneath(readings), *_subtotals(ledger, readings)]:
        yield readings.doubt(i, WHY)


def _above(readings: Readings) -> Iterator[int]:
    """A statistic that is written over its readings."""
    if len(readings) > FEWEST and not readings.continues(1):
        others = Others.of(readings, range(1, len(readings)))
        if _is_mean(readings, 0, others) or _is_sum_or_spread(readings, 0, others):
            yield 0


def _beneath(readings: Readings) -> Iterator[int]:
    """Suppose in turn that the readings end at each of the last few rows."""
    n = len(readings)
    for end in range(max(FEWEST, n - TRIED), n):
        if readings.continues(end):
            continue
        others = Others.of(readings, range(end))
        results = [i for i in range(end, n) if _is_sum_or_spread(readings, i, others)]
        # A mean that a spread follows is one, however coarsely it is rounded.
        coarse = results and _rounds(readings, end, others.mean)
        if coarse or _is_mean(readings, end, others):
            yield end
        yield from results


def _rounds(readings: Readings, i: int, exact: float) -> bool:
    """Whether the i-th reading is the exact value, rounded or stored as a float."""
    error = abs(readings.values[i] - exact)
    return error <= 0.501 * readings.last_place(i) + 1e-14 * abs(exact)


def _has_digits(readings: Readings, i: int, count: int) -> bool:
    return abs(readings.values[i]) > (10 ** (count - 1) - 0.5) * readings.last_place(i)


def _is_sum_or_spread(readings: Readings, i: int, others: Others) -> bool:
    """The fewer digits that it has, the further from the others it must be."""
    far = FAR if _has_digits(readings, i, 2) else FAR**2
    rounded = (_rounds(readings, i, exact) for exact in others.far_statistics())
    return abs(readings.values[i] - others.mean) > far * others.sd > 0 and any(rounded)


def _is_mean(readings: Readings, i: int, others: Others) -> bool:
    """Readings often equal their mean, so something else must set this one apart."""
    if not _rounds(readings, i, others.mean):
        return False
    place, sample = readings.last_place(i), others.positions[: limits.SAMPLE_ROWS]
    if 2 * place < min(*map(readings.last_place, sample), others.sd / 2):
        return True  # it has more places than the others, and than they scatter
    at_end = i == len(readings) - 1 or (i == 0 and not readings.label(1))
    unlikely = PLACES_IN_SD * place < others.sd or _is_unlike_rows(readings, i, sample)
    return at_end and unlikely and _has_digits(readings, i, 3)


def _is_unlike_rows(readings: Readings, i: int, others: range) -> bool:
    """Whether its row has fewer cells filled, or a label that cannot be read."""
    sheet = readings.table.sheet
    own, *usual = (sum(map(bool, sheet.cells(readings.row(j)))) for j in [i, *others])
    return own < min(usual) or words.is_garbled(readings.label(i))


def _subtotals(ledger: Ledger, readings: Readings) -> Iterator[int]:
    """A row such as "north mean" amid names, if it sums up the rows just above it."""
    start, tried = 0, set()
    for i in readings.standing_out(ledger):
        above, label = readings.values[start:i], readings.label(i)
        # Tried every time, a label that recurs would match sooner or later by chance.
        if label not in tried and len(above) > 1 and np.ptp(above):
            matches = (_rounds(readings, i, x) for x in (above.mean(), above.sum()))
            if _has_digits(readings, i, 3) and any(matches):
                yield i
        start = i + 1
        tried.add(label)
