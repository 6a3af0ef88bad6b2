"""Credible intervals, and what may be done with one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from torch import Tensor, distributions

from gaussian_core import printing
from gaussian_core.distributions import (
    Family,
    Normal,
    ScaledChiSq,
    ScaledInvChiSq,
    StudentT,
)
from gaussian_core.draws import Draws
from gaussian_core.fields import Real, tensor
from gaussian_core.inputs import Numbers, checked, extremes
from gaussian_core.numerics import chi2_shortest, from_scipy, where

FEWEST_IN_TAILS = 1.999  # a draw in each tail, less a little for the rounding of mass


class _Ends(NamedTuple):
    # Tensors from the functions below, but floats in the results of the lab calls.
    lower: Any
    upper: Any


class Interval(_Ends):
    """The pair ``(lower, upper)``. ``f"{interval:.2f}"`` sets the digits shown.

    ``value in interval`` says whether value lies between the ends. Adding a number, or
    multiplying by one, gives the interval for the quantity so changed.
    """

    __slots__ = ()
    __array_priority__ = 1e4  # NumPy's numbers leave the arithmetic to this class

    def sqrt(self) -> Interval:
        """An interval for σ² as one for σ, holding the same mass."""
        checked("An interval for σ²", self.lower, "zero or positive")
        return Interval(self.lower**0.5, self.upper**0.5)

    def __contains__(self, value: Numbers) -> bool:
        x = checked("The value", value, "a number")
        inside = (self.lower <= x) & (x <= self.upper)
        if getattr(inside, "ndim", 0):
            raise ValueError(
                "`in` takes one value and one interval. For many, use "
                "(interval.lower <= value) & (value <= interval.upper)."
            )
        return bool(inside)

    def _moved(self, move: Callable[[Real, Real], Real], by: Numbers) -> Interval:
        if isinstance(by, tuple):
            raise TypeError(
                "Two intervals cannot be combined by their ends. Draw from both "
                "beliefs, compute with the draws, and make Draws of the result."
            )
        by = checked("The number", by, "finite")
        a, b = move(self.lower, by), move(self.upper, by)
        return Interval(where(a <= b, a, b), where(a <= b, b, a))

    def __add__(self, number: Numbers) -> Interval:
        return self._moved(lambda end, x: end + x, number)

    def __sub__(self, number: Numbers) -> Interval:
        return self._moved(lambda end, x: end - x, number)

    def __rsub__(self, number: Numbers) -> Interval:
        return self._moved(lambda end, x: x - end, number)

    def __mul__(self, number: Numbers) -> Interval:
        return self._moved(lambda end, x: end * x, number)

    def __truediv__(self, number: Numbers) -> Interval:
        return self._moved(lambda end, x: end / x, number)

    def __neg__(self) -> Interval:
        return self * -1

    __radd__ = __add__
    __rmul__ = __mul__

    def __format__(self, spec: str) -> str:
        if not spec:
            digits = printing.digits(self.lower, self.upper - self.lower, least=4)
            spec = f"#.{digits}g"
        return f"({printing.show(self.lower, spec)}, {printing.show(self.upper, spec)})"

    def __repr__(self) -> str:
        return format(self)


def central_interval(dist: distributions.Distribution, mass: float = 0.95) -> Interval:
    """The interval that holds mass and leaves equal probability on each side."""
    dist, mass = _request(dist, mass)
    tail = (1 - mass) / 2
    if isinstance(dist, Family):
        lower, upper = dist._icdf(tail), dist._icdf(1 - tail)
        return _interval(lower, upper, dist.batch_shape)
    try:
        return _interval(dist.icdf(tensor(tail)), dist.icdf(tensor(1 - tail)))
    except NotImplementedError:
        raise TypeError(
            f"Torch has no quantiles for {type(dist).__name__}. Use its draws: "
            "Draws(dist.sample((100_000,)))."
        ) from None


def highest_density_interval(
    dist: distributions.Distribution, mass: float = 0.95
) -> Interval:
    """The shortest interval that holds mass: no point outside is denser than one in."""
    dist, mass = _request(dist, mass)
    if isinstance(dist, Normal | StudentT):
        return central_interval(dist, mass)  # the two agree, by symmetry
    if isinstance(dist, Draws):
        return _interval(*dist._shortest(mass))
    if isinstance(dist, ScaledChiSq):
        low, high = _chi2_ends(dist.nu, mass, inverse=False)
        return _interval(dist.lam * low / dist.nu, dist.lam * high / dist.nu)
    if isinstance(dist, ScaledInvChiSq):
        low, high = _chi2_ends(dist.nu, mass, inverse=True)
        return _interval(dist.nu * dist.sigma2 / high, dist.nu * dist.sigma2 / low)
    raise TypeError(
        f"There is no exact shortest interval for {type(dist).__name__}. Use its "
        "draws: Draws(dist.sample((100_000,)))."
    )


def _chi2_ends(nu: Tensor, mass: float, *, inverse: bool) -> Tensor:
    """The values of y ~ χ²(ν) at the ends of the shortest interval for y, or for 1/y.

    The density of y goes as y^((ν − 2)/2) e^(−y/2). That of 1/y has a Jacobian, y².
    """
    shift = 2.0 if inverse else -2.0
    return from_scipy(lambda nu, by: chi2_shortest(nu, nu + by, mass), nu, shift)


def _request(dist: object, mass: Numbers) -> tuple[distributions.Distribution, float]:
    """The distribution, as one of ours if it is torch's, and the mass as a float."""
    if not isinstance(dist, Family):
        dist = as_ours(dist)
    mass = as_mass(mass)
    if isinstance(dist, Draws) and dist.n * (1 - mass) < FEWEST_IN_TAILS:
        raise ValueError(
            f"{dist.n} draws are too few for a {100 * mass:g}% interval: none falls in "
            "its tails. Take many more. Readings are not draws: update a model on them."
        )
    return dist, mass


