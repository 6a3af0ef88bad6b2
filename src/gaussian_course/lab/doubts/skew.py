"""A long upper tail: positive readings whose outliers vanish on a logarithmic scale.

There is no second answer, since dropping the tail would bias the mean.
"""

import numpy as np

from gaussian_core.least_squares import Form, least_squares
from gaussian_core.points import Points
from gaussian_course.lab.engine import esd
from gaussian_course.lab.engine.cases import Case, Doubt, Kind

APPLIES_TO = {Kind.READINGS}
TURN = 15
LEVEL = 0.03  # laxer than for outliers, or a borderline one would pass for skew


def check(case: Case) -> Doubt | None:
    clean, y = case.tested.without_outliers, case.points.y
    if clean is None:
        return None
    least = y.min()
    if least < 0 or y[clean.fit.points.left_out].min() < clean.fit.height:
        return None
    has_zero = least == 0
    logs = y + case.step if has_zero else y.copy()
    np.log(logs, out=logs)
    fit = least_squares(Points(logs), Form.MEAN)
    rest = esd.without_outliers(fit, step=0, quoted=False, level=LEVEL)
    if rest is not None and logs[rest.points.left_out].max() > rest.height:
        return None
    scale = "np.sqrt" if has_zero else "np.log"
    return Doubt(
        "Skew: the readings have a long upper tail. Those values belong, so do not "
        "drop them. The interval for the mean is only rough, and the one for the next "
        f"reading is wrong. Consider reporting on {scale}(readings).",
        caveat="the readings are skewed",
    )
