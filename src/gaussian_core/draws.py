"""A belief that is known only through draws from it."""

import numpy as np
import torch
from torch import Tensor, distributions
from torch.distributions.constraints import Constraint

from gaussian_core import printing
from gaussian_core.fields import tensor
from gaussian_core.inputs import Numbers, as_readings, as_shape, checked


class Draws(distributions.Distribution):
    """The empirical distribution of some posterior draws of one quantity.

    Draws are not readings: more of them sharpen the picture of a belief, but do not
    narrow it. It has no density, so ``log_prob`` and ``mode`` raise an error.
    """

    arg_constraints: dict[str, Constraint] = {}

    def __init__(self, values: Numbers):
        x = checked("values", as_readings(values, "values"), "finite").detach()
        if x.ndim > 1 or len(x) < 2:
            raise ValueError(
                "Draws takes many draws of one quantity, in one column, but values has "
                f"shape {tuple(x.shape)}."
            )
        self._values = x
        self._sorted = torch.from_numpy(np.sort(x.numpy()))
        super().__init__(validate_args=False)

    @property
    def n(self) -> int:
        """The number of draws."""
        return len(self._sorted)

    @property
    def values(self) -> Tensor:
        """The draws, in the order given."""
        return self._values.clone()

    def cdf(self, value: Numbers) -> Tensor:
        """The share of the draws that are at or below value."""
        x = tensor(checked("value", value, "a number")).contiguous()
        return torch.searchsorted(self._sorted, x, right=True).double() / self.n

    def icdf(self, value: Numbers) -> Tensor:
        """The quantile, interpolated between the two nearest draws."""
        place = tensor(checked("the probability", value, "from 0 to 1")) * (self.n - 1)
        below, above = place.floor().long(), place.ceil().long()
        return torch.lerp(self._sorted[below], self._sorted[above], place - below)

    def sample(self, sample_shape: Numbers = ()) -> Tensor:
        """Pick from the draws at random, with replacement."""
        return self._sorted[torch.randint(self.n, as_shape(sample_shape))].clone()

    def log_prob(self, value: Numbers) -> Tensor:
        raise TypeError("Draws have no density and no mode. Plot their histogram.")

    @property
    def mode(self) -> Tensor:
        return self.log_prob(None)

    @property
    def mean(self) -> Tensor:
        return self._sorted.mean()

    @property
    def variance(self) -> Tensor:
        return (self._sorted - self.mean).var()

    def _shortest(self, mass: float) -> tuple[float, float]:
        """The Chen–Shao interval: the shortest between two draws that holds mass."""
        inside = int(np.ceil(mass * self.n))
        lowers, uppers = self._sorted[: self.n - inside + 1], self._sorted[inside - 1 :]
        best = (uppers - lowers).argmin()
        return lowers[best].item(), uppers[best].item()

    def __repr__(self) -> str:
        digits = printing.digits(self.mean, self.stddev, least=4)
        mean = printing.show(self.mean, f".{digits}g")
        return f"Draws(n={self.n}, mean={mean}, stddev={self.stddev:.4g})"
