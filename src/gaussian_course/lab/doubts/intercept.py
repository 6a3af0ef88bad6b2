"""A line forced through the origin, whose points want an intercept: an F test.

The second answer is the free line. It never leads, as the user chose the model.
"""

from scipy import special

from gaussian_core.least_squares import Form, least_squares
from gaussian_course.lab.display.sentence import size
from gaussian_course.lab.engine.cases import Case, Doubt, Kind

APPLIES_TO = {Kind.LINE}
TURN = 40
LEVEL = 0.01


def check(case: Case) -> Doubt | None:
    fit, x = case.plain.fit, case.points.x
    if fit.form is not Form.THROUGH_ORIGIN or fit.df < 2:
        return None
    low, high = x[case.tested.x_ends]
    if low == high:
        return None
    free = case.tested.of(least_squares(fit.points, Form.LINE))
    explained = fit.scatter - free.fit.scatter
    noise = case.tested.variance(explained, unknowns=1)
    if not special.fdtrc(1, free.fit.df, explained / noise) < LEVEL:
        return None
    case.tested = free
    intercept = size(free.fit.height - free.fit.slope * free.fit.centre, case.unit)
    return Doubt(
        f"Intercept: the points miss the origin, by about {intercept}. Look for an "
        "offset, such as a blank or a zero error, or leave out through_origin.",
        caveat="the points miss the origin",
        second=case.plain.on(free.fit, case.step),
        heading="free intercept",
        condition="with a free intercept, as the points miss the origin",
    )
