"""Cut a file into the pieces that hold puzzles, passing over its titles and comments."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.exchange import LineError, Passage, Piece, Placed
from netforge.packs.decoding import Lines
from netforge.packs.importing import Importer
from netforge.packs.json_pieces import json_values

# Each puzzle with its line, or 0 if that is unknown. An InputError stands for a broken piece.
Entries = Iterator[tuple[int, Puzzle | InputError]]

STARTS_JSON = re.compile(rb'\s*(?:\{|\[\s*(?:[\[\]{"]|$))')
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a\r\n"))
SEPARATORS = re.compile(r"""[\s,;|"'`<>()\[\]“”‘’]+""")
WORD = re.compile(r"[*_=-]*(?:[^\W\d_]{3}|[^\W\d_a-zA-Z]{2})")  # three letters, or two of a script
COMMENT = re.compile(r"\s*(?:#(?![A-Z/0]+[!?]?[,;\t])|//|```)")  # but not a cell's #REF! or #N/A
CELL_BORDER = re.compile(r"[,;\t|]")
CELL = re.compile(r" *(?:[0-9]{1,2}|[.?-]) *")
DECORATION = re.compile(r"[=*~+\s]+|[^\W\d_]{2}|\d{4}-\d\d-\d\d")
# A line with this in it is a damaged puzzle, which must not be lost as a title.
DATA = re.compile(r"[0-9][xX×][0-9]\w{0,20}[:#]\w|(?:[0-9]+[a-zA-Z]{1,9}){4}|[0-9a-fA-F]{12}")


def entries_in(lines: Lines, importer: Importer) -> Entries:
    passage: Passage = []
    for number, line in lines:
        if STARTS_JSON.match(line):
            yield from _passage_entries(passage, importer)
            yield from _json_entries(number, line, lines, importer)
            return
        text = _decoded(line).translate(INVISIBLE)
        is_comment = bool(COMMENT.match(text))
        words = [] if is_comment else SEPARATORS.split(text)
        codes = [word for word in words if len(word) > 3 and importer.is_code(word)]
        if codes or is_comment or _is_title(text, words):
            yield from _passage_entries(passage, importer)
            passage = []
            for code in codes:
                yield number, attempt(importer.read_code, code)
        else:
            passage.append((number, text))
    yield from _passage_entries(passage, importer)


def attempt(read: Callable[[Piece], Puzzle], piece: Piece) -> Puzzle | InputError:
    try:
        return read(piece)
    except InputError as error:
        return error


def _decoded(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:  # puzzles are in ASCII, so a wrong guess can only garble a title
        return line.decode("cp1252", errors="replace")


def _is_title(text: str, words: list[str]) -> bool:
    if len(text) > 1000 or any(DATA.search(word) for word in words if "://" not in word):
        return False
    cells = CELL_BORDER.split(text)
    if len(cells) > 3 and sum(bool(CELL.fullmatch(cell)) for cell in cells) > 1:
        return False  # a grid's row with a word in one cell
    return bool(DECORATION.fullmatch(text.strip(" \t,;"))) or any(map(_is_word, words))


def _is_word(word: str) -> bool:
    return bool(WORD.match(word)) and "://" not in word


def _passage_entries(passage: Passage, importer: Importer) -> Entries:
    passage = list(dropwhile(lambda line: not line[1].strip(" \t\xa0,;"), passage))
    if not any(mark.isalnum() or mark == "?" for _, text in passage for mark in text):
        return
    try:
        placed: Placed = importer.read_passage(passage)
    except InputError as error:
        yield error.line if isinstance(error, LineError) else passage[0][0], error
    else:
        yield from placed


def _json_entries(number: int, first: bytes, rest: Lines, importer: Importer) -> Entries:
    for line, value in json_values(number, first, rest):
        if type(value) is dict:
            if "kind" in value:
                yield line, value
            else:
                yield line, attempt(importer.read_record, value)
        elif isinstance(value, InputError):
            yield line, value
        elif type(value) is str and importer.is_code(value):
            yield line, attempt(importer.read_code, value)
        else:
            yield line, InputError("a puzzle must be a JSON object")
