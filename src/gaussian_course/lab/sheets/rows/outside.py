"""Summaries and results beneath the table, which are set aside."""

import re

import numpy as np

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger

SECOND = "If a second table starts there, give it other columns or another file."


def set_aside(ledger: Ledger) -> None:
    _mark_announced_summaries(ledger)
    _set_aside_beneath_summary(ledger)


def _mark_announced_summaries(ledger: Ledger) -> None:
    """A number beneath the word "mean" is one, and so then is a number beneath "s"."""
    table, first, begun = ledger.table, ledger.first_reading(), False
    is_text = ledger.are(Kind.TEXT) | ledger.are(Kind.CAPTION)
    over_reading = is_text[:-1] & ledger.are(Kind.READING)[1:]
    for row in map(int, first + np.flatnonzero(over_reading[first:])):
        text = table.column.cell(row)
        named = words.mentions_summary(text) or (begun and words.may_be_summary(text))
        if named and not re.search(r"\d", text) and not table.labels.is_run(row + 1):
            ledger.kinds[row + 1], begun = Kind.SUMMARY, True


def _set_aside_beneath_summary(ledger: Ledger) -> None:
    """A summary ends the table. Only further results may follow it."""
    labels, summaries = ledger.table.labels, ledger.rows(Kind.SUMMARY)
    end = min(summaries[summaries > ledger.first_reading()], default=len(ledger.kinds))
    for row in map(int, end + np.flatnonzero(ledger.are(Kind.READING)[end:])):
        is_result = labels.is_odd(row) or words.may_be_result(labels[row])
        if not is_result or labels.is_run(row):
            why = (
                f"numbers go on beneath a summary, in row {end + 1}. {SECOND} If that "
                "is a subtotal, start its row with #; if a reading, reword its label."
            )
            ledger.table.sheet.refuse(row, why)
        ledger.kinds[row] = Kind.ASIDE
