"""A column in its table: all that the rules on rows need to know."""

from collections import Counter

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
        widths = Counter(len(self.sheet.cells(row)) for row in self.numbered)
        [(self.width, _)] = widths.most_common(1)

    @property
    def headed_width(self) -> int:
        """How many cells the row of headings has."""
        if self.column.heading is None:
            return self.width
        return len(self.sheet.cells(self.column.heading))

    def in_group(self, row: int) -> bool:
        return all(c.accepts(self.sheet.cell(row, c.place)) for c in self.conditions)
