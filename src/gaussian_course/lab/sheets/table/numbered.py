"""Headings that are numbers: trials 1, 2, 3, a plate's columns, 10 cm and 20 cm."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.cells.sheet import Sheet
from gaussian_course.lab.sheets.numbers import is_number, rough_value

CONVINCING = 3  # numbers in order; two are in order as often as not


class Span:
    """Numbers side by side in a row, with the cell to their left: the corner."""

    def __init__(self, sheet: Sheet, row: int, places: range) -> None:
        self.sheet, self.row, self.places = sheet, row, places
        self.values = [rough_value(sheet.cell(row, place)) for place in places]
        self.steps = [b - a for a, b in pairwise(self.values)]
        self.corner = sheet.cell(row, places.start - 1)
        following = (r for r in range(row + 1, row + 6) if not sheet.is_empty(r))
        self.beneath = list(following)[:2]

    def are_headings(self) -> bool:
        """Whether they surely are, as ",1,2,3" is over "A,0.41,0.82,1.21"."""
        if not self._over_numbers() or self._have_headings():
            return False
        if self._are_phrases():
            return True
        if self._has_odd_corner():
            return self._look_like_settings()
        many = len(self.places) >= CONVINCING
        return many and self._count() and self._whole_over_fractions()

    def may_be_headings(self) -> bool:
        """Whether they are in doubt, as "site,2019,2020" is over "Kew,0.4,0.5"."""
        if not self.steps or not self._over_numbers():
            return False
        if self._have_headings():
            return self._has_odd_corner() and self._count() and self._stand_out()
        if self.corner:
            return self._look_like_settings() and self._stand_out()
        return self._count() and self._whole_over_fractions()

    def _stand_out(self) -> bool:
        """Whether readings would seldom look like this by chance."""
        many = len(self.places) >= CONVINCING
        return (many and self._count()) or self._whole_over_fractions()

    def _over_numbers(self) -> bool:
        cells = (self.sheet.cell(r, p) for r in self.beneath for p in self.places)
        return any(map(is_number, cells))

    def _have_headings(self) -> bool:
        """Whether each has a heading of its own above, with no number between."""
        for row in reversed(range(max(self.row - limits.TOP_ROWS, 0), self.row)):
            cells = {self.sheet.cell(row, place) for place in self.places} - {""}
            if any(map(is_number, cells)):
                return False
            if len(cells) == len(self.places):
                return True
        return False

    def _are_phrases(self) -> bool:
        """Whether they are like "10 swings" beside "length", over bare numbers."""
        own = [self.sheet.cell(self.row, place) for place in self.places]
        if not all(re.match(r"\d+ ?[^\W\d]", cell) for cell in own):
            return False
        beside = (self.places.start - 1, self.places.stop)
        headed = [p for p in beside if self.sheet.cell(self.row, p)[:1].isalpha()]
        cells = [self.sheet.cell(self.beneath[0], p) for p in [*self.places, *headed]]
        return bool(headed) and all(is_number(c) and c[-1].isdigit() for c in cells)

    def _has_odd_corner(self) -> bool:
        """Whether the corner is empty over labels, or a word over a count."""
        labels = [self.sheet.cell(r, self.places.start - 1) for r in self.beneath]
        if not all(labels) or labels[0] == "2":  # the first run may lack its number
            return False
        if not self.corner:
            return True
        is_word = len(self.corner) > 1 and not words.may_be_reading(self.corner)
        over_marks = all(len(label) == 1 or is_number(label) for label in labels)
        return is_word and over_marks and not words.is_blank(self.corner)

    def _look_like_settings(self) -> bool:
        """Whether they count from 0 or 1, or are round numbers in order."""
        if not self.steps:  # pandas heads a lone column 0, beside an empty corner
            return not self.corner and self.values[0] in (0, 1)
        if self._count() and self.values[0] in (0, 1):
            return True
        in_order = min(self.steps) > 0 or max(self.steps) < 0
        return in_order and self._stand_out()

    def _count(self) -> bool:
        return self.values[0].is_integer() and all(step == 1 for step in self.steps)

    def _whole_over_fractions(self) -> bool:
        def has_mark(row: int, place: int) -> bool:
            return bool(set(self.sheet.cell(row, place)) & set(".,"))

        if any(has_mark(self.row, place) for place in self.places):
            return False
        return all(has_mark(r, p) for r in self.beneath for p in self.places)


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
