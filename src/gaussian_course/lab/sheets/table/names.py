"""Whether a heading is the one that was asked for."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import product

from gaussian_course.lab.sheets import limits, words
from gaussian_course.lab.sheets.cells.sheet import place_of

UNIT = re.compile(r"(?s)(?:[(（\[/,]| in ).*")


def exact(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip()


def match(heading: str, asked: str) -> int:
    """How well they agree, from 0 for not at all to 4 for exactly.

    The unit may be left out. Case and spacing may differ, except in a symbol of one
    letter: t is not T.

    >>> match("mass (g)", "mass"), match("Mass (g)", "mass"), match("T (K)", "t")
    (3, 1, 0)
    """
    spellings = [exact]
    if words.plain(asked) and _symbol(heading) == _symbol(asked):
        spellings.append(words.plain)
    ways = product(spellings, [heading, UNIT.sub("", heading)])
    for worse, (spelling, text) in enumerate(ways):
        if spelling(text) == spelling(asked):
            return 4 - worse
    return 0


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
