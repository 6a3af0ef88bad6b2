"""A column in its table: all that the rules on rows need to know."""

from itertools import filterfalse
from statistics import mode

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.table.groups import Condition, Where
from gaussian_course.lab.sheets.table.headings import Column
from gaussian_course.lab.sheets.table.labels import Labels


class Table:
    def __init__(self, column: Column, where: Where) -> None:
        self.column, self.sheet = column, column.sheet
        first = max(column.start, column.first)
        top = range(first, min(first + limits.TOP_ROWS, self.sheet.height))
        self.numbered = [  # the top rows that have a number in this column
            row
            for row in top
            if is_number(column.cell(row))
            and not words.is_comment(self.sheet.cell(row, 0))
        ]
        if not self.numbered:
            raise ValueError(f"Column {column.name!r} holds no readings.")
        self.conditions = [Condition(column, *item) for item in where.items()]
        self.labels = Labels(column, self.numbered, [c.place for c in self.conditions])
        self.first = self._beneath_settings()
        self.width = mode(len(self.sheet.cells(row)) for row in self.numbered)
        self.headed_width = self.width
        if column.heading is not None:
            self.headed_width = len(self.sheet.cells(column.heading))
        # A meter that changes its range writes V, then mV, in the next cell.
        own = filter(self.in_group, self.numbered)
        self.unit_beside = column.cell(next(own, self.first), +1)

    def _beneath_settings(self) -> int:
        """With no headings, an empty row ends settings such as "Rate,50"."""
        if self.column.heading is not None:
            return self.column.first
        usual = next(filterfalse(self.labels.is_odd, self.labels.sample), 0)
        return max(filter(self.sheet.is_empty, range(usual)), default=0)

    def in_group(self, row: int) -> bool:
        return all(condition.accepts(row) for condition in self.conditions)
