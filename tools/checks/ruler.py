"""Summarise a series of numbers, so that a move in it is judged against its axis."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NotRequired, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

SHORT = 8  # series up to this length are kept whole
SAMPLES = 5  # evenly spaced values that are kept of a longer one
TOLERANCE = 1e-6  # of the length of the axis
SUM_DECIMALS = 8  # a hundredth of the tolerance
FAR = 9  # the place that stands for infinity or a gap, well off any axis
STEP = 1e-3  # relative, for the finite difference that gives the axis's local scale

Floats = NDArray[np.float64]


class Digest(TypedDict):
    at: list[float | str]  # some of the values; "nan" and "inf" as text
    within: list[float]  # how far each may move
    n: NotRequired[int]  # of a long series, its length
    sums: NotRequired[list[float]]  # and its two projections


@dataclass
class Ruler:
    """An axis, linear or not, against which moves are measured."""

    low: float = 0
    high: float = 1
    scale: Callable[[Floats], ArrayLike] = np.asarray
    slack: float = 1  # multiplies the tolerance

    def place(self, x: Floats) -> Floats:
        """Distance along the axis, which arcsinh turns logarithmic far beyond it."""
        scaled = self.scale(np.concatenate([[self.low, self.high], x]))
        filled: Floats = np.ma.filled(np.ma.asarray(scaled), np.nan)
        low, high, along = filled[0], filled[1], filled[2:]
        return np.arcsinh((along - low) / (high - low or 1)) / self.slack

    def projections(self, x: Floats) -> list[float]:
        """Two random projections of the places, which notice a move in any one point.

        Each weight is between 1 and 2 in size. RandomState's stream never changes.
        """
        draws = np.random.RandomState(0).uniform(-1, 1, (2, len(x)))
        weights = draws + np.sign(draws)
        places = np.nan_to_num(self.place(x), nan=-FAR, posinf=FAR, neginf=-FAR)
        return (weights @ places).round(SUM_DECIMALS).tolist()

    def tolerances(self, x: Floats) -> Floats:
        """TOLERANCE of the axis, in the data's units at each of these values."""
        span = abs(self.high - self.low)
        step = STEP * np.fmin(abs(x), span)
        axis_length = step / abs(self.place(x + step) - self.place(x))
        return np.nan_to_num(
            TOLERANCE * np.fmin(axis_length, self.slack * span + abs(x))
        )

    @np.errstate(all="ignore")
    def digest(self, values: ArrayLike) -> Digest:
        """A series in a line: all of a short one, or some values and two sums."""
        x: Floats = np.ma.filled(np.ma.asarray(values, dtype=float), np.nan).ravel()
        kept = x
        if len(x) > SHORT:
            samples = x[np.linspace(0, len(x) - 1, SAMPLES).astype(int)]
            least, greatest = np.fmin.reduce(x), np.fmax.reduce(x)  # ignoring NaN
            kept = np.array([least, *samples, greatest])
        within = self.tolerances(kept)
        digest = Digest(at=list(map(rounded, kept, within)), within=within.tolist())
        if len(x) > SHORT:
            digest["n"], digest["sums"] = len(x), self.projections(x)
        return digest


def rounded(value: float, within: float) -> float | str:
    """To one digit more than the tolerance needs."""
    if not np.isfinite(value):
        return str(value)
    decimals = 1 - int(np.floor(np.log10(within or 1)))
    return round(float(value), decimals) + 0.0  # which turns −0.0 into 0.0
