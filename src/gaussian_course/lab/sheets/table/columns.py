"""Finding the column that was asked for, or saying why there is none."""

from collections.abc import Callable, Iterator
from itertools import count, filterfalse, takewhile
from typing import NoReturn

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.cells.sheet import Sheet, letters
from gaussian_course.lab.sheets.numbers import is_number
from gaussian_course.lab.sheets.table import headings, names
from gaussian_course.lab.sheets.table.headings import Column, Top

NOT_NUMBERS = "Dates, times, 2 ± 1 and 2×10³ (write 2e3) are text."
ACROSS = "the readings run across a row. Copy them, and paste them transposed."


class Columns:
    """The columns of numbers in some sheets."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self._sheets = sheets
        self._all = [column for sheet in sheets for column in Top(sheet).columns()]
        if not self._all:
            _refuse_without_numbers(sheets)
        self._in_tables = list(filterfalse(headings.is_aside, self._all)) or self._all
        self._sure = [column for column in self._in_tables if column.sure]

    def find(self, asked: str) -> Column:
        name = self._without_sheet(asked)
        if not name:
            return self._the_one(_one_each(self._sure, _first_table))
        found = self._by_heading(name) or self._by_place(name)
        if not found:
            self._explain(name)
            raise KeyError(f"No column of numbers is headed {name!r}. {self._offer()}")
        return self._the_one(found)

    def _without_sheet(self, asked: str) -> str:
        for sheet in self._sheets:
            asked = asked.removeprefix(f"{sheet.name}!")
        return asked

    def _by_heading(self, name: str) -> list[Column]:
        tiers = [self._in_tables, self._all]
        if is_number(name) or names.place_asked(name) is not None:
            # Rows are labelled 1 and C too, so such a heading must be a clear one.
            tiers = [list(filter(_is_clear, tier)) for tier in (self._sure, self._all)]
        found = _best_matches(tiers[0], name) or _best_matches(tiers[1], name)
        # Asked for t, which holds clock times, take neither T nor the column there.
        best = _best_matches([*found, *self._without_numbers()], name)
        if best and best[0] not in found:
            return [_starting_late(best[0])]
        return _one_each(found, _first_table)

    def _without_numbers(self) -> Iterator[Column]:
        """The tables' other columns, which have no number in the top rows."""
        numeric = {(column.sheet, column.place) for column in self._all}
        tables = _one_each(self._sure, _main_table)
        for sheet, row in dict.fromkeys((c.sheet, c.start - 1) for c in tables):
            for place in range(len(sheet.cells(row))):
                if (sheet, place) not in numeric:
                    yield Column(sheet, place, row, first=row)

    def _by_place(self, name: str) -> list[Column]:
        place = names.place_asked(name)
        for columns in (self._sure, self._all):
            if found := [c for c in columns if c.place == place and c.sure]:
                return _one_each(found, _main_table)
        return []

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
            if _best_matches(self._all, pick):
                pick = f"column {pick}"  # the letter alone is taken by a heading
            picks.append(f"{column.sheet.name}!{pick}" if with_sheet else pick)
        return f"Pick one by its place: {' or '.join(f'column={p!r}' for p in picks)}."

    def _offer(self) -> str:
        """The headings that there are, for a message."""
        listed = sorted(_one_each(self._sure, _main_table), key=lambda c: c.place)
        offer = f"There are {names.listing(column.name for column in listed)}."
        if len(self._sheets) > 1:
            sheets = names.listing(sheet.name for sheet in self._sheets)
            offer += f" The sheets are {sheets}."
        return f"{offer} A column's letter serves too."

    def _explain(self, name: str) -> None:
        """Raise, if the name is in a sheet but heads no one column of numbers."""
        for sheet, row, place in _top_cells(self._sheets):
            if not names.match(sheet.cell(row, place), name):
                continue
            if len(spanned := self._spanned(sheet, row, place)) > 1:
                beneath = names.listing(column.name for column in spanned)
                why = f"{name!r} spans {len(spanned)} columns: {beneath}."
                sheet.refuse(row, f"{why} {self._pick(spanned)}")
            if sum(map(is_number, sheet.cells(row)[place:])) > 1:
                sheet.refuse(row, ACROSS)

    def _spanned(self, sheet: Sheet, row: int, place: int) -> list[Column]:
        """The columns under a heading that was merged across the cells to its right."""
        beneath = {
            c.place: c for c in self._all if (c.sheet, c.heading) == (sheet, row + 1)
        }

        def is_covered(other: int) -> bool:
            return other in beneath and (other == place or not sheet.cell(row, other))

        return [beneath[other] for other in takewhile(is_covered, count(place))]


def _top_cells(sheets: list[Sheet]) -> Iterator[tuple[Sheet, int, int]]:
    for sheet in sheets:
        for row in range(limits.TOP_ROWS):
            yield from ((sheet, row, place) for place in range(len(sheet.cells(row))))


def _refuse_without_numbers(sheets: list[Sheet]) -> NoReturn:
    for sheet, row, place in _top_cells(sheets):
        if words.is_formula(cell := sheet.cell(row, place)):
            sheet.refuse(row, words.not_a_number(cell))
    raise ValueError(
        f"There are no numbers in the first {limits.TOP_ROWS} rows. {NOT_NUMBERS}"
    )


def _best_matches(columns: list[Column], name: str) -> list[Column]:
    matches = {c: names.match(c.name, name) for c in columns if c.heading is not None}
    best = max(matches.values(), default=None)
    return [column for column, match in matches.items() if match and match == best]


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


def _starting_late(column: Column) -> Column:
    """The column with its first number, far beneath its heading, or else an error."""
    rows = column.sheet.rows(column.start)
    first = next((row for row in rows if not words.is_blank(column.cell(row))), None)
    if first is None:
        raise ValueError(f"{column.name!r} has no numbers beneath it.")
    if is_number(cell := column.cell(first)):
        return column._replace(first=first)
    if words.is_formula(cell):
        column.sheet.refuse(first, words.not_a_number(cell))
    raise ValueError(
        f"{column.name!r} has no numbers beneath it: row {first + 1} has "
        f"{cell[: limits.QUOTED_CHARACTERS]!r}. {NOT_NUMBERS}"
    )
