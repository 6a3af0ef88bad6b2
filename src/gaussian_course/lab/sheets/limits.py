"""How large a file may be, and how much of it is studied or quoted."""

MAX_BYTES = 200_000_000
MAX_ROWS = 5_000_000
MAX_COLUMNS = 16_384  # as in a spreadsheet
MAX_CELLS = 25_000_000  # in a workbook

TOP_ROWS = 1000  # in which headings are sought
SAMPLE_ROWS = 50  # from which a table's habits are learnt
FOOT_ROWS = 8  # the most results and constants that are expected beneath a table
QUOTED_CHARACTERS = 70  # of a row or a cell, in a message
LISTED_NAMES = 30  # of columns or groups, in a message


class TooLarge(ValueError):
    def __str__(self) -> str:
        return (
            f"The file is past the limit of {MAX_BYTES // 10**6} MB unpacked, "
            f"{MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells in a "
            "workbook. Save the readings down one column, in a file of their own."
        )
