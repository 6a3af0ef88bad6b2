"""An unknown that lies beyond the standards, where nothing has tested the line."""

from gaussian_core.printing import brief
from gaussian_course.lab.engine.cases import Doubt, Kind, Unknown

APPLIES_TO = {Kind.UNKNOWN}
TURN = 10


def check(case: Unknown) -> Doubt | None:
    low, high = case.line.points.x.min(), case.line.points.x.max()
    if low <= case.leader.fit.x_where(case.mean) <= high:
        return None
    return Doubt(
        f"Extrapolation: the standards run from {brief(low)} to {brief(high)}, and the "
        "unknown lies outside them, where the line may not hold. Add a standard beyond "
        "it, or dilute it into their range.",
        caveat="this extrapolates beyond the standards",
    )
