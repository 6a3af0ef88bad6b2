"""From the text of a cell to a number: signs, decimal and thousands marks, units."""

import math
import re
import statistics
from collections import Counter
from collections.abc import Iterable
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
THOUSANDS = {".": ",", ",": "."}  # for each decimal mark


def _grammar(point: str, comma: str) -> re.Pattern[str]:
    whole = rf"\d+|(?!0)\d{{1,3}}(?:[{comma}{SPACERS}]\d{{3}})+"
    digits = rf"(?:{whole})(?:[{point}]\d*)?|[{point}]\d+"
    number = rf"[-+]?(?:{digits})(?:[eE][-+]?\d+)?"
    return re.compile(rf"(?P<number>{number})\s*(?P<unit>{UNIT})?", re.VERBOSE)


GRAMMARS = {mark: _grammar(mark, THOUSANDS[mark]) for mark in ".,"}
AS_FLOAT = {mark: str.maketrans(mark, ".", THOUSANDS[mark] + SPACERS) for mark in ".,"}


class Stored(str):
    """A number that a workbook stores as one, so that its point is never in doubt."""

    __slots__ = ()


class Number(NamedTuple):
    value: float
    unit: str | None
    is_marked: bool  # whether its only mark was taken for thousands


def parse(cell: str, decimal: str) -> Number | None:
    """The number in a cell, if there is one under this decimal mark.

    >>> parse("−1.204,5 m2", ",")
    Number(value=-1204.5, unit='m2', is_marked=False)
    """
    if isinstance(cell, Stored):
        decimal = "."
    match = GRAMMARS[decimal].fullmatch(cell.translate(SIGNS))
    if not match:
        return None
    number, unit = match.groups()
    is_marked = THOUSANDS[decimal] in number and decimal not in number
    return Number(float(number.translate(AS_FLOAT[decimal])), unit, is_marked)


def possible_marks(cell: str) -> str:
    """The decimal marks under which the cell is a number.

    >>> [possible_marks(cell) for cell in ["2.5", "2,5", "299,850", "2..5"]]
    ['.', ',', '.,', '']
    """
    cell = cell.translate(SIGNS)
    return "".join(mark for mark in GRAMMARS if GRAMMARS[mark].fullmatch(cell))


def is_number(cell: str) -> bool:
    return cell.replace(".", "", 1).isdecimal() or bool(possible_marks(cell))


def rough_value(cell: str) -> float:
    """The value of a label or a heading, for which either mark will do; else NaN.

    >>> rough_value("2,5 cm"), rough_value("run 2")
    (2.5, nan)
    """
    number = parse(cell.replace(",", "."), ".")
    return number.value if number else math.nan


class Notation(NamedTuple):
    """How the numbers of a column are written."""

    decimal: str
    unit: str | None
    ceiling: float  # for marked numbers: 2,013 among 2.0132 and 2.0214 is not 2013

    def read(self, row: int, cell: str) -> float:
        """The cell's value, or an error if it is unlike the rest."""
        number = parse(cell, self.decimal)
        if not number:
            why = (
                f"the decimal mark is {self.decimal!r}. Write every reading as a "
                "number with one mark, and give that as decimal=."
            )
        elif number.unit != self.unit:
            usual = f"the unit {self.unit!r}" if self.unit else "no unit"
            why = f"other readings have {usual}. Write them all in the same unit."
        elif abs(number.value) >= (self.ceiling if number.is_marked else math.inf):
            why = f"it would be {number.value:g}. Retype it as the others are written."
        else:
            return number.value
        raise ValueError(f"In row {row + 1} is {cell!r}, but {why}")


def notation_of(
    cells: dict[int, str], others: Iterable[str], separator: str, decimal: str | None
) -> Notation:
    """What most of a column's cells use. The table's other cells may settle a doubt."""
    typed = {row: cell for row, cell in cells.items() if not isinstance(cell, Stored)}
    decimal = decimal or _decimal_mark(typed, others, separator)
    numbers = list(filter(None, (parse(cell, decimal) for cell in cells.values())))
    unit = statistics.mode([number.unit for number in numbers] or [None])
    sizes = (abs(number.value) for number in numbers if not number.is_marked)
    return Notation(decimal, unit, SLIPPED_MARK * max(sizes, default=math.inf))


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
    unmarked = (other for other in cells if not re.search("[.,]", other))
    hundreds = any(100 <= abs(rough_value(other)) < 1000 for other in unmarked)
    return hundreds and abs(rough_value(cell)) < 10
