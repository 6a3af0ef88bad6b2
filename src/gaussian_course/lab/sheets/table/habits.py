"""What the labels in one column have in common: a form, a pattern, perhaps a step."""

import math
import re
import statistics
from collections import Counter
from enum import Enum, auto
from itertools import pairwise

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.numbers import ORDINAL, rough_value

NUMERAL = re.compile(r"[-+−]?\.?\d[\d.,]*(?:e[-+]?\d+)?")
EVEN_STEP = 0.2  # a step is even if it is within this share of the median step
EVEN_SHARE = 0.8  # of the steps, for a column to count
FEWEST_STEPS = 3  # that are even, unless they are steps of 1
STREAK_SHARE = 0.2  # of labels that repeat the one above, for a column to hold groups
SHORTEST_WORD = 3  # letters, in "Std 3" and "Sample 1"; R2 is not such a label


class Form(Enum):
    """What most of a column's labels look like."""

    BLANK = auto()
    NUMBER = auto()  # or a date, a time, or a number with its unit
    LETTER = auto()
    SERIES = auto()  # trial 1, trial 2
    NAME = auto()  # no pattern


def pattern(label: str) -> str:
    """What the labels of a series share.

    >>> pattern("Trial 12"), pattern("10:45"), pattern("B"), pattern("NA")
    ('trial#', '#:#', 'A', '')
    """
    if label.replace(".", "", 1).isdecimal():  # the commonest case, told quickly
        return "#"
    if words.is_blank(label):
        return ""
    if len(label) == 1 and label.isalpha():
        return "A" if label.isupper() else "a"
    return NUMERAL.sub("#", words.plain(re.sub(ORDINAL, "", label)))


class Habit:
    """What a sample of one column's labels have in common."""

    def __init__(self, labels: list[str]) -> None:
        patterns = list(map(pattern, labels))
        if 2 * patterns.count("") <= len(labels):
            patterns = list(filter(None, patterns))
        [(self.pattern, count)] = Counter(patterns).most_common(1)
        self.form = _form(self.pattern) if 2 * count > len(patterns) else Form.NAME
        # Streaks of ctrl, trt1 and trt2 are no series, nor is a mix of codes and names.
        mixed = len(patterns) - count > limits.FOOT_ROWS
        is_series = self.form in (Form.LETTER, Form.SERIES)
        if is_series and (mixed or _come_in_streaks(labels)):
            self.form = Form.NAME
        self.step = _step(labels)
        initials = sum(len(label) == 2 or label.isupper() for label in labels)
        self.initials = self.form is Form.NAME and 2 * initials > len(labels)

    @property
    def counts(self) -> bool:
        """Whether the labels mark their rows as runs, as mere values of x do not."""
        patterned = self.form not in (Form.BLANK, Form.NAME) and self.pattern != "#"
        return patterned or bool(self.step)

    def breaks(self, label: str) -> bool:
        """Whether a label, other than a blank, is out of keeping with these.

        >>> runs = Habit(["1", "2", "3"])
        >>> [runs.breaks(label) for label in ["3b", "4 (again)", "95% CI", "RSD"]]
        [False, False, True, True]
        """
        own = pattern(label)
        if self.form is Form.NAME or own in ("", self.pattern):
            return False
        stem = self.pattern if "#" in self.pattern else "#"
        if re.fullmatch(rf"{re.escape(stem)}([a-z'.]|\(.*\)|re(do|peat))?", own):
            return False
        # 1 mm among 500 µm, or a date with no time
        if self.form is Form.NUMBER and self.pattern != "#":
            return not own.startswith("#") or words.may_be_result(label)
        return not _same_kind(own, self.pattern) or words.may_be_result(label)


def _form(usual: str) -> Form:
    if "#" in usual:
        return Form.NUMBER if usual.startswith("#") else Form.SERIES
    return {"": Form.BLANK, "a": Form.LETTER, "A": Form.LETTER}.get(usual, Form.NAME)


def _come_in_streaks(labels: list[str]) -> bool:
    streaks = sum(above == below != "" for above, below in pairwise(labels))
    return streaks > STREAK_SHARE * len(labels)


def _same_kind(first: str, second: str) -> bool:
    """Whether two patterns are both a word and a number, or both wells such as B7."""
    stems = [re.fullmatch(r"([^#]+)#", each) for each in (first, second)]
    lengths = [len(stem[1]) for stem in stems if stem]
    if len(lengths) < 2:
        return False
    return min(lengths) >= SHORTEST_WORD or lengths[0] == lengths[1]


def _step(labels: list[str]) -> float:
    """The step of run numbers or times that count evenly, and 0 for anything else.

    >>> _step(["10", "20", "30", "40"]), _step(["1", "2", "4", "8"])
    (10.0, 0)
    """
    differences = (b - a for a, b in pairwise(map(rough_value, labels)))
    steps = list(filter(math.isfinite, differences))
    step = statistics.median(steps or [0])
    even = sum(abs(other - step) < EVEN_STEP * abs(step) for other in steps)
    needed = (
        len(labels) / 2 if step == 1 else max(FEWEST_STEPS, EVEN_SHARE * len(steps))
    )
    return step if even >= needed else 0
