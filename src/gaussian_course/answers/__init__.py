"""The answers that check knows. Reading on spoils them.

Each is one function, with the name that its page checks. It returns the right answer,
under RIGHT, and the usual wrong ones, or "slips", under the hints that they earn.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gaussian_bayes import Interval, Numbers

RIGHT = "right"
Answers = dict[str, Numbers]
Argument = float | list[float] | list[list[float]]
Case = tuple[Argument, ...]  # the arguments of one call


class Simulated(Interval):
    """A right answer that students find from draws, so it is marked more loosely."""


@dataclass
class Exercise:
    """A function that gives the answers for any inputs, and the inputs to try."""

    answers: Callable[..., Answers]
    cases: tuple[Case, ...]


EXERCISES: dict[str, Exercise] = {}
PROBLEMS: dict[str, Callable[[], Answers]] = {}


def exercise(*cases: Case) -> Callable[[Callable[..., Answers]], None]:
    """Register a code exercise, to be tried on these inputs. Lists become tensors."""

    def register(answers: Callable[..., Answers]) -> None:
        EXERCISES[answers.__name__] = Exercise(answers, cases)

    return register


def problem(answers: Callable[[], Answers]) -> None:
    """Register a word problem, whose answer is a number or an interval."""
    PROBLEMS[answers.__name__] = answers
