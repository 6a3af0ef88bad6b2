"""Turn any one belief into a rounded sentence."""

from typing import TYPE_CHECKING

from torch.distributions import Distribution

import gaussian_bayes as gb
from gaussian_core.intervals import as_ours
from gaussian_course.lab.display.result import Result
from gaussian_course.lab.display.sentence import Estimate, central, percent, size
from gaussian_course.lab.display.table import span
from gaussian_course.lab.engine.cases import Findings, Kind

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def describe(
    belief: Distribution, name: str = "The value", mass: float = 0.95, unit: str = ""
) -> "Description":
    """State a belief's median and its central interval, which holds ``mass``."""
    if not isinstance(name, str):
        raise TypeError(f'name must be text, such as "g", not {type(name).__name__}.')
    belief = as_ours(belief)
    if shape := belief.batch_shape + belief.event_shape:
        raise ValueError(f"describe takes one belief, not a batch of {tuple(shape)}.")
    interval = central(belief, mass)
    median = belief.icdf(gb.as_float64(0.5)).item()
    estimate = Estimate(name, belief, median, interval, unit)
    return Description(Findings(kind=Kind.BELIEF, plain=estimate, mass=mass, unit=unit))


class Description(Result[Estimate]):
    """What ``describe`` returns."""

    _alt = "The density of the belief, with its interval shaded."

    @property
    def name(self) -> str:
        """What the sentence calls the quantity."""
        return self._main.name

    @property
    def median(self) -> float:
        """The value with half of the probability on each side."""
        return self._main.centre

    @property
    def interval(self) -> gb.Interval:
        """The central interval."""
        return self._main.interval

    def _estimate(self, answer: Estimate) -> Estimate:
        return answer

    def _terms(self) -> list[str]:
        return [f"{self.belief.n:,} draws"] if isinstance(self.belief, gb.Draws) else []

    def _columns(self) -> dict[str, "Description"]:
        return {self.name: self}

    def _rows(self) -> dict[str, str]:
        return {
            f"{percent(self.mass)} interval": span(self.interval, positive=True),
            "standard uncertainty": size(self.standard_uncertainty),
        }

    def _draw(self, figure: "Figure") -> None:
        from gaussian_course.lab.display import figures

        figures.density(figure.subplots(), self._main, self.name)
