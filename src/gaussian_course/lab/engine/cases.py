"""What a check is given, and the doubt that it may give back."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Generic, Self, TypeVar

from gaussian_core.least_squares import least_squares
from gaussian_core.points import Places, Points
from gaussian_core.printing import brief
from gaussian_course.lab.display.sentence import listing
from gaussian_course.lab.engine.answers import AS_QUOTED, REFERENCE, Answer, Difference
from gaussian_course.lab.engine.columns import Array, Source
from gaussian_course.lab.engine.residuals import Residuals
from gaussian_course.lab.engine.resolution import sample_of

A = TypeVar("A")  # a kind of answer
MOST_NAMED = 5  # readings that a sentence lists


class Kind(Enum):
    """What a call was given. Each check says which of these it applies to."""

    READINGS = auto()  # report, and each group of compare
    SUMMARY = auto()  # the same, from published figures
    RESULTS = auto()  # combine
    LINE = auto()  # fit_line
    GROUPS = auto()  # compare, once each group has been examined
    UNKNOWN = auto()  # x_at
    BELIEF = auto()  # describe


@dataclass(frozen=True)
class Doubt(Generic[A]):
    """A check that failed. Its phrases fill the sentence, in one of these forms:

    The mean is SECOND (95% ...), as {because}; it is PLAIN if {otherwise}.
    The mean is PLAIN (95% ...), or SECOND {condition}.
    The mean is ... (95% ...); but {caveat}.
    """

    warning: str
    caveat: str = ""  # used if its own answer has no room, or prints like the other
    second: A | None = None
    heading: str = ""  # of the second answer's column in the table
    condition: str = ""
    leads: bool = False
    because: str = ""
    otherwise: str = ""
    ends_checks: bool = False  # the readings are too wrong for any other to make sense


@dataclass(eq=False, kw_only=True)
class Findings(Generic[A]):
    """The plain answer, with the doubts raised so far, by their codes."""

    kind: Kind
    plain: A
    mass: float
    unit: str
    doubts: dict[str, Doubt[A]] = field(init=False)
    leader: A = field(init=False)

    def __post_init__(self) -> None:
        self.doubts, self.leader = {}, self.plain

    def add(self, code: str, doubt: Doubt[A]) -> None:
        self.doubts[code] = doubt
        if doubt.leads and doubt.second is not None:
            self.leader = doubt.second

    def about(self, answer: A) -> Self:
        """The same call with another plain answer, which has not been examined yet."""
        return replace(self, plain=answer)


@dataclass(eq=False, kw_only=True)
class Case(Findings[Answer]):
    """A mean, a weighted mean or a line, with all that the call was told."""

    source: Source
    step: float = 0.0  # of the instrument, or 0 if none shows
    resolution: float | None = None  # the step as the user gave it
    ordered: bool | None = None
    x_unit: str = ""

    # The fit that the next check should test. A check that finds a truer model, or
    # points to set aside, puts that here, so that one fault is not blamed on another.
    tested: Residuals = field(init=False)
    # The line through the readings in their order, if a check has fitted one.
    trend: Answer | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tested = Residuals(self.plain.fit, self.step, self.has_error_bars)

    @property
    def points(self) -> Points:
        return self.plain.fit.points

    @property
    def has_error_bars(self) -> bool:
        return self.plain.prior is AS_QUOTED

    def without(self, left_out: Places) -> "Case | None":
        """The same call on fewer points, if those still show some noise."""
        fit, form = self.tested.fit, self.plain.fit.form
        same_model = fit.form is form and fit.points.weights is self.points.weights
        if not (same_model and fit.points.left_out is left_out):
            fit = least_squares(self.points._replace(left_out=left_out), form)
        answer = self.plain.on(fit, self.step)
        if answer is None:
            return None
        case = self.about(answer)
        if answer.fit is self.tested.fit:  # so its tests need not be made twice
            case.tested = self.tested
        return case

    def without_outliers(self) -> "Case | None":
        """The same call on the points that the checks kept, if they left any out."""
        left_out = self.tested.fit.points.left_out
        return self.without(left_out) if "outliers" in self.doubts else None

    def without_prior(self) -> "Case | None":
        """The same call under the reference prior, if the readings allow one."""
        answer = replace(self.plain, prior=REFERENCE).on(self.plain.fit, self.step)
        return self.about(answer) if answer else None

    @cached_property
    def is_sorted(self) -> bool:
        """Whether the readings only rise, or only fall."""
        for y in sample_of(self.points.y), self.points.y:  # the quick look first
            low, high = (y[:-1], y[1:]) if y[0] <= y[-1] else (y[1:], y[:-1])
            if (low > high).any():
                return False
        return True

    @property
    def order_may_be_time(self) -> bool:
        """Whether the order of the readings can say anything about their noise."""
        return not self.is_sorted if self.ordered is None else self.ordered

    def named(self, places: Places) -> str:
        """Some readings or points, as their owner would look them up."""
        columns = [c for c in (self.points.x, self.points.y) if c is not None]
        names = []
        for place in places[:MOST_NAMED]:
            values = [column[place] for column in columns]
            shown = ", ".join(map(brief, values))
            names.append(f"{self.source.place(place)} ({shown})")
        if len(places) > MOST_NAMED:
            names.append(f"{len(places) - MOST_NAMED:,} more")
        return listing(names)


@dataclass(eq=False, kw_only=True)
class Groups(Findings[Difference]):
    """Two groups, or the differences of their pairs, each examined under its name."""

    named: dict[str, Case]
    pairs: Points | None = None  # x and y are the two lists, if they could be pairs

    def about(self, answer: Difference) -> Self:
        cases = zip(self.named.items(), answer.groups, strict=True)
        named = {name: case.about(group) for (name, case), group in cases}
        return replace(self, plain=answer, named=named)


@dataclass(eq=False, kw_only=True)
class Unknown(Findings[Answer]):
    """Readings of an unknown, to be read backwards from a line."""

    line: Case
    readings: Array
    weight: float | None  # of one of them, if the user gave its uncertainty

    @cached_property
    def mean(self) -> float:
        return float(self.readings.mean())

    def weight_of_one(self, answer: Answer) -> float:
        """As given, or else like that of the standards near the unknown."""
        return self.weight or float(answer.weight_at(answer.fit.x_where(self.mean)))
