"""Noise in proportion to x: the Bayes factor for weights 1/x² against equal ones."""

from dataclasses import replace

import numpy as np

from gaussian_core.least_squares import Form, LeastSquares, least_squares
from gaussian_core.points import Points
from gaussian_course.lab.engine import order
from gaussian_course.lab.engine.cases import Case, Doubt, Kind
from gaussian_course.lab.engine.residuals import Residuals
from gaussian_course.lab.engine.resolution import SAMPLE, sample_of

APPLIES_TO = {Kind.LINE}
TURN = 45
DOUBT, STRONG = 10, 200  # Bayes factors


@np.errstate(all="ignore")  # weights out of range give NaN, which passes no test
def check(case: Case) -> Doubt | None:
    if not _is_possible(case):
        return None
    weighted = _weighted(case.plain.fit)
    factor = bayes_factor(weighted, case.plain.fit)
    if not factor > DOUBT:
        return None
    # One slip at a large x, or a curve, would favour the weights too.
    clean = case.tested.without_outliers
    if clean and not bayes_factor(_weighted(clean.fit), clean.fit) > 1:
        return None
    farthest = abs(case.points.x[case.tested.x_ends]).max()
    residuals = Residuals(weighted, case.step / farthest, quoted=False)
    if order.chance_of_misfit(residuals.without_outliers or residuals) < order.DOUBT:
        return None
    case.tested = residuals
    grows = "the noise grows in proportion to x"
    return Doubt(
        "Unequal noise: the points scatter more where x is larger, so equal weights "
        "misjudge the line. Weights of 1/x² suit them better. If you know each "
        "point's uncertainty, pass uncertainties=.",
        caveat="the noise grows with x",
        second=replace(case.leader, fit=weighted, noise_grows=True),
        heading="weighted",
        condition=f"if, as it seems, {grows}",
        leads=factor > STRONG,
        because=grows,
        otherwise="every point is equally noisy",
    )


def _is_possible(case: Case) -> bool:
    points, fit = case.points, case.plain.fit
    if points.x is None or case.has_error_bars or "intercept" in case.doubts:
        return False
    if fit.df < 2 or fit.scatter <= fit.df * case.tested.least_variance:
        return False
    low, high = points.x[case.tested.x_ends]
    if low <= 0 <= high:
        return False
    if points.n <= SAMPLE:
        return True
    # A quick look first: evidence that matters would show in any thousand points.
    few = least_squares(Points(sample_of(points.y), sample_of(points.x)), fit.form)
    return bool(bayes_factor(_weighted(few), few) > 1 / STRONG)


def _weighted(fit: LeastSquares) -> LeastSquares:
    points = fit.points
    return least_squares(points._replace(weights=1 / points.x**2), fit.form)


def bayes_factor(weighted: LeastSquares, equal: LeastSquares) -> float:
    """Both models have the reference prior, so its constant cancels."""
    log_weights = sum(np.log(block.weights).sum() for block in weighted.points.blocks())
    log_sums = np.log(weighted.x_scatter / equal.x_scatter)
    if equal.form is Form.LINE:
        log_sums += np.log(weighted.weight / equal.weight)
    log_scatter = np.log(weighted.scatter / equal.scatter)
    return np.exp((log_weights - log_sums - equal.df * log_scatter) / 2)
