"""A straight line through some points, as a sentence fit for a lab report."""

import math
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from torch import Tensor

import gaussian_bayes as gb
from gaussian_core.least_squares import Form
from gaussian_core.line import checked_fit
from gaussian_core.points import Points
from gaussian_course.lab.calibrating import Calibration, read_backwards
from gaussian_course.lab.display.agreement import standard_uncertainty
from gaussian_course.lab.display.result import Result
from gaussian_course.lab.display.rounding import write
from gaussian_course.lab.display.sentence import (
    Estimate,
    central,
    centre_of,
    percent,
    sample_terms,
    size,
)
from gaussian_course.lab.display.table import chi2_rows, span
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.engine.answers import AS_QUOTED, REFERENCE, Answer
from gaussian_course.lab.engine.cases import Case, Kind
from gaussian_course.lab.engine.pairing import paired, refuse_bare_rows, with_error_bars
from gaussian_course.lab.engine.resolution import last_digit

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def fit_line(
    x: gb.Numbers,
    y: gb.Numbers,
    *unnamed: object,
    uncertainties: gb.Numbers = None,
    through_origin: bool = False,
    mass: float = 0.95,
    unit: str = "",
    x_unit: str = "",
) -> "LineFit":
    """Fit y = intercept + slope × x by least squares, with x exact.

    ``uncertainties`` are the error bars: a standard uncertainty for each y, or one for
    them all. Without them the noise is judged from the scatter. ``through_origin``
    fixes the intercept at zero. ``unit`` labels y and ``x_unit`` labels x. Columns of
    one sheet are paired by row, and a row that lacks x or y is left out.
    """
    if unnamed:
        raise TypeError(
            "After x and y, name what you pass: uncertainties= for error bars, or "
            "mass= for the interval's probability."
        )
    if not isinstance(x_unit, str):
        raise TypeError(f'x_unit must be text, such as "s", not {x_unit!r}.')
    if not isinstance(through_origin, bool | np.bool_):
        raise TypeError(
            f"through_origin must be True or False, not {through_origin!r}."
        )
    if uncertainties is None:
        (x, y), source = paired("point", x=x, y=y)
        weights = None
    else:
        refuse_bare_rows(uncertainties, x=x, y=y)
        (x, y), weights, source = with_error_bars("point", uncertainties, x=x, y=y)
    form = Form.THROUGH_ORIGIN if through_origin else Form.LINE
    fit = checked_fit(Points(y, x, weights), form, known_noise=weights is not None)
    case = Case(
        kind=Kind.LINE,
        plain=Answer(fit, REFERENCE if weights is None else AS_QUOTED),
        mass=mass,
        unit=unit,
        x_unit=x_unit,
        source=source,
        step=last_digit(y),
    )
    return LineFit(examine(case))


