"""The four families of distribution, each a whole torch distribution in float64."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Self

import torch
from scipy import special
from torch import Tensor, distributions
from torch.distributions import constraints

from gaussian_core import printing
from gaussian_core.fields import Field, Real, tensor
from gaussian_core.inputs import Numbers, as_shape, checked, common_shape
from gaussian_core.numerics import (
    from_scipy,
    log_gamma_ratio,
    reciprocal,
    t_cdf,
    t_quantile,
)


class Parameter(Field):
    """A field that reads in the shape of its distribution's whole batch."""

    def __get__(self, owner: Any, kind: type | None = None) -> Any:
        value = super().__get__(owner)
        if owner is None or value.shape == owner.batch_shape:
            return value
        return value.expand(owner.batch_shape)


class Family(distributions.Distribution):
    """What the families share: they take plain numbers and answer in float64.

    A family lists its parameters in arg_constraints, and gives the three formulas
    below, which need not check their input. Its torch base class supplies the rest.
    """

    has_rsample = True
    _log_prob: Callable[..., Tensor]
    _cdf: Callable[..., Tensor]
    _icdf: Callable[..., Real]

    def __init_subclass__(cls) -> None:
        for name in cls.arg_constraints:  # type: ignore[attr-defined]
            rule = "finite" if name == "loc" else "positive"
            setattr(cls, name, Parameter(name, rule))

    def _keep(self, *values: Numbers) -> None:
        """Check and store the parameters, in place of the torch class's __init__."""
        for name, value in zip(self.arg_constraints, values, strict=True):
            setattr(self, name, value)
        shape = torch.Size(common_shape(vars(self)))
        distributions.Distribution.__init__(self, shape, validate_args=False)

    def _numbers(self) -> list[Real]:
        """The parameters as they are kept: floats if possible."""
        return [vars(self)[name] for name in self.arg_constraints]

    def _ask(
        self, formula: Callable[[Tensor], Real], name: str, value: Numbers, rule: str
    ) -> Tensor:
        """formula(value), once value keeps the rule, for each member of the batch."""
        x = checked(name, value, rule)
        shape = common_shape({name: x, **vars(self)})
        answer = tensor(formula(tensor(x)))
        return answer if answer.shape == shape else answer.expand(shape)

    def log_prob(self, value: Numbers) -> Tensor:
        """The log of the density at value."""
        return self._ask(self._log_prob, "value", value, "a number")

    def cdf(self, value: Numbers) -> Tensor:
        """The probability of falling below value."""
        return self._ask(self._cdf, "value", value, "a number")

    def icdf(self, value: Numbers) -> Tensor:
        """The quantile: the point with probability value below it."""
        return self._ask(self._icdf, "the probability", value, "from 0 to 1")

    def expand(self, batch_shape: Sequence[int], _instance: object = None) -> Self:
        family: Callable[..., Self] = type(self)
        return family(*(tensor(v).expand(batch_shape) for v in self._numbers()))

    def _extended_shape(self, sample_shape: Numbers = ()) -> torch.Size:
        """Torch asks this for the shape of every sample, so sample(1000) works too."""
        return as_shape(sample_shape) + self.batch_shape

    def __repr__(self) -> str:
        return printing.call(self, self.arg_constraints, vars(self).get("scale", 0.0))


class Normal(Family, distributions.Normal):
    """N(loc, scale²). As everywhere in torch, scale is the standard deviation."""

    arg_constraints = {"loc": constraints.real, "scale": constraints.positive}

    def __init__(self, loc: Numbers, scale: Numbers):
        self._keep(loc, scale)

    def _log_prob(self, x: Tensor) -> Tensor:
        z = (x - self.loc) / self.scale
        return -(z**2) / 2 - torch.log(math.sqrt(2 * math.pi) * self.scale)

    def _cdf(self, x: Tensor) -> Tensor:
        return torch.erfc((self.loc - x) / self.scale / math.sqrt(2)) / 2

    def _icdf(self, p: Real) -> Real:
        loc, scale = self._numbers()
        z = torch.special.ndtri(p) if isinstance(p, Tensor) else float(special.ndtri(p))
        return loc + scale * z


