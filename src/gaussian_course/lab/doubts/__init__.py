"""One check to a file. The file's name is the code that ``result.doubts`` lists.

A file has ``APPLIES_TO``, the kinds of case that it is put to; ``TURN``, which orders
it among the others; and ``check(case)``, which returns a ``Doubt`` or None.
"""

import importlib
import pkgutil
from functools import cache
from types import ModuleType
from typing import Any, TypeVar

from gaussian_course.lab.engine.cases import Findings, Kind

F = TypeVar("F", bound=Findings[Any])


def examine(case: F) -> F:
    """Put each check to the case in turn, and record its doubts there."""
    for code, module in checks(case.kind).items():
        if doubt := module.check(case):
            case.add(code, doubt)
            if doubt.ends_checks:
                break
    return case


@cache
def checks(kind: Kind) -> dict[str, ModuleType]:
    """The files of this folder that apply to a kind of case, in their turns."""
    codes = [file.name for file in pkgutil.iter_modules(__path__)]
    modules = {code: importlib.import_module(f".{code}", __name__) for code in codes}
    codes.sort(key=lambda code: modules[code].TURN)
    return {code: modules[code] for code in codes if kind in modules[code].APPLIES_TO}
