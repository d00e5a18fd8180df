"""Hashi URLs and saved files of puzz.link and pzv.jp."""

from __future__ import annotations

import re
from reprlib import repr as brief
from urllib.parse import unquote

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.formats.boards import Alphabet, check_size, imported_board
from netforge.kinds.bridges.terms import USUAL_BRIDGES
from netforge.kinds.interface.formats import LineError, Passage, Said

# The host is left open, since the player has many mirrors.
URL = re.compile(
    r"(?:[^?]*/p(?:\.html)?\?(?:[\w-]+=[\w-]*&)*(?:m\+)?|(?=(?:hashi|hashikake|bridges)/[0-9v]))"
    r"([\w.]+)/([^#&]*)(?:[#&].*)?"
)
FILE_MARK = re.compile(r"\s*pzprv3(?:\.[0-9]+)?\s*", re.IGNORECASE)
PLAYERS_LINES = re.compile(r"[-0-9\s]*")
BOARD = re.compile(r"([0-9]{1,20})/([0-9]{1,20})/([^/]*)/?")
GENRES = ("hashi", "hashikake", "bridges")
ALPHABET = Alphabet(
    "puzz.link",
    {".": None} | {f"{number:x}": number for number in range(16)},
    "ghijklmnopqrstuvwxyz",
)


def resembles(code: str) -> bool:
    return bool(URL.fullmatch(unquote(code).lower()))


def read(code: str, said: Said) -> Puzzle:
    url = URL.fullmatch(unquote(code).lower())
    if url and FILE_MARK.fullmatch(url[1]):  # a saved file, with `/` for each line end
        lines = re.sub("[_+]", " ", f"{url[1]}/{url[2]}").split("/")
        return read_file([(0, text) for text in lines], said)
    if url:
        _check_genre(url[1].removesuffix("_edit").removesuffix("_play"))
        if url[2].startswith("v:"):
            raise InputError("its `v:` marks variant rules, so it is not plain Hashi")
    board = url and BOARD.fullmatch(url[2])
    if not board:
        raise InputError("a puzz.link URL must end in hashi/<columns>/<rows>/<cells>")
    width, height = int(board[1]), int(board[2])
    check_size(width, height)
    return imported_board(width, height, ALPHABET.decode(board[3], width, height, False), said)


def resembles_file(lines: Passage) -> bool:
    return bool(FILE_MARK.fullmatch(lines[0][1]))


def read_file(lines: Passage, said: Said) -> Puzzle:
    """A file has a mark, the genre, rows, columns and the grid. The player's lines are unused."""
    filled = [(line, text.strip()) for line, text in lines if text.strip()]
    genre, *sides = [text for _, text in filled[1:4]] or [""]
    _check_genre(genre.lower())
    if len(sides) < 2 or not all(re.fullmatch("[0-9]{1,20}", side) for side in sides):
        raise InputError("a puzz.link file must give its rows and columns after its genre")
    height, width = map(int, sides)
    check_size(width, height)
    rows, rest = filled[4 : 4 + height], filled[4 + height :]
    if len(rows) < height:
        raise InputError(f"it should have {height} rows, but has {len(rows)}")
    islands = {}
    for y, (line, text) in enumerate(rows):
        cells = text.split()
        if len(cells) != width or not all(re.fullmatch("[-.]|[0-9]{1,2}", cell) for cell in cells):
            raise LineError(line, f"row {y + 1} must have {width} cells, each a number, `-` or `.`")
        for x, cell in enumerate(cells):
            if cell != ".":
                islands[y * width + x] = None if cell == "-" else int(cell)
    _check_no_board_follows(rest, 2 * height - 1)
    return imported_board(width, height, islands, said)


def _check_no_board_follows(rest: Passage, players_lines: int) -> None:
    """After the grid come the player's lines, and then notes in JSON."""
    depth = 0
    for at, (line, text) in enumerate(rest):
        if depth > 0 or text.startswith(("info:", "history:")):
            marks = re.sub(r'"(?:[^"\\]|\\.)*+"', "", text)
            depth += sum(map(marks.count, "[{")) - sum(map(marks.count, "]}"))
        elif at >= players_lines or not PLAYERS_LINES.fullmatch(text):
            raise LineError(line, "this is no part of the puzz.link file above it")


def _check_genre(genre: str) -> None:
    if genre not in GENRES:
        raise InputError(f"it holds a {brief(genre)} puzzle, and netforge reads only hashi")


def write(puzzle: Puzzle) -> str:
    if puzzle["max_bridges"] != USUAL_BRIDGES:
        raise WorkError(
            f"puzz.link allows {USUAL_BRIDGES} bridges a pair, "
            f"and this puzzle allows {puzzle['max_bridges']}"
        )
    size = f"{puzzle['width']}/{puzzle['height']}"
    return f"https://puzz.link/p?hashi/{size}/{ALPHABET.encode(puzzle)}"
