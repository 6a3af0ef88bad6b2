"""Every way in which the top of a sheet can be read as columns under headings."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.cells.sheet import Sheet, letters
from gaussian_course.lab.sheets.numbers import is_number, rough_value
from gaussian_course.lab.sheets.table.numbered import spans

TRIED_HEADINGS = 25  # at each end of a long stretch of text in a column


class Column(NamedTuple):
    sheet: Sheet
    place: int
    heading: int | None  # its row
    first: int  # the row of the first number
    sure: bool = True  # False if the heading may be a title or a reading
    lone: bool = False  # True if no other number follows the first

    @property
    def start(self) -> int:
        """The first row that may hold a reading."""
        return 0 if self.heading is None else self.heading + 1

    @property
    def name(self) -> str:
        if self.heading is None:
            return letters(self.place)
        return str(self.sheet.cell(self.heading, self.place))

    def cell(self, row: int, offset: int = 0) -> str:
        return self.sheet.cell(row, self.place + offset)


class Top:
    """The first rows of a sheet, and which of their cells hold numbers."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.rows = range(min(sheet.height, limits.TOP_ROWS))
        self._numbers = [list(map(is_number, sheet.cells(row))) for row in self.rows]
        self._used = [row for row in self.rows if not sheet.is_empty(row)]
        self._numbered: set[int] = set()  # rows whose numbers are headings
        for row in self.rows:
            if row == 0 or sum(self._numbers[row - 1]) < sum(self._numbers[row]):
                self._mark_numbered_headings(row)

    def is_value(self, row: int, place: int) -> bool:
        """Whether the cell is a number, other than a heading."""
        return 0 <= place < len(self._numbers[row]) and self._numbers[row][place]

    def is_text(self, row: int, place: int) -> bool:
        return bool(self.sheet.cell(row, place)) and not self.is_value(row, place)

    def columns(self) -> Iterator[Column]:
        """Each column with no heading, and under every cell that might be one."""
        texts: dict[int, list[int]] = {}  # by place, the rows of text since a number
        seen = set()
        for row, place in self._filled():
            if not self._numbers[row][place]:
                texts.setdefault(place, []).append(row)
            elif place in texts or place not in seen:
                if words.is_comment(self.sheet.cell(row, 0)):
                    continue
                bare = Column(
                    self.sheet, place, None, row, lone=self._is_lone(row, place)
                )
                if place not in seen:
                    seen.add(place)
                    yield from [bare, bare._replace(heading=row, sure=False)]
                yield from self._under(texts.pop(place, []), bare)

    def _is_lone(self, row: int, place: int) -> bool:
        """Whether what comes next beneath it is no reading, nor a missing one."""
        rows = islice(self._used, bisect_right(self._used, row), None)
        following = next(filter(None, (self.sheet.cell(r, place) for r in rows)), "")
        if is_number(following) or words.MISSING.fullmatch(following):
            return False
        return not words.may_be_reading(following)

    def _filled(self) -> Iterator[tuple[int, int]]:
        for row in self.rows:
            for place, cell in enumerate(self.sheet.cells(row)):
                if self._numbers[row][place] or not words.RULE.fullmatch(cell):
                    yield row, place

    def _mark_numbered_headings(self, row: int) -> None:
        for span in spans(self.sheet, row):
            if span.are_headings():
                self._numbered.add(row)
                for place in span.places:
                    self._numbers[row][place] = False

    def _under(self, rows: list[int], bare: Column) -> Iterator[Column]:
        """Text over a row of headings is a title, unless it has a heading beside it."""
        place, first, over_headings = bare.place, bare.first, False
        if len(rows) > 2 * TRIED_HEADINGS:
            rows = rows[:TRIED_HEADINGS] + rows[-TRIED_HEADINGS:]
        for row in reversed(rows):
            flanked = self.is_text(row, place + 1)
            if flanked or not over_headings:
                sure = row in self._numbered or self._is_heading(row, place, first)
                yield bare._replace(heading=row, sure=sure)
            over_headings |= flanked and not words.is_blank(self.sheet.cell(row, place))

    def _is_heading(self, row: int, place: int, first: int) -> bool:
        """Whether the text is neither a title nor a first reading, mistyped."""
        sides = (place - 1, place + 1)
        if any(self.is_value(row, side) for side in sides):
            return False
        flanked = [side for side in sides if self.is_text(row, side)]
        if not flanked and self.is_value(first, place + 1):
            return False  # a title, over several columns
        text = self.sheet.cell(row, place)
        named = _is_name(text, self.sheet.cell(first, place))
        return named or any(self._heads_numbers(row, side, first) for side in flanked)

    def _heads_numbers(self, row: int, place: int, first: int) -> bool:
        text = self.sheet.cell(row, place)
        is_word = text[0].isalpha() and not words.is_blank(text)
        return is_word and self.is_value(first, place)


def _is_name(text: str, reading: str) -> bool:
    """Whether text over this reading is a heading, even if it holds a number.

    >>> [_is_name(text, "4.12") for text in ["OD600", "Abs 600", "ca. 4", "O71"]]
    [True, True, False, False]
    """
    if not words.may_be_reading(text):
        return True
    if re.match(r"[OoIl]+[\d.,]|[\W\d]|inf", text) or re.search(r"\d[.,]\d", text):
        return False
    if re.match(r"[^\W\d]+_?\d", text):
        return True
    number, value = re.search(r"\d+", text), abs(rough_value(reading))
    if not number or value.is_integer():
        return False
    return abs(float(number[0]) - value) > max(value, 10)  # so not a rough reading


def is_aside(column: Column) -> bool:
    """Whether it leads to one labelled value, such as a setting or an average."""
    label = column.cell(column.first, -1)
    labelled = bool(label) and not is_number(label)
    return column.lone and (labelled or words.mentions_summary(column.name))


def is_settings(column: Column) -> bool:
    """Whether it starts as a list of settings does, with a row such as "Rate,50"."""
    named = column.cell(column.first, -1)[:1].isalpha()
    return named and column.place == 1 and not is_number(column.cell(column.first, 1))


def is_unit_row(column: Column) -> bool:
    """Whether its heading is a unit or a missing mark, so that one above is better."""
    if column.heading is None or column.name[0] in "([":
        return True
    return bool(words.SI_UNIT.fullmatch(column.name)) or words.is_blank(column.name)