class LineFit(Result[Answer]):
    """What ``fit_line`` returns. ``against`` is about the slope."""

    _case: Case
    _alt = "The points with their fitted line and its band, above their residuals."

    @property
    def slope(self) -> float:
        """The middle of ``slope_interval``."""
        return self._main.centre

    @property
    def slope_interval(self) -> gb.Interval:
        """The interval for the slope."""
        return self._main.interval

    @property
    def slope_uncertainty(self) -> float:
        """The slope's standard uncertainty."""
        return self.standard_uncertainty

    @property
    def intercept(self) -> float:
        """The middle of ``intercept_interval``."""
        return centre_of(self.at(0))

    @property
    def intercept_interval(self) -> gb.Interval:
        """The interval for the line's height at x = 0."""
        if self._through_origin:
            return gb.Interval(0.0, 0.0)
        return central(self.at(0), self.mass)

    @property
    def intercept_uncertainty(self) -> float:
        """The intercept's standard uncertainty."""
        return 0.0 if self._through_origin else standard_uncertainty(self.at(0))

    @property
    def chi2(self) -> float | None:
        """χ², the weighted scatter about the line, or None without error bars."""
        return (
            float(self._case.plain.fit.scatter) if self._case.has_error_bars else None
        )

    @property
    def chi2_chance(self) -> float | None:
        """The chance of so large a χ², if the line and the error bars are right."""
        return None if self.chi2 is None else self._case.plain.fit.chi2_chance()

    @property
    def sd_interval(self) -> gb.Interval:
        """The interval for σ, from the scatter. With weights, a typical point's."""
        belief, points = (
            self._case.leader.variance_belief(),
            self._case.leader.fit.points,
        )
        if belief is None:
            return gb.Interval(0.0, math.inf)
        typical = 1.0 if points.weights is None else np.mean(1 / points.kept().weights)
        return (central(belief, self.mass) * float(typical)).sqrt()

    @property
    def n(self) -> int:
        """The number of points."""
        return self._case.points.n

    @property
    def x_unit(self) -> str:
        """The label that was given for x."""
        return self._case.x_unit

    @property
    def residuals(self) -> Tensor:
        """How far each point lies above the line."""
        return self._case.leader.line.residuals

    @cached_property
    def without_outliers(self) -> "LineFit | None":
        """The fit to the other points, if any is wild and the rest have some noise."""
        case = self._case.without_outliers()
        return LineFit(examine(case)) if case else None

    def at(self, x: gb.Numbers) -> gb.StudentT | gb.Normal:
        """The belief about the line's height at x."""
        return self._case.leader.line.mean_distribution(x)

    def predictive(self, x: gb.Numbers) -> gb.StudentT | gb.Normal:
        """The belief about a new reading at x, whose bar is like its neighbours'."""
        return self._case.leader.predictive(x)

    def sample(self, n: int) -> tuple[Tensor, Tensor]:
        """Joint draws of ``(intercept, slope)``, for anything computed from both."""
        return self._case.leader.line.sample(n)

    def x_at(
        self, readings: gb.Numbers, uncertainty: float | None = None
    ) -> Calibration:
        """The x of an unknown, from one reading of its y or from several.

        Each reading has the noise of the standards near it. If they have error bars,
        you may give one reading's own standard ``uncertainty`` instead.
        """
        return read_backwards(self._case, readings, uncertainty)

    @property
    def _through_origin(self) -> bool:
        return self._case.leader.fit.form is Form.THROUGH_ORIGIN

    def _estimate(self, answer: Answer) -> Estimate:
        unit = ""
        if self.unit or self.x_unit:
            unit = f"{self.unit} per {self.x_unit or 'unit of x'}".strip()
        return Estimate.of("The slope", answer.belief, self.mass, unit)

    def _terms(self) -> list[str]:
        case = self._case
        terms = sample_terms(self.n, case.source.incomplete, case.has_error_bars)
        if self._through_origin:
            terms.append("through the origin")
        if self.chi2 is not None and (df := self._case.plain.fit.df):
            terms.append(f"χ² = {self.chi2:,.1f} where about {df:,} is expected")
        return terms

    def _corner(self) -> str:
        return ""  # the rows have different units

    def _rows(self) -> dict[str, str]:
        level = percent(self.mass)
        rows = {
            "slope": write("{}", [self.slope], self.slope_uncertainty),
            f"{level} for the slope": span(self.slope_interval),
            "standard uncertainty of the slope": size(self.slope_uncertainty),
        }
        if not self._through_origin:
            rows["intercept"] = write(
                "{}", [self.intercept], self.intercept_uncertainty
            )
            rows[f"{level} for the intercept"] = span(self.intercept_interval)
            rows["standard uncertainty of the intercept"] = size(
                self.intercept_uncertainty
            )
        if self._case.points.weights is not None:
            return rows | chi2_rows(self._case.leader.fit)
        return rows | {f"{level} for σ": span(self.sd_interval, positive=True)}

    def _draw(self, figure: "Figure") -> None:
        from gaussian_course.lab.display import figures

        figures.line_and_residuals(figure, self._case)
