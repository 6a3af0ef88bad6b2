"""Calling a student's function, whichever of torch, NumPy and math it is written in.

The exercises promise tensors and plain numbers. A function that fails on those is
tried on more forgiving inputs, so that a right formula is never lost to a library.
"""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

import gaussian_bayes as gb
from gaussian_course.answers import Argument, Case

Function = Callable[..., object]
Conversion = Callable[[Argument], object]


@dataclass
class Trial:
    """What a function returned for each case, up to the first on which it raised."""

    results: list[object]
    error: Exception | None = None


def trial(function: Function, cases: Sequence[Case], convert: Conversion) -> Trial:
    """Call the function on each case, with every argument converted."""
    results: list[object] = []
    try:
        with warnings.catch_warnings(action="ignore"):
            for case in cases:
                results.append(function(*map(convert, case)))
    except Exception as error:
        return Trial(results, error)
    return Trial(results)


def as_promised(value: Argument) -> object:
    """A list as a tensor, and a number as it is."""
    return gb.as_float64(value) if isinstance(value, list) else value


def as_numpy(value: Argument) -> object:
    """A list as a NumPy array, and a number as it is."""
    return np.array(value) if isinstance(value, list) else value


def as_lenient(value: Argument) -> object:
    """Anything but a count as a tensor that also works with NumPy."""
    if isinstance(value, int):
        return value
    return gb.as_float64(value).as_subclass(LenientTensor)


class LenientTensor(torch.Tensor):
    """A tensor that a formula in a mixture of torch and NumPy can run on.

    NumPy hands its work to the two hooks below: see its NEPs 13 and 18.
    """

    def __array_function__(
        self, function: Function, types: object, args: tuple, named: dict[str, object]
    ) -> object:
        """np.mean(x) and its like."""
        named = {name: _without_tensors(value) for name, value in named.items()}
        return function(*_without_tensors(args), **named)

    def __array_ufunc__(
        self, ufunc: np.ufunc, method: str, *args: object, **named: object
    ) -> "LenientTensor":
        """np.sqrt(x), and arithmetic such as array * x."""
        result = getattr(ufunc, method)(*_without_tensors(args), **named)
        return torch.as_tensor(result).as_subclass(LenientTensor)

    def var(self, *args: Any, ddof: int | None = None, **named: Any) -> torch.Tensor:
        """Torch's variance, which also takes NumPy's name for its correction."""
        if ddof is not None:
            named["correction"] = ddof
        return super().var(*args, **named)

    def std(self, *args: Any, **named: Any) -> torch.Tensor:
        return self.var(*args, **named).sqrt()


def _without_tensors(value: Any) -> Any:
    """The same value, list or tuple, with arrays in place of its tensors."""
    if isinstance(value, list | tuple):
        return type(value)(map(_without_tensors, value))
    return value.numpy() if isinstance(value, torch.Tensor) else value
