"""Columns whose entries belong together: x with y, and values with their error bars."""

from collections.abc import Sequence

import numpy as np

from gaussian_core.inputs import Numbers
from gaussian_core.printing import brief
from gaussian_course.lab.engine.columns import (
    Array,
    Source,
    is_from_a_sheet,
    is_one_number,
    is_series,
    one_column,
    one_number,
)

SMALLEST, LARGEST = 1e-150, 1e150  # uncertainties whose squares float64 can work with


def paired(noun: str, **columns: Numbers) -> tuple[list[Array], Source]:
    """Columns of one length. Those of one table pair by row, and all else in order."""
    columns, incomplete = by_row(columns)
    taken = {name: one_column(data, name, noun) for name, data in columns.items()}
    (first_name, (first, _)), *others = taken.items()
    for name, (values, _) in others:
        if len(values) != len(first):
            raise ValueError(
                f"{first_name} has {len(first)} entries and {name} has {len(values)}, "
                "but they must pair up."
            )
    sources = [source for _, source in taken.values()]
    rows = [source.rows for source in sources if source.rows is not None]
    _refuse_different_gaps(rows, list(columns))
    headings = tuple(source.headings[0] for source in sources)
    source = Source(noun, rows[-1] if rows else None, headings, incomplete)
    return [values for values, _ in taken.values()], source


def by_row(columns: dict[str, Numbers]) -> tuple[dict[str, Numbers], int]:
    """Of one table's columns, the rows that are in them all; and how many are not."""
    series = {name: data for name, data in columns.items() if is_series(data)}
    if len(series) < 2 or not _of_one_table(list(series.values())):
        return columns, 0
    common, *others = (data.index for data in series.values())
    if all(common.equals(index) for index in others):
        return columns, 0
    every = common
    for index in others:
        common, every = common.intersection(index), every.union(index)
    if common.empty:
        raise ValueError(
            f"{' and '.join(series)} have no row in common, so nothing says which "
            "entries go together. Put each pair on one row of the sheet. Only if both "
            "are in matching order, with no entry missing, pass each as list(...)."
        )
    if len(series) < len(columns):
        raise ValueError(
            f"{' and '.join(series)} have gaps in different rows, and the rest has no "
            "rows to pair them by. Read all the columns together: "
            'read_readings(file, ["x", "y"]).'
        )
    aligned = {name: data.loc[common] for name, data in series.items()}
    return aligned, len(every) - len(common)


def with_error_bars(
    noun: str, uncertainties: Numbers, **columns: Numbers
) -> tuple[list[Array], Array, Source]:
    """Paired columns and their weights, from an uncertainty for each row or all."""
    if is_one_number(uncertainties):
        arrays, source = paired(noun, **columns)
        one = one_number("The uncertainty", uncertainties, "positive")
        return arrays, _as_weights(np.full(len(arrays[0]), one), source), source
    (*arrays, bars), source = paired(noun, **columns, uncertainties=uncertainties)
    return arrays, _as_weights(bars, source), source


def refuse_bare_rows(uncertainties: Numbers, **columns: Numbers) -> None:
    """A row of a table that has all else may not lack its uncertainty."""
    if not all(map(is_series, [uncertainties, *columns.values()])):
        return
    whole = next(iter(by_row(columns)[0].values()))
    bare = whole.index.difference(uncertainties.index)
    if len(bare) and _of_one_table([whole, uncertainties]):
        raise ValueError(
            f"The uncertainty is missing in row {bare[0]}. Fill it in, or read all the "
            "columns together, which leaves such rows out."
        )


def _as_weights(uncertainties: Array, source: Source) -> Array:
    """One over each squared uncertainty, in the same array."""
    least = int(uncertainties.argmin())
    if uncertainties[least] <= 0:
        raise ValueError(
            "Every uncertainty must be positive, unlike that of "
            f"{source.place(least)} ({brief(uncertainties[least])})."
        )
    if uncertainties[least] < SMALLEST or uncertainties.max() > LARGEST:
        raise ValueError("The uncertainties' squares are out of range: change units.")
    uncertainties *= uncertainties
    return np.reciprocal(uncertainties, out=uncertainties)


def _of_one_table(series: list[Numbers]) -> bool:
    """Whether their labels mean the same: a sheet's row 2 is not pandas' label 2."""
    kinds = {is_from_a_sheet(data) for data in series}
    sheets = {data.attrs.get("source") for data in series} - {None}
    unique = all(data.index.is_unique for data in series)
    return len(kinds) == 1 and len(sheets) < 2 and unique


def _refuse_different_gaps(rows: list[Sequence[int]], names: list[str]) -> None:
    """Columns of different sheets pair in order, which their own gaps would spoil."""
    for other in rows[1:]:
        if not np.array_equal(np.diff(rows[0]), np.diff(other)):
            raise ValueError(
                f"{' and '.join(names)} come from different sheets, with gaps in "
                "different places. To pair them in order, pass each as list(...)."
            )
