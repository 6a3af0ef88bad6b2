"""Stretches of a long text, parsed by pandas."""

import functools
import io
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from gaussian_course.lab.sheets.cells.lines import LINE_FEED, count_in_lines
from gaussian_course.lab.sheets.cells.separator import GAP, SPACE, split
from gaussian_course.lab.sheets.cells.text import TextSheet
from gaussian_course.lab.sheets.rows.kinds import Mask
from gaussian_course.lab.sheets.rows.masks import Block

BLOCK_BYTES = 2**20
THREADS = 2  # pandas parses outside the interpreter's lock
# The commonest of the marks that words.is_blank knows.
MISSING = ["", "NA", "N/A", "#N/A", "NaN", "nan", "NAN", "null", "NULL", "None"]
# Before 3.1, pandas rounds some numbers wrongly unless it is asked to go more slowly.
ROUNDS_RIGHTLY = tuple(map(int, pd.__version__.split(".")[:2])) >= (3, 1)
NUMERALS = bytes.maketrans(b"123456789E", b"000000000e")
EXACT_DIGITS = 15  # a whole number of so many digits is exactly a float
TAB, BLANKS = ord("\t"), b" \t\r"


@dataclass
class Layout:
    """What pandas is told."""

    width: int
    decimal: str
    dtypes: dict[int, str] = field(default_factory=dict)  # the rest are inferred
    verbatim: set[int] = field(default_factory=set)  # places where NA is a name


def blocks(sheet: TextSheet, start: int, layout: Layout) -> Iterator[Block]:
    """The rows from start on, in order. Only a few blocks are in memory at once."""
    ahead: deque[Future[Block]] = deque()
    with ThreadPoolExecutor(THREADS) as pool:
        for rows in sheet.lines.stretches(start, BLOCK_BYTES):
            ahead.append(pool.submit(_block, sheet, rows, layout))
            if len(ahead) > THREADS:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


def _block(sheet: TextSheet, rows: range, layout: Layout) -> Block:
    text, separator = sheet.lines.block(rows), sheet.separator
    spaced = SPACE in separator
    if spaced:
        text, separator = _with_tabs(text, single=separator != GAP), "\t"
    irregular = np.zeros(len(rows), bool)
    has_comments = b"#" in text and b"\n#" in text  # which would make numbers text
    frame = None if has_comments else _parse(text, separator, layout)
    # pandas gives up at a row with too many cells, and pads one with too few.
    if frame is None or (spaced and frame.iloc[:, -1].hasnans):
        text, irregular = _without_irregular(text, separator, layout.width, spaced)
        frame = _parse(text, separator, layout)
    if frame is None or not len(frame) == len(irregular) == len(rows):
        irregular = np.ones(len(rows), bool)
        frame = pd.DataFrame(np.nan, range(len(rows)), range(layout.width))
    return Block(rows, frame, irregular, has_hash=b"#" in text)


def _parse(text: bytes, separator: str, layout: Layout) -> pd.DataFrame | None:
    first_line = text[: text.index(b"\n")].decode().removesuffix("\r")
    if len(split(first_line, separator)) > layout.width:
        return None  # pandas would take the first column for an index
    places = range(layout.width)
    try:
        return pd.read_csv(
            io.BytesIO(text),
            sep=separator,
            names=places,
            decimal=layout.decimal,
            dtype=layout.dtypes,
            na_values={p: [""] if p in layout.verbatim else MISSING for p in places},
            keep_default_na=False,
            # This slows pandas by half, so it is asked for only where it matters.
            skipinitialspace=b" " in text and f"{separator} ".encode() in text,
            skip_blank_lines=False,
            low_memory=False,
            **_precision(text, layout.decimal),
        )
    except (ValueError, OverflowError):
        return None


def _precision(text: bytes, decimal: str) -> dict[str, str]:
    """Up to 15 digits with no exponent, one division gives the nearest float."""
    if ROUNDS_RIGHTLY:
        return {}
    numerals = text.translate(NUMERALS, delete=decimal.encode())
    has_exponent = b"e" in numerals and b"0e" in numerals
    if has_exponent or b"0" * (EXACT_DIGITS + 1) in numerals:
        return {"float_precision": "round_trip"}
    return {}


def _without_irregular(
    text: bytes, separator: str, width: int, spaced: bool
) -> tuple[bytes, Mask]:
    r"""Empty the comments and the lines of the wrong width, and say which they were.

    >>> _without_irregular(b"1,2\n2,4,x\n# 3\n4\n", ",", 2, spaced=False)
    (b'1,2\n\n\n4\n', array([False,  True,  True, False]))
    """
    data = np.frombuffer(text, np.uint8)
    is_end = data == LINE_FEED
    ends = np.flatnonzero(is_end)
    lengths = np.diff(ends, prepend=-1)
    widths = count_in_lines(text, ord(separator)) + 1
    irregular = (widths > width) | (data[ends - lengths + 1] == ord("#"))
    if spaced:
        irregular |= (widths < width) & (lengths > 1)
    return data[is_end | ~np.repeat(irregular, lengths)].tobytes(), irregular


def _with_tabs(text: bytes, single: bool) -> bytes:
    r"""Lines with one tab for each gap between cells. A single space may be a gap too.

    >>> _with_tabs(b"  run 1   2.5\r\n", single=False)
    b'run 1\t2.5\n'
    """
    data = np.frombuffer(text, np.uint8)
    is_blank = functools.reduce(np.logical_or, (data == byte for byte in BLANKS))
    is_end = data == LINE_FEED
    outside_cell = is_blank | is_end
    follows_cell, precedes_cell = ~np.roll(outside_cell, 1), ~np.roll(outside_cell, -1)
    is_gap = is_blank
    if not single:
        is_gap = is_blank & (~(follows_cell & precedes_cell) | (data == TAB))
    # Of each gap only the first byte is kept, and only if a cell comes before it.
    data = np.where(is_gap, np.uint8(TAB), data)
    if (dropped := is_gap & ~follows_cell).any():
        data = data[~dropped]
    trailing = (data == TAB) & (np.roll(data, -1) == LINE_FEED)
    return (data[~trailing] if trailing.any() else data).tobytes()
