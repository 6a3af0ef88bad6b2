"""Figures with sliders that need no kernel: every frame is computed in advance.

Write a function that takes one value for each slider and returns the curves to
draw and the numbers to read out. explorer.js only swaps those frames.
"""

import itertools
import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import Any

import numpy as np
from contourpy import contour_generator
from matplotlib.path import Path as Polyline
from matplotlib.ticker import MaxNLocator, ScalarFormatter
from torch.distributions import Distribution

from gaussian_bayes import NIX, Interval, Numbers
from gaussian_course.curves import (
    HEADROOM,
    Points,
    area,
    array,
    finite,
    surface,
    trace,
    view,
)
from gaussian_course.plots import ROLES

Limits = tuple[float, float]

# Lengths, in the units of the drawing.
FULL_WIDTH = 400
LEFT, RIGHT, TOP, BOTTOM = 44, 12, 8, 38  # a panel's margins
X_TICK_ROOM, Y_TICK_ROOM = 50, 36
FARTHEST = 1000  # no point is drawn farther than this from its panel's corner
SUBUNITS = 5  # paths are in whole fifths of a unit, to be short; svg scales them back

LOW_CURVE = 0.04  # a curve below this share of any frame's peak may run off the axes,
HUMP = 3  # except where a belief is within this factor of its own peak
MOST_FRAMES = 2000
ROUNDING_NOISE = 1e13  # values that differ by one part in this many are the same


@dataclass
class Slider:
    """A label and the values to stop at. It starts on the one nearest to start."""

    label: str
    values: Sequence[float]
    start: float

    def __post_init__(self) -> None:
        if len(self.values) == 0:
            raise ValueError(f"The slider {self.label!r} has no values to stop at.")
        wanted = min(self.start, max(self.values))  # nothing is nearest to infinity
        self.start = min(self.values, key=lambda value: abs(value - wanted))


def up_to(most: int, least: int = 1) -> list[int]:
    """About ten round counts for a slider, ending on most."""
    counts = [1, 2, 3, 4, 6, 10, 15, 20, 25, 40]
    if most > 100:
        decades = range(len(str(most)))
        counts = [n * 10**decade for decade in decades for n in (1, 2, 4)]
    return [*(n for n in counts if least <= n < most), most]


def around(value: float) -> list[float]:
    """Values for a slider, from well below a positive value to ten times it."""
    return [float(value) * times for times in (0.4, 0.6, 0.8, 1, 1.4, 2, 4, 10)]


@dataclass
class Curve:
    """A line in a role's style, or a filled area. NaN lifts the pen."""

    x: Numbers
    y: Numbers
    role: str
    label: str = ""
    panel: int = 0
    filled: bool = False

    def __post_init__(self) -> None:
        self.x, self.y = array(self.x), array(self.y)


class Density(Curve):
    """A curve whose far tails have no say in the limits of its panel."""


def density(
    dist: Distribution,
    x: Numbers = None,
    role: str = "posterior",
    label: str = "",
    panel: int = 0,
) -> Curve:
    """The curve of a density, or the outline of a histogram of Draws."""
    return Density(*trace(dist, x), role, label or role, panel)


def shade(
    dist: Distribution, x: Numbers, role: str, label: str, panel: int = 0
) -> Curve:
    """The area under a density, across an interval or a grid."""
    low, *_, high = x
    return Curve(*area(dist, low, high), role, label, panel, filled=True)


def mark(x: Numbers, role: str, label: str = "", panel: int = 0) -> Curve:
    """A vertical line, as tall as its panel."""
    return Curve([float(x)] * 2, [-np.inf, np.inf], role, label, panel)


def contours(
    x: Numbers, y: Numbers, z: Numbers, heights: list[float], role: str
) -> Curve:
    """The lines on which z, with a row for each y, is these fractions of its peak."""
    tracer = contour_generator(array(x), array(y), array(z) / array(z).max())
    pen_up = np.array([np.nan, np.nan])
    pieces = []
    for height in heights:
        for line in tracer.lines(height):
            pieces += [array(line), pen_up]
    xs, ys = np.vstack(pieces).T
    return Curve(xs, ys, role, role)


def joint(model: NIX, heights: list[float], role: str = "posterior") -> Curve:
    """The contours of a NIX, with the mean across and the variance up."""
    return contours(*surface(model), heights, role)


