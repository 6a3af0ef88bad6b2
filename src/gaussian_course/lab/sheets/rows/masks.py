"""Judging all the cells of a parsed block at once, each different one only once."""

import functools
from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from gaussian_course.lab.sheets.numbers import Floats
from gaussian_course.lab.sheets.rows.kinds import Mask

Coded = tuple[NDArray[np.intp], list[str]]  # for each row, an index into the texts
ONES = str.maketrans("0123456789", "1" * 10)
TEXTS_AT_ONCE = 256  # that are searched together


def shape_of(text: str) -> str:
    """The text with all its digits alike, so that a million times are judged once.

    >>> shape_of("run 28, 09:45")
    'run 11, 11:11'
    """
    return text.translate(ONES)


class Block:
    """Some rows of a text. Those with too many or too few cells are `irregular`."""

    def __init__(
        self, rows: range, frame: pd.DataFrame, irregular: Mask, has_hash: bool
    ) -> None:
        self.rows, self.irregular, self.has_hash = rows, irregular, has_hash
        self._columns = {place: frame[place].array for place in frame}
        self._shapes: dict[int, Coded] = {}
        self._missing: dict[int, Mask] = {}

    def nowhere(self) -> Mask:
        return np.zeros(len(self.rows), bool)

    def is_missing(self, place: int) -> Mask:
        if place not in self._missing:
            self._missing[place] = np.asarray(self._columns[place].isna())
        return self._missing[place]

    @functools.cached_property
    def is_empty(self) -> Mask:
        """Which rows have nothing in them. Numbers are quickest to ask, so go first."""
        empty = ~self.irregular
        for place in sorted(self._columns, key=self._is_numeric, reverse=True):
            if empty.any():
                empty &= self.is_missing(place)
        return empty

    def _is_numeric(self, place: int) -> bool:
        return self._columns[place].dtype.kind in "if"

    def floats(self, place: int) -> Floats | None:
        """The column's numbers, if pandas found that it holds nothing else."""
        if not self._is_numeric(place):
            return None
        return np.asarray(self._columns[place], np.float64)

    def texts(self, place: int) -> list[str]:
        cells = np.asarray(self._columns[place], object)
        if pd.api.types.infer_dtype(cells, skipna=False) == "string":
            return cells.tolist()
        # Some are missing, or pandas took them for booleans or for vast whole numbers.
        return list(map(str, np.where(self.is_missing(place), "", cells)))

    def distinct(self, place: int) -> Coded:
        cells = self._columns[place]
        if isinstance(cells, pd.Categorical):
            codes, texts = cells.codes.astype(np.intp), cells.categories
        else:
            codes, texts = pd.factorize(np.array(self.texts(place), object))
        return codes, [
            str(text).strip() for text in [*texts, ""]
        ]  # for code -1, the missing

    def shapes(self, place: int) -> Coded:
        """The same for the shapes of the texts."""
        if place in self._shapes:
            return self._shapes[place]
        if isinstance(self._columns[place], pd.Categorical):
            codes, texts = self.distinct(place)
            shapes = list(map(shape_of, texts))
        else:
            masked = shape_of("\0".join(self.texts(place))).split("\0")
            codes, texts = pd.factorize(np.array(masked, object))
            shapes = list(map(str.strip, texts))
        self._shapes[place] = codes, shapes
        return codes, shapes

    def where(self, place: int, test: Callable[[str], object]) -> Mask:
        """The rows whose cell has a shape that passes. Plain numbers count as "1"."""
        if place not in self._columns:
            return self.nowhere()
        if not self._is_numeric(place):
            codes, shapes = self.shapes(place)
            passes = {shape: bool(test(shape)) for shape in set(shapes)}
            return np.array([passes[shape] for shape in shapes])[codes]
        missing = self.is_missing(place)
        found = missing if test("") else self.nowhere()
        return found | ~missing if test("1") else found.copy()

    def where_rare(self, place: int, test: Callable[[str], bool]) -> Mask:
        """The same for names that may all differ, and a test that few of them pass.

        This is group testing: the test must pass names that are joined into one text
        if it passes any of them.
        """
        if self._is_numeric(place) or isinstance(self._columns[place], pd.Categorical):
            return self.where(place, test)
        found, texts = self.nowhere(), self.texts(place)
        for start in range(0, len(texts), TEXTS_AT_ONCE):
            some = texts[start : start + TEXTS_AT_ONCE]
            if test(" ; ".join(some)):
                found[start : start + len(some)] = list(map(test, some))
        return found
