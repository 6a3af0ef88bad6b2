"""A fit's residuals, averaged over points that have the same x, or nearly."""

from typing import NamedTuple

import numpy as np

from gaussian_core.least_squares import Form, LeastSquares, least_squares
from gaussian_core.points import Places, Points
from gaussian_course.lab.engine.columns import Array

MANY = 1000  # with more points than this, neighbouring x's share a cell
CELLS = 256  # and there are this many cells


class Cells(NamedTuple):
    """The mean residual at each x, and its total weight, in the order of x."""

    x: Array
    means: Array
    weights: Array

    def merged(self, starts: Places) -> "Cells":
        """Longer cells, each of which begins at one of these."""
        weights = np.add.reduceat(self.weights, starts)
        x = np.add.reduceat(self.weights * self.x, starts) / weights
        means = np.add.reduceat(self.weights * self.means, starts) / weights
        return Cells(x, means, weights)

    def fitted(self, form: Form) -> LeastSquares:
        return least_squares(Points(self.means, self.x, self.weights), form)


def one_for_each_x(fit: LeastSquares) -> Cells:
    x, y, weights = fit.points.kept()
    cells = Cells(
        x, fit.residuals(x, y), np.ones(len(y)) if weights is None else weights
    )
    if fit.points.x is None or (x[1:] > x[:-1]).all():
        return cells
    by_x = x.argsort()
    cells = Cells(*(column[by_x] for column in cells))
    is_new = np.concatenate([[True], cells.x[1:] > cells.x[:-1]])
    return cells if is_new.all() else cells.merged(is_new.nonzero()[0])


def of_one_width(fit: LeastSquares, low: float, high: float) -> Cells:
    """Cells from low to high, which take no sorting. Empty ones are left out."""
    width = (high - low) / (CELLS - 1 / np.pi)  # so that no round x is on an edge
    edges = low + width * np.arange(CELLS + 1)
    first_places = np.ceil(edges).astype(np.intp)  # of each cell, if x is the place
    totals, weights, passed = np.zeros(CELLS), np.zeros(CELLS), 0
    for block in fit.points.blocks(with_x=fit.form is not Form.MEAN):
        weighted = block.weigh(fit.residuals(block.x, block.y))
        if fit.points.x is None:
            bounds = np.minimum(np.maximum(first_places - passed, 0), len(weighted))
            passed += len(weighted)
        elif (block.x[1:] >= block.x[:-1]).all():
            bounds = block.x.searchsorted(edges)
        else:  # several times as slow as sums over slices, which need x in order
            cell = ((block.x - low) / width).astype(np.intp)
            totals += np.bincount(cell, weighted, CELLS)
            weights += np.bincount(cell, block.weights, CELLS)
            continue
        totals += _sums_between(bounds, weighted)
        weights += _sums_between(bounds, block.weights)
    filled = weights > 0
    middles = edges[:-1] + width / 2
    return Cells(middles[filled], totals[filled] / weights[filled], weights[filled])


def _sums_between(bounds: Places, values: Array | None) -> Array:
    """The sum from each bound to the next. With no values, the count of places."""
    sums = (bounds[1:] - bounds[:-1]).astype(float)
    if values is not None:
        filled = sums > 0
        sums[filled] = np.add.reduceat(values, bounds[:-1][filled])
    return sums
