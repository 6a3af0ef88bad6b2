"""Rows that interrupt the readings: a slip, a title, a result or a second table."""

import math
from collections.abc import Iterator

import numpy as np

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import is_number, rough_value
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger
from gaussian_course.lab.sheets.rows.misfits import is_ragged, misfit
from gaussian_course.lab.sheets.rows.outside import SECOND
from gaussian_course.lab.sheets.rows.readings import UNLIKE, Doubt, Readings
from gaussian_course.lab.sheets.table.numbered import span_at
from gaussian_course.lab.sheets.table.table import Table

SHIFTED = "a cell may have slipped a column. Write NA for an empty one, or save as CSV."
REMARK = "If it is a remark among the readings, start its row with #."


def refuse_slips(ledger: Ledger) -> None:
    """Refuse the first row that is shifted, mistyped, a misfit or a title."""
    table, readings = ledger.table, ledger.rows(Kind.READING)
    body = range(readings[0], readings[-1] + 1)
    for row in map(int, np.flatnonzero(ledger.stands_out)):
        if why := _slip(table, row, Kind(ledger.kinds[row]), body):
            table.sheet.refuse(row, why)


def _slip(table: Table, row: int, kind: Kind, body: range) -> str | None:
    if _is_shifted(table, row, body):
        return f"there are not {table.width} cells, so {SHIFTED}"
    if kind is Kind.READING:
        return misfit(table, row)
    if kind is Kind.TEXT:
        return _mistyped(table, row, body)
    if row in body and table.labels.is_title(row):
        return f"text interrupts the readings. {SECOND} {REMARK}"
    return None


def _is_shifted(table: Table, row: int, body: range) -> bool:
    """Whether a ragged row is the table's, and not only the number of a run."""
    cells = table.sheet.cells(row)
    unused = len(cells) == 1 and table.labels.continues(row - 1, row)
    in_table = row in body or is_number(cells[0]) or table.labels.is_run(row)
    return is_ragged(table, row) and in_table and not unused


def _mistyped(table: Table, row: int, body: range) -> str | None:
    """Text may lie above or beneath the readings, unless it could be one of them."""
    cell = table.column.cell(row)
    in_a_run = _is_in_a_run(table, row, body.start) and not words.mentions_summary(cell)
    if words.may_be_reading(cell) or in_a_run:
        return words.not_a_number(cell)
    return f"{words.not_a_number(cell)} {SECOND} {REMARK}" if row in body else None


def _is_in_a_run(table: Table, row: int, first: int) -> bool:
    """Whether the rest of the row is like a reading's, as in "3,lost"."""
    labels = table.labels
    if row < first and labels.is_odd(row):  # a second row of headings
        return False
    is_specimen = words.names_specimen(labels[row])
    return labels.has_numbers(row) or labels.is_run(row) or is_specimen


def interruptions(ledger: Ledger, readings: Readings) -> Iterator[Doubt]:
    yield from _repeated_headings(readings)
    gaps = ledger.rows(Kind.GAP)[: limits.SAMPLE_ROWS]  # more are the file's habit
    for i in readings.positions(gaps):
        if 0 < i < len(readings) and (why := _starts_afresh(readings, i)):
            yield Doubt(readings.row(i), f"{why} {SECOND} If not, close the gap.")
    for i in readings.standing_out(ledger):
        if 0 < i < len(readings) - 1 and _is_out_of_count(readings, i):
            yield readings.doubt(i, UNLIKE)


def _repeated_headings(readings: Readings) -> Iterator[Doubt]:
    """Where the headings are numbers, a second table's would pass for readings."""
    column, sheet = readings.table.column, readings.table.sheet
    if column.heading is None or not is_number(column.name):
        return
    places = span_at(sheet, column.heading, column.place).places
    headings = sheet.cells(column.heading)[places.start : places.stop]
    for row in map(int, readings.rows[readings.values == rough_value(column.name)]):
        if sheet.cells(row)[places.start : places.stop] == headings:
            yield Doubt(row, f"the headings are repeated. {SECOND}")


def _starts_afresh(readings: Readings, i: int) -> str | None:
    """Empty rows mean nothing, unless a new count or new headings follow them."""
    table, row = readings.table, readings.row(i)
    if table.labels.is_run(row):
        restarts = readings.label(i) == readings.label(0) != readings.label(i - 1)
        return "the count starts again." if restarts else None
    span = span_at(table.sheet, row, table.column.place)
    return "the numbers look like headings." if span.may_be_headings() else None


def _is_out_of_count(readings: Readings, i: int) -> bool:
    """A row such as "RSD,0.4" between runs 3 and 4, where no run is missing."""
    labels, row = readings.table.labels, readings.row(i)
    if not (labels.is_odd(row) and labels.habit.counts or labels.is_unnamed(row)):
        return False
    above, below = (rough_value(readings.label(j)) for j in (i - 1, i + 1))
    crowded = (below - above) / (labels.habit.step or math.nan) < 1.5
    return crowded or readings.follows_gap(i) or words.may_be_result(labels[row])
