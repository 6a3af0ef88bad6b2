"""From text to a sheet, whose rows are split into cells when they are asked for."""

import codecs
import csv
import functools
import re
from collections.abc import Iterable
from statistics import mode

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.cells.lines import Lines
from gaussian_course.lab.sheets.cells.separator import (
    SPACE,
    find_separator,
    is_data,
    split,
)
from gaussian_course.lab.sheets.cells.sheet import Cells, Sheet
from gaussian_course.lab.sheets.numbers import is_number

CONTROLS = b"\0\1"  # bytes that no text holds, and nearly every other file does
# A balance prints "N  -   0.012 g", with N or G for net or gross.
SIGN_APART = re.compile(r"(?m)^ *[NG]? *([-+−]) +(?=\d+([.,]\d+)? *[^\W\d]*\s*$)")
# The separator is judged from the start of the first lines, and of some lower down.
FIRST_LINES, LOWER_LINES, LINE_START = 100, 50, 2000
WORDS_IN_LABEL = 3
REMEMBERED_ROWS = 4 * limits.TOP_ROWS


class TextSheet(Sheet):
    def __init__(self, text: bytes, decimal: str | None) -> None:
        super().__init__()
        if any(control in text for control in CONTROLS):
            raise ValueError(
                "The file is not text or a workbook. Save it as CSV or .xlsx."
            )
        self.lines = Lines(text.removeprefix(codecs.BOM_UTF8))
        sample = _sample(self.lines)
        if _has_signs_apart(sample):
            apart = self.lines.text.decode()
            self.lines = Lines(SIGN_APART.sub(r"\1", apart).encode())
            sample = _sample(self.lines)
        self.separator = find_separator(sample, decimal)
        splitter = functools.partial(_split_row, self.lines, self.separator)
        self._split = functools.lru_cache(REMEMBERED_ROWS)(splitter)
        self._join_quoted_lines()
        if self.separator.isspace():
            self._align_headings()

    def cells(self, row: int) -> Cells:
        return self._rows.get(row) or self._split(row)  # aligned headings are kept

    def rows(self, start: int = 0) -> Iterable[int]:
        return range(start, self.height)

    def _join_quoted_lines(self) -> None:
        """A heading may hold a line break, but a ditto mark swallows rows of data."""
        try:
            joined = self.lines.join_quoted(self.separator[0])
        except csv.Error as error:
            raise ValueError(f"A quotation mark is left open: {error}.") from None
        self.height = len(self.lines)
        for row, cells in joined.items():
            if any(_has_swallowed_rows(cell, self.separator) for cell in cells):
                self.refuse(row, "a quotation mark is left open. Delete it.")

    def _align_headings(self) -> None:
        """Split headings that were lined up by eye as the rows beneath are split."""
        top = {row: self.cells(row) for row in range(min(self.height, limits.TOP_ROWS))}
        data = {r: cells for r, cells in top.items() if is_data(cells, self.separator)}
        widths = _heading_widths(list(data.values()))
        for row, cells in top.items():
            if cells and row not in data and not is_number(cells[0]):
                self._rows[row] = self._aligned(row, widths)

    def _aligned(self, row: int, widths: set[int]) -> Cells:
        line = re.sub(r"^[#%]\s+", "#", self.lines[row].strip())
        ways = [[cell.strip() for cell in re.split(r"\s\s+|\t", line)]]
        if SPACE in self.separator:
            ways.append(
                split(line, SPACE) if '"' in line else _split_outside_units(line)
            )
            otherwise = [line]
        else:
            otherwise = self.cells(row)
            if len(otherwise) <= max(widths):  # no tab was doubled
                return otherwise
        return next((way for way in ways if len(way) in widths), otherwise)


def _split_row(lines: Lines, separator: str, row: int) -> Cells:
    line = lines[row] if 0 <= row < len(lines) else ""
    cut = None if SPACE in separator else separator
    if len(line.split(cut, limits.MAX_COLUMNS)) > limits.MAX_COLUMNS:
        raise limits.TooLarge
    return split(line, separator)


def _sample(lines: Lines) -> list[str]:
    first = range(min(FIRST_LINES, len(lines)))
    lower = range(FIRST_LINES, len(lines), len(lines) // LOWER_LINES + 1)
    starts = (lines[row][:LINE_START] for row in [*first, *lower])
    return [line for line in starts if re.search(r"\w", line)]


def _has_signs_apart(lines: list[str]) -> bool:
    """Whether lines hold one reading with its sign set apart.

    >>> _has_signs_apart(["-   0.012 g", "+   0.003 g"])
    True
    """
    signs = [match[1] for match in map(SIGN_APART.match, lines) if match]
    numbers = [line for line in lines if re.match(r"[-+\sNG]*\d", line)]
    if signs and signs == ["-"] * len(numbers):
        raise ValueError(
            "Every number follows a dash, which may be a minus or a bullet. Delete the "
            "space after each dash, or else the dashes."
        )
    return bool(signs)


def _has_swallowed_rows(cell: str, separator: str) -> bool:
    r"""Whether a quoted cell holds the rest of its own row, or a row of numbers.

    >>> _has_swallowed_rows(",4.3\n3,", ","), _has_swallowed_rows("Mass\n(g)", ",")
    (True, False)
    """
    own, *following = cell.split("\n")
    if following and own.lstrip(" ").startswith(separator):
        return True
    return any(_is_row(line, separator) for line in following)


def _is_row(line: str, separator: str) -> bool:
    """Whether it has a number and starts with at most a label, unlike prose."""
    cells = split(line.replace('"', ""), separator)
    return any(map(is_number, cells)) and len(cells[0].split()) <= WORDS_IN_LABEL


def _heading_widths(data: list[Cells]) -> set[int]:
    """How many headings the rows may have: a unit after the last number needs none."""
    if not data:
        return {1}
    width = mode(map(len, data))
    return {width} if is_number(data[0][-1]) else {width, width - 1}


def _split_outside_units(line: str) -> Cells:
    """Split headings at spaces, but keep each with its unit.

    >>> _split_outside_units("run mass (g) t / s")
    ['run', 'mass (g)', 't / s']
    """
    return re.split(r"(?<![/ ]) +(?![(\[/ ])", line)
