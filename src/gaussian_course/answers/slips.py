"""The beliefs that the usual slips lead to, for the exercises and the problems."""

import torch

import gaussian_bayes as gb
from gaussian_course.answers import Answers

Belief = gb.Normal | gb.StudentT


def intervals(beliefs: Answers) -> Answers:
    return {hint: gb.central_interval(belief) for hint, belief in beliefs.items()}


def normal(t: Belief) -> gb.Normal:
    return gb.Normal(t.loc, t.scale)


def times(t: gb.StudentT, factor: gb.Numbers) -> gb.StudentT:
    """The same t, with its scale multiplied by factor."""
    return gb.StudentT(t.df, t.loc, factor * t.scale)


def over_n(t: Belief, spent: int = 1) -> gb.StudentT:
    """The same t, had the scatter been divided by N and not by N − spent."""
    assert isinstance(t, gb.StudentT)
    return times(t, (t.df / (t.df + spent)).sqrt())


def of_two_groups(a: gb.StudentT, b: gb.StudentT) -> tuple[gb.StudentT, gb.StudentT]:
    """The pooled t and Welch's, for the difference between two groups of one size."""
    scale = torch.hypot(a.scale, b.scale)
    welch_df = a.df * scale**4 / (a.scale**4 + b.scale**4)  # Welch–Satterthwaite
    return (
        gb.StudentT(a.df + b.df, a.loc - b.loc, scale),
        gb.StudentT(welch_df, a.loc - b.loc, scale),
    )
