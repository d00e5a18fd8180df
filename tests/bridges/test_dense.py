"""The dense layout, measured here without the product's own graph."""

from collections import Counter
from itertools import pairwise

import pytest

import netforge
from netforge.engine.levels import LEVELS
from tests.support import made, rules_broken


def cells_of(puzzle):
    return {(x, y) for x, y, _ in puzzle["islands"]}


def crossing_pairs(puzzle):
    """Two lines cross wherever a cell of water has islands on all four sides."""

    def between(cells):
        spans = ((a, b) for a, b in pairwise(sorted(cells)) if a[0] == b[0])
        return {(a[0], along) for a, b in spans for along in range(a[1] + 1, b[1])}

    cells = cells_of(puzzle)
    return len(between(cells) & {(x, y) for y, x in between({(y, x) for x, y in cells})})


def empty_rows_and_columns(puzzle):
    columns, rows = zip(*cells_of(puzzle), strict=True)
    return puzzle["width"] - len(set(columns)) + puzzle["height"] - len(set(rows))


@pytest.mark.parametrize(
    "options", [{"layout": "dense", "level": "easy,medium,hard"}, {"deep": True}], ids=str
)
def test_dense_boards_measure_up_to_published_ones(options):
    puzzles = made("hashi", 150, size="9x13", **options)
    numbers = Counter(number for puzzle in puzzles for _, _, number in puzzle["islands"])
    islands = numbers.total()
    assert islands / (150 * 9 * 13) >= 0.33
    assert sum(map(crossing_pairs, puzzles)) / islands >= 0.6
    assert sum(map(empty_rows_and_columns, puzzles)) / 150 <= 0.7
    assert set(numbers) == set(range(1, 9))
    assert max(numbers.values()) / islands < 0.4
    assert 0.1 < numbers[1] / islands < 0.22
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize(
    ("size", "levels"),
    [("9x13", LEVELS), (7, LEVELS[:3]), (25, LEVELS[:3]), (3, LEVELS[:1]), (70, LEVELS[1:2])],
)
def test_each_level_is_delivered(size, levels):
    puzzles = made("hashi", len(levels), size=size, layout="dense", level=",".join(levels))
    assert tuple(puzzle["difficulty"]["level"] for puzzle in puzzles) == levels
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize(("density", "islands"), [(5, 20), (None, 136), (40, 160)])
def test_density_is_exact(density, islands):
    puzzles = made("hashi", 5, size=20, layout="dense", density=density)
    assert {len(puzzle["islands"]) for puzzle in puzzles} == {islands}
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize("size", ["7x7", "10x10", "9x12", "12x9"])
@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
def test_islands_stand_in_the_symmetry_asked_for(symmetry, size):
    puzzles = made("hashi", 10, size=size, symmetry=symmetry)
    for puzzle in puzzles:
        right, bottom, cells = puzzle["width"] - 1, puzzle["height"] - 1, cells_of(puzzle)
        assert cells == {(right - x, bottom - y if symmetry == "turn" else y) for x, y in cells}
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize(
    ("options", "same"),
    [
        ({"layout": "sparse"}, {}),
        ({"bridges": 2, "hidden": 0}, {}),
        ({"deep": True}, {"deep": True, "layout": "dense", "level": "medium", "density": 34}),
        ({"symmetry": "turn"}, {"symmetry": "turn", "layout": "dense"}),
    ],
)
def test_two_ways_to_ask_give_one_series(options, same):
    assert made("hashi", 3, **options) == made("hashi", 3, **same)


@pytest.mark.parametrize(
    "options", [{"layout": "dense"}, {"deep": True, "symmetry": "turn", "hidden": 1}], ids=str
)
def test_a_board_does_not_depend_on_those_made_before_it(options):
    for index, puzzle in enumerate(made("hashi", 12, **options)):
        assert next(netforge.generate("hashi", seed="samples", start=index, **options)) == puzzle
