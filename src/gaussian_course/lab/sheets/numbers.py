"""From the text of a cell to a number: signs, decimal and thousands marks, units."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

SIGNS = str.maketrans("−–‐－＋．，", "----+.,")
SPACERS = " '’\xa0\u2009\u202f"  # these mark thousands in any language
ORDINAL = r"(?<=\d)(?:st|nd|rd|th)\b"
# 1.6D-3 and 4k7 are other numbers, and "2nd run" is none.
NOT_A_UNIT = rf"(?![dD][-+]?\d|[kKMRnpuµ]\d|{ORDINAL})"
UNIT = rf"""{NOT_A_UNIT}
    (?: [^\W\d_] | [%‰°℃€$£] )                        # a letter or a symbol, and then
    (?: [^\d=±+?] | (?<=[^\W\d]|[-^]) \d (?!\d) )*    # no digits but powers, as in m/s2
"""
VOTES = 99  # cells that are asked which decimal mark is in use
SLIPPED_MARK = 100  # a decimal mark taken for a thousands mark multiplies by 1,000


def _grammar(point: str, comma: str) -> re.Pattern[str]:
    whole = rf"\d+|(?!0)\d{{1,3}}(?:[{comma}{SPACERS}]\d{{3}})+"
    digits = rf"(?:{whole})(?:[{point}]\d*)?|[{point}]\d+"
    number = rf"[-+]?(?:{digits})(?:[eE][-+]?\d+)?"
    return re.compile(rf"(?P<number>{number})\s*(?P<unit>{UNIT})?", re.VERBOSE)


GRAMMARS = {".": _grammar(".", ","), ",": _grammar(",", ".")}  # by decimal mark


class Stored(str):
    """A number that a workbook stores as one, so that its point is never in doubt."""

    __slots__ = ()


class Notation(NamedTuple):
    """How the numbers of a column are written."""

    decimal: str
    unit: str | None

    @property
    def thousands(self) -> str:
        return "," if self.decimal == "." else "."

    def parse(self, cell: str) -> re.Match[str] | None:
        decimal = "." if isinstance(cell, Stored) else self.decimal
        return GRAMMARS[decimal].fullmatch(_plain_signs(cell))

    def fits(self, cell: str) -> bool:
        """Whether the cell is a number with this decimal mark and this unit."""
        match = self.parse(cell)
        return match is not None and match["unit"] == self.unit

    def has_thousands_mark(self, cell: str) -> bool:
        match = None if isinstance(cell, Stored) else self.parse(cell)
        return match is not None and self.thousands in match["number"]

    def values(self, cells: Sequence[str]) -> Floats:
        """The values of cells that fit, converted as one text for speed.

        >>> Notation(",", "m2").values(["1.204,5 m2", "−3m2"]).tolist()
        [1204.5, -3.0]
        """
        cells = [
            cell.replace(".", self.decimal) if isinstance(cell, Stored) else cell
            for cell in cells
        ]
        text = _plain_signs("\0".join([*cells, ""]))
        if self.unit:
            text = text.replace(f"{self.unit}\0", "\0")
        text = text.translate(
            str.maketrans(self.decimal, ".", self.thousands + SPACERS)
        )
        return np.fromiter(map(float, text.split("\0")[:-1]), np.float64)


def _plain_signs(text: str) -> str:
    return text if text.isascii() else text.translate(SIGNS)


def possible_marks(cell: str) -> str:
    """The decimal marks under which the cell is a number.

    >>> [possible_marks(cell) for cell in ["2.5", "2,5", "299,850", "2..5"]]
    ['.', ',', '.,', '']
    """
    cell = _plain_signs(cell)
    return "".join(mark for mark in GRAMMARS if GRAMMARS[mark].fullmatch(cell))


def is_number(cell: str) -> bool:
    digits = cell.removeprefix("-").replace(",", ".").replace(".", "", 1)
    return digits.isdecimal() or bool(cell and possible_marks(cell))


def rough_value(cell: str) -> float:
    """The value of a label or a heading, for which either mark will do; else NaN.

    >>> rough_value("2,5 cm"), rough_value("run 2")
    (2.5, nan)
    """
    match = GRAMMARS["."].fullmatch(_plain_signs(cell).replace(",", "."))
    return float(re.sub(f"[{SPACERS}]", "", match["number"])) if match else math.nan


def last_place(cell: str, value: float) -> float:
    """What one unit in the last digit written is worth.

    >>> round(last_place("2,50e3 g", 2500.0), 9)
    10.0
    """
    before_letters = re.split(r"[^\W\d]", cell)[0]
    digits = re.sub(r"\D", "", before_letters)
    return abs(value) / float(digits) if value else 10.0 ** (1 - len(digits))


def notation_of(
    cells: dict[int, str], others: Iterable[str], separator: str, decimal: str | None
) -> Notation:
    """What most of a column's cells use. The table's other cells may settle a doubt."""
    typed = {row: cell for row, cell in cells.items() if not isinstance(cell, Stored)}
    notation = Notation(decimal or _decimal_mark(typed, others, separator), None)
    matches = filter(None, map(notation.parse, cells.values()))
    units = Counter(match["unit"] for match in matches)
    return notation._replace(unit=max(units, key=units.__getitem__, default=None))


def _telling_marks(cells: Iterable[str]) -> Counter[str]:
    """How many of the cells can be read with only a point, and only a comma."""
    marks = (possible_marks(cell) for cell in cells if not isinstance(cell, Stored))
    return Counter(islice((mark for mark in marks if len(mark) == 1), VOTES))


def _decimal_mark(cells: dict[int, str], others: Iterable[str], separator: str) -> str:
    if votes := _telling_marks(cells.values()):
        return "." if votes["."] >= votes[","] else ","
    customary = "," if separator == ";" else "."
    likely = list(_telling_marks(others)) or [customary]
    for row, cell in cells.items():
        if mark := re.search("[.,]", cell):  # with three digits after it, as in 299,850
            if likely != [mark[0]] or _beside_hundreds(cell, cells.values()):
                raise ValueError(
                    f"In row {row + 1} ({cell}), the {mark[0]!r} may mark thousands or "
                    "decimals. Say which is the decimal mark: "
                    'decimal="." or decimal=",".'
                )
            break
    return likely[0]


def _beside_hundreds(cell: str, cells: Iterable[str]) -> bool:
    """Whether the cell would be nearer to the others if its mark were for thousands.

    >>> _beside_hundreds("1.045", ["987", "1.045"])
    True
    """
    hundreds = any(re.fullmatch(r"-?\d{3}", other) for other in cells)
    return hundreds and abs(rough_value(cell)) < 10


def to_floats(cells: dict[int, str], notation: Notation) -> Floats:
    """The values of cells, by row, or an error for one that is unlike the rest."""
    for row, cell in cells.items():
        if not notation.fits(cell):
            raise ValueError(f"In row {row + 1} is {cell!r}, {_misfit(cell, notation)}")
    values = notation.values(list(cells.values()))
    absurd = ~np.isfinite(values) | _slipped(list(cells.values()), values, notation)
    if absurd.any():
        row = list(cells)[absurd.argmax()]
        raise ValueError(
            f"In row {row + 1}, {cells[row]!r} would be {values[absurd][0]:g}, far "
            "beyond the other readings. Retype it as they are written."
        )
    return values


def _misfit(cell: str, notation: Notation) -> str:
    if not notation.parse(cell):
        return (
            f"but the decimal mark is {notation.decimal!r}. Write every reading with "
            "one mark, and give that as decimal=."
        )
    usual = f"the unit {notation.unit!r}" if notation.unit else "no unit"
    return (
        f"but other readings have {usual}. Correct the cell, so that all are written "
        "in the same unit."
    )


def _slipped(cells: list[str], values: Floats, notation: Notation) -> NDArray[np.bool_]:
    """Which cells have the wrong mark: 2,013 among 2.0132 and 2.0214 is not 2013."""
    marked = np.array(
        [
            notation.thousands in cell
            and notation.decimal not in cell
            and notation.has_thousands_mark(cell)
            for cell in cells
        ],
        dtype=bool,
    )
    if marked.all():
        return ~marked
    return marked & (abs(values) / SLIPPED_MARK > abs(values[~marked]).max())
