"""Teaching aids: data sets, plots, explorers, exercise checks and the lab calls."""

import importlib
from typing import TYPE_CHECKING

__all__ = [
    "checks", "datasets", "explorer", "plots", "quote",
    "combine", "compare", "describe", "fit_line", "read_readings", "report",
]  # fmt: skip

if TYPE_CHECKING:  # what editors and mypy see
    from gaussian_course import checks, datasets, explorer, plots
    from gaussian_course.lab.combining import combine
    from gaussian_course.lab.comparing import compare
    from gaussian_course.lab.describing import describe
    from gaussian_course.lab.fitting import fit_line
    from gaussian_course.lab.reading import read_readings
    from gaussian_course.lab.reporting import report
    from gaussian_course.quoting import quote
else:
    _HOMES = {
        "combine": ".lab.combining",
        "compare": ".lab.comparing",
        "describe": ".lab.describing",
        "fit_line": ".lab.fitting",
        "quote": ".quoting",
        "read_readings": ".lab.reading",
        "report": ".lab.reporting",
    }

    def __getattr__(name: str) -> object:
        """Load each aid on first use: matplotlib, pandas and torch import slowly."""
        if name in _HOMES:
            return getattr(importlib.import_module(_HOMES[name], __name__), name)
        if name in __all__:
            return importlib.import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
