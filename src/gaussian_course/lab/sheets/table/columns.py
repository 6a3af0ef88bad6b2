"""Finding the column that was asked for, or saying why there is none."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.cells.sheet import Sheet, letters
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.table import headings, names
from gaussian_course.lab.sheets.table.headings import Column, Top

NOT_NUMBERS = "Dates, times, 2 ± 1 and 2×10³ (write 2e3) are text."
ACROSS = "the readings run across a row. Copy them, and paste them transposed."
HEADING_ROWS = 4  # the most that a table's headings and units are expected to take


class Text(NamedTuple):
    """A cell of text that matches what was asked for."""

    top: Top
    row: int
    place: int


class Columns:
    """The columns of numbers in some sheets."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self._tops = [Top(sheet) for sheet in sheets]
        self._all = [column for top in self._tops for column in top.columns()]
        self._in_tables = [
            c for c in self._all if not headings.is_aside(c)
        ] or self._all
        self._sure = [column for column in self._in_tables if column.sure]

    def find(self, asked: str | None) -> Column:
        name = self._without_sheet(asked or "")
        if not name:
            return self._only_column()
        found = (
            self._by_heading(name) or self._by_place(name) or self._starting_late(name)
        )
        if not found:
            self._explain_text(name)
            self._explain_no_numbers()
            raise KeyError(f"No column of numbers is headed {name!r}. {self._offer()}")
        return self._the_one(found)

    def _without_sheet(self, asked: str) -> str:
        for top in self._tops:
            if asked.startswith(f"{top.sheet.name}!"):
                return asked.removeprefix(f"{top.sheet.name}!")
        return asked

    def _only_column(self) -> Column:
        self._explain_no_numbers()
        found = _one_each(self._sure, _first_table)
        if len(found) > 2 and all(c.lone and c.heading is None for c in found):
            found[0].sheet.refuse(found[0].first, ACROSS)
        return self._the_one(found)

    def _by_heading(self, name: str) -> list[Column]:
        for columns in self._choices(name):
            matches = {c: names.match(c.name, name) for c in columns if c.start}
            if best := max(matches.values(), default=names.Match.NONE):
                self._refuse_better_heading(name, best)
                found = [column for column in matches if matches[column] == best]
                return _one_each(found, _first_table)
        self._refuse_better_heading(name, names.Match.NONE)
        return []

    def _choices(self, name: str) -> list[list[Column]]:
        """The columns to try first, and then those to fall back on."""
        if not is_number(name) and names.place_asked(name) is None:
            return [self._in_tables, self._all]
        # Rows are labelled 1 and C too, so such a heading must be a clear one.
        clear = list(filter(_is_clear, self._all))
        return [[column for column in clear if column.sure], clear]

    def _by_place(self, name: str) -> list[Column]:
        place = names.place_asked(name)
        for columns in (self._sure, self._all):
            if found := [c for c in columns if c.place == place and c.sure]:
                return _one_each(found, _main_table)
        return []

    def _starting_late(self, name: str) -> list[Column]:
        """Columns with this heading whose first number is below the top rows."""
        return [
            Column(top.sheet, place, row, first)
            for top, row, place in self._texts(name)
            if (first := _next_filled(top.sheet, row, place)) is not None
            and first >= limits.TOP_ROWS
            and is_number(top.sheet.cell(first, place))
        ]

    def _the_one(self, found: list[Column]) -> Column:
        if len(found) == 1:
            return found[0]
        several_sheets = len({column.sheet for column in found}) > 1
        if len({c.name for c in found}) != 1 and not several_sheets:
            raise ValueError(f"Say which column holds the readings. {self._offer()}")
        raise ValueError(
            f"{len(found)} columns could be meant, under "
            f"{names.listing(column.name for column in found)}. "
            f"{self._pick(found, several_sheets)}"
        )

    def _pick(self, columns: list[Column], with_sheet: bool = False) -> str:
        picks = []
        for column in columns[: limits.LISTED_NAMES]:
            pick = letters(column.place)
            if any(c.start and names.match(c.name, pick) for c in self._all):
                pick = f"column {pick}"  # the letter alone is taken by a heading
            picks.append(f"{column.sheet.name}!{pick}" if with_sheet else pick)
        return f"Pick one by its place: {' or '.join(f'column={p!r}' for p in picks)}."

    def _offer(self) -> str:
        """The headings that there are, for a message."""
        near = [c for c in self._sure if c.start and c.first - c.start < HEADING_ROWS]
        listed = near + _one_each(self._sure, _main_table)
        listed.sort(key=lambda column: (column.place, column.start))
        offer = f"There are {names.listing(column.name for column in listed)}."
        if len(self._tops) > 1:
            sheets = names.listing(top.sheet.name for top in self._tops)
            offer += f" The sheets are {sheets}."
        return f"{offer} A column's letter serves too."

    def _texts(self, name: str) -> Iterator[Text]:
        for top in self._tops:
            for row in top.rows:
                for place, cell in enumerate(top.sheet.cells(row)):
                    if top.is_text(row, place) and names.match(cell, name):
                        yield Text(top, row, place)

    def _refuse_better_heading(self, name: str, best: names.Match) -> None:
        """Asked for t, which holds clock times, take neither T nor the column there."""
        numeric = {(column.sheet, column.place) for column in self._all}
        tables = _one_each(self._sure, _main_table)
        for sheet, row in dict.fromkeys((c.sheet, c.start - 1) for c in tables):
            for place, cell in enumerate(sheet.cells(row)):
                if (sheet, place) not in numeric and names.match(cell, name) > best:
                    _refuse_if_over_text(sheet, row, place)

    def _explain_text(self, name: str) -> None:
        """Raise, if the name is in the sheet but heads no one column of numbers."""
        numeric = {(column.sheet, column.place) for column in self._all}
        for top, row, place in self._texts(name):
            sheet = top.sheet
            if len(spanned := self._spanned(sheet, row, place)) > 1:
                beneath = names.listing(column.name for column in spanned)
                why = f"{name!r} spans {len(spanned)} columns: {beneath}."
                sheet.refuse(row, f"{why} {self._pick(spanned)}")
            if sum(map(is_number, sheet.cells(row)[place:])) > 1:
                sheet.refuse(row, ACROSS)
            if (sheet, place) not in numeric:
                _refuse_if_over_text(sheet, row, place)
                sheet.refuse(row, f"{name!r} has no numbers beneath.")

    def _spanned(self, sheet: Sheet, row: int, place: int) -> list[Column]:
        """The columns under a heading that was merged across the cells to its right."""
        beneath = {
            c.place: c for c in self._all if (c.sheet, c.heading) == (sheet, row + 1)
        }

        def is_covered(other: int) -> bool:
            return other in beneath and (other == place or not sheet.cell(row, other))

        covered = takewhile(is_covered, range(place, limits.MAX_COLUMNS))
        return [beneath[other] for other in covered]

    def _explain_no_numbers(self) -> None:
        if self._all:
            return
        for top in self._tops:
            for row in top.rows:
                for cell in filter(words.is_formula, top.sheet.cells(row)):
                    top.sheet.refuse(row, words.not_a_number(cell))
        raise ValueError(
            f"There are no numbers in the first {limits.TOP_ROWS} rows. {NOT_NUMBERS}"
        )


