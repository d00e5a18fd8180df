"""How large and how deep an input may be. Each limit is far above any real use."""

from __future__ import annotations

import re

from netforge.core.errors import InputError

MEGABYTE = 1 << 20
MOST_JSON_BYTES = 256 * MEGABYTE  # of one line, or of a document that cannot be streamed
MOST_LINE_BYTES = MEGABYTE  # of other text
MOST_PASSAGE_LINES, MOST_PASSAGE_BYTES = 100_000, 16 * MEGABYTE  # of grids, between two titles
DEEPEST_NESTING = 250  # orjson writes 255 levels, and a pack puts two round each puzzle

TOO_DEEP = f"its lists and objects are nested past the limit of {DEEPEST_NESTING} deep"
JSON_TOO_LARGE = (
    f"it is past the limit of {MOST_JSON_BYTES // MEGABYTE} MB for JSON in one piece: "
    "write one puzzle a line"
)
LINE_TOO_LONG = f"it is past the limit of {MOST_LINE_BYTES // MEGABYTE} MB for a line of text"
PASSAGE_TOO_LARGE = (
    f"this text is past the limit of {MOST_PASSAGE_LINES:,} lines or "
    f"{MOST_PASSAGE_BYTES // MEGABYTE} MB with no title or comment between its grids"
)

LONG_NUMBER = 19  # digits: no shorter integer is past 64 bits
SQUARE = bytes.maketrans(b"{}", b"[]")
STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
LONG_INTEGER = re.compile(rb"(?<![0-9.eE+-])-?[0-9]{19,}+(?![.eE])")
NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def json_excess(text: bytes) -> InputError | None:
    """Find anything in valid JSON that could not be written back as it is."""
    has_long_number = _has_long_number(text)
    if not has_long_number and _openings(text) <= DEEPEST_NESTING:
        return None
    bare = STRING.sub(b"", text)
    for number in LONG_INTEGER.findall(bare) if has_long_number else ():
        if len(number) > 20 or not -(2**63) <= int(number) < 2**64:  # orjson makes it a float
            shown = number[:40].decode()
            return InputError(f"the number {shown} is past the limit of 64 bits: put it in quotes")
    brackets = bare.translate(SQUARE, NOT_BRACKETS)
    for _ in range(DEEPEST_NESTING):
        brackets = brackets.replace(b"[]", b"")  # the innermost level
        if not brackets:
            return None
    return InputError(TOO_DEEP)


def _openings(text: bytes) -> int:
    data, count = text, 0
    for at in range(len(text)):
        count += (data[at] | 32) == 123  # `[` or `{`
    return count


def _has_long_number(text: bytes) -> bool:
    """Each stretch is tried from its end, where a byte that is no digit rules most of it out."""
    data, start = text, 0
    while start + LONG_NUMBER <= len(text):
        at = start + LONG_NUMBER - 1
        while at >= start and 48 <= data[at] <= 57:
            at -= 1
        if at < start:
            return True
        start = at + 1
    return False
