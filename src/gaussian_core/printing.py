"""Print numbers briefly, but with every digit that matters."""

import math
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from gaussian_core.fields import Real, tensor
from gaussian_core.inputs import extremes

CENTRES = ("mu", "known_mu", "mean", "loc")  # the fields that may lie far from zero
USUAL_DIGITS = 6
TYPED_DIGITS = 12  # a number that this many digits hold exactly was probably typed
MOST_DIGITS = 17  # all that float64 has


def digits(value: Real, spread: Real, least: int) -> int:
    """The significant digits that show three of spread, however large value is."""
    _, ratio = extremes((tensor(value) / spread).abs().nan_to_num())
    above_spread = 1 + int(math.log10(max(ratio, 1)))
    return min(max(least, above_spread + 3), MOST_DIGITS)


def show(value: Real, spec: str) -> str:
    """A number, or an array of them, in a format such as ".2f"."""
    return _joined(value, lambda v: format(v, spec).rstrip("."))


def call(thing: object, names: Iterable[str], spread: Real) -> str:
    """The call that would make thing. spread is the doubt about its centre."""
    parts = []
    for name in names:
        value = vars(thing)[name]
        count = digits(value, spread, USUAL_DIGITS) if name in CENTRES else USUAL_DIGITS
        parts.append(f"{name}={_joined(value, partial(brief, count=count))}")
    return f"{type(thing).__name__}({', '.join(parts)})"


def brief(value: float, count: int = USUAL_DIGITS) -> str:
    """A number that looks typed stays as it was typed. Any other is rounded."""
    typed = f"{value:.{TYPED_DIGITS}g}"
    return typed if float(typed) == value else f"{value:.{count}g}"


def _joined(value: Real, write: Callable[..., str]) -> str:
    values = tensor(value).detach().numpy()
    return np.array2string(values, separator=", ", formatter={"float": write})
