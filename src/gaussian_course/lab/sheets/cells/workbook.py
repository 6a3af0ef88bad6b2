"""What the readers of .xlsx, .xls and .ods files have in common."""

import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NamedTuple
from xml.etree import ElementTree

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.cells.sheet import Sheet
from gaussian_course.lab.sheets.numbers import Stored

EPOCH = datetime.datetime(1899, 12, 30)  # from which a spreadsheet counts days
SECONDS_IN_A_DAY = 86_400
# In a number format these are shown as they are, or only choose a colour or a locale.
LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]')


class Cell(NamedTuple):
    row: int
    place: int
    text: str  # as an export would write it
    hidden: bool = False
    computed: bool = False  # from the other cells of its column


# For each sheet, by name, a function that reads its cells. So only those asked for are.
Workbook = dict[str, Callable[[], Iterable[Cell]]]


def load(workbook: Workbook, names: Iterable[str]) -> list[Sheet]:
    sheets, size = [], 0
    for name in names:
        sheet = Sheet(name)
        for row, place, text, hidden, computed in workbook[name]():
            if not text:
                continue
            size += max(place + 1 - len(sheet.cells(row)), 1)
            if size > limits.MAX_CELLS:
                raise limits.TooLarge
            sheet.put(row, place, text)
            if hidden:
                sheet.hidden.add(row)
            if computed:
                sheet.computed.add((row, place))
        sheets.append(sheet)
    return sheets


def stored(value: float, percent: bool = False) -> Stored:
    """A number as text, with all its digits, and as a percentage if shown as one.

    >>> stored(3.0), stored(0.07, percent=True)
    ('3', '7%')
    """
    return Stored(f"{100 * value:.15g}%" if percent else repr(value).removesuffix(".0"))


def shows_percent(number_format: str) -> bool:
    """Whether the format multiplies by 100, which a % that is only a unit does not.

    >>> shows_percent("0.0%"), shows_percent('0.0" % RH"')
    (True, False)
    """
    return "%" in LITERALS.sub("", number_format)


def shows_date(number_format: str) -> bool:
    """Whether the format shows a date or a time.

    >>> shows_date("[h]:mm"), shows_date('[Red]0.0" ms"')
    (True, False)
    """
    return bool(re.search("(?i)[dmyhs]", LITERALS.sub("", number_format)))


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
