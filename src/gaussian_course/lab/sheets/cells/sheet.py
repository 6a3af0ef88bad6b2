"""A sheet: rows of text, whatever file they came from."""

from collections.abc import Iterable
from typing import NoReturn

from gaussian_course.lab.sheets import limits

Cells = list[str]


class Sheet:
    """Keeps only the rows that hold something, so far-off formatting costs nothing."""

    separator = ""  # between the cells of a text

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.height = 0
        self.hidden: set[int] = set()  # rows
        self.computed: set[tuple[int, int]] = set()  # formulas on their own column
        self._rows: dict[int, Cells] = {}

    def put(self, row: int, place: int, cell: str) -> None:
        """Fill one cell, with text that has no space around it."""
        if row >= limits.MAX_ROWS or place >= limits.MAX_COLUMNS:
            raise limits.TooLarge
        cells = self._rows.setdefault(row, [])
        cells += [""] * (place + 1 - len(cells))
        cells[place] = cell
        self.height = max(self.height, row + 1)

    def cells(self, row: int) -> Cells:
        return self._rows.get(row, [])

    def rows(self, start: int = 0) -> Iterable[int]:
        """The rows from start on that may hold something."""
        return sorted(row for row in self._rows if row >= start)

    def cell(self, row: int, place: int) -> str:
        cells = self.cells(row)
        return cells[place] if 0 <= place < len(cells) else ""

    def is_empty(self, row: int) -> bool:
        return not any(self.cells(row))

    def quote(self, row: int) -> str:
        """The start of a row, for a message."""
        text = " | ".join(filter(None, self.cells(row)))
        return text[: limits.QUOTED_CHARACTERS].replace("\n", " ")

    def refuse(self, row: int, why: str) -> NoReturn:
        raise ValueError(f"In row {row + 1} ({self.quote(row)}), {why}")


def letters(place: int) -> str:
    """What a spreadsheet calls a column.

    >>> letters(0), letters(27)
    ('A', 'AB')
    """
    before, last = divmod(place, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def place_of(name: str) -> int:
    """The inverse of letters.

    >>> place_of("AB")
    27
    """
    number = 0
    for letter in name:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
