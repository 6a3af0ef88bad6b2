"""The difference between two groups' means, as a sentence fit for a lab report."""

import math
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from scipy import special
from torch.distributions import Distribution

import gaussian_bayes as gb
from gaussian_core.least_squares import Form, least_squares
from gaussian_core.points import Points
from gaussian_course.lab.display.result import Result
from gaussian_course.lab.display.sentence import Estimate, left_out, percent, size
from gaussian_course.lab.display.table import chance, span
from gaussian_course.lab.doubts import examine
from gaussian_course.lab.engine.answers import Answer, Difference
from gaussian_course.lab.engine.cases import Case, Groups, Kind
from gaussian_course.lab.engine.columns import is_one_number
from gaussian_course.lab.engine.grouping import inherit_doubts
from gaussian_course.lab.engine.pairing import by_row, paired
from gaussian_course.lab.engine.readings import (
    case_of,
    checked_mean,
    one_prior,
    take_in,
)
from gaussian_course.lab.reporting import Report, allowances, name_of, report

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NAMES = "the first group", "the second group"
MOST_PAIRS = 10_000  # enough to see any correlation that matters


def compare(
    a: gb.Numbers,
    b: gb.Numbers,
    prior: gb.NIX | None = None,
    mass: float = 0.95,
    unit: str = "",
    *,
    resolution: float | None = None,
    ordered: bool | None = None,
    paired: bool = False,
    equal_sd: bool = False,
) -> "Comparison":
    """The mean of a minus that of b, each a column of readings or a ``Summary``.

    Each group has its own mean and variance, and is checked as by ``report``, whose
    other arguments these are. ``equal_sd=True`` gives them one variance.
    ``paired=True`` takes the differences of the pairs as the readings: columns of one
    sheet are paired by row, and all else in order.
    """
    _refuse_other_questions(a, b, prior)
    options = mass, unit, resolution, ordered
    if paired:
        _refuse_for_pairs(a, b, prior, equal_sd)
        return _of_pairs(a, b, *options)
    named, start = {}, one_prior(prior)
    for name, data in zip(NAMES, (a, b), strict=True):
        fit, source = take_in(data, name.capitalize())
        try:
            named[name] = case_of(Answer(fit, start), source, *options)
        except ValueError as error:
            raise ValueError(f"In {name}: {error}") from None
    pairs = _possible_pairs(a, b, *named.values())
    return _compared(named, equal_sd=bool(equal_sd), pairs=pairs)


def _refuse_other_questions(a: gb.Numbers, b: gb.Numbers, prior: object) -> None:
    if not isinstance(prior, gb.NIX | None):
        raise TypeError(
            "compare takes two groups, and then a gaussian_bayes.NIX as its prior. For "
            "more groups, compare them two at a time, or draw from each one's belief."
        )
    for data in a, b:
        if isinstance(data, Distribution):
            raise TypeError(
                "compare takes readings or summaries. For two beliefs, subtract their "
                "draws: describe(gb.Draws(draws_a - draws_b))."
            )
        if hasattr(data, "__float__") and is_one_number(data) and prior is None:
            raise TypeError(
                "compare takes two groups of readings. To compare one with an accepted "
                f"value, use report(readings).against({float(data):g})."
            )


def _refuse_for_pairs(a: object, b: object, prior: object, equal_sd: bool) -> None:
    if equal_sd:
        raise ValueError(
            "paired=True and equal_sd=True contradict each other: pairs leave one "
            "column of differences, with one σ of its own."
        )
    if prior is not None:
        raise ValueError(
            "A prior here is for each group, but pairs leave only their differences. "
            "For a prior on those, use report(differences, prior)."
        )
    if isinstance(a, gb.Summary) or isinstance(b, gb.Summary):
        raise TypeError(
            "paired=True needs the readings: summaries do not say which go together."
        )


def _of_pairs(
    a: gb.Numbers,
    b: gb.Numbers,
    mass: float,
    unit: str,
    resolution: float | None,
    ordered: bool | None,
) -> "Comparison":
    (a, b), source = paired("pair", a=a, b=b)
    start = Answer(checked_mean(Points(a - b), "the differences"))
    source = source._replace(noun="pair", headings=("difference",))
    try:
        case = case_of(start, source, mass, unit, resolution, ordered)
    except ValueError as error:
        raise ValueError(f"In the differences: {error}") from None
    return _compared({"the differences": case}, pairs=Points(b, a))


def _possible_pairs(
    a: gb.Numbers, b: gb.Numbers, first: Case, second: Case
) -> Points | None:
    """The readings that share a row of a sheet, or else all, if as many of each."""
    x, y = first.points.y, second.points.y
    try:
        rows, incomplete = by_row({"a": a, "b": b})
    except ValueError:  # no row in common, as with two groups of a long table
        return None
    if incomplete:
        x, y = (column.to_numpy(float) for column in rows.values())
    return Points(y[:MOST_PAIRS], x[:MOST_PAIRS]) if len(x) == len(y) else None


