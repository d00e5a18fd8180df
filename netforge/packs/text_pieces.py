"""Cut a file into the pieces that hold puzzles, passing over its titles and comments."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from reprlib import repr as brief
from typing import Any

from netforge.core.errors import InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.core.text import decoded
from netforge.kinds.interface.formats import LineError, Passage, Piece, Placed
from netforge.packs import limits
from netforge.packs.importing import Importer
from netforge.packs.json_pieces import is_table, json_values
from netforge.packs.lines import Lines

# Each puzzle with its line, or 0 if that is unknown. An InputError stands for a broken piece.
Entries = Iterator[tuple[int, Puzzle | InputError | InputWarning]]

STARTS_JSON = re.compile(rb'\s*(?:\{|\[\s*(?:[\]{"]|\[(?!\s*[0-9]+ +[0-9])|$))')
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a\r\n"))
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: ord(" ")}
PLAIN = INVISIBLE | FULL_WIDTH
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # as in text copied from a terminal
SEPARATORS = re.compile(r"""[\s,;|"'`<>()\[\]“”‘’]+""")
WORD = re.compile(r"[*_=-]*(?:[^\W\d_]{3}|[^\W\d_a-zA-Z]{2})")  # three letters, or two of a script
COMMENT = re.compile(r"\s*(?:#|//|```)")
DECORATION = re.compile(r"=[=*~+\s]*|[^\W\d_]{2}|\d{4}-\d\d-\d\d")
NUMBERING = re.compile(r"(?:n[or°º]\.?|№|[pq])\s*\d+[.:)]?|\d+[):]", re.IGNORECASE)
RULER = re.compile(r"[\s,;]*[*~+][=*~+\s,;]*")  # a decoration, or a row of one mark
BARE = re.compile(r"[0-9\s.,;?|]*")  # no title, comment or code, so it needs no closer look
# A line with this in it is a damaged puzzle, which must not be lost as a title.
DATA = re.compile(r"[0-9][xX×][0-9]\w{0,20}[:#]\w|(?:[0-9]+[a-zA-Z]{1,9}){4}|[0-9a-fA-F]{12}")
# A title with this in it may hold a board or one of its rows, which must not be lost in silence.
CELLS = re.compile(
    r"(?:\b[0-9]\b[^\w]{1,5}){8}[0-9]|(?:[0-9.?]{3,}+[/|]){2}[0-9.?]{3}|[╴-╻]"
    r"|[0-9]\.{2,}+[0-9]\.|\.[0-9]\.{2,}+[0-9]"
)
ORNAMENT = re.compile(r"[\s,;|:─-╿]")


def entries_in(lines: Lines, importer: Importer) -> Entries:
    passage: Passage = []
    is_save, length = False, 0
    titles = _Titles()
    for number, line in lines:
        if not is_save and STARTS_JSON.match(line):
            yield from _passage_entries(passage, importer)
            yield from _json_entries(number, line, lines, importer)
            return
        if len(line) > limits.MOST_LINE_BYTES:
            raise LineError(number, limits.LINE_TOO_LONG)
        text = _decoded(line)
        is_bare = BARE.fullmatch(text)
        if not is_bare and importer.opens_save(text):
            yield from (_save_entries if is_save else _passage_entries)(passage, importer)
            passage, length, is_save = [], 0, True
        codes = None if is_bare or is_save else _codes_or_title(text, importer)
        if codes is None:
            passage.append((number, text))
            length += len(line)
            if len(passage) > limits.MOST_PASSAGE_LINES or length > limits.MOST_PASSAGE_BYTES:
                raise LineError(passage[0][0], limits.PASSAGE_TOO_LARGE)
        else:
            yield from _passage_entries(passage, importer)
            passage, length = [], 0
            if not codes and not COMMENT.match(text) and titles.may_hold_cells(number, text):
                told = (
                    f"{brief(text.strip())} is passed over as a title, but may be part of a board"
                )
                yield number, InputWarning(told)
            yield from ((number, attempt(importer.read_code, code)) for code in codes)
    yield from (_save_entries if is_save else _passage_entries)(passage, importer)


