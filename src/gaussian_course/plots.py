"""One look for every figure. The helpers draw on an axes and do no inference.

Grids, limits and contour levels come from the values. A limit that you set is kept.
"""

from collections.abc import Mapping
from typing import Any

import matplotlib as mpl
import numpy as np
import torch
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgba
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter
from torch import Tensor
from torch.distributions import Distribution

from gaussian_bayes import NIX, Draws, Numbers
from gaussian_course import curves

# Each role keeps its colour and its line, so that neither alone has to be told apart.
ROLES: dict[str, dict[str, Any]] = {
    "prior": {"color": "#c77c00", "linestyle": (0, (4, 2))},
    "likelihood": {"color": "#009e73", "linestyle": (0, (1, 1.5))},
    "posterior": {"color": "#0b7bc0", "linestyle": (0, ())},
    "predictive": {"color": "#b8569a", "linestyle": (0, (5, 1.5, 1, 1.5))},
    "comparison": {"color": "#d5451b", "linestyle": (0, (2, 1))},
    "data": {"color": "#777777", "linestyle": (0, ())},
}

# Small figures with large type, which stay legible on a phone.
STYLE: dict[Any, Any] = {
    "figure.figsize": (5.6, 3.1),
    "figure.dpi": 110,
    "figure.constrained_layout.use": True,
    "font.size": 11.5,
    "legend.fontsize": 11,
    "legend.frameon": False,
    "legend.labelspacing": 0.3,
    "lines.linewidth": 2,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.xmargin": 0,
    "axes.formatter.limits": (-3, 6),  # or the ticks of small values run together
}

BANDS = [0.01, 0.03, 0.1, 0.3, 0.6, 0.85, 1]  # contour levels, as shares of the peak
OUTSIZE = 20  # an interval this many times the median width runs off the axes
# Heights of a rug's dots, as shares of the axes: the lowest, the step from one equal
# reading to the next, and the most that a stack may rise.
RUG_FOOT, RUG_STEP, RUG_STACK = 0.025, 0.035, 0.3
SHADING = 0.22  # the opacity of an interval's fill


class Density(Line2D):
    """A curve whose far tails have no say in the limits of its axes."""

    @property
    def points(self) -> curves.Points:
        return np.asarray(self.get_xdata()), np.asarray(self.get_ydata())


def use_style() -> None:
    """Apply the chapter's style to every figure from here on."""
    mpl.rcParams.update(STYLE)


def grid(low: Numbers, high: Numbers, points: int = 400) -> Tensor:
    """Evenly spaced float64 values."""
    return torch.linspace(float(low), float(high), points, dtype=torch.float64)


def blues(count: int) -> np.ndarray:
    """A ramp of colours for a family of curves, all visible on white and on black."""
    ramp = LinearSegmentedColormap.from_list("", ["#3fa3dc", "#1560b0", "#061633"])
    return ramp(np.linspace(0, 1, count))


def density(
    ax: Axes,
    dist: Distribution,
    x: Numbers = None,
    role: str = "posterior",
    **style: Any,
) -> None:
    """Draw a density in its role's style, labelled with the role unless told.

    dist is anything with log_prob and icdf, or Draws, which make a histogram.
    Give x to choose the grid, or the histogram's edges, yourself.
    """
    points = curves.trace(dist, x)
    look = {"label": role, **ROLES[role], **style}
    if isinstance(dist, Draws):
        ax.fill(*points, color=look["color"], alpha=0.1, linewidth=0)
        look = {"linewidth": 1, **look}
    if x is None:
        ax.add_artist(Density(*points, **look))
    else:
        ax.plot(*points, **look)
    _fit(ax)


def family(ax: Axes, named: Mapping[str, Distribution]) -> None:
    """Draw labelled densities in a ramp of colours, from light to dark."""
    for (name, dist), colour in zip(named.items(), blues(len(named)), strict=True):
        density(ax, dist, color=colour, label=name)


def shade(
    ax: Axes,
    dist: Distribution,
    interval: Numbers,
    role: str = "posterior",
    **style: Any,
) -> None:
    """Fill the area under a density between an interval's ends."""
    look = {"color": ROLES[role]["color"], "alpha": SHADING, "linewidth": 0, **style}
    ax.fill_between(*curves.area(dist, interval[0], interval[1]), **look)
    _fit(ax)


def band(ax: Axes, interval: Numbers) -> None:
    """Shade an interval across the whole width of the axes."""
    ax.axhspan(*interval, color=ROLES["posterior"]["color"], alpha=SHADING, linewidth=0)


def rug(ax: Axes, x: Numbers, label: str = "readings") -> None:
    """Draw each reading as a dot on the horizontal axis, stacking equal ones."""
    x = np.sort(curves.array(x))
    level = np.arange(len(x)) - np.searchsorted(x, x)  # equal readings before this one
    heights = RUG_FOOT + level * min(RUG_STEP, RUG_STACK / level.max(initial=1))
    at_foot = ax.get_xaxis_transform()
    look: dict[str, Any] = {"color": "0.25", "ms": 5.5, "mec": "white", "mew": 0.5}
    ax.plot(x, heights, "o", transform=at_foot, label=label, zorder=3, **look)
    _fit(ax)


