"""The order in which the rules on rows are applied."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from gaussian_course.lab.sheets import limits, numbers
from gaussian_course.lab.sheets.cells.text import TextSheet
from gaussian_course.lab.sheets.numbers import Notation
from gaussian_course.lab.sheets.rows import (
    bulk,
    ends,
    gaps,
    misfits,
    outside,
    statistics,
)
from gaussian_course.lab.sheets.rows.interruptions import interruptions
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger, Mask, Rows
from gaussian_course.lab.sheets.rows.readings import Readings
from gaussian_course.lab.sheets.table.table import Table

LONG = 2000  # rows; a longer text is taken in bulk


class Sorted(NamedTuple):
    columns: list[Readings]  # each on the same rows
    left_out: Rows  # the table's other rows, but for those of other groups


def sort_rows(tables: list[Table], decimal: str | None) -> Sorted:
    """The rows that have a reading in all of these columns of one sheet."""
    ledgers = [Ledger(table) for table in tables]
    notations = _enter_rows(ledgers, decimal)
    for ledger, notation in zip(ledgers, notations, strict=True):
        _settle(ledger, notation, decimal)
    complete = np.all([ledger.are(Kind.READING) for ledger in ledgers], axis=0)
    if not complete.any():
        raise ValueError("No row has a reading in all of these columns.")
    for ledger in ledgers:
        _refuse_doubtful(ledger, complete)
    in_table = np.any([~ledger.are(Kind.NOTHING) for ledger in ledgers], axis=0)
    rows = np.flatnonzero(complete)
    columns = [_readings(ledger, rows) for ledger in ledgers]
    return Sorted(columns, left_out=np.flatnonzero(in_table & ~complete))


def _enter_rows(ledgers: list[Ledger], decimal: str | None) -> list[Notation | None]:
    """Fill the ledgers, and return the notation in which each was read in bulk."""
    sheet = ledgers[0].table.sheet
    if not isinstance(sheet, TextSheet) or sheet.height <= LONG:
        for ledger in ledgers:
            ledger.examine(sheet.rows(ledger.table.column.start))
        return [None] * len(ledgers)
    # The sample may hold settings or headings, so it is always examined.
    start = max(ledger.table.labels.sample[-1] for ledger in ledgers) + 1
    screens = []
    for ledger in ledgers:
        ledger.examine(range(ledger.table.column.start, start))
        screens.append(bulk.Screen(ledger, _notation_at_top(ledger.table, decimal)))
    bulk.take_in_bulk(sheet, start, screens)
    return [screen.notation for screen in screens]


def _notation_at_top(table: Table, decimal: str | None) -> Notation:
    rows = list(filter(table.in_group, table.numbered)) or table.numbered
    notation = _notation(table, rows, decimal)
    cells = {row: table.column.cell(row) for row in rows}
    if not any(map(notation.fits, cells.values())):
        numbers.to_floats(cells, notation)  # to say now that decimal= is wrong
    return notation


def _notation(table: Table, rows: list[int], decimal: str | None) -> Notation:
    sheet = table.sheet
    cells = {row: table.column.cell(row) for row in rows}
    others = (
        cell for row in islice(rows, limits.TOP_ROWS) for cell in sheet.cells(row)
    )
    return numbers.notation_of(cells, others, sheet.separator, decimal)


def _settle(ledger: Ledger, notation: Notation | None, decimal: str | None) -> None:
    """Settle which rows are readings, refuse any misfit, and work out their values."""
    table = ledger.table
    for condition in table.conditions:
        condition.check_filled(table.labels.sample)
        condition.check_names()
    outside.set_aside(ledger)
    count = np.count_nonzero(ledger.are(Kind.READING))
    if not count:
        group = " in that group" if table.conditions else ""
        raise ValueError(f"Column {table.column.name!r} holds no readings{group}.")
    misfits.refuse_misfits(ledger)
    examined = ledger.examined_rows(Kind.READING)
    if notation is None or len(examined) == count:  # none was taken in bulk
        notation = _notation(table, examined, decimal)
    cells = {row: table.column.cell(row) for row in examined}
    ledger.values[examined] = numbers.to_floats(cells, notation)


@np.errstate(all="ignore")  # the squares of vast readings overflow, and match nothing
def _refuse_doubtful(ledger: Ledger, complete: Mask) -> None:
    """Refuse the first row in doubt. One at an end matters only if it is complete."""
    readings = _readings(ledger, ledger.rows(Kind.READING))
    at_ends = [
        *ends.doubts_at_ends(readings),
        *gaps.beneath_a_gap(readings),
        *statistics.statistics(readings, ledger.examined_rows(Kind.READING)),
    ]
    doubts = [
        *interruptions(ledger, readings),
        *(d for d in at_ends if complete[d.row]),
    ]
    if doubts:
        ledger.table.sheet.refuse(*min(doubts, key=lambda doubt: doubt.row))


def _readings(ledger: Ledger, rows: Rows) -> Readings:
    unbroken = rows[-1] - rows[0] + 1 == len(rows)  # then the values need no copying
    values = ledger.values[rows[0] : rows[-1] + 1] if unbroken else ledger.values[rows]
    return Readings(ledger.table, rows, values)
