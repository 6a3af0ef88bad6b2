"""Turn whatever a user has into float64 numbers, or say why it cannot be done."""

import datetime
import math
import struct
from collections.abc import Collection, Iterator, Mapping, Set
from contextlib import suppress
from typing import Any

import numpy as np
import torch
from torch import Tensor

Numbers = Any  # a number, list, tuple, array, tensor, Series or DataFrame
Readings = np.ndarray | Tensor  # of real numbers, of any precision

TINY, HUGE = math.ulp(0), math.nextafter(math.inf, 0)
RULES = {
    "a number": (-math.inf, math.inf),
    "finite": (-HUGE, HUGE),
    "finite, and small enough to square": (-1e153, 1e153),
    "positive": (TINY, HUGE),
    "positive or infinite": (TINY, math.inf),
    "zero or positive": (0, HUGE),
    "from 0 to 1": (0, 1),
}
PLAIN = (float, int)
MISSING = "{} has a missing value (NaN, None or masked): remove it or fill it in."


def as_float64(value: Numbers, name: str = "data") -> Tensor:
    """A float64 copy of value, or an error that says why it is not numbers."""
    if type(value) is float:
        return torch.scalar_tensor(value, dtype=torch.float64)
    x = as_array(value, name)
    if not isinstance(x, Tensor):
        return torch.from_numpy(x.astype(float))
    copy = x.to(torch.float64, copy=True)
    if copy.requires_grad:
        _refuse_stale_gradients(x, copy, name)
    return copy


def _refuse_stale_gradients(source: Tensor, copy: Tensor, name: str) -> None:
    """An optimiser moves source and not copy, so it would follow one slope for ever."""
    was = source.detach().clone()

    def compare(_: Tensor) -> None:
        if not torch.equal(source, was):
            raise RuntimeError(
                f"The tensor given as {name} has changed since, but models and "
                "distributions keep the values they were made with. Make them inside "
                "the optimiser's loop."
            )

    copy.register_hook(compare)


def as_array(value: Numbers, name: str, yes_or_no: bool = False) -> Readings:
    """value as an array or tensor of real numbers, without a copy if it is one.

    Booleans are more often a mask passed by mistake, so they need yes_or_no.
    """
    x = _as_array(value, name)
    is_boolean = x.dtype is torch.bool if isinstance(x, Tensor) else x.dtype.kind == "b"
    if (is_boolean and not yes_or_no) or (isinstance(x, Tensor) and x.is_complex()):
        raise TypeError(f"{name} must hold real numbers, not {x.dtype}.")
    return x


def _as_array(value: Numbers, name: str) -> Readings:
    if isinstance(value, Tensor):
        return value
    if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
        raise ValueError(MISSING.format(name))
    if hasattr(value, "to_numpy"):  # pandas
        value = value.to_numpy()
    if not hasattr(value, "__array__") and not isinstance(value, str | bytes):
        if isinstance(value, Set | Mapping | Iterator):
            raise TypeError(f"{name} is {_unfit(value)}")
        if isinstance(value, Collection):
            return _from_items(value, name)
    return _real(np.asarray(value), name)


def _unfit(value: object) -> str:
    if isinstance(value, Set):
        return "a set, which drops repeated readings. Use a list: [9.8, 9.8, 9.9]."
    if isinstance(value, Mapping):
        return "a dict. Pick one of its entries, or pass list(data.values())."
    return "a generator or iterator, which is empty once used. Wrap it in list(...)."


def _from_items(items: Collection[Any], name: str) -> Readings:
    # Only plain numbers have a plain sum, and struct packs them faster than NumPy.
    with suppress(TypeError, ValueError, RuntimeError):
        if type(next(iter(items), 0)) in PLAIN and type(sum(items)) in PLAIN:
            return np.frombuffer(struct.Struct(f"{len(items)}d").pack(*items))
    kinds = set(map(type, items))
    if all(issubclass(k, str | bytes) or not issubclass(k, Collection) for k in kinds):
        dtype = None if len(kinds) == 1 else object  # or one word makes all of it text
        return _real(np.array(list(items), dtype=dtype), name)
    rows = [as_float64(item, name) for item in items]
    if len({row.shape for row in rows}) > 1:
        raise ValueError(f"The rows of {name} must all have one length.")
    return torch.stack(rows)


