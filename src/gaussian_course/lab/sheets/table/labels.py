"""The labels of a table's rows, which tell a run from a summary.

The key is the column that labels the rows best: one that counts them, if there is one.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain, filterfalse

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import is_number, rough_value
from gaussian_course.lab.sheets.table.habits import Form, Habit, pattern
from gaussian_course.lab.sheets.table.headings import Column

RARE_BLANKS = 3  # among the top rows; with more, a blank label says nothing


class Labels:
    """Learns from a column's first numbers where their labels are, and their habits."""

    def __init__(
        self, column: Column, numbered: list[int], ignored: Collection[int]
    ) -> None:
        self.column, self.sheet = column, column.sheet
        self.sample = self._without_summaries(numbered[: limits.SAMPLE_ROWS])
        self.left, self.right = self._edge(-1), self._edge(+1)
        # One place further to the left, "Total" may be written in the margin.
        to_the_left = range(max(self.left - 1, 0), column.place)
        self._places = [place for place in to_the_left if place not in ignored]
        self.key = self._find_key(ignored)
        self.habit = self._habit(self.key)
        self._tally = Counter(self[row] for row in numbered)
        self._required = self.habit.counts or self.habit.form is Form.NAME
        self._required &= self._tally[""] <= RARE_BLANKS or self.habit.step == 1

    def __getitem__(self, row: int) -> str:
        return self.sheet.cell(row, self.key)

    def _without_summaries(self, rows: list[int]) -> list[int]:
        def is_summary(row: int) -> bool:
            texts = (cell for cell in self.sheet.cells(row) if not is_number(cell))
            return any(words.names_summary(text, self.column.name) for text in texts)

        others = [row for row in rows if not is_summary(row)]
        return others if len(others) > 1 else rows

    def _edge(self, direction: int) -> int:
        """The last place on one side that has a heading or is mostly filled."""
        place = self.column.place + direction
        while self.sheet.cell(self.column.start - 1, place) or self._is_filled(place):
            place += direction
        return place - direction

    def _is_filled(self, place: int) -> bool:
        return 2 * sum(map(bool, self._cells(place))) > len(self.sample)

    def _cells(self, place: int) -> list[str]:
        return [self.sheet.cell(row, place) for row in self.sample]

    def _habit(self, place: int) -> Habit:
        return Habit(self._cells(place))

    def _find_key(self, ignored: Collection[int]) -> int:
        """The first column that counts the runs; else the first, or the margin."""
        left = [place for place in self._places if place >= self.left]
        right = [self.right] if self.right not in (self.column.place, *ignored) else []
        counting = (place for place in left + right if self._habit(place).counts)
        filled = filter(self._is_filled, left)
        return next(chain(counting, filled, left, self._places), -1)

    def has_numbers(self, row: int) -> bool:
        return any(map(is_number, self.sheet.cells(row)[self.left : self.right + 1]))

    def is_run(self, row: int) -> bool:
        return self.habit.counts and pattern(self[row]) == self.habit.pattern

    def continues(self, above: int, below: int) -> bool:
        """Whether the count goes on from one row to the other, given those between."""
        if not self.habit.step:
            return self.is_run(above) and self.is_run(below)
        steps = (rough_value(self[below]) - rough_value(self[above])) / self.habit.step
        return math.isfinite(steps) and 1 <= round(steps) <= below - above

    def is_odd(self, row: int) -> bool:
        """Whether the row has a label that breaks the pattern of the others."""
        label = self[row]
        if not self.habit.breaks(label):
            return False
        specimen = self.column.heading is not None and words.names_specimen(label)
        return words.may_be_result(label) or not (specimen or self._names_group(row))

    def _names_group(self, row: int) -> bool:
        """Whether an odd label recurs, as "placebo" does among doses."""
        if self[row] in (self[row - 1], self[row + 1]):
            return True
        counted = self.habit.step or self.habit.form is Form.SERIES
        return not counted and not self.is_new(self[row])

    def is_unnamed(self, row: int) -> bool:
        """Whether the row lacks the name or the run number that the others have."""
        return self._required and bool(words.RULE.fullmatch(self[row]))

    def is_summary(self, row: int) -> bool:
        """Whether the row is surely labelled as one. A note that says "mean" is not."""
        label = self[row]
        if not label:
            beside = self._beside(row)
            return any(words.names_summary(cell, self.column.name) for cell in beside)
        if self.habit.form is Form.NUMBER:  # among numbers, a hint is enough
            hints = (words.mentions_summary, words.may_be_summary)
            return not label[0].isdigit() and any(hint(label) for hint in hints)
        if self.habit.initials and words.is_abbreviation(label):
            return False
        return words.names_summary(label, self.column.name)

    def has_summary_beside(self, row: int) -> bool:
        """For example, "6,Mean,4.186". Beside a run, SD may be a student or a state."""
        cells = filterfalse(words.is_abbreviation, self._beside(row))
        return any(words.names_summary(cell, self.column.name) for cell in cells)

    def _beside(self, row: int) -> Iterator[str]:
        """The texts to the left of the column, other than the names of groups."""
        return filterfalse(is_number, (self.sheet.cell(row, p) for p in self._places))

    def is_new(self, label: str) -> bool:
        """Whether the label is not one of those that the top rows repeat."""
        return self._tally[label] < 2

    def stands_out(self, row: int) -> bool:
        """Whether the label is missing, breaks the pattern, or speaks of a summary."""
        label = self[row]
        if self.habit.form is Form.NAME:
            return words.mentions_summary(label) or bool(words.RULE.fullmatch(label))
        if self.habit.form is Form.BLANK:  # its few labels are notes, or name groups
            return words.may_be_result(label)
        return self.habit.breaks(label) or self.is_unnamed(row)

    def is_title(self, row: int) -> bool:
        """Whether the row is one text, such as "Copper", where a label would be."""
        cells = self.sheet.cells(row)
        if sum(map(bool, cells)) != 1 or words.is_comment(cells[0]):
            return False
        title = "".join(cells[self.left : self.column.place])
        return self.habit.breaks(self[row]) or words.names_summary(title)
