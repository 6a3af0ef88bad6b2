"""Random tables in random mixtures of forms: their readings, or a clear error."""

import contextlib
import csv
import io
import random
import statistics

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from gaussian_course.lab.reading import read_readings

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)
LABELS = ["{n}", "trial {n}", "{a}", "09:1{n}:00", None]
NAMES = ["kew", "ely", "ayr", "rye", "wick", "hove", "bath", "york", "deal"]
NOTES = ["", "", "", "ok", "mean of two", "std stopwatch", "total rewind"]
RESULTS = {  # under names that the reader knows, doubts, or has never met
    "Average": statistics.mean,
    "Accepted value": lambda values: 50.0,
    "Box says": lambda values: 50.0,
    "RSD": lambda values: 100 * statistics.stdev(values) / statistics.mean(values),
    "95% CI": lambda values: 2 * statistics.stdev(values) / len(values) ** 0.5,
    "% error": lambda values: 2 * abs(statistics.mean(values) - 50),
    "keskihajonta": statistics.stdev,
    "": statistics.mean,
}
TITLES = [["Boiling points"], ["Lab 3"], [], ["Operator", "Kim"], ["Rate", "50"]]
SUMMARIES = {
    "Average": statistics.mean,
    "Mittelwert": statistics.mean,
    "TOTAL:": sum,
    "std. dev.": statistics.stdev,
    "σ": statistics.stdev,
}


def sheet(rng, typo=False):
    """A file, the column to ask for, and its readings by row."""
    mark, places = rng.choice(".,"), rng.choice([0, 1, 2, 3, 4])
    separator = rng.choice([",", ";", "\t", " ", "workbook"])
    label, unit = rng.choice(LABELS), rng.choice(["", "", "", " s", "%"])
    gap = rng.choice([" ", "   "])
    if separator == gap == " " and label:
        label = label.replace(" ", "")
    level, headed = rng.choice([0, 2, 70, -300]), rng.random() < 0.8
    values = [round(rng.gauss(level, 3), places) for _ in range(rng.randint(3, 9))]
    before, after = rng.randint(0, 1), rng.randint(0, 1)

    def write(value, places=places):
        return f"{value:.{places}f}".replace(".", mark)

    def row(name, cell, other):
        return [name] * bool(label) + [other] * before + [cell] + [other] * after

    def summaries():
        names = rng.sample(list(SUMMARIES), rng.randint(0, 2) if label else 0)
        return [
            row(k, write(SUMMARIES[k](values), places + 1), write(1)) for k in names
        ]

    rows = rng.sample(TITLES, rng.randint(0, 3))
    if headed:
        rows.append(row("run", rng.choice(["time", "Time ", "TIME (s)"]), "load"))
        rows += rng.choice([[], [], [row("no.", "(s)", "kg")], [row(*["---"] * 3)]])
    rows += summaries() if rng.random() < 0.2 else []
    expected, spoilt = {}, rng.choice([0, len(values) - 1, 1]) if typo else None
    for n, value in enumerate(values):
        rows += [[]] * (rng.random() < 0.1)
        cell = write(value).replace("-", rng.choice("--−"))
        if n == spoilt:
            cell = rng.choice(["{}O1", "~{}", "{}?", "{}..5", "about {}"]).format(cell)
        name = label and label.format(n=n + 1, a="ABCDEFGHI"[n])
        rows.append(row(name, cell + unit, write(rng.gauss(50, 9))))
        expected[len(rows)] = value
    if label and rng.random() < 0.2:  # the other columns are longer
        name = label.format(n=len(values) + 1, a="J")
        rows.append(row(name, rng.choice(["", "NA"]), write(50)))
    rows += [[]] * rng.randint(0, 1) + summaries()
    column = "time" if headed else "ABC"[bool(label) + before]

    if separator == "workbook":
        book = openpyxl.Workbook()
        for cells in rows:
            book.active.append(cells)
        book.save(file := io.BytesIO())
        return file, column, expected
    text = io.StringIO()
    ending = rng.choice(["\n", "\r\n"])
    if separator == " ":
        text.writelines(gap.join(r) + ending for r in rows)
    else:
        width = max(map(len, rows)) * rng.randint(0, 1)
        writer = csv.writer(text, delimiter=separator, lineterminator=ending)
        writer.writerows(r + [""] * (width - len(r)) for r in rows)
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16"])
    return io.BytesIO(text.getvalue().encode(encoding)), column, expected


