"""Headings that are numbers: trials 1, 2, 3, a plate's columns, 10 cm and 20 cm."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.cells.sheet import Sheet
from gaussian_course.lab.sheets.numbers import is_number, rough_value

CONVINCING = 3  # numbers in order; two are in order as often as not
MARK = re.compile("[.,]")
WITH_WORD = re.compile(r"\d+ ?[^\W\d]")


class Span:
    """Numbers side by side in a row, with the cell to their left: the corner."""

    def __init__(self, sheet: Sheet, row: int, places: range) -> None:
        self.sheet, self.row, self.places = sheet, row, places
        self.corner = sheet.cell(row, places.start - 1)
        following = (r for r in range(row + 1, row + 6) if not sheet.is_empty(r))
        self.beneath = list(following)[:2]
        self.cells = self._cells(row)
        values = list(map(rough_value, self.cells))
        steps = {b - a for a, b in pairwise(values)}
        self._in_order = values in (sorted(set(values)), sorted(set(values))[::-1])
        self._count = values[0].is_integer() and steps <= {1}
        self._from_one = self._count and values[0] in (0, 1)

    def _cells(self, row: int) -> list[str]:
        return [self.sheet.cell(row, place) for place in self.places]

    def are_headings(self) -> bool:
        """Whether they surely are, as ",1,2,3" is over "A,0.41,0.82,1.21"."""
        if not self._over_numbers() or self._have_headings():
            return False
        if self._are_phrases():
            return True
        if len(self.places) == 1:  # pandas heads a lone column 0
            return self._from_one and self._lacks_label()
        if self._has_odd_corner():
            return self._look_like_settings()
        return len(self.places) >= CONVINCING and self._count and self._over_fractions()

    def may_be_headings(self) -> bool:
        """Whether they are in doubt, as "site,2019,2020" is over "Kew,0.4,0.5"."""
        if len(self.places) == 1 or not self._look_like_settings():
            return False
        if self._have_headings():
            return self._has_odd_corner() and self._count
        return bool(self.corner) or (self._count and self._over_fractions())

    def _look_like_settings(self) -> bool:
        """Whether they count, or are round numbers in order."""
        if self._from_one or (self._count and len(self.places) >= CONVINCING):
            return True
        return self._in_order and self._over_fractions()

    def _over_numbers(self) -> bool:
        return any(any(map(is_number, self._cells(row))) for row in self.beneath)

    def _over_fractions(self) -> bool:
        """Whether they are whole numbers, and none of those beneath them is."""
        beneath = chain.from_iterable(map(self._cells, self.beneath))
        return not any(map(MARK.search, self.cells)) and all(map(MARK.search, beneath))

    def _have_headings(self) -> bool:
        """Whether each has a heading of its own above, with no number between."""
        for row in reversed(range(max(self.row - limits.TOP_ROWS, 0), self.row)):
            cells = set(self._cells(row)) - {""}
            if any(map(is_number, cells)):
                return False
            if len(cells) == len(self.places):
                return True
        return False

    def _are_phrases(self) -> bool:
        """Whether they are like "10 swings" beside "length", over bare numbers."""
        beneath = self.beneath[0]
        headed = (
            self.sheet.cell(self.row, place)[:1].isalpha()
            and is_number(self.sheet.cell(beneath, place))
            for place in (self.places.start - 1, self.places.stop)
        )
        bare = not any(map(WITH_WORD.search, self._cells(beneath)))
        return all(map(WITH_WORD.match, self.cells)) and bare and any(headed)

    def _labels(self) -> list[str]:
        return [self.sheet.cell(row, self.places.start - 1) for row in self.beneath]

    def _lacks_label(self) -> bool:
        """Whether the corner is empty, over labels. Over a 2, it may be run 1's."""
        return not self.corner and all(self._labels()) and self._labels()[0] != "2"

    def _has_odd_corner(self) -> bool:
        """Whether the corner is empty over labels, or a word over a count."""
        is_word = len(self.corner) > 1 and not words.may_be_reading(self.corner)
        over_marks = all(len(each) == 1 or is_number(each) for each in self._labels())
        over_run_2 = self._labels()[:1] == ["2"]
        return self._lacks_label() or (is_word and over_marks and not over_run_2)


def spans(sheet: Sheet, row: int) -> Iterator[Span]:
    place = 0
    for numeric, cells in groupby(sheet.cells(row), is_number):
        places = range(place, place + len(list(cells)))
        if numeric:
            yield Span(sheet, row, places)
        place = places.stop


def span_at(sheet: Sheet, row: int, place: int) -> Span:
    """The span of a cell that holds a number."""
    return next(span for span in spans(sheet, row) if place in span.places)
