"""Puzzles for the page's tests: small ones whose every tile a test can name."""

from netforge.judging.solving import completed
from tests.bridges import graphs


def imported(**board):
    """As a reader would hand it over: graded only if it has exactly one solution."""
    return completed({"version": 1, **board})


def net(width, tiles, server=0, mode="bounded", **more):
    shape = {"grid": "square", "width": width, "height": len(tiles) // width, "mode": mode}
    return imported(kind="net", **shape, server=server, tiles=tiles, **{"locked": [], **more})


def hashi(*rows, **keys):
    return completed(graphs.hashi(*rows, **keys))


def comb(**more):
    """A 3×3 Net with one solution.

    To solve it, turn tile 0 clockwise, tile 4 (the server) twice and tile 8 anticlockwise.
    """
    return net(3, [2, 4, 4, 7, 14, 13, 3, 8, 2], server=4, **more)


def finish_comb(visitor):
    """The rest of the comb's solution, once tile 0 has been turned."""
    visitor.click_at(visitor.tile(4), times=2)
    visitor.click_at(visitor.tile(8), "right")
