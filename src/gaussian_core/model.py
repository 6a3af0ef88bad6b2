"""What the four models share: they are checked, unchangeable and printable."""

import math
from collections.abc import ValuesView
from dataclasses import dataclass
from typing import Any, TypeVar, dataclass_transform

import numpy as np
from torch import Tensor

from gaussian_core import printing
from gaussian_core.distributions import Family
from gaussian_core.fields import Field, numbers
from gaussian_core.inputs import Numbers, as_readings, common_shape, extremes
from gaussian_core.summary import Summary, is_weighted

Belief = TypeVar("Belief", bound=Family)

RULE_FOR = {
    **dict.fromkeys(["mu", "known_mu"], "finite, and small enough to square"),
    **dict.fromkeys(["kappa", "sigma2"], "zero or positive"),
    **dict.fromkeys(["tau2", "lam"], "positive or infinite"),
    "known_sigma2": "positive",
    "nu": "finite",  # __post_init__ has the rest of this rule
}
# The only hyperparameters with which nu may be negative.
NIX_REFERENCE = {"kappa": 0, "nu": -1, "sigma2": 0}
# What to do instead, if a known value was given for each reading.
FOR_EACH_READING = {
    "known_sigma2": "known_sigma2=1 and pass Summary.of(data, weights=1 / variances)",
    "known_mu": "known_mu=0 and pass each reading less its own mean",
}


@dataclass_transform(kw_only_default=True)
class Model:
    """A subclass lists its hyperparameters, and becomes a frozen dataclass of them."""

    _needs = "a reading that differs from known_mu"  # to become proper

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True, eq=False, repr=False)(cls)
        for name in cls.__annotations__:
            setattr(cls, name, Field(name, RULE_FOR[name]))

    def __post_init__(self) -> None:
        values = vars(self)
        common_shape(values)
        least_nu, _ = extremes(values.get("nu", 0.0))
        if least_nu < 0 and not self._is_nix_reference():
            raise ValueError(
                "nu must be zero or positive, except in NIX.reference(), which has "
                "kappa=0, nu=-1 and sigma2=0."
            )

    def _is_nix_reference(self) -> bool:
        values = vars(self)
        for name, wanted in NIX_REFERENCE.items():
            if name not in values or extremes(values[name]) != (wanted, wanted):
                return False
        return True

    def _summarise(self, data: Numbers) -> Summary:
        if not isinstance(data, Summary):
            data = as_readings(data)
            self._refuse_one_for_each(data)
        summary = Summary.of(data)
        common_shape({**vars(self), "each row of the data": vars(summary)["mean"]})
        return summary

    def _refuse_one_for_each(self, x: np.ndarray | Tensor) -> None:
        """A known value for each reading would silently make a batch of models."""
        for name in FOR_EACH_READING.keys() & vars(self).keys():
            shape: tuple[int, ...] = getattr(vars(self)[name], "shape", ())
            for_each_reading = len(x) > 1 and shape[:1] == x.shape[:1]
            for_each_set = shape == x.shape[1:]
            if for_each_reading and not for_each_set:
                raise ValueError(
                    f"{name} has as many values as there are readings. If each reading "
                    f"has its own, set {FOR_EACH_READING[name]}. To try each value on "
                    "all the readings, pass Summary.of(data)."
                )

    def _is_proper(self) -> bool:
        """Whether every hyperparameter but the means is positive and finite."""
        ranges = [extremes(v) for k, v in vars(self).items() if not k.endswith("mu")]
        return all(low > 0 and high < math.inf for low, high in ranges)

    def _proper(self) -> ValuesView[Any]:
        """The hyperparameters of a model that has answers to give."""
        if not self._is_proper():
            raise ValueError(
                f"{self} is still improper. Start from a proper prior, or update it "
                f"with {self._needs}."
            )
        return numbers(self)

    def _for_each(self, dist: Belief) -> Belief:
        """dist, repeated for each member of this batch of models."""
        shape = common_shape(vars(self))
        return dist if dist.batch_shape == shape else dist.expand(shape)

    def _summarise_for_evidence(self, data: Numbers) -> Summary:
        if not self._is_proper():
            raise ValueError(f"Improper {self} has no evidence: use a proper prior.")
        summary = self._summarise(data)
        if is_weighted(summary):
            raise ValueError("The evidence is only for readings without weights.")
        return summary

    def __repr__(self) -> str:
        model: Any = self  # only its subclass says which beliefs it has
        belief = getattr(model, "mean_distribution", model.predictive)
        spread = belief().scale if self._is_proper() else 0.0
        return printing.call(self, vars(self), spread)
