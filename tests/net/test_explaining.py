import random

import pytest

from netforge.core.levels import LEVELS
from netforge.kinds.net.explaining import explain
from netforge.kinds.net.grid import SIDES
from netforge.kinds.net.judging import solve
from tests.net.boards import board, borders, facing, parts, positions, random_board
from tests.support import made


class Replay:
    """Checks each step against what the earlier ones left, with none of the solver's code."""

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.sides = SIDES[puzzle["grid"]]
        self.beside = borders(puzzle)
        self.ends = [mask.bit_count() for mask in puzzle["tiles"]]
        self.filled = [tile for tile, ends in enumerate(self.ends) if ends]

    def run(self, steps, options=None):
        options = options or [positions(self.puzzle, tile) for tile in range(len(self.ends))]
        for step in steps:
            assert all(options), "a step came after a contradiction"
            (change,) = step["changes"]
            tile, removed, left = change["at"], set(change["removed"]), set(change["left"])
            row, column = divmod(tile, self.puzzle["width"])
            assert step["place"] == f"row {row + 1}, column {column + 1}"
            assert removed and removed <= options[tile] and left == options[tile] - removed
            assert step.get("contradiction", False) == (not left)
            for mask in removed:
                trial = [*options[:tile], {mask}, *options[tile + 1 :]]
                if "what-if" in step["rule"]:
                    assert step["assume"] == {"at": tile, "value": mask}
                    assert not any("chain" in link for link in step["chain"])
                    assert not all(self.run(step["chain"], trial)), step
                else:
                    assert getattr(self, step["rule"])(tile, mask, trial), step
            options[tile] = left
        return options

    def edge(self, tile, mask, _):
        return any(mask >> s & 1 and (tile, s) not in self.beside for s in range(self.sides))

    def pair(self, tile, mask, _):
        other = self.beside[tile, mask.bit_length() - 1]
        return self.ends[tile] == self.ends[other] == 1 and len(self.filled) > 2

    def neighbour(self, tile, mask, options):
        return any(
            all(m >> facing(side, self.sides) & 1 != mask >> side & 1 for m in options[other])
            for side in range(self.sides)
            if (other := self.beside.get((tile, side))) is not None
        )

    def loop(self, tile, mask, options):
        part, cables = self.part_around(tile, options)
        ahead = [self.beside.get((tile, side)) for side in range(self.sides) if mask >> side & 1]
        return self.puzzle["mode"] != "classic" and (cables >= len(part) or tile in ahead)

    def island(self, tile, _, options):
        part, cables = self.part_around(tile, options)
        return len(part) < len(self.filled) and 2 * cables >= sum(self.ends[t] for t in part)

    def part_around(self, tile, options):
        def is_known(*ends):
            deciding = [end for end in ends if end[0] == tile] or ends
            return all(mask >> side & 1 for here, side in deciding for mask in options[here])

        links = [
            (here, other)
            for (here, side), other in self.beside.items()
            if is_known((here, side), (other, facing(side, self.sides)))
        ]
        part = next(part for part in parts(self.filled, links) if tile in part)
        return part, sum(here in part for here, _ in links) // 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "layout",
    [{}, {"mode": "torus"}, {"mode": "classic"}, {"mode": "torus", "grid": "hex", "size": 5}],
)
def test_every_step_follows_and_the_last_leaves_the_solution(layout, level):
    for puzzle in made("net", 3, level=level, **layout):
        steps = list(explain(puzzle))
        assert Replay(puzzle).run(steps) == [{mask} for mask in puzzle["solution"]]
        hardest = max((step["level"] for step in steps), key=LEVELS.index)
        assert hardest == puzzle["difficulty"]["level"]


def test_steps_follow_on_any_board_and_contradict_only_those_with_no_solution():
    chance = random.Random(4)
    endings = set()
    for _ in range(400):
        puzzle = random_board(chance, 5)
        options = Replay(puzzle).run(explain(puzzle))
        findings = solve(puzzle)
        for solution in findings.examples or filter(None, [findings.solution]):
            assert all(mask in left for mask, left in zip(solution, options, strict=True))
        endings.add((findings.solutions, all(options)))
    assert endings >= {(0, False), (1, True), (2, True)}


def test_a_step_reads_as_a_sentence():
    first = next(explain(board(3, 2, [6, 7, 3, 2, 2, 2], server=1)))
    assert (first["rule"], first["place"]) == ("edge", "row 1, column 1")
    assert first["reason"] == (
        "This bend cannot point up or left, where its cable would meet nothing. "
        "So it points right and down."
    )
