"""Two groups that rise and fall together: the test of Pearson's correlation.

Sorted lists do so whatever they hold. There is no second answer, as the design of the
experiment decides whether readings are pairs, and the numbers do not.
"""

from scipy import special

from gaussian_core.least_squares import Form, least_squares
from gaussian_course.lab.engine.cases import Doubt, Groups, Kind

APPLIES_TO = {Kind.GROUPS}
TURN = 10
LEVEL = 0.01


def check(case: Groups) -> Doubt | None:
    if case.pairs is None or case.pairs.n < 3:
        return None
    line = least_squares(case.pairs, Form.LINE)
    explained = line.slope**2 * line.x_scatter
    if not explained > 0:  # which it is not if either group is constant
        return None
    r2 = explained / (explained + line.scatter)
    if special.betainc(line.df / 2, 0.5, 1 - r2) > LEVEL:
        return None
    if any(group.is_sorted for group in case.named.values()):
        return None
    r = f"{'' if line.slope > 0 else '−'}{r2**0.5:.2f}"
    return Doubt(
        f"Pairs: the two lists are correlated ({r}), which independent groups would "
        "not be. If each reading belongs with the one beside it, pass paired=True.",
        caveat="the readings look paired",
    )
