"""From a spreadsheet or an instrument's export, as it was saved, to its readings."""

from collections.abc import Mapping, Sequence
from typing import Literal, overload

import pandas as pd

from gaussian_course.lab.sheets.account import account, list_skipped
from gaussian_course.lab.sheets.bytes import Source, content_of
from gaussian_course.lab.sheets.cells.formats import read_sheets
from gaussian_course.lab.sheets.rows.sorting import sort_rows
from gaussian_course.lab.sheets.table.columns import Columns
from gaussian_course.lab.sheets.table.groups import Where
from gaussian_course.lab.sheets.table.table import Table

Decimal = Literal[".", ","]


@overload
def read_readings(
    source: Source,
    column: str | None = None,
    *,
    where: Where | None = None,
    decimal: Decimal | None = None,
) -> pd.Series: ...


@overload
def read_readings(
    source: Source,
    column: list[str] | tuple[str, ...],
    *,
    where: Where | None = None,
    decimal: Decimal | None = None,
) -> pd.DataFrame: ...


def read_readings(
    source: Source,
    column: str | list[str] | tuple[str, ...] | None = None,
    *,
    where: Where | None = None,
    decimal: Decimal | None = None,
) -> pd.Series | pd.DataFrame:
    """Readings from a CSV, text, .xlsx, .xls or .ods file, indexed by the sheet's rows.

    ``source`` is a file's name, or pasted text in an ``io.StringIO``. ``column`` is a
    heading or a column's letter; ``"Sheet2!period"`` picks a sheet too. A list of
    columns gives a table of the rows that have them all. ``where={"diet": "A"}`` takes
    one group of a long table. ``decimal`` is ``"."`` or ``","``, and is needed only if
    an error asks for it.

    It prints what it read. Units, summaries and missing readings are skipped; those
    rows are printed too, and kept in ``attrs["skipped"]``. A row that may or may not be
    a reading raises a ValueError that names it.
    """
    asked = _names(column)
    _check_options(where, decimal)
    content = content_of(source)
    fingerprint = hash(content)
    columns = Columns(read_sheets(content, asked, decimal))
    del content  # a long file is held once, not twice
    tables = [Table(columns.find(name), where or {}) for name in asked]
    _check_one_table(tables, asked)
    result = sort_rows(tables, decimal)
    skipped = list_skipped(result)
    print(account(result, skipped))

    first = result.columns[0]
    first.rows += 1  # as a spreadsheet numbers them, and in place to save memory
    index = pd.Index(first.rows, name="row", copy=False)
    if isinstance(column, str | None):
        readings = pd.Series(
            first.values, index, name=tables[0].column.name, copy=False
        )
    else:
        values = {name: c.values for name, c in zip(asked, result.columns, strict=True)}
        readings = pd.DataFrame(values, index, copy=False)
    readings.attrs["source"] = fingerprint, tables[0].sheet.name  # rows pair within one
    readings.attrs["skipped"] = skipped
    return readings


def _names(column: str | Sequence[str] | None) -> list[str]:
    if isinstance(column, str | None):
        return [column or ""]
    names = list(column) if isinstance(column, list | tuple) else []
    if not names or not all(name and isinstance(name, str) for name in names):
        raise ValueError(
            f"column must be a heading in quotes, or a list of them, not {column!r}."
        )
    return names


def _check_options(where: Where | None, decimal: str | None) -> None:
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    if where is not None and not (
        isinstance(where, Mapping) and all(isinstance(key, str) for key in where)
    ):
        raise ValueError(f'where must be like {{"diet": "A"}}, not {where!r}.')


def _check_one_table(tables: list[Table], asked: list[str]) -> None:
    if len({table.sheet for table in tables}) > 1:
        sheets = " and ".join(dict.fromkeys(repr(table.sheet.name) for table in tables))
        raise ValueError(
            f"The columns are on different sheets, {sheets}. Read each alone."
        )
    if len({table.column.place for table in tables}) < len(tables):
        raise ValueError(f"Two of {asked} are the same column. Ask for each once.")
