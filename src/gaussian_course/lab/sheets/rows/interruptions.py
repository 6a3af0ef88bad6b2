"""Signs, between the first reading and the last, that the table has ended."""

import math
from collections.abc import Iterator

import numpy as np

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import is_number, rough_value
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger
from gaussian_course.lab.sheets.rows.outside import SECOND
from gaussian_course.lab.sheets.rows.readings import EITHER, Doubt, Readings
from gaussian_course.lab.sheets.table.numbered import span_at
from gaussian_course.lab.sheets.table.table import Table

BESIDE = (
    "names a summary, but the row is labelled as a reading. If it is one, reword that "
    "cell. If not, start the row with #, or pick the other rows with where=."
)
TITLE = f"text interrupts the readings. {SECOND} If not, start it with #."


def interruptions(ledger: Ledger, readings: Readings) -> Iterator[Doubt]:
    yield from _repeated_headings(readings)
    first, last = readings.row(0), readings.row(-1)
    for row in ledger.examined_rows(Kind.EMPTY, Kind.NOTHING):
        if first < row < last and _is_title(readings.table, row):
            yield Doubt(row, TITLE)
    for i in readings.positions(ledger.examined_rows(Kind.READING)):
        if i and (why := _after_gap(readings, i) or _out_of_count(readings, i)):
            yield Doubt(readings.row(i), why)
        if name := _summary_beside(readings.table, readings.row(i)):
            yield Doubt(readings.row(i), f"{name!r} {BESIDE}")


def _summary_beside(table: Table, row: int) -> str | None:
    """For example, "6,Mean,4.186", where the numbering has run on too far."""
    for place in table.labels.habits:
        cell = table.sheet.cell(row, place)
        if table.labels.says_summary(place, cell) and not words.may_be_summary(cell):
            return cell
    return None


def _repeated_headings(readings: Readings) -> Iterator[Doubt]:
    """Where the headings are numbers, a second table's would pass for readings."""
    column, sheet = readings.table.column, readings.table.sheet
    if column.heading is None or not is_number(column.name):
        return
    places = span_at(sheet, column.heading, column.place).places
    headings = sheet.cells(column.heading)[places.start : places.stop]
    alike = np.flatnonzero(readings.values == rough_value(column.name))
    for i in alike[: limits.TOP_ROWS].tolist():
        row = readings.row(i)
        same = sheet.cells(row)[places.start : places.stop] == headings
        if same and not readings.table.labels.is_run(row):
            yield Doubt(row, f"the headings are repeated. {SECOND}")


def _is_title(table: Table, row: int) -> bool:
    """Whether the row is one text, such as "Copper", where a run's label would be."""
    labels, cells = table.labels, table.sheet.cells(row)
    filled = [place for place, cell in enumerate(cells) if cell]
    if len(filled) != 1 or words.is_comment(cells[0]):
        return False
    [place] = filled
    if place == labels.key and labels.habit.breaks(cells[place]):
        return True
    in_table = labels.left <= place < table.column.place
    return in_table and words.names_summary(cells[place], table.column.name)


def _after_gap(readings: Readings, i: int) -> str | None:
    """Empty rows mean nothing, unless a new count or new headings follow them."""
    table, row = readings.table, readings.row(i)
    labels = table.labels
    if not table.sheet.is_empty(row - 1):
        return None
    if labels.is_run(row):
        restarts = labels[row] == readings.label(0) != readings.label(i - 1)
        why = f"the count starts again. {SECOND} If not, close the gap."
        return why if restarts else None
    span = span_at(table.sheet, row, table.column.place)
    doubtful = labels.are_required and span.may_be_headings()
    if len(span.places) > 1 and (span.are_headings() or doubtful):
        return f"the numbers look like headings. {SECOND} If not, close the gap."
    return None


def _out_of_count(readings: Readings, i: int) -> str | None:
    """A row such as "RSD,0.4" between runs 3 and 4, where no run is missing."""
    labels, row = readings.table.labels, readings.row(i)
    odd = labels.is_odd(row) and labels.habit.counts
    unnamed = not labels.often_blank and labels.is_unnamed(row)
    if i + 1 == len(readings) or not (odd or unnamed):
        return None
    crowded = bool(labels.habit.step) and not _has_room(readings, i)
    if crowded or readings.follows_gap(i) or words.may_be_result(labels[row]):
        return f"the label is unlike the other runs'. {EITHER}"
    return None


def _has_room(readings: Readings, i: int) -> bool:
    """Whether the count skips a step here, as in 1, 2, ?, 4, or cannot be followed."""
    above, below = (rough_value(readings.label(j)) for j in (i - 1, i + 1))
    steps = (below - above) / readings.table.labels.habit.step
    return not math.isfinite(steps) or round(steps) > 1