def _first_table(column: Column) -> tuple[int, ...]:
    """Prefer the first table, and in it the lowest heading that is not a unit."""
    return column.first, headings.is_unit_row(column), -column.start


def _main_table(column: Column) -> tuple[int, ...]:
    """The same, but pass over the settings that an instrument lists first."""
    return headings.is_settings(column), *_first_table(column)


def _one_each(
    columns: list[Column], rank: Callable[[Column], tuple[int, ...]]
) -> list[Column]:
    """For each place in each sheet, the column that ranks first."""
    best: dict[tuple[Sheet, int], Column] = {}
    for column in columns:
        key = column.sheet, column.place
        best[key] = min(best.get(key, column), column, key=rank)
    return list(best.values())


def _is_clear(column: Column) -> bool:
    """Whether the heading is a number, is in a row of text, or is just over numbers."""
    in_text = not any(map(is_number, column.sheet.cells(column.start - 1)))
    beneath = (column.cell(column.start), column.cell(column.start + 1))
    return is_number(column.name) or in_text or all(map(is_number, beneath))


def _next_filled(sheet: Sheet, row: int, place: int) -> int | None:
    """The next row that has something in this place."""
    rows = sheet.rows(row + 1)
    return next((r for r in rows if not words.is_blank(sheet.cell(r, place))), None)


def _refuse_if_over_text(sheet: Sheet, heading: int, place: int) -> None:
    row = _next_filled(sheet, heading, place)
    if row is None or is_number(cell := sheet.cell(row, place)):
        return
    if words.is_formula(cell):
        sheet.refuse(row, words.not_a_number(cell))
    raise ValueError(
        f"{sheet.cell(heading, place)!r} has no numbers beneath it: row {row + 1} has "
        f"{cell[: limits.QUOTED_CHARACTERS]!r}. {NOT_NUMBERS}"
    )
