"""An index of where each row of a text starts, so that any row is found at once."""

import csv
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gaussian_course.lab.sheets import limits

LINE_FEED, RETURN, QUOTE = b'\n\r"'
NEITHER_QUOTE_NOR_END = bytes(set(range(256)) - {QUOTE, LINE_FEED})
CHUNK_BYTES = 2**18  # searched at a time, which keeps NumPy's temporary arrays small


class Lines:
    """A text kept whole, which takes far less memory than a list of its lines."""

    def __init__(self, text: bytes) -> None:
        if RETURN in text and any(map(_has_lone_return, _chunks(text, overlap=1))):
            text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        self.text = text
        self._starts = _line_starts(text)  # with one more, for the end of the last

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, row: int) -> str:
        line = self.text[self._starts.item(row) : self._starts.item(row + 1)]
        return line.replace(b"\r\n", b"\n").removesuffix(b"\n").decode()

    def block(self, rows: range) -> bytes:
        """These rows, each with its line end."""
        text = self.text[self._starts[rows.start] : self._starts[rows.stop]]
        return text if text.endswith(b"\n") else text + b"\n"

    def stretches(self, rows: range, size: int) -> Iterator[range]:
        """These rows, in stretches of about this many bytes."""
        start = rows.start
        while start < rows.stop:
            end = self._starts[start] + np.uint32(size)
            stop = min(int(self._starts.searchsorted(end)), rows.stop)
            yield range(start, stop)
            start = stop

    def join_quoted(self, delimiter: str) -> dict[int, list[str]]:
        """Make one row of the lines that a quoted cell spans, and return such rows."""
        joined = {}
        continuations: list[int] = []
        for line in self._with_odd_quotes():
            if continuations and line <= continuations[-1]:
                continue
            following = (self[i] + "\n" for i in range(line, len(self)))
            reader = csv.reader(following, delimiter=delimiter, skipinitialspace=True)
            cells = next(reader)
            if reader.line_num > 1:
                joined[line - len(continuations)] = cells
                continuations += range(line + 1, line + reader.line_num)
        if continuations:
            self._starts = np.delete(self._starts, continuations)
        return joined

    def _with_odd_quotes(self) -> Iterator[int]:
        if QUOTE in self.text:
            for rows in self.stretches(range(len(self)), CHUNK_BYTES):
                marks = self.block(rows).translate(None, NEITHER_QUOTE_NOR_END)
                ends = np.flatnonzero(np.frombuffer(marks, np.uint8) == LINE_FEED)
                quotes = np.diff(ends, prepend=-1) - 1
                yield from (rows.start + np.flatnonzero(quotes & 1)).tolist()


def _chunks(text: bytes, overlap: int = 0) -> Iterator[NDArray[np.uint8]]:
    data = np.frombuffer(text, np.uint8)
    for start in range(0, len(data), CHUNK_BYTES):
        yield data[start : start + CHUNK_BYTES + overlap]


def _has_lone_return(chunk: NDArray[np.uint8]) -> bool:
    """Whether a carriage return ends a line by itself, as on old Macs."""
    return bool(((chunk[:-1] == RETURN) & (chunk[1:] != LINE_FEED)).any())


def _line_starts(text: bytes) -> NDArray[np.uint32]:
    starts, count = [np.zeros(1, np.uint32)], 0
    for i, chunk in enumerate(_chunks(text)):
        ends = np.flatnonzero(chunk == LINE_FEED).astype(np.uint32)
        starts.append(ends + (i * CHUNK_BYTES + 1))
        count += len(ends)
        if count > limits.MAX_ROWS:
            raise limits.TooLarge
    if not text.endswith(b"\n"):
        starts.append(np.array([len(text)], np.uint32))
    return np.concatenate(starts)
