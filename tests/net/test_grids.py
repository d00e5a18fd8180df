"""The nine grids: their geometry, their symmetries, and the boards that are made on them."""

import json
import math
import random
from itertools import product

import pytest

import netforge
from netforge.drawing.shapes import GREY, Lines, flattened
from netforge.engine.levels import EXPERT
from netforge.kinds import KINDS
from netforge.kinds.net.formats import hexapipes
from netforge.kinds.net.grids.geometry import cells
from netforge.kinds.net.grids.tilings import ROW_GRIDS, TILINGS
from netforge.kinds.net.loading import load
from netforge.kinds.net.solvers.logic import Solver
from tests.net.boards import board, brute_force, joints, random_board, side_counts
from tests.support import made, rules_broken

ROWLESS = [grid for grid in TILINGS if grid not in ROW_GRIDS]
MODES = ("bounded", "torus")


def sides_of(cell):
    corners = [tuple(corner) for corner in cell["corners"]]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


@pytest.mark.parametrize("grid", TILINGS)
def test_sides_meet_in_pairs_and_just_where_the_polygons_do(grid):
    for mode, width, height in product(MODES, (1, 2, 5, 8), (1, 4, 5, 9)):
        found = cells(board(width, height, [1], mode, grid))
        faces = {
            ends: [tile, side]
            for tile, cell in enumerate(found)
            for side, ends in enumerate(sides_of(cell))
        }
        assert len(faces) == sum(len(cell["beside"]) for cell in found)  # no two cells overlap
        for (start, end), (tile, side) in faces.items():
            assert math.dist(start, end) == pytest.approx(60, abs=1)
            met = found[tile]["beside"][side]
            if mode == "bounded" or (end, start) in faces:
                assert met == faces.get((end, start))
            if mode == "torus":
                assert found[met[0]]["beside"][met[1]] == [tile, side]
                (x, y), (next_x, next_y) = sides_of(found[met[0]])[met[1]]
                assert (x - next_x, y - next_y) == (end[0] - start[0], end[1] - start[1])


@pytest.mark.parametrize("grid", TILINGS)
def test_a_torus_has_as_many_corners_and_cells_as_borders(grid):
    """Euler's formula, which a seam that is joined up wrongly anywhere would break."""
    for width, height in product((4, 7, 9), (5, 6, 7, 9)):
        found = cells(board(width, height, [1], "torus", grid))
        unseen = {(t, side) for t, cell in enumerate(found) for side in range(len(cell["beside"]))}
        borders, corners = len(unseen) // 2, 0
        while unseen:
            tile, side = min(unseen)
            corners += 1
            while (tile, side) in unseen:
                unseen.remove((tile, side))
                tile, back = found[tile]["beside"][side]
                side = (back + 1) % len(found[tile]["beside"])
        assert corners + len(found) == borders


@pytest.mark.parametrize(
    ("grid", "bounded", "torus"),
    [
        ("triangular", 60, 84),
        ("octagonal", 84, 160),
        ("cube", 60, 90),
        ("trihexagonal", 36, 90),
        ("etrat", 72, 144),
        ("snubsquare", 36, 72),
        ("rhombitrihexagonal", 72, 72),
    ],
)
def test_a_size_means_what_it_does_in_hexapipes(grid, bounded, torus):
    assert len(cells(board(6, 7, [1], "bounded", grid))) == bounded
    assert len(cells(board(8, 10, [1], "torus", grid))) == torus


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("grid", ROWLESS)
def test_each_level_is_delivered_and_passes_verify(grid, mode):
    puzzles = made("net", 9, grid=grid, mode=mode, level="easy,medium,hard")
    assert [puzzle["difficulty"]["level"] for puzzle in puzzles] == 3 * ["easy", "medium", "hard"]
    puzzles += made("net", 2, grid=grid, mode=mode, deep=True)
    puzzles += made("net", 2, grid=grid, mode=mode, size="40x23", level="easy,medium")
    assert rules_broken(puzzles) == []
    for puzzle in puzzles:
        assert puzzle["version"] == 2
        pairs = zip(puzzle["solution"], side_counts(puzzle), strict=True)
        assert not any(mask.bit_count() == sides > 3 for mask, sides in pairs)


@pytest.mark.parametrize("grid", TILINGS)
def test_a_small_generated_board_has_one_solution_by_brute_force(grid):
    size = 3 if grid == "octagonal" else 4
    for puzzle in made("net", 10, grid=grid, size=size, level="easy..hard"):
        assert brute_force(puzzle) == [puzzle["solution"]]


