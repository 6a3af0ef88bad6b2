"""Tell whether the site came, whole, through a passing build of the present sources.

A passing build writes the sources' fingerprint into the site, and `make pdf`, the
last step, adds the site's own. This runs without .venv, in the job that publishes.
"""

from __future__ import annotations  # python3 may be older than .venv's

import sys
from pathlib import Path

from tools.digest import SOURCES, digest

SEAL = ".seal"


def close(site: Path) -> None:
    sources = (site / SEAL).read_text("utf-8").split()[0]
    (site / SEAL).write_text(f"{sources} {digest(site, ['.'])}", "utf-8")


def fault(site: Path) -> str | None:
    if not (site / SEAL).exists():
        return "it is not from a passing build"
    sources, *files = (site / SEAL).read_text("utf-8").split()
    if sources != digest(Path.cwd(), SOURCES):
        return "the sources have changed since it was built"
    if not files:
        return "it lacks its slides and PDF"
    if files != [digest(site, ["."])]:
        return "its files have been changed"
    return None


if __name__ == "__main__":
    step, site = sys.argv[1], Path(sys.argv[2])
    if step == "close":
        close(site)
    elif reason := fault(site):
        sys.exit(f"{site} was not published: {reason}. Run `make publish`.")
