"""How far an estimate lies from an accepted value, and whether the two agree."""

import math

import numpy as np
from scipy import special
from torch.distributions import Distribution

import gaussian_bayes as gb
from gaussian_core.printing import brief
from gaussian_course.lab.display.rounding import write
from gaussian_course.lab.display.sentence import (
    Estimate,
    central,
    percent,
    size,
    with_unit,
)
from gaussian_course.lab.engine.fieller import Ratio
from gaussian_course.lab.engine.mixtures import Mixture

SCORES = np.linspace(-7, 7, 1401)  # a grid for the accepted value's own error
ONE_SIGMA = float(2 * special.ndtr(1) - 1)


def standard_uncertainty(belief: Distribution) -> float:
    """A t's or a normal's scale. For any other, half the width of its central 68%.

    A standard deviation would not do: draws of a ratio or a t may have none.
    """
    if isinstance(belief, gb.StudentT | gb.Normal | Mixture | Ratio):
        return float(vars(belief)["scale"])
    low, high = central(belief, ONE_SIGMA)
    return (high - low) / 2


def agree(estimate: Estimate, mass: float, value: float, uncertainty: float) -> bool:
    """Whether the central interval for their difference includes zero."""
    if not uncertainty:
        return value in estimate.interval
    values = gb.as_float64(value + uncertainty * SCORES)
    below = np.average(estimate.belief.cdf(values), weights=np.exp(-(SCORES**2) / 2))
    return bool(abs(2 * below - 1) <= mass)


def sentence(
    estimate: Estimate, mass: float, value: float, uncertainty: float, agrees: bool
) -> str:
    """Without its full stop."""
    gap = estimate.centre - value
    u = math.hypot(standard_uncertainty(estimate.belief), uncertainty)
    accepted = with_unit(brief(value).replace("-", "−"), estimate.unit)
    if uncertainty:
        accepted += f" (standard uncertainty {size(uncertainty, estimate.unit)})"
    distance = with_unit(write("{}", [abs(gap)], u), estimate.unit)
    if value:
        distance += f", or {size(100 * abs(gap / value))}%,"
    verdict = "agree" if agrees else "disagree"
    return (
        f"{estimate.name}, {estimate} ({percent(mass)} credible interval), lies "
        f"{distance} {'below' if gap < 0 else 'above'} the accepted {accepted}; "
        f"that is {abs(gap) / u:.1f} standard uncertainties, and the two {verdict} "
        f"at the {percent(mass)} level"
    )
