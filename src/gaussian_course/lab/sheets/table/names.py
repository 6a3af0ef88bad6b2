"""Whether a heading is the one that was asked for."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.cells.sheet import place_of

UNIT = re.compile(r"(?s)(?:[(（\[/,]| in ).*")


class Match(IntEnum):
    """From the worst to the best."""

    NONE = 0
    LOOSE_BUT_FOR_UNIT = 1
    LOOSE = 2
    EXACT_BUT_FOR_UNIT = 3
    EXACT = 4


def exact(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip()


def match(heading: str, asked: str) -> Match:
    """Case and spacing may differ, except in a symbol of one letter: t is not T.

    >>> match("Mass (g)", "mass").name, match("T (K)", "t").name
    ('LOOSE_BUT_FOR_UNIT', 'NONE')
    """
    bare = UNIT.sub("", heading)
    if exact(heading) == exact(asked):
        return Match.EXACT
    if exact(bare) == exact(asked):
        return Match.EXACT_BUT_FOR_UNIT
    if not words.plain(asked) or _symbol(heading) != _symbol(asked):
        return Match.NONE
    if words.plain(heading) == words.plain(asked):
        return Match.LOOSE
    if words.plain(bare) == words.plain(asked):
        return Match.LOOSE_BUT_FOR_UNIT
    return Match.NONE


def _symbol(name: str) -> str:
    """The name without its unit, if that leaves one character."""
    bare = exact(UNIT.sub("", name)).strip("#*_ ")
    return bare if len(bare) == 1 else ""


def place_asked(asked: str) -> int | None:
    """The place that a name stands for, if it is a column's letter.

    >>> place_asked("C"), place_asked("column C"), place_asked("c")
    (2, 2, None)
    """
    found = re.fullmatch("(?:[Cc]olumn )?([A-Z]{1,3})", asked)
    return place_of(found[1]) if found else None


def listing(names: Iterable[str]) -> str:
    """Each name once, for a message."""
    distinct = list(dict.fromkeys(name[: limits.QUOTED_CHARACTERS] for name in names))
    shown = ", ".join(map(repr, distinct[: limits.LISTED_NAMES]))
    more = len(distinct) - limits.LISTED_NAMES
    return f"{shown} and {more} more" if more > 0 else shown
