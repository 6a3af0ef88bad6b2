"""Readings of an unknown that scatter more than the standards do: an F test.

The interval takes their noise from the line, so it would not show a slip among them.
"""

from scipy import special

from gaussian_course.lab.engine.answers import AS_QUOTED
from gaussian_course.lab.engine.cases import Doubt, Kind, Unknown

APPLIES_TO = {Kind.UNKNOWN}
TURN = 5
LEVEL = 0.005


def check(case: Unknown) -> Doubt | None:
    leader, df = case.leader, len(case.readings) - 1
    if df == 0:
        return None
    variance = case.weight_of_one(leader) * case.readings.var(ddof=1)
    if leader.prior is AS_QUOTED:
        chance = special.chdtrc(df, df * variance)
    else:
        line = leader.noise or leader.fit
        chance = special.fdtrc(df, line.df, variance / (line.scatter / line.df))
    if chance > LEVEL:
        return None
    return Doubt(
        "Noisy unknown: its readings differ by more than the standards' noise allows, "
        "so the interval is too narrow. Look for a slip among them, or a sample that "
        "is not well mixed.",
        caveat="the unknown's readings disagree, so this is too narrow",
    )