def crowded_sheet(rng):
    """Trials under numbered or merged headings, with notes, and something beneath."""
    n, trials = rng.randint(4, 9), rng.randint(2, 4)
    labels = rng.choice([NAMES, "ABCDEFGHI", range(1, 10), range(10, 99, 10)])
    notes = rng.random() < 0.3
    numbers = list(range(1, trials + 1))
    headings = rng.choice(
        [
            [["", *numbers]],
            [["site", "time", *[""] * (trials - 1)], ["", *numbers]],
            [["site", *(f"OD{600 + k}" for k in numbers)]],
            [["site", *["Na", "K", "Ca", "Mg"][:trials]]],
        ]
    )

    def body():
        draws = ([f"{rng.gauss(50, 0.2):.2f}" for _ in numbers] for _ in range(n))
        return [[label, *row] for label, row in zip(labels, draws, strict=False)]

    rows, place = [*headings, *body()], rng.choice(numbers)
    top = len(headings)
    expected = {r: float(row[place]) for r, row in enumerate(rows[top:], top + 1)}
    columns = [[float(row[k]) for row in rows[top:]] for k in numbers]
    beneath = rng.choice(["nothing", "results", "results", "table", "constants"])
    if beneath == "results":
        rows += [[]] * rng.randint(0, 1)
        for name in rng.sample(list(RESULTS), rng.randint(1, 3)):
            rows.append([name, *(f"{RESULTS[name](c):.2f}" for c in columns)])
    elif beneath == "table":
        rows += [[]] * rng.randint(0, 1) + headings + body()
    elif beneath == "constants":
        rows += [[], ["0.095", *["0.005"] * trials]]
    if notes and headings[0][0] and len(headings) == 1:
        for r, row in enumerate(rows):
            row.insert(1, rng.choice(NOTES) * (r + 1 in expected) if r else "notes")
        place += 1
    text = "\n".join(",".join(map(str, row)) for row in rows)
    column = rng.choice(["ABCDEF"[place], str(rows[top - 1][place])])
    return io.StringIO(text), column, expected, beneath == "nothing"


def attempt(file, column):
    try:
        with contextlib.redirect_stdout(None):
            return read_readings(file, column).to_dict()
    except (ValueError, KeyError) as error:
        assert str(error).rstrip("\"'").endswith(".")  # a sentence of ours
        return None


def test_a_random_sheet_gives_its_readings_or_an_error_and_seldom_an_error():
    read = []

    @seeded
    @given(st.integers(0, 2**32).map(random.Random))
    def trial(rng):
        file, column, expected = sheet(rng)
        result = attempt(file, column)
        assert result in (expected, None)
        read.append(result is not None)

    trial()
    assert statistics.mean(read) > 0.7


@seeded
@given(st.integers(0, 2**32).map(random.Random))
def test_nothing_around_the_readings_is_ever_added_to_them(rng):
    file, column, expected, is_clean = crowded_sheet(rng)
    assert attempt(file, column) in ([expected] if is_clean else [expected, None])


def test_a_clean_sheet_is_hardly_ever_taken_to_end_in_a_summary():
    rng, refused = random.Random(0), 0
    kinds = [
        lambda i: i,
        lambda i: 50 * i,
        lambda i: 2**i,
        lambda i: rng.randint(0, 6),
        lambda i: round(rng.gauss(9.8, 0.02), 2),
        lambda i: round(rng.gauss(i, 1), 2),
    ]
    for _ in range(1000):
        x, y = rng.choices(kinds, k=2)
        rows = [[x(i), y(i)] for i in range(rng.choice([4, 5, 6, 10, 30]))]
        rng.choice(rows[:-1])[rng.randint(0, 1)] = ""  # an unnumbered last is in doubt
        text = "x,y\n" + "\n".join(f"{a},{b}" for a, b in rows)
        expected = {n: b for n, (_, b) in enumerate(rows, 2) if b != ""}
        result = attempt(io.StringIO(text), "y")
        assert result in (expected, None)
        refused += result is None
    assert refused <= 2, refused


@seeded
@given(st.integers(0, 2**32).map(random.Random))
def test_a_mistyped_reading_is_never_dropped(rng):
    file, column, _ = sheet(rng, typo=True)
    assert attempt(file, column) is None


@seeded
@given(st.sampled_from([b"", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\xff\xfe"]), st.binary())
def test_arbitrary_bytes_get_a_clear_error(start, content):
    assert attempt(io.BytesIO(start + content), "time") is None


@seeded
@given(st.text('0123,,;.\t  \n\n\n"#-eEx%σ'), st.sampled_from([None, "x", "A", "B"]))
def test_scraps_of_a_table_raise_nothing_else(text, column):
    result = attempt(io.StringIO(text), column)
    assert result is None or 0 < len(result) <= text.count("\n") + 1
