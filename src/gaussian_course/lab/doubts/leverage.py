"""One point, far from the others in x, that fixes the slope alone."""

import numpy as np

from gaussian_course.lab.engine.cases import Case, Doubt, Kind

APPLIES_TO = {Kind.LINE}
TURN = 30
FEWEST = 5  # among fewer, one point often stands apart
# The others together hold less of the information on the slope than this, for each of
# them and in all. Points spread at random come so low under once in a hundred times.
SHARE_EACH, SHARE = 0.002, 0.1


def check(case: Case) -> Doubt | None:
    points, fit = case.points, case.plain.fit
    if points.x is None or points.n < FEWEST or len(points.left_out):
        return None
    for place in case.tested.x_ends:
        w = 1.0 if points.weights is None else points.weights[place]
        own = w * (points.x[place] - fit.centre) ** 2 / (1 + 1e-12 - w / fit.weight)
        if 1 - own / fit.x_scatter < min(SHARE_EACH * points.n, SHARE):
            name = case.named(np.array([place]))
            return Doubt(
                f"Leverage: the slope rests on {name}, which lies far from the others "
                "in x. No check could see an error in it. Measure it again, or at "
                "some x in between.",
                caveat=f"it rests on {name} alone",
            )
    return None
