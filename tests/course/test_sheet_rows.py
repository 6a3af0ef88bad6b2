"""Nothing above, among or beneath the readings is taken for one, and none is lost."""

import io

import pytest

from gaussian_course.lab.reading import read_readings

MASS = [4.12, 4.31, 4.05, 4.27, 4.18, 4.22]
LABELS = {
    "numbers": ["1", "2", "3", "4", "5", "6"],
    "series": [f"trial {n}" for n in range(1, 7)],
    "letters": list("ABCDEF"),
    "times": [f"09:1{n}" for n in range(6)],
    "settings": ["0.5", "0.7", "1.0", "1.5", "1.8", "2.5"],
    "names": ["zinc", "tin", "lead", "iron", "gold", "brass"],
    "groups": ["zinc", "tin"] * 3,
}


def sheet(labels, beneath="", heading="label,mass"):
    rows = [f"{label},{mass}" for label, mass in zip(labels, MASS, strict=True)]
    return "\n".join([heading, *rows, beneath])


def read(text, column="mass"):
    return read_readings(io.StringIO(text), column).tolist()


@pytest.mark.parametrize("labels", LABELS)
@pytest.mark.parametrize(
    "beneath",
    [
        "Accepted value,4.20",
        "Box says,4.20",
        "RSD,2.3",
        "95% CI,0.10",
        "% off,1.1",
        "2σ,0.19",
        "mass (theory),4.20",
        "hajonta,0.5",
        ",4.20",
        "\n0.095,0.005",
        "\ng,9.81\nL,0.5",
        "Box says,4.20\nOff by,0.01",
    ],
)
def test_the_first_row_that_is_no_reading_is_named(labels, beneath):
    row = 9 if beneath.startswith("\n") else 8
    with pytest.raises(ValueError, match=f"In row {row} "):
        read(sheet(LABELS[labels], beneath))


@pytest.mark.parametrize("labels", LABELS)
@pytest.mark.parametrize(
    "beneath",
    ["Mean,4.19", "Mean mass (g):,4.19\nRSD,2.3", "\nStd. dev.,0.1\nn,6", "SD,0.1"],
)
def test_a_summary_and_the_results_beneath_it_are_skipped(labels, beneath):
    assert read(sheet(LABELS[labels], beneath)) == MASS


@pytest.mark.parametrize(
    "beneath",
    [
        *["25.15\n4.192", "4.19\n0.096", "4.19\n0.1", "2.3"],
        *["\n4.20", "\n9.81\n0.5", "Accepted\n4.20"],
    ],
)
def test_results_beneath_a_lone_column_are_refused(beneath):
    text = "\n".join(["mass", *map(str, MASS), beneath])
    with pytest.raises(ValueError, match="In row [89] ") as refusal:
        read(text)
    assert "delete" not in str(refusal.value).lower()  # which would leave the number


@pytest.mark.parametrize(
    "labels",
    [
        ["Blank", "Standard 1", "Standard 2", "Standard 3", "Std 4", "Unknown"],
        ["std 1", "std 2", "std 3", "std 4", "sample 1", "sample 2"],
        ["ctrl", "ctrl", "trt1", "trt1", "trt2", "trt2"],
        ["10", "10", "20", "20", "placebo", "placebo"],
        ["A10", "A11", "A12", "A13", "A14", "B1"],
        ["north", "Total Station", "south", "Mean Street", "east", "west"],
        ["zinc", "", "", "tin", "", ""],
        ["low", "high", "none", "low", "high", "none"],
        ["Anna", "Max", "Cleo", "Sem", "Eve", "Finn"],
        ["AL", "SD", "TN", "TX", "UT", "VT"],
        ["al", "sd", "tn", "tx", "ut", "vt"],
        ["1", "2", "", "4", "5", "6"],
        ["3.9", "4.4", "4.1", "4.0", "", ""],
    ],
    ids="/".join,
)
def test_ordinary_labels_are_not_doubted(labels):
    assert read(sheet(labels)) == MASS


@pytest.mark.parametrize("labels", ["numbers", "series", "names", "groups"])
@pytest.mark.parametrize("note", ["mean of two", "std stopwatch", "total rewind"])
@pytest.mark.parametrize("rows", [{0}, {3}, {5}, {0, 2, 5}])
def test_a_note_never_drops_a_reading(labels, note, rows):
    cells = [f"{x},{note if i in rows else ''}" for i, x in enumerate(LABELS[labels])]
    assert read(sheet(cells, heading="label,notes,mass")) == MASS


