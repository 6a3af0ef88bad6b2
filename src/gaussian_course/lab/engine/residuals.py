"""A fit as the checks see it: its residuals, averaged by x and in batches."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from gaussian_core.least_squares import Form, LeastSquares, Points, least_squares
from gaussian_course.lab.engine import esd, order
from gaussian_course.lab.engine.columns import Array

MANY = 1000  # with more points than this, neighbouring x's share a cell
CELLS = 256  # and there are this many cells
LONG_RUN = 100  # from this many points, a mean has five batches and not four


class Cells(NamedTuple):
    """The mean residual at each x, and its total weight, in the order of x."""

    x: Array
    means: Array
    weights: Array

    def merged(self, starts: np.ndarray) -> "Cells":
        """Longer cells, each of which begins at one of these."""
        weights = np.add.reduceat(self.weights, starts)
        x = np.add.reduceat(self.weights * self.x, starts) / weights
        means = np.add.reduceat(self.weights * self.means, starts) / weights
        return Cells(x, means, weights)

    def fitted(self, form: Form) -> LeastSquares:
        return least_squares(Points(self.means, self.x, self.weights), form)


class Residuals:
    """The residuals of a fit, to readings with this step or with quoted error bars.

    No test takes the noise for less than those imply, or it would find faults in
    rounding itself.
    """

    def __init__(self, fit: LeastSquares, step: float, quoted: bool):
        self.fit, self.step, self.quoted = fit, step, quoted
        self.least_variance = 1.0 if quoted else step**2 / 12

    def of(self, fit: LeastSquares) -> "Residuals":
        """The residuals of another fit to the same kind of readings."""
        return self if fit is self.fit else Residuals(fit, self.step, self.quoted)

    @cached_property
    def without_outliers(self) -> "Residuals | None":
        """None if there is no outlier, or if they have been left out already."""
        if len(self.fit.points.left_out):
            return None
        fit = esd.without_outliers(self.fit, self.step, self.quoted)
        return fit and self.of(fit)

    @cached_property
    def chance_of_runs(self) -> float:
        return order.chance_of_runs(self)

    def variance(self, explained: float = 0, unknowns: int = 0) -> float:
        """The noise that is left, if more unknowns explained some of the scatter."""
        left = (self.fit.scatter - explained) / (self.fit.df - unknowns)
        return max(left, self.least_variance, 1e-15 * explained)

    @cached_property
    def x_ends(self) -> list[int]:
        """The places of the least x and of the greatest."""
        x = self.fit.points.x
        return [int(x.argmin()), int(x.argmax())]

    @cached_property
    def cells(self) -> Cells:
        """One for each distinct x, so that the order of the rows plays no part."""
        points = self.fit.points
        if len(points.y) > MANY:
            return self._binned()
        x, y, w = points.kept()
        cells = Cells(x, self.fit.residuals(x, y), np.ones(len(y)) if w is None else w)
        if points.x is None or (x[1:] > x[:-1]).all():
            return cells
        by_x = x.argsort()
        cells = Cells(*(column[by_x] for column in cells))
        is_new = np.concatenate([[True], cells.x[1:] > cells.x[:-1]])
        return cells if is_new.all() else cells.merged(is_new.nonzero()[0])

    @cached_property
    def batches(self) -> Cells:
        """Four or five long stretches of cells, and one more for a line."""
        count = 4 if self.fit.points.n < LONG_RUN else 5
        count += self.fit.form is Form.LINE
        cells = len(self.cells.x)
        count = min(count, cells)
        return self.cells.merged(np.arange(count) * cells // count)

    @cached_property
    def batch_fit(self) -> LeastSquares:
        """The same form, fitted to the batch means."""
        return self.batches.fitted(self.fit.form)

    def _binned(self) -> Cells:
        """Cells of one width, which take no sorting."""
        points = self.fit.points
        low, high = 0, points.n
        if points.x is not None:
            low, high = points.x[self.x_ends]
        width = (high - low) / (CELLS - 1 / np.pi)  # so that no round x is on an edge
        edges = low + width * np.arange(CELLS + 1)
        totals, weights, passed = np.zeros(CELLS), np.zeros(CELLS), 0
        for block in points.blocks(with_x=self.fit.form is not Form.MEAN):
            x, w = block.x, block.weights
            weighted = block.weigh(self.fit.residuals(x, block.y))
            if points.x is None:
                bounds = np.ceil(edges - passed).astype(np.intp).clip(0, len(weighted))
                passed += len(weighted)
            elif (x[1:] >= x[:-1]).all():
                bounds = x.searchsorted(edges)
            else:  # six times as slow as sums over slices, which need x in order
                cell = ((x - low) / width).astype(np.intp)
                totals += np.bincount(cell, weighted, CELLS)
                weights += np.bincount(cell, w, CELLS)
                continue
            counts = bounds[1:] - bounds[:-1]
            filled = counts > 0
            starts = bounds[:-1][filled]
            totals[filled] += np.add.reduceat(weighted, starts)
            weights[filled] += (
                counts[filled] if w is None else np.add.reduceat(w, starts)
            )
        filled = weights > 0
        middles = edges[:-1] + width / 2
        return Cells(middles[filled], totals[filled] / weights[filled], weights[filled])
