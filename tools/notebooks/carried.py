"""Which files of src/ a student's notebook carries: code and data, and nothing else."""

from fnmatch import fnmatch
from pathlib import Path, PurePath

from sphinx.errors import ExtensionError

LIMIT_MB = 20
DATA = "gaussian_course/data"
ASSETS = (".css", ".js")  # of the figures with sliders
# What editors, spreadsheets, Python and desktops leave beside a file.
LITTER = [
    ".*", "*~", "~*", "#*#", "*.bak", "*.backup", "*.old", "*.orig", "*.rej", "*.save",
    "*.sw[op]", "*.tmp", "*.xlk", "backup of *", "__pycache__", "thumbs.db",
]  # fmt: skip


def is_carried(name: PurePath) -> bool:
    """For a path within src/. Data may be of any kind, so there litter is named."""
    if any(fnmatch(part.lower(), litter) for part in name.parts for litter in LITTER):
        return False
    if name.is_relative_to(DATA):
        return True
    importable = all(part.isidentifier() for part in (*name.parent.parts, name.stem))
    return name.suffix in ASSETS or (name.suffix == ".py" and importable)


def carried(src: Path) -> dict[str, bytes]:
    """The content of each such file, by its path within src/."""
    found = sorted(path.relative_to(src) for path in src.rglob("*") if path.is_file())
    sizes = {name: (src / name).stat().st_size for name in found if is_carried(name)}
    if sum(sizes.values()) > LIMIT_MB * 1e6:
        raise ExtensionError(
            f"Every notebook carries src/, so it may hold {LIMIT_MB} MB at most. "
            f"Its largest file is {max(sizes, key=lambda name: sizes[name])}."
        )
    return {name.as_posix(): (src / name).read_bytes() for name in sizes}
