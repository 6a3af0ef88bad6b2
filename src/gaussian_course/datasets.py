"""Seven historical data sets. Each file in data/ opens with its full source."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from gaussian_core.inputs import Numbers

FOLDER = Path(__file__).parent / "data"
AXIS_LABELS = {
    "cavendish": "density of the Earth (water = 1)",
    "michelson": "speed of light (km/s − 299,000)",
    "newcomb": "passage time (ns − 24,800)",
    "sleep": "extra sleep (hours)",
}


def cavendish() -> Tensor:
    """Cavendish's 29 measurements of the Earth's density, relative to water (1798).

    He fitted a stiffer wire after the sixth. The accepted value is 5.51.
    """
    return _load("cavendish")


def michelson() -> Tensor:
    """Michelson's 100 speeds of light in air, in km/s minus 299,000 (1879).

    They are in run order. The accepted value on this scale is 734.5.
    """
    return _load("michelson")


def newcomb() -> Tensor:
    """Newcomb's 66 passage times of light, in nanoseconds minus 24,800 (1882).

    They are in the order of R's MASS package, which is not the order taken. The
    accepted value on this scale is 33.0.
    """
    return _load("newcomb")


def sleep() -> Tensor:
    """Hours of extra sleep on drug 2, less those on drug 1, for ten patients.

    Measured by Cushny and Peebles (1905) and analysed by Student (1908).
    """
    return _load("sleep")


def maize() -> tuple[Tensor, Tensor]:
    """Darwin's 15 pairs of maize plants: crossed and self-fertilised heights (1876).

    They are in inches. The two plants of a pair grew side by side.
    """
    crossed, selfed = _load("maize")
    return crossed, selfed


def forbes() -> tuple[Tensor, Tensor]:
    """Forbes's 17 boiling points of water, and the air pressure at each (1857).

    They are in degrees Fahrenheit and in inches of mercury.
    """
    boiling_point, pressure = _load("forbes")
    return boiling_point, pressure


def chicks() -> dict[str, Tensor]:
    """The weights of 71 chicks at six weeks, in grams, by their feed (1948).

    They were divided among the six feeds at random.
    """
    lines = path("chicks.txt").read_text("utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {feed: torch.from_numpy(np.array(grams, float)) for feed, *grams in rows}


def label(readings: Numbers) -> str:
    """What to write on an axis of these readings: "value", unless they are ours.

    So a figure stops naming our data when a student puts in their own.
    """
    for name, words in AXIS_LABELS.items():
        if np.array_equal(readings, _load(name)):
            return words
    return "value"


def path(name: str) -> Path:
    """Where a file of ``src/gaussian_course/data/`` is, in the build or a notebook."""
    files = {f.relative_to(FOLDER).as_posix(): f for f in sorted(FOLDER.rglob("*"))}
    if name not in files:  # by exact name, so that what works on a Mac works in Colab
        raise FileNotFoundError(
            f"src/gaussian_course/data/ has no {name!r}. It has {', '.join(files)}."
        )
    return files[name]


def _load(name: str) -> Tensor:
    columns = np.loadtxt(FOLDER / f"{name}.txt", unpack=True, encoding="utf-8")
    return torch.from_numpy(columns.copy())
