"""The cells of an .xls workbook, by way of xlrd, which does not give formulas."""

import functools
import io
from collections.abc import Iterator

import xlrd

from gaussian_course.lab.sheets.cells import workbook
from gaussian_course.lab.sheets.cells.workbook import Cell, Workbook


def open_xls(content: bytes) -> Workbook:
    book = xlrd.open_workbook(
        file_contents=content,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    return {name: functools.partial(_cells, book, name) for name in book.sheet_names()}


def _cells(book: xlrd.Book, name: str) -> Iterator[Cell]:
    sheet = book.sheet_by_name(name)
    for row, cells in enumerate(sheet.get_rows()):
        hidden = row in sheet.rowinfo_map and bool(sheet.rowinfo_map[row].hidden)
        for place, cell in enumerate(cells):
            yield Cell(row, place, _text(book, cell), hidden)


def _text(book: xlrd.Book, cell: xlrd.sheet.Cell) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            style = book.format_map[book.xf_list[cell.xf_index].format_key]
            return workbook.shown(cell.value, style.format_str or "")
        case xlrd.XL_CELL_DATE:
            return workbook.date_text(cell.value, from_1904=bool(book.datemode))
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value))
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, "#VALUE!")
        case _:
            return cell.value.strip()
