"""Readings that cannot be taken as they stand, as their own row shows."""

import re

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.cells.separator import SPACE
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.table.table import Table

SURPLUS = (
    "there are more cells than headings. Give each column one or, if a comma has "
    "split a number, save with semicolons."
)
UNHIDE = (
    "To take every reading, unhide the rows or clear the filter. To take only those "
    "shown, copy them to a new sheet, or pick them with where=."
)
SUMMARY_BESIDE = (
    "a cell names a summary, but the row is labelled as a reading. If it is one, "
    "reword that cell. If not, start the row with #, or pick the others with where=."
)


def misfit(table: Table, row: int) -> str | None:
    """What is wrong with this reading, if anything."""
    if _has_surplus_number(table, row):
        return SURPLUS
    if words.is_rescaled(table.unit_beside, table.column.cell(row, +1)):
        return f"the unit is not {table.unit_beside}. Convert to one unit."
    if row in table.sheet.hidden:  # to reject it, or only to get it out of the way
        count = len(table.sheet.hidden)
        rows = "1 row is" if count == 1 else f"{count} rows are"
        return f"the reading is hidden: {rows} hidden in all. {UNHIDE}"
    return SUMMARY_BESIDE if table.labels.has_summary_beside(row) else None


def is_ragged(table: Table, row: int) -> bool:
    """Spaces cannot show an empty cell: in "3 7.5" under "run mass t", which is it?"""
    cells = table.sheet.cells(row)
    if SPACE not in table.sheet.separator or not table.labels.has_numbers(row):
        return False
    short, surplus = len(cells) < table.width, cells[table.width :]
    return (short or any(map(is_number, surplus))) and not words.is_comment(cells[0])


def _has_surplus_number(table: Table, row: int) -> bool:
    """In "2,4,31" under "run,mass", a decimal comma has made two cells of one."""
    column, cells = table.column, table.sheet.cells(row)
    if table.sheet.separator and any(map(is_number, cells[table.headed_width :])):
        return True
    halves = f"{column.cell(row)},{column.cell(row, +1)}"
    if table.sheet.separator != "," or not re.fullmatch(r"-?\d+,\d+", halves):
        return False
    unheaded = column.heading is not None and not column.cell(column.heading, +1)
    return unheaded or len(cells) > table.width
