"""Sheets in the forms that people save: the right readings, or an error that helps."""

import io

import pytest

from gaussian_course.lab.reading import read_readings
from gaussian_course.lab.sheets import limits

MASS = [4.12, 4.31, 4.05, 4.27, 4.18]


def table(line="{n},{v}", above="run,mass\n", beneath="", values=MASS):
    """Text with a line for each value: n counts, v has a point and c a comma."""
    lines = [
        line.format(n=n, a="ABCDEFG"[n - 1], v=v, c=str(v).replace(".", ","))
        for n, v in enumerate(values, 1)
    ]
    return above + "\n".join(lines) + "\n" + beneath


def read(text, column="mass", **options):
    return read_readings(io.StringIO(text), column, **options)


def typed(position, cell, *args, **options):
    return table(*args, **options).replace(str(MASS[position]), cell)


ALONE = {"line": "{v}", "above": "mass\n"}
READABLE = {
    "semicolons": table("{n};{c}", "run;mass\n"),
    "tabs": table("{n}\t{c}", "run\tmass\n"),
    "doubled tabs": table("{n}\t{v}\t9", "run\t\tmass\theat\n"),
    "spaces": table("  {n}   {v}", "# bench 2\n# run mass\n"),
    "spaces, commas": table("{n} {c}", "run mass\n"),
    "spaces, units": table("{n} {v} 7", "run mass (g) t / s\n"),
    "spaces, long names": table("{n}  {v}", "run number  mass\n"),
    "spaces, short": table("{n} {v}", "run mass\n", "6\n7\n"),
    "spaces, summary": table("{n} {v}", "run mass\n", "Mean 4.186\nStd dev 0.1\n"),
    "aligned": table("trial {n}   {v} g", "run no    mass\n"),
    "units apart": table("{n} {v} g", "run mass\n"),
    "markdown": table("| {n} | {v} |", "| run | mass |\n|---|---:|\n"),
    "one column of commas": table("{c}", "mass\n"),
    "quoted commas": table('{n},"{c}"'),
    "old line ends": table().replace("\n", "\r"),
    "title": table(above="Mass\n\nrun,mass\n"),
    "preamble": table(above="Operator,Kim\nRate,50\nMass,12\n\nrun,mass\n"),
    "prose": table("{n};{c}", "Day 1, 2 scales, 5 runs\nrun;mass\n"),
    "three headings": table("{n}\t{v}", "Run 1\nrun\tmass\nn\tm\n\t10^-3 kg\n\n"),
    "unit row": table(above="run,mass\n-,kg m-2\n"),
    "uncertainty row": table(above="run,mass\n,± 0.01\n"),
    "settings in the headings": table(above="X,mass,Start\nSequence,Volt,-6e-03\n"),
    "line break": table(above='run,"Mass\n(g)"\n'),
    "other spelling": table(above="run, ＭASS_ \n"),
    "units in cells": table("{n},{v} m/s2"),
    "units alone": table("{v} g", "mass\n"),
    "percent": table("{n},{v}%"),
    "dates": table("2026-03-0{n} 09:00,{v}", "when,mass\n"),
    "remarks": table().replace("4.31", "4.31,above average"),
    "comment": table().replace("\n3,", "\n# new battery, 9\n3,"),
    "gaps": table("{n},{v}\n,"),
    "missing": table(beneath="6,NaN\n7,#N/A\n8,-\n9,\n"),
    "letters": table("{a},{v}", beneath="σ,0.1\n"),
    "trials": table("trial {n},{v}", beneath="avg.,4.19\ng,9.81\n"),
    "wells": table("MW-{n},{v}"),
    "a repeat": table().replace("5,4.18", "4b,4.18"),
    "first run unnumbered": table().replace("1,4.12", ",4.12"),
    "group name": table(",{v}", "metal,mass\n").replace(",4.12", "zinc,4.12"),
    "a note of two lines": table(
        '{n},{v},"See the log\nof the day, page 3, at noon"', "run,mass,note\n"
    ),
    "summary above": table(above="run,mass\nMittelwert,4.186\nn,5\n"),
    "summary of summaries": table(beneath=",\nx̄,4.186\ns,0.1\nResult,41.9\n"),
    "summary on the right": table("{v},{n}", "mass,run\n", "4.186,Mean\n"),
    "summary in the margin": table(",{n},{v}", ",run,mass\n", "Total,,20.93\n"),
    "summary by name": table(beneath="mean\n4.186\ns\n0.1\n", **ALONE),
    "summaries by name": table("{v},{v}", "x,mass\n", "mean,mean\n4.2,4.2\n"),
    "summary as text": table(beneath="mean = 4.186\nEnd of file\n", **ALONE),
    "summary beside": table()
    .replace("4.12", "4.12,,mean,4.186")
    .replace("mass", "mass,,,"),
    "settings beside": table(",,,{v}", ",,,mass\n").replace(",,,4.12", "mean,7,,4.12"),
    "longer than its neighbour": table("{v}1,{v}", "x,mass\n").replace("4.181", ""),
}


