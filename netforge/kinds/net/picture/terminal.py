"""Net in characters. Each tile has its own cable ends, so a loose one shows."""

from netforge.core.puzzle import Puzzle
from netforge.drawing.terminal import Characters
from netforge.kinds.net.picture.layout import Layout
from netforge.words import ENGLISH, Catalogue

_JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # by mask
_LOCKED_JUNCTIONS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
_NORTH, _SOUTH = 0, 2
# For each side: a step right, a step down, and what to put there.
_SQUARE_ARMS = ((0, -1, "╷"), (1, 0, "─"), (0, 1, "╵"), (-1, 0, "─"))
_HEX_ARMS = ((1, -1, "╱"), (1, 0, "──"), (1, 1, "╲"), (-1, 1, "╱"), (-2, 0, "──"), (-1, -1, "╲"))
_SQUARE_WALLS = ((-1, -1, "###"), (2, 0, "#"), (-1, 1, "###"), (-2, 0, "#"))
_HEX_WALLS = ((2, -1, "#"), (3, 0, "#"), (2, 1, "#"), (-2, 1, "#"), (-3, 0, "#"), (-2, -1, "#"))


def text(puzzle: Puzzle, *, solved: bool, words: Catalogue = ENGLISH) -> str:
    layout = Layout(puzzle)
    if not layout.grid.has_rows:
        return words("captions.text.no_characters", grid=words(f"common.word.{puzzle['grid']}"))
    masks = puzzle["solution" if solved else "tiles"]
    locked = set(puzzle.get("locked", ()))
    sheet = Characters()
    for tile in layout.filled:
        mask = masks[tile]
        x, y = _place(layout, tile)
        sheet.put(x, y, _hub(layout, mask, tile == puzzle["server"], tile in locked))
        for side in layout.arms(tile, mask):
            right, down, arm = (_HEX_ARMS if _is_hex(layout) else _SQUARE_ARMS)[side]
            other = layout.across(tile, side)
            if other and layout.touches((tile, side), other) and masks[other[0]] >> other[1] & 1:
                _join(sheet, layout, tile, side)
                if not _is_hex(layout) and side in (_NORTH, _SOUTH):
                    arm = "│"  # the two ends share one character
            sheet.put(x + right, y + down, arm)
    for tile, side in layout.walls():
        x, y = _place(layout, tile)
        right, down, wall = (_HEX_WALLS if _is_hex(layout) else _SQUARE_WALLS)[side]
        for offset in range(0, len(wall), 2):  # the middle is left to any cable end
            sheet.put(x + right + offset, y + down, "#")
    if layout.grid.wraps or len(layout.filled) == len(masks):  # a shape is its own outline
        last_row = _place(layout, len(masks) - 1)[1]
        last_column = max(_place(layout, tile)[0] for tile in range(len(masks)))
        sheet.frame(-4, -2, last_column + 4, last_row + 2, dashed=layout.grid.wraps)
    return f"{sheet}\n{_legend(puzzle, layout, words)}"


def _is_hex(layout: Layout) -> bool:
    return layout.grid.name == "hex"


def _place(layout: Layout, tile: int) -> tuple[int, int]:
    row, column = divmod(tile, layout.grid.width)
    return (6 * column + 3 * (row % 2), 3 * row) if _is_hex(layout) else (4 * column, 2 * row)


def _join(sheet: Characters, layout: Layout, tile: int, side: int) -> None:
    """Close the gap to the east, which is otherwise kept for a wall."""
    if side == 1:
        x, y = _place(layout, tile)
        sheet.put(x + (3 if _is_hex(layout) else 2), y, "─")


def _hub(layout: Layout, mask: int, server: bool, locked: bool) -> str:
    if server:
        return "▣" if locked else "■"
    if mask.bit_count() == 1:
        return "●" if locked else "○"
    if _is_hex(layout):
        return "◆" if locked else "·"
    return (_LOCKED_JUNCTIONS if locked else _JUNCTIONS)[mask]


def _legend(puzzle: Puzzle, layout: Layout, words: Catalogue) -> str:
    signs = [
        ("■", "captions.text.server", True),
        ("○", "captions.text.computer", True),
        (f"▣ ● {'◆' if _is_hex(layout) else '┳'}", "captions.text.locked", puzzle.get("locked")),
        ("#", "captions.text.wall", puzzle.get("walls")),
        ("╌", "captions.text.wraps", layout.grid.wraps),
    ]
    named = (f"{sign} {words(key)}" for sign, key, used in signs if used)
    return "  ".join(named)
