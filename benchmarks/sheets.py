"""Reading a column of a sheet, beside pandas told the file's form in advance."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.timing import row
from gaussian_course.lab.reading import read_readings


def by_pandas(path: Path, separator: str, decimal: str) -> pd.Series:
    if path.suffix == ".xlsx":
        return pd.read_excel(path)["period"]
    return pd.read_csv(path, sep=separator, decimal=decimal)["period"]


def main() -> None:
    rng = np.random.default_rng()
    print("| ms to read | read_readings | pandas |")
    for n, suffix, separator, decimal in [
        (20, ".csv", ",", "."),
        (10**4, ".csv", ",", "."),
        (10**5, ".csv", ",", "."),
        (10**6, ".csv", ",", "."),
        (10**6, ".txt", ";", ","),
        (10**4, ".xlsx", "", ""),
    ]:
        periods = rng.normal(2, 0.01, n).round(4)
        table = pd.DataFrame({"period": periods}).rename_axis("run")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "sheet" + suffix)
            if suffix == ".xlsx":
                table.to_excel(path)
            else:
                table.to_csv(path, sep=separator, decimal=decimal)
            ours = partial(read_readings, path, "period")
            theirs = partial(by_pandas, path, separator, decimal)
            assert np.array_equal(ours(), periods)
            name = f"{n:,} rows, {suffix} {separator}"
            row(name, ours, theirs, rounds=3 if n > 100 else 9)