@pytest.mark.parametrize("form", READABLE)
def test_each_form_gives_the_same_readings(form):
    assert read(READABLE[form]).tolist() == MASS


REFUSED = {
    r"row 2 .*'4\.I25' is not a number": typed(0, "4.I25", **ALONE),
    r"row 2 .*'ca\. 4\.1' is not a number": typed(0, "ca. 4.1", **ALONE),
    r"row 2 .*'lost' is not a number": typed(0, "lost"),
    r"row 6 .*'4\.18\?' is not a number": typed(4, "4.18?", **ALONE),
    r"row 6 .*'#DIV/0!'": typed(4, "#DIV/0!", **ALONE),
    r"row 6 .*'inf'": typed(4, "inf", **ALONE),
    r"row 6.*'4\.1O'.*no unit": typed(4, "4.1O"),
    r"row 3.*'431 mg'.*unit 'g'": typed(1, "431 m", "{n},{v} g").replace("m g", "mg"),
    r"row 3 .*unit is not g": typed(1, "431,m", "{v},g", "mass,unit\n").replace(
        "m,g", "mg"
    ),
    r"row 3.*decimal mark is '\.'": typed(1, '"4,31"'),
    r"row 3.*would be 4310": typed(1, '"4,310"'),
    r"row 3.*would be inf": typed(1, "4e999"),
    r"row 3 .*date or a time": typed(1, "4:31"),
    r"row 3 .*'4\.3²'": typed(1, "4.3²"),
    r"row 3 .*more cells than headings": typed(1, "4,31"),
    r"row 2 .*more cells than headings": table("{n},{c}"),
    r"row 2 \(4 . 12\).*comma has split": table("{c},", "mass,\n"),
    r"row 2 \(1 . 4.12\).*more cells": table("{n} {v}", "mass\n"),
    r"row 3 .*not 3 cells": typed(1, "", "{n} {v} 7", "run mass t\n"),
    r"row 3 .*quotation mark": typed(1, '4.31,"').replace("4.05", '4.05,"'),
    r"row 7 .*mean, sum or spread": table(beneath="4.186\n", **ALONE),
    r"row 8 .*set apart by an empty row": table(beneath="\n4.19\n", **ALONE),
    r"row 7 \(20.93\).*sum": table(beneath="20.93\n", **ALONE),
    r"row 2 .*mean, sum or spread": table("{v}", "mass\n4.186\n"),
    r"row 7 .*label is unlike": table(beneath="Keskiarvo,4.2\n"),
    r"row 7 \(9.81\).*label is unlike": table(beneath=",9.81\n"),
    r"row 7 \(s .*label is unlike": table("{a},{v}", beneath="s,0.2\n"),
    r"row 7 \(Max .*may be a summary's": table("{a}nn,{v}", beneath="Max,4.2\n"),
    r"row 8 .*beneath a summary": table(beneath="Mean,4.186\n6,4.2\n"),
    r"row 8 .*second table": table(beneath="\nrun,mass\n1,7.5\n2,7.6\n"),
    r"row 8 .*text interrupts": table(beneath="\nCopper,\n6,7.5\n7,7.6\n"),
    r"row 8 .*count starts again": table(beneath="\n1,7.5\n2,7.6\n"),
    r"row 2 .*across a row": "run,1,2,3\nmass (g),4.1,4.2,4.3\n",
    r"row 2 .*thousands or decimals": 'run,mass\n1,"4,120"\n2,"4,310"\n',
    r"row 2 \(4.120\).*thousands or decimals": "run;mass\n1;4.120\n2;4.310\n",
    r"one number or two": "mass, g\n4,12\n4,31\n",
    r"column='B' or column='D'": table("{n},{v},{n},7", "run,mass,run,mass\n"),
    r"no numbers": "run,mass\n",
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_doubtful_row_is_named(message):
    with pytest.raises(ValueError, match=message):
        read(REFUSED[message])


@pytest.mark.parametrize(
    "text, column, decimal, expected",
    [
        ("x\n−1.5\n–2e−3\n+.5\n３．５", "x", None, [-1.5, -0.002, 0.5, 3.5]),
        ("x\n0.00000000000001953\n0.1", None, None, [1.953e-14, 0.1]),
        ("n;x\n1;1.204,5\n2;998", "x", None, [1204.5, 998]),
        ("n;x\n1;299 850\n2;299'740", "x", None, [299850, 299740]),
        ("n;x\n1;4,120\n2;4,310", "x", None, [4.12, 4.31]),
        ("n\tx\n0,5\t4,120\n1,5\t4,310", "x", None, [4.12, 4.31]),
        ("x\n4,120\n4,310", "x", ".", [4120, 4310]),
        ("x\n1.045\n123.456", "x", None, [1.045, 123.456]),
        ("x\n4,120\n4,310", "x", ",", [4.12, 4.31]),
        ("x, g\n4,12\n4,31", "x", ",", [4.12, 4.31]),
        ("n,x\n1,120\n2,310", "x", None, [120, 310]),
        ("Rate,50\nx,n\n-2,39\n2,25\n5,45", "x", None, [-2, 2, 5]),
        ("n x\n1 120\n2 310", "x", None, [120, 310]),
        ("7,12\n5,31", "B", ".", [12, 31]),
        ("7,12\n-5,-31\n6,20", "B", None, [12, -31, 20]),
        ("Bench 4\n1\t5.5\n2\t6.5", "B", None, [5.5, 6.5]),
        ("Bench\n1\t5.5\n2\t6.5", "A", None, [1, 2]),
        ("Rate: 50 Hz\n\n5.5\n6.5", None, None, [5.5, 6.5]),
        ("Rate,50\n\n1,5.5\n2,6.5", "B", None, [5.5, 6.5]),
        ("A 5,5\nB 6,5", None, ",", [5.5, 6.5]),
        ("name,x\nAl,5.5\nBo,6.5", None, None, [5.5, 6.5]),
        ("t,T\n1,20.5\n2,21.5", "T", None, [20.5, 21.5]),
        ("run,10 cm,20 cm\n1,5,7\n2,6,8", "20 cm", None, [7, 8]),
        ("n,x,n,x\n1,5,1,7\n2,6,2,8", "D", None, [7, 8]),
        ("x,y\n1,2.1\n,2.6\n3,6.2\n4,\n5,9.9", "x", None, [1, 3, 4, 5]),
        (
            "who x ok\nAl 4,12 y\nBo 2,63 y\nCy 3,0946 ?\nDi 3,34 y",
            "x",
            None,
            [4.12, 2.63, 3.0946, 3.34],
        ),
        ("a,b,x\n1,,\n2,,\n3,,\n4,,0\n5,7,2.5\n6,8,3.5", "x", None, [0, 2.5, 3.5]),
        ("a,b,c\n850,740,900\n960,940,960", "b", None, [740, 940]),
        ("x\n11\n13\n10\n14\n12", "x", None, [11, 13, 10, 14, 12]),  # ends on its mean
        ("n,x\n1,1.25\n2,7.5\n3,3.25\n4,4.000", "x", None, [1.25, 7.5, 3.25, 4]),
    ],
)
def test_numbers_and_columns(text, column, decimal, expected):
    assert read(text, column, decimal=decimal).tolist() == expected


@pytest.mark.parametrize("column", [None, "A"])
@pytest.mark.parametrize("position", [0, 2, 4])
def test_without_headings_a_mistyped_reading_is_not_one(position, column):
    with pytest.raises(ValueError, match=rf"row {position + 1} .*'4\.O7'"):
        read(typed(position, "4.O7", "{v}", ""), column)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("heading", ["T (°C)", "Größe µm²", "Duração – €", "±"])
def test_encodings(encoding, heading, tmp_path):
    path = tmp_path / "export.txt"
    path.write_bytes(table("{c};{n}", f"{heading};n\n").encode(encoding))
    assert read_readings(path, heading).tolist() == MASS


def test_one_minus_sign_is_enough_to_show_utf8():
    content = "run,mass,heat\n1,4.12,1204.5\n2,4.31,998.25\n3,4.05,−3.5\n".encode()
    assert read_readings(io.BytesIO(content), "heat").tolist() == [1204.5, 998.25, -3.5]


def test_a_text_that_names_an_encoding_is_not_believed():
    text = table(above="# charset=latin_1\nrun,Größe\n")
    assert read_readings(io.BytesIO(text.encode()), "Größe").tolist() == MASS


@pytest.mark.parametrize("encoding", ["cp1251", "cp1250", "shift_jis", "gbk"])
def test_a_garbled_heading_stops_no_one(encoding):
    heading = {"cp1251": "Масса", "cp1250": "Hmotnosť"}.get(encoding, "質量")
    content = table("{n};{c}", f"n;{heading}\n").encode(encoding)
    assert read_readings(io.BytesIO(content), "B").tolist() == MASS


def test_a_garbled_summary_is_not_taken_for_a_name():
    text = "Имя;Масса\nАнна;4,12\nБорис;4,31\nВера;4,05\nГлеб;4,27\nСредняя;4,19\n"
    with pytest.raises(ValueError, match="row 6 .*CSV UTF-8"):
        read_readings(io.BytesIO(text.encode("cp1251")), "B")


def test_size_limits(monkeypatch):
    with pytest.raises(ValueError, match="past the limit"):
        read("\n" * (limits.MAX_ROWS + 1))
    with pytest.raises(ValueError, match="past the limit"):
        read("1," * limits.MAX_COLUMNS)
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    with pytest.raises(ValueError, match="past the limit"):
        read(table() * 10**4)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: read_readings(table()), "StringIO"),
        (lambda: read_readings(MASS), "file's name"),
        (lambda: read(table(), 1), "in quotes"),
        (lambda: read(""), "is empty"),
        (lambda: read(table(), []), "list of them"),
        (lambda: read(table(), ["mass", "B"]), "the same column"),
        (lambda: read(table(), where="run"), "where must be like"),
        (lambda: read(table(), decimal=";"), "decimal must be"),
        (lambda: read_readings(io.BytesIO(b"PK\3\4 cut short")), "not a workbook"),
        (lambda: read_readings(io.BytesIO(b"\x89PNG\r\n\x1a\n\0\0\0\r")), "not text"),
    ],
)
def test_other_mistakes_are_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()


