"""From a column of readings to a sentence fit for a lab report."""

import math
from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, overload

import torch
from scipy import special
from torch import Tensor
from torch.distributions import Distribution

import gaussian_bayes as gb
from gaussian_course.lab.describing import Description, describe
from gaussian_course.lab.display.result import PLAIN, Result
from gaussian_course.lab.display.sentence import (
    Estimate,
    central,
    listing,
    percent,
    size,
    with_unit,
)
from gaussian_course.lab.display.table import span
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.engine.answers import REFERENCE, Answer
from gaussian_course.lab.engine.cases import Case, Kind
from gaussian_course.lab.engine.columns import one_number
from gaussian_course.lab.engine.readings import case_of, one_prior, take_in

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@overload
def report(
    data: Collection[gb.Numbers] | gb.Summary | float,
    prior: gb.NIX | None = ...,
    mass: float = ...,
    unit: str = ...,
    *,
    systematic: float = ...,
    resolution: float | None = ...,
    ordered: bool | None = ...,
) -> "Report": ...
@overload
def report(
    data: Distribution, *, mass: float = ..., unit: str = ...
) -> Description: ...
def report(
    data: gb.Numbers,
    prior: gb.NIX | None = None,
    mass: float = 0.95,
    unit: str = "",
    *,
    systematic: float = 0,
    resolution: float | None = None,
    ordered: bool | None = None,
) -> "Report | Description":
    """The mean of one column of readings, or of a ``Summary``.

    The prior is ``NIX.reference()`` unless you give another. The intervals are central
    and hold ``mass``. The ``unit`` is a label, and converts nothing. ``systematic`` is
    the standard uncertainty of an error that all the readings share. ``resolution`` is
    the instrument's step, if it cannot be seen in the readings, or 0 for exact counts.
    ``ordered=True`` vouches that the readings are in the order taken, and ``False``
    skips the checks of their order. A distribution is handed to ``describe``.
    """
    systematic = one_number("systematic", systematic, "zero or positive")
    if isinstance(data, Distribution):
        if prior is not None or systematic or resolution is not None:
            raise TypeError(
                "A belief is already a result: prior, systematic and resolution apply "
                "only to readings."
            )
        return describe(data, mass=mass, unit=unit)
    fit, source = take_in(data, "data")
    start = Answer(fit, one_prior(prior), systematic=systematic)
    return Report(examine(case_of(start, source, mass, unit, resolution, ordered)))


def name_of(prior: object) -> str:
    return "reference prior" if prior is REFERENCE else f"prior {prior}"


