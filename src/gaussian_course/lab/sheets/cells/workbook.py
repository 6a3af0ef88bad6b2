"""What the readers of .xlsx, .xls and .ods files have in common."""

import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NamedTuple
from xml.etree import ElementTree

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.cells.sheet import Sheet, place_of
from gaussian_course.lab.sheets.numbers import Stored

EPOCH = datetime.datetime(1899, 12, 30)  # from which a spreadsheet counts days
SECONDS_IN_A_DAY = 86_400
# In a number format these are shown as they are, or only choose a colour or a locale.
LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]')
ADDRESS = r"\$?([A-Z]{1,3})\$?(\d+)"
# A cell or a range, but not a function's name, and not on another sheet.
REFERENCE = re.compile(rf"(?<![\w!.:$]){ADDRESS}(?::{ADDRESS})?(?![\w(])")
FEWEST_SUMMARISED = 3  # single cells; =B2+1 and =2*B3-B2 only continue a series


class Cell(NamedTuple):
    row: int
    place: int
    text: str  # as an export would write it
    hidden: bool = False
    summarises: bool = False  # its own column, by a formula


# For each sheet, by name, a function that reads its cells. So only those asked for are.
Workbook = dict[str, Callable[[], Iterable[Cell]]]


def load(workbook: Workbook, names: Iterable[str]) -> list[Sheet]:
    sheets, size = [], 0
    for name in names:
        sheet = Sheet(name)
        for row, place, text, hidden, summarises in workbook[name]():
            if not text:
                continue
            size += max(place + 1 - len(sheet.cells(row)), 1)
            if size > limits.MAX_CELLS:
                raise limits.TooLarge
            sheet.put(row, place, text)
            if hidden:
                sheet.hidden.add(row)
            if summarises:
                sheet.computed.add((row, place))
        sheets.append(sheet)
    return sheets


def summarises(formula: str, place: int) -> bool:
    """Whether a formula at this place takes a range or several cells of its own column.

    >>> [summarises(formula, 1) for formula in ["A8/10", "B7+1", "STDEV(B2:B7)"]]
    [False, False, True]
    """
    if formula.startswith("SUBTOTAL(") and "[" in formula:  # a table's total row
        return True
    rows = {
        (top, bottom)
        for left, top, right, bottom in REFERENCE.findall(formula)
        if place_of(left) <= place <= place_of(right or left)
    }
    return len(rows) >= FEWEST_SUMMARISED or any(bottom for _, bottom in rows)


def stored(value: float, percent: bool = False) -> Stored:
    """A number as text, with all its digits, and as a percentage if shown as one.

    >>> stored(3.0), stored(0.07, percent=True)
    ('3', '7%')
    """
    return Stored(f"{100 * value:.15g}%" if percent else repr(value).removesuffix(".0"))


def shown(value: float, number_format: str, from_1904: bool = False) -> str:
    """A number as its format means it. A % or an s between quotes is only a unit.

    >>> [shown(0.25, each) for each in ["0.0%", '0.0" % RH"', "[h]:mm", '[Red]0" ms"']]
    ['25%', '0.25', '06:00:00', '0.25']
    """
    codes = LITERALS.sub("", number_format)
    if re.search("(?i)[dmyhs]", codes):
        return date_text(value, from_1904)
    return stored(value, percent="%" in codes)


def date_text(days: float, from_1904: bool = False) -> str:
    """A date or a time as text, which can label a reading but never be one.

    >>> date_text(46000.5), date_text(0.25), date_text(1e20)
    ('2025-12-09 12:00:00', '06:00:00', '#DATE!')
    """
    epoch = datetime.datetime(1904, 1, 1) if from_1904 else EPOCH
    try:
        since = datetime.timedelta(seconds=round(days * SECONDS_IN_A_DAY))
        moment = epoch + since
    except (OverflowError, ValueError):
        return "#DATE!"
    return str(moment.time() if 0 <= days < 1 else moment)


def unzip(content: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > limits.MAX_BYTES:
        raise limits.TooLarge
    return archive


def elements(part: IO[bytes], *names: str) -> Iterator[ElementTree.Element]:
    """Stream the XML elements with these names, in any namespace, as each one ends."""
    endings = tuple(f"}}{name}" for name in names)
    with part:
        for _, element in ElementTree.iterparse(part):
            if element.tag.endswith(endings):
                yield element
                element.clear()