@dataclass
class Panel:
    """Axes that stay still. Two panels of width 200 sit side by side."""

    xlabel: str
    xlim: Limits | None = None
    ylim: Limits | None = None
    ylabel: str = "density"
    width: int = FULL_WIDTH
    height: int = 200

    def fitted(self, curves: list[Curve]) -> "Panel":
        """This panel, with any limits that it lacks chosen to show these curves."""
        densities = [(c.x, c.y) for c in curves if isinstance(c, Density)]
        others = [c for c in curves if not isinstance(c, Density)]
        beliefs = [c for c in curves if isinstance(c, Density) and c.role != "prior"]
        humps = [c.x[c.y > c.y.max() / HUMP] for c in beliefs]
        xs = np.concatenate([[], *humps, *(c.x for c in others)])
        ys = np.concatenate([[], *(c.y for c in others)])
        left, right, top = view(densities, xs, flat=LOW_CURVE)
        if densities:
            ys = np.append(ys, [0, top / HEADROOM])
        bottom, top, _ = view([], ys)
        if (finite(ys) >= 0).all():
            bottom = max(bottom, 0)
        return replace(
            self, xlim=self.xlim or (left, right), ylim=self.ylim or (bottom, top)
        )

    @property
    def limits(self) -> tuple[Limits, Limits]:
        """xlim and ylim, once both are known."""
        assert self.xlim and self.ylim, "Only a fitted panel can be drawn."
        return self.xlim, self.ylim

    def place(self, x: Numbers, y: Numbers) -> Points:
        """From data to drawing units, measured from the plot's top left corner."""
        (x0, x1), (y0, y1) = self.limits
        across, down = self.width - LEFT - RIGHT, self.height - TOP - BOTTOM
        return (x - x0) / (x1 - x0) * across, (y1 - y) / (y1 - y0) * down

    def path(self, curve: Curve) -> str:
        """SVG path data in relative steps, less the points that would not show."""
        xy = np.column_stack(self.place(curve.x, curve.y)).clip(-FARTHEST, FARTHEST)
        xy = xy.round(6)  # so that no machine's last digit decides a tie below
        line: Any = Polyline(xy).cleaned(remove_nans=True, simplify=True)
        vertices, codes = line.vertices[:-1], line.codes[:-1]  # the last only says STOP
        steps = np.diff(np.rint(SUBUNITS * vertices), axis=0, prepend=0).astype(int)
        pens = ["m" if code == Polyline.MOVETO else "l" for code in codes]
        return "".join(f"{p}{dx} {dy}" for p, (dx, dy) in zip(pens, steps, strict=True))

    def svg(self, paths: str) -> str:
        """The axes, their ticks and their labels, round these paths."""
        xlim, ylim = self.limits
        w, h = self.place(xlim[1], ylim[0])
        axes = f'<path class="axis" d="M0 0V{h:g}H{w:g}"/>'
        xticks, xlabel = _ticks(xlim, self.width // X_TICK_ROOM, self.xlabel)
        yticks, ylabel = _ticks(ylim, self.height // Y_TICK_ROOM, self.ylabel)
        for tick, words in xticks.items():
            x = self.place(tick, 0)[0]
            axes += f'<path class="axis" d="M{x:.1f} {h:g}v4"/>'
            axes += _text(words, f'x="{x:.1f}" y="{h + 17:g}"')
        for tick, words in yticks.items():
            y = self.place(0, tick)[1]
            axes += f'<path class="axis" d="M0 {y:.1f}h-4"/>'
            axes += _text(words, f'class="left" x="-6" y="{y + 4:.1f}"')
        axes += _text(xlabel, f'x="{w / 2:g}" y="{h + 33:g}"')
        axes += _text(ylabel, f'transform="rotate(-90)" x="{-h / 2:g}" y="-33"')
        return (
            f'<svg viewBox="{-LEFT} {-TOP} {self.width} {self.height}" '
            f'style="width:{100 * self.width / FULL_WIDTH:g}%">{axes}'
            f'<svg width="{w:g}" height="{h:g}">'
            f'<g transform="scale(.2)">{paths}</g></svg></svg>'
        )


class Explorer:
    """frame(**values) returns a list of curves, and a dict of numbers or intervals."""

    def __init__(
        self,
        frame: Callable[..., tuple[list[Curve], dict[str, Numbers]]],
        *,
        sliders: dict[str, Slider],
        panels: list[Panel],
        alt: str,
    ):
        self.sliders, self.alt = sliders, alt
        count = math.prod(len(slider.values) for slider in sliders.values())
        if count > MOST_FRAMES:
            raise ValueError(f"{count} frames are too many: the most is {MOST_FRAMES}.")
        stops = list(itertools.product(*(s.values for s in sliders.values())))
        self.start = stops.index(tuple(s.start for s in sliders.values()))
        self.frames = [frame(**dict(zip(sliders, stop, strict=True))) for stop in stops]
        layouts = {(len(curves), *readout) for curves, readout in self.frames}
        if len(layouts) > 1:
            raise ValueError("Every frame must have the same curves and readouts.")
        every = [curve for curves, _ in self.frames for curve in curves]
        self.panels = [
            panel.fitted([curve for curve in every if curve.panel == i])
            for i, panel in enumerate(panels)
        ]

    def __repr__(self) -> str:
        return f"A figure with sliders. {self.alt}"

    def _repr_html_(self) -> str:
        readouts = [readout for _, readout in self.frames]
        digits = {name: _digits([r[name] for r in readouts]) for name in readouts[0]}
        frames = [
            {
                "paths": [self.panels[c.panel].path(c) for c in curves],
                "values": [_number(v, digits[name]) for name, v in readout.items()],
            }
            for curves, readout in self.frames
        ]
        curves, readout = self.frames[self.start]
        still = frames[self.start]  # what is seen without JavaScript, and in print
        drawn = [""] * len(self.panels)
        for i, (curve, d) in enumerate(zip(curves, still["paths"], strict=True)):
            drawn[curve.panel] += f'<path data-curve="{i}" d="{d}" {_look(curve)}/>'
        pictures = "".join(p.svg(d) for p, d in zip(self.panels, drawn, strict=True))
        by_label = {curve.label: curve for curve in curves if curve.label}
        legend = "".join(map(_key, by_label.values()))
        numbers = "".join(
            f"<div><dt>{escape(name)}</dt><dd>{value}</dd></div>"
            for name, value in zip(readout, still["values"], strict=True)
        )
        here = Path(__file__).parent
        return f"""<div class="explorer">
<style>{(here / "explorer.css").read_text("utf-8")}</style>
<div class="key">{legend}</div>
<div class="panels" role="img" aria-label="{escape(self.alt)}">{pictures}</div>
{"".join(map(_control, self.sliders.values()))}
<dl aria-live="polite">{numbers}</dl>
<script type="application/json">{json.dumps(frames)}</script>
<script>{(here / "explorer.js").read_text("utf-8")}</script>
</div>"""


def _ticks(limits: Limits, most: int, label: str) -> tuple[dict[float, str], str]:
    """Each tick's text, and the label with any factor or offset taken out of them."""
    ticks = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(*limits)
    ticks = [tick for tick in ticks if limits[0] <= tick <= limits[1]]
    formatter: Any = ScalarFormatter()
    formatter.set_powerlimits((-3, 4))
    formatter.create_dummy_axis()
    formatter.axis.set_view_interval(*limits)
    texts = dict(zip(ticks, formatter.format_ticks(ticks), strict=True))
    taken = formatter.get_offset()
    if taken:
        label += f" ({taken})" if taken[0] in "+−" else f" (×{taken})"
    return texts, label


def _digits(values: Sequence[Numbers]) -> int:
    """Three significant digits, and more for values that differ only in later ones."""
    x = array([list(v) if isinstance(v, Interval) else v for v in values])
    x = finite(x)
    spread = np.ptp(x) if len(x) else 0
    ratio = abs(x).max() / spread if spread else 1
    return 3 + int(math.log10(ratio)) if 1 < ratio < ROUNDING_NOISE else 3


def _number(value: Numbers, digits: int) -> str:
    return f"{value:#.{digits}g}".rstrip(".").replace("-", "−")


def _text(words: str, attributes: str) -> str:
    return f"<text {attributes}>{escape(words)}</text>"


def _look(curve: Curve) -> str:
    """A curve's SVG attributes. As in matplotlib, dashes are in widths of the line."""
    colour = ROLES[curve.role]["color"]
    _, dashes = ROLES[curve.role]["linestyle"]
    if curve.filled:
        return f'fill="{colour}" fill-opacity=".25"'
    pattern = " ".join(f"{10 * d:g}" for d in dashes) or "none"
    return (
        f'fill="none" stroke="{colour}" stroke-width="10" stroke-dasharray="{pattern}"'
    )


def _key(curve: Curve) -> str:
    shape = "M0 0H150V50H0" if curve.filled else "M0 25H150"
    swatch = f'<svg viewBox="0 0 150 50"><path d="{shape}" {_look(curve)}/></svg>'
    return f"<span>{swatch}{escape(curve.label)}</span>"


def _control(slider: Slider) -> str:
    label = escape(slider.label)
    digits = max(6, _digits(slider.values))
    stops = [f"{value:.{digits}g}" for value in slider.values]
    start = list(slider.values).index(slider.start)
    return (
        f'<label><span>{label}</span><input type="range" aria-label="{label}" '
        f'disabled autocomplete="off" max="{len(stops) - 1}" value="{start}" '
        f'data-stops="{" ".join(stops)}"><b>{stops[start]}</b></label>'
    )
