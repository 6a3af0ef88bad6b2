"""The test of order, and batch means, which allow for what it finds."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from scipy import special

from gaussian_core.least_squares import Form, LeastSquares, least_squares
from gaussian_core.points import Points
from gaussian_course.lab.engine.answers import AS_QUOTED, REFERENCE, Answer

if TYPE_CHECKING:
    from gaussian_course.lab.engine.cells import Cells
    from gaussian_course.lab.engine.residuals import Residuals

# The share of clean samples on which each part of the test may fire.
HINT, DOUBT, STRONG = 0.02, 0.005, 0.0005
FEWEST_CELLS = 5  # von Neumann's ratio says nothing about fewer
WHICH_ORDER = (
    "ordered=True vouches that this is the order taken; if it is not, pass "
    "ordered=False."
)


def chance_of_runs(residuals: Residuals) -> float:
    """How often independent noise would stay on one side of the fit for so long.

    It is the least chance at three scales: from one x to the next, among the readings
    that share a cell, and within batches.
    """
    cells, batches = residuals.cells, residuals.batches
    chances = [f_test(residuals, cells)]  # the classical test of lack of fit
    if len(cells.x) >= FEWEST_CELLS:
        chances.append(von_neumann(residuals))
    if len(batches.x) < len(cells.x):
        chances.append(f_test(residuals, batches))
    return min(chances)


def von_neumann(residuals: Residuals) -> float:
    """Von Neumann's (1941) ratio of the squared steps to the scatter, 2 on average."""
    cells = residuals.cells
    z = cells.means * cells.weights**0.5
    steps, n = z[1:] - z[:-1], len(z)
    scatter = float(z @ z)
    noise = max(scatter, n * residuals.least_variance, 1e-300)
    correlation = (scatter - float(steps @ steps) / 2) / noise
    # With independent readings it is close to a symmetric beta variable on (−1, 1).
    shape = ((n * n - 1) / (n - 2) - 1) / 2
    return special.betainc(shape, shape, min(max(1 - correlation, 0) / 2, 1))


def f_test(residuals: Residuals, means: Cells) -> float:
    """The analysis of variance: do the means scatter more than the readings imply?"""
    fit = residuals.fit
    df = fit.df - (fit.points.n - len(means.x))
    if not 0 < df < fit.df:
        return 1.0

    def chance(scatter: float) -> float:
        within = residuals.variance(scatter, df)
        return special.fdtrc(df, fit.df - df, scatter / df / within) if within else 1.0

    # A fit to the means themselves could only lessen their scatter, so look first.
    at_least = chance(float(means.weights @ means.means**2))
    return at_least if at_least > HINT else chance(means.fitted(fit.form).scatter)


class Bend(NamedTuple):
    """What a quadratic term would do for a line."""

    explained: float  # of the scatter
    chance: float  # that noise alone would explain so much
    size: float  # the farthest that the parabola lies from the line


def bend_of(residuals: Residuals) -> Bend:
    """The F test of a term in x²."""
    cells, fit = residuals.cells, residuals.fit
    if len(cells.x) < 3 or fit.df < 2:
        return Bend(0.0, 1.0, 0.0)
    across = cells.x if fit.form is Form.THROUGH_ORIGIN else cells.x - fit.centre
    across = across / math.sqrt(fit.x_scatter)  # so that its fourth power is in range
    squares = across * across
    straight = least_squares(Points(squares, across, cells.weights), fit.form)
    curve = straight.residuals(across, squares)  # the part of x² that no line has
    amount = (cells.weights * curve) @ cells.means / straight.scatter
    explained = amount**2 * straight.scatter
    left = residuals.variance(explained, 1)
    chance = special.fdtrc(1, fit.df - 1, explained / left) if left else 1.0
    return Bend(explained, chance, abs(amount * curve).max())


def chance_of_misfit(residuals: Residuals) -> float:
    """The lesser chance, of runs along a line and of its bend."""
    return min(residuals.chance_of_runs, residuals.bend.chance)


def batch_means(answer: Answer, residuals: Residuals) -> Answer | None:
    """The same centre, with the width that the batch means give, and never less.

    Each reading is then worth only a share of one. With no more than one degree of
    freedom among the batches the width would be useless, so there is no answer.
    """
    residuals = residuals.of(answer.fit)
    fit, batches = answer.fit, residuals.batch_fit
    if batches.df < 2:
        return None
    variance = residuals.variance()
    between = batches.scatter / batches.df
    if fit.form is not Form.MEAN:
        between *= fit.x_scatter / batches.x_scatter
    share = variance / max(between, variance)

    def on(df: int) -> LeastSquares:
        return fit._replace(
            df=df,
            scatter=df * variance,
            weight=share * fit.weight,
            x_scatter=share * fit.x_scatter,
        )

    return replace(
        answer,
        prior=REFERENCE if answer.prior is AS_QUOTED else answer.prior,
        fit=on(batches.df),
        noise=on(max(batches.df, round(share * fit.df))),
    )
