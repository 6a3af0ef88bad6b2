"""Constants and results that an empty row sets apart from the readings above."""

from collections.abc import Iterator

import numpy as np

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import rough_value
from gaussian_course.lab.sheets.rows.readings import FEWEST_ALIKE, Doubt, Readings
from gaussian_course.lab.sheets.table.habits import Form

ASTRAY = 2  # ranges, beyond which a further reading seldom lies
HABITUAL_GAPS = 2  # with so many above it, one more empty row means nothing
APART = (
    "the numbers are set apart by an empty row. If they are readings, close the gap. "
    f"{words.BENEATH}"
)


def beneath_a_gap(readings: Readings) -> Iterator[Doubt]:
    """A few rows beneath an empty one may be constants, unless their labels go on."""
    n = len(readings)
    for i in range(max(n - limits.SAMPLE_ROWS, FEWEST_ALIKE), n):
        if not readings.follows_gap(i) or _labels_go_on(readings, i):
            continue
        above = readings.values[readings.above(i)]
        if readings.is_remote(i, above) or _is_footnote(readings, i):
            yield from (Doubt(row, APART) for row in readings.rows[i:].tolist())
            return


def _is_footnote(readings: Readings, i: int) -> bool:
    """Whether the rows from the i-th on are few, and unlike those above or alone."""
    above, beneath = readings.values[readings.above(i)], readings.values[i:]
    if len(beneath) > limits.FOOT_ROWS:
        return False
    if sum(readings.follows_gap(j) for j in readings.above(i) if j) >= HABITUAL_GAPS:
        return False
    astray = abs(beneath - np.median(above)).max() > ASTRAY * np.ptp(above)
    return astray or len(beneath) == 1 or bool(readings.table.labels.habit.step)


def _labels_go_on(readings: Readings, i: int) -> bool:
    """Whether the label is the next run's, a group's, or the next setting."""
    label, form = readings.label(i), readings.table.labels.habit.form
    above = readings.labels_above(i)
    if form is Form.BLANK:  # the column may itself be the settings
        return _goes_on(readings.values[readings.above(i).start : i + 1].tolist())
    if readings.continues(i) or (label and label in above):
        return True
    if form is Form.NAME:
        return i + 1 < len(readings) and label == readings.label(i + 1) != ""
    return _goes_on([rough_value(each) for each in [*above, label]])


def _goes_on(settings: list[float]) -> bool:
    """Whether the last setting follows from the others, at no more than a doubled pace.

    >>> _goes_on([1, 2, 4, 8]), _goes_on([1, 2, 4, 0.095]), _goes_on([1, 2, 3, 9.81])
    (True, False, False)
    """
    steps = np.diff(settings)
    steady = (steps > 0).all() or (steps < 0).all()
    return bool(steady and abs(steps[-1]) <= 2 * abs(steps[:-1]).max())
