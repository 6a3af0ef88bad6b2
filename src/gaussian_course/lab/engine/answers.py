"""An answer is some sums and the prior that they update. A doubt offers other sums."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

import gaussian_bayes as gb
from gaussian_core.fields import numbers
from gaussian_core.least_squares import Form, LeastSquares
from gaussian_core.points import Values
from gaussian_course.lab.engine.mixtures import Mixture, sum_of, within_step

Belief = gb.StudentT | gb.Normal | Mixture

REFERENCE = gb.NIX.reference()
AS_QUOTED = gb.UnknownMean.reference(known_sigma2=1)  # the weights are 1/u² exactly
QUOTED_DF = 2  # if that is doubted, it is a guess worth this many readings


@dataclass(eq=False)
class Answer:
    """What is believed about a mean or a line. Make another with ``replace``."""

    fit: LeastSquares
    prior: gb.NIX | gb.UnknownMean = REFERENCE
    noise: LeastSquares | None = None  # other sums for σ, if those of fit would not do
    systematic: float = 0.0  # the standard uncertainty of an error that all share
    rounding: float = 0.0  # the same for the error that rounding leaves
    drift: Answer | None = None  # the line on their order, if that is the result
    noise_grows: bool = False  # the weights are 1/x²

    def on(self, fit: LeastSquares, step: float) -> Answer | None:
        """The same update on another fit, if anything then says how large the noise is.

        For identical readings, the step to which they were rounded does.
        """
        if not fit.is_exact() or self.prior is AS_QUOTED:
            return replace(self, fit=fit, rounding=0.0)
        answer = replace(self, fit=fit._replace(scatter=0.0), rounding=0.0)
        if vars(self.prior)["nu"] > 0:
            return answer
        if fit.form is Form.MEAN and step and fit.df:
            return replace(answer, rounding=step / math.sqrt(12))
        return None

    @property
    def n(self) -> int:
        """The number of readings, even if only their summary was given."""
        return self.fit.points.n or self.fit.df + 1

    @property
    def line(self) -> gb.Line:
        return gb.Line(self.fit, self.prior)

    @cached_property
    def posterior(self) -> gb.NIX | gb.UnknownMean:
        """The belief about a mean, before any shared error is added."""
        return self.prior.update(self.fit.of_height(0))

    @property
    def t(self) -> list[tuple[float, float]]:
        """The (df, scale) of that belief, or nothing if the readings had no noise."""
        _, kappa, nu, sigma2 = numbers(self.posterior)
        return [(nu, math.sqrt(sigma2 / kappa))] if sigma2 > 0 else []

    @property
    def mean(self) -> float:
        return float(vars(self.posterior)["mu"])

    @property
    def offset(self) -> float:
        """The standard uncertainty that no number of readings would shrink."""
        return math.hypot(self.systematic, self.rounding)

    @cached_property
    def belief(self) -> Belief:
        """The belief about the mean, or about the line's slope."""
        if self.fit.form is not Form.MEAN:
            return self.line.slope_distribution()
        if isinstance(self.prior, gb.UnknownMean):
            return self.posterior.mean_distribution()
        if not self.t:
            step = self.rounding * math.sqrt(12)
            return within_step(self.mean, step, self.systematic)
        return sum_of(self.mean, self.t, self.offset)

    def variance_belief(self) -> gb.ScaledInvChiSq | None:
        """The belief about σ², or None if the readings showed no noise."""
        if self.drift:
            return self.drift.variance_belief()
        prior = self.prior if isinstance(self.prior, gb.NIX) else REFERENCE
        fit = self.noise or self.fit
        posterior = prior.update(fit.of_height(fit.centre))
        return posterior.variance_distribution() if posterior.sigma2 > 0 else None

    def predictive(self, x: Values) -> gb.StudentT | gb.Normal:
        """The belief about a new reading at x, which for a mean is its place."""
        if self.drift:
            return self.drift.predictive(x)
        fit = self.noise or self.fit
        if fit.form is Form.MEAN:
            return self.prior.update(fit.of_height(0)).predictive()
        return gb.Line(fit, self.prior).predictive(x, self.weight_at(x))

    def weight_at(self, x: Values) -> Values:
        """The weight of a new reading at x, whose bar is like its neighbours'."""
        points = self.fit.points
        if points.weights is None:
            return 1.0
        x = gb.as_float64(x, "x").detach().numpy()
        if self.noise_grows:  # but it is not trusted to vanish below the least x
            return np.maximum(abs(x), abs(points.x).min()) ** -2.0
        places, which = np.unique(points.x, return_inverse=True)
        bars = np.bincount(which, points.weights**-0.5) / np.bincount(which)
        return np.interp(x, places, bars) ** -2.0


@dataclass(eq=False)
class Difference:
    """One group's mean less another's. Pairs are one group, of differences."""

    groups: list[Answer]
    equal_sd: bool = False

    @property
    def is_pooled(self) -> bool:
        """One σ can serve both groups only while neither is taken in batches."""
        return self.equal_sd and all(group.noise is None for group in self.groups)

    @cached_property
    def belief(self) -> Belief:
        if len(self.groups) == 1:
            return self.groups[0].belief
        a, b = self.groups
        ts = _pooled(a, b) if self.is_pooled else a.t + b.t
        return sum_of(a.mean - b.mean, ts, math.hypot(a.offset, b.offset))


def _pooled(a: Answer, b: Answer) -> list[tuple[float, float]]:
    """The difference's t, if one σ serves both groups. Its prior counts only once."""
    _, _, nu_0, sigma2_0 = numbers(a.prior)
    _, kappa_a, nu_a, sigma2_a = numbers(a.posterior)
    _, kappa_b, nu_b, sigma2_b = numbers(b.posterior)
    nu = nu_a + nu_b - max(nu_0, 0)
    scatter = nu_a * sigma2_a + nu_b * sigma2_b - nu_0 * sigma2_0
    if scatter == 0:
        return []
    return [(nu, math.sqrt(scatter / nu * (1 / kappa_a + 1 / kappa_b)))]
