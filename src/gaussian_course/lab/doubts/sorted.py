"""Readings that only rise or only fall: a drift, or more often a sorted list.

A sorted sample snakes about its line, and a steady drift does not. So only readings
that keep to a line get its slope as their second answer.
"""

import math
from dataclasses import replace

import numpy as np
from scipy import special

import gaussian_bayes as gb
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.doubts.drift import on_order
from gaussian_course.lab.engine.cases import Case, Doubt, Kind
from gaussian_course.lab.engine.columns import Array
from gaussian_course.lab.engine.resolution import sample_of

APPLIES_TO = {Kind.READINGS}
TURN = 70
LEVEL = 0.005  # which takes six readings or more
STRAIGHT = 0.1  # the least chance of runs about a line, for its slope to be offered


def check(case: Case) -> Doubt | None:
    y = case.points.y
    if case.ordered is not None or not case.is_sorted or _chance_of_order(y) > LEVEL:
        return None
    line = examine(on_order(case))
    case.trend = line.leader
    is_straight = not line.doubts and line.tested.chance_of_runs > STRAIGHT
    is_drift = is_straight and 0 not in gb.central_interval(
        line.leader.belief, case.mass
    )
    rise = "rise" if y[-1] > y[0] else "fall"
    return Doubt(
        f"Sorted: the readings only ever {rise}, so their order was not checked. If "
        "they were sorted, pass ordered=False. If this is the order taken, they drift "
        "and have no single mean: pass ordered=True.",
        second=replace(case.leader, drift=line.leader) if is_drift else None,
        heading="with drift",
        condition="if the readings were taken in this order, and not sorted",
    )


def _chance_of_order(y: Array) -> float:
    """That a shuffle would leave these readings sorted, one way or the other."""
    ties = np.unique(sample_of(y), return_counts=True)[1]
    return 2 * math.exp(special.gammaln(ties + 1).sum() - math.lgamma(ties.sum() + 1))
