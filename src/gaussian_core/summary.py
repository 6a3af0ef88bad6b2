"""All that the models need to know of the data."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from torch import Tensor

from gaussian_core import printing, sums
from gaussian_core.fields import Field, numbers, tensor
from gaussian_core.inputs import (
    Numbers,
    as_array,
    as_count,
    as_readings,
    checked,
    common_shape,
    extremes,
)
from gaussian_core.numerics import between


class Summary:
    """The count N, the mean x̄ and the scatter S = Σ(xₙ − x̄)² of some readings.

    A summary is accepted wherever data is, and ``a + b`` merges two of them.
    ``weight`` is the number of readings that x̄ is worth: its variance is σ²/weight.
    That is N unless the readings have weights.
    """

    n: int
    mean = Field("mean", "finite, and small enough to square")
    scatter = Field("scatter", "zero or positive")
    weight = Field("weight", "zero or positive")

    def __init__(
        self,
        n: int,
        mean: Numbers,
        *unnamed: Numbers,
        scatter: Numbers = None,
        weight: Numbers = None,
    ):
        if unnamed or scatter is None:
            raise TypeError(
                "Say which spread you have: Summary.from_sd(n=..., mean=..., sd=...) "
                "for a standard deviation, or Summary(n, mean, scatter=...) for "
                "Σ(xₙ − x̄)²."
            )
        vars(self)["n"] = n = as_count(n, "n")
        Summary.mean.__set__(self, mean)
        Summary.scatter.__set__(self, scatter)
        Summary.weight.__set__(self, n if weight is None else weight)
        common_shape(vars(self))
        if n < 2 and extremes(vars(self)["scatter"])[1] > 0:
            raise ValueError(
                f"With n = {n} the scatter is zero: it takes two readings."
            )
        if n and extremes(vars(self)["weight"])[0] == 0:
            raise ValueError("weight must be positive, but it is 0.")

    @classmethod
    def of(cls, data: Numbers, *, weights: Numbers = None) -> Summary:
        """Summarise the readings along the first axis.

        With ``weights``, reading n counts as having variance σ²/weights[n].
        """
        if isinstance(data, Summary) and weights is None:
            return data
        x = as_readings(data)
        if math.prod(x.shape) == 0:
            zero = np.zeros(x.shape[1:])
            return cls(len(x), zero, scatter=zero)
        if weights is None:
            mean, scatter = sums.mean_and_scatter(x)
            return cls(len(x), mean, scatter=scatter)
        w = as_array(weights, "weights")
        if w.shape not in (x.shape, x.shape[:1]):
            raise ValueError(
                f"Give one weight for each reading: data has shape {tuple(x.shape)}, "
                f"and weights has shape {tuple(w.shape)}."
            )
        if len(x) > sums.BLOCK:
            half = len(x) // 2
            first = cls.of(x[:half], weights=w[:half])
            return first + cls.of(x[half:], weights=w[half:])
        mean, scatter, weight = sums.weighted_mean_and_scatter(x, w)
        return cls(len(x), mean, scatter=scatter, weight=weight)

    @classmethod
    def from_sd(cls, *, n: int, mean: Numbers, sd: Numbers) -> Summary:
        """From published figures. sd is the readings' s, not a standard error."""
        n, sd = as_count(n, "n"), checked("sd", sd, "zero or positive")
        if n < 2:
            raise ValueError(f"A standard deviation takes two readings, but n is {n}.")
        return cls(n, mean, scatter=(n - 1) * sd * sd)

    def scatter_about(self, centre: Numbers) -> Tensor:
        """Σ(xₙ − centre)²."""
        return tensor(scatter_about(self, checked("centre", centre, Summary.mean.rule)))

    def __add__(self, other: Summary) -> Summary:
        if not isinstance(other, Summary):
            return NotImplemented
        if self.n == 0 or other.n == 0:
            return self if self.n else other
        common_shape({"one summary": self.mean, "the other": other.mean})
        weight = self.weight + other.weight
        share = other.weight / weight
        apart = self.weight * share * (other.mean - self.mean) ** 2
        return Summary(
            self.n + other.n,
            between(self.mean, other.mean, share),
            scatter=self.scatter + other.scatter + apart,
            weight=weight,
        )

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A Summary cannot be changed: make a new one.")

    def __repr__(self) -> str:
        names = ["n", "mean", "scatter"]
        if is_weighted(self):
            names.append("weight")
        return printing.call(self, names, self.scatter.sqrt() / max(self.n, 1))


def scatter_about(summary: Summary, centre: Any) -> Any:
    """Σ(xₙ − centre)², as a float if it can be one."""
    _, mean, scatter, weight = numbers(summary)
    return scatter + weight * (mean - centre) ** 2


def is_weighted(summary: Summary) -> bool:
    """Whether the mean is worth anything other than N readings."""
    return extremes(vars(summary)["weight"]) != (summary.n, summary.n)
