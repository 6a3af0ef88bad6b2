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

from gaussian_bayes import Interval
from gaussian_course.curves import area, array, surface, trace, view
from gaussian_course.plots import ROLES

LEFT, RIGHT, TOP, BOTTOM = 44, 12, 8, 38  # a panel's margins; the full width is 400
FLAT = 0.04  # a curve lower than this share of any frame's peak may run off the axes
FAR = 1000  # no point is drawn farther than this from its panel's corner
MOST_FRAMES = 2000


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
        counts = [n * 10**power for power in range(len(str(most))) for n in (1, 2, 4)]
    return [*(n for n in counts if least <= n < most), most]


def around(value: float) -> list[float]:
    """Values for a slider, from well below a positive value to ten times it."""
    return [float(value) * times for times in (0.4, 0.6, 0.8, 1, 1.4, 2, 4, 10)]


@dataclass
class Curve:
    """A line in a role's style, or a filled area. NaN lifts the pen."""

    x: Any
    y: Any
    role: str
    label: str = ""
    panel: int = 0
    filled: bool = False

    def __post_init__(self) -> None:
        self.x, self.y = array(self.x), array(self.y)


class Density(Curve):
    """A curve whose far tails have no say in the limits of its panel."""


def density(
    dist: Any, x: Any = None, role: str = "posterior", label: str = "", panel: int = 0
) -> Curve:
    """The curve of a density, or the outline of a histogram of Draws."""
    return Density(*trace(dist, x), role, label or role, panel)


def shade(dist: Any, x: Any, role: str, label: str, panel: int = 0) -> Curve:
    """The area under a density, across an interval or a grid."""
    low, *_, high = x
    return Curve(*area(dist, low, high), role, label, panel, filled=True)


def mark(x: Any, role: str, label: str = "", panel: int = 0) -> Curve:
    """A vertical line, as tall as its panel."""
    return Curve([float(x)] * 2, [-np.inf, np.inf], role, label, panel)


def contours(x: Any, y: Any, z: Any, heights: list[float], role: str) -> Curve:
    """The lines on which z, with a row for each y, is these fractions of its peak."""
    tracer = contour_generator(array(x), array(y), array(z) / array(z).max())
    lines: list[Any] = [line for height in heights for line in tracer.lines(height)]
    xs, ys = np.vstack([np.vstack([line, [np.nan] * 2]) for line in lines]).T
    return Curve(xs, ys, role, role)


def joint(model: Any, heights: list[float], role: str = "posterior") -> Curve:
    """The contours of a NIX, with the mean across and the variance up."""
    return contours(*surface(model), heights, role)


