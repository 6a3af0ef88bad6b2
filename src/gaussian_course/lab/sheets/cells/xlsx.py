"""The cells of an .xlsx workbook (Office Open XML, ECMA-376), transitional or strict.

The XML is read directly. openpyxl cannot open the strict form, and to tell which rows
are hidden it must load every sheet, once for the formulas and again for their results.
"""

import functools
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, fromstring

from gaussian_course.lab.sheets.cells import workbook
from gaussian_course.lab.sheets.cells.formulas import Formulas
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
        self.styles: dict[str, Callable[[float], str]] = {}
        for path in self._related(main, "styles").values():
            self._read_styles(fromstring(archive.read(path)))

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

    def _read_styles(self, root: Element) -> None:
        """For each style that changes what a number means, note how to write it."""
        formats = dict.fromkeys(BUILT_IN_PERCENTS, "0%")
        formats |= dict.fromkeys(BUILT_IN_DATES, "d")
        for custom in root.iterfind("{*}numFmts/{*}numFmt"):
            formats[int(custom.attrib["numFmtId"])] = custom.get("formatCode", "")
        for index, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
            number_format = formats.get(int(style.get("numFmtId", 0)), "")
            if workbook.shows_date(number_format):
                self.styles[str(index)] = functools.partial(
                    workbook.date_text, from_1904=self.from_1904
                )
            elif workbook.shows_percent(number_format):
                self.styles[str(index)] = functools.partial(
                    workbook.stored, percent=True
                )

    def _string(self, item: Element) -> str:
        """The text of all its runs, without the guides to their pronunciation."""
        runs = [item, *item.findall(f"{self.namespace}r")]
        text = "".join(run.findtext(f"{self.namespace}t", "") for run in runs)
        return text.replace("_x000D_", "").strip()

    def cells(self, path: str) -> Iterator[Cell]:
        formulas, shared = Formulas(), dict[str, bool]()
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
                else:
                    computed = _summarises(formula, row, place, formulas, shared)
                    yield Cell(
                        row, place, self._result(cell, formula), hidden, computed
                    )

    def _text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(f"{self.namespace}v", "")
        if kind == "inlineStr":
            return "".join(map(self._string, cell.findall(f"{self.namespace}is")))
        if not value:
            return ""
        match kind:
            case "n":
                return self.styles.get(cell.get("s", "0"), workbook.stored)(
                    float(value)
                )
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


def _summarises(
    formula: Element, row: int, place: int, formulas: Formulas, shared: dict[str, bool]
) -> bool:
    """A formula that was filled across or down is spelt out only in its first cell."""
    group = formula.get("si", "")
    if formula.text:
        shared[group] = formulas.summarises(formula.text, row, place)
        return shared[group]
    if computed := bool(group) and shared.get(group, False):
        formulas.note(row, place)
    return computed


def _relationship(sheet: Element) -> str:
    return next(value for key, value in sheet.items() if key.endswith("}id"))


def _is_set(root: Element, option: str) -> bool:
    return any(settings.get(option) in TRUE for settings in root)
