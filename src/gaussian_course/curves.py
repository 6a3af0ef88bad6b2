"""Where to evaluate a density, and how much of it to show, from the values alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy import special
from torch import Tensor
from torch.distributions import Distribution

import gaussian_bayes as gb

Points = tuple[np.ndarray, np.ndarray]  # an array of x and an array of y

# Quantiles are close together where a density is high, and reach far into its tails.
PROBABILITIES = special.expit(np.linspace(-14, 14, 201))
EVEN_POINTS = 100  # evenly spaced as well, to fill the gaps between far quantiles
NEGLIGIBLE = 1e-4  # a curve ends where it falls to this share of its peak

TAIL = 0.02  # a curve is in view until it falls to this share of its own peak,
FLAT = 0.005  # or to this share of the tallest peak, where it merges with the axis
MARGIN = 0.06  # of the width, on each side
HEADROOM = 1.05  # the top of the axes, over the tallest peak
SOARING = 5  # a density with no peak is cut off at this many times its mean's height

BINS = 50
FENCE = 4  # a histogram stops this many interquartile ranges beyond the quartiles


class View(NamedTuple):
    """The part of the plane that is worth showing."""

    left: float
    right: float
    top: float


def array(values: gb.Numbers) -> np.ndarray:
    """Any numbers as a float64 NumPy array."""
    return gb.as_float64(values).detach().numpy()


def finite(values: np.ndarray) -> np.ndarray:
    """Those values that are neither infinite nor NaN."""
    return values[np.isfinite(values)]


def trace(dist: Distribution, x: gb.Numbers = None) -> Points:
    """Points along a density, at x if given. Draws give a histogram's outline."""
    if not hasattr(dist, "log_prob" if x is not None else "icdf"):
        raise TypeError(
            "A density needs a distribution, such as model.mean_distribution() or "
            f"gb.Draws(draws), not {type(dist).__name__}."
        )
    if isinstance(dist, gb.Draws):
        return _histogram(dist, x)
    if x is not None:
        return array(x), np.exp(_ask(dist.log_prob, x))
    if shape := getattr(dist, "batch_shape", ()):
        raise ValueError(f"Draw one distribution at a time, not {tuple(shape)}.")
    quantiles = finite(_ask(dist.icdf, PROBABILITIES))
    if len(np.unique(quantiles)) < 2:
        raise ValueError(f"{dist} is too flat or too narrow for float64 to draw.")
    even = np.linspace(quantiles[0], quantiles[-1], EVEN_POINTS)
    x, y = trace(dist, np.union1d(quantiles, even))
    x, y = x[np.isfinite(y)], y[np.isfinite(y)]
    visible = np.flatnonzero(y > NEGLIGIBLE * peak(x, y))
    kept = slice(visible[0], visible[-1] + 2)  # with one point more, to reach the axis
    return x[kept], y[kept]


def area(dist: Distribution, low: gb.Numbers, high: gb.Numbers) -> Points:
    """The outline of the area under a density between two values."""
    x, y = trace(dist)
    y = np.minimum(y, HEADROOM * peak(x, y))
    low, high = np.clip([float(low), float(high)], x[0], x[-1])
    inside = (low < x) & (x < high)
    ends = np.interp([low, high], x, y)
    return (
        np.r_[low, low, x[inside], high, high],
        np.r_[0, ends[0], y[inside], ends[1], 0],
    )


def surface(model: gb.NIX) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Means, variances, and a NIX's density on their grid, a row for each variance."""
    across = trace(model.mean_distribution())[0]
    up = trace(model.variance_distribution())[0]
    log_density = model.log_prob(mu=across, sigma2=up[:, None])
    return across, up, np.exp(array(log_density))


def peak(x: np.ndarray, y: np.ndarray) -> float:
    """A density's height. One that soars at its left end is cut off."""
    if y.argmax() > 0:
        return float(y.max())
    mean = np.trapezoid(x * y, x)
    return float(min(y.max(), SOARING * np.interp(mean, x, y)))


def view(
    densities: Sequence[Points], also: gb.Numbers = (), flat: float = FLAT
) -> View:
    """A view of each density's peak and visible part, and of the values in also."""
    peaks = [peak(x, y) for x, y in densities]
    tallest = max(peaks, default=0)
    shown = [array(also)]
    for (x, y), height in zip(densities, peaks, strict=True):
        lowest = max(TAIL * height, flat * tallest)
        shown.append(x[y >= min(lowest, height)])  # its peak, however low that is
    every = finite(np.concatenate(shown))
    least, greatest = float(every.min()), float(every.max())
    width = (greatest - least) or abs(least) or 1  # a lone value needs a margin too
    left, right = least - MARGIN * width, greatest + MARGIN * width
    if densities and least >= 0 and all(x[0] >= 0 for x, _ in densities):
        left = max(left, 0)  # there is no negative variance to show
    return View(left, right, HEADROOM * tallest)


def _histogram(draws: gb.Draws, edges: gb.Numbers) -> Points:
    """Heights are shares of all the draws, so those outside do not inflate the bars."""
    if edges is None:
        least, lower, upper, most = _ask(draws.icdf, [0.0005, 0.25, 0.75, 0.9995])
        reach = FENCE * (upper - lower) or np.inf  # or a tail takes every bin
        ends = max(least, lower - reach), min(most, upper + reach)
        edges = np.histogram_bin_edges([], BINS, ends)
    counts, edges = np.histogram(array(draws.values), array(edges))
    heights = counts / np.diff(edges) / draws.n
    return np.repeat(edges, 2), np.r_[0, np.repeat(heights, 2), 0]


def _ask(method: Callable[[Tensor], Tensor], values: gb.Numbers) -> np.ndarray:
    return array(method(torch.from_numpy(array(values))))
