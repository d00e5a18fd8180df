"""A file of any size, as numbered lines of UTF-8."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import partial

from netforge.core.text import encoding_of
from netforge.packs.limits import MOST_JSON_BYTES

Lines = Iterator[tuple[int, bytes]]

SAMPLE_BYTES = 4000  # A little less than any buffer, so that a longer file is seen to go on.


def numbered_lines(stream: io.BufferedReader) -> Lines:
    """Plain UTF-8 is passed through as it is, since large packs must be read fast.

    A line that is past every limit is cut short there, for its reader to refuse.
    """
    sample = stream.peek(SAMPLE_BYTES)
    encoding = encoding_of(sample, SAMPLE_BYTES)
    if encoding == "utf-8" and (b"\n" in sample or b"\r" not in sample):
        return enumerate(iter(partial(stream.readline, MOST_JSON_BYTES + 1), b""), 1)
    return _recoded(stream, encoding)


def _recoded(stream: io.BufferedReader, encoding: str) -> Lines:
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    try:
        for number, line in enumerate(iter(partial(text.readline, MOST_JSON_BYTES + 1), ""), 1):
            yield number, line.removeprefix("\ufeff").encode()
    finally:
        if not stream.closed:
            text.detach()  # Otherwise the wrapper would close standard input.