def mark(ax: Axes, x: Numbers, label: str, **style: Any) -> None:
    """Draw a thin vertical line at a value of interest, unless it is infinite."""
    if np.isfinite(float(x)):
        look = {"color": "0.15", "linewidth": 1, "label": label, **style}
        ax.axvline(float(x), **look)
        _fit(ax)


def intervals(ax: Axes, named: Mapping[str, Numbers]) -> None:
    """Draw intervals as labelled horizontal bars, from the top down."""
    ends = np.array([[float(low), float(high)] for low, high in named.values()])
    widths = ends[:, 1] - ends[:, 0]
    usual = curves.finite(ends[widths <= OUTSIZE * np.median(widths)])
    reach = OUTSIZE * np.ptp(usual)  # an infinite end would not be drawn
    ends = np.nan_to_num(ends, neginf=usual.min() - reach, posinf=usual.max() + reach)
    nearest = np.clip(usual.mean(), *ends.T)  # some of every bar must show
    ax.update_datalim([(x, 0) for x in [*usual, *nearest]], updatey=False)
    ax.margins(x=curves.MARGIN)
    _fit(ax)
    blue = ROLES["posterior"]["color"]
    for row, (name, bar) in enumerate(zip(named, ends, strict=True)):
        ax.add_artist(Line2D(bar, [row, row], marker="|", ms=9, mew=2, color=blue))
        middle = np.clip(bar, *ax.get_xlim()).mean()
        ax.annotate(
            name, (middle, row), (0, 8), textcoords="offset points", ha="center"
        )
    ax.set(yticks=[], ylim=(len(named) - 0.6, -0.8))
    ax.spines["left"].set_visible(False)


def joint(ax: Axes, model: NIX, role: str = "posterior", key: bool = False) -> None:
    """Draw contours of a NIX over mean and variance, with a colour bar if key."""
    across, up, height = curves.surface(model)
    shares = height / height.max()
    colour = ROLES[role]["color"]
    fills = [to_rgba(colour, a) for a in np.linspace(0.12, 0.9, len(BANDS) - 1)]
    bands = ax.contourf(across, up, shares, BANDS, colors=fills)
    rings = ax.contour(across, up, shares, BANDS[:-1], colors=colour, linewidths=0.8)
    if key:
        label = "density, against its peak"
        ax.figure.colorbar(bands, label=label, format=PercentFormatter(1, decimals=0))
    outermost = rings.get_paths()[0]
    means, variances = curves.array(outermost.vertices).T
    left, right, _ = curves.view([], means)
    bottom, top, _ = curves.view([], variances)
    ax.set(xlim=(left, right), ylim=(max(bottom, 0), top))


def marginals(ax: Axes, model: NIX, role: str = "posterior") -> tuple[Axes, Axes]:
    """Draw a NIX's marginals above and beside its contours, and return their axes."""
    above = ax.inset_axes((0, 1.04, 1, 0.28), sharex=ax)
    beside = ax.inset_axes((1.03, 0, 0.25, 1), sharey=ax)
    above.plot(*curves.trace(model.mean_distribution()), scalex=False, **ROLES[role])
    up, height = curves.trace(model.variance_distribution())
    beside.plot(height, up, scaley=False, **ROLES[role])
    above.set(yticks=[], ylim=(0, None))
    beside.set(xticks=[], xlim=(0, curves.HEADROOM * height.max()))
    # A factor such as 1e-3, over the variance's axis, would be hidden by `above`.
    ax.yaxis.get_offset_text().set_horizontalalignment("right")
    above.tick_params(labelbottom=False)
    beside.tick_params(labelleft=False)
    return above, beside


def finish(ax: Axes, xlabel: str, ylabel: str = "density", **legend: Any) -> None:
    """Label the axes, stand the curves on zero and add a legend if there is one."""
    _fit(ax)
    ax.set(xlabel=xlabel, ylabel=ylabel, ylim=(0, None))
    if ax.get_legend_handles_labels()[1]:
        ax.legend(**legend)


def _fit(ax: Axes) -> None:
    """Frame the densities, and all else on these axes and any that share their x."""
    sharing = ax.get_shared_x_axes().get_siblings(ax)
    also = [x for other in sharing for x in other.dataLim.intervalx]
    views = {}
    for other in sharing:
        densities = [line for line in other.lines if isinstance(line, Density)]
        if densities:
            views[other] = curves.view([line.points for line in densities], also)
    if views and ax.get_autoscalex_on():
        lefts, rights, _ = zip(*views.values(), strict=True)
        ax.set_xlim(min(lefts), max(rights), auto=None)
    if ax in views and ax.get_autoscaley_on():
        top = max(views[ax].top, curves.HEADROOM * ax.dataLim.y1)
        ax.set_ylim(0, top, auto=None)
