"""One value from several results, each with its own standard uncertainty."""

from functools import cached_property
from typing import TYPE_CHECKING

import gaussian_bayes as gb
from gaussian_core.points import Points
from gaussian_course.lab.display.result import Result
from gaussian_course.lab.display.sentence import Estimate, percent, sample_terms, size
from gaussian_course.lab.display.table import chi2_rows, span
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.engine.answers import AS_QUOTED, Answer
from gaussian_course.lab.engine.cases import Case, Kind
from gaussian_course.lab.engine.pairing import with_error_bars
from gaussian_course.lab.engine.readings import checked_mean

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def combine(
    values: gb.Numbers, uncertainties: gb.Numbers, mass: float = 0.95, unit: str = ""
) -> "Combination":
    """The weighted mean of independent results for one quantity.

    ``uncertainties`` are standard uncertainties, and not the ± of a 95% interval: one
    for each value, or one for them all. If a χ² test finds at the 5% level that the
    results disagree, the uncertainties are scaled up.
    """
    (y,), weights, source = with_error_bars("result", uncertainties, values=values)
    if len(y) < 2:
        raise ValueError(f"combine needs two or more results, not {len(y)}.")
    plain = Answer(checked_mean(Points(y, None, weights), "values"), AS_QUOTED)
    case = Case(kind=Kind.RESULTS, plain=plain, mass=mass, unit=unit, source=source)
    return Combination(examine(case))


class Combination(Result[Answer]):
    """What ``combine`` returns."""

    _case: Case
    _alt = "Each result with its error bar, and a band for their common value."

    @property
    def mean(self) -> float:
        """The weighted mean."""
        return self._main.centre

    @property
    def mean_interval(self) -> gb.Interval:
        """The interval for the quantity that they all measure."""
        return self._main.interval

    @property
    def chi2(self) -> float:
        """χ², the weighted scatter, which is near N − 1 if the results agree."""
        return float(self._case.plain.fit.scatter)

    @property
    def chi2_chance(self) -> float:
        """The chance of so large a χ², if the uncertainties are right."""
        return self._case.plain.fit.chi2_chance()

    @cached_property
    def without_outliers(self) -> "Combination | None":
        """The other results combined, or None if there is no outlier."""
        case = self._case.without_outliers()
        return Combination(examine(case)) if case else None

    def _estimate(self, answer: Answer) -> Estimate:
        return Estimate.of("The weighted mean", answer.belief, self.mass, self.unit)

    def _terms(self) -> list[str]:
        return sample_terms(
            self._case.points.n, self._case.source.incomplete, has_error_bars=True
        )

    def _rows(self) -> dict[str, str]:
        return {
            f"{percent(self.mass)} for the mean": span(self.mean_interval),
            "standard uncertainty": size(self.standard_uncertainty),
            **chi2_rows(self._case.leader.fit),
        }

    def _draw(self, figure: "Figure") -> None:
        from gaussian_course.lab.display import figures

        figures.results(figure, self._case, self._main)
