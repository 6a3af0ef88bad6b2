"""Workbooks in each format: from openpyxl, from xlwt, and OpenDocument by hand."""

import datetime
import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest
import xlwt

from gaussian_course.lab.reading import read_readings
from gaussian_course.lab.sheets import limits

MASS = [4.12, 4.31, 4.05, 4.27, 4.18]


def xlsx(style="General", hidden=(), **pages):
    book = openpyxl.Workbook()
    for name, rows in pages.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in sheet["B"]:
            if cell.data_type == "n":
                cell.number_format = style
        for row in hidden:
            sheet.row_dimensions[row].hidden = True
    book.save(file := io.BytesIO())
    return file


def strict(*args, **options):
    file = xlsx(*args, **options)
    for name in (b"spreadsheetml/2006/main", b"officeDocument/2006/relationships"):
        new = b"purl.oclc.org/ooxml/" + name.replace(b"2006/", b"")
        file = edited(file, b"schemas.openxmlformats.org/" + name, new)
    return file


def xls(style="General", hidden=(), **pages):
    book = xlwt.Workbook()
    for name, rows in pages.items():
        sheet = book.add_sheet(name)
        for r, row in enumerate(rows):
            for c, value in enumerate(row):
                sheet.write(r, c, value, xlwt.easyxf(num_format_str=style if c else ""))
        for row in hidden:
            sheet.row(row - 1).hidden = True
    book.save(file := io.BytesIO())
    return file


def ods(hidden=(), **pages):
    """A tuple stands for a cell's attributes."""

    def cell(value):
        if isinstance(value, str):
            return f"<t:table-cell><x:p>{escape(value)}</x:p></t:table-cell>"
        if not isinstance(value, tuple):
            value = (f'o:value-type="float" o:value="{value}"',)
        return f"<t:table-cell {' '.join(value)}/>"

    def row(number, values):
        shown = "filter" if number in hidden else "visible"
        cells = "".join(map(cell, values))
        return f'<t:table-row t:visibility="{shown}">{cells}{far}</t:table-row>'

    far = '<t:table-cell t:number-columns-repeated="16000"/>'
    padding = f'<t:table-row t:number-rows-repeated="1048000">{far}</t:table-row>'
    tables = "".join(
        f'<t:table t:name="{name}">'
        f"{''.join(row(*pair) for pair in enumerate(rows, 1))}{padding}</t:table>"
        for name, rows in pages.items()
    )
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in [("o", "office"), ("t", "table"), ("x", "text")]
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        body = f"<o:body><o:spreadsheet>{tables}</o:spreadsheet></o:body>"
        archive.writestr(
            "content.xml", f"<o:document-content {spaces}>{body}</o:document-content>"
        )
    return file


def edited(file, old, new, part=""):
    result, found = io.BytesIO(), False
    with zipfile.ZipFile(file) as before, zipfile.ZipFile(result, "w", 8) as after:
        for name in before.namelist():
            content = before.read(name)
            found |= old in content
            after.writestr(name, content.replace(old, new) if part in name else content)
    assert found
    return result


def rows(values):
    return [["Weighings"], [], ["run", "mass"], *enumerate(values, 1)]


def read(file, column="mass", **options):
    return read_readings(file, column, **options).tolist()


every_format = pytest.mark.parametrize("book", [xlsx, strict, xls, ods])


@every_format
def test_sheets_are_searched_or_picked(book):
    file = book(Notes=[["Bench", 4]], Zinc=rows(MASS) + [["Mean", 4.186]])
    assert read_readings(file, "mass").to_dict() == dict(enumerate(MASS, 4))
    file = book(Zinc=rows(MASS), Tin=rows([1.234, "2,5"]))
    with pytest.raises(ValueError, match="column='Zinc!B' or column='Tin!B'"):
        read(file)
    with pytest.raises(KeyError, match="The sheets are .*'Zinc', 'Tin'"):
        read(file, "Lead!mass")
    assert read(file, "Zinc!B") == MASS
    assert read(file, "Tin!mass") == read(file, "Tin!mass", decimal=",") == [1.234, 2.5]
    table = read_readings(file, ["Tin!run", "mass"])
    assert table.to_dict("list") == {"Tin!run": [1, 2], "mass": [1.234, 2.5]}
    assert table.attrs["source"] != read_readings(file, "Zinc!B").attrs["source"]


@every_format
def test_a_stored_number_has_no_thousands_mark(book):
    doses = [100, 50, 25, 3.125]
    assert read(book(Zinc=rows(doses))) == doses


@every_format
def test_hidden_readings_are_refused_unless_they_are_in_another_group(book):
    metals = ["zinc", "tin", "zinc", "tin", "zinc"]
    file = book(hidden=[3, 5], All=[["metal", "mass"], *zip(metals, MASS, strict=True)])
    with pytest.raises(ValueError, match="row 3 .*2 rows are hidden.*unhide.*where="):
        read(file)
    assert read(file, where={"metal": "zinc"}) == MASS[::2]


