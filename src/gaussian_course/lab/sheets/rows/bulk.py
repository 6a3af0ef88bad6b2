"""Taking the routine rows of a long text in bulk, and leaving the rest to be examined.

Nothing is refused here. A row is routine if no rule that looks at rows one by one could
have anything to say about it, so a new rule of that kind needs a test in `stands_out`.
"""

import functools
import re
from itertools import compress

import numpy as np

from gaussian_course.lab.sheets import words
from gaussian_course.lab.sheets.cells.text import TextSheet
from gaussian_course.lab.sheets.numbers import Floats, Notation, is_number, rough_value
from gaussian_course.lab.sheets.rows.blocks import Layout, blocks
from gaussian_course.lab.sheets.rows.kinds import Kind, Ledger, Mask
from gaussian_course.lab.sheets.rows.masks import Block, shape_of
from gaussian_course.lab.sheets.table.habits import Form


def take_in_bulk(sheet: TextSheet, start: int, screens: list["Screen"]) -> None:
    """Enter the rows from start on in each column's ledger."""
    layout = Layout(max(s.table.width for s in screens), screens[0].notation.decimal)
    for screen in screens:
        screen.describe(layout)
    for block in blocks(sheet, start, layout):
        for screen in screens:
            screen.enter(block)


class Screen:
    """Sorts the rows of one column into the routine and those that stand out."""

    def __init__(self, ledger: Ledger, notation: Notation) -> None:
        self.ledger, self.table, self.notation = ledger, ledger.table, notation
        self.labels, self.place = ledger.table.labels, ledger.table.column.place
        cells = map(self.table.column.cell, self.labels.sample)
        self.has_thousands = any(map(notation.has_thousands_mark, cells))

    def describe(self, layout: Layout) -> None:
        """Say which columns are text, and which of those have few different texts."""
        for condition in self.table.conditions:
            layout.width = max(layout.width, condition.place + 1)
            layout.dtypes[condition.place] = "category"
            layout.verbatim.add(condition.place)
        if self.notation != Notation(layout.decimal, unit=None):
            layout.dtypes[self.place] = "object"
        for place in range(layout.width):
            cells = [self.table.sheet.cell(row, place) for row in self.labels.sample]
            if any(map(_is_text, cells)):
                repeats = 2 * len(set(cells)) < len(cells) and place != self.place
                layout.dtypes.setdefault(place, "category" if repeats else "object")

    def enter(self, block: Block) -> None:
        values, missing = self._values(block)
        is_reading = np.isfinite(values)
        in_group = self._in_group(block, is_reading)
        here = slice(block.rows.start, block.rows.stop)
        self.ledger.values[here] = values
        kinds = np.where(is_reading, np.uint8(Kind.READING), np.uint8(Kind.EMPTY))
        self.ledger.kinds[here] = kinds * in_group  # Kind.NOTHING is 0
        odd = ~(is_reading | missing) | self.stands_out(block, is_reading & in_group)
        self.ledger.examine((block.rows.start + np.flatnonzero(odd)).tolist())

    def stands_out(self, block: Block, readings: Mask) -> Mask:
        """The rows that some rule might not take for readings, or for missing ones."""
        odd = self._odd_labels(block) | self._odd_groups(block) | self._unheaded(block)
        if block.has_hash:
            odd |= block.where(0, words.is_comment)
        if odd.any():
            odd &= ~block.is_empty
        odd |= block.irregular | self._new_unit(block, readings)
        odd[0] = True  # the row above it is in another block
        odd[readings.argmax()] = True  # the others are compared with the first reading
        return odd | self._counts_afresh(block, readings)

    def _values(self, block: Block) -> tuple[Floats, Mask]:
        """The numbers, with NaN for anything else, and the cells that are missing."""
        if (values := block.floats(self.place)) is not None:
            return values, np.isnan(values)
        cells = list(map(str.strip, block.texts(self.place)))
        fitting = block.where(self.place, self._shape_fits)
        # A shape hides the 2 of m/s2, and the 0 by which 0,123 marks no thousands.
        if self.has_thousands or re.search(r"\d", self.notation.unit or ""):
            fitting &= list(map(self.notation.fits, cells))
        values = np.full(len(cells), np.nan)
        values[fitting] = self.notation.values(list(compress(cells, fitting)))
        return values, block.where(self.place, words.is_blank)

    def _shape_fits(self, shape: str) -> bool:
        """Unless thousands are usually marked, a cell that marks them is examined."""
        match = self.notation.parse(shape)
        if not match or (match["unit"] or "") != shape_of(self.notation.unit or ""):
            return False
        return self.has_thousands or not self.notation.has_thousands_mark(shape)

    def _in_group(self, block: Block, is_reading: Mask) -> Mask:
        """Which rows meet the conditions, each of which learns its groups' names."""
        in_group = ~block.nowhere()
        for condition in self.table.conditions:
            codes, names = block.distinct(condition.place)
            in_group &= np.array(list(map(condition.accepts, names)))[codes]
            named = ~block.where(condition.place, self._is_odd_group)
            rows = np.flatnonzero(is_reading & named)[::-1]
            first_rows = np.full(len(names), -1)
            first_rows[codes[rows]] = block.rows.start + rows  # the last one set stays
            for name, row in zip(names, first_rows.tolist(), strict=True):
                if row >= 0:
                    condition.seen.setdefault(name, row)
        return in_group

    def _odd_groups(self, block: Block) -> Mask:
        odd = block.nowhere()
        for condition in self.table.conditions:
            odd |= block.where(condition.place, self._is_odd_group)
        return odd

    def _is_odd_group(self, name: str) -> bool:
        return (
            not name
            or words.is_comment(name)
            or words.names_summary(name, self.table.column.name)
        )

    def _odd_labels(self, block: Block) -> Mask:
        labels, odd = self.labels, block.nowhere()
        for place, habit in labels.habits.items():
            if habit.form is Form.NAME and not habit.repeats:
                odd |= block.where_rare(place, words.any_summary_in)
            else:
                odd |= block.where(place, functools.partial(self._is_odd_label, place))
        if labels.key >= 0 and labels.are_required and not labels.often_blank:
            odd |= block.is_missing(labels.key)
        return odd

    def _is_odd_label(self, place: int, shape: str) -> bool:
        labels = self.labels
        if labels.says_summary(place, shape):
            return True
        if place != labels.key or not shape:
            return False
        mentions = words.mentions_summary(shape) and labels.is_new(shape)
        is_dash = bool(words.RULE.fullmatch(shape))
        return mentions or is_dash or labels.habit.breaks(shape)

    def _unheaded(self, block: Block) -> Mask:
        """Rows with a number beyond the last heading."""
        odd = block.nowhere()
        for place in range(self.table.headed_width, self.table.width):
            odd |= block.where(place, is_number)
        return odd

    def _new_unit(self, block: Block, readings: Mask) -> Mask:
        """Readings whose unit, in the next cell, is not the block's first one's."""
        first = self.table.column.cell(block.rows.start + int(readings.argmax()), +1)
        if not words.base_unit(first):
            return block.nowhere()
        changed = functools.partial(words.is_rescaled, first)
        return readings & block.where(self.place + 1, changed)

    def _counts_afresh(self, block: Block, readings: Mask) -> Mask:
        """Readings beneath an empty row that have no label, or the first one's."""
        if not self.labels.habit.counts or not block.is_empty.any():
            return block.nowhere()
        key, first = self.labels.key, self.labels[self.ledger.first_reading()]
        if (numbers := block.floats(key)) is not None:
            same = numbers == rough_value(first)
        else:
            same = np.array(block.texts(key), object) == first
        return readings & np.roll(block.is_empty, 1) & (same | block.is_missing(key))


def _is_text(cell: str) -> bool:
    """Whether pandas would not take it for a number, or for a missing one."""
    return not (words.is_blank(cell) or (cell[-1].isdigit() and is_number(cell)))
