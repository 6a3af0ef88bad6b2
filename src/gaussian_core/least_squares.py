"""Weighted least squares for a mean or a line, as summaries that an update can take."""

import math
from enum import Enum
from typing import NamedTuple

import numpy as np
from scipy import special

from gaussian_core.inputs import Numbers, checked
from gaussian_core.points import Points, Values, dot
from gaussian_core.summary import Summary

EPSILON = float(np.finfo(float).eps)


class Form(Enum):
    """What is fitted."""

    MEAN = "a mean"
    LINE = "a line"
    THROUGH_ORIGIN = "a line through the origin"


class LeastSquares(NamedTuple):
    """The fit y = height + slope × (x − centre), and the sums that say how sure it is.

    Given σ², the height has variance σ²/weight and the slope σ²/x_scatter, and they are
    independent. So an infinite sum stands for a part that is fixed at zero.
    """

    points: Points
    form: Form
    df: int  # degrees of freedom: the points, less one for each unknown
    centre: Values
    height: Values
    weight: Values
    slope: Values
    x_scatter: Values
    scatter: Values  # the weighted sum of the squared residuals
    largest: Values = 0.0  # the greatest of its terms

    def residuals(self, x: Values, y: Values) -> Values:
        """How far each y lies above the fit."""
        residuals = y - self.height
        if self.form is not Form.MEAN:
            rise = x - self.centre
            rise *= self.slope
            residuals -= rise
        return residuals

    def x_where(self, height: float) -> float:
        """The x at which the line reaches this height."""
        return self.centre + (height - self.height) / self.slope

    def variance_at(self, x: Values) -> Values:
        """The variance of the fit's height at x, in units of σ²."""
        return (x - self.centre) ** 2 / self.x_scatter + 1 / self.weight

    # An update spends one reading on its own unknown, so each summary counts df + 1.

    def of_slope(self) -> Summary:
        """The slope, as if it were the mean of some readings."""
        n = self.df + 1
        return Summary(n, self.slope, scatter=self.scatter, weight=self.x_scatter)

    def of_height(self, at: Numbers, reading_weight: Numbers = math.inf) -> Summary:
        """The height where x is at, as if it were the mean of some readings.

        Given the weight of a new reading there, it has that reading's noise too.
        """
        x = checked("x", at, "finite, and small enough to square")
        noise = 1 / checked("weight", reading_weight, "positive or infinite")
        if self.form is Form.THROUGH_ORIGIN:  # it is certain at 0, but needs some width
            noise = noise + EPSILON**4
        height = (x - self.centre) * self.slope + self.height
        weight = 1 / (self.variance_at(x) + noise)
        return Summary(self.df + 1, height, scatter=self.scatter, weight=weight)

    def chi2_chance(self) -> float:
        """The chance of so much scatter, if σ² is 1: the χ² test of error bars."""
        return float(special.chdtrc(self.df, self.scatter)) if self.df else 1.0

    def is_exact(self) -> bool:
        """Whether the residuals are no more than a computer's rounding."""
        size = 0.0  # of the numbers that were subtracted, as a sum of squares
        if self.form is not Form.MEAN:
            size += self.slope**2 * self.x_scatter
        if self.form is not Form.THROUGH_ORIGIN:
            offset = abs(self.height) + abs(self.slope * self.centre)
            size += offset**2 * self.weight
        return bool(self.scatter <= (2 * EPSILON) ** 2 * size)


@np.errstate(all="ignore")  # the caller judges the sums, and says what went wrong
def least_squares(points: Points, form: Form) -> LeastSquares:
    """Fit in separate passes for the centre, the slope and the scatter.

    Each pass sums deviations, so that an offset such as a timestamp's costs no digits.
    """
    df = points.n - (2 if form is Form.LINE else 1)
    weight, height, centre, off_centre = math.inf, 0.0, 0.0, 0.0
    if form is not Form.THROUGH_ORIGIN:
        weight, height, centre, off_centre = _centre(points, form)

    slope, x_scatter = 0.0, math.inf
    if form is not Form.MEAN:
        products, x_scatter = 0.0, 0.0
        for block in points.blocks():
            dx = block.x - centre
            weighted = block.weigh(dx)
            x_scatter = x_scatter + dot(weighted, dx)
            products = products + dot(weighted, block.y - height)
        if form is Form.LINE:
            x_scatter = x_scatter - weight * off_centre**2
        slope = products / x_scatter
        height = height - slope * off_centre

    fit = LeastSquares(points, form, df, centre, height, weight, slope, x_scatter, 0.0)
    if df == 0:  # the line passes through both points
        return fit
    scatter = largest = 0.0
    for block in points.blocks(with_x=form is not Form.MEAN):
        residuals = fit.residuals(block.x, block.y)
        squares = block.weigh(residuals * residuals)
        scatter = scatter + squares.sum()
        largest = max(largest, squares[squares.argmax()])
    return fit._replace(scatter=scatter, largest=largest)


def _centre(points: Points, form: Form) -> tuple[Values, Values, Values, Values]:
    """The total weight, the mean y, the mean x as a float, and that float's error."""
    weight = x_total = y_total = 0.0
    for number, block in enumerate(points.blocks(with_x=form is Form.LINE)):
        if number == 0:
            y_0 = block.y[0]
            x_0 = block.x[0] if form is Form.LINE else 0.0
        weight += len(block.y) if block.weights is None else block.weights.sum()
        y_total = y_total + block.total(block.y - y_0)
        if form is Form.LINE:
            x_total = x_total + block.total(block.x - x_0)
    x_shift = x_total / weight
    centre = x_0 + x_shift
    return weight, y_0 + y_total / weight, centre, x_shift - (centre - x_0)
