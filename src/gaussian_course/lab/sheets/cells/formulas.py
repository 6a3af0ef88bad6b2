"""Which formulas work out a summary of their own column, as =AVERAGE(B2:B7) does."""

import re

from gaussian_course.lab.sheets.cells.sheet import place_of

ADDRESS = r"\$?([A-Z]{1,3})\$?(\d+)"
# A cell or a range, but not a function's name, and not on another sheet.
REFERENCE = re.compile(rf"(?<![\w!.:$]){ADDRESS}(?::{ADDRESS})?(?![\w(])")
FEWEST_SUMMARISED = 3  # single cells; =B2+1 and =2*B3-B2 only continue a series


class Formulas:
    """Judges the formulas of one sheet, from the top down."""

    def __init__(self) -> None:
        self._summaries: set[tuple[int, int]] = set()

    def summarises(self, formula: str, row: int, place: int) -> bool:
        """Whether it takes a range, several cells or a summary from its own column.

        >>> formulas = Formulas()
        >>> [formulas.summarises(f, 7, 1) for f in ["A8/10", "B7+1", "STDEV(B2:B7)"]]
        [False, False, True]
        >>> formulas.summarises("B8/SQRT(6)", 8, 1)
        True
        """
        if formula.startswith("SUBTOTAL(") and "[" in formula:  # a table's total row
            found = True
        else:
            rows = _rows_used(formula, place)
            found = (
                any(first != last for first, last in rows)
                or len(rows) >= FEWEST_SUMMARISED
                or any((first, place) in self._summaries for first, _ in rows)
            )
        if found:
            self.note(row, place)
        return found

    def note(self, row: int, place: int) -> None:
        self._summaries.add((row, place))


def _rows_used(formula: str, place: int) -> set[tuple[int, int]]:
    """The first and last row of each reference to the column at this place."""
    return {
        (int(top) - 1, int(bottom or top) - 1)
        for left, top, right, bottom in REFERENCE.findall(formula)
        if place_of(left) <= place <= place_of(right or left)
    }
