"""A result's table: a column for each answer, as text or as HTML."""

from html import escape

import gaussian_bayes as gb
from gaussian_core.least_squares import LeastSquares, least_squares
from gaussian_course.lab.display.rounding import write

Table = list[tuple[str, ...]]  # rows, with the headings first


def side_by_side(corner: str, columns: dict[str, dict[str, str]]) -> Table:
    """Join columns by the names of their rows, and leave a blank where one has none."""
    names = dict.fromkeys(name for column in columns.values() for name in column)
    rows = [(name, *(c.get(name, "") for c in columns.values())) for name in names]
    return [(corner, *columns), *rows]


def as_text(table: Table) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in table)


def as_html(table: Table) -> str:
    def row(cells: tuple[str, ...], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(c)}</{tag}>' for c in cells)}</tr>"

    head, *body = table
    return f"<table>{row(head, 'th')}{''.join(row(r, 'td') for r in body)}</table>"


def span(ends: gb.Interval, positive: bool = False) -> str:
    """An interval for a table. If positive, its lower end is never rounded to 0.

    >>> span((0.0412, 12.93)), span((0.0412, 12.93), positive=True)
    ('0.0 to 12.9', '0.041 to 12.930')
    """
    low, high = ends
    finest = (high - low) / 2
    if positive and low > 0:
        finest = min(finest, low)
    return write("{} to {}", [low, high], finest) if finest else f"{low:g}"


def chi2_rows(fit: LeastSquares) -> dict[str, str]:
    """χ² and its chance, for the points of a fit that has error bars."""
    quoted = least_squares(fit.points, fit.form)  # whatever a doubt made of its sums
    return {
        "χ²": f"{quoted.scatter:,.1f}",
        "its degrees of freedom": f"{quoted.df:,}",
        "chance of so large a χ²": chance(quoted.chi2_chance()),
    }


def chance(p: float) -> str:
    """A probability, never rounded to a certainty."""
    if 0.001 <= p <= 0.999:
        return f"{p:.1%}"
    return "below 0.1%" if p < 0.5 else "above 99.9%"
