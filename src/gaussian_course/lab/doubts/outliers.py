"""Points too far from the rest, by the generalised ESD test.

The second answer leaves them out. It never leads: only their owner can condemn them.
"""

from gaussian_core.least_squares import Form
from gaussian_course.lab.doubts import disagreement, examine
from gaussian_course.lab.engine import order
from gaussian_course.lab.engine.cases import Case, Doubt, Kind
from gaussian_course.lab.engine.residuals import Residuals

APPLIES_TO = {Kind.READINGS, Kind.RESULTS, Kind.LINE}
TURN = 60
STILL_BENT = 0.05  # the level for a bend in the other points
GROSS = 100  # a slip can take this many times the scatter that their bend does


def check(case: Case) -> Doubt | None:
    if "skew" in case.doubts or disagreement.bars_hold(case):
        return None
    clean = case.tested.without_outliers
    if clean is None or _are_ends_of_a_curve(case.tested, clean):
        return None
    case.tested, places = clean, clean.fit.points.left_out
    names, rest = case.named(places), case.without(places)
    one = len(places) == 1
    outliers, lie = ("outlier", "lies") if one else ("outliers", "lie")
    others = "the rest" if clean.fit.form is Form.MEAN else "the line"
    return Doubt(
        f"Outlier: {names} {lie} too far from {others} for Gaussian noise. Look for a "
        "slip in your notes; if you find none, report the result with and without.",
        caveat=f"{names} {'is an outlier' if one else 'are outliers'}",
        second=rest and examine(rest).leader,
        heading="without outliers",
        condition=f"without the {outliers} at {names}",
    )


def _are_ends_of_a_curve(every: Residuals, clean: Residuals) -> bool:
    """A curve's ends pass for outliers, but then the other points bend too."""
    if every.fit.form is Form.MEAN:
        return False
    bend, taken = clean.bend, every.fit.scatter - clean.fit.scatter
    still_bends = bend.chance < STILL_BENT and taken < GROSS * bend.explained
    return still_bends and every.bend.chance <= order.DOUBT