class Report(Result[Answer]):
    """What ``report`` returns."""

    _case: Case
    _alt = "The readings in order, beside the beliefs about μ and the next reading."

    @property
    def mean(self) -> float:
        """The middle of ``mean_interval``."""
        return self._main.centre

    @property
    def mean_interval(self) -> gb.Interval:
        """The interval for μ. If the readings drift, it is wide and means little."""
        return self._main.interval

    @property
    def n(self) -> int:
        """The number of readings."""
        return self._case.plain.n

    @property
    def sd(self) -> float:
        """The readings' standard deviation, s."""
        fit = self._case.leader.fit
        return math.sqrt(fit.scatter / fit.df) if fit.df else math.nan

    @property
    def readings(self) -> Tensor | None:
        """The readings, or None if only their summary was given."""
        if self._case.kind is Kind.SUMMARY:
            return None
        return torch.tensor(self._case.points.kept().y)

    @property
    def prior(self) -> gb.NIX | None:
        """Your prior, or None for the reference prior."""
        prior = self._case.plain.prior
        return prior if isinstance(prior, gb.NIX) and prior is not REFERENCE else None

    @property
    def prior_name(self) -> str:
        """The prior, as the sentence names it."""
        return name_of(self._case.plain.prior)

    @property
    def posterior(self) -> gb.NIX:
        """The prior's update on all the readings, whatever the doubts."""
        return (self.prior or REFERENCE).update(self._case.plain.fit.of_height(0))

    @property
    def variance_belief(self) -> gb.ScaledInvChiSq | None:
        """The belief about σ², or None if the readings are identical."""
        return self._case.leader.variance_belief()

    @property
    def sd_interval(self) -> gb.Interval:
        """The interval for σ: about the line, if the readings drift."""
        belief = self.variance_belief
        seen = central(belief, self.mass).sqrt() if belief else gb.Interval(0.0, 0.0)
        if not self._case.leader.rounding:
            return seen
        # σ is hidden, up to the most that could leave every reading in one step.
        each_inside = ((1 - self.mass) / 2) ** (1 / self.n)
        hidden = self._case.step / 2 / special.ndtri((1 + each_inside) / 2)
        return gb.Interval(0.0, math.hypot(seen.upper, hidden))

    @property
    def next_interval(self) -> gb.Interval:
        """The interval for the next reading."""
        leader, low, high = self._case.leader, self.mean, self.mean
        if self.variance_belief:
            belief = leader.predictive(len(self._case.points.y))
            low, high = central(belief, self.mass)
        half_step = self._case.step / 2 if leader.rounding else 0.0
        return gb.Interval(low - half_step, high + half_step)

    @property
    def drifts(self) -> bool:
        """Whether the readings drift, so that the sentence leads with a slope."""
        return self._case.leader.drift is not None

    @property
    def slope_interval(self) -> gb.Interval | None:
        """The change per reading, if they drift or are in sorted order."""
        trend = self._case.trend or self._case.leader.drift
        return None if trend is None else central(trend.belief, self.mass)

    @property
    def slope(self) -> float | None:
        """The middle of ``slope_interval``."""
        ends = self.slope_interval
        return None if ends is None else (ends.lower + ends.upper) / 2

    @property
    def outliers(self) -> str:
        """The outliers' places and values, in words, or "" if there is none."""
        if "outliers" not in self._case.doubts:
            return ""
        return self._case.named(self._case.tested.fit.points.left_out)

    @cached_property
    def without_outliers(self) -> "Report | None":
        """The report on the other readings, or None if there is no outlier."""
        case = self._case.without_outliers()
        return Report(examine(case)) if case else None

    @cached_property
    def reference(self) -> "Report | None":
        """Given a prior, the report without it, if the readings allow one."""
        case = self._case.without_prior() if self.prior else None
        return Report(examine(case)) if case else None

    @property
    def terms(self) -> list[str]:
        """What the belief about μ allows for, beyond independent noise."""
        return allowances(self._case.leader, self._case)

    @property
    def caveats(self) -> list[str]:
        """The doubts that the leading answer does not allow for, a clause for each."""
        doubts = [d for d in self._case.doubts.values() if d not in self._leading]
        return [f"but {doubt.caveat}" for doubt in doubts if doubt.caveat]

    def _estimate(self, answer: Answer) -> Estimate:
        return Estimate.of("The mean", answer.belief, self.mass, self.unit)

    def _headline(self, answer: Answer) -> Estimate | None:
        if answer.drift is None:
            return super()._headline(answer)
        unit = f"{self.unit} per reading".strip()
        return Estimate.of("The slope", answer.drift.belief, self.mass, unit)

    def _terms(self) -> list[str]:
        fixed = allowances(self._case.plain, self._case)
        return [f"N = {self.n:,}", self.prior_name, *fixed]

    def _columns(self) -> dict[str, "Report"]:
        columns = super()._columns()
        if self.reference is None:
            return columns
        named = {"your prior" if k == PLAIN else k: v for k, v in columns.items()}
        return named | {"reference prior": self.reference}

    def _rows(self) -> dict[str, str]:
        level = percent(self.mass)
        what = "the true value" if self._case.plain.systematic else "the mean"
        rows = {f"{level} for {what}": span(self.mean_interval)}
        if self.slope_interval:
            rows[f"{level} for the slope"] = span(self.slope_interval)
        return rows | {
            f"{level} for σ": span(self.sd_interval, positive=True),
            f"{level} for the next reading": span(self.next_interval),
            "standard deviation, s": size(self.sd) if self.n > 1 else "undefined",
            "standard uncertainty": size(self.standard_uncertainty),
        }

    def _draw(self, figure: "Figure") -> None:
        from gaussian_course.lab.display import figures

        figures.readings(figure, self._case, self.mean_interval)


def allowances(answer: Answer, case: Case) -> list[str]:
    """A clause for all that an answer adds to independent noise, if there is any."""
    allowed = ["autocorrelation"] if answer.noise else []
    if answer.rounding:
        allowed.append(with_unit(f"rounding to {case.step:.4g}", case.unit))
    if answer.systematic:
        amount = with_unit(f"{answer.systematic:.4g}", case.unit)
        allowed.append(f"a systematic standard uncertainty of {amount}")
    return [f"allowing for {listing(allowed)}"] if allowed else []
