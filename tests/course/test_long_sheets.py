"""A long text, taken in bulk, gives what it would give if every row were examined."""

import contextlib
import csv
import io
import math
import random
import re
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaussian_course.lab.reading import read_readings
from gaussian_course.lab.sheets.rows import bulk, kinds, sorting

LABELS = [
    lambda n, rng: str(n),
    lambda n, rng: f"trial{n}",
    lambda n, rng: f"2026-03-01T{n // 60:02}:{n % 60:02}",
    lambda n, rng: str(rng.randint(10, 99)),
    lambda n, rng: rng.choice(["zinc", "tin", "lead"]),
    lambda n, rng: "".join(rng.choices("abcdefgh", k=6)),
]
# Rows to plant, as (label, cell). None stands for what the row would have held.
INTRUDERS = [
    *[(label, None) for label in ["Mean", "Std dev", "RSD", "95% CI", "#", "", "1"]],
    *[(None, cell) for cell in ["", "NA", "-", "lost", "inf", "1e999", "True", "4O"]],
    *[(None, cell) for cell in ["4.2", "4,2", "4,210", "4 kg", "−4", " 4 ", "0,123"]],
    ("run", "mass"),
    ("Copper", ""),
    ("", "mean"),
]


def long_sheet(rng):
    """A text with a few odd rows anywhere, and the arguments with which to read it."""
    separator, mark = rng.choice([",", ";", "\t", " ", "   "]), rng.choice("..,")
    label, unit = rng.choice(LABELS), rng.choice(["", "", "", "g"])
    last = rng.choice([["V"], ["ok", "a, b", "two\nlines"], ["7"], ["7", ""]])
    last = last[:1] if " " in separator else last
    rows = [["diet", "run", "mass", "other"]]
    for n in range(1, rng.randint(60, 110)):
        cell = f"{rng.gauss(4, 1):.{rng.choice([2, 2, 17])}f}".replace(".", mark) + unit
        row = [rng.choice("AB"), label(n, rng), cell, rng.choice(last)]
        if n > 50 and rng.random() < 0.03:
            rows += [[]] * rng.randint(0, 1)
            planted = rng.choice(INTRUDERS)
            row[1:3] = [
                a if b is None else b for a, b in zip(row[1:3], planted, strict=True)
            ]
        elif n > 50 and rng.random() < 0.01:
            row = rng.choice([row[:3], [*row, "x"], [*row, "5"], [*row[:3], "mV"]])
        rows.append(row)
    options = {
        "column": rng.choice(
            ["mass", "mass", ["mass", "other"]][: 2 + (last[0] == "7")]
        )
    }
    if rng.random() < 0.3:
        options["where"] = {"diet": "A"}
    else:
        rows = [row[1:] for row in rows]
    text, ending = io.StringIO(), rng.choice(["\n", "\r\n"])
    if " " in separator:
        text.writelines(separator.join(row) + ending for row in rows)
    else:
        quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        writer = csv.writer(
            text, delimiter=separator, lineterminator=ending, quoting=quoting
        )
        writer.writerows(rows)
    return text, options


def outcome(text, options, long):
    """The readings and the rows skipped, or else the row that is refused."""
    with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(None):
        patch.setattr(sorting, "LONG", long)
        patch.setattr(bulk, "STRETCH_BYTES", 700)
        try:
            result = read_readings(text, **options)
        except ValueError as error:
            return re.findall(r"row (\d+)", str(error))[:1]
    return result.to_dict(), result.attrs["skipped"]


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.integers(0, 2**32).map(random.Random))
def test_bulk_agrees_with_examining_every_row(rng):
    text, options = long_sheet(rng)
    assert outcome(text, options, long=0) == outcome(text, options, long=math.inf)


N = 5000
VALUES = np.random.default_rng(0).normal(2, 0.01, N).round(4).tolist()
FORMS = {
    "counted": ("run,x\n", "{n},{v}\n", ""),
    "title and footer": ("Log\nRate,50\n\nrun,x\n", "{n},{v}\r\n", "\nMean,2.0\nEnd\n"),
    "times": ("t;x\n", "2026-03-01 09:{n:05};{c}\n", ""),
    "quotes": ('"who","x"\n', '"Lee, {n}","{c}"\n', ""),
    "gaps": ("run,x\n", "{n},{v}\n{n}.5,NA\n\n", ""),
    "aligned": ("     run   x\n", "{n:8}   {v}\n", ""),
    "units": ("run\tx\n", "{n}\t{v} m/s2\n", ""),
}


def written(form):
    head, line, foot = FORMS[form]
    cells = (
        {"n": n, "v": v, "c": str(v).replace(".", ",")} for n, v in enumerate(VALUES)
    )
    return head + "".join(line.format_map(row) for row in cells) + foot


@pytest.mark.parametrize("form", FORMS)
def test_few_rows_of_a_long_file_are_examined(form, monkeypatch):
    examined, kind_of = [], kinds.kind_of
    monkeypatch.setattr(
        kinds, "kind_of", lambda table, row: examined.append(row) or kind_of(table, row)
    )
    assert read_readings(io.StringIO(written(form)), "x").tolist() == VALUES
    assert len(examined) < 200


@pytest.mark.parametrize("spell", [repr, "{:.20f}".format, "{:.4e}".format])
@pytest.mark.parametrize("mark", ".,")
def test_every_digit_is_as_python_reads_it(spell, mark):
    rng = random.Random(0)
    cells = [spell(rng.random() * 10.0 ** rng.randint(-30, 9)) for _ in range(3000)]
    text = "n;x\n" + "".join(
        f"{n};{c.replace('.', mark)}\n" for n, c in enumerate(cells)
    )
    assert read_readings(io.StringIO(text), "x").tolist() == list(map(float, cells))


def test_memory_is_a_small_multiple_of_the_file(monkeypatch):
    monkeypatch.setattr(bulk, "STRETCH_BYTES", 2**16)
    content = ("run,x\n" + "".join(f"{n},2.0132\n" for n in range(200_000))).encode()
    tracemalloc.start()
    read_readings(io.BytesIO(content), "x")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * len(content)


def test_rows_beyond_those_listed_are_counted(capsys):
    text = "run,x\n" + "".join(f"{n},{'NA' if n % 2 else 2.5}\n" for n in range(5001))
    assert len(read_readings(io.StringIO(text), "x").attrs["skipped"]) == 1000
    assert "1500 further rows with no reading" in capsys.readouterr().out