def _real(x: np.ndarray, name: str) -> np.ndarray:
    if x.dtype.kind in "biuf":
        return x
    first = x.flat[0] if x.size else None
    if x.dtype.kind == "m" or isinstance(first, datetime.timedelta):
        raise TypeError(
            f"{name} must hold real numbers, not durations. For seconds, use "
            'np.array(t, dtype="m8[us]") / np.timedelta64(1, "s").'
        )
    if x.dtype.kind == "M" or isinstance(first, datetime.datetime):
        raise TypeError(
            f"{name} must hold real numbers, not times. For seconds since the first, "
            'use (t - t.min()) / np.timedelta64(1, "s"), on an array or a Series.'
        )
    if x.dtype.kind not in "OUST":
        raise TypeError(f"{name} must hold real numbers, not {x.dtype}.")
    items = x.astype(object).ravel()
    if texts := [item for item in items if isinstance(item, str | bytes)]:
        worst = max(texts, key=lambda text: len(str(text).strip("+-.0123456789")))
        raise TypeError(
            f"{name} holds text, such as {worst!r}. Give numbers, without quotes or "
            "units. To get them from a file, use gaussian_course.read_readings."
        )
    for item in items:
        if item is None or type(item).__name__ == "NAType":  # pandas' missing value
            raise ValueError(MISSING.format(name))
        if not hasattr(item, "__float__"):
            raise TypeError(
                f"{name} must hold real numbers, not {type(item).__name__}."
            )
    return x.astype(float)


def as_readings(data: Numbers, name: str = "data") -> Readings:
    """An array or tensor with readings along its first axis."""
    if isinstance(data, list | tuple) and data and _is_row(data[0]):
        raise ValueError(
            f"{name} is a list of lists or arrays, which is ambiguous. If each is a "
            "separate data set, take them one at a time, or pass "
            f"np.column_stack({name}). If each is a row of a table, pass "
            f"np.array({name}). To pool them, pass np.concatenate({name})."
        )
    x = as_array(data, name)
    return x[None] if x.ndim == 0 else x


def _is_row(item: Any) -> bool:
    return isinstance(item, list | tuple | range) or getattr(item, "ndim", 0) > 0


def as_shape(shape: Numbers) -> torch.Size:
    """The shape of a sample, which may be given as a bare count."""
    sizes = shape if isinstance(shape, list | tuple) else [shape]
    return torch.Size(as_count(size, "The number of draws") for size in sizes)


def as_count(value: Numbers, name: str) -> int:
    """value as a whole number, zero or more."""
    if type(value) is int and value >= 0:
        return value
    count = checked(name, value, "zero or positive")
    if not (isinstance(count, float) and count.is_integer()):
        raise ValueError(f"{name} must be one whole number, but it is {value}.")
    return int(count)


def checked(name: str, value: Numbers, rule: str) -> Any:
    """A float64 copy of a value that keeps one of the RULES.

    A lone number with no gradient comes back as a float, on which the same formulas
    run some thirty times faster than on a tensor.
    """
    least, greatest = RULES[rule]
    if (isinstance(value, float) or type(value) is int) and least <= value <= greatest:
        return float(value)
    x = as_float64(value, name)
    low, high = extremes(x)
    if least <= low and high <= greatest:
        return x if x.ndim or x.requires_grad else low
    if math.isnan(low):
        raise ValueError(MISSING.format(name))
    bad = low if low < least else high
    if bad == math.inf:
        rule = "finite (if it overflowed, change units)"
    raise ValueError(f"{name} must be {rule}, but it is {bad:g}.")


def extremes(x: float | Tensor) -> tuple[float, float]:
    """The least and greatest entry of a float or tensor, or NaN if there is one."""
    if isinstance(x, float):
        return x, x
    if x.numel() == 0:
        return math.inf, -math.inf
    low, high = x.aminmax()
    return low.item(), high.item()


def common_shape(values: dict[str, Any]) -> tuple[int, ...]:
    """The shape that these floats and tensors broadcast to."""
    if Tensor not in map(type, values.values()):
        return ()
    shapes = {k: tuple(v.shape) for k, v in values.items() if isinstance(v, Tensor)}
    try:
        return np.broadcast_shapes(*shapes.values())
    except ValueError:
        found = [f"{name} has shape {shape}" for name, shape in shapes.items()]
        raise ValueError(
            f"These shapes do not fit: {', '.join(found)}. Readings run along the "
            "first axis; give each parameter one value, or one for each data set."
        ) from None
