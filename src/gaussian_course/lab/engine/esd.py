"""The search for outliers: Rosner's (1983) generalised ESD test.

ESD is the extreme studentised deviate. Outliers mask each other, so the farthest are
set aside in turn, and all that were set aside up to the last significant one count.
"""

import numpy as np
from scipy import special

from gaussian_core.least_squares import Form, LeastSquares, least_squares
from gaussian_core.points import Places
from gaussian_course.lab.engine.answers import QUOTED_DF
from gaussian_course.lab.engine.columns import Array

LEVEL = 0.004  # the share of clean samples on which the first round may fire
FALL = 3  # each later round has a level this many times lower,
LOWEST = 2e-5  # down to this
MOST_SHARE = 1 / 3  # of the points that may be set aside
FEW = 12  # among so few points, even Hampel's identifier can be masked
MANY = 1000  # among more, each has little leverage, and a round takes several
ROUNDS, ROUNDS_FOR_MANY = 20, 3
HAMPEL = 7.5  # median absolute deviations, which is about 5σ


def without_outliers(
    fit: LeastSquares, step: float, quoted: bool, level: float = LEVEL
) -> LeastSquares | None:
    """The fit to the other points, or None if there is no outlier.

    The noise is taken for no less than half a step, or than quoted error bars say.
    """
    n = fit.points.n
    fewest = n - round(MOST_SHARE * n)
    clean = None
    for _ in range(ROUNDS if n <= MANY else ROUNDS_FOR_MANY):
        if fit.points.n <= fewest or fit.df < 2:
            break
        limit = limit_for(fit, step, quoted, level)
        if n <= MANY:
            places, significant = _farthest(fit, limit)
        else:
            places, significant = _all_beyond(fit, limit), True
        if not len(places):
            break
        fit = least_squares(fit.points.without(places), fit.form)
        if significant:
            clean = fit
        level = max(level / FALL, LOWEST)
    return clean


def limit_for(fit: LeastSquares, step: float, quoted: bool, level: float) -> float:
    """The most that leaving a point out should take from the scatter (Bonferroni)."""
    df, scatter, least_variance = fit.df - 1, fit.scatter, step**2 / 4
    if quoted:
        df, scatter, least_variance = df + QUOTED_DF, scatter + QUOTED_DF, 1.0
    t2 = special.stdtrit(df, level / (2 * fit.points.n)) ** 2
    return t2 * max(scatter / (df + t2), least_variance)


def _farthest(fit: LeastSquares, limit: float) -> tuple[Places, bool]:
    """The farthest point, if it is significant or may be masked; and which of those."""
    points = fit.points.kept()
    deviations = fit.residuals(points.x, points.y)
    if points.weights is not None:
        deviations *= np.sqrt(points.weights)
    variance = 1 / fit.weight if fit.form is Form.MEAN else fit.variance_at(points.x)
    leverage = points.weigh(variance)
    gains = deviations * deviations / (1 + 1e-9 - leverage)
    farthest = gains.argmax(keepdims=True)
    if gains[farthest[0]] > limit:
        return farthest, True
    may_be_masked = len(gains) <= FEW or _one_stands_out(deviations)
    return (farthest if may_be_masked else farthest[:0]), False


def _all_beyond(fit: LeastSquares, limit: float) -> Places:
    if fit.largest <= limit:
        return np.empty(0, dtype=np.intp)
    places, passed = [], 0
    for block in fit.points.blocks(with_x=fit.form is not Form.MEAN):
        residuals = fit.residuals(block.x, block.y)
        places.append(passed + np.flatnonzero(block.weigh(residuals**2) > limit))
        passed += len(residuals)
    return np.concatenate(places)


def _one_stands_out(deviations: Array) -> bool:
    """Hampel's identifier, which uses medians. Here it only decides to look further."""
    middle = len(deviations) // 2
    deviations.sort()
    distances = abs(deviations - deviations[middle])
    distances.sort()
    return bool(distances[-1] > HAMPEL * distances[middle])
