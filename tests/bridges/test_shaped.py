"""A shaped Hashi stays inside its shape, and is still an ordinary Hashi."""

import random
from itertools import pairwise

import pytest

import netforge
from netforge.drawing.shapes import Lines
from netforge.kinds import KINDS
from netforge.kinds.bridges.hashi.coast import coast
from netforge.kinds.shapes import cells_inside, parts
from netforge.kinds.shapes.figures import FIGURES
from tests.support import made, rules_broken

HORSESHOE = "/".join(["###...###"] * 5 + ["#########"] * 3)


def cells_used(puzzle):
    for one, other, _ in puzzle["solution"]:
        (left, top, _), (right, bottom, _) = puzzle["islands"][one], puzzle["islands"][other]
        yield from ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))


def is_enclosed(loops, x, y):
    sides = (side for loop in loops for side in pairwise([*loop, loop[0]]))
    met = [a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in sides if (b < y) != (d < y)]
    return sum(place > x for place in met) % 2 == 1


@pytest.mark.parametrize("layout", ["sparse", "dense"])
@pytest.mark.parametrize("shape", [*FIGURES, HORSESHOE])
def test_islands_and_bridges_stay_inside(shape, layout):
    density = 28 if shape == HORSESHOE else None
    puzzles = made("hashi", 4, shape=shape, layout=layout, density=density, level="easy,medium")
    for puzzle in puzzles:
        inside = cells_inside(shape, puzzle["width"], puzzle["height"])
        assert all(inside[y * puzzle["width"] + x] for x, y in cells_used(puzzle))
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize("options", [{"level": "hard"}, {"deep": True, "symmetry": "mirror"}])
def test_it_is_the_same_puzzle_in_a_program_that_knows_no_shapes(options, tmp_path):
    puzzles = made("hashi", 3, shape="ring", size=15, **options)
    netforge.write(puzzles, tmp_path / "ids.txt", format="puzzlink")
    for puzzle, plain in zip(puzzles, netforge.read(tmp_path / "ids.txt"), strict=True):
        solved = netforge.solve(plain)
        assert (solved["id"], solved["solution"]) == (puzzle["id"], puzzle["solution"])
        assert solved["difficulty"]["level"] == puzzle["difficulty"]["level"]


def test_origin_makes_it_again_without_the_file(tmp_path):
    mask = tmp_path / "horseshoe.txt"
    mask.write_text(HORSESHOE.replace("/", "\n"))
    (puzzle,) = netforge.generate("hashi", shape=str(mask), seed="again")
    mask.unlink()
    assert list(netforge.generate("hashi", seed="again", **puzzle["origin"]["options"])) == [puzzle]


@pytest.mark.parametrize("keeps_solution", [True, False])
def test_verify_finds_a_bridge_that_leaves_the_shape(keeps_solution):
    (puzzle,) = made("hashi", size=9)
    islands = {(x, y) for x, y, _ in puzzle["islands"]}
    x, y = next(cell for cell in cells_used(puzzle) if cell not in islands)
    rows = ["".join("#."[(a, b) == (x, y)] for a in range(9)) for b in range(9)]
    puzzle["origin"]["options"]["shape"] = "/".join(rows)
    if not keeps_solution:
        del puzzle["solution"]
    (problem,) = netforge.verify([puzzle]).problems
    assert f"leaves the shape at row {y + 1}, column {x + 1}" in problem.reason


@pytest.mark.parametrize("shape", ["blob", "#.#", "##/#", 7, "diamond"])
def test_a_shape_that_is_wrong_fails_verify_and_is_drawn_as_a_rectangle(shape):
    (puzzle,) = made("hashi", size=9)
    plain = KINDS["hashi"].picture.picture(puzzle, "pencil", solved=False)
    puzzle["origin"]["options"]["shape"] = shape
    assert rules_broken([puzzle]) == ["origin"]
    assert KINDS["hashi"].picture.picture(puzzle, "pencil", solved=False) == plain


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"shape": "heart", "symmetry": "turn"}, "no `turn` symmetry"),
        ({"shape": "###/.../###"}, "2 parts"),
        ({"shape": "###/.../..."}, "needs 5 cells"),
        ({"shape": "heart", "size": 9, "hidden": 20}, "hidden 20 is past"),
    ],
)
def test_a_shape_that_cannot_be_used_is_refused(options, message):
    with pytest.raises(netforge.InputError, match=message):
        netforge.generate("hashi", **options)


@pytest.mark.parametrize("style", ["screen", "pencil", "key"])
def test_nothing_is_drawn_round_the_emptiness(style):
    (heart,) = made("hashi", shape="heart")
    shapes = KINDS["hashi"].picture.picture(heart, style, solved=True).shapes[0].picture.shapes
    points = [point for s in shapes if isinstance(s, Lines) for run in s.runs for point in run]
    assert max(y for _, y in points) > 18
    assert not [(x, y) for x, y in points if y > 15 and abs(x - 9) > 5]
    assert "╭" not in KINDS["hashi"].picture.text(heart, solved=True)


def test_the_outline_of_any_mask_leaves_room_for_an_island_in_every_cell():
    chance = random.Random(1)
    for _ in range(60):
        filled = [chance.random() < 0.75 for _ in range(49)]
        beside = [
            [b for b in range(49) if abs(a % 7 - b % 7) + abs(a // 7 - b // 7) == 1]
            for a in range(49)
        ]
        kept = parts(filled, beside.__getitem__)[0]
        mask = "/".join("".join(".#"[7 * y + x in kept] for x in range(7)) for y in range(7))
        board = {"width": 7, "height": 7, "islands": [], "origin": {"options": {"shape": mask}}}
        loops = coast(board, 0.56)
        for cell in kept:
            for dx, dy in ((-0.3, -0.3), (-0.3, 0.3), (0.3, -0.3), (0.3, 0.3)):
                assert is_enclosed(loops, cell % 7 + dx, cell // 7 + dy)
        assert not is_enclosed(loops, -0.7, 3.1)


@pytest.mark.parametrize("size", range(11, 26, 2))
def test_the_outline_of_a_ring_is_the_same_upside_down(size):
    board = {"width": size, "height": size, "islands": [], "origin": {"options": {"shape": "ring"}}}
    _, hole = coast(board, 0.56)
    upright = {(round(x, 3), round(y, 3)) for x, y in hole}
    assert upright == {(round(x, 3), round(size - 1 - y, 3)) for x, y in hole}
