"""From bytes as people save them to numbered lines of UTF-8."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from functools import partial
from itertools import chain

from netforge.core.errors import InputError
from netforge.packs.limits import MOST_JSON_BYTES

Lines = Iterator[tuple[int, bytes]]

# UTF-32 comes first, since one of its marks begins with one of UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
BINARY_SIGNATURES = (b"\x1f\x8b", b"PK\x03\x04", b"%PDF-", b"\x89PNG")
SAMPLE_BYTES = 4096


def numbered_lines(stream: io.BufferedReader) -> Lines:
    """Plain UTF-8 is passed through as it is, since large packs must be read fast.

    A line that is past every limit is cut short there, for its reader to refuse.
    """
    sample = stream.peek(SAMPLE_BYTES)[:SAMPLE_BYTES]
    encoding = _encoding(sample)
    if encoding == "utf-8" and (b"\n" in sample or b"\r" not in sample):
        read_line = partial(stream.readline, MOST_JSON_BYTES + 1)
        first = read_line().removeprefix(codecs.BOM_UTF8)
        return enumerate(chain([first], iter(read_line, b"")), 1)
    return _recoded(stream, encoding)


def _encoding(sample: bytes) -> str:
    for mark, encoding in MARKS:
        if sample.startswith(mark):
            return encoding
    if not sample.startswith(BINARY_SIGNATURES):
        if b"\0" not in sample:
            return "utf-8"
        # In UTF-16, most characters of a puzzle have one zero byte, always on the same side.
        even, odd = sample[0::2].count(0), sample[1::2].count(0)
        if abs(even - odd) > len(sample) // 4:
            return "utf-16-be" if even > odd else "utf-16-le"
    raise InputError("it is not text: unpack it, or save it as plain text, CSV or JSON")


def _recoded(stream: io.BufferedReader, encoding: str) -> Lines:
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    try:
        for number, line in enumerate(iter(partial(text.readline, MOST_JSON_BYTES + 1), ""), 1):
            yield number, line.removeprefix("\ufeff").encode()
    finally:
        if not stream.closed:
            text.detach()  # or it would close standard input
