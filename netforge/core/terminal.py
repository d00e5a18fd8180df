"""Text that is safe to show. A file's name may hold anything, and a terminal would obey it."""

from __future__ import annotations

import codecs
import io
import re
import sys
from typing import Any, TextIO

# Control characters but tab and newline, marks that reorder text, and bytes that are not UTF-8.
UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    # The pattern takes over a millisecond to compile, and most runs can do without it.
    return text if text.replace("\n", "").isprintable() else re.sub(UNSAFE, _escaped, text)


def _escaped(match: re.Match[str]) -> str:
    code = ord(match[0])
    if 0xDC80 <= code <= 0xDCFF:  # how Python holds a byte of a name that it could not decode
        code -= 0xDC00
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"


class Guarded:
    """This stream makes its text printable. Puzzles are written as bytes, to its `buffer`."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        # click takes ASCII for a broken locale, and would write UTF-8 past this guard.
        is_ascii = codecs.lookup(stream.encoding).name == "ascii"
        stream.reconfigure(encoding="utf-8" if is_ascii else None, errors="backslashreplace")
        self.unguarded = stream

    def write(self, text: str) -> int:
        self.unguarded.write(printable(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unguarded, name)


def guard_standard_streams() -> None:
    """From here on, every message is printable, and none fails for its encoding."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            setattr(sys, name, Guarded(stream))


def unguarded(stream: TextIO) -> TextIO:
    """Return the bare stream, which passes the control characters that draw the progress bar."""
    return stream.unguarded if isinstance(stream, Guarded) else stream
