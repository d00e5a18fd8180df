"""Net as shapes: dealt, ready for a pencil, part-way, or solved."""

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import GREY, PALE, Picture
from netforge.kinds.interface.picture import Style
from netforge.kinds.net.grids.grid import grid_of
from netforge.kinds.net.picture.background import board, margin, padlocks, wrap_signs
from netforge.kinds.net.picture.layout import Layout
from netforge.kinds.net.picture.pieces import blank, devices, framed, network
from netforge.kinds.net.picture.terminal import text
from netforge.kinds.net.picture.working import diagram, shows, working

__all__ = ["diagram", "legend", "picture", "shows", "text", "working"]

_LEGEND = {"computer": 1, "straight": 5, "bend": 3, "branch": 7}


def picture(puzzle: Puzzle, style: Style, *, solved: bool) -> Picture:
    layout = Layout(puzzle)
    masks = dict(enumerate(puzzle["solution" if solved else "tiles"]))
    if style == "key":
        shapes = [*board(puzzle, layout, PALE), *network(puzzle, layout, masks, 0.17)]
        return framed(layout, shapes, 0.09)
    if style == "screen":
        shapes = [*board(puzzle, layout, PALE), *devices(puzzle, layout, masks)]
    elif solved:
        shapes = [*board(puzzle, layout, GREY), *network(puzzle, layout, masks, 0.11)]
    else:
        shapes = blank(puzzle, layout)
    shapes += [*padlocks(puzzle, layout), *wrap_signs(layout)]
    return framed(layout, shapes, margin(layout))


def legend(puzzle: Puzzle) -> dict[str, Picture]:
    """Draw a cell for each sign. Only the square grid's pieces are few enough to name."""
    board = {"grid": puzzle["grid"], "mode": "bounded", "width": 1, "height": 1, "server": -1}
    others = [0] * (grid_of(board).count - 1)

    def cell(mask: int, **keys: object) -> Picture:
        lone = {**board, "tiles": [mask, *others], **keys}
        layout = Layout(lone, is_cropped=True)
        return framed(layout, [*blank(lone, layout), *padlocks(lone, layout)], margin(layout))

    pieces = _LEGEND if puzzle["grid"] == "square" else {"computer": 1}
    signs = {name: cell(mask) for name, mask in pieces.items()}
    signs["server"] = cell(_LEGEND["branch"], server=0)
    if puzzle.get("locked"):
        signs["locked"] = cell(2 * _LEGEND["bend"], locked=[0])
    if puzzle.get("walls"):
        signs["wall"] = cell(_LEGEND["bend"], walls=[[0, 1]])
    return signs