class _Titles:
    """The lines that are passed over are watched, as a grid of letters reads as titles."""

    def __init__(self) -> None:
        self.line = self.length = self.alike = 0

    def may_hold_cells(self, line: int, text: str) -> bool:
        text = text.strip()
        is_one_word = text.isalnum() and (text.isupper() or text.islower())
        follows = is_one_word and (line - 1, len(text)) == (self.line, self.length)
        self.line, self.length, self.alike = line, len(text), self.alike + 1 if follows else 1
        return self.alike == 3 or bool(CELLS.search(text))


def attempt(read: Callable[[Piece], Puzzle], piece: Piece) -> Puzzle | InputError:
    try:
        return read(piece)
    except InputError as error:
        return error


def _decoded(line: bytes) -> str:
    try:
        text = line.decode()
    except UnicodeDecodeError:  # The file's encoding was judged from its start alone.
        text = decoded(line)
    return COLOUR_CODE.sub("", text).translate(PLAIN)


def _codes_or_title(text: str, importer: Importer) -> list[str] | None:
    """List a line's game IDs and URLs. A title or comment has none. Other lines give None."""
    if not COMMENT.match(text):
        words = SEPARATORS.split(text)
        if codes := [word for word in words if len(word) > 3 and importer.is_code(word)]:
            return codes
        if not _is_title(text, words):
            return None
    return None if importer.claims_line(text) else []


def _is_title(text: str, words: list[str]) -> bool:
    if len(text) > 1000 or any(DATA.search(word) for word in words if "://" not in word):
        return False
    bare = text.strip(" \t,;")
    return bool(DECORATION.fullmatch(bare) or NUMBERING.fullmatch(bare)) or any(
        map(_is_word, words)
    )


def _is_word(word: str) -> bool:
    return bool(WORD.match(word)) and "://" not in word


def _passage_entries(lines: Passage, importer: Importer) -> Entries:
    for passage in _between_rulers(lines):
        has_data = any(mark.isalnum() for _, text in passage for mark in text)
        if not has_data and not importer.is_passage(passage):
            rows = [line for line, text in passage if len(set(ORNAMENT.sub("", text))) > 1]
            if len(rows) > 2:
                yield (
                    rows[0],
                    InputWarning("these lines are passed over, as they are no known board"),
                )
            continue
        try:
            placed: Placed = importer.read_passage(passage)
        except InputError as error:
            yield _placed_error(error, passage)
        else:
            yield from placed


def _between_rulers(lines: Passage) -> list[Passage]:
    """A line of stars splits a passage, unless the other lines use stars too."""
    rulers = {line: set(text) & set("*~+") for line, text in lines if RULER.fullmatch(text)}
    used = set("".join(text for line, text in lines if line not in rulers)) if rulers else set()
    runs = groupby(lines, key=lambda line: line[0] in rulers and not rulers[line[0]] <= used)
    return [list(run) for is_ruler, run in runs if not is_ruler]


def _save_entries(lines: Passage, importer: Importer) -> Entries:
    entry = attempt(importer.read_save, [line for line in lines if not COMMENT.match(line[1])])
    yield _placed_error(entry, lines) if isinstance(entry, InputError) else (lines[0][0], entry)


def _placed_error(error: InputError, passage: Passage) -> tuple[int, InputError]:
    first = next(line for line, text in passage if text.strip())
    return error.line if isinstance(error, LineError) else first, error


def _table_entries(line: int, table: list[Any], importer: Importer) -> Entries:
    """A table in JSON is read as if its rows had been typed."""
    rows = (
        row if type(row) is str else ",".join("." if cell is None else str(cell) for cell in row)
        for row in table
    )
    try:
        yield from ((line, entry) for _, entry in importer.read_passage(list(enumerate(rows, 1))))
    except InputError as error:
        yield (
            line,
            InputError(f"row {error.line}: {error}" if isinstance(error, LineError) else error),
        )


def _json_entries(number: int, first: bytes, rest: Lines, importer: Importer) -> Entries:
    for line, value in json_values(number, first, rest, importer.takes_line):
        if type(value) is dict:
            if "kind" in value:
                yield line, value
            else:
                yield line, attempt(importer.read_record, value)
        elif is_table(value):
            yield from _table_entries(line, value, importer)
        elif isinstance(value, InputError):
            yield line, value
        elif type(value) is str and importer.is_code(value):
            yield line, attempt(importer.read_code, value)
        else:
            yield line, InputError("a puzzle must be a JSON object")
