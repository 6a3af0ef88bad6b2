"""From a file's content to its sheets, by the format that its first bytes show."""

from gaussian_course.lab.sheets import limits
from gaussian_course.lab.sheets.bytes import as_utf8
from gaussian_course.lab.sheets.cells import ods, workbook, xlsx
from gaussian_course.lab.sheets.cells.sheet import Sheet
from gaussian_course.lab.sheets.cells.text import TextSheet

ZIP, COMPOUND_FILE = b"PK\3\4", b"\xd0\xcf\x11\xe0"


def read_sheets(
    content: str | bytes, asked: list[str], decimal: str | None
) -> list[Sheet]:
    """The sheets that names such as "Sheet2!period" pick, or else all of them."""
    if isinstance(content, str) or not content.startswith((ZIP, COMPOUND_FILE)):
        return [TextSheet(as_utf8(content), decimal)]
    try:
        book = _open_workbook(content)
        picked = [s for s in book if any(name.startswith(f"{s}!") for name in asked)]
        return workbook.load(book, picked or book)
    except (ImportError, MemoryError, limits.TooLarge):
        raise
    except Exception as error:  # a damaged file can raise almost anything
        raise ValueError(
            "The file is not a workbook that can be opened. If it is a zip archive, "
            "unpack it; otherwise save it as CSV or .xlsx, with no password."
        ) from error


def _open_workbook(content: bytes) -> workbook.Workbook:
    if content.startswith(COMPOUND_FILE):
        from gaussian_course.lab.sheets.cells import xls  # only this needs xlrd

        return xls.open_xls(content)
    archive = workbook.unzip(content)
    if "content.xml" in archive.namelist():
        return ods.open_ods(archive)
    return xlsx.open_xlsx(archive)