def _compared(
    named: dict[str, Case], equal_sd: bool = False, pairs: Points | None = None
) -> "Comparison":
    cases = [examine(case) for case in named.values()]
    groups = Groups(
        kind=Kind.GROUPS,
        plain=Difference([case.plain for case in cases], equal_sd),
        mass=cases[0].mass,
        unit=cases[0].unit,
        named=named,
        pairs=pairs,
    )
    inherit_doubts(groups)
    return Comparison(examine(groups) if len(cases) == 2 else groups)


class Comparison(Result[Difference]):
    """What ``compare`` returns."""

    _case: Groups
    _alt = "The readings or the two means, and the belief about the difference."

    @property
    def difference(self) -> float:
        """The mean of a minus that of b."""
        return self._main.centre

    @property
    def difference_interval(self) -> gb.Interval:
        """The interval for that difference."""
        return self._main.interval

    @property
    def probability(self) -> float:
        """The probability that a's mean is the larger."""
        return max(1 - self._case.leader.belief.cdf(0).item(), 0.0)

    @cached_property
    def a(self) -> Report:
        """The first group's own report."""
        return self._group(0)

    @cached_property
    def b(self) -> Report:
        """The second group's own report."""
        return self._group(1)

    @cached_property
    def paired(self) -> Report | None:
        """The report on the differences, if the readings are pairs or look it."""
        if self._is_paired:
            return Report(self._cases[0])
        pairs = self._case.pairs
        if pairs is None or "pairs" not in self.doubts:
            return None
        if least_squares(pairs, Form.LINE).is_exact():
            return None
        return report(pairs.x - pairs.y, mass=self.mass, unit=self.unit, ordered=False)

    @cached_property
    def sd_ratio_interval(self) -> gb.Interval:
        """The interval for a's σ over b's: all of (0, ∞) if rounding hides either."""
        a, b = self.a.variance_belief, self.b.variance_belief
        if not (a and b and self.a.sd_interval.lower and self.b.sd_interval.lower):
            return gb.Interval(0.0, math.inf)
        tails = [(1 - self.mass) / 2, (1 + self.mass) / 2]
        f = special.fdtri(b.nu.item(), a.nu.item(), tails)  # a ratio of χ⁻²'s is an F
        return gb.Interval(*(f * (a.sigma2 / b.sigma2).item()).tolist()).sqrt()

    @cached_property
    def without_outliers(self) -> "Comparison | None":
        """The comparison of the other readings, or None if there is no outlier."""
        rest = {name: c.without_outliers() for name, c in self._case.named.items()}
        if not any(rest.values()):
            return None
        named = {name: rest[name] or replace(c) for name, c in self._case.named.items()}
        pairs = self._case.pairs if self._is_paired else None
        return _compared(named, self._case.plain.equal_sd, pairs)

    @property
    def _cases(self) -> list[Case]:
        return list(self._case.named.values())

    @property
    def _is_paired(self) -> bool:
        return len(self._cases) == 1

    def _group(self, which: int) -> Report:
        case, pairs = self._cases[-1], self._case.pairs
        if not (self._is_paired and pairs):
            return Report(self._cases[which])
        data = pairs._replace(left_out=case.points.left_out).kept()[which]
        options = self.mass, self.unit, case.resolution, case.ordered
        fit, source = take_in(data, NAMES[which])
        return Report(examine(case_of(Answer(fit), source, *options)))

    def _estimate(self, answer: Difference) -> Estimate:
        name = "The first group's mean minus the second's"
        if self._is_paired:
            name = "The mean difference (first minus second)"
        return Estimate.of(name, answer.belief, self.mass, self.unit)

    def _terms(self) -> list[str]:
        cases = self._cases
        counts = " and ".join(f"{case.plain.n:,}" for case in cases)
        terms = [f"N = {counts} pairs" if self._is_paired else f"N = {counts}"]
        terms += left_out(cases[0].source.incomplete)
        terms.append(name_of(cases[0].plain.prior))
        if self._case.leader.is_pooled:
            terms.append("one σ for both")
        fixed = [term for case in cases for term in allowances(case.plain, case)]
        return terms + list(dict.fromkeys(fixed))

    def _rows(self) -> dict[str, str]:
        level = percent(self.mass)
        rows = {
            f"{level} for the difference": span(self.difference_interval),
            "its standard uncertainty": size(self.standard_uncertainty),
            "P(the first mean is larger)": chance(self.probability),
        }
        if self._is_paired:
            return rows
        ratio = self.sd_ratio_interval
        return rows | {
            f"{level} for the first mean": span(self.a.mean_interval),
            f"{level} for the second mean": span(self.b.mean_interval),
            f"{level} for the ratio of σ's": span(ratio, True)
            if ratio.lower
            else "unknown",
        }

    def _draw(self, figure: "Figure") -> None:
        from gaussian_course.lab.display import figures

        if self._is_paired:
            figures.readings(figure, self._cases[0], self.difference_interval)
        else:
            means = self.a.mean_interval, self.b.mean_interval
            figures.difference(figure, dict(zip(NAMES, means, strict=True)), self._main)
