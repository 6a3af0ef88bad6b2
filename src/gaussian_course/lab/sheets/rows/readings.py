"""A column's readings, for the rules that look at them together.

In those rules, i is a position among the readings, and a row is one of the sheet's.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import Floats
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger, Rows
from gaussian_course.lab.sheets.table.table import Table

FEWEST = 3  # readings, before one that is unlike them stands out
UNLIKE = "the label is unlike the other runs'."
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

    def label(self, i: int) -> str:
        return self.table.labels[self.row(i)]

    def positions(self, rows: Rows) -> list[int]:
        """For each row, the position of the first reading in it or beneath it."""
        return self.rows.searchsorted(rows).tolist()

    def standing_out(self, ledger: Ledger) -> list[int]:
        rows = np.flatnonzero(ledger.stands_out & ledger.are(Kind.READING))
        return self.positions(rows)

    def above(self, i: int) -> range:
        """A sample of the readings just above the i-th."""
        return range(max(i - limits.SAMPLE_ROWS, 0), i)

    def labels_above(self, i: int) -> list[str]:
        return list(map(self.label, self.above(i)))

    def last_place(self, i: int) -> float:
        """What one unit in the last digit written is worth: 10, in "2,50e3 g"."""
        before_letters = re.split(r"[^\W\d]", self.table.column.cell(self.row(i)))[0]
        digits, size = re.sub(r"\D", "", before_letters), abs(float(self.values[i]))
        return size / float(digits) if size else 10.0 ** (1 - len(digits))

    def continues(self, i: int) -> bool:
        """Whether the i-th reading is labelled as the next run."""
        return self.table.labels.continues(self.row(i - 1), self.row(i))

    def follows_gap(self, i: int) -> bool:
        """Whether there is an empty row shortly above it, since the reading before."""
        start = max(self.row(i - 1) + 1, self.row(i) - limits.FOOT_ROWS)
        return any(map(self.table.sheet.is_empty, range(start, self.row(i))))

    def doubt(self, i: int, why: str) -> Doubt:
        """Doubt the i-th reading, with a remedy that works either way."""
        if words.is_garbled(self.label(i)):
            why += " If the label is garbled, save the file as CSV UTF-8."
        return Doubt(self.row(i), f"{why} {EITHER}")
