"""What separates the cells of a text. csv.Sniffer and pandas misjudge too many."""

import csv
import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.cells.sheet import Cells
from gaussian_course.lab.sheets.numbers import is_number

SPACE = " "  # any run of spaces and tabs
GAP = "  "  # two spaces or more, between cells that may hold one
ONE_COLUMN = "\1"  # a separator that no text holds
UNMISTAKABLE = ["\t", ";", "|"]  # no number holds one of these
SEPARATORS = [*UNMISTAKABLE, ",", GAP, SPACE]  # in order of trust
DECIMAL_COMMA = re.compile(r"(?<![^\W\d])\d,\d")
TWO_NUMBERS = re.compile(r"([-−]?\d+(\.\d+)?)?,([-−]?\d+(\.\d+)?)?")


class Evidence(NamedTuple):
    """How well a separator does on some lines."""

    rows: int  # of data, which have the commonest width
    headed: bool  # whether a line above them has that width too


def split(line: str, separator: str) -> Cells:
    """The cells of one row. The csv module knows about quotes.

    >>> split('trial 1   "4, 1"', GAP)
    ['trial 1', '4, 1']
    """
    if separator == SPACE:
        line = line.replace("\t", " ").strip()
    elif separator == GAP:
        line, separator = re.sub(r"\s\s+", "\t", line.strip()), "\t"
    if '"' not in line and separator != SPACE:  # the same, but quicker
        return [cell.strip() for cell in line.split(separator)] if line else []
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise ValueError(f"Not a table, or a quote is left open: {error}.") from None
    return [cell.strip() for cell in cells]


def is_data(cells: Cells, separator: str) -> bool:
    """Whether a line, split at this separator, looks like a row of a table."""
    if (len(cells) > 1) == (separator == ONE_COLUMN):
        return False
    if not any(map(is_number, cells)):
        return False
    if separator == SPACE:
        return not _is_phrase(cells)
    return not any(map(_holds_several_numbers, cells))


def _is_phrase(cells: Cells) -> bool:
    """Whether words that spaces separate are a setting, or one number and its unit.

    >>> [_is_phrase(line.split()) for line in ["Rate: 100", "2.01 s", "1 2.01"]]
    [True, True, False]
    """
    setting = cells[0].endswith(":") or cells[0] == "#" or "=" in cells
    return setting or (sum(map(is_number, cells)) == 1 and is_number(" ".join(cells)))


def _holds_several_numbers(cell: str) -> bool:
    return " " in cell and not is_number(cell) and all(map(is_number, cell.split()))


def find_separator(lines: list[str], decimal: str | None) -> str:
    """The separator that makes rows of numbers, as wide as the line above them.

    >>> find_separator(["run;mass", "1;4,12", "2;4,31"], None)
    ';'
    """
    evidence = _likely_separators(lines)
    best = next(iter(evidence), ",")
    if best in UNMISTAKABLE or not evidence:
        return best
    if "," in evidence and ONE_COLUMN in evidence and not _has_three_headings(lines):
        return _comma_or_one_column(lines, decimal)
    best = max(
        evidence, key=lambda s: (evidence[s].headed, s == ",", s == GAP, evidence[s])
    )
    if best == "," and SPACE in evidence and not evidence[","].headed:
        return _comma_or_space(lines, decimal)
    return best


def _likely_separators(lines: list[str]) -> dict[str, Evidence]:
    """Those that make at least half as many rows as the one that makes most."""
    text = "".join(lines)
    present = [separator for separator in SEPARATORS if separator in text]
    evidence = {s: _try(lines, s) for s in [*present, ONE_COLUMN]}
    if GAP in evidence and evidence[GAP].rows < evidence[SPACE].rows - 1:
        del evidence[GAP]  # only some rows are padded
    most = max(found.rows for found in evidence.values())
    return {s: found for s, found in evidence.items() if 2 * found.rows >= max(most, 1)}


def _try(lines: list[str], separator: str) -> Evidence:
    rows = [split(line, separator) for line in lines]
    widths = {i: len(row) for i, row in enumerate(rows) if is_data(row, separator)}
    if not widths:
        return Evidence(0, False)
    [(width, count)] = Counter(widths.values()).most_common(1)
    above = [i - 1 for i in widths if i and i - 1 not in widths]
    headings = [rows[i] for i in above if not DECIMAL_COMMA.search(lines[i])]
    return Evidence(count, width in map(len, headings))


def _comma_or_space(lines: list[str], decimal: str | None) -> str:
    """Whether a line such as "A 2,13" ends in one number."""
    for line in lines:
        if re.search(r"\s\S?\d+,\d+\S?$", line) and ", " not in line:
            return _ask(line, decimal, SPACE)
    return ","


def _comma_or_one_column(lines: list[str], decimal: str | None) -> str:
    """Whether lines such as 2,13 hold two whole numbers or one decimal."""
    data = [line for line in lines if is_number(line.strip())]
    if "," not in "".join(data) or any(map(_can_only_be_two, lines)):
        return ","
    if re.search(r",0\d", " ".join(data)):  # no whole number is written 05
        return ONE_COLUMN
    first = lines.index(data[0])
    heading = lines[first - 1] if first else ""
    return _told_by_heading(heading, data) or _ask(data[0], decimal, ONE_COLUMN)


def _has_three_headings(lines: list[str]) -> bool:
    """Whether 850,740,900 lies under as many headings, and so is not one number."""
    rows = [split(line, ",") for line in lines]
    return any(
        len(above) == len(row) > 2
        and all(map(is_number, row))
        and not any(map(is_number, above))
        for above, row in pairwise(rows)
    )


def _can_only_be_two(line: str) -> bool:
    """Whether the line is two numbers, and could not be one.

    >>> [_can_only_be_two(line) for line in ["2,-13", "2,1.3", "2,", "2,13"]]
    [True, True, True, False]
    """
    if not TWO_NUMBERS.fullmatch(line):
        return False
    return line.startswith(",") or line.endswith(",") or not is_number(line)


def _told_by_heading(heading: str, data: list[str]) -> str | None:
    """One heading is over one column, and two over two, but "T, s" may be either."""
    two = len(split(heading, ",")) > 1 and not DECIMAL_COMMA.search(heading)
    counted = "".join(line.split(",")[0] for line in data[:3]) in ("012", "123")
    if two:
        return "," if counted or ", " not in heading else None
    return ONE_COLUMN if heading and not counted else None


def _ask(line: str, decimal: str | None, otherwise: str) -> str:
    if decimal:
        return otherwise if decimal == "," else ","
    raise ValueError(
        f"The row {line[: limits.QUOTED_CHARACTERS]!r} may hold one number or two at "
        'its comma. Give decimal="," if the comma is a decimal mark, or decimal="." '
        "if it is not."
    )
