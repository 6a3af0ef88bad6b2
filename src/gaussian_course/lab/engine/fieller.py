"""The belief about where a line reaches a given height, by Fieller's (1954) theorem."""

import math

import torch
from torch import Tensor
from torch.distributions import Distribution

import gaussian_bayes as gb
from gaussian_core.fields import Field
from gaussian_core.inputs import as_shape


class Ratio(Distribution):
    """centre + top/bottom, for two beliefs that are independent given their shared σ.

    The ratio is below r when top − r × bottom is below zero, and that is a t again. The
    cdf leaves out only the chance that the bottom has the other sign. loc and scale are
    the estimate and its standard uncertainty, by the first-order rule.
    """

    arg_constraints = {}
    loc = Field("loc", "finite")
    scale = Field("scale", "positive")

    def __init__(
        self,
        centre: float,
        top: gb.StudentT | gb.Normal,
        bottom: gb.StudentT | gb.Normal,
    ):
        # Divide both by the bottom's estimate, which then is 1.
        size = bottom.loc.item()
        self._centre, self._ratio = centre, top.loc.item() / size
        self._u_top, self._u_bottom = (
            abs(b.scale.item() / size) for b in (top, bottom)
        )
        self._standard: gb.StudentT | gb.Normal = gb.Normal(0, 1)
        if isinstance(top, gb.StudentT):
            self._standard = gb.StudentT(top.df)
        self.loc = centre + self._ratio
        self.scale = math.hypot(self._u_top, self._ratio * self._u_bottom)
        super().__init__(validate_args=False)

    def _score(self, value: gb.Numbers) -> tuple[Tensor, Tensor]:
        """How many scales from zero r × bottom − top lies, and that score's slope."""
        r = gb.as_float64(value, "value") - self._centre
        variance = self._u_top**2 + (r * self._u_bottom) ** 2
        rise = self._u_top**2 + r * self._ratio * self._u_bottom**2
        return (r - self._ratio) / variance.sqrt(), rise / variance**1.5

    def cdf(self, value: gb.Numbers) -> Tensor:
        return self._standard.cdf(self._score(value)[0])

    def log_prob(self, value: gb.Numbers) -> Tensor:
        score, slope = self._score(value)
        return self._standard.log_prob(score) + slope.abs().log()

    def icdf(self, value: gb.Numbers) -> Tensor:
        """A root of Fieller's quadratic. It is infinite if the bottom may be zero."""
        t = self._standard.icdf(value)
        sureness = 1 - (t * self._u_bottom) ** 2
        variance = sureness * self._u_top**2 + (self._ratio * self._u_bottom) ** 2
        root = self._centre + (self._ratio + t * variance.sqrt()) / sureness
        return root.where(sureness > 0, t * math.inf)

    def sample(self, sample_shape: gb.Numbers = ()) -> Tensor:
        shape = as_shape(sample_shape)
        noise = gb.Normal(0, 1).sample((2, *shape))
        if isinstance(self._standard, gb.StudentT):  # one draw of σ serves both
            noise *= gb.ScaledInvChiSq(self._standard.df, 1).sample(shape).sqrt()
        top, bottom = (
            self._ratio + self._u_top * noise[0],
            1 + self._u_bottom * noise[1],
        )
        return self._centre + torch.div(top, bottom)

    def __repr__(self) -> str:
        return f"Ratio(loc={self.loc:.12g}, scale={self.scale:.6g})"
