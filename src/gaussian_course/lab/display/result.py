"""What every laboratory result shares, and the rule by which its sentence is made."""

import base64
import io
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, ClassVar, Generic, Self

from torch.distributions import Distribution

from gaussian_course.lab.display import agreement, table
from gaussian_course.lab.display.sentence import Estimate, listing, percent
from gaussian_course.lab.engine.cases import A, Doubt, Findings
from gaussian_course.lab.engine.columns import one_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PLAIN = "plain answer"  # the heading of its column
DOTS_PER_INCH = 108
WARNING = '<p style="border-left: 4px solid #d5451b; padding-left: .7em">{}</p>'
# The last two classes stop a notebook from reading a unit's $ as mathematics.
HTML = """<div class="report tex2jax_ignore mathjax_ignore"
style="max-width: {width}px; text-align: left">
<p><b>{sentence}</b></p>
{warnings}
<div style="overflow-x: auto">{table}</div>
<img width="{width}" height="{height}" style="max-width: 100%; height: auto"
alt="{alt}"
src="data:image/svg+xml;base64,{image}"></div>"""


class Result(Generic[A]):
    """It prints as text, and a notebook displays it with a figure.

    Its numbers follow the answer that its sentence leads with.
    """

    _alt: ClassVar[str]  # the figure in words

    def __init__(self, case: Findings[A]):
        if not isinstance(case.unit, str):
            kind = type(case.unit).__name__
            raise TypeError(f'unit must be text, such as "m/s", not {kind}.')
        self._case: Findings[A] = case
        self._main = self._estimate(case.leader)

    # What each kind of result supplies.

    def _estimate(self, answer: A) -> Estimate:
        """The quantity that the call is about, under one of its answers."""
        raise NotImplementedError

    def _headline(self, answer: A) -> Estimate | None:
        """What a sentence would say of that answer, if anything."""
        return self._main if answer is self._case.leader else self._estimate(answer)

    def _terms(self) -> list[str]:
        """What the sentence puts in brackets, after the interval's probability."""
        raise NotImplementedError

    def _rows(self) -> dict[str, str]:
        """The leading answer's column of the table."""
        raise NotImplementedError

    def _draw(self, figure: "Figure") -> None:
        """Fill an empty figure."""
        raise NotImplementedError

    # What they all have.

    @property
    def belief(self) -> Distribution:
        """The distribution behind the interval: for a line, that of its slope."""
        return self._main.belief

    @property
    def standard_uncertainty(self) -> float:
        """The scale of that belief, which is s/√N for tidy readings and no prior.

        Independent parts, such as ``systematic``, add in quadrature. For draws, or any
        belief that has no scale, it is half the width of the central 68.3%.
        """
        return agreement.standard_uncertainty(self.belief)

    @property
    def mass(self) -> float:
        """The probability that each interval holds."""
        return float(self._case.mass)

    @property
    def unit(self) -> str:
        """The label that was given."""
        return self._case.unit

    @property
    def doubts(self) -> list[str]:
        """A short code for each check that failed."""
        return list(self._case.doubts)

    @property
    def warnings(self) -> list[str]:
        """For each doubt, what was found and what to do."""
        return [doubt.warning for doubt in self._case.doubts.values()]

    @cached_property
    def plain(self) -> Self:
        """The textbook's answer, with no checks, as a result of the same kind."""
        return self._about(self._case.plain)

    @property
    def sentence(self) -> str:
        """The result in one sentence, which holds without the warnings."""
        first = self._headline(self._case.leader) or self._main
        meaning = ", ".join([f"{percent(self.mass)} credible interval", *self._terms()])
        second, told = self._second_answer(first)
        text = f"{first.name} is {first} ({meaning}){second}"
        for doubt in self._case.doubts.values():
            if doubt.caveat and doubt not in told:
                return f"{text}; but {doubt.caveat}."
        return f"{text}."

    def against(self, value: float, uncertainty: float = 0) -> str:
        """How far the result lies from an accepted value, and whether they agree.

        ``uncertainty`` is that value's own standard uncertainty.
        """
        value = one_number("The accepted value", value)
        uncertainty = one_number("uncertainty", uncertainty, "zero or positive")
        question = self.mass, value, uncertainty
        verdict = agreement.agree(self._main, *question)
        text = agreement.sentence(self._main, *question, verdict)
        for condition, answer in self._other_answers():
            if self._headline(answer) is None:
                continue
            if agreement.agree(self._estimate(answer), *question) != verdict:
                return f"{text}; they {'disagree' if verdict else 'agree'} {condition}."
        return f"{text}."

    def figure(self) -> "Figure":
        """The figure that a notebook shows, to adapt or save."""
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        from gaussian_course import plots

        with rc_context({**plots.STYLE, "text.parse_math": False}):  # a unit may be $
            self._draw(figure := Figure())
        return figure

    def _about(self, answer: A) -> Self:
        """The result that has this answer alone."""
        return type(self)(self._case.about(answer))

    @property
    def _leading(self) -> list[Doubt[A]]:
        """The doubts that the leading answer allows for."""
        return [d for d in self._case.doubts.values() if d.leads and d.second]

    def _other_answers(self) -> list[tuple[str, A]]:
        """Each answer but the leader, with its condition. The plain one is first."""
        doubts = self._case.doubts.values()
        others = [(d.condition, d.second) for d in doubts if d.second and not d.leads]
        if not self._leading:
            return others
        assumptions = dict.fromkeys(doubt.otherwise for doubt in self._leading)
        return [(f"if {listing(list(assumptions))}", self._case.plain), *others]

    def _second_answer(self, first: Estimate) -> tuple[str, list[Doubt[A]]]:
        """The clause for the one other answer, and the doubts that it tells of."""
        leading = self._leading
        reasons = f", as {listing([d.because for d in leading])}" if leading else ""
        for condition, answer in self._other_answers():
            second = self._headline(answer)
            if second is None or str(second) == str(first):
                if leading:
                    break  # with the plain answer alike, there is nothing to choose
                continue
            if second.name != first.name:
                text = f"; {second.name.lower()} is {second}"
            else:
                text = f"{'; it is' if leading else ', or'} {second.beside(first)}"
            own = [d for d in self._case.doubts.values() if d.second is answer]
            return f"{reasons}{text} {condition}", leading + own
        return reasons, leading

    def _columns(self) -> dict[str, Self]:
        """Each answer by its heading, the leader first."""
        heading = listing([d.heading for d in self._leading] or [PLAIN])
        columns = {heading: self}
        if self._leading and self._headline(self._case.plain):
            columns[PLAIN] = self.plain
        for doubt in self._case.doubts.values():
            if doubt.second and not doubt.leads and self._headline(doubt.second):
                columns[doubt.heading] = self._about(doubt.second)
        return columns

    def _table(self) -> table.Table:
        columns = {name: result._rows() for name, result in self._columns().items()}
        return table.side_by_side(self._corner(), columns)

    def _corner(self) -> str:
        return f"in {self._main.unit}" if self._main.unit else ""

    def __repr__(self) -> str:
        return "\n\n".join(
            [self.sentence, table.as_text(self._table()), *self.warnings]
        )

    def _repr_html_(self) -> str:
        from matplotlib import rc_context

        picture, figure = io.BytesIO(), self.figure()
        with rc_context({"svg.hashsalt": "report"}):
            figure.savefig(picture, format="svg", metadata={"Date": None})
        width, height = (round(DOTS_PER_INCH * i) for i in figure.get_size_inches())
        return HTML.format(
            width=width,
            height=height,
            sentence=escape(self.sentence),
            warnings="".join(WARNING.format(escape(text)) for text in self.warnings),
            table=table.as_html(self._table()),
            alt=escape(self._alt),
            image=base64.b64encode(picture.getvalue()).decode(),
        )
