"""check marks your answer to an exercise or a problem, and names the usual slips."""

import gaussian_course.answers.exercises  # fills answers.EXERCISES
import gaussian_course.answers.problems  # noqa: F401  # fills answers.PROBLEMS
from gaussian_course import answers
from gaussian_course.marking import functions, values

__all__ = ["check"]


def check(subject: object, answer: object = ..., /) -> None:
    """Print the verdict on ``check(function)``, or on ``check("problem", answer)``."""
    name = getattr(subject, "__name__", "")
    if isinstance(subject, str) and subject in answers.PROBLEMS:
        print(values.verdict(answer, answers.PROBLEMS[subject]()))
    elif callable(subject) and name in answers.EXERCISES:
        print(functions.verdict(subject, answers.EXERCISES[name]))
    else:
        known = [*answers.EXERCISES, *map(repr, answers.PROBLEMS)]
        raise ValueError(
            "Give check the function itself, under the name it has in the exercise, "
            "or a problem's name in quotes and then your answer. It does not mark "
            f"homework, and here it knows {', '.join(known) or 'no answers'}."
        )
