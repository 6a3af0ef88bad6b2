"""The cells of an .xlsx workbook (Office Open XML, ECMA-376), transitional or strict.

The XML is read directly, since openpyxl cannot open the strict form. It also gives
hidden rows only if it loads every sheet, and a formula or its result but not both.
"""

import functools
import posixpath
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from gaussian_course.lab.sheets.cells import workbook
from gaussian_course.lab.sheets.cells.sheet import place_of
from gaussian_course.lab.sheets.cells.workbook import Cell, Workbook

TRUE = ("1", "true")
# Number formats that a file uses by number, without spelling them out.
BUILT_IN_PERCENTS = [9, 10]
BUILT_IN_DATES = [*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)]


def open_xlsx(archive: zipfile.ZipFile) -> Workbook:
    book = _Book(archive)
    return {
        name: functools.partial(book.cells, path) for name, path in book.sheets.items()
    }


class _Book:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        main = self._related("", "officeDocument").popitem()[1]
        root = fromstring(archive.read(main))
        self.namespace = root.tag.removesuffix("workbook")
        paths = self._related(main, "worksheet")
        self.sheets = {
            sheet.attrib["name"]: paths[_relationship(sheet)]
            for sheet in root.iterfind("{*}sheets/{*}sheet")
            if _relationship(sheet) in paths  # a chart has no cells
        }
        self.from_1904 = _is_set(root, "date1904")
        # A program that cannot work out formulas stores 0, and asks Excel to do so.
        self.zeros_are_unworked = _is_set(root, "fullCalcOnLoad")
        self.strings = [
            self._string(item)
            for path in self._related(main, "sharedStrings").values()
            for item in workbook.elements(archive.open(path), "si")
        ]
        self.formats = [  # by style
            number_format
            for path in self._related(main, "styles").values()
            for number_format in _number_formats(fromstring(archive.read(path)))
        ] or [""]

    def _related(self, part: str, kind: str) -> dict[str, str]:
        """The paths of the parts of one kind that this part refers to, by their ids."""
        folder, name = posixpath.split(part)
        listing = self.archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            link.attrib["Id"]: posixpath.normpath(
                posixpath.join(folder, link.attrib["Target"])
            ).lstrip("/")
            for link in fromstring(listing)
            if link.attrib["Type"].endswith(f"/{kind}")
        }

    def _string(self, item: Element) -> str:
        """The text of all its runs, without the guides to their pronunciation."""
        runs = [item, *item.findall(f"{self.namespace}r")]
        text = "".join(run.findtext(f"{self.namespace}t", "") for run in runs)
        return text.replace("_x000D_", "").strip()

    def cells(self, path: str) -> Iterator[Cell]:
        # A formula that was filled across or down is spelt out only in its first cell.
        summarises: dict[str | None, bool] = {}
        row = -1
        for line in workbook.elements(self.archive.open(path), "row"):
            row = int(float(line.get("r", row + 2))) - 1  # addresses are optional
            hidden = line.get("hidden") in TRUE
            place = -1
            for cell in line:
                address = cell.get("r", "").rstrip("0123456789")
                place = place_of(address) if address else place + 1
                formula = cell.find(f"{self.namespace}f")
                if formula is None:
                    yield Cell(row, place, self._text(cell), hidden)
                    continue
                shared, result = formula.get("si"), self._result(cell, formula)
                if formula.text:
                    summarises[shared] = workbook.summarises(formula.text, place)
                yield Cell(row, place, result, hidden, summarises.get(shared, False))

    def _text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(f"{self.namespace}v", "")
        if kind == "inlineStr":
            return "".join(map(self._string, cell.findall(f"{self.namespace}is")))
        if not value:
            return ""
        match kind:
            case "n":
                number_format = self.formats[int(cell.get("s", 0))]
                return workbook.shown(float(value), number_format, self.from_1904)
            case "s":
                return self.strings[int(value)]
            case "b":
                return str(value in TRUE)
            case _:  # a formula's text, an error or an ISO 8601 date
                return value.strip()

    def _result(self, cell: Element, formula: Element) -> str:
        """A formula's result or, if it was never worked out, the formula itself."""
        value = cell.findtext(f"{self.namespace}v", "")
        missing = not value and cell.get("t") != "str"
        if missing or (value == "0" and self.zeros_are_unworked):
            return f"={formula.text or 'formula'}"
        return self._text(cell)


def _number_formats(styles: Element) -> Iterator[str]:
    formats = dict.fromkeys(BUILT_IN_PERCENTS, "0%") | dict.fromkeys(
        BUILT_IN_DATES, "d"
    )
    for custom in styles.iterfind("{*}numFmts/{*}numFmt"):
        formats[int(custom.attrib["numFmtId"])] = custom.get("formatCode", "")
    for style in styles.iterfind("{*}cellXfs/{*}xf"):
        yield formats.get(int(style.get("numFmtId", 0)), "")


def _relationship(sheet: Element) -> str:
    return next(value for key, value in sheet.items() if key.endswith("}id"))


def _is_set(root: Element, option: str) -> bool:
    return any(settings.get(option) in TRUE for settings in root)
