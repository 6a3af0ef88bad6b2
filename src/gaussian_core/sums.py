"""The mean and scatter of readings, to the last digit and in little memory."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from gaussian_core.inputs import MISSING, Readings, as_float64, checked
from gaussian_core.numerics import everywhere
from gaussian_core.points import Values

BLOCK = 2**17  # readings summed at a time, which fit the CPU's cache
ROW = 256  # the longest run that a dot product sums with no loss
SAMPLE = 1000  # readings enough for a first guess at the mean
GOOD_GUESS = 0.75  # the share of the squares about it that the scatter must keep
SHORT = 32  # a column of no more readings sums accurately in any layout
SMALLEST, LARGEST = 1e-290, 1e306  # the sums of squares that float64 can work with


def mean_and_scatter(x: Readings) -> tuple[Values, Values]:
    """x̄ and Σ(xₙ − x̄)² along the first axis of an array or tensor."""
    if not isinstance(x, Tensor):
        return _of_array(x)
    return _Tracked.apply(x) if x.requires_grad else _of_array(_numpy(x))


def weighted_mean_and_scatter(x: Readings, weights: Readings) -> tuple[Tensor, ...]:
    """The weighted mean m, Σwₙ(xₙ − m)² and Σwₙ, along the first axis."""
    y, w = checked("data", x, "finite"), checked("weights", weights, "positive")
    w = w.reshape(w.shape + (1,) * (y.ndim - w.ndim))
    total = w.sum(0)
    mean = y[0] + (w * (y - y[0])).sum(0) / total
    return mean, (w * (y - mean) ** 2).sum(0), total


class _Tracked(torch.autograd.Function):
    """Supply the gradient by formula, so that torch need not keep every deviation."""

    @staticmethod
    def forward(ctx: Any, x: Tensor) -> tuple[Tensor, Tensor]:
        mean, scatter = map(as_float64, _of_array(_numpy(x)))
        ctx.save_for_backward(x, mean)
        return mean, scatter

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Tensor:
        (x, mean), (by_mean, by_scatter) = ctx.saved_tensors, gradients
        return by_mean / len(x) + by_scatter * 2 * (x.double() - mean)


def _numpy(x: Tensor) -> np.ndarray:
    return (x.float() if x.dtype is torch.bfloat16 else x).detach().numpy()


@np.errstate(all="ignore")  # _check_range says what went wrong
def _of_array(x: np.ndarray) -> tuple[Values, Values]:
    if x.size > BLOCK and x.ndim > 1 and x.shape[1] > len(x):  # many short data sets
        parts = np.array_split(x, min(x.size // BLOCK + 1, x.shape[1]), axis=1)
        means, scatters = zip(*map(_of_block, parts), strict=True)
        return np.concatenate(means), np.concatenate(scatters)
    return _of_block(x)


def _of_block(x: np.ndarray) -> tuple[Values, Values]:
    """The shifted-data algorithm (Chan, Golub and LeVeque, 1983).

    It sums the deviations from a guess at the mean, so that no offset enters the sums.
    A sample supplies the guess. If it proves poor, the sums are taken once more.
    """
    sample = x[:: len(x) // SAMPLE + 1]
    mean = sample.sum(0, dtype=float) / len(sample)
    for _ in range(2):
        total, squares = _sums_about(x, mean)
        shift = total / len(x)
        mean, scatter = mean + shift, squares - shift * total
        if everywhere(scatter >= GOOD_GUESS * squares):
            break
    if not everywhere((scatter > SMALLEST) & (scatter + mean * mean < LARGEST)):
        _check_range(x, mean, scatter)
    return mean, scatter


def _sums_about(x: np.ndarray, centre: Values) -> tuple[Values, Values]:
    """Σ(xₙ − centre) and Σ(xₙ − centre)², by halves until x is one block."""
    if x.size > BLOCK and len(x) > 1:
        half = len(x) // 2
        first, second = _sums_about(x[:half], centre), _sums_about(x[half:], centre)
        return first[0] + second[0], first[1] + second[1]
    # NumPy sums a long column accurately only if it is contiguous.
    layout: Any = "F" if len(x) > SHORT else "C"
    deviations = np.subtract(x, centre, dtype=float, order=layout)
    total = deviations.sum(0)
    if x.ndim == 1 and (whole := len(x) - len(x) % ROW):
        rows, rest = deviations[:whole].reshape(-1, ROW), deviations[whole:]
        return total, np.vecdot(rows, rows).sum() + rest @ rest
    deviations *= deviations
    return total, deviations.sum(0)


def _check_range(x: np.ndarray, mean: Values, scatter: Values) -> None:
    low, high = x.min(0), x.max(0)
    if np.isnan(low).any():
        raise ValueError(MISSING.format("data"))
    if np.isinf([low, high]).any():
        raise ValueError("data has an infinite value: remove it or correct it.")
    if not everywhere(scatter + mean * mean < LARGEST):
        raise ValueError("data is so large its squares overflow: change units.")
    if ((low < high) & (scatter <= SMALLEST)).any():
        raise ValueError("data is so small its squares underflow: change units.")
