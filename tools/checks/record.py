"""Reduce any matplotlib figure to the numbers, words and styles that it shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection, PathCollection, QuadMesh
from matplotlib.colors import to_hex, to_rgba_array
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Annotation, Text
from matplotlib.ticker import LogFormatter, ScalarFormatter
from numpy.typing import ArrayLike

from tools.checks.ruler import Digest, Ruler

# An axis this many of its own lengths from zero leaves float64 too few digits for
# the usual tolerance, which widens in proportion beyond it.
FAR_FROM_ZERO = 1e7

Series = Iterator[tuple[str, str | Digest]]


def record(thing: Any) -> dict[str, str | Digest] | None:
    """What a figure or a lab result plots; None for anything else."""
    has_figure_method = callable(getattr(type(thing), "figure", None))
    if has_figure_method and hasattr(thing, "_repr_html_"):
        thing = thing.figure()
    return dict(figure_series(thing)) if isinstance(thing, Figure) else None


def figure_series(figure: Figure) -> Series:
    words = [text for legend in figure.legends for text in legend.get_texts()]
    words += figure.texts
    if words:
        yield "text", " | ".join(text.get_text() for text in words)
    with_insets: list[Any] = [a for top in figure.axes for a in (top, *top.child_axes)]
    for number, ax in enumerate(with_insets, 1):
        for name, values in axes_series(ax):
            yield f"axes {number}, {name}", values


def rulers(ax: Axes) -> list[Ruler]:
    limits = [ax.get_xlim(), ax.get_ylim()]
    offset = max(abs(low / (high - low)) for low, high in limits)
    slack = max(1, offset / FAR_FROM_ZERO)
    return [
        Ruler(low, high, axis.get_transform().transform, slack)
        for (low, high), axis in zip(limits, (ax.xaxis, ax.yaxis), strict=True)
    ]


def labels(ax: Axes) -> str:
    words = [ax.get_title(side) for side in ("left", "center", "right")]
    for axis in (ax.xaxis, ax.yaxis):
        words.append(axis.label.get_text())
        if axis.get_scale() != "linear":
            words.append(axis.get_scale())
        # Plain numbers follow from the limits, and releases choose different ones.
        if not isinstance(axis.get_major_formatter(), ScalarFormatter | LogFormatter):
            words += [text.get_text() for text in axis.get_ticklabels()]
    if legend := ax.get_legend():
        words += [text.get_text() for text in [legend.get_title(), *legend.get_texts()]]
    return " | ".join(filter(None, words))


def grouped_artists(ax: Axes) -> list[list[Artist]]:
    """Each visible artist alone, except that like bars, as of a histogram, are one."""
    if ax.artists or ax.tables:
        raise TypeError(f"record.py cannot yet record {[*ax.artists, *ax.tables]}.")
    groups: dict[object, list[Artist]] = defaultdict(list)
    for artist in [*ax.patches, *ax.lines, *ax.collections, *ax.images, *ax.texts]:
        if not artist.get_visible():
            continue
        if isinstance(artist, Patch):
            groups[type(artist), style(artist), in_data_units(artist, ax)].append(
                artist
            )
        else:
            groups[artist].append(artist)
    return list(groups.values())


def axes_series(ax: Axes) -> Series:
    yield "labels", labels(ax)
    for name, ruler in zip("xy", rulers(ax), strict=True):
        yield f"limits, {name}", ruler.digest([ruler.low, ruler.high])

    seen: Counter[str] = Counter()
    for group in grouped_artists(ax):
        name = str(group[0].get_label())
        if not name or name.startswith("_"):  # matplotlib's mark for no label
            name = type(group[0]).__name__
        seen[name] += 1
        if seen[name] > 1:
            name = f"{name} {seen[name]}"
        yield f"{name}, style", style(group[0])
        for part, values in group_series(group, ax):
            yield f"{name}, {part}", values


def group_series(group: list[Artist], ax: Axes) -> Series:
    first = group[0]
    arrays = [array for artist in group for array in points(artist)]
    columns = np.ma.concatenate([np.empty((0, 2)), *arrays]).T
    for name, ruler, is_data, values in zip(
        "xy", rulers(ax), in_data_units(first, ax), columns, strict=True
    ):
        yield name, (ruler if is_data else Ruler()).digest(values)
    if isinstance(first, Text):
        yield "words", first.get_text()
    if isinstance(first, PathCollection):
        yield "sizes", Ruler().digest(first.get_sizes())
    if isinstance(first, Collection | AxesImage):
        yield from colour_series(first)


def colour_series(artist: Collection | AxesImage) -> Series:
    """The values that a colour map shows, if it has any."""
    if (values := artist.get_array()) is not None:
        artist.autoscale_None()
        ruler = Ruler(*artist.get_clim(), artist.norm)
        yield "values", ruler.digest(values)
        yield "colour scale", ruler.digest(artist.get_clim())


def points(artist: Artist) -> list[ArrayLike]:
    """Arrays with a column for x and one for y."""
    match artist:
        case Line2D():
            return [artist.get_xydata()]
        case Patch():
            return [artist.get_patch_transform().transform(artist.get_path().vertices)]
        case Annotation():
            return [[[float(value) for value in artist.xy]]]
        case Text():
            return [[[float(value) for value in artist.get_position()]]]
        case AxesImage():
            return [np.reshape(artist.get_extent(), (2, 2)).T]
        case QuadMesh():
            return [np.reshape(artist.get_coordinates(), (-1, 2))]
        case PathCollection():
            return [artist.get_offsets()]
        case Collection():
            return [path.vertices for path in artist.get_paths()]
    raise TypeError(f"record.py cannot yet record {artist}.")


def in_data_units(artist: Artist, ax: Axes) -> tuple[bool, ...]:
    """Whether x is, and whether y is. A rule's length, for one, is not."""
    if isinstance(artist, Annotation):
        is_data = artist.xycoords == "data"
        return is_data, is_data
    if isinstance(artist, PathCollection):
        transform = artist.get_offset_transform()
    else:
        transform = artist.get_transform()
    return tuple(transform.contains_branch_seperately(ax.transData))


def style(artist: Artist) -> str:
    """The colours and dashes by which a reader tells one role from another."""
    parts: list[object] = []
    match artist:
        case Line2D():
            parts = [colours(artist.get_color()), *dashes(artist), artist.get_marker()]
        case Collection() | AxesImage() if artist.get_array() is not None:
            parts = [artist.get_cmap().name]
        case Collection() | Patch():
            fill, edge = artist.get_facecolor(), artist.get_edgecolor()
            parts = [colours(fill), colours(edge), *dashes(artist)]
        case Text():
            parts = [colours(artist.get_color())]
    return " ".join(str(part) for part in parts if part and part != "None")


def dashes(artist: Line2D | Collection | Patch) -> list[object]:
    pattern: Any = artist.get_linestyle()  # whose form differs for each of the three
    if isinstance(artist, Patch):
        return [pattern]
    if isinstance(artist, Collection):
        return [f"{length:g}" for _, lengths in pattern for length in lengths or ()]
    if pattern == "None":
        return []
    # get_linestyle calls every pattern "--", even one with no gaps.
    _, lengths = artist._unscaled_dash_pattern  # type: ignore[attr-defined]
    return list(lengths or ["solid"])


def colours(given: Any) -> str:
    """Each distinct visible colour, from any of the forms that matplotlib takes."""
    visible = [rgba for rgba in to_rgba_array(given) if rgba[-1] > 0]
    names = [to_hex(rgba, keep_alpha=rgba[-1] < 1) for rgba in visible]
    return " ".join(dict.fromkeys(names))
