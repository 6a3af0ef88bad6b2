"""Take in the points of a line, or say why they fix none."""

import numpy as np
from torch import Tensor

from gaussian_core.inputs import Numbers, as_float64, as_readings, checked
from gaussian_core.least_squares import EPSILON, Form, LeastSquares, least_squares
from gaussian_core.points import Points
from gaussian_core.sums import LARGEST, SMALLEST, mean_and_scatter

LARGEST_MEAN = LARGEST**0.5


def as_points(x: Numbers, y: Numbers, weights: Numbers = None) -> Points:
    """Float64 copies of one length: arrays, or tensors if any was given as one."""
    named = {"x": as_readings(x, "x"), "y": as_readings(y, "y")}
    if weights is not None:
        named["weights"] = checked("weights", as_readings(weights), "positive")
    for name, values in named.items():
        if values.ndim > 1:
            raise ValueError(f"{name} must be one column of numbers.")
        if len(values) != len(named["x"]):
            raise ValueError(
                f"x has {len(named['x'])} values and {name} has {len(values)}: they "
                "must pair up."
            )
    if not any(isinstance(values, Tensor) for values in named.values()):
        return Points(y=np.array(named["y"], float), x=np.array(named["x"], float))
    x, y = as_float64(named["x"], "x"), as_float64(named["y"], "y")
    return Points(y, x, named.get("weights"))


def checked_fit(points: Points, form: Form, known_noise: bool = False) -> LeastSquares:
    """The least-squares line, if the points fix one and, unless it is known, σ too."""
    spare = points.n - (2 if form is Form.LINE else 1)
    if points.n < 2 or (spare < 1 and not known_noise):
        needed = "three" if form is Form.LINE and not known_noise else "two"
        raise ValueError(
            f"It takes {needed} or more points to fit {form.value} and judge it, not "
            f"{points.n}."
        )
    fit = least_squares(points, form)
    check_range(fit)
    if fit.x_scatter <= _rounding_in_x(fit):
        raise ValueError("Every x is the same, so the points have no slope.")
    if not abs(fit.slope) < LARGEST_MEAN:
        raise ValueError(
            "The slope is so large that its square overflows: change units."
        )
    if fit.is_exact() and not known_noise:
        raise ValueError(
            "The points lie exactly on a line, so the noise cannot be judged. "
            "Take more of them, or record more digits."
        )
    return fit


def check_range(fit: LeastSquares, y_name: str = "y") -> None:
    """Name the fault if a value is missing, or too large or small to square."""
    x_is_fine = fit.form is Form.MEAN or SMALLEST < fit.x_scatter < LARGEST
    if (
        x_is_fine
        and SMALLEST < fit.scatter < LARGEST
        and abs(fit.height) < LARGEST_MEAN
    ):
        return
    for name, values in {"x": fit.points.x, y_name: fit.points.y}.items():
        if values is not None:
            mean_and_scatter(checked(name, values, "finite"))  # raises, if it can
    if fit.x_scatter > 0 and not fit.scatter < LARGEST:
        raise ValueError("The weighted squares overflow: check the weights' units.")


def _rounding_in_x(fit: LeastSquares) -> float:
    """The scatter that x could have from a computer's rounding alone."""
    if fit.form is Form.THROUGH_ORIGIN:
        return 0.0
    return fit.weight * np.square(4 * EPSILON) * fit.centre**2
