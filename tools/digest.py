"""One fingerprint for a set of files, which changes if any name or byte does."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

# Besides a page's own cells, these decide what they put out.
CODE = ["src", "tools/checks", "tools/notebooks/carried.py", "requirements.txt"]
# Every page depends on these.
SHARED = [*CODE, "tools", "_config.yml", "_toc.yml", "package-lock.json", "LICENSE"]
# All that the site is made from, or checked against.
SOURCES = [*SHARED, "chapters", "slides", "tests/baselines", "_static"]


def is_source(path: Path) -> bool:
    """Python's bytecode is not, nor the files that editors leave about."""
    is_litter = path.name.startswith((".", "#")) or path.name.endswith("~")
    return not is_litter and not {"__pycache__", ".ipynb_checkpoints"} & {*path.parts}


def digest(root: Path, names: Iterable[str]) -> str:
    """Each name is a file or a folder under root."""
    tops = [Path(root, name) for name in names]
    total = hashlib.sha256()
    for path in sorted({path for top in tops for path in [top, *top.rglob("*")]}):
        if path.is_file() and is_source(path):
            total.update(bytes(path.relative_to(root)))
            total.update(hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()
