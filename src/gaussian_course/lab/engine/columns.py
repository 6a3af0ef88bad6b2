"""Take in a column of readings, and remember where each came from."""

from collections.abc import Sequence
from os import PathLike
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from gaussian_core.inputs import Numbers, as_array, checked

Array = NDArray[np.float64]


class Source(NamedTuple):
    """What the user would call the readings, so that we can point to one."""

    noun: str = "reading"  # what one is called where there are no rows
    rows: Sequence[int] | None = None  # the sheet's row for each
    headings: tuple[str, ...] = ("",)  # of each column, or "" if it has none
    incomplete: int = 0  # rows that were left out, since a column had a gap there

    def place(self, position: int) -> str:
        """Where to look up a reading.

        >>> Source().place(1), Source(rows=[4, 7]).place(1)
        ('reading 2', 'row 7')
        """
        if self.rows is None:
            return f"{self.noun} {position + 1}"
        return f"row {self.rows[position]}"


def one_column(data: Numbers, name: str, noun: str = "reading") -> tuple[Array, Source]:
    """A float64 copy of the readings, or an error that says why they are no column."""
    if isinstance(data, str | PathLike):
        raise TypeError(
            f"{name} must be a list of numbers, not text. If that is a file's name, "
            "read it first with read_readings."
        )
    given = as_array(data, name, yes_or_no=True)
    if isinstance(given, Tensor):
        given = given.detach().double().numpy()
    if given.size == 0:
        raise ValueError(f"{name} holds no readings.")
    if given.ndim and given.size != len(given):
        raise ValueError(
            f"{name} must be one column of readings, but has shape {given.shape}. "
            'From a table, pick one with table["name"].'
        )
    values = given.astype(float).ravel()
    source = Source(noun)
    if is_series(data):
        rows = data.index if is_from_a_sheet(data) else None
        source = Source(noun, rows, (data.name if isinstance(data.name, str) else "",))
    is_finite = np.isfinite(values)
    if not is_finite[first := int(is_finite.argmin())]:
        raise ValueError(
            f"{name} has a missing or infinite value, at {source.place(first)} "
            f"({values[first]}): remove it or correct it."
        )
    return values, source


def one_number(name: str, value: Numbers, rule: str = "finite") -> float:
    """value as a float that keeps one of the rules in gaussian_core.inputs."""
    if not isinstance(number := checked(name, value, rule), float):
        raise TypeError(f"{name} must be one number.")
    return number


def is_one_number(value: Numbers) -> bool:
    """Whether value is a lone number, and not a column of them."""
    return not hasattr(value, "__len__") or getattr(value, "ndim", 1) == 0


def is_series(data: Numbers) -> bool:
    """Whether it is a pandas Series, without the time that importing pandas takes."""
    return hasattr(data, "attrs") and data.ndim == 1


def is_from_a_sheet(series: Numbers) -> bool:
    return bool(series.index.name == "row")
