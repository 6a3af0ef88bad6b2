"""Long texts, a stretch at a time. Nothing is judged or refused here.

A row's shape is its text with each number written 0. Rows of one shape and one group
are of one kind, so only the first of them is examined.
"""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from threading import Lock

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.cells.separator import GAP, ONE_COLUMN, SPACE
from gaussian_course.lab.sheets.cells.text import TextSheet
from gaussian_course.lab.sheets.numbers import Notation
from gaussian_course.lab.sheets.rows.kinds import Ledger

Codes = NDArray[np.intp]
STRETCH_BYTES = 2**20
THREADS = 2  # NumPy and pandas work outside the interpreter's lock
# Before 3.1, pandas rounds some numbers wrongly unless it is asked to go more slowly.
ROUNDS_RIGHTLY = tuple(map(int, pd.__version__.split(".")[:2])) >= (3, 1)
ONE_AT_A_TIME = Lock()  # that slow parser is slower still if two threads use it
NUMERALS = bytes.maketrans(b"123456789E", b"000000000e")
EXACT_DIGITS = 15  # a whole number of so many digits is exactly a float


def examine(sheet: TextSheet, ledgers: list[Ledger]) -> list[range]:
    """Enter the kind of every row, and return the stretches that were taken in bulk."""
    # Settings and headings above, and notes beneath, would only hinder pandas.
    start = max(ledger.table.labels.sample[-1] for ledger in ledgers) + 1
    stop = max(start, sheet.height - limits.FOOT_ROWS)
    stretches = list(sheet.lines.stretches(range(start, stop), STRETCH_BYTES))
    groups = [condition.place for condition in ledgers[0].table.conditions]
    for ledger in ledgers:
        ledger.examine(range(ledger.table.column.start, start))
    with ThreadPoolExecutor(THREADS) as pool:
        classes = pool.map(partial(_classes, sheet, groups), stretches)
        for rows, codes in zip(stretches, classes, strict=True):
            for ledger in ledgers:
                ledger.examine_alike(rows, codes)
    for ledger in ledgers:
        ledger.examine(range(stop, sheet.height))
    return stretches


def _classes(sheet: TextSheet, groups: list[int], rows: range) -> Codes:
    """A number for each row, shared if the shape and the cells in groups are."""
    codes = _shape_codes(sheet.lines.block(rows))
    names = _parse(sheet, rows, groups, dtype="category") if groups else pd.DataFrame()
    if names is None or len(codes) != len(rows):  # a cell holds a line break
        return np.arange(len(rows))
    for _, column in names.items():
        codes, _ = pd.factorize(codes + len(rows) * column.cat.codes.to_numpy(np.intp))
    return codes


def _shape_codes(text: bytes) -> Codes:
    r"""A number for each line, which lines of the same shape share.

    >>> _shape_codes(b"9,2.5\n10,-31\n,2.5\nMean,2.5\n").tolist()
    [1, 1, 0, 2]
    """
    data = np.frombuffer(text, np.uint8)
    is_digit = (data >= ord("0")) & (data <= ord("9"))
    is_mark = (data == ord("-")) | (data == ord("."))
    in_number = is_digit | (is_mark & np.roll(is_digit, -1))
    zeroed = data * ~in_number + in_number * np.uint8(ord("0"))
    shapes = np.compress(~(in_number & np.roll(in_number, 1)), zeroed).tobytes()
    first = shapes[: shapes.index(b"\n") + 1]
    if shapes == first * (count := len(shapes) // len(first)):  # as in most logs
        return np.zeros(count, np.intp)
    lines = pd.read_csv(
        io.BytesIO(shapes),
        sep=ONE_COLUMN,
        names=[0],
        dtype="category",
        quoting=csv.QUOTE_NONE,
        na_filter=False,
        skip_blank_lines=False,
        low_memory=False,
    )
    return lines[0].cat.codes.to_numpy(np.intp)


def read_plain_numbers(
    sheet: TextSheet, stretches: list[range], notations: dict[Ledger, Notation]
) -> None:
    """Enter the values of each column in which pandas finds nothing but numbers."""
    decimal = next(iter(notations.values())).decimal
    plain = {
        ledger.table.column.place: ledger
        for ledger, notation in notations.items()
        if notation.decimal == decimal and not notation.unit
    }

    def enter(rows: range) -> None:
        precision = _precision(sheet, rows, decimal)
        with ONE_AT_A_TIME if precision else nullcontext():
            frame = _parse(sheet, rows, list(plain), decimal=decimal, **precision)
        if frame is not None:
            for place, column in frame.select_dtypes("number").items():
                plain[place].values[rows.start : rows.stop] = column

    with ThreadPoolExecutor(THREADS) as pool:
        list(pool.map(enter, stretches))  # which raises any error


def _precision(sheet: TextSheet, rows: range, decimal: str) -> dict[str, str]:
    """Up to 15 digits with no exponent, one division gives the nearest float."""
    if ROUNDS_RIGHTLY:
        return {}
    numerals = sheet.lines.block(rows).translate(NUMERALS, delete=decimal.encode())
    has_exponent = b"e" in numerals and b"0e" in numerals  # one byte is found sooner
    if has_exponent or b"0" * (EXACT_DIGITS + 1) in numerals:
        return {"float_precision": "round_trip"}
    return {}


def _parse(
    sheet: TextSheet, rows: range, places: list[int], **options: str
) -> pd.DataFrame | None:
    """These columns of these rows, if pandas can split them as the sheet does."""
    if sheet.separator == GAP or not places:
        return None
    text = sheet.lines.block(rows)
    try:
        frame = pd.read_csv(
            io.BytesIO(text),
            sep=r"\s+" if sheet.separator == SPACE else sheet.separator,
            names=range(max(places) + 1),
            usecols=places,
            index_col=False,
            na_values=["-"],
            skipinitialspace=b" " in text and b' "' in text,  # it slows pandas by half
            skip_blank_lines=False,
            low_memory=False,
            **options,
        )
    except (ValueError, OverflowError):
        return None
    return frame if len(frame) == len(rows) else None
