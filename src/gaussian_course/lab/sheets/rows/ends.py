"""Doubts about the first and last readings, where headings and results would be."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import Floats, is_number, rough_value
from gaussian_course.lab.sheets.rows.readings import FEWEST, UNLIKE, Doubt, Readings
from gaussian_course.lab.sheets.table.habits import Form
from gaussian_course.lab.sheets.table.numbered import span_at

NEAR_FOOT = 3  # rows
FEWEST_IN_ORDER = 5  # values fall in order by chance 2 times in 120
REMOTE = 10  # ranges of the other readings
HABITUAL_GAPS = 2  # with so many above it, one more empty row means nothing
HEADINGS = (
    "the numbers may be headings. If they are, ask for the column by that number. If "
    "not, give each column a heading of its own, and this row a label like the others."
)
APART = (
    "the numbers are set apart by an empty row. If they are readings, close the gap. "
    f"{words.BENEATH}"
)


def doubts_at_ends(readings: Readings) -> Iterator[Doubt]:
    yield from _at_head(readings)
    yield from _at_foot(readings)
    n = len(readings)
    for start in range(max(n - limits.SAMPLE_ROWS, FEWEST), n):
        if _is_set_apart(readings, start):
            yield from (Doubt(readings.row(i), APART) for i in range(start, n))
        elif n - start <= limits.FOOT_ROWS and _names_change(readings, start):
            yield from (readings.doubt(i, UNLIKE) for i in range(start, n))


def _at_head(readings: Readings) -> Iterator[Doubt]:
    table, row = readings.table, readings.row(0)
    span = span_at(table.sheet, row, table.column.place)
    if row == table.numbered[0] and span.may_be_headings():
        yield Doubt(row, HEADINGS)
    elif len(readings) > 1 and _has_odd_first_label(readings):
        yield readings.doubt(0, UNLIKE)


def _has_odd_first_label(readings: Readings) -> bool:
    labels = readings.table.labels
    if labels.habit.form is Form.BLANK and readings.table.column.heading is not None:
        return words.may_be_result(readings.label(0))  # else it names the first group
    return labels.is_odd(readings.row(0)) or _has_doubtful_name(readings, 0)


def _at_foot(readings: Readings) -> Iterator[Doubt]:
    """Go up from the last reading while there is doubt, or a result just above."""
    n, unbroken = len(readings), True
    for i in reversed(range(max(n - limits.FOOT_ROWS, 1), n)):
        why = _doubt_of_label(readings, i)
        near = i >= n - NEAR_FOOT and words.mentions_result(readings.label(i))
        if not why:
            unbroken = False
        elif unbroken or near:
            yield readings.doubt(i, why)


def _doubt_of_label(readings: Readings, i: int) -> str | None:
    labels, row = readings.table.labels, readings.row(i)
    if labels.is_odd(row) or labels.is_unnamed(row) or _lacks_setting(readings, i):
        return UNLIKE
    if _has_doubtful_name(readings, i):
        return "the label may be a summary's, or else a name or initials."
    if _has_telling_note(readings, i):
        return "a word beside the number says that it is a summary."
    return None


def _lacks_setting(readings: Readings, i: int) -> bool:
    """For example, ",2.008" beneath lengths in order."""
    if not words.is_blank(readings.label(i)):
        return False
    labels = filter(is_number, readings.labels_above(i))
    settings = list(map(rough_value, labels))
    steps = np.diff(settings)
    in_order = all(steps >= 0) or all(steps <= 0)
    return in_order and len(set(settings)) >= FEWEST_IN_ORDER


def _has_doubtful_name(readings: Readings, i: int) -> bool:
    """For example, "Accepted value" or "Max" among names, unless it is a group's."""
    labels, label = readings.table.labels, readings.label(i)
    if labels.habit.form is not Form.NAME and labels.habit.pattern != "a":  # s, n
        return False
    return words.may_be_result(label) and labels.is_new(label)


def _has_telling_note(readings: Readings, i: int) -> bool:
    """For example, "4.186,<- average". Under a heading, a mention is not enough."""
    column, row = readings.table.column, readings.row(i)
    note = column.cell(row, +1)
    above = (column.cell(readings.row(j), +1) for j in readings.above(i - 1))
    if readings.table.labels.is_run(row) or note in above:
        return False
    if words.mentions_result(note) or words.names_summary(note, column.name):
        return True
    return words.mentions_summary(note) and not column.cell(column.start - 1, +1)


def _is_set_apart(readings: Readings, start: int) -> bool:
    """For example, constants beneath an empty row, whose labels do not go on."""
    label = readings.label(start)
    if not readings.follows_gap(start) or readings.continues(start):
        return False
    if label and label in readings.labels_above(start):
        return False
    gaps_above = sum(map(readings.follows_gap, readings.above(start)[1:]))
    above = readings.values[readings.above(start)]
    beneath = readings.values[start : start + limits.FOOT_ROWS + 1]
    few = len(beneath) < min(start, limits.FOOT_ROWS + 1)
    return (few and gaps_above < HABITUAL_GAPS) or _are_remote(beneath, above)


def _are_remote(values: Floats, others: Floats) -> bool:
    distance = abs(values - np.median(others)).max()
    return bool(0 < REMOTE * np.ptp(others) < distance)


def _names_change(readings: Readings, start: int) -> bool:
    """Whether the names from here on are new, and their rows unlike those above."""
    if readings.table.labels.habit.form is not Form.NAME:
        return False
    foot = range(start, len(readings))
    counts = Counter(map(readings.label, [*readings.above(start), *foot]))
    if len(foot) >= start or not all(_is_own(readings.label(i), counts) for i in foot):
        return False
    # "book" once, beneath cotton and nylon several times each
    if min(map(counts.__getitem__, readings.labels_above(start))) > 1:
        return True
    return _is_written_unlike(readings, foot) or _is_other_quantity(readings, start)


def _is_own(name: str, counts: Counter[str]) -> bool:
    """Whether no other row has the name, and it is not like "Blank" or "Sample 2"."""
    ordinary = words.names_specimen(name) or re.fullmatch(r"\w{3,} \d+", name)
    return counts[name] == 1 and not ordinary


def _is_written_unlike(readings: Readings, foot: range) -> bool:
    """For example, "Book value" beneath north and south, or 9.807 beneath 9.79."""

    def style(i: int) -> tuple[bool, ...]:
        name = readings.label(i)
        symbols = bool(re.search(r"[%=±<>:]", name))
        return name[:1].isupper(), name.isupper(), " " in name, symbols

    above = readings.above(foot.start)
    styles, places = set(map(style, above)), list(map(readings.last_place, above))
    if len(styles) == 1 and styles.isdisjoint(map(style, foot)):
        return True
    alike = len(places) >= FEWEST_IN_ORDER and max(places) < 2 * min(places)
    return alike and 2 * max(map(readings.last_place, foot)) < min(places)


def _is_other_quantity(readings: Readings, i: int) -> bool:
    """For example, "Hajonta,0.01" beneath readings near 2, but not a large city."""
    others = readings.values[readings.above(i)]
    one_quantity = np.ptp(others) < abs(others).min()
    return one_quantity and _are_remote(readings.values[i : i + 1], others)
