"""The labels of a table's rows, which tell a run from a summary.

The key is the column that labels the rows best: one that counts them, if there is one.
"""

import math
from collections import Counter
from collections.abc import Collection

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import is_number, rough_value
from gaussian_course.lab.sheets.table.habits import Form, Habit, pattern
from gaussian_course.lab.sheets.table.headings import Column

OPTIONAL_SHARE = 0.4  # of labels that are blank, as when a group is named only once
RARE_BLANKS = 3  # in the top rows; with more, a blank label says nothing of its row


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
        self.habits = {p: self._habit(p) for p in to_the_left if p not in ignored}
        self.key = self._find_key(ignored)
        self.habit = self.habits[self.key] = self._habit(self.key)
        self._tally = Counter(self[row] for row in numbered)
        self.often_blank = self._tally[""] > RARE_BLANKS

    def __getitem__(self, row: int) -> str:
        return self.sheet.cell(row, self.key)

    def _without_summaries(self, rows: list[int]) -> list[int]:
        def is_summary(row: int) -> bool:
            texts = (cell for cell in self.sheet.cells(row) if not is_number(cell))
            return any(words.names_summary(text, self.column.name) for text in texts)

        others = [row for row in rows if not is_summary(row)]
        return others if len(others) > 1 else rows

    def _edge(self, direction: int) -> int:
        """The table's last place on one side."""
        place = self.column.place
        while self._is_in_table(place + direction, direction):
            place += direction
        return place

    def _is_in_table(self, place: int, direction: int) -> bool:
        """Whether it has a heading, is mostly filled, or holds notes amid the table."""
        if self.sheet.cell(self.column.start - 1, place) or self._is_filled(place):
            return True
        return any(self._cells(place)) and self._is_filled(place + direction)

    def _is_filled(self, place: int) -> bool:
        return 2 * sum(map(bool, self._cells(place))) > len(self.sample)

    def _cells(self, place: int) -> list[str]:
        return [self.sheet.cell(row, place) for row in self.sample]

    def _habit(self, place: int) -> Habit:
        return Habit(self._cells(place))

    def _find_key(self, ignored: Collection[int]) -> int:
        """The first column that counts the runs; else the first, or the margin."""
        inside = [place for place in self.habits if place >= self.left]
        for place in inside:
            if self.habits[place].counts:
                return place
        has_right = self.right not in (self.column.place, *ignored)
        if has_right and self._habit(self.right).counts:
            return self.right
        filled = filter(self._is_filled, inside)
        return next(filled, min(inside or self.habits, default=-1))

    @property
    def are_required(self) -> bool:
        """Whether the key holds names or counts runs, and is not just more numbers."""
        return self.habit.counts or self.habit.form is Form.NAME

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
        if not self.are_required or not words.RULE.fullmatch(self[row]):
            return False
        if self.often_blank and self.habit.step != 1:
            return False
        above = [self[other] for other in self.sample if other < row]
        return above.count("") < max(OPTIONAL_SHARE * len(above), 1)

    def is_summary(self, row: int) -> bool:
        """Whether the row is surely labelled as one. A note that says "mean" is not."""
        for place in self.habits:
            if self.says_summary(place, self.sheet.cell(row, place)):
                numbers = self.habits[place].form is Form.NUMBER
                unlabelled = not self[row] or (numbers and not self.is_run(row))
                if place == self.key or unlabelled:
                    return True
        return False

    def says_summary(self, place: int, label: str) -> bool:
        """The fewer names that a column has, the less it takes to stand out in it."""
        habit = self.habits[place]
        if not label or label[0].isdigit():
            return False
        if habit.form is Form.NUMBER:
            return words.mentions_summary(label) or words.may_be_summary(label)
        if self._is_margin(place) and words.may_be_summary(label):
            return True
        if habit.initials and habit.form is Form.NAME and words.is_abbreviation(label):
            return False
        return words.names_summary(label, self.column.name)

    def _is_margin(self, place: int) -> bool:
        has_heading = self.sheet.cell(self.column.start - 1, place)
        return self.habits[place].form is Form.BLANK and not has_heading

    def is_new(self, label: str) -> bool:
        """Whether the label is not one of those that the top rows repeat."""
        return self._tally[label] < 2

    def hint(self, row: int) -> str | None:
        """The row's label if it hints at a subtotal, as a blank among names does."""
        label = self[row]
        if self.are_required and not label:
            return "" if row <= self.sample[-1] or not self.often_blank else None
        mentions = not is_number(label) and words.mentions_summary(label)
        return label if mentions or self.habit.breaks(label) else None
