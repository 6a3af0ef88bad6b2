"""Points that do not follow a line: the test for runs in the order of x, and a bend.

The second answer has the width of the line through the batch means.
"""

from gaussian_course.lab.display.sentence import size
from gaussian_course.lab.doubts import disagreement
from gaussian_course.lab.engine import order
from gaussian_course.lab.engine.cases import Case, Doubt, Kind

APPLIES_TO = {Kind.LINE}
TURN = 80
MOSTLY = 0.8  # a bend is named if it explains this share of the batches' scatter


def check(case: Case) -> Doubt | None:
    chance = order.chance_of_misfit(case.tested)
    # If the error bars pass their own test at 5%, it takes more to raise a doubt.
    if chance > (order.STRONG if disagreement.bars_hold(case) else order.DOUBT):
        return None
    bend, batches = case.tested.bend, case.tested.batch_fit
    if bend.chance < order.DOUBT and bend.explained > MOSTLY * batches.scatter:
        fault = (
            f"the points bend away from the line by up to {size(bend.size, case.unit)}"
        )
        advice = "Try a logarithm or a power of x or y, or a narrower range of x."
    else:
        fault = "the points stray from a straight line by more than their noise"
        advice = (
            "Either the relation is not straight, or points with equal or neighbouring "
            "x share an error. The residuals will show which."
        )
    return Doubt(
        f"Lack of fit: {fault}, so the slope is only an average over their range. "
        + advice,
        caveat=fault,
        second=order.batch_means(case.leader, case.tested),
        heading="batch means",
        condition=f"if, as it seems, {fault}",
        leads=chance < order.STRONG,
        because=fault,
        otherwise="that is only chance",
    )
