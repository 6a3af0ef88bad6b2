"""The order in which the rules on rows are applied."""

from typing import NamedTuple

import numpy as np

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.cells.text import TextSheet
from gaussian_course.lab.sheets.numbers import Notation, notation_of
from gaussian_course.lab.sheets.rows import bulk
from gaussian_course.lab.sheets.rows.ends import doubts_at_ends
from gaussian_course.lab.sheets.rows.interruptions import interruptions, refuse_slips
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger, Mask, Rows
from gaussian_course.lab.sheets.rows.outside import set_aside
from gaussian_course.lab.sheets.rows.readings import Readings
from gaussian_course.lab.sheets.rows.statistics import statistics
from gaussian_course.lab.sheets.table.table import Table

LONG = 2000  # rows; a longer text is taken in bulk


class Sorted(NamedTuple):
    columns: list[Readings]  # each on the same rows
    left_out: Rows  # the table's other rows, but for those of other groups


def sort_rows(tables: list[Table], decimal: str | None) -> Sorted:
    """The rows that have a reading in all of these columns of one sheet."""
    ledgers = [Ledger(table) for table in tables]
    _fill(ledgers, decimal)
    complete = np.all([ledger.are(Kind.READING) for ledger in ledgers], axis=0)
    if not complete.any():
        raise ValueError("No row has a reading in all of these columns.")
    for ledger in ledgers:
        _refuse_doubtful(ledger, complete)
    in_table = np.any([~ledger.are(Kind.NOTHING) for ledger in ledgers], axis=0)
    rows = np.flatnonzero(complete)
    columns = [_readings(ledger, rows) for ledger in ledgers]
    return Sorted(columns, left_out=np.flatnonzero(in_table & ~complete))


def _fill(ledgers: list[Ledger], decimal: str | None) -> None:
    """Enter the kind of each row, and then the value of each reading."""
    sheet = ledgers[0].table.sheet
    if isinstance(sheet, TextSheet) and sheet.height > LONG:
        stretches = bulk.examine(sheet, ledgers)
        notations = {ledger: _settle(ledger, decimal) for ledger in ledgers}
        bulk.read_plain_numbers(sheet, stretches, notations)
    else:
        for ledger in ledgers:
            ledger.examine(sheet.rows(ledger.table.column.start))
        notations = {ledger: _settle(ledger, decimal) for ledger in ledgers}
    for ledger, notation in notations.items():
        unread = ledger.are(Kind.READING) & ~np.isfinite(ledger.values)
        for row in map(int, np.flatnonzero(unread)):
            ledger.values[row] = notation.read(row, ledger.table.column.cell(row))


def _settle(ledger: Ledger, decimal: str | None) -> Notation:
    """Settle which rows are readings, and how the top ones are written."""
    table = ledger.table
    for condition in table.conditions:
        condition.check_filled(table.labels.sample)
        condition.check_names()
    set_aside(ledger)
    top = ledger.rows(Kind.READING)[: limits.TOP_ROWS].tolist()
    if not top:
        group = " in that group" if table.conditions else ""
        raise ValueError(f"Column {table.column.name!r} holds no readings{group}.")
    refuse_slips(ledger)
    cells = {row: table.column.cell(row) for row in top}
    others = (cell for row in top for cell in table.sheet.cells(row))
    return notation_of(cells, others, table.sheet.separator, decimal)


@np.errstate(all="ignore")  # the squares of vast readings overflow, and match nothing
def _refuse_doubtful(ledger: Ledger, complete: Mask) -> None:
    """Refuse the first row in doubt. One at an end matters only if it is complete."""
    readings = _readings(ledger, ledger.rows(Kind.READING))
    at_ends = [*doubts_at_ends(readings), *statistics(ledger, readings)]
    doubts = [doubt for doubt in at_ends if complete[doubt.row]]
    doubts += interruptions(ledger, readings)
    if doubts:
        ledger.table.sheet.refuse(*min(doubts, key=lambda doubt: doubt.row))


def _readings(ledger: Ledger, rows: Rows) -> Readings:
    unbroken = rows[-1] - rows[0] + 1 == len(rows)  # then the values need no copying
    values = ledger.values[rows[0] : rows[-1] + 1] if unbroken else ledger.values[rows]
    return Readings(ledger.table, rows, values)
