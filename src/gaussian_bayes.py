"""Exact Bayesian inference for the mean and variance of a Gaussian.

One rule: a model is an immutable set of hyperparameters, ``update`` returns the
same kind of model, and asking about a quantity returns a torch distribution.

>>> x = [9.8, 10.4, 10.1, 9.5, 10.9, 10.2]
>>> posterior = NIX(mu=10, kappa=1, nu=2, sigma2=0.25).update(x)
>>> central_interval(posterior.mean_distribution())
(9.7275, 10.530)

Readings run along the first axis; further axes are separate data sets. Results
are float64. A name ending in 2 is a square; ``scale`` is never squared.

``numbers`` unpacks a model or a summary. In a summary, ``weight`` is the number of
readings that x̄ is worth: read it as N, unless the readings were given weights.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor

from gaussian_core.distributions import Normal, ScaledChiSq, ScaledInvChiSq, StudentT
from gaussian_core.draws import Draws
from gaussian_core.fields import numbers
from gaussian_core.inputs import Numbers, as_float64, as_shape, checked
from gaussian_core.intervals import Interval, central_interval, highest_density_interval
from gaussian_core.least_squares import Form, LeastSquares
from gaussian_core.line import as_points, checked_fit
from gaussian_core.model import Model
from gaussian_core.numerics import between, log_gamma_ratio, reciprocal, where
from gaussian_core.summary import Summary, scatter_about

__all__ = [
    "UnknownMean", "UnknownPrecision", "UnknownVariance", "NIX", "Line",
    "Normal", "StudentT", "ScaledChiSq", "ScaledInvChiSq", "Draws",
    "Interval", "central_interval", "highest_density_interval",
    "Summary", "Numbers", "as_float64",
]  # fmt: skip


class UnknownMean(Model):
    """The belief μ ~ N(mu, tau2), for readings whose variance is known_sigma2."""

    mu: Numbers
    tau2: Numbers
    known_sigma2: Numbers
    _needs = "a reading"

    @classmethod
    def reference(cls, *, known_sigma2: Numbers) -> Self:
        """The flat prior, τ² = ∞. It is improper until it has seen a reading."""
        return cls(mu=0, tau2=math.inf, known_sigma2=known_sigma2)

    def update(self, data: Numbers) -> UnknownMean:
        """The posterior: precisions add, and the mean moves towards x̄."""
        mu_0, tau2_0, sigma2 = numbers(self)
        n, x_bar, _, weight = numbers(self._summarise(data))
        if n == 0:
            return self
        data_precision = weight / sigma2
        precision = 1 / tau2_0 + data_precision
        mu = between(mu_0, x_bar, data_precision / precision)
        return UnknownMean(mu=mu, tau2=1 / precision, known_sigma2=sigma2)

    def mean_distribution(self) -> Normal:
        """The belief about μ."""
        mu, tau2, _ = self._proper()
        return Normal(mu, tau2**0.5)

    def predictive(self) -> Normal:
        """The belief about the next reading."""
        mu, tau2, sigma2 = self._proper()
        return Normal(mu, (tau2 + sigma2) ** 0.5)

    def log_marginal_likelihood(self, data: Numbers) -> Tensor:
        """The log evidence: how probable this prior finds the data."""
        x, sigma2 = self._summarise_for_evidence(data), self.known_sigma2
        return (
            -x.n / 2 * torch.log(2 * math.pi * sigma2)
            - torch.log1p(x.n * self.tau2 / sigma2) / 2
            - x.scatter / (2 * sigma2)
            - x.n * (x.mean - self.mu) ** 2 / (2 * (sigma2 + x.n * self.tau2))
        )


class UnknownPrecision(Model):
    """The belief λ ~ χ²(nu, lam), for readings whose mean is known_mu."""

    nu: Numbers
    lam: Numbers
    known_mu: Numbers

    @classmethod
    def reference(cls, *, known_mu: Numbers) -> Self:
        """The improper prior 1/λ, which is the limit ν → 0."""
        return cls(nu=0, lam=math.inf, known_mu=known_mu)

    def update(self, data: Numbers) -> UnknownPrecision:
        """The posterior: counts add, and so do sums of squares."""
        nu_0, lam_0, mu = numbers(self)
        x = self._summarise(data)
        if x.n == 0:
            return self
        nu = nu_0 + x.n
        scatter = nu_0 / lam_0 + scatter_about(x, mu)
        return UnknownPrecision(nu=nu, lam=reciprocal(scatter / nu), known_mu=mu)

    def precision_distribution(self) -> ScaledChiSq:
        """The belief about λ = 1/σ²."""
        nu, lam, _ = self._proper()
        return ScaledChiSq(nu, lam)

    def predictive(self) -> StudentT:
        """The belief about the next reading."""
        nu, lam, mu = self._proper()
        return StudentT(nu, mu, lam**-0.5)

    def log_marginal_likelihood(self, data: Numbers) -> Tensor:
        """The log evidence: how probable this prior finds the data."""
        x = self._summarise_for_evidence(data)
        return _log_evidence(self.nu, 1 / self.lam, x.n, x.scatter_about(self.known_mu))


class UnknownVariance(Model):
    """The belief σ² ~ χ⁻²(nu, sigma2), for readings whose mean is known_mu."""

    nu: Numbers
    sigma2: Numbers
    known_mu: Numbers

    @classmethod
    def reference(cls, *, known_mu: Numbers) -> Self:
        """The improper prior 1/σ², which is the limit ν → 0."""
        return cls(nu=0, sigma2=0, known_mu=known_mu)

    def update(self, data: Numbers) -> UnknownVariance:
        """The posterior: a weighted average of the guess and the data's variance."""
        nu_0, sigma2_0, mu = numbers(self)
        x = self._summarise(data)
        if x.n == 0:
            return self
        nu = nu_0 + x.n
        scatter = nu_0 * sigma2_0 + scatter_about(x, mu)
        return UnknownVariance(nu=nu, sigma2=scatter / nu, known_mu=mu)

    def variance_distribution(self) -> ScaledInvChiSq:
        """The belief about σ²."""
        nu, sigma2, _ = self._proper()
        return ScaledInvChiSq(nu, sigma2)

    def predictive(self) -> StudentT:
        """The belief about the next reading."""
        nu, sigma2, mu = self._proper()
        return StudentT(nu, mu, sigma2**0.5)

    def log_marginal_likelihood(self, data: Numbers) -> Tensor:
        """The log evidence: how probable this prior finds the data."""
        x = self._summarise_for_evidence(data)
        return _log_evidence(self.nu, self.sigma2, x.n, x.scatter_about(self.known_mu))


