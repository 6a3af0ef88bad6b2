"""Arithmetic that stays accurate at the extremes, on floats and tensors alike."""

import math
from collections.abc import Callable
from typing import overload

import numpy as np
import torch
from scipy import special
from torch import Tensor

from gaussian_core.fields import Real, tensor
from gaussian_core.inputs import extremes

Array = float | np.ndarray  # what SciPy's functions take and give
SciPyFunction = Callable[[Array, Array], Array]

STIRLING_FROM = 1e3  # from here, the first term left out of the series is below 3e-12

# A t's tail is a beta probability in x = ν/(ν + t²). Once x is below 1e-30 that is
# x^a/(a B(a, ½)) with a = ν/2, which logarithms carry to the end of float64's range.
LOG_FAR_TAIL = math.log(1e-30)
# Nearer to zero than this, or farther from it, SciPy's t quantile loses digits.
LEAST_T, GREATEST_T = 0.03, 1e9

BISECTION_STEPS = 32 * 0.5 ** np.arange(60)  # they reach ±64, to float64's precision
MASS_TOLERANCE = 1e-9


def where(condition: bool | Tensor, if_so: Real, if_not: Real) -> Real:
    """Choose between two values, entry by entry if the condition is a tensor."""
    if isinstance(condition, Tensor):
        return torch.where(condition, tensor(if_so), tensor(if_not))
    return if_so if condition else if_not


def everywhere(condition: np.bool_ | np.ndarray) -> bool:
    """condition.all(), which NumPy is slow to work out for a lone value."""
    return bool(condition.all() if condition.ndim else condition)


def between(start: Real, end: Real, weight: Real) -> Real:
    """Linear interpolation from the nearer end, so that both ends come out exactly."""
    nearer_end = weight > 0.5
    step = where(nearer_end, weight - 1, weight) * (end - start)
    return where(nearer_end, end, start) + step


def reciprocal(x: Real) -> Real:
    """1/x, which is infinite at zero for a float as it is for a tensor."""
    return math.inf if isinstance(x, float) and x == 0 else 1 / x


def log_gamma_ratio(a: Tensor, h: float) -> Tensor:
    """log Γ(a + h)/Γ(a), by Stirling's series where the two logs would cancel."""
    series = (a - 0.5) * torch.log1p(h / a) + h * (torch.log(a + h) - 1)
    series = series - h / (12 * a * (a + h))
    return torch.where(a > STIRLING_FROM, series, torch.lgamma(a + h) - torch.lgamma(a))


class _NoGradient(torch.autograd.Function):
    """Pass a result through, and refuse to differentiate it."""

    @staticmethod
    def forward(ctx: object, result: Tensor, *sources: Tensor) -> Tensor:
        return result.clone()

    @staticmethod
    def backward(ctx: object, *gradients: Tensor) -> None:
        raise NotImplementedError("SciPy's cdfs and quantiles have no gradient.")


@overload
def from_scipy(function: SciPyFunction, nu: Tensor, x: Real) -> Tensor: ...


@overload
def from_scipy(function: SciPyFunction, nu: Real, x: Real) -> Real: ...


@np.errstate(all="ignore")  # an infinite quantile is an answer
def from_scipy(function: SciPyFunction, nu: Real, x: Real) -> Real:
    """function(nu, x), worked out only once if a whole batch shares its nu."""
    if isinstance(nu, float) and isinstance(x, float):
        return float(function(nu, x))
    nu, x = tensor(nu), tensor(x)
    low, high = extremes(nu)
    nus = np.array(low, ndmin=nu.ndim) if low == high else nu.detach().numpy()
    result = torch.from_numpy(np.asarray(function(nus, x.detach().numpy())))
    if nu.requires_grad or x.requires_grad:
        return _NoGradient.apply(result, nu, x)
    return result


def t_cdf(nu: Array, t: Array) -> Array:
    """The probability that a standard t falls below t."""
    a, log_x = nu / 2, np.log(nu) - 2 * np.log(np.abs(t))
    tail = np.exp(a * log_x - special.betaln(a, 0.5)) / nu
    far = np.where(t < 0, tail, 1 - tail)
    return np.where(log_x < LOG_FAR_TAIL, far, special.stdtr(nu, t))


def t_quantile(nu: Array, p: Array) -> Array:
    """The point below which a standard t falls with probability p."""
    t = special.stdtrit(nu, p)
    if everywhere((abs(t) > LEAST_T) & (abs(t) < GREATEST_T)):
        return t
    # Invert the beta probability for x and for 1 − x apart: t² = ν(1 − x)/x.
    a, tails = nu / 2, 2 * np.minimum(p, 1 - p)
    t2 = nu * special.betainccinv(0.5, a, tails) / special.betaincinv(a, 0.5, tails)
    log_x = (np.log(tails * a) + special.betaln(a, 0.5)) / a
    far = np.exp((np.log(nu) - log_x) / 2)
    return np.copysign(np.where(log_x < LOG_FAR_TAIL, far, np.sqrt(t2)), p - 0.5)


def chi2_shortest(nu: Array, power: Array, mass: float) -> np.ndarray:
    """Ends that hold mass of χ²(ν), and have equal heights under x^(power/2) e^(−x/2).

    Equal heights fix both ends given r = log(high/low), so bisect on log r.
    """
    log_r = np.zeros_like(nu)
    for step in BISECTION_STEPS:
        r = np.exp(log_r)
        high = abs(power) * r / -np.expm1(-r)
        low = high * np.exp(-r)
        excess = special.chdtr(nu, low) + special.chdtrc(nu, high) - (1 - mass)
        log_r = log_r + np.copysign(step, excess)
    has_peak = power > 0  # or the density only falls, and the interval starts at zero
    if (has_peak & (abs(excess) > MASS_TOLERANCE)).any():
        raise ValueError("This interval is out of float64's reach: nu is too extreme.")
    return np.where(
        has_peak, [low, high], [np.zeros_like(nu), special.chdtri(nu, 1 - mass)]
    )
