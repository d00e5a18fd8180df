"""The count, par and the grade, against brute force and under turns and mirrors."""

import random
from collections import Counter

import pytest

import netforge
from netforge.engine.levels import LEVELS
from netforge.kinds.net.grids.tilings import ROW_GRIDS, TILINGS
from tests.net.boards import board, brute_force, random_board, side_counts
from tests.support import made, made_with_depth


def least_turns(mask, goal, sides):
    """By trying single steps, both ways, until the goal turns up."""
    reached, turns = {mask}, 0
    while goal not in reached:
        twice = [m << sides | m for m in reached]
        reached = {m >> shift & (1 << sides) - 1 for m in twice for shift in (1, sides - 1)}
        turns += 1
    return turns


@pytest.mark.parametrize("grid", TILINGS)
def test_the_count_and_par_agree_with_brute_force(grid):
    chance, outcomes = random.Random(1), Counter()
    for _ in range(300 if grid in ROW_GRIDS else 150):
        puzzle = random_board(chance, 3 if grid == "octagonal" else 4, [grid])
        solutions, result = brute_force(puzzle), netforge.solve(puzzle)
        assert result["solutions"] == min(len(solutions), 2), puzzle
        if len(solutions) == 1:
            assert result["solution"] == solutions[0]
            pairs = zip(puzzle["tiles"], solutions[0], side_counts(puzzle), strict=True)
            turns = sum(least_turns(*pair) for pair in pairs)
            assert result["par"]["turns"] == turns
        elif solutions:
            first, second = result["examples"]
            assert first != second and first in solutions and second in solutions
        outcomes[result["solutions"]] += 1
    assert min(outcomes[count] for count in (0, 1, 2)) >= 3


@pytest.mark.parametrize(
    ("dealt", "turns"),
    [
        ([2, 10, 8], 0),
        ([2, 5, 8], 1),  # a straight is never more than one turn out
        ([8, 5, 2], 5),
        ([4, 10, 1], 2),  # anticlockwise counts the same
    ],
)
def test_par_takes_the_short_way_round(dealt, turns):
    assert netforge.solve(board(3, 1, dealt))["par"]["turns"] == turns


def test_a_cross_costs_no_turns():
    plus = board(3, 3, [0, 1, 0, 2, 15, 8, 0, 1, 0], "classic")
    assert netforge.solve(plus)["par"]["turns"] == 2


def moved(puzzle, view):
    """A square-gridded puzzle, mirrored left to right or turned a quarter clockwise."""
    width, height = puzzle["width"], puzzle["height"]
    cells = [(x, y) for y in range(height) for x in range(width)]
    if view == "mirrored":
        lands, sides = [y * width + width - 1 - x for x, y in cells], (0, 3, 2, 1)
    else:
        lands, sides = [x * height + height - 1 - y for x, y in cells], (1, 2, 3, 0)
        width, height = height, width
    masks = [sum((mask >> s & 1) << sides[s] for s in range(4)) for mask in puzzle["tiles"]]
    tiles = [mask for _, mask in sorted(zip(lands, masks, strict=True))]
    locked = sorted(lands[tile] for tile in puzzle["locked"])
    return board(width, height, tiles, puzzle["mode"], locked=locked)


@pytest.mark.parametrize("mode", ["bounded", "torus", "classic"])
@pytest.mark.parametrize("size", ["7x7", "9x6"])
def test_turning_or_mirroring_changes_neither_the_grade_nor_the_id(mode, size):
    for puzzle in made_with_depth("net", 12, size=size, mode=mode, level=",".join(LEVELS)):
        image = puzzle
        for view in ("mirrored", "turned", "turned", "turned", "mirrored", "turned"):
            image = netforge.solve(moved(image, view))
            assert (image["difficulty"], image["par"]) == (puzzle["difficulty"], puzzle["par"])
            assert (image["id"] == puzzle["id"]) == (image["width"] == puzzle["width"])


def test_a_hex_board_upside_down_is_the_same_puzzle():
    for puzzle in made_with_depth("net", 9, size="7x5", grid="hex", level="easy,medium,hard"):
        rows = [puzzle["tiles"][start : start + 7] for start in range(28, -1, -7)]
        sides = (2, 1, 0, 5, 4, 3)
        tiles = [sum((m >> s & 1) << sides[s] for s in range(6)) for row in rows for m in row]
        image = netforge.solve(board(7, 5, tiles, grid="hex"))
        assert (image["id"], image["difficulty"]) == (puzzle["id"], puzzle["difficulty"])


def test_another_deal_has_the_same_id_and_a_shifted_torus_another():
    (puzzle,) = made("net", mode="torus")

    def id_of(tiles):
        return netforge.solve(board(7, 7, tiles, "torus"))["id"]

    assert id_of(puzzle["solution"]) == puzzle["id"]
    assert id_of(puzzle["tiles"][7:] + puzzle["tiles"][:7]) != puzzle["id"]
