"""Doubts about the first and last readings, where headings and results would be.

Each rule on the foot is given a reading's position, and is tried from the last reading
upwards for as long as some rule holds.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.numbers import rough_value
from gaussian_course.lab.sheets.rows.readings import (
    EITHER,
    FEWEST_ALIKE,
    Doubt,
    Readings,
)
from gaussian_course.lab.sheets.table.habits import Form, pattern
from gaussian_course.lab.sheets.table.numbered import span_at

FEWEST_IN_ORDER = 5  # values fall in order by chance 2 times in 120
NEAR_FOOT = 3  # rows
DOUBTFUL = "the label may be a summary's, or else a name or initials."
UNLIKE = "the label is unlike the other runs'."


def doubts_at_ends(readings: Readings) -> Iterator[Doubt]:
    yield from _at_head(readings)
    yield from _at_foot(readings)
    yield from _results_near_foot(readings)


def _at_head(readings: Readings) -> Iterator[Doubt]:
    table, row = readings.table, readings.row(0)
    span = span_at(table.sheet, row, table.column.place)
    if row == table.numbered[0] and span.may_be_headings():
        yield Doubt(
            row,
            "the numbers may be headings. If they are, ask for the column "
            f"{readings.cell(0)!r}. If not, give each column a heading of its own, and "
            "this row a label like the others.",
        )
    elif len(readings) > 1 and _has_odd_first_label(readings):
        yield Doubt(row, f"{UNLIKE} {EITHER}")


def _has_odd_first_label(readings: Readings) -> bool:
    labels = readings.table.labels
    if labels.habit.form is Form.BLANK and readings.table.column.heading is not None:
        return words.may_be_result(readings.label(0))  # else it names the first group
    if labels.habit.step == 1 and readings.label(1) == "2":
        return False  # the row above run 2 is run 1
    return labels.is_odd(readings.row(0)) or _has_doubtful_name(readings, 0)


def _at_foot(readings: Readings) -> Iterator[Doubt]:
    for i in readings.foot():
        why = next((why for rule, why in FOOT_RULES if rule(readings, i)), None)
        if why is None:
            return
        if words.is_garbled(readings.label(i)):
            why += " If the label is garbled, save the file as CSV UTF-8."
        yield Doubt(readings.row(i), f"{why} {EITHER}")


def _results_near_foot(readings: Readings) -> Iterator[Doubt]:
    """For example, "Accepted value", though an ordinary name follows it."""
    for i in islice(readings.foot(), NEAR_FOOT):
        if words.mentions_result(readings.label(i)) and _has_doubtful_name(readings, i):
            yield Doubt(readings.row(i), f"{DOUBTFUL} {EITHER}")


def _has_odd_label(readings: Readings, i: int) -> bool:
    """For example, "Keskiarvo" beneath runs 1 to 5."""
    return readings.table.labels.is_odd(readings.row(i))


def _has_no_label(readings: Readings, i: int) -> bool:
    """For example, ",2.008" beneath named rows, or beneath settings in order."""
    labels = readings.table.labels
    if labels.habit.form is not Form.NUMBER or labels.habit.counts:
        return labels.is_unnamed(readings.row(i))
    if pattern(readings.label(i)):
        return False
    # Two samples may lie side by side, one the longer, and each may have been sorted.
    settings = list(map(rough_value, readings.labels_above(i)))
    own = readings.values[readings.above(i).start : i + 1].tolist()
    return _in_order([x for x in settings if not np.isnan(x)]) and not _in_order(own)


def _in_order(values: list[float]) -> bool:
    ordered = values in (sorted(values), sorted(values, reverse=True))
    return ordered and len(set(values)) >= FEWEST_IN_ORDER


def _has_doubtful_name(readings: Readings, i: int) -> bool:
    """For example, "Accepted value" or "Max" among names, unless it is a group's."""
    labels, label = readings.table.labels, readings.label(i)
    if labels.habit.form is not Form.NAME and labels.habit.pattern != "a":  # s, n
        return False
    repeated = label in readings.labels_above(i)
    return words.may_be_result(label) and labels.is_new(label) and not repeated


def _style(label: str) -> tuple[bool, ...]:
    """How a name is written.

    >>> _style("north") == _style("south") != _style("Book value")
    True
    """
    symbols = bool(re.search(r"[%=±<>:]", label))
    return label[:1].isupper(), label.isupper(), " " in label, symbols


def _names_around(readings: Readings, i: int) -> Iterator[tuple[list[str], list[str]]]:
    """Each way to part the names into the table's and a foot with the i-th."""
    label = readings.label(i)
    ordinary = words.names_specimen(label) or re.fullmatch(r"\w{3,} \d+", label)
    if readings.table.labels.habit.form is not Form.NAME or not label or ordinary:
        return
    for start in readings.foot():
        if FEWEST_ALIKE <= start <= i:
            above = readings.labels_above(start)
            yield above, list(map(readings.label, range(start, len(readings))))


def _is_written_unlike(readings: Readings, i: int) -> bool:
    """For example, "Book value" beneath north, south and east."""
    for above, foot in _names_around(readings, i):
        styles = set(map(_style, above))
        distinct = len(set(foot)) == len(foot) and len(foot) < len(above)
        if distinct and len(styles) == 1 and styles.isdisjoint(map(_style, foot)):
            return True
    return False


def _is_in_no_group(readings: Readings, i: int) -> bool:
    """For example, "book" once, beneath cotton and nylon several times each."""
    for above, foot in _names_around(readings, i):
        counts = Counter(above + foot)
        grouped = all(counts[name] > 1 for name in above)
        if grouped and all(counts[name] == 1 for name in foot):
            return True
    return False


def _is_named_and_remote(readings: Readings, i: int) -> bool:
    """For example, "Hajonta,0.01", a spread, beneath named readings near 2."""
    if readings.table.labels.habit.form is not Form.NAME:
        return False
    if readings.label(i) in readings.labels_above(i):
        return False
    for start in (start for start in readings.foot() if FEWEST_ALIKE < start <= i):
        others = readings.values[readings.above(start)]
        one_quantity = np.ptp(others) < abs(others).min()  # not cities' populations
        if one_quantity and readings.is_remote(i, others):
            return True
    return False


def _has_telling_note(readings: Readings, i: int) -> bool:
    """For example, "4.186,<- average". Under a heading, a mention is not enough."""
    column, row = readings.table.column, readings.row(i)
    note = column.cell(row, +1)
    has_own_value = bool(column.cell(row, +2))
    if readings.table.labels.is_run(row) or has_own_value:
        return False
    if column.heading is not None and column.cell(column.heading, +1):
        return words.names_summary(note, column.name)
    return words.mentions_summary(note) or words.mentions_result(note)


FOOT_RULES: list[tuple[Callable[[Readings, int], bool], str]] = [
    (_has_odd_label, UNLIKE),
    (_has_no_label, "the label is unlike the other runs', as there is none."),
    (_has_doubtful_name, DOUBTFUL),
    (_is_written_unlike, UNLIKE),
    (_is_in_no_group, "the label is the only one of its kind."),
    (_is_named_and_remote, "the number is far from the others, as a result may be."),
    (_has_telling_note, "a word beside the number says that it is a summary."),
]
