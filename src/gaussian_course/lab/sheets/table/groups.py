"""One group of a long table, as where={"diet": "A"} asks for it."""

import re
from collections.abc import Collection, Mapping

from gaussian_course.lab.sheets.cells.sheet import letters
from gaussian_course.lab.sheets.numbers import rough_value
from gaussian_course.lab.sheets.table import names
from gaussian_course.lab.sheets.table.headings import Column

Value = str | float
Where = Mapping[str, Value | Collection[Value]]
DITTOS = ("", '"', "''", "〃", "”")
UNNAMED_SHARE = 0.4  # of rows, for groups to have been named only once
CASELESS_FROM = 3  # letters; in a shorter name case matters, as in the genotype Aa
BARE_NUMBER = re.compile(r"[-−]?\d{1,15}([.,]\d+)?")  # a longer one is a code


class Condition:
    """That the cell under one heading is one of some values."""

    def __init__(
        self, column: Column, heading: str, wanted: Value | Collection[Value]
    ) -> None:
        self.sheet, self.heading = column.sheet, heading
        self.place = _find_place(column, heading)
        if isinstance(wanted, Collection) and not isinstance(wanted, str):
            self.listed, values = True, list(map(str, wanted))
        else:
            self.listed, values = False, [str(wanted)]
        self.wanted = {_meaning(value): value for value in values}
        self.seen: dict[str, int] = {}  # each name beside a number, with its first row

    def name(self, row: int) -> str:
        return self.sheet.cell(row, self.place)

    def accepts(self, row: int) -> bool:
        return _meaning(self.name(row)) in self.wanted

    def note(self, row: int) -> None:
        if self.name(row):
            self.seen.setdefault(self.name(row), row)

    def check_names(self) -> None:
        """Refuse a group that is not there, or that is also written another way."""
        for meaning, value in self.wanted.items():
            if meaning not in map(_meaning, self.seen):
                raise ValueError(
                    f"No reading has {value!r} under {self.heading!r}. "
                    f"There are {names.listing(self.seen)}."
                )
            if not self.listed and len(value) >= CASELESS_FROM:
                self._refuse_other_spelling(value)

    def _refuse_other_spelling(self, value: str) -> None:
        for cell, row in self.seen.items():
            if cell.casefold() == value.casefold() and not self.accepts(row):
                self.sheet.refuse(
                    row,
                    f"{cell!r} may be the same group as {value!r}. List the names "
                    f"to take: {[value, cell]} for both, or {[value]} for one.",
                )

    def check_filled(self, sample: list[int]) -> None:
        """A name written once, or in merged cells, would make a group of one."""
        unnamed = [row for row in sample if self.name(row) in DITTOS]
        if len(unnamed) >= UNNAMED_SHARE * len(sample):
            why = f"{self.heading!r} has no name. Write each group's in all its rows."
            self.sheet.refuse(unnamed[0], why)


def _meaning(name: str) -> Value:
    """A group's name, as it is compared.

    >>> _meaning("2,0") == _meaning("2"), _meaning("TRUE") == _meaning("True")
    (True, True)
    """
    name = names.exact(name)
    if BARE_NUMBER.fullmatch(name):
        return rough_value(name)
    return name.lower() if name.lower() in ("true", "false") else name


def _find_place(column: Column, heading: str) -> int:
    """The place of a heading in the same table as this column, over text or numbers."""
    places = _headed(column, heading)
    if len(places) > 1:
        picks = " or ".join(repr(f"column {letters(place)}") for place in places)
        raise ValueError(f"{heading!r} heads several columns. In where=, say {picks}.")
    if places:
        return places[0]
    headings = column.sheet.cells(column.start - 1)
    width = max(len(headings), len(column.sheet.cells(column.first)))
    if (place := names.place_asked(heading)) is not None and place < width:
        return place
    there = names.listing(filter(None, headings)) or "no headings, so give a letter"
    raise KeyError(f"No column is headed {heading!r}. There are {there}.")


def _headed(column: Column, heading: str) -> list[int]:
    """The places that match best, in the column's row of headings or one beside it."""
    for row in (column.start - 1, column.start, column.start - 2):
        matches = [names.match(cell, heading) for cell in column.sheet.cells(row)]
        if row < max(column.first, column.start) and any(matches):
            best = max(matches)
            return [place for place, match in enumerate(matches) if match == best]
    return []
