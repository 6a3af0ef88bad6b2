"""Picking columns and groups, and what is said of them."""

import copy
import io

import pytest

from gaussian_course.lab.reading import read_readings


def read(text, column=None, **options):
    return read_readings(io.StringIO(text), column, **options)


@pytest.mark.parametrize(
    "text, column, name",
    [
        ("run,mass\n1,0.52\n2,0.61", "B", "mass"),
        ("run,mass\n,(g)\n1,0.52\n2,0.61", "B", "mass"),
        ("Rate,50\nGain,2\n\nrun,mass\n1,0.52\n2,0.61", "B", "mass"),
        ("B,A\n1,0.52\n2,0.61", "A", "A"),
        ("B,A\n1,0.52\n2,0.61", "column B", "A"),
        ("t,OD 600 (2)\n1,0.52\n2,0.61", "B", "OD 600 (2)"),
        ("L,1st run,2nd run\n1,0.52,0.3\n2,0.61,0.4", "B", "1st run"),
        ("L,10 swings (s)\n1,0.52\n2,0.61", "B", "10 swings (s)"),
        ("well,x,y\nB,1,0.52\nC,2,0.61\n\n9.81", "C", "y"),
        ("OD600\n0.52\n0.61", None, "OD600"),
        ("g (±0.01 N)\n0.52\n0.61", None, "g (±0.01 N)"),
        ("Abs 600 nm\n0.52\n0.61", None, "Abs 600 nm"),
        ("n,Na\n1,0.52\n2,0.61", "Na", "Na"),
        ("lens,NA\n1,0.52\n2,0.61", "NA", "NA"),
        ("x\nNA\n0.52\n0.61", None, "x"),
        (",1,2\nA,0.11,0.52\nB,0.12,0.61", "2", "2"),
        (",1,2\nA,0.11,0.52\nB,0.12,0.61", "C", "2"),
        ("Filter,450\n\n,1,2\nA,0.11,0.52\nB,0.12,0.61", "2", "2"),
        ("L,Time,\n,1,2\n10,0.11,0.52\n20,0.12,0.61", "C", "2"),
        ("L,Time,Time\n,1,2\n10,0.11,0.52\n20,0.12,0.61", "C", "2"),
        ("dose,10,20\n1,0.11,0.52\n2,0.12,0.61", "C", "20"),
        ("dose,10,20\n0.52,0.11,0.3\n0.61,0.12,0.4", "A", "dose"),
        ("0,1,2\n0.11,0.52,0.3\n0.12,0.61,0.4", "B", "1"),
        ("1,0.52\n2,0.61", "B", "B"),
        ("t,x\n" + "1,\n" * 1200 + "2,0.52\n3,0.61", "x", "x"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_column_is_found_and_named_by_its_heading(text, column, name):
    readings = read(text, column)
    assert (readings.tolist(), readings.name) == ([0.52, 0.61], name)


@pytest.mark.parametrize(
    "headings, asked",
    [("t,T", "t"), ("t (s),T", "t"), ("time,Time (s)", "time"), ("B,x", "B")],
)
def test_a_column_of_text_is_never_replaced_by_another(headings, asked):
    with pytest.raises(ValueError, match="no numbers beneath it: row 2 has '9:00'"):
        read(f"{headings}\n9:00,21.3\n9:01,22.3", asked)


def test_the_case_of_a_symbol_matters():
    with pytest.raises(KeyError, match="There are 'n', 'T'"):
        read("n,T\n1,21.3\n2,22.3", "t")


@pytest.mark.parametrize("trials", ["1,2,3", "first,second,third"])
def test_a_heading_over_several_columns_says_how_to_pick_one(trials):
    text = f"L,Time (s),,\n,{trials}\n10,0.6,0.7,0.8\n20,0.9,1.1,1.2"
    with pytest.raises(ValueError, match="spans 3 .*'B' or column='C' or column='D'"):
        read(text, "Time")
    assert read(text, "C").to_dict() == {3: 0.7, 4: 1.1}


def test_the_columns_are_listed_when_none_fits():
    text = "Weighings\n\nrun,mass,heat\n1,4.1,7\n2,4.3,7"
    with pytest.raises(ValueError, match="There are 'run', 'mass', 'heat'"):
        read(text)
    for wrong in ("weight", "D", "b", "Weighings"):
        with pytest.raises(KeyError, match="There are 'run', 'mass', 'heat'"):
            read(text, wrong)


GAPS = "Title\nx (cm),y\n1.5,2\n2.5,\n,\n4.5,7\nNA,9\nmean,6\n"


def test_one_column_keeps_its_rows_and_says_what_it_skipped(capsys):
    y = read(GAPS, "y")
    assert (y.name, y.index.name, y.dtype) == ("y", "row", "float64")
    assert y.to_dict() == {3: 2, 6: 7, 7: 9}
    assert y.attrs["skipped"] == {8: "mean | 6"}
    assert capsys.readouterr().out.splitlines() == [
        "Read 3 readings of 'y' (column B). First: 2 (row 3, x (cm) 1.5). "
        "Last: 9 (row 7, NA).",
        "  Skipped row 8: mean | 6",
        "  Skipped 2 empty cells among them",
    ]


def test_a_clean_column_gets_one_line(capsys):
    read("who,mass\nAl,4.1\nBo,4.3", "mass")
    assert capsys.readouterr().out == (
        "Read 2 readings of 'mass' (column B). First: 4.1 (row 2, Al). "
        "Last: 4.3 (row 3, Bo).\n"
    )


def test_several_columns_are_aligned_and_named_as_asked(capsys):
    table = read(GAPS, ["y", "x"])
    assert table.to_dict("index") == {3: {"y": 2, "x": 1.5}, 6: {"y": 7, "x": 4.5}}
    assert (list(table), table.index.name) == (["y", "x"], "row")
    assert table.attrs["skipped"] == {4: "2.5", 7: "NA | 9", 8: "mean | 6"}
    assert "Skipped row 4: 2.5" in capsys.readouterr().out
    assert list(read(GAPS, ["x"])) == ["x"]


def test_a_doubt_about_an_incomplete_row_stops_no_table():
    text = "n,y\n1,2.1\n2,2.6\n3,2.2\n4,2.9\n,2.4"
    assert read(text, ["n", "y"])["y"].tolist() == [2.1, 2.6, 2.2, 2.9]


def test_the_source_is_equal_only_for_the_same_content():
    source = read(GAPS, "y").attrs["source"]
    assert read(GAPS, ["x", "y"])["x"].attrs["source"] == source
    assert read(GAPS + "\n", "y").attrs["source"] != source


def test_attrs_are_copied_like_any_dict():
    attrs = read(GAPS, "y").attrs
    twin = copy.deepcopy(attrs)
    assert twin == attrs and twin["skipped"] is not attrs["skipped"]


LONG = """mass,diet,week,sex
4.1,A,1,f
5.2,B,1,f
4.3,A,2,m
lost,B,2,m
4.0,A,2,f
6.6,None,2,f
7.7,,2,f
4.4,A,1,m
"""


@pytest.mark.parametrize(
    "where, rows",
    [
        ({"diet": "A"}, [2, 4, 6, 9]),
        ({"Diet": "A", "sex": "f"}, [2, 6]),
        ({"week": 1}, [2, 3, 9]),
        ({"C": "1.0"}, [2, 3, 9]),
        ({"diet": "None"}, [7]),
        ({"diet": ["None", "A"], "week": 2}, [4, 6, 7]),
    ],
)
def test_where_takes_one_group(where, rows):
    lines = LONG.splitlines()
    expected = {row: float(lines[row - 1].split(",")[0]) for row in rows}
    assert read(LONG, "mass", where=where).to_dict() == expected


def test_a_group_may_be_named_as_a_summary_is():
    text = "sex,mass\nf,4.1\nTotal,9.1\nf,4.3\nTotal,9.4"
    assert read(text, "mass", where={"sex": "Total"}).tolist() == [9.1, 9.4]


def test_a_row_in_no_group_is_listed():
    table = read(LONG, ["mass", "week"], where={"diet": "A"})
    assert table.attrs["skipped"] == {8: "7.7 | 2 | f"}


def test_each_group_may_have_its_own_summary_and_unit():
    text = "what,n,value\nmass,1,4 g\nmass,2,5 g\nmass,Mean,4.5 g\nL,1,7 cm\nL,2,8 cm"
    assert read(text, "value", where={"what": "mass"}).tolist() == [4, 5]
    assert read(text, "value", where={"what": "L"}).tolist() == [7, 8]


@pytest.mark.parametrize(
    "text, where, message",
    [
        (LONG, {"diet": "C"}, "'C' under 'diet'. There are 'A', 'B', 'None'"),
        (LONG, {"food": "A"}, "There are 'mass', 'diet', 'week', 'sex'"),
        (LONG, {"diet": "B"}, "row 5 .*'lost' is not a number"),
        (LONG, {"diet": "None", "week": 1}, "no readings in that group"),
        ("g,mass\nzinc,4\ntin,5\nZinc,6", {"g": "zinc"}, "row 4 .*same group"),
        ("g,mass\nzinc,4\n,5\ntin,6\n,7", {"g": "zinc"}, "row 3 .*all its rows"),
    ],
)
def test_a_doubtful_group_is_explained(text, where, message):
    with pytest.raises((ValueError, KeyError), match=message):
        read(text, "mass", where=where)


@pytest.mark.parametrize("heading", ["g,result", "g,mass", "Means,"])
@pytest.mark.parametrize("group", "AB")
def test_a_table_of_means_beneath_joins_no_group(heading, group):
    text = f"g,mass\nA,4.1\nB,5.2\nA,4.5\nB,5.6\n{heading}\nA,4.3\nB,5.4"
    with pytest.raises(ValueError, match="In row 6 "):
        read(text, "mass", where={"g": group})
