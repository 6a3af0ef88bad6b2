"""The attributes of models, summaries and distributions: checked in, and copied out."""

from collections.abc import ValuesView
from typing import Any, Self, overload

import torch
from torch import Tensor

from gaussian_core.inputs import Numbers, checked

# How a number is kept: as a float, which is quick, unless it is one of a batch or has
# a gradient. The same formulas run on both.
Real = float | Tensor


class Field:
    """A descriptor: an attribute that keeps a rule, and reads as a new float64 tensor.

    So nothing done to that tensor, such as ``+= 1``, can reach its owner.
    """

    def __init__(self, name: str, rule: str):
        self.name, self.rule = name, rule

    def __set__(self, owner: object, value: Numbers) -> None:
        vars(owner)[self.name] = checked(self.name, value, self.rule)

    @overload
    def __get__(self, owner: None, kind: type | None = None) -> Self: ...

    @overload
    def __get__(self, owner: object, kind: type | None = None) -> Tensor: ...

    def __get__(self, owner: object, kind: type | None = None) -> Self | Tensor:
        if owner is None:
            return self
        value = vars(owner)[self.name]
        return tensor(value) if isinstance(value, float) else value.clone()


def numbers(owner: object) -> ValuesView[Any]:
    """A model's or summary's fields in order, as they are kept: floats if possible."""
    return vars(owner).values()


def tensor(value: Real) -> Tensor:
    """A float as a float64 tensor, or a tensor as it is."""
    if isinstance(value, Tensor):
        return value
    return torch.scalar_tensor(value, dtype=torch.float64)