class NIX(Model):
    """The belief σ² ~ χ⁻²(nu, sigma2) and μ | σ² ~ N(mu, σ²/kappa).

    mu is a guess at the mean, worth kappa readings, and sigma2 is a guess at the
    variance, worth nu readings.
    """

    mu: Numbers
    kappa: Numbers
    nu: Numbers
    sigma2: Numbers
    _needs = "two or more readings, not all identical"

    @classmethod
    def reference(cls) -> Self:
        """The improper prior 1/σ², under which the interval for μ is the t-test's."""
        return cls(mu=0, kappa=0, nu=-1, sigma2=0)

    def update(self, data: Numbers) -> NIX:
        """The posterior: prior scatter, data scatter and their disagreement add."""
        mu_0, kappa_0, nu_0, sigma2_0 = numbers(self)
        n, x_bar, S, weight = numbers(self._summarise(data))
        if n == 0:
            return self
        kappa, nu = kappa_0 + weight, nu_0 + n
        mu = between(mu_0, x_bar, weight / kappa)
        disagreement = kappa_0 * (weight / kappa) * (x_bar - mu_0) ** 2
        scatter = nu_0 * sigma2_0 + S + disagreement
        # One reading leaves the reference prior with no scatter and ν = 0: avoid 0/0.
        return NIX(mu=mu, kappa=kappa, nu=nu, sigma2=scatter / where(nu > 0, nu, 1.0))

    def mean_distribution(self) -> StudentT:
        """The belief about μ, whatever σ² may be."""
        mu, kappa, nu, sigma2 = self._proper()
        return StudentT(nu, mu, (sigma2 / kappa) ** 0.5)

    def variance_distribution(self) -> ScaledInvChiSq:
        """The belief about σ², whatever μ may be."""
        _, _, nu, sigma2 = self._proper()
        return self._for_each(ScaledInvChiSq(nu, sigma2))

    def predictive(self) -> StudentT:
        """The belief about the next reading."""
        mu, kappa, nu, sigma2 = self._proper()
        return StudentT(nu, mu, (sigma2 * (1 + 1 / kappa)) ** 0.5)

    def sample(self, shape: Numbers = ()) -> tuple[Tensor, Tensor]:
        """Draws of (μ, σ²): first a variance, then a mean given that variance."""
        sigma2 = self.variance_distribution().sample(shape)
        mu = self.mu + (sigma2 / self.kappa).sqrt() * torch.randn_like(sigma2)
        return mu.detach(), sigma2

    def log_prob(self, *, mu: Numbers, sigma2: Numbers) -> Tensor:
        """The log of the joint density at (μ, σ²)."""
        variance = self.variance_distribution()
        sigma2 = checked("sigma2", sigma2, "positive")
        mean = Normal(self.mu, (sigma2 / self.kappa).sqrt())
        return mean.log_prob(mu) + variance.log_prob(sigma2)

    def log_marginal_likelihood(self, data: Numbers) -> Tensor:
        """The log evidence: how probable this prior finds the data."""
        x = self._summarise_for_evidence(data)
        shrink = self.kappa / (self.kappa + x.n)
        added = x.scatter + shrink * x.n * (x.mean - self.mu) ** 2
        return shrink.log() / 2 + _log_evidence(self.nu, self.sigma2, x.n, added)


