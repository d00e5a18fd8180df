"""Game IDs and saves of Simon Tatham's Bridges."""

from __future__ import annotations

import re
from string import ascii_lowercase

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.formats.boards import Alphabet, check_size, imported_board
from netforge.kinds.bridges.terms import MOST_BRIDGES, SHORTEST_SIDE
from netforge.kinds.game_ids import could_be_game_id, could_be_save, saved_id, split_game_id
from netforge.kinds.interface.formats import Passage, Said

OPTIONS = re.compile(r"(?:i\d+)?(?:e\d+)?(?:m\d{1,9})?L?(?:d\d+)?", re.IGNORECASE)
ALPHABET = Alphabet(
    "Tatham's Bridges",
    {letter: number for number, letter in enumerate("123456789ABCDEFG", 1)},
    ascii_lowercase,
)


def resembles(code: str) -> bool:
    return could_be_game_id(code, "bridges", OPTIONS)


def read(code: str, said: Said) -> Puzzle:
    width, height, options, cells = split_game_id(code)
    check_size(width, height)
    if "l" in options.lower():
        raise InputError("its option `L` forbids loops, which makes it another puzzle than Hashi")
    if stated := re.search(r"m(\d+)", options.lower()):
        most = int(stated[1])
        if not 1 <= most <= MOST_BRIDGES:
            raise InputError(f"its option `m` is {most}, and the limit is 1 to {MOST_BRIDGES}")
        said = {"bridges": most}
    board = imported_board(width, height, ALPHABET.decode(cells, width, height, True), said)
    if objection := _objection(board):
        raise InputError(objection)
    return board


def resembles_save(lines: Passage) -> bool:
    return could_be_save(lines, "Bridges")


def read_save(lines: Passage, said: Said) -> Puzzle:
    return read(saved_id(lines), said)


def write(puzzle: Puzzle) -> str:
    if objection := _objection(puzzle):
        raise WorkError(objection)
    return f"{puzzle['width']}x{puzzle['height']}m{puzzle['max_bridges']}:{ALPHABET.encode(puzzle)}"


def _objection(puzzle: Puzzle) -> str | None:
    """Say why Tatham's program would reject this board. That also rules out most Net IDs."""
    if min(puzzle["width"], puzzle["height"]) < SHORTEST_SIDE:
        return f"Tatham's Bridges needs at least {SHORTEST_SIDE} cells a side"
    cells = {(x, y) for x, y, _ in puzzle["islands"]}
    if len(cells) < 2:
        return "Tatham's Bridges needs at least two islands"
    for x, y, _ in puzzle["islands"]:
        if (x + 1, y) in cells or (x, y + 1) in cells:
            return f"Tatham's Bridges forbids islands that touch, as at row {y + 1}, column {x + 1}"
    return None
