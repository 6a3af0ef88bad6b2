"""A fit as the checks see it: its residuals, averaged by x and in batches."""

from functools import cached_property

import numpy as np

from gaussian_core.least_squares import EPSILON, Form, LeastSquares
from gaussian_course.lab.engine import esd, order
from gaussian_course.lab.engine.cells import MANY, Cells, of_one_width, one_for_each_x

LONG_RUN = 100  # from this many points, a mean has five batches and not four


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

    @cached_property
    def bend(self) -> "order.Bend":
        return order.bend_of(self)

    def variance(self, explained: float = 0, unknowns: int = 0) -> float:
        """The noise that is left, if more unknowns explained some of the scatter."""
        left = (self.fit.scatter - explained) / (self.fit.df - unknowns)
        return max(left, self.least_variance, EPSILON * explained)

    @cached_property
    def x_ends(self) -> list[int]:
        """The places of the least x and of the greatest."""
        x = self.fit.points.x
        return [int(x.argmin()), int(x.argmax())]

    @cached_property
    def cells(self) -> Cells:
        """The residuals by x, so that the order of the rows plays no part."""
        points = self.fit.points
        if len(points.y) <= MANY:
            return one_for_each_x(self.fit)
        if points.x is None:
            return of_one_width(self.fit, 0, points.n - 1)
        return of_one_width(self.fit, *points.x[self.x_ends])

    @cached_property
    def batches(self) -> Cells:
        """Four or five long stretches of cells, and one more for a line."""
        count = 4 if self.fit.points.n < LONG_RUN else 5
        if self.fit.form is Form.LINE:
            count += 1
        cells = len(self.cells.x)
        count = min(count, cells)
        return self.cells.merged(np.arange(count) * cells // count)

    @cached_property
    def batch_fit(self) -> LeastSquares:
        """The same form, fitted to the batch means."""
        return self.batches.fitted(self.fit.form)
