"""Groups given one σ, whose spreads differ: the F test of two variances.

The second answer gives each its own. It never leads, as the user chose the model.
"""

from dataclasses import replace

from scipy import special

from gaussian_course.lab.engine.cases import Doubt, Groups, Kind

APPLIES_TO = {Kind.GROUPS}
TURN = 20
LEVEL = 0.005


def check(case: Groups) -> Doubt | None:
    if not case.leader.is_pooled:
        return None
    a, b = (group.tested.fit for group in case.named.values())
    if not (a.scatter and b.scatter):
        return None
    ratio = (a.scatter / a.df) / (b.scatter / b.df)
    below = special.fdtr(a.df, b.df, ratio)
    if 2 * min(below, 1 - below) > LEVEL:
        return None
    times = max(ratio, 1 / ratio) ** 0.5
    return Doubt(
        f"Unequal spreads: one group's standard deviation is {times:.3g} times the "
        "other's, which one σ could hardly give. Consider leaving out equal_sd.",
        caveat="the groups' spreads differ",
        second=replace(case.leader, equal_sd=False),
        heading="a σ for each",
        condition="with a σ for each group, as their spreads differ",
    )
