"""The belief about a sum of independent errors: t's, a normal offset, one step."""

import math
from typing import NamedTuple

import numpy as np
import torch
from scipy import optimize, special
from torch import Tensor
from torch.distributions import Distribution

import gaussian_bayes as gb
from gaussian_core.fields import Field
from gaussian_core.inputs import as_shape, checked
from gaussian_core.points import Places
from gaussian_course.lab.engine.columns import Array

# A t is an average of normals over their precision. These are the precisions taken,
# each by how many standard deviations out its quantile would be in a normal.
SCORES = np.linspace(-7, 7, 85)
NEGLIGIBLE = 30  # a part whose log weight is so far below the greatest is left out
ODDS_STEPS = np.arange(-160, 161)  # enough to reach that, at one degree of freedom
SLICES = 400  # narrow normals that make up one step of an instrument


class Parts(NamedTuple):
    """Weighted t's with one df, or normals if it is infinite, about a common centre."""

    df: float
    scales: Array
    weights: Array
    shifts: Array | float = 0.0

    def cdf(self, distance: Array | float) -> Array:
        """The probability of falling below the centre plus this distance."""
        z = (distance - self.shifts) / self.scales
        below = special.ndtr(z) if self.df == math.inf else special.stdtr(self.df, z)
        return below @ self.weights

    def distribution(self, chosen: Places | slice) -> gb.StudentT | gb.Normal:
        """Some of the parts, as a batch."""
        shifts = np.broadcast_to(self.shifts, self.scales.shape)[chosen]
        if self.df == math.inf:
            return gb.Normal(shifts, self.scales[chosen])
        return gb.StudentT(self.df, shifts, self.scales[chosen])


class Mixture(Distribution):
    """A symmetric belief, with a t's attributes. Its scale is its standard uncertainty.

    It is the sum of centre, some t's given as (df, scale), and a further error whose
    standard deviation is offset. parts is that sum, written as a mixture.
    """

    arg_constraints = {}
    loc = Field("loc", "finite")
    scale = Field("scale", "positive")

    def __init__(
        self, centre: float, ts: list[tuple[float, float]], offset: float, parts: Parts
    ):
        self._centre, self._ts, self._offset, self._parts = centre, ts, offset, parts
        self.loc, self.scale = centre, math.hypot(offset, *(scale for _, scale in ts))
        super().__init__(validate_args=False)

    @property
    def mode(self) -> Tensor:
        return self.loc

    @property
    def mean(self) -> Tensor:
        return self.loc + sum(gb.StudentT(df).mean for df, _ in self._ts)

    @property
    def variance(self) -> Tensor:
        of_ts = sum(gb.StudentT(df, 0, scale).variance for df, scale in self._ts)
        return gb.as_float64(self._offset**2) + of_ts

    def log_prob(self, value: gb.Numbers) -> Tensor:
        parts = self._parts.distribution(slice(None))
        log_weights = gb.as_float64(self._parts.weights).log()

        def at(x: float) -> float:
            return float((parts.log_prob(x - self._centre) + log_weights).logsumexp(0))

        return gb.as_float64(value, "value").apply_(at)

    def cdf(self, value: gb.Numbers) -> Tensor:
        x = gb.as_float64(value, "value")
        return x.apply_(lambda x: self._parts.cdf(x - self._centre)).clamp(max=1)

    def icdf(self, value: gb.Numbers) -> Tensor:
        def at(p: float) -> float:
            return self._centre + math.copysign(self.reach(min(p, 1 - p)), p - 0.5)

        return gb.as_float64(checked("the probability", value, "from 0 to 1")).apply_(
            at
        )

    def reach(self, tail: float) -> float:
        """How far from the centre a tail of this probability begins."""
        if not 0 < tail < 0.5 - 1e-9:
            return 0.0 if tail else math.inf

        def excess(log_distance: float) -> float:  # nearly straight, on log scales
            return math.log(self._parts.cdf(-math.exp(log_distance)) / tail + 1e-300)

        # Each term's own reach, added in quadrature, is a fair guess. It is
        # furthest out, too high, in the far tail of a rectangular distribution.
        reaches = [scale * special.stdtrit(df, tail) for df, scale in self._ts]
        guess = math.log(math.hypot(self._offset * special.ndtri(tail), *reaches))
        bounds = guess - math.log(30), guess + math.log(2)
        return math.exp(optimize.brentq(excess, *bounds, xtol=1e-10))

    def sample(self, sample_shape: gb.Numbers = ()) -> Tensor:
        choice = torch.distributions.Categorical(gb.as_float64(self._parts.weights))
        chosen = choice.sample(as_shape(sample_shape)).numpy()
        return self._centre + self._parts.distribution(chosen).sample()

    def __repr__(self) -> str:
        return f"Mixture(loc={self._centre:.12g}, scale={self.scale:.6g})"


def sum_of(
    centre: float, ts: list[tuple[float, float]], offset: float
) -> gb.StudentT | gb.Normal | Mixture:
    """The belief about centre + up to two t's, each (df, scale), + N(0, offset²)."""
    if not ts:
        return gb.Normal(centre, offset)
    df, scale = ts[0]
    if len(ts) == 1 and not offset:
        return gb.StudentT(df, centre, scale)
    if len(ts) == 1:
        parts = Parts(df, np.array([scale]), np.ones(1))
    else:
        parts = _behrens_fisher(*ts[0], *ts[1])
    return Mixture(centre, ts, offset, _plus_normal(parts, offset) if offset else parts)


def within_step(centre: float, step: float, offset: float) -> Mixture:
    """The rectangular distribution over one step, + N(0, offset²)."""
    shifts = step * ((np.arange(SLICES) + 0.5) / SLICES - 0.5)
    scales = np.full(SLICES, math.hypot(step / SLICES, offset))
    parts = Parts(math.inf, scales, np.full(SLICES, 1 / SLICES), shifts)
    return Mixture(centre, [], math.hypot(step / math.sqrt(12), offset), parts)


def _behrens_fisher(df_a: float, scale_a: float, df_b: float, scale_b: float) -> Parts:
    """The sum of two t's, as a mixture of t's (Ruben, 1960).

    Each t is a normal over the root of a χ². Given the share that the first χ² has of
    their total, the sum is a t on both their degrees, and that share is a beta
    variable. Its log odds have so smooth a density that an even grid gives ten digits.
    """
    df = df_a + df_b
    spacing = (4 + df_a * df_b / df) ** -0.5
    log_odds = math.log(df_a / df_b) + spacing * ODDS_STEPS
    odds = np.exp(log_odds)
    log_weights = (df_a * log_odds - df * np.log1p(odds)) / 2
    log_weights -= log_weights.max()
    likely = log_weights > -NEGLIGIBLE
    odds, weights = odds[likely], np.exp(log_weights[likely])
    scatter = (df_a * scale_a**2 / odds + df_b * scale_b**2) * (1 + odds)
    return Parts(df, np.sqrt(scatter / df), weights / weights.sum())


def _plus_normal(parts: Parts, offset: float) -> Parts:
    """Write each t as an average of normals, to whose variances offset² then adds."""
    precisions = special.chdtri(parts.df, special.ndtr(SCORES)) / parts.df
    variances = np.divide.outer(parts.scales**2, precisions) + offset**2
    weights = np.outer(parts.weights, np.exp(-(SCORES**2) / 2))
    likely = weights > math.exp(-NEGLIGIBLE)
    weights = weights[likely]
    return Parts(math.inf, np.sqrt(variances[likely]), weights / weights.sum())
