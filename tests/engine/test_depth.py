"""Depth: how it is measured, that `deep` meets its floor, and that `verify` holds it to that."""

from collections import Counter

import pytest

import netforge
from netforge.engine.levels import LEVELS
from netforge.engine.stalls import Stalls
from netforge.kinds.net.loading import load
from netforge.kinds.net.solvers.logic import Solver
from tests.cli.invoking import invoke
from tests.support import made, made_with_depth, rules_broken

# A kind, its options, and the least stalls and behind.
FLOORS = [
    ("net", {"size": 5}, 2, 40),
    ("net", {"size": 7, "mode": "classic"}, 3, 40),
    ("net", {"size": 9, "level": "hard"}, 3, 40),
    ("net", {"size": 7, "mode": "torus", "level": "expert"}, 4, 40),
    ("net", {"size": 7, "grid": "hex", "mode": "torus", "level": "hard"}, 3, 40),
    ("net", {"size": 7, "grid": "cube"}, 3, 40),
    ("net", {"shape": "heart", "walls": 5}, 3, 40),
    ("web", {"size": "3x6", "level": "hard"}, 2, 70),
    ("web", {"size": "4x6", "hidden": 1}, 3, 70),
    ("hashi", {"size": 13}, 3, 70),
]


@pytest.mark.parametrize(("kind", "options", "stalls", "behind"), FLOORS)
def test_a_deep_puzzle_meets_its_floor(kind, options, stalls, behind):
    puzzles = made(kind, 4, deep=True, **options)
    assert rules_broken(puzzles) == []
    for puzzle in puzzles:
        difficulty = netforge.solve(puzzle)["difficulty"]
        assert puzzle["difficulty"] == difficulty and puzzle["origin"]["options"]["deep"] is True
        assert difficulty["level"] == options.get("level", "medium")
        assert difficulty["depth"]["stalls"] >= stalls and difficulty["depth"]["behind"] >= behind


def test_a_board_is_the_same_whatever_was_made_before_it():
    third = made("net", 3, deep=True, level="hard")[2]
    assert made("net", deep=True, level="hard", start=third["origin"]["index"]) == [third]


@pytest.mark.parametrize(
    ("asked", "levels"),
    [("easy", {"easy"}), ("easy..hard", {"medium"}), ("easy,hard", {"easy", "hard"})],
)
def test_a_range_gives_its_lowest_level_with_a_floor(asked, levels):
    puzzles = made("web", 2, deep=True, level=asked)
    assert {puzzle["difficulty"]["level"] for puzzle in puzzles} == levels
    assert rules_broken(puzzles) == []


def test_the_deep_daily_is_the_whole_set_at_its_usual_levels():
    def plan(puzzles):
        return [
            (p["kind"], p["origin"]["options"]["size"], p["difficulty"]["level"]) for p in puzzles
        ]

    week = list(netforge.daily("2026-05-25", days=7, deep=True))
    assert plan(week) == plan(netforge.daily("2026-05-25", days=7))
    assert all(puzzle["origin"]["options"]["deep"] for puzzle in week)
    assert rules_broken(week) == []


@pytest.mark.parametrize(
    ("kind", "size", "status", "cause"),
    [
        ("net", 3, 1, "Deep puzzles need more room"),
        ("net", 42, 2, "at most 1,700 tiles, not 1,764: try a smaller size"),
        ("hashi", 70, 1, "above medium can have only 1,700 tiles or lines"),
    ],
)
def test_a_board_too_small_or_too_large_is_refused(kind, size, status, cause):
    asked = ("generate", kind, "--size", size, "--level", "hard", "--deep", "-j1")
    assert cause in invoke(*asked, status=status).stderr


def test_the_climb_keeps_the_mix_of_pieces_and_moves_the_stall_about():
    def mix(puzzles):
        ends = Counter(mask.bit_count() for puzzle in puzzles for mask in puzzle["solution"])
        return [ends[count] / ends.total() for count in (1, 2, 3)]

    deep = made("net", 200, size=9, deep=True)
    assert mix(deep) == pytest.approx(mix(made("net", 200, size=9, level="medium")), abs=0.02)
    regions = set()
    for puzzle in deep:
        solver = Solver(load(puzzle))
        solver.start()
        solver.advance(LEVELS.index("easy"))
        tiles = range(len(puzzle["tiles"]))
        regions.add(tuple(solver.options_of(tile).bit_count() > 1 for tile in tiles))
    assert len(regions) == len(deep)


def test_the_climb_finds_a_good_share_of_the_few_deep_5x5_boards():
    """About 1,100 exist, so even a fair draw of 200 would repeat 17 or so."""
    assert made("net", 200, size=5, deep=True)[-1]["origin"]["index"] < 260


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_quick_walk_meets_the_stalls_that_grading_counts(level):
    for puzzle in made_with_depth("net", 15, size=7, mode="torus", level=level):
        board = load(puzzle)
        solver = Solver(board)
        stalls = Stalls(solver, Solver(board), LEVELS.index(level))
        met = {"stalls": 0, "behind": 100 * stalls.reach_first() // 49}
        while solver.unsettled and stalls.reach_next():
            met["stalls"] += 1
        assert met == puzzle["difficulty"]["depth"]


@pytest.mark.parametrize(
    ("depth", "rule"),
    [
        ({"stalls": 9, "behind": 50}, "depth"),
        ({"stalls": True, "behind": 50}, "shape"),
        ([3, 50], "shape"),
        (None, "origin"),
    ],
)
def test_verify_finds_a_false_or_missing_depth(depth, rule):
    (puzzle,) = made("net", deep=True)
    del puzzle["difficulty"]["depth"]
    puzzle["difficulty"] |= {"depth": depth} if depth else {}
    assert rules_broken(puzzle) == [rule]


def test_verify_finds_a_puzzle_that_is_short_of_either_floor_but_claims_to_be_deep():
    met = set()
    for puzzle in made_with_depth("web", 300, level="medium"):
        puzzle["origin"]["options"]["deep"] = True
        depth = puzzle["difficulty"]["depth"]
        floors = depth["stalls"] >= 2, depth["behind"] >= 70
        assert rules_broken(puzzle) == ([] if all(floors) else ["origin"])
        met.add(floors)
    assert met >= {(True, False), (False, True), (False, False)}
