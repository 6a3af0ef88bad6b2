"""More scatter than the error bars allow, by the χ² test.

The second answer trusts only the bars' ratios, and takes their size for a guess that
is worth two readings. It leads at 5%, as is the custom in laboratories.
"""

from dataclasses import replace

from gaussian_course.lab.engine.answers import QUOTED_DF, REFERENCE
from gaussian_course.lab.engine.cases import Case, Doubt, Kind

APPLIES_TO = {Kind.RESULTS, Kind.LINE}
TURN = 90
LEVEL = 0.05


def check(case: Case) -> Doubt | None:
    if not case.has_error_bars or bars_hold(case):
        return None
    fit = case.plain.fit
    rescaled = fit._replace(df=fit.df + QUOTED_DF, scatter=fit.scatter + QUOTED_DF)
    if case.kind is Kind.RESULTS:
        fault = "the results disagree"
    else:
        fault = "the points scatter more than their error bars allow"
    already_wider = case.leader is not case.plain
    return Doubt(
        f"Disagreement: {fault} (χ² = {fit.scatter:.3g}, where about {fit.df:,} is "
        "expected), so the uncertainties have been scaled up. Check that they are "
        "standard uncertainties, and look for an error that they overlook.",
        second=None
        if already_wider
        else replace(case.plain, fit=rescaled, prior=REFERENCE),
        heading="rescaled",
        leads=True,
        because=fault,
        otherwise="the uncertainties are as quoted",
    )


def bars_hold(case: Case) -> bool:
    """Whether there are error bars, and they explain the scatter."""
    return case.has_error_bars and case.plain.fit.chi2_chance() >= LEVEL
