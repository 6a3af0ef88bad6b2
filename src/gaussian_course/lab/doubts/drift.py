"""Readings that rise or fall steadily: fit_line on their order.

A step or a slow wander has a significant slope too. So the line through the batch
means must also be sure of it; if it is not, the fault is left to the check for runs.
"""

from dataclasses import replace

from scipy import special

import gaussian_bayes as gb
from gaussian_core.least_squares import Form, LeastSquares, least_squares
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.engine.answers import Answer
from gaussian_course.lab.engine.cases import Case, Doubt, Kind
from gaussian_course.lab.engine.order import HINT, WHICH_ORDER, batch_means
from gaussian_course.lab.engine.residuals import Residuals
from gaussian_course.lab.engine.resolution import last_digit

APPLIES_TO = {Kind.READINGS}
TURN = 20
LEVEL, BATCH_LEVEL = 0.001, 0.01


def check(case: Case) -> Doubt | None:
    line = _steady_line(case) if case.order_may_be_time else None
    if line is None:
        return None
    is_clear = 0 not in gb.central_interval(line.leader.belief, case.mass)
    if not is_clear and "outliers" not in line.doubts:
        return None
    widened = batch_means(case.leader, case.tested) or case.leader
    case.tested = Residuals(line.plain.fit, line.step, quoted=False)
    case.trend = line.leader
    way = "upwards" if line.tested.fit.slope > 0 else "downwards"
    return Doubt(
        f"Drift: the readings trend {way}, so their mean depends on when you "
        "stopped. Look for something that changed, such as a temperature. If the "
        "change is what you are measuring, use fit_line with the times. " + WHICH_ORDER,
        second=replace(widened, drift=line.leader) if is_clear else None,
        heading="with drift",
        leads=True,
        because=f"the readings drift {way}",
        otherwise="their order means nothing",
    )


def _steady_line(case: Case) -> Case | None:
    """The examined line on the readings' order, if it is sure of a slope."""
    clean = case.tested.without_outliers or case.tested
    if clean.chance_of_runs > HINT:  # which is lax, as a wild point may hide a drift
        return None
    line = examine(on_order(case))
    fit, batches = line.tested.fit, line.tested.batch_fit
    if _chance(fit, line.tested.variance(), fit.df) > LEVEL:
        return None
    # The batches were fitted to residuals, so the line's own slope goes back in.
    batches = batches._replace(slope=batches.slope + fit.slope)
    noise = max(batches.scatter / batches.df, line.tested.least_variance)
    return line if _chance(batches, noise, batches.df) < BATCH_LEVEL else None


def on_order(case: Case) -> Case:
    """What fit_line would be given for the readings against 0, 1, 2 and so on."""
    fit, step = least_squares(case.points, Form.LINE), last_digit(case.points.y)
    if fit.is_exact():  # such readings still have the noise of their rounding
        step = step or case.step
        fit = fit._replace(scatter=fit.df * step**2 / 12)
    return replace(case, kind=Kind.LINE, plain=Answer(fit), step=step)


def _chance(line: LeastSquares, noise: float, df: int) -> float:
    """That noise of this variance would give so steep a slope."""
    if noise == 0:
        return 0.0
    return special.fdtrc(1, df, line.slope**2 * line.x_scatter / noise)