@pytest.mark.parametrize("name", ["Total Station", "Std", "Max", "mean of two"])
@pytest.mark.parametrize("labels", ["names", "series"])
def test_a_last_name_that_may_be_a_summary_is_refused_until_rows_are_numbered(
    name, labels
):
    names = [*LABELS[labels][:5], name]
    with pytest.raises(ValueError, match="In row 7 .*number the rows"):
        read(sheet(names))
    numbered = [f"{n},{name}" for n, name in enumerate(names, 1)]
    assert read(sheet(numbered, heading="n,label,mass")) == MASS


@pytest.mark.parametrize(
    "text, row",
    [
        ("run,mass\n1,4.1\n2,4.3\n3,4.0\nKeskiarvo,4.1\n4,4.2\n5,4.4\n6,4.1", 5),
        ("run,mass\n1,4.1\n2,4.3\n3,4.0\n,4.1\n4,4.2\n5,4.4\n6,4.1", 5),
        ("site,mass\nkew,4.12\nely,4.31\nsouth mean,4.22\nayr,4.05\nwick,4.27", 4),
        ("n,who,mass\n1,Al,4.1\n2,Bo,4.3\n3,Cy,4.0\n4,Mean,4.2", 5),
        ("year,sex,mass\n2001,Total,9.1\n2002,f,4.3\n2003,f,4.0\n2004,f,4.2", 2),
        ("who,mass\nAl,4.1\nBo,4.3\nCy,4.0\nAccepted,4.2\nOurs,4.15", 5),
        ("x,mass\n1,4.12\n5,4.31\nka,4.22\n2,4.05\n9,4.27\nka,4.16", 4),
        ("note,mass\n,4.1\n,4.3\n,4.0\nerror,4.2", 5),
        ("mass\n4.1\n4.3\n4.0\n4.2,<- average", 5),
        ("mass,who\n4.1,Al\n4.3,Bo\n4.0,Cy\n4.2,accepted", 5),
        ("mass,who\n4.12,Al\n4.31,Bo\n4.05,Cy\n4.16,", 5),
        ("who,mass\nAl,4.1\nBo,4.3\nCy,4.0\nDi,4.2\nEd,4.4\nKaye,4.275", 7),
        ("mass\n0.11\n4.12\n4.31\n4.05\n4.27\n4.18", 2),
        ("mass\n41.2\n41.3\n41.0\n41.4\n4", 6),
        ("what,mass\nBlank,lost\nStd 1,4.1\nStd 2,4.3\nStd 3,4.0", 2),
        (",1,2\nA,0.4,0.8\nB,0.5,0.9\n\n,3,4\nA,0.6,0.7\nB,0.5,0.8", 5),
        (",1,2\nkew,0.4,0.8\nely,0.5,0.9\nday,1,2\nayr,0.6,0.7\nrye,0.5,0.8", 4),
        ("site,2019,2020\nKew,0.4,0.8\nEly,0.5,0.9", 1),
    ],
)
def test_subtotals_results_and_second_headings_are_refused(text, row):
    with pytest.raises(ValueError, match=f"In row {row} "):
        read(text, "mass" if "mass" in text else "C")


@pytest.mark.parametrize(
    "text",
    [
        "note,mass\n,4.11\n,4.21\n,4.16\nbumped,4.16\n,4.30\n,4.02\n,4.25",
        "mass\n\n4.11\n\n4.21\n\n4.16\n\n4.16\n\n4.30\n\n4.02\n\n4.25",
    ],
)
def test_a_reading_may_equal_the_mean_of_those_above(text):
    assert read(text) == [4.11, 4.21, 4.16, 4.16, 4.30, 4.02, 4.25]


def test_the_advice_works():
    assert read(sheet(LABELS["settings"], "\n# 0.095,0.005")) == MASS
    assert read("site,2019,2020\nKew,0.4,0.8\nEly,0.5,0.9", "2020") == [0.8, 0.9]


@pytest.mark.parametrize("labels", LABELS)
@pytest.mark.parametrize("place", [1, 2, 3])
def test_an_empty_row_among_the_readings_means_nothing(labels, place):
    lines = sheet(LABELS[labels]).split("\n")
    lines.insert(1 + place, "")
    assert read("\n".join(lines)) == MASS
