"""The verdict on a function, from trying it on an exercise's inputs."""

import inspect

import numpy as np

import gaussian_bayes as gb
from gaussian_course.answers import RIGHT, Answers, Case, Exercise
from gaussian_course.marking.calling import (
    Function,
    Trial,
    as_lenient,
    as_numpy,
    as_promised,
    trial,
)
from gaussian_course.marking.mistakes import explain, has_caret
from gaussian_course.marking.values import NOT_ATTEMPTED, as_numbers

# Relative tolerances.
FOR_RIGHT = 1e-5  # room for float32
FOR_SLIP = 1e-3  # room for 1.96 in place of 1.959964

MIXED = (
    "The formula is right, but keep to one library: np.mean and its like refuse a "
    "tensor, while a NumPy array has other methods, and its .std() and .var() divide "
    "by N. With a tensor, write x.mean()."
)
ARRAYS_ONLY = (
    "That is for NumPy arrays, whose .std() and .var() divide by N unless you give "
    "ddof=1. On the tensors that the exercise promises, it raised {}"
)


def verdict(function: Function, exercise: Exercise) -> str:
    """What to tell the student who wrote this function."""
    cases = exercise.cases
    known = [exercise.answers(*map(as_promised, case)) for case in cases]
    correct = f"Correct, on all {len(cases)} inputs."

    # With tensors for numbers too, as models give them, torch.sqrt(sigma2) can run.
    for convert in (as_promised, gb.as_float64):
        on_tensors = trial(function, cases, convert)
        if _matches(on_tensors, known):
            return correct
        if not on_tensors.error:
            return _fault(function, exercise, known, on_tensors)

    on_arrays = trial(function, cases, as_numpy)
    if _matches(on_arrays, known):
        return correct
    mixed = trial(function, cases, as_lenient)
    if _matches(mixed, known):
        return f"{correct}\n{MIXED}"
    if mixed.error and not on_arrays.error:
        caveat = ARRAYS_ONLY.format(explain(mixed.error))
        return f"{_fault(function, exercise, known, on_arrays)}\n{caveat}"
    # These inputs forgive the most, so what is wrong on them is the student's own.
    return _fault(function, exercise, known, mixed)


def _fault(
    function: Function, exercise: Exercise, known: list[Answers], tried: Trial
) -> str:
    """The most useful thing to say of a trial that was not right."""
    if has_caret(function):
        return "Not yet. In Python, ^ is not a power. Use **, as in x**2."
    if tried.error:
        call = _call(exercise, exercise.cases[len(tried.results)])
        return f"Not yet. {call} raised {explain(tried.error)}"
    for hint in known[0]:
        if hint != RIGHT and _matches(tried, known, hint, FOR_SLIP):
            return f"Not yet. {hint}"

    case, result, expected = next(
        (case, result, answers[RIGHT])
        for case, result, answers in zip(
            exercise.cases, tried.results, known, strict=True
        )
        if not _same(result, answers[RIGHT], FOR_RIGHT)
    )
    if result is ...:
        return NOT_ATTEMPTED
    call = _call(exercise, case)
    if result is None:
        return f"Not yet. {call} returned nothing: is `return` missing?"
    shown = f"  returned {_shown(result)}\n  expected {_shown(expected)}"
    return f"Not yet. {call}\n{shown}"


def _matches(
    tried: Trial, known: list[Answers], hint: str = RIGHT, within: float = FOR_RIGHT
) -> bool:
    """Whether the function gave the answer under this hint, in every case."""
    if tried.error:
        return False
    pairs = zip(tried.results, known, strict=True)
    return all(_same(result, answers[hint], within) for result, answers in pairs)


def _same(result: object, expected: gb.Numbers, within: float) -> bool:
    """Whether they agree, to a relative tolerance. An expected NaN is any number."""
    given, wanted = as_numbers(result), as_numbers(expected)
    if given is None or wanted is None or given.shape != wanted.shape:
        return False
    near_zero = within * np.nanmax(abs(wanted)) / 10  # for an end of an interval
    close = np.isclose(given, wanted, rtol=within, atol=near_zero)
    return bool(np.all(close | np.isnan(wanted)))


def _call(exercise: Exercise, case: Case) -> str:
    """The call as a student would type it."""
    names = inspect.signature(exercise.answers).parameters
    inputs = (f"{name}={value}" for name, value in zip(names, case, strict=True))
    return f"{exercise.answers.__name__}({', '.join(inputs)})"


def _shown(value: object) -> str:
    numbers = as_numbers(value)
    return repr(value) if numbers is None else ", ".join(f"{v:.6g}" for v in numbers)
