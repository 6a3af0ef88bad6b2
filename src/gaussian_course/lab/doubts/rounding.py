"""A step so coarse that the noise cannot average the rounding away.

The second answer adds what is left of it, as an error that all the readings share.
"""

import math
from dataclasses import replace

import numpy as np
from scipy import special

from gaussian_core.points import Points
from gaussian_course.lab.display.sentence import with_unit
from gaussian_course.lab.engine.cases import Case, Doubt, Kind
from gaussian_course.lab.engine.resolution import are_counts, last_digit, sample_of

APPLIES_TO = {Kind.READINGS, Kind.SUMMARY}
TURN = 100
SHARE_OF_STEP = 1 / 8  # rounding matters only to a standard error below this,
SHARE_OF_ERROR = 1 / 4  # and only if its own uncertainty is more than this
WELL_SPREAD = 2  # steps: with such a standard deviation nothing of it is left
NEAR_ONE_STEP = 0.6  # and with less than this, readings take two or three values


def check(case: Case) -> Doubt | None:
    second = None
    if not case.plain.rounding:  # which identical readings have had from the start
        if not (uncertainty := _uncertainty(case)):
            return None
        second = replace(case.leader, rounding=uncertainty)
    step = with_unit(f"{case.step:.4g}", case.unit)
    return Doubt(
        f"Coarse rounding: the readings move in steps of {step}, and their noise is "
        "too small for the rounding to average away, so the interval includes it. More "
        "readings will not help, but a finer scale will. If that is not your "
        "instrument's step, give it as resolution=, or 0 for exact counts.",
        second=second,
        heading="with rounding",
        leads=True,
        because=f"the readings are rounded to {step}",
        otherwise="they are exact",
    )


def _uncertainty(case: Case) -> float:
    """The standard uncertainty from rounding, or 0 if the interval can spare it."""
    fit, clean, step = case.plain.fit, case.tested.fit, case.step
    if case.resolution == 0 or not fit.df:
        return 0.0
    error = math.sqrt(fit.scatter / fit.df / fit.weight)
    sd = math.sqrt((fit if "drift" in case.doubts else clean).scatter / clean.df)
    if not (error < SHARE_OF_STEP * step and sd < WELL_SPREAD * step):
        return 0.0
    if case.resolution is None and are_counts(case.points.y):
        return 0.0
    # In units of a step. Two steps alone can give a variance of up to a quarter.
    noise, reprinted = math.sqrt(max((sd / step) ** 2 - 1 / 4, 0)), 0.0
    if case.kind is Kind.READINGS:
        middle = np.quantile(sample_of(case.points.y), 0.5, method="lower")
        noise = max(noise, _noise_from_spill(clean.points, middle, step))
        reprinted = _second_rounding(case, middle, sd)
    # The bias of a dithered quantiser falls as exp(−2π²σ²), by Poisson's summation.
    left = step * math.exp(-2 * math.pi**2 * noise**2)
    uncertainty = max(left, reprinted) / math.sqrt(12)
    return uncertainty if uncertainty > SHARE_OF_ERROR * error else 0.0


def _noise_from_spill(points: Points, middle: float, step: float) -> float:
    """σ in steps, from the shares of readings that spill out of the middle step."""
    below = above = np.intp(0)
    for block in points.blocks(with_x=False):
        below += np.count_nonzero(block.y < middle - step / 2)
        above += np.count_nonzero(block.y > middle + step / 2)
    if not (below and above):
        return 0.0
    step_in_sigmas = -special.ndtri([below / points.n, above / points.n]).sum()
    return 1 / max(step_in_sigmas, 1 / WELL_SPREAD)


def _second_rounding(case: Case, middle: float, sd: float) -> float:
    """The last digit, if a converter's steps were rounded again when printed.

    That error is alike at every reading. Such steps can pass for round ones, so any
    that are coarse are doubted.
    """
    digit = last_digit(case.points.y)
    is_off_grid = abs(math.remainder(middle, case.step)) > digit / 100
    is_doubtful = is_off_grid or sd < NEAR_ONE_STEP * case.step
    return digit if is_doubtful and case.step > 1.5 * digit else 0.0
