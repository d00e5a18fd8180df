"""Net in characters. Each tile has its own cable ends, so a loose one shows."""

from netforge.core.puzzle import Puzzle
from netforge.drawing.terminal import Characters
from netforge.kinds.net.tiling import Tiling

_JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # by mask
_LOCKED_JUNCTIONS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
_NORTH, _SOUTH = 0, 2
# For each side: a step right, a step down, and what to put there.
_SQUARE_ARMS = ((0, -1, "╷"), (1, 0, "─"), (0, 1, "╵"), (-1, 0, "─"))
_HEX_ARMS = ((1, -1, "╱"), (1, 0, "──"), (1, 1, "╲"), (-1, 1, "╱"), (-2, 0, "──"), (-1, -1, "╲"))
_SQUARE_WALLS = ((-1, -1, "###"), (2, 0, "#"), (-1, 1, "###"), (-2, 0, "#"))
_HEX_WALLS = ((2, -1, "#"), (3, 0, "#"), (2, 1, "#"), (-2, 1, "#"), (-3, 0, "#"), (-2, -1, "#"))


def text(puzzle: Puzzle, *, solved: bool) -> str:
    tiling = Tiling(puzzle)
    masks = puzzle["solution" if solved else "tiles"]
    locked = set(puzzle.get("locked", ()))
    sheet = Characters()
    for tile, mask in enumerate(masks):
        x, y = _place(tiling, tile)
        sheet.put(x, y, _hub(tiling, mask, tile == puzzle["server"], tile in locked))
        for side in tiling.arms(mask):
            right, down, arm = (_HEX_ARMS if tiling.hexagonal else _SQUARE_ARMS)[side]
            other = tiling.touching[tile * tiling.sides + side]
            if other >= 0 and masks[other] >> tiling.facing(side) & 1:
                _join(sheet, tiling, tile, side)
                if not tiling.hexagonal and side in (_NORTH, _SOUTH):
                    arm = "│"  # the two ends share one character
            sheet.put(x + right, y + down, arm)
    for tile, side in tiling.walls():
        x, y = _place(tiling, tile)
        right, down, wall = (_HEX_WALLS if tiling.hexagonal else _SQUARE_WALLS)[side]
        for offset in range(0, len(wall), 2):  # the middle is left to any cable end
            sheet.put(x + right + offset, y + down, "#")
    last_row = _place(tiling, len(masks) - 1)[1]
    last_column = max(_place(tiling, tile)[0] for tile in range(len(masks)))
    sheet.frame(-4, -2, last_column + 4, last_row + 2, dashed=tiling.wraps)
    return f"{sheet}\n{_legend(puzzle, tiling)}"


def _place(tiling: Tiling, tile: int) -> tuple[int, int]:
    row, column = divmod(tile, tiling.columns)
    return (6 * column + 3 * (row % 2), 3 * row) if tiling.hexagonal else (4 * column, 2 * row)


def _join(sheet: Characters, tiling: Tiling, tile: int, side: int) -> None:
    """Close the gap to the east, which is otherwise kept for a wall."""
    if side == 1:
        x, y = _place(tiling, tile)
        sheet.put(x + (3 if tiling.hexagonal else 2), y, "─")


def _hub(tiling: Tiling, mask: int, server: bool, locked: bool) -> str:
    if not mask:
        return "×"
    if server:
        return "▣" if locked else "■"
    if mask.bit_count() == 1:
        return "●" if locked else "○"
    if tiling.hexagonal:
        return "◆" if locked else "·"
    return (_LOCKED_JUNCTIONS if locked else _JUNCTIONS)[mask]


def _legend(puzzle: Puzzle, tiling: Tiling) -> str:
    signs = {
        "■ server": True,
        "○ computer": True,
        f"▣ ● {'◆' if tiling.hexagonal else '┳'} locked": puzzle.get("locked"),
        "# wall": puzzle.get("walls"),
        "× empty": 0 in puzzle["tiles"],
        "╌ wraps": tiling.wraps,
    }
    return "  ".join(sign for sign, used in signs.items() if used)
