"""Points to be fitted, handed out a block at a time."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Values = Any  # a float, a float64 array, or a tensor where a gradient is wanted
Places = NDArray[np.intp]

BLOCK = 2**15  # points taken at a time, so that no sum needs a copy of them all
UNTHREADED = 2**13  # a longer dot product starts threads, which stall on a busy machine


class Block(NamedTuple):
    """Some points, side by side. weights is None if they are all 1."""

    x: Values
    y: Values
    weights: Values

    def part(self, which: slice | NDArray[np.bool_]) -> "Block":
        return Block(*[None if column is None else column[which] for column in self])

    def weigh(self, values: Values) -> Values:
        """Each value times its point's weight."""
        return values if self.weights is None else self.weights * values

    def total(self, values: Values) -> Values:
        """Their weighted sum."""
        return values.sum() if self.weights is None else dot(self.weights, values)


class Points(NamedTuple):
    """Readings y, each with variance σ²/weight, less those at the places left out.

    With no x, a reading's x is its place: 0, 1, 2 and so on.
    """

    y: Values
    x: Values = None
    weights: Values = None
    left_out: Places = np.empty(0, dtype=np.intp)  # in rising order

    @property
    def n(self) -> int:
        """The number of points that are kept."""
        return len(self.y) - len(self.left_out)

    def without(self, places: Places) -> "Points":
        """These points less some more, given by their places among those kept."""
        kept_before = self.left_out - np.arange(len(self.left_out))
        among_all = places + kept_before.searchsorted(places, side="right")
        left_out = np.sort(np.concatenate([self.left_out, among_all]))
        return Points(self.y, self.x, self.weights, left_out)

    def kept(self) -> Block:
        """The points that are kept, all at once."""
        return self._block(0, len(self.y), with_x=True)

    def blocks(self, with_x: bool = True) -> Iterable[Block]:
        """The same, a block at a time. A mean is spared the making of x's."""
        if len(self.y) <= BLOCK:
            return [self._block(0, len(self.y), with_x)]
        bounds = pairwise([*range(0, len(self.y), BLOCK), len(self.y)])
        blocks = (self._block(start, stop, with_x) for start, stop in bounds)
        return (block for block in blocks if len(block.y))

    def _block(self, start: int, stop: int, with_x: bool) -> Block:
        block = Block(self.x, self.y, self.weights)
        if stop - start < len(self.y):
            block = block.part(slice(start, stop))
        if with_x and self.x is None:
            block = Block(np.arange(start, stop, dtype=float), block.y, block.weights)
        if len(self.left_out):
            first, last = self.left_out.searchsorted([start, stop])
            if first < last:
                is_kept = np.ones(stop - start, dtype=bool)
                is_kept[self.left_out[first:last] - start] = False
                block = block.part(is_kept)
        return block


def dot(a: Values, b: Values) -> Values:
    """Σaₙbₙ, by halves while they are long."""
    if len(a) <= UNTHREADED:
        return a @ b
    half = len(a) // 2
    return dot(a[:half], b[:half]) + dot(a[half:], b[half:])