@pytest.mark.parametrize("book", [xlsx, xls])
@pytest.mark.parametrize(
    "style, expected",
    [
        ("0%", [7, 12.5]),
        ("0.0%", [7, 12.5]),
        ('0.0" % RH"', [0.07, 0.125]),
        (r"0.0\%", [0.07, 0.125]),
        ("0.0_%", [0.07, 0.125]),
        ('[Red]0.00" ms"', [0.07, 0.125]),
    ],
)
def test_only_a_percentage_is_multiplied(book, style, expected):
    assert read(book(style, Zinc=rows([0.07, 0.125]))) == expected


@pytest.mark.parametrize("book", [xlsx, xls])
def test_dates_and_truth_values_are_not_numbers(book):
    with pytest.raises(ValueError, match="row 5 .*'True'"):
        read(book(Zinc=rows([4.1, True])))
    with pytest.raises(ValueError, match="row 4 has '2025-12-09 .*Dates"):
        read(book("d-mmm", Zinc=rows([46000, 46001])))


@pytest.mark.parametrize("book", [xlsx, xls])
def test_a_bad_date_in_another_column_does_no_harm(book):
    file = book("d-mmm", Zinc=[["mass", "day"], [4.1, 46000], [4.3, 1e12], [4.0, -5]])
    assert read(file) == [4.1, 4.3, 4.0]


def test_a_cell_that_a_workbook_made_a_date_is_refused():
    with pytest.raises(ValueError, match="row 4 .*date"):
        read(xlsx(Zinc=rows([datetime.date(2026, 12, 4), *MASS])))


def test_kinds_of_cell_in_ods():
    percent = ('o:value-type="percentage" o:value="0.07"',)
    assert read(ods(Zinc=rows([percent, percent]))) == [7, 7]
    twice = ('o:value-type="float" o:value="5" t:number-columns-repeated="2"',)
    assert read(ods(Zinc=[["a", "b", "mass"], [twice, 4.1], [twice, 4.3]])) == [
        4.1,
        4.3,
    ]
    with pytest.raises(ValueError, match="row 5 .*date"):
        read(ods(Zinc=rows([4.1, ('o:value-type="date" o:date-value="2026-12-04"',)])))
    mean = ('t:formula="of:=AVERAGE([.B4:.B8])" o:value-type="float" o:value="4.2"',)
    assert read(ods(Zinc=rows([*MASS, mean]))) == MASS


def worked(formula, result):
    file = xlsx(Zinc=rows([*MASS, formula]))
    return edited(file, b"</f><v />", f"</f><v>{result}</v>".encode())


@pytest.mark.parametrize(
    "formula", ["=2*2.1", "=B8+0.02", "=A9*0.7", "=SUM(Tin!B4:B8)"]
)
def test_a_formula_counts_only_with_its_result(formula):
    assert read(worked(formula, 4.2)) == [*MASS, 4.2]
    for unworked in (xlsx(Zinc=rows([*MASS, formula])), worked(formula, 0)):
        with pytest.raises(ValueError, match="row 9 .*not been worked out"):
            read(unworked)


def test_zero_is_a_result_once_a_spreadsheet_has_saved_it():
    saved = edited(worked("=B8-B8", 0), b'fullCalcOnLoad="1"', b"")
    assert read(saved) == [*MASS, 0]


@pytest.mark.parametrize(
    "formula", ["=AVERAGE(B4:B8)", "=SUM($A$4:$C$8)/5", "=(B4+B5+B6+B7+B8)/5"]
)
def test_a_formula_on_its_own_column_is_a_summary(formula):
    assert read(worked(formula, 4.2)) == MASS


def test_a_summary_that_was_filled_across_is_one_too():
    file = xlsx(Zinc=[["x", "mass"], [1, 4.1], [3, 4.3], [5, 4.2], ["=FIRST", "=NEXT"]])
    first = b'<f t="shared" ref="A5:B5" si="0">AVERAGE(A2:A4)</f><v>3</v>'
    file = edited(file, b"<f>FIRST</f><v />", first)
    file = edited(file, b"<f>NEXT</f><v />", b'<f t="shared" si="0"/><v>4.2</v>')
    assert read(file) == [4.1, 4.3, 4.2]


def test_far_off_formatting_is_not_counted():
    far = "".join(f'<row r="{r}"><c r="XFD{r}" s="0"/></row>' for r in range(20, 3000))
    far += '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    file = edited(xlsx(Zinc=rows(MASS)), b"</sheetData>", far.encode())
    assert read(file) == MASS


def test_only_the_sheet_that_is_asked_for_is_parsed():
    file = xlsx(Zinc=rows(MASS), Tin=rows(MASS))
    file = edited(file, b"</sheetData>", b"<damaged", part="sheet3.xml")
    assert read(file, "Zinc!mass") == MASS
    with pytest.raises(ValueError, match="not a workbook that can be opened"):
        read(file, "Tin!mass")


@pytest.mark.parametrize("limit, value", [("MAX_BYTES", 100_000), ("MAX_CELLS", 10)])
def test_size_limits(monkeypatch, limit, value):
    padding = b"<sheetData>" + b" " * 10**6
    file = edited(xlsx(Zinc=rows(MASS)), b"<sheetData>", padding)
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(ValueError, match="past the limit"):
        read(file)
