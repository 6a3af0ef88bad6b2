"""Reading a sheet, beside pandas told the file's form in advance."""

import contextlib
import csv
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.timing import row
from gaussian_course.lab.reading import read_readings

MILLION = 10**6


@dataclass
class Case:
    name: str
    table: pd.DataFrame
    form: dict[str, object] = field(default_factory=dict)  # to write it, and to read it
    title: str = ""
    footer: str = ""
    columns: list[str] = field(default_factory=lambda: ["period"])
    where: dict[str, str] = field(default_factory=dict)

    def write(self, path: Path) -> None:
        if path.suffix == ".xlsx":
            self.table.to_excel(path, index=False)
        else:
            text = self.table.to_csv(index=False, **self.form)
            path.write_bytes((self.title + text + self.footer).encode())

    def ours(self, path: Path) -> pd.DataFrame:
        with contextlib.redirect_stdout(None):
            return read_readings(path, self.columns, where=self.where)

    def by_pandas(self, path: Path) -> pd.DataFrame:
        if path.suffix == ".xlsx":
            return pd.read_excel(path)[self.columns]
        form = {k: v for k, v in self.form.items() if k in ("sep", "decimal")}
        if self.title:
            form |= {"skiprows": self.title.count("\n"), "nrows": len(self.table)}
        table = pd.read_csv(path, **form)
        for heading, value in self.where.items():
            table = table[table[heading] == value]
        table = table[self.columns]
        return table.dropna() if self.table["period"].hasnans else table


def cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    exact = rng.normal(2, 0.01, MILLION)
    runs = pd.DataFrame({"run": np.arange(MILLION), "period": exact.round(4)})
    times = pd.date_range("2026-03-01", periods=MILLION, freq="s")
    groups = runs.assign(run=rng.choice(["cotton", "nylon", "silk"], MILLION))
    gaps = runs.assign(period=runs["period"].mask(rng.random(MILLION) < 0.05))
    yield Case("20 rows", runs[:20])
    yield Case("10,000 rows", runs[:10_000])
    yield Case("10,000 rows, .xlsx", runs[:10_000])
    yield Case("1,000,000 rows", runs)
    yield Case("with 17 digits", runs.assign(period=exact))
    yield Case("with semicolons and decimal commas", runs, {"sep": ";", "decimal": ","})
    quoted = {"quoting": csv.QUOTE_ALL, "lineterminator": "\r\n"}
    yield Case("with quotes and CRLF", groups, quoted)
    yield Case("with timestamps", runs.assign(run=times))
    yield Case("with a title and a mean", runs, title="Log\n\n", footer="Mean,2.0\n")
    yield Case("two columns, 5% gaps", gaps, columns=["run", "period"])
    yield Case("one group of three", groups, where={"run": "nylon"})


def peak_bytes(run: Callable[[], object]) -> int:
    """What Python and NumPy allocate. pandas' parser takes a few tens of MB besides."""
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    print("| ms to read (peak memory, in file sizes) | read_readings | pandas |")
    for case in cases():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "sheet.xlsx" if ".xlsx" in case.name else "sheet.csv")
            case.write(path)
            ours, theirs = partial(case.ours, path), partial(case.by_pandas, path)
            assert np.array_equal(ours(), theirs())
            name = case.name
            if len(case.table) == MILLION:
                name += f" ({peak_bytes(ours) / path.stat().st_size:.1f})"
            row(name, ours, theirs)