NAMED = "who,mass\nAnna,4.12\nBen,4.31\nCleo,4.05\nDev,4.27\n"


@pytest.mark.parametrize(
    "text, cause",
    [
        ('run,who,mass\n1,Ann,4.1\n2,",4.3\n3,",4.0\n4,Bo,4.2\n', "row 3 .*quotation"),
        ('run\twho\tmass\n1\tAnn\t4.1\n2\t"\t4.3\n3\t"\t4.0\n', "row 3 .*quotation"),
        ("mass\n- 4.1\n- 4.3\n- 4.0\n", "minus or a bullet"),
        ("mass\n1.6D-3\n1.5D-3\n1.7D-3\n", "numbers"),
        ("mass\n4k7\n4k7\n5k7\n", "numbers"),
        ("run\tmass\n1\t1.234\n2\t1.198\n3\t987\n", "thousands or decimals"),
        ("mass\n1.045 g\n987 g\n950 g\n", "thousands or decimals"),
        ("mass\n−1.045\n−987\n−950\n", "thousands or decimals"),
        *[(f"{NAMED}{label},4\n", "row 6") for label in ["SE", "N", "MAX"]],
        ("who,mass\nAB,4.12\nKL,4.31\nTR,4.05\nMW,4.27\n", "row 5.*initials"),
        ("mass\n12.1\n12.4\n11.8\n12.3\n12.0\n\n12.1\n0.2387\n", "row 8.*apart"),
        ("mass\n2.01\n2.03\n1.98\n\n2.0066667\n1.98\n2.03\n", "row 6.*mean"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


def test_a_sign_set_apart_is_still_a_sign():
    printed = "-   0.012 g\n+   0.003 g\n    0.004 g\n-   0.008 g\n"
    assert read(printed, None).tolist() == [-0.012, 0.003, 0.004, -0.008]
    net = "N  -   0.012 g\nN  +   0.003 g\nN  -   0.008 g\n"
    assert read(net, None).tolist() == [-0.012, 0.003, -0.008]


def test_a_heading_in_the_right_case_wins_even_with_a_unit():
    text = "t,T (K)\n0,290.5\n5,291.5\n"
    assert read(text, "T").tolist() == [290.5, 291.5]
    assert read(text, "t").tolist() == [0, 5]
