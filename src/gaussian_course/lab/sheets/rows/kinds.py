"""What each row holds in one column, judged a row at a time."""

from collections.abc import Iterable
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.table.table import Table

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]  # over rows


class Kind(IntEnum):
    NOTHING = 0  # above the table, or in another group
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
        self.values = np.empty(table.sheet.height)
        self.examined: list[int] = []  # one by one, as opposed to taken in bulk

    def are(self, kind: Kind) -> Mask:
        return self.kinds == kind.value

    def rows(self, kind: Kind) -> Rows:
        return np.flatnonzero(self.are(kind))

    def first_reading(self) -> int:
        return int(self.are(Kind.READING).argmax())

    def last_reading(self) -> int:
        return self.kinds.tobytes().rindex(Kind.READING)

    def examined_rows(self, *kinds: Kind) -> list[int]:
        rows = np.array(self.examined, np.intp)
        return rows[np.isin(self.kinds[rows], kinds)].tolist()

    def examine(self, rows: Iterable[int]) -> None:
        for row in rows:
            self.kinds[row] = _within_group(self.table, row, kind_of(self.table, row))
            self.examined.append(row)


def kind_of(table: Table, row: int) -> Kind:
    column, sheet = table.column, table.sheet
    cell = column.cell(row)
    number = is_number(cell)
    if not number and words.is_blank(cell):
        return Kind.EMPTY
    if words.is_comment(sheet.cell(row, 0)):
        return Kind.ASIDE
    if number and row < column.first:  # a heading
        return Kind.ASIDE
    if (row, column.place) in sheet.computed:
        return Kind.SUMMARY
    if table.labels.is_summary(row):
        return Kind.SUMMARY if number else Kind.CAPTION
    return Kind.READING if number else Kind.TEXT


def _within_group(table: Table, row: int, kind: Kind) -> Kind:
    """Drop the rows of other groups. Text stays, as it may head a second table."""
    if not table.conditions:
        return kind
    cells = [table.sheet.cell(row, condition.place) for condition in table.conditions]
    if kind is Kind.READING:
        for condition, cell in zip(table.conditions, cells, strict=True):
            condition.seen.setdefault(cell, row)
    if kind is Kind.TEXT or table.in_group(row):
        return kind
    in_no_group = kind is not Kind.EMPTY and not all(cells)
    return Kind.ASIDE if in_no_group else Kind.NOTHING