def _log_evidence(nu: Tensor, sigma2: Tensor, n: int, added: Tensor) -> Tensor:
    """The log evidence of n readings that add `added` to the scatter of χ⁻²(ν, σ²)."""
    return (
        log_gamma_ratio(nu / 2, n / 2)
        - nu / 2 * torch.log1p(added / (nu * sigma2))
        - n / 2 * torch.log(math.pi * (nu * sigma2 + added))
    )


@dataclass(frozen=True, eq=False, repr=False)
class Line:
    """The belief about a straight line: each question is an update on other sums."""

    _fit: LeastSquares
    _prior: NIX | UnknownMean = NIX.reference()

    @classmethod
    def of(cls, x: Numbers, y: Numbers, weights: Numbers = None) -> Self:
        """The posterior under the reference prior. y[n] has variance σ²/weights[n]."""
        return cls(checked_fit(as_points(x, y, weights), Form.LINE))

    @property
    def residuals(self) -> Tensor:
        """How far each point lies above the least-squares line."""
        x, y, _ = self._fit.points.kept()
        return as_float64(self._fit.residuals(x, y))

    def slope_distribution(self) -> StudentT | Normal:
        """The belief about the slope."""
        return self._prior.update(self._fit.of_slope()).mean_distribution()

    def mean_distribution(self, at: Numbers) -> StudentT | Normal:
        """The belief about the line's height where x is at."""
        return self._prior.update(self._fit.of_height(at)).mean_distribution()

    def variance_distribution(self) -> ScaledInvChiSq:
        """The belief about σ², the variance of the readings about the line."""
        return NIX.reference().update(self._fit.of_slope()).variance_distribution()

    def predictive(self, at: Numbers, weight: Numbers = 1) -> StudentT | Normal:
        """The belief about the next reading taken where x is at, with that weight."""
        return self._prior.update(self._fit.of_height(at, weight)).mean_distribution()

    def sample(self, shape: Numbers = ()) -> tuple[Tensor, Tensor]:
        """Joint draws of (intercept, slope): first a variance, then both given it."""
        if isinstance(self._prior, UnknownMean):
            sigma2 = self._prior.known_sigma2.expand(as_shape(shape))
        else:
            sigma2 = self.variance_distribution().sample(shape)
        fit = self._fit
        height = fit.height + (sigma2 / fit.weight).sqrt() * torch.randn_like(sigma2)
        slope = fit.slope + (sigma2 / fit.x_scatter).sqrt() * torch.randn_like(sigma2)
        return (height - slope * fit.centre).detach(), slope.detach()

    def __repr__(self) -> str:
        return f"Line(n={self._fit.points.n}, slope={self._fit.slope:.6g})"
