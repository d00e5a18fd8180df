"""The two grids on which hexapipes and netforge differ, judged by hexapipes' own rules."""

import json
from math import floor, sqrt

import pytest

import netforge
from tests.exchange.samples import exported, read_one
from tests.support import made

# For each of its bits: the opposite one, and a step in half units across and in rows down.
STEPS = {1: (8, 1, 0), 2: (16, 0, -1), 4: (32, -1, 0), 8: (1, -1, 0), 16: (2, 0, 1), 32: (4, 1, 0)}


def loose_ends_on_a_trihexagonal_torus(record):
    across, down = (floor(record[side] / sqrt(3) + 0.5) for side in ("width", "height"))
    ends = set()
    for tile, mask in enumerate(record["tiles"]):
        row, column = divmod(tile // 3, across)
        x = 2 * column + (row + (tile % 3 > 0)) % 2
        ends |= {(x, row, bit) for bit in STEPS if mask & bit}

    def met(x, row, bit):
        opposite, right, below = STEPS[bit]
        laps, row = divmod(row + below, down)
        return (x + right + laps * (down % 2)) % (2 * across), row, opposite

    return [end for end in ends if met(*end) not in ends]


@pytest.mark.parametrize("size", ["5x5", "7x6", "9x9", "4x8", "7x7", "6x10"])
def test_a_trihexagonal_torus_joins_up_there_and_comes_back_the_same(size):
    for puzzle in made("net", 3, grid="trihexagonal", mode="torus", size=size):
        solved = json.loads(exported(puzzle | {"tiles": puzzle["solution"]}, "hexapipes"))
        assert loose_ends_on_a_trihexagonal_torus(solved) == []
        assert read_one(json.loads(exported(puzzle, "hexapipes")))["tiles"] == puzzle["tiles"]


@pytest.mark.parametrize(("height", "written"), [(6, 7), (7, 7), (256, 257)])
def test_a_bounded_etrat_board_keeps_its_last_squares(height, written):
    (puzzle,) = made("net", grid="etrat", size=f"3x{height}", level="easy")
    record = json.loads(exported(puzzle, "hexapipes"))
    assert record["height"] == written
    assert netforge.solve(read_one(record))["solution"] == puzzle["solution"]


def test_an_etrat_board_that_came_from_there_goes_back_as_it_was():
    tiles = [0, 1, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0]
    record = {"grid": "etrat", "width": 2, "height": 2, "wrap": False, "tiles": tiles}
    assert json.loads(exported(read_one(record), "hexapipes")) == record
    with pytest.raises(netforge.WorkError, match="top and bottom triangles"):
        exported(read_one(record | {"tiles": [8, *tiles[1:]]}), "hexapipes")
