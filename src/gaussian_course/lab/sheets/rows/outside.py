"""Numbers that lie outside the table: settings above it, and results beneath it."""

import re

import numpy as np

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger
from gaussian_course.lab.sheets.table.habits import Form
from gaussian_course.lab.sheets.table.labels import Labels

SECOND = "If a second table starts there, give it other columns or another file."


def set_aside(ledger: Ledger) -> None:
    _drop_text_of_other_groups(ledger)
    _set_aside_preamble(ledger)
    _mark_announced_summaries(ledger)
    _set_aside_beneath_summary(ledger)


def _drop_text_of_other_groups(ledger: Ledger) -> None:
    """A mistyped cell in group B does not stand in the way of group A."""
    table = ledger.table
    for row in ledger.examined_rows(Kind.TEXT):
        for condition in table.conditions:
            cell = table.sheet.cell(row, condition.place)
            if cell and cell in condition.seen and not condition.accepts(cell):
                ledger.kinds[row] = Kind.NOTHING


def _set_aside_preamble(ledger: Ledger) -> None:
    """With no headings, an empty row ends settings such as "Rate,50"."""
    table = ledger.table
    if table.column.heading is not None:
        return
    usual = next((r for r in table.labels.sample if not table.labels.is_odd(r)), 0)
    end = max(filter(table.sheet.is_empty, range(usual)), default=0)
    preamble = ledger.kinds[:end]
    preamble[preamble == Kind.READING] = Kind.ASIDE


def _mark_announced_summaries(ledger: Ledger) -> None:
    """A number beneath the word "mean" is one, and so then is a number beneath "s"."""
    table, begun = ledger.table, False
    first = ledger.first_reading()
    for row in ledger.examined_rows(Kind.TEXT, Kind.CAPTION):
        text = table.column.cell(row)
        named = words.mentions_summary(text) or (begun and words.may_be_summary(text))
        below = _next_entry(ledger, row)
        if row < first or not named or re.search(r"\d", text) or below is None:
            continue
        if ledger.kinds[below] == Kind.READING and not table.labels.is_run(below):
            ledger.kinds[below], begun = Kind.SUMMARY, True


def _next_entry(ledger: Ledger, row: int) -> int | None:
    """The next row that has a number or text in the column."""
    rows = range(row + 1, len(ledger.kinds))
    return next((r for r in rows if ledger.kinds[r] > Kind.EMPTY), None)


def _set_aside_beneath_summary(ledger: Ledger) -> None:
    """A summary ends the table. Only further results may follow it."""
    is_reading = ledger.are(Kind.READING)
    summaries = ledger.rows(Kind.SUMMARY)
    below_first = summaries[summaries > is_reading.argmax()]
    if not below_first.size:
        return
    end = below_first[0]
    for row in map(int, end + np.flatnonzero(is_reading[end:])):
        if not _is_labelled_as_result(ledger.table.labels, row):
            why = (
                f"numbers go on beneath a summary, in row {end + 1}. {SECOND} If that "
                "is a subtotal, start its row with #; if a reading, reword its label."
            )
            ledger.table.sheet.refuse(row, why)
        ledger.kinds[row] = Kind.ASIDE


def _is_labelled_as_result(labels: Labels, row: int) -> bool:
    if labels.is_run(row) and labels.habit.form is not Form.LETTER:
        return False
    return labels.is_odd(row) or words.may_be_result(labels[row])
