"""Game IDs and saved games of Simon Tatham's Net.

An ID has a hex digit a tile, then `v` or `h` for a wall on its right or below it.
"""

from __future__ import annotations

import re
from math import isqrt

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.game_ids import could_be_game_id, could_be_save, saved_id, split_game_id
from netforge.kinds.interface.formats import Passage, Placed, Said
from netforge.kinds.net.formats.boards import (
    check_plain,
    check_size,
    imported_board,
    their_tiles,
)
from netforge.kinds.net.grids.grid import grid_of, shared_grid

OPTIONS = re.compile(r"(?:[wa]|b[0-9.]*)*", re.IGNORECASE)
TILE = re.compile(r"([0-9a-f])([vh]*)")
STRAY = re.compile(r"^[vh]|[^0-9a-fvh]")
BARE_TILES = re.compile(r"[1-9a-f]{4,}", re.IGNORECASE)
WALL_SIDES = {"v": 1, "h": 2}


def resembles(code: str) -> bool:
    return could_be_game_id(code, "net", OPTIONS)


def read(code: str, said: Said) -> Puzzle:
    width, height, options, cells = split_game_id(code)
    check_size(width, height)
    cells, wrap = cells.lower(), "w" in options.lower()
    if stray := STRAY.search(cells):
        raise InputError(f"character {stray.end()} after the colon, {stray[0]!r}, is not a tile")
    tiles = TILE.findall(cells)
    if len(tiles) != width * height:
        raise InputError(f"{width}x{height} needs {width * height} tiles, but it has {len(tiles)}")
    masks = [int(digit, 16) for digit, _ in tiles]
    board = imported_board(shared_grid("square", width, height, wrap), masks, said.get("mode"))
    walls = [
        [tile, side]
        for tile, (_, marks) in enumerate(tiles)
        for mark, side in WALL_SIDES.items()
        if mark in marks
    ]
    return {**board, "walls": walls} if walls else board


def resembles_save(lines: Passage) -> bool:
    return could_be_save(lines, "Net")


def read_save(lines: Passage, said: Said) -> Puzzle:
    return read(saved_id(lines), said)


def resembles_bare_tiles(lines: Passage) -> bool:
    words = [text.strip() for _, text in lines if text.strip()]
    is_hex = bool(words) and all(map(BARE_TILES.fullmatch, words))
    return is_hex and (len(words) == 1 or not "".join(words).isdigit())


def refuse_bare_tiles(lines: Passage, said: Said) -> Placed:
    """Bare hex digits do not say the board's shape, or whether it wraps."""
    count = next(len(text.strip()) for _, text in lines if text.strip())
    side = isqrt(count)
    size = f"`{side}x{side}:`" if side * side == count else "its width and height, as in `7x5:`,"
    raise InputError(f"these may be {count} Net tiles with no size: put {size} in front")


def write(puzzle: Puzzle) -> str:
    check_plain(puzzle, "Tatham's Net")
    if puzzle["grid"] != "square":
        raise WorkError(
            f"Tatham's Net cannot hold the {puzzle['grid']} grid: use the hexapipes format"
        )
    if len(puzzle["tiles"]) == 1:
        raise WorkError("Tatham's Net cannot hold a board of one tile")
    wrap = puzzle["mode"] == "torus"
    cells = [f"{mask:x}" for mask in their_tiles(puzzle)]
    walls = _walls_right_and_below(puzzle)
    for mark, wanted in WALL_SIDES.items():
        for tile, side in walls:
            if side == wanted:
                cells[tile] += mark
    return f"{puzzle['width']}x{puzzle['height']}{'w' if wrap else ''}:{''.join(cells)}"


def _walls_right_and_below(puzzle: Puzzle) -> set[tuple[int, int]]:
    """A wall on a tile's top or left is named from the tile behind it."""
    if not puzzle.get("walls"):
        return set()
    beside = grid_of(puzzle).beside
    return {
        (tile, side) if side in WALL_SIDES.values() else (beside[4 * tile + side], (side + 2) % 4)
        for tile, side in puzzle["walls"]
        if beside[4 * tile + side] < len(puzzle["tiles"])
    }
