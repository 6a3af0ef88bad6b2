"""Neighbouring readings that resemble each other. The second answer is batch means.

Negative correlation only makes the plain interval cautious, so it is let be.
"""

from gaussian_course.lab.engine import order
from gaussian_course.lab.engine.cases import Case, Doubt, Kind

APPLIES_TO = {Kind.READINGS}
TURN = 80


def check(case: Case) -> Doubt | None:
    if "drift" in case.doubts or not case.order_may_be_time:
        return None
    chance = case.tested.chance_of_runs
    if chance > order.DOUBT:
        return None
    resemble = "neighbouring readings resemble each other"
    return Doubt(
        "Runs: the readings stay high or low for long stretches, so they hold less "
        "information than independent ones. Batch means allow for that. Look for "
        "something that changed slowly. " + order.WHICH_ORDER,
        caveat=resemble,
        second=order.batch_means(case.leader, case.tested),
        heading="batch means",
        condition=f"if this is the order taken, as {resemble}",
        leads=chance < order.STRONG or bool(case.ordered),
        because=resemble,
        otherwise="their order means nothing",
    )
