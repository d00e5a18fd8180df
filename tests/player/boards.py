"""Puzzles for the page's tests: made ones, and small ones whose every tile a test can name."""

import netforge
from netforge.factory.solving import completed


def made(kind, **options):
    return next(netforge.generate(kind, seed="player", jobs=1, **options))


def imported(**board):
    """As a reader would hand it over: graded only if it has exactly one solution."""
    return completed({"version": 1, **board})


def net(width, tiles, server=0, mode="bounded", **more):
    shape = {"grid": "square", "width": width, "height": len(tiles) // width, "mode": mode}
    return imported(kind="net", **shape, server=server, tiles=tiles, **{"locked": [], **more})


def hashi(*rows, max_bridges=2):
    islands = [
        [x, y, None if cell == "?" else int(cell)]
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell != "."
    ]
    size = {"width": len(rows[0]), "height": len(rows)}
    return imported(kind="hashi", **size, max_bridges=max_bridges, islands=islands)


def comb(**more):
    """A 3×3 Net, whose middle row joins three upright strokes.

    To solve it, turn tile 0 clockwise, tile 4 (the server) twice and tile 8 anticlockwise.
    """
    return net(3, [2, 6, 8, 7, 14, 12, 1, 2, 2], server=4, **more)
