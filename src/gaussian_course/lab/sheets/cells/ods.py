"""The cells of an .ods workbook (OpenDocument), which keeps all its sheets in one part.

The XML is read directly, since Colab lacks odfpy, and pandas gives neither the hidden
rows nor the formulas.
"""

import functools
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gaussian_course.lab.sheets.cells import workbook
from gaussian_course.lab.sheets.cells.workbook import Cell, Workbook

OFFICE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text")
)
SPACES = (f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break")


class _Band(NamedTuple):
    """Rows that are all alike. The file stores such rows, and such cells, once."""

    rows: range
    hidden: bool
    cells: list[tuple[range, str, str]]  # places, their text and their formula


def open_ods(archive: zipfile.ZipFile) -> Workbook:
    sheets: Workbook = {}
    bands: list[_Band] = []
    for element in workbook.elements(archive.open("content.xml"), "table", "table-row"):
        if element.tag == f"{TABLE}table":
            sheets[element.attrib[f"{TABLE}name"]] = functools.partial(_cells, bands)
            bands = []
        else:
            row = bands[-1].rows.stop if bands else 0
            rows = range(row, row + int(element.get(f"{TABLE}number-rows-repeated", 1)))
            hidden = element.get(f"{TABLE}visibility", "visible") != "visible"
            bands.append(_Band(rows, hidden, list(_filled(element))))
    return sheets


def _filled(row: Element) -> Iterator[tuple[range, str, str]]:
    place = 0
    for cell in row:
        count = int(cell.get(f"{TABLE}number-columns-repeated", 1))
        formula = _as_in_excel(cell.get(f"{TABLE}formula", ""))
        unworked = formula and len(cell) == 0 and not cell.get(f"{OFFICE}value-type")
        if text := f"={formula}" if unworked else _text(cell):
            yield range(place, place + count), text, formula
        place += count


def _cells(bands: list[_Band]) -> Iterator[Cell]:
    for rows, hidden, cells in bands:
        for places, text, formula in cells:
            for row in rows:
                for place in places:
                    summarises = workbook.summarises(formula, place)
                    yield Cell(row, place, text, hidden, summarises)


def _text(cell: Element) -> str:
    kind = cell.get(f"{OFFICE}value-type")
    if kind in ("float", "currency", "percentage"):
        value = float(cell.attrib[f"{OFFICE}value"])
        return workbook.stored(value, percent=kind == "percentage")
    if kind == "date":  # as it is shown, it may pass for a number, as "4 Dec" does
        return cell.attrib[f"{OFFICE}date-value"]
    if kind == "time":
        return ":".join(re.findall(r"[\d.]+", cell.attrib[f"{OFFICE}time-value"]))
    paragraphs = cell.findall(f"{TEXT}p")  # not those of a note that is pinned to it
    return "\n".join(map(_paragraph, paragraphs)).strip()


def _paragraph(paragraph: Element) -> str:
    for element in paragraph.iter():
        if element.tag in SPACES:
            element.text = " "
    return "".join(paragraph.itertext())


def _as_in_excel(formula: str) -> str:
    """An OpenFormula, with its references to this sheet as Excel writes them.

    >>> _as_in_excel("of:=AVERAGE([.B2:.B7])-[$Sheet2.B1]")
    'AVERAGE(B2:B7)-[$Sheet2.B1]'
    """
    formula = formula.partition("=")[2]
    return re.sub(r"\[(\.[^\]]*)\]", lambda found: found[1].replace(".", ""), formula)