@dataclass
class Panel:
    """Axes that stay still. Two panels of width 200 sit side by side."""

    xlabel: str
    xlim: Any = None
    ylim: Any = None
    ylabel: str = "density"
    width: int = 400
    height: int = 200

    def fitted(self, curves: list[Curve]) -> "Panel":
        """This panel, with any limits that it lacks chosen to show these curves."""
        densities = [(c.x, c.y) for c in curves if isinstance(c, Density)]
        others = [c for c in curves if not isinstance(c, Density)]
        beliefs = [c for c in curves if isinstance(c, Density) and c.role != "prior"]
        humps = [c.x[c.y > c.y.max() / 3] for c in beliefs]  # shown however low
        xs = np.concatenate([[], *humps, *(c.x for c in others)])
        ys = np.concatenate([[], *(c.y for c in others)])
        left, right, top = view(densities, xs, FLAT)
        bottom, top, _ = view([], [0, top / 1.05, *ys] if densities else ys)
        if not (ys[np.isfinite(ys)] < 0).any():
            bottom = max(bottom, 0)
        return replace(
            self, xlim=self.xlim or (left, right), ylim=self.ylim or (bottom, top)
        )

    def place(self, x: Any, y: Any) -> tuple[Any, Any]:
        """From data to drawing units, measured from the plot's top left corner."""
        (x0, x1), (y0, y1) = self.xlim, self.ylim
        across, down = self.width - LEFT - RIGHT, self.height - TOP - BOTTOM
        return (x - x0) / (x1 - x0) * across, (y1 - y) / (y1 - y0) * down

    def path(self, curve: Curve) -> str:
        """SVG path data in fifths of a unit, less the points that would not show."""
        xy = np.column_stack(self.place(curve.x, curve.y)).clip(-FAR, FAR)
        xy = xy.round(6)  # so that no machine's last digit decides a tie below
        line: Any = Polyline(xy).cleaned(remove_nans=True, simplify=True)
        steps = np.diff(np.rint(5 * line.vertices[:-1]), axis=0, prepend=0).astype(int)
        pens = ["m" if code == Polyline.MOVETO else "l" for code in line.codes[:-1]]
        return "".join(f"{p}{dx} {dy}" for p, (dx, dy) in zip(pens, steps, strict=True))

    def svg(self, paths: str) -> str:
        w, h = self.place(self.xlim[1], self.ylim[0])
        axes = f'<path class="axis" d="M0 0V{h:g}H{w:g}"/>'
        xticks, xlabel = _ticks(self.xlim, self.width // 50, self.xlabel)
        yticks, ylabel = _ticks(self.ylim, self.height // 36, self.ylabel)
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
            f'style="width:{self.width / 4:g}%">{axes}'
            f'<svg width="{w:g}" height="{h:g}">'
            f'<g transform="scale(.2)">{paths}</g></svg></svg>'
        )


class Explorer:
    """frame(**values) returns a list of curves, and a dict of numbers or intervals."""

    def __init__(
        self,
        frame: Callable[..., tuple[list[Curve], dict[str, Any]]],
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
        if len({(len(curves), *readout) for curves, readout in self.frames}) > 1:
            raise ValueError("Every frame must have the same curves and readouts.")
        every = [curve for curves, _ in self.frames for curve in curves]
        self.panels = [
            panel.fitted([curve for curve in every if curve.panel == i])
            for i, panel in enumerate(panels)
        ]

    def __repr__(self) -> str:
        return f"A figure with sliders. {self.alt}"

    def _repr_html_(self) -> str:
        names = self.frames[0][1]
        digits = {name: _digits([r[name] for _, r in self.frames]) for name in names}
        frames = [
            {
                "paths": [self.panels[c.panel].path(c) for c in curves],
                "values": [_number(v, digits[name]) for name, v in readout.items()],
            }
            for curves, readout in self.frames
        ]
        (curves, readout), still = self.frames[self.start], frames[self.start]
        drawn = [""] * len(self.panels)
        for i, (curve, d) in enumerate(zip(curves, still["paths"], strict=True)):
            drawn[curve.panel] += f'<path data-curve="{i}" d="{d}" {_look(curve)}/>'
        pictures = "".join(p.svg(d) for p, d in zip(self.panels, drawn, strict=True))
        legend = "".join(map(_key, {c.label: c for c in curves if c.label}.values()))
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


def _ticks(limits: Any, most: int, label: str) -> tuple[dict[float, str], str]:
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


def _digits(values: Sequence[Any]) -> int:
    """Three significant digits, and more for values that differ only in later ones."""
    x = array([list(v) if isinstance(v, Interval) else v for v in values])
    x = x[np.isfinite(x)]
    spread = np.ptp(x) if len(x) else 0
    ratio = abs(x).max() / spread if spread else 1
    return 3 + int(math.log10(ratio)) if 1 < ratio < 1e13 else 3


def _number(value: Any, digits: int) -> str:
    return f"{value:#.{digits}g}".rstrip(".").replace("-", "−")


def _text(words: str, attributes: str) -> str:
    return f"<text {attributes}>{escape(words)}</text>"


def _look(curve: Curve) -> str:
    colour, (_, dashes) = ROLES[curve.role]["color"], ROLES[curve.role]["linestyle"]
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
    label, digits = escape(slider.label), max(6, _digits(slider.values))
    stops = [f"{value:.{digits}g}" for value in slider.values]
    start = list(slider.values).index(slider.start)
    return (
        f'<label><span>{label}</span><input type="range" aria-label="{label}" '
        f'disabled autocomplete="off" max="{len(stops) - 1}" value="{start}" '
        f'data-stops="{" ".join(stops)}"><b>{stops[start]}</b></label>'
    )
