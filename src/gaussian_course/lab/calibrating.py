"""A calibration read backwards: the x of an unknown, from readings of its y."""

from typing import TYPE_CHECKING

import gaussian_bayes as gb
from gaussian_course.lab.display.result import Result
from gaussian_course.lab.display.sentence import (
    Estimate,
    central,
    counted,
    percent,
    size,
)
from gaussian_course.lab.display.table import span
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.engine.answers import Answer
from gaussian_course.lab.engine.cases import Case, Kind, Unknown
from gaussian_course.lab.engine.columns import one_column, one_number
from gaussian_course.lab.engine.fieller import Ratio

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def read_backwards(
    line: Case, readings: gb.Numbers, uncertainty: float | None
) -> "Calibration":
    """What ``LineFit.x_at`` does. The line's doubts are the unknown's too."""
    values, _ = one_column(readings, "readings")
    if uncertainty is not None:
        if not line.has_error_bars:
            raise TypeError(
                "This line has no error bars, so the unknown's noise is judged from "
                "its scatter. Leave out uncertainty, or give fit_line uncertainties."
            )
        uncertainty = one_number("uncertainty", uncertainty, "positive")
    if _may_be_flat(line.leader, line.mass):
        raise ValueError(
            "The slope may be zero, so no reading can fix x. Take more standards, or "
            "spread them wider."
        )
    case = Unknown(
        kind=Kind.UNKNOWN,
        plain=line.plain,
        mass=line.mass,
        unit=line.x_unit,
        line=line,
        readings=values,
        weight=uncertainty and uncertainty**-2,
    )
    case.leader = line.leader
    examine(case)
    case.doubts |= line.doubts
    return Calibration(case)


def _may_be_flat(answer: Answer, mass: float) -> bool:
    return 0 in central(answer.belief, mass)


class Calibration(Result[Answer]):
    """What ``x_at`` returns. Its standard uncertainty is by the first-order rule."""

    _case: Unknown
    _alt = "The standards and their line, with the unknown read across and down."

    @property
    def value(self) -> float:
        """The x at which the line reaches the mean of the readings."""
        return self._main.centre

    @property
    def interval(self) -> gb.Interval:
        """The interval for x, by Fieller's theorem. It need not be symmetric."""
        return self._main.interval

    def _ratio(self, answer: Answer) -> Ratio:
        case, fit = self._case, answer.fit
        each = case.weight_of_one(answer)
        # Where points at one x share an error, more readings do not average it away.
        weight = each if answer.noise else each * len(case.readings)
        rise = fit._replace(height=case.mean - fit.height)
        top = gb.Line(rise, answer.prior).predictive(fit.centre, weight)
        return Ratio(float(fit.centre), top, answer.line.slope_distribution())

    def _estimate(self, answer: Answer) -> Estimate:
        if _may_be_flat(answer, self.mass):
            raise ValueError("On this answer the slope may be zero, which fixes no x.")
        return Estimate.of("The unknown", self._ratio(answer), self.mass, self.unit)

    def _headline(self, answer: Answer) -> Estimate | None:
        return None if _may_be_flat(answer, self.mass) else super()._headline(answer)

    def _terms(self) -> list[str]:
        standards = counted(self._case.plain.n, "standard")
        return [f"from {counted(len(self._case.readings), 'reading')} and {standards}"]

    def _rows(self) -> dict[str, str]:
        return {
            f"{percent(self.mass)} for the unknown": span(self.interval),
            "standard uncertainty": size(self.standard_uncertainty),
        }

    def _draw(self, figure: "Figure") -> None:
        from gaussian_course.lab.display import figures

        figures.calibration(figure, self._case, self._main)