def as_mass(mass: Numbers) -> float:
    """The probability that an interval is to hold."""
    mass = checked("mass", mass, "a number")
    if not isinstance(mass, float):
        raise TypeError("mass must be one plain number, such as 0.95.")
    if not 0 < mass < 1:
        raise ValueError(f"mass must lie between 0 and 1 (95% is 0.95), not {mass:g}.")
    return mass


def as_ours(dist: object) -> distributions.Distribution:
    """Our family in place of torch's own, or any other distribution as it is."""
    if isinstance(dist, distributions.Normal):
        return Normal(dist.loc, dist.scale)
    if isinstance(dist, distributions.StudentT):
        return StudentT(dist.df, dist.loc, dist.scale)
    if isinstance(dist, distributions.Gamma | distributions.InverseGamma):
        a, b = dist.concentration.double(), dist.rate.double()
        if isinstance(dist, distributions.Gamma):
            return ScaledChiSq(2 * a, a / b)
        return ScaledInvChiSq(2 * a, b / a)
    if isinstance(dist, distributions.Distribution):
        return dist
    if hasattr(dist, "__len__"):
        raise TypeError(
            f"An interval needs a distribution, not a bare {type(dist).__name__}. If "
            "these are draws from a posterior, pass Draws(values). If they are "
            "readings, pass NIX.reference().update(values).mean_distribution()."
        )
    raise TypeError(
        "An interval needs a distribution, such as model.mean_distribution() or "
        f"model.predictive(), not {type(dist).__name__}."
    )


def _interval(lower: Real, upper: Real, shape: tuple[int, ...] = ()) -> Interval:
    narrowest, _ = extremes(upper - lower)
    if not narrowest > 0:  # NaN too
        raise ValueError(
            "float64 cannot tell this interval's ends apart. Subtract a round number "
            "from the readings, raise mass, or give the prior more weight."
        )
    lower, upper = tensor(lower), tensor(upper)
    if shape and lower.shape != shape:  # the members of the batch share one interval
        lower, upper = lower.expand(shape).clone(), upper.expand(shape).clone()
    return Interval(lower, upper)
