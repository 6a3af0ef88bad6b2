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


def counts(path: Path) -> bool:
    """Python's bytecode does not, nor the hidden files that editors leave about."""
    return "__pycache__" not in path.parts and not path.name.startswith(".")


def digest(root: Path, names: Iterable[str]) -> str:
    """Each name is a file or a folder under root."""
    tops = [Path(root, name) for name in names]
    total = hashlib.sha256()
    for path in sorted({path for top in tops for path in [top, *top.rglob("*")]}):
        if path.is_file() and counts(path):
            total.update(bytes(path.relative_to(root)))
            total.update(hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()
