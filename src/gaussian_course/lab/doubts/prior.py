"""Data that contradict the prior: prior predictive checks of s and of x̄.

The second answer uses the reference prior. It never leads, as the user chose theirs.
"""

import math

from scipy import special

from gaussian_core.fields import numbers
from gaussian_course.lab.display.rounding import write
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.engine.answers import REFERENCE
from gaussian_course.lab.engine.cases import Case, Doubt, Kind

APPLIES_TO = {Kind.READINGS, Kind.SUMMARY}
TURN = 110
LEVEL = 0.0025  # for each of the two


def check(case: Case) -> Doubt | None:
    if case.plain.prior is REFERENCE or "drift" in case.doubts:
        return None
    surprises = [text for text in (_about_sd(case), _about_mean(case)) if text]
    if not surprises:
        return None
    alone = case.without_prior()
    return Doubt(
        f"The data contradict the prior, which expected {', and '.join(surprises)}. "
        "The posterior is a compromise that neither supports. Check the prior's units "
        "and its source, or leave it out to use the reference prior.",
        caveat="the data contradict the prior",
        second=alone and examine(alone).leader,
        heading="reference prior",
        condition="without the prior, which the data contradict",
    )


def _data(case: Case) -> tuple[int, float, float]:
    """The degrees of freedom, s² and weight of the readings, less any outliers."""
    fit, leader = case.tested.fit, case.leader
    share = leader.fit.weight / case.plain.fit.weight  # below 1, if they have runs
    df = min(fit.df, (leader.noise or fit).df)
    return df, fit.scatter / max(fit.df, 1), share * fit.weight


def _about_sd(case: Case) -> str:
    _, _, nu, guess = numbers(case.plain.prior)
    df, s2, _ = _data(case)
    if min(df, nu, guess) <= 0 or case.leader.rounding:
        return ""
    below = special.fdtr(df, nu, s2 / guess)  # s²/σ₀² has an F distribution
    if 2 * min(below, 1 - below) > LEVEL:
        return ""
    return f"a standard deviation near {guess**0.5:.3g}, not {s2**0.5:.3g}"


def _about_mean(case: Case) -> str:
    mu, kappa, nu, guess = numbers(case.plain.prior)
    df, s2, weight = _data(case)
    # σ² as the scatter alone reveals it, so that a wrong μ₀ cannot pass for noise.
    df, scatter = nu + df, nu * guess + df * s2
    if min(kappa, df, scatter) <= 0:
        return ""
    variance = scatter / df * (1 / kappa + 1 / weight) + case.leader.rounding**2
    mean, scale = case.tested.fit.height, math.sqrt(variance)
    if 2 * special.stdtr(df, -abs(mean - mu) / scale) > LEVEL:
        return ""
    return f"a mean near {write('{}', [mu], scale)}, not {write('{}', [mean], scale)}"
