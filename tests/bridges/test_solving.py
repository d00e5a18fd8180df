import random
from collections import Counter

import pytest

import netforge
from netforge.engine.levels import LEVELS
from netforge.judging.solving import completed
from netforge.kinds import kind_named
from netforge.kinds.bridges.web.player import practices
from tests.bridges.graphs import Plain, hashi, random_puzzle, web
from tests.support import made, made_with_depth


def test_the_count_agrees_with_brute_force():
    chance, outcomes = random.Random(2), Counter()
    for _ in range(900):
        puzzle = random_puzzle(chance)
        solutions, result = Plain.of(puzzle).solutions(), netforge.solve(puzzle)
        assert result["solutions"] == min(len(solutions), 2), puzzle
        if len(solutions) == 1:
            assert result["solution"] == solutions[0]
        elif solutions:
            first, second = result["examples"]
            assert first != second and first in solutions and second in solutions
            assert result["differences"]
        outcomes[puzzle["kind"], result["solutions"]] += 1
    assert len(outcomes) == 6 and min(outcomes.values()) >= 10


def test_the_practice_stalls_on_the_easy_rules_and_the_island_rule_moves_it():
    puzzle = completed({"version": 1, **practices(made("web")[0])["web"]})
    assert puzzle["solution"] == [[0, 1, 1], [0, 3, 1], [2, 3, 1], [3, 4, 1], [4, 5, 1]]
    assert puzzle["difficulty"]["level"] == "medium"
    rules = [step["rule"] for step in netforge.explain(puzzle)]
    stall = rules.index("island")
    assert set(rules[:stall]) <= {"fill", "full"} and rules[stall + 1 :]


@pytest.mark.parametrize(
    ("rule", "reason", "puzzle"),
    [
        (  # Every number is met, and each part hangs from the frame.
            "solution",
            "ring 1, spoke 2 is cut off",
            web(1, 3, [1, 2, 2, 2], solution=[[0, 1, 1], [2, 3, 1]]),
        ),
        ("uniqueness", "no solution", web(1, 3, [1, 2, 2, 2])),
        (
            "solution",
            r"the \? at ring 1, spoke 3 is cut off",
            web(1, 3, [2, 2, 2, None], solution=[[0, 1, 1], [0, 2, 1]]),
        ),
        (
            "solution",
            "crosses",
            hashi(".1.", "1.1", ".1.", solution=[[0, 3, 1], [1, 2, 1]]),
        ),
        ("solution", "cut off", hashi("1.1", "...", "1.1", solution=[[0, 1, 1], [2, 3, 1]])),
        ("solution", "too few bridges", hashi("2.2", solution=[[0, 1, 1]])),
        ("uniqueness", "more than one", hashi("3.3", "...", "3.3")),
        ("shape", "count from 1 to 2", hashi("3.3", solution=[[0, 1, 3]])),
        ("shape", "not a possible line", hashi("1.2.1", solution=[[0, 2, 1]])),
        ("shape", "not on the grid", hashi("1.1") | {"width": 2}),
        ("shape", "no islands", hashi("...")),
        ("shape", "list of 4", web(1, 3, [1, 2])),
    ],
)
def test_a_wrong_puzzle_is_named_with_its_rule(rule, reason, puzzle):
    with pytest.raises(netforge.Fault, match=f"^{rule}: .*{reason}"):
        kind_named(puzzle["kind"]).solvers.check(puzzle)


def test_a_web_must_hide_as_many_numbers_as_its_origin_says():
    (puzzle,) = made("web", hidden=2)
    puzzle["origin"]["options"]["hidden"] = 3
    assert "hides 2 numbers, not 3" in str(netforge.verify(puzzle).problems[0])


def images(puzzle):
    if puzzle["kind"] == "web":
        hub, *knots = puzzle["clues"]
        rings = [knots[start : start + 6] for start in range(0, len(knots), 6)]
        for order in ([1, 2, 3, 4, 5, 0], [5, 4, 3, 2, 1, 0]):
            yield web(3, 6, [hub, *(ring[spoke] for ring in rings for spoke in order)])
    else:
        for move in (lambda x, y: (9 - x, y), lambda x, y: (9 - y, x)):
            islands = [[*move(x, y), number] for x, y, number in puzzle["islands"]]
            yield hashi(*["." * 10] * 10) | {"islands": sorted(islands, key=lambda i: i[1::-1])}


@pytest.mark.parametrize("kind", ["web", "hashi"])
def test_turning_or_mirroring_changes_neither_the_grade_nor_the_id(kind):
    for puzzle in made_with_depth(kind, 40, level=",".join(LEVELS)):
        for image in map(netforge.solve, images(puzzle)):
            assert all(image[key] == puzzle[key] for key in ("id", "difficulty", "par"))


def test_a_puzzle_beyond_logic_is_still_counted():
    puzzle = hashi(
        "..2...3", ".......", "..2...3", ".......", "2.5.1.3", ".......", "?.3.3.3", max_bridges=2
    )
    result = netforge.solve(puzzle)
    assert (result["solutions"], result["difficulty"]["level"]) == (1, None)
    assert [result["solution"]] == Plain.of(puzzle).solutions()