class StudentT(Family, distributions.StudentT):
    """St(df, loc, scale²). The scale is not the standard deviation, but less."""

    arg_constraints = {"df": constraints.positive, **Normal.arg_constraints}

    def __init__(self, df: Numbers, loc: Numbers = 0, scale: Numbers = 1):
        self._keep(df, loc, scale)

    def _log_prob(self, x: Tensor) -> Tensor:
        z = (x - self.loc) / self.scale
        return (
            log_gamma_ratio(self.df / 2, 1 / 2)
            - torch.log(torch.sqrt(math.pi * self.df) * self.scale)
            - (self.df + 1) / 2 * torch.log1p(z**2 / self.df)
        )

    def _cdf(self, x: Tensor) -> Tensor:
        return from_scipy(t_cdf, self.df, (x - self.loc) / self.scale)

    def _icdf(self, p: Real) -> Real:
        df, loc, scale = self._numbers()
        return loc + scale * from_scipy(t_quantile, df, p)

    def rsample(self, sample_shape: Numbers = ()) -> Tensor:
        precision = ScaledChiSq(self.df, 1).rsample(sample_shape)
        return self.loc + self.scale * torch.randn_like(precision) / precision.sqrt()

    @property
    def mean(self) -> Tensor:
        if (self.df <= 1).any():
            raise ValueError("With df ≤ 1 a t has no mean or variance: use its mode.")
        return self.loc

    @property
    def variance(self) -> Tensor:
        square = self.scale.expand_as(self.mean) ** 2  # raises if there is no mean
        return _moment(square * self.df, self.df - 2)


class ScaledChiSq(Family, distributions.Gamma):
    """χ²(nu, lam): lam times the average of nu squared standard normals. A gamma."""

    arg_constraints = dict.fromkeys(["nu", "lam"], constraints.positive)
    nu: Tensor
    lam: Tensor

    def __init__(self, nu: Numbers, lam: Numbers):
        self._keep(nu, lam)

    @property
    def concentration(self) -> Tensor:  # type: ignore[override]
        return self.nu / 2

    @property
    def rate(self) -> Tensor:  # type: ignore[override]
        return self.nu / (2 * self.lam)

    def _log_prob(self, x: Tensor) -> Tensor:
        a, b = self.concentration, self.rate
        log_p = b.log() + torch.xlogy(a - 1, b * x) - b * x - a.lgamma()
        return log_p.where((x >= 0) & (b * x < math.inf), -math.inf)

    # SciPy's chdtr is the χ² cdf, chdtrc its upper tail, and chdtri that one's inverse.
    def _cdf(self, x: Tensor) -> Tensor:
        return from_scipy(special.chdtr, self.nu, self.nu * x.clamp(min=0) / self.lam)

    def _icdf(self, p: Real) -> Real:
        nu, lam = self._numbers()
        return 2 * lam / nu * from_scipy(special.gammaincinv, nu / 2, p)


class ScaledInvChiSq(Family):
    """χ⁻²(nu, sigma2): one over a χ²(nu, 1/sigma2) draw. It is an inverse gamma."""

    arg_constraints = dict.fromkeys(["nu", "sigma2"], constraints.positive)
    support = constraints.positive
    nu: Tensor
    sigma2: Tensor

    def __init__(self, nu: Numbers, sigma2: Numbers):
        self._keep(nu, sigma2)

    def _log_prob(self, x: Tensor) -> Tensor:
        inside = x > 0
        x = x.where(inside, 1)  # so that the branch not taken has a gradient too
        a, b = self.nu / 2, self.nu * self.sigma2 / 2
        log_p = a * b.log() - (a + 1) * x.log() - b / x - a.lgamma()
        return log_p.where(inside, -math.inf)

    def _cdf(self, x: Tensor) -> Tensor:
        chi2 = self.nu * self.sigma2 / x.where(x > 0, 0)
        return from_scipy(special.chdtrc, self.nu, chi2)

    def _icdf(self, p: Real) -> Real:
        nu, sigma2 = self._numbers()
        return nu * sigma2 * reciprocal(from_scipy(special.chdtri, nu, p))

    def rsample(self, sample_shape: Numbers = ()) -> Tensor:
        return self.sigma2 / ScaledChiSq(self.nu, 1).rsample(sample_shape)

    def entropy(self) -> Tensor:
        a = self.nu / 2
        return a + (a * self.sigma2).log() + a.lgamma() - (1 + a) * a.digamma()

    @property
    def mode(self) -> Tensor:
        return self.nu * self.sigma2 / (self.nu + 2)

    @property
    def mean(self) -> Tensor:
        return _moment(self.nu * self.sigma2, self.nu - 2)

    @property
    def variance(self) -> Tensor:
        return _moment(
            2 * (self.nu * self.sigma2) ** 2, (self.nu - 2) ** 2 * (self.nu - 4)
        )


def _moment(top: Tensor, bottom: Tensor) -> Tensor:
    """A moment top/bottom, which is infinite unless bottom is positive.

    Dividing by zero, even in the branch not taken, would make the gradient NaN.
    """
    exists = bottom > 0
    return torch.where(exists, top / bottom.where(exists, 1), math.inf)
