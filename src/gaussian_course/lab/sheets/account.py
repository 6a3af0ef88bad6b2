"""Saying what was read and what was skipped, so that both can be checked by eye."""

from itertools import islice

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.cells.sheet import letters
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.rows.readings import Readings
from gaussian_course.lab.sheets.rows.sorting import Sorted

LISTED_ROWS = 1000  # in attrs["skipped"]
PRINTED_ROWS = 8


class Skipped(dict[int, str]):
    """The start of each row that was skipped, by its number."""

    def __deepcopy__(self, memo: dict[int, object]) -> "Skipped":
        """pandas copies attrs on every operation, and numbers and text need no copy."""
        return Skipped(self)


def list_skipped(result: Sorted) -> Skipped:
    """The rows left out that have something in one of the columns."""
    columns = [readings.table.column for readings in result.columns]
    sheet = columns[0].sheet
    rows = result.left_out[:LISTED_ROWS].tolist()
    filled = (row for row in rows if any(column.cell(row) for column in columns))
    return Skipped({row + 1: sheet.quote(row) for row in filled})


def account(result: Sorted, skipped: Skipped) -> str:
    lines = [
        f"row {row}: {text}" for row, text in islice(skipped.items(), PRINTED_ROWS)
    ]
    if len(skipped) > PRINTED_ROWS:
        lines.append(f'{len(skipped) - PRINTED_ROWS} more, listed in .attrs["skipped"]')
    rows, left_out = result.columns[0].rows, result.left_out
    among = (rows[0] < left_out) & (left_out < rows[-1])
    listed = sum(rows[0] < row - 1 < rows[-1] for row in skipped)
    if empty := int(among[:LISTED_ROWS].sum()) - listed:
        lines.append(f"{_counted(empty, 'empty cell')} among them")
    if unlisted := int(among[LISTED_ROWS:].sum()):
        lines.append(f"{_counted(unlisted, 'further row')} with no reading")
    return "\n  Skipped ".join([_headline(result.columns), *lines])


def _headline(columns: list[Readings]) -> str:
    table = columns[0].table
    what = _counted(len(columns[0]), "reading" if len(columns) == 1 else "row")
    what += " of " + ", ".join(map(_title, columns))
    if table.sheet.name:
        what += f" in {table.sheet.name!r}"
    for condition in table.conditions:
        values = " or ".join(map(repr, condition.wanted.values()))
        what += f", where {condition.heading} is {values}"
    return f"Read {what}. First: {_example(columns, 0)}. Last: {_example(columns, -1)}."


def _title(readings: Readings) -> str:
    column = readings.table.column
    place = f"column {letters(column.place)}"
    return place if column.heading is None else f"{column.name!r} ({place})"


def _example(columns: list[Readings], i: int) -> str:
    """One row's readings, with its number and its label: 2.007 (row 4, Run 1)."""
    table = columns[0].table
    values = ", ".join(repr(float(c.values[i])).removesuffix(".0") for c in columns)
    label, key = columns[0].label(i), table.labels.key
    if any(key == readings.table.column.place for readings in columns):
        label = ""
    if is_number(label):
        label = f"{table.sheet.cell(table.column.start - 1, key)} {label}"
    label = " ".join(label.split())[: limits.QUOTED_CHARACTERS]
    where = ", ".join(filter(None, [f"row {columns[0].row(i) + 1}", label]))
    return f"{values} ({where})"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
