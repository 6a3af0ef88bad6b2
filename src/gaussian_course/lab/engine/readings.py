"""From one group's readings and prior to a case, for report and for compare."""

import math

import numpy as np

import gaussian_bayes as gb
from gaussian_core.fields import numbers
from gaussian_core.least_squares import Form, LeastSquares, least_squares
from gaussian_core.line import check_range
from gaussian_core.points import Points
from gaussian_course.lab.engine.answers import REFERENCE, Answer
from gaussian_course.lab.engine.cases import Case, Kind
from gaussian_course.lab.engine.columns import Source, one_column, one_number
from gaussian_course.lab.engine.resolution import step_of


def checked_mean(points: Points, name: str) -> LeastSquares:
    """The sums for a mean, if the points are neither too large nor too small."""
    fit = least_squares(points, Form.MEAN)
    check_range(fit, name)
    return fit


def take_in(data: gb.Numbers, name: str) -> tuple[LeastSquares, Source]:
    """The sums of a column of readings, or of a summary, which has no points."""
    if not isinstance(data, gb.Summary):
        values, source = one_column(data, name)
        return checked_mean(Points(values), name), source
    n, *fields = numbers(data)
    if n == 0:
        raise ValueError(f"{name} holds no readings.")
    if any(getattr(value, "ndim", 0) for value in fields):
        raise ValueError(f"{name} must be the summary of one column of readings.")
    mean, scatter, weight = (gb.as_float64(value).item() for value in fields)
    fit = LeastSquares(
        Points(np.empty(0)), Form.MEAN, n - 1, 0.0, mean, weight, 0.0, math.inf, scatter
    )
    return fit, Source()


def one_prior(prior: gb.NIX | None) -> gb.NIX:
    """The prior, with plain floats for its hyperparameters."""
    if prior is None:
        return REFERENCE
    if not isinstance(prior, gb.NIX):
        raise TypeError(
            f"prior must be a gaussian_bayes.NIX, not {type(prior).__name__}. Put the "
            'readings in one list, and name the rest: report([...], unit="m").'
        )
    values = {name: getattr(prior, name) for name in vars(prior)}
    if any(value.ndim for value in values.values()):
        raise ValueError("report takes one prior: give each hyperparameter one number.")
    if values["nu"] < 0:
        return REFERENCE
    return gb.NIX(**{name: value.item() for name, value in values.items()})


def case_of(
    start: Answer,
    source: Source,
    mass: float,
    unit: str,
    resolution: float | None,
    ordered: bool | None,
) -> Case:
    """The readings with their plain answer, ready for the checks."""
    if not isinstance(ordered, bool | np.bool_ | None):
        raise TypeError(f"ordered must be True, False or None, not {ordered!r}.")
    if resolution is not None:
        resolution = one_number("resolution", resolution, "zero or positive")
    fit, step = start.fit, 0.0
    if len(fit.points.y) and not (step := step_of(fit.points.y)):
        fit = fit._replace(scatter=0.0)  # they differ by a computer's rounding at most
    step = resolution or step
    plain = start.on(fit, step)
    if plain is None:
        raise ValueError(
            "The noise cannot be judged without two or more readings, not all "
            "identical. Take more, record more digits, or give a prior. If they all "
            "agree because the instrument is coarse, give its step as resolution=."
        )
    return Case(
        kind=Kind.READINGS if len(fit.points.y) else Kind.SUMMARY,
        plain=plain,
        mass=mass,
        unit=unit,
        source=source,
        step=step,
        resolution=resolution,
        ordered=None if ordered is None else bool(ordered),
    )
