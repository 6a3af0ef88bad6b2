"""What each row holds in one column, judged a row at a time.

A row's kind, and whether it stands out, must not depend on its digits. In a long text
one row is judged for all that are written like it; see bulk.py.
"""

from collections.abc import Iterable
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.rows.misfits import is_ragged, misfit
from gaussian_course.lab.sheets.table.table import Table

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]  # over rows


class Kind(IntEnum):
    NOTHING = 0  # above the table, or in another group
    GAP = auto()  # the whole row is empty
    EMPTY = auto()  # or marked as missing
    READING = auto()
    SUMMARY = auto()  # a number that is labelled as one, or a formula for one
    TEXT = auto()
    CAPTION = auto()  # text in the row of a summary
    ASIDE = auto()  # a comment, a setting, or anything else that is passed over


class Ledger:
    """The kind of every row of a sheet, and the value of each reading."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.kinds = np.zeros(table.sheet.height, np.uint8)
        self.stands_out = np.zeros(table.sheet.height, bool)
        self.values = np.full(table.sheet.height, np.nan)

    def are(self, kind: Kind) -> Mask:
        return self.kinds == kind.value

    def rows(self, kind: Kind) -> Rows:
        return np.flatnonzero(self.are(kind))

    def first_reading(self) -> int:
        return int(self.are(Kind.READING).argmax())

    def examine(self, rows: Iterable[int]) -> None:
        for row in rows:
            kind = _within_group(self.table, row, kind_of(self.table, row))
            self.kinds[row] = kind
            self.stands_out[row] = _stands_out(self.table, row, kind)

    def examine_alike(self, rows: range, classes: NDArray[np.intp]) -> None:
        """Examine the first of each class of these rows, and enter the rest like it."""
        firsts = np.empty(classes.max() + 1, np.intp)
        # Written backwards, so that the first row of each class is what remains.
        firsts[classes[::-1]] = np.arange(rows.stop - 1, rows.start - 1, -1)
        self.examine(sorted(firsts.tolist()))
        for entries in (self.kinds, self.stands_out):
            entries[rows.start : rows.stop] = entries[firsts][classes]


def kind_of(table: Table, row: int) -> Kind:
    column, sheet = table.column, table.sheet
    cell = column.cell(row)
    number = is_number(cell)
    if words.is_blank(cell):
        return Kind.GAP if sheet.is_empty(row) else Kind.EMPTY
    if words.is_comment(sheet.cell(row, 0)) or (number and row < table.first):
        return Kind.ASIDE
    if (row, column.place) in sheet.computed:
        return Kind.SUMMARY
    if table.labels.is_summary(row):
        return Kind.SUMMARY if number else Kind.CAPTION
    return Kind.READING if number else Kind.TEXT


def _within_group(table: Table, row: int, kind: Kind) -> Kind:
    """Drop the rows of other groups. Text in no known group may head a second table."""
    if kind is Kind.READING:
        for condition in table.conditions:
            condition.note(row)
    failed = next((c for c in table.conditions if not c.accepts(row)), None)
    if failed is None or kind is Kind.GAP:
        return kind
    if kind is Kind.TEXT and failed.name(row) not in failed.seen:
        return kind
    return Kind.NOTHING if failed.name(row) else Kind.ASIDE


def _stands_out(table: Table, row: int, kind: Kind) -> bool:
    """Whether the row needs a second look, once it is known where the readings are."""
    if kind is Kind.TEXT or is_ragged(table, row):
        return True
    if kind is Kind.READING:
        return table.labels.stands_out(row) or bool(misfit(table, row))
    return table.labels.is_title(row)
