"""A column's readings, for the rules that look at them together.

In those rules, i is a position among the readings, and a row is one of the sheet's.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.numbers import Floats
from gaussian_course.lab.sheets.rows.kinds import Rows
from gaussian_course.lab.sheets.table.table import Table

FEWEST_ALIKE = 3  # readings, before one that is unlike them stands out
REMOTE = 10  # ranges of the other readings
EITHER = (
    "If it is a reading, number the rows 1, 2, 3 in a column to the left. If not, "
    "start its row with # and a space."
)


class Doubt(NamedTuple):
    """A row that may not be a reading."""

    row: int
    why: str


@dataclass(eq=False)
class Readings:
    table: Table
    rows: Rows
    values: Floats

    def __len__(self) -> int:
        return len(self.rows)

    def row(self, i: int) -> int:
        return int(self.rows[i])

    def positions(self, rows: list[int]) -> list[int]:
        """Where among the readings these rows are."""
        return self.rows.searchsorted(rows).tolist()

    def cell(self, i: int) -> str:
        return self.table.column.cell(self.row(i))

    def label(self, i: int) -> str:
        return self.table.labels[self.row(i)]

    def above(self, i: int) -> range:
        """A sample of the readings just above the i-th."""
        return range(max(i - limits.SAMPLE_ROWS, 0), i)

    def labels_above(self, i: int) -> list[str]:
        return list(map(self.label, self.above(i)))

    def is_remote(self, i: int, others: Floats) -> bool:
        """Whether the i-th reading is very far from all of these."""
        distance = abs(self.values[i] - np.median(others))
        return bool(0 < REMOTE * np.ptp(others) < distance)

    def foot(self) -> Iterator[int]:
        """The last few readings, from the bottom up, but never the first of all."""
        return reversed(range(max(len(self) - limits.FOOT_ROWS, 1), len(self)))

    def continues(self, i: int) -> bool:
        """Whether the i-th reading is labelled as the next run."""
        return self.table.labels.continues(self.row(i - 1), self.row(i))

    def follows_gap(self, i: int) -> bool:
        """Whether there is an empty row shortly above it, since the reading before."""
        start = max(self.row(i - 1) + 1, self.row(i) - limits.FOOT_ROWS)
        return any(map(self.table.sheet.is_empty, range(start, self.row(i))))
