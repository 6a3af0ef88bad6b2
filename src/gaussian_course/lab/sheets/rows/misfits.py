"""Rows whose cell cannot be taken as it stands: shifted, mistyped, hidden, rescaled."""

import re

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.cells.separator import SPACE
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger
from gaussian_course.lab.sheets.rows.outside import SECOND
from gaussian_course.lab.sheets.table.habits import Form
from gaussian_course.lab.sheets.table.numbered import spans
from gaussian_course.lab.sheets.table.table import Table

SHIFTED = "a cell may have slipped a column. Write NA for an empty one, or save as CSV."
SURPLUS = (
    "there are more cells than headings. Give each column one or, if a comma has "
    "split a number, save with semicolons."
)


def refuse_misfits(ledger: Ledger) -> None:
    table, first, last = ledger.table, ledger.first_reading(), ledger.last_reading()
    examined = ledger.examined_rows(Kind.READING)
    if SPACE in table.sheet.separator:
        _refuse_shifted_cells(table, ledger.examined, first, last)
    if table.sheet.separator:
        _refuse_surplus_cells(table, examined, first)
    _refuse_change_of_unit(table, examined, first)
    for row in ledger.examined_rows(Kind.TEXT):
        _refuse_text(table, row, first, last)
    _refuse_hidden_rows(table, examined)


def _refuse_shifted_cells(table: Table, rows: list[int], first: int, last: int) -> None:
    """Spaces cannot show an empty cell: in "3 7.5" under "run mass t", which is it?"""
    sheet, labels = table.sheet, table.labels
    for row in rows:
        if len(sheet.cells(row)) == table.width or not labels.has_numbers(row):
            continue
        in_table = first <= row <= last or (row > last and labels.is_run(row))
        numbered = is_number(sheet.cell(row, 0))
        if (in_table or numbered) and not _is_harmlessly_ragged(table, row):
            sheet.refuse(row, f"there are not {table.width} cells, so {SHIFTED}")


def _is_harmlessly_ragged(table: Table, row: int) -> bool:
    """Whether the row ends in a remark, is a run never made, or is a comment."""
    cells = table.sheet.cells(row)
    remark = len(cells) > table.width and not any(map(is_number, cells[table.width :]))
    unused = len(cells) == 1 and table.labels.continues(row - 1, row)
    return remark or unused or words.is_comment(cells[0])


def _refuse_surplus_cells(table: Table, readings: list[int], first: int) -> None:
    """In "2,4,31" under "run,mass", a decimal comma has made two cells of one."""
    headed = table.headed_width
    for row in readings:
        cells = table.sheet.cells(row)
        if row != first and len(cells) <= min(headed, table.width):
            continue
        if any(map(is_number, cells[headed:])) or _is_split_number(table, row):
            table.sheet.refuse(row, SURPLUS)


def _is_split_number(table: Table, row: int) -> bool:
    column = table.column
    halves = f"{column.cell(row)},{column.cell(row, +1)}"
    if table.sheet.separator != "," or not re.fullmatch(r"-?\d+,\d+", halves):
        return False
    unheaded = column.heading is not None and not column.cell(column.heading, +1)
    return unheaded or len(table.sheet.cells(row)) > table.width


def _refuse_change_of_unit(table: Table, readings: list[int], first: int) -> None:
    """A meter that changes its range writes V, then mV, in the next cell."""
    usual = table.column.cell(first, +1)
    if words.base_unit(usual):
        for row in readings:
            if words.is_rescaled(usual, table.column.cell(row, +1)):
                why = f"the unit is not {usual}. Convert to one unit."
                table.sheet.refuse(row, why)


def _refuse_text(table: Table, row: int, first: int, last: int) -> None:
    """Text may lie above or beneath the readings, unless it could be one of them."""
    cell = table.column.cell(row)
    in_a_run = _is_in_a_run(table, row, first) and not words.mentions_summary(cell)
    if words.may_be_reading(cell) or in_a_run:
        table.sheet.refuse(row, words.not_a_number(cell))
    if first < row < last:
        remark = "If it is a remark among the readings, start its row with #."
        table.sheet.refuse(row, f"{words.not_a_number(cell)} {SECOND} {remark}")


def _is_in_a_run(table: Table, row: int, first: int) -> bool:
    """Whether the rest of the row is like a reading's, as in "3,lost"."""
    labels = table.labels
    setting = labels.left == table.column.place and row < first - 1  # "Rate,50"
    if labels.has_numbers(row) and not setting:
        return not (row < first and _is_numbered_heading(table, row))
    symbol = row < first and labels.habit.form is Form.LETTER  # "n,m" under "run,mass"
    return labels.is_run(row) and not symbol


def _is_numbered_heading(table: Table, row: int) -> bool:
    return any(span.are_headings() for span in spans(table.sheet, row))


def _refuse_hidden_rows(table: Table, readings: list[int]) -> None:
    """A row may be hidden to reject its reading, or only to get it out of the way."""
    hidden = [row for row in readings if row in table.sheet.hidden]
    if hidden:
        count = "1 row is" if len(hidden) == 1 else f"{len(hidden)} rows are"
        table.sheet.refuse(
            hidden[0],
            f"the reading is hidden: {count} hidden in all. To take every reading, "
            "unhide the rows or clear the filter. To take only those shown, copy them "
            "to a new sheet, or pick them with where=.",
        )
