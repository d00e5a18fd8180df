"""Hashi URLs of puzz.link and pzv.jp."""

from __future__ import annotations

import re
from reprlib import repr as brief
from urllib.parse import unquote

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.exchange.boards import Alphabet, check_size, imported_board
from netforge.kinds.bridges.terms import USUAL_BRIDGES

# The host is left open, since the player has many mirrors.
URL = re.compile(r"(?:[^?]*/p(?:\.html)?\?|(?=hashi(?:kake)?/[0-9]))(\w+)/([^#&]*)(?:[#&].*)?")
BOARD = re.compile(r"([0-9]{1,20})/([0-9]{1,20})/([^/]*)/?")
GENRES = ("hashi", "hashikake")
ALPHABET = Alphabet(
    "puzz.link",
    {".": None} | {f"{number:x}": number for number in range(16)},
    "ghijklmnopqrstuvwxyz",
)


def resembles(code: str) -> bool:
    return bool(URL.fullmatch(unquote(code).lower()))


def read(code: str, mode: str | None) -> Puzzle:
    url = URL.fullmatch(unquote(code).lower())
    if url and url[1].removesuffix("_edit").removesuffix("_play") not in GENRES:
        raise InputError(f"the URL holds a {brief(url[1])} puzzle, and netforge reads only hashi")
    board = url and BOARD.fullmatch(url[2])
    if not board:
        raise InputError("a puzz.link URL must end in hashi/<columns>/<rows>/<cells>")
    width, height = int(board[1]), int(board[2])
    check_size(width, height)
    return imported_board(width, height, ALPHABET.decode(board[3], width, height, False))


def write(puzzle: Puzzle) -> str:
    if puzzle["max_bridges"] != USUAL_BRIDGES:
        raise WorkError(
            f"puzz.link allows {USUAL_BRIDGES} bridges a pair, "
            f"and this puzzle allows {puzzle['max_bridges']}"
        )
    size = f"{puzzle['width']}/{puzzle['height']}"
    return f"https://puzz.link/p?hashi/{size}/{ALPHABET.encode(puzzle)}"