def mirrored(puzzle):
    """Left to right, by the corners alone."""
    found, filled = cells(puzzle), [t for t, mask in enumerate(puzzle["tiles"]) if mask]
    across = [x for tile in filled for x, _ in found[tile]["corners"]]
    span = min(across) + max(across)
    faces = {ends: (t, side) for t in filled for side, ends in enumerate(sides_of(found[t]))}
    lands = {
        face: faces[(span - end[0], end[1]), (span - start[0], start[1])]
        for (start, end), face in faces.items()
    }
    tiles = [0] * len(found)
    for (tile, side), (image, image_side) in lands.items():
        tiles[image] |= (puzzle["tiles"][tile] >> side & 1) << image_side
    keys = {
        "walls": [list(lands[tuple(wall)]) for wall in puzzle["walls"]],
        "locked": [lands[tile, 0][0] for tile in puzzle["locked"]],
    }
    return board(puzzle["width"], puzzle["height"], tiles, grid=puzzle["grid"], **keys)


@pytest.mark.parametrize("grid", [grid for grid in ROWLESS if grid != "snubsquare"])
def test_a_mirror_image_has_the_same_id_and_grade_but_other_walls_or_locks_another_id(grid):
    for puzzle in made("net", 4, grid=grid, shape="heart", size=9, walls=10):
        puzzle = puzzle | {"tiles": puzzle["solution"]}
        locked = puzzle | {"locked": [puzzle["walls"][0][0]]}
        ids = set()
        for one in (puzzle, locked, puzzle | {"walls": puzzle["walls"][1:]}):
            first, second = netforge.solve(one | {"id": None}), netforge.solve(mirrored(one))
            assert first["tiles"] != second["tiles"]
            assert (first["id"], first.get("difficulty")) == (
                second["id"],
                second.get("difficulty"),
            )
            ids.add(first["id"])
        assert len(ids) == 3


def test_judging_only_the_doubted_tiles_agrees_with_judging_all():
    chance = random.Random(5)
    puzzles = [random_board(chance, 7) for _ in range(150)]
    puzzles += [p for grid in ROW_GRIDS for p in made("net", 10, grid=grid, level="hard")]
    for puzzle in puzzles:
        quick, general = Solver(load(puzzle)), Solver(load(puzzle))
        general.record = []  # which makes it judge every tile
        outcomes = []
        for solver in (quick, general):
            solver.start()
            grade = solver.grade.difficulty(solver.advance(EXPERT))
            options = [solver.options_of(tile) for tile in range(len(puzzle["tiles"]))]
            outcomes.append(solver.broken or (grade, options))
        assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("grid", ROWLESS)
def test_hexapipes_gets_and_gives_back_the_same_board(grid, mode):
    (puzzle,) = made("net", grid=grid, mode=mode, size="6x7")
    record = json.loads(hexapipes.write(puzzle))
    assert (record["grid"], record["wrap"]) == (grid, mode == "torus")
    (again,) = netforge.read(record)
    assert again == {key: puzzle[key] for key in again}


def test_a_triangle_uses_three_of_hexapipes_four_bits():
    """East and west are 1 and 4. The level side is 8 at the bottom, and 2 at the top."""
    record = {"grid": "triangular", "width": 2, "height": 2, "wrap": True}
    (puzzle,) = netforge.read(record | {"tiles": [8, 2]})
    assert puzzle["tiles"] == [2, 1] and joints(puzzle)[0, 1] == (1, 0)
    with pytest.raises(netforge.InputError, match=r"tile 0 is 2, not a mask of the bits \[1, 4, 8"):
        list(netforge.read(record | {"tiles": [2, 2]}))


def test_what_a_format_cannot_hold_is_refused_or_explained(tmp_path):
    puzzles = made("net", grid="cube")
    with pytest.raises(netforge.WorkError, match="cannot hold the cube grid"):
        netforge.write(puzzles, tmp_path / "ids.txt", format="tatham")
    with pytest.raises(netforge.WorkError, match="side of 1"):
        hexapipes.write(board(2, 1, [2, 8]))
    assert "cannot show the cube grid" in KINDS["net"].picture.text(puzzles[0], solved=False)


def test_a_mask_is_checked_against_its_own_tile_and_cells_against_the_grid():
    (puzzle,) = made("net", grid="octagonal", mode="torus", size=3)
    assert rules_broken([puzzle | {"tiles": [*puzzle["tiles"][:-1], 16]}]) == ["shape"]
    assert rules_broken([puzzle | {"walls": [[17, 4]]}]) == ["shape"]
    assert rules_broken([KINDS["net"].with_geometry(puzzle)]) == []
    assert rules_broken([puzzle | {"cells": cells(puzzle)[::-1]}]) == ["shape"]


@pytest.mark.parametrize("grid", TILINGS)
def test_a_pencil_mark_has_a_long_arm_for_each_end(grid):
    (puzzle,) = made("net", grid=grid)
    shapes = flattened(KINDS["net"].picture.picture(puzzle, "pencil", solved=False))
    (marks,) = [s for s in shapes if isinstance(s, Lines) and s.shade == GREY and s.width >= 0.1]
    assert len(marks.runs) == sum(map(int.bit_count, puzzle["tiles"]))
    assert min(math.dist(*run) for run in marks.runs) > 0.33  # a straight is twice this
