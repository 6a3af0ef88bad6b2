"""From a file's name, or an open file, to its content, and from bytes to text."""

import os
from typing import IO

from bs4.dammit import UnicodeDammit

from gaussian_course.lab.sheets import limits

Source = str | os.PathLike[str] | IO[str] | IO[bytes]
# Tried in order, after a byte order mark. Latin-1 accepts any bytes, so a text in
# another code page still gives its numbers. Libraries that guess from the statistics of
# prose have too little to go on here: they garble °C, or a minus sign in UTF-8.
ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
NOT_A_SOURCE = "source must be a file's name, or io.StringIO(pasted_text)."


def content_of(source: Source) -> str | bytes:
    if isinstance(source, str | os.PathLike):
        if "\n" in str(source):
            raise ValueError(NOT_A_SOURCE)
        with open(os.path.expanduser(source), "rb") as file:
            return content_of(file)
    if not hasattr(source, "read") or not hasattr(source, "seek"):
        raise ValueError(NOT_A_SOURCE)
    source.seek(0, os.SEEK_END)
    if source.tell() > limits.MAX_BYTES:
        raise limits.TooLarge
    source.seek(0)  # also so that the same pasted text can be read twice
    content = source.read()
    if not content:
        raise ValueError("The file is empty.")
    return content


def as_utf8(content: str | bytes) -> bytes:
    """Text as UTF-8, in which NumPy and pandas search it fastest."""
    if isinstance(content, str):
        return content.encode(errors="replace")
    text = UnicodeDammit(content, user_encodings=ENCODINGS)
    if text.original_encoding == "utf-8":
        return text.markup  # the same bytes, which saves a copy
    return str(text.unicode_markup).encode()
