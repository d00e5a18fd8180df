"""The values in a JSON or JSONL file, with packs opened, and streamed where the layout allows."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any

import orjson

from netforge.core.errors import InputError
from netforge.kinds.interface.formats import LineError
from netforge.packs.envelope import check_version
from netforge.packs.limits import JSON_TOO_LARGE, MOST_JSON_BYTES, TOO_DEEP, json_excess
from netforge.packs.lines import Lines

# Each value with its line, or 0 if that is unknown. An InputError stands for a broken line.
Values = Iterator[tuple[int, Any]]
Taker = Callable[[bytes], bool]  # see `Importer.takes_line`

BLANKS = b" \t\r\n\x1a\xef\xbb\xbf"  # with DOS's end of file, and the BOM of a file joined on
GAP = re.compile(r"[\s\x1a\ufeff]*")


def json_values(number: int, first: bytes, rest: Lines, takes: Taker) -> Values:
    """Read on from `first`, which is line `number`."""
    ahead = []
    _check_length(number, len(first))
    if _parsed(first) is None and not _opens_pack(first.strip(BLANKS)):
        # In one document, two whole objects never follow each other without a comma.
        ahead = _next_lines(rest, 2)
        below = [_parsed(line) for _, line in ahead if line.strip(BLANKS)]
        if not below or any(type(value) is not dict for value in below):
            return _documents(number, _joined(number, [first], chain(ahead, rest)))
    return _one_a_line(chain([(number, first)], ahead, rest), takes)


def _one_a_line(lines: Lines, takes: Taker) -> Values:
    for number, line in lines:
        if takes(line):
            continue
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError:
            _check_length(number, len(line))
            yield from _odd_line(number, line.strip(BLANKS), lines, takes)
            continue
        if excess := json_excess(line):
            yield number, excess
        elif type(value) is dict and "kind" in value and "puzzles" not in value:
            yield number, value
        else:
            yield from _opened(number, value)


def _odd_line(number: int, text: bytes, rest: Lines, takes: Taker) -> Values:
    if _opens_pack(text):
        yield from _streamed_pack(number, text, rest, takes)
    elif text and not text.startswith((b"#", b"//")):
        try:
            yield from _within_limits(number, text, orjson.loads(_decoded(number, text)))
        except json.JSONDecodeError as error:
            yield number, _syntax_error(number, error)
        except LineError as error:
            yield number, error


def _opens_pack(text: bytes) -> bool:
    if not (text.endswith(b"[") and b'"puzzles"' in text):
        return False
    pack = _parsed(text + b"]}")
    return _is_pack(pack) and "version" in pack and list(pack)[-1] == "puzzles"


def _streamed_pack(start: int, header: bytes, lines: Lines, takes: Taker) -> Values:
    """Stream a pack with one puzzle a line. From any other line on, the rest is read whole."""
    _check_pack(orjson.loads(header + b"]}"))
    before, number, line = b"", start, b""  # `before` stands for the puzzles already read
    for number, line in lines:
        text = line.rstrip()
        if before != b"0":
            more = text.endswith(b",")
            piece = text[:-1] if more else text
            value = None if (is_taken := takes(piece)) else _parsed(piece)
            if type(value) is dict:
                yield number, json_excess(text) or value
            if is_taken or type(value) is dict:
                before, line = b"0," if more else b"0", b""
                continue
        elif text == b"]}":
            return
        break
    rest = _joined(start, [header, before, b"\n", line], lines)
    yield from islice(_documents(number - bool(line), rest), bool(before), None)


def _documents(start: int, data: bytes) -> Values:
    """Read one JSON document over many lines, or several in a row, as `jq` prints them."""
    whole = _parsed(data)
    if whole is not None:
        yield from _within_limits(start, data, whole)
        return
    text, at, line = _decoded(start, data), 0, start
    while gap := GAP.match(text, at):
        line, at = line + gap[0].count("\n"), gap.end()
        if at == len(text):
            return
        # The standard parser can find where a document ends, but it accepts more than JSON.
        try:
            end = json.JSONDecoder().raw_decode(text, at)[1]
        except (ValueError, RecursionError):
            end = len(text)
        try:
            value = orjson.loads(text[at:end])
        except orjson.JSONDecodeError as error:
            raise _syntax_error(line, error) from None
        yield from _within_limits(line, text[at:end].encode(), value)
        line, at = line + text.count("\n", at, end), end


def _joined(start: int, parts: Iterable[bytes], lines: Lines) -> bytes:
    data = bytearray().join(parts)
    for _, line in lines:
        data += line
        _check_length(start, len(data))
    return bytes(data)


def _check_length(line: int, length: int) -> None:
    if length > MOST_JSON_BYTES:
        raise LineError(line, JSON_TOO_LARGE)


def _within_limits(line: int, text: bytes, value: Any) -> Values:
    excess = json_excess(text)
    return iter([(line, excess)]) if excess else _opened(line, value)


def _is_pack(value: Any) -> bool:
    return type(value) is dict and value.get("format") == "netforge-pack"


def _opened(line: int, value: Any) -> Values:
    if _is_pack(value):
        _check_pack(value)
        value = value["puzzles"]
    if type(value) is list and not is_table(value):
        for member in value:
            yield 0, member
    else:
        yield line, value


def is_table(value: Any) -> bool:
    """Say whether this is the rows of one board, each a list of its cells or a string of them."""
    return type(value) is list and len(value) > 1 and all(map(_is_row, value))


def _is_row(value: Any) -> bool:
    if type(value) is list:
        return not any(type(cell) in (list, dict) for cell in value)
    return type(value) is str and not set(value) & set(":/#")


def _check_pack(pack: dict[str, Any]) -> None:
    if type(pack.get("version")) is not int or pack["version"] < 1:
        raise InputError("a pack's `version` must be a whole number, from 1")
    check_version(pack["version"])
    if type(pack.get("puzzles")) is not list:
        raise InputError("a pack's `puzzles` must be a list")


def _parsed(text: bytes) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return None


def _decoded(start: int, data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = start + data.count(b"\n", 0, error.start)
        raise LineError(line, "the JSON is not valid UTF-8: save it as UTF-8") from None


def _next_lines(lines: Lines, count: int) -> list[tuple[int, bytes]]:
    """Take lines until `count` of them are not blank."""
    taken = []
    for number, line in lines:
        taken.append((number, line))
        count -= bool(line.strip(BLANKS))
        if not count:
            break
    return taken


def _syntax_error(start: int, error: json.JSONDecodeError) -> LineError:
    is_too_deep = "depth" in error.msg or "recursion" in error.msg
    reason = TOO_DEEP if is_too_deep else f"broken JSON at column {error.colno}: {error.msg}"
    return LineError(start + error.lineno - 1, reason)
