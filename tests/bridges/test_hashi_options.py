"""Hashi's options that change the rules or the clues, and how `verify` holds a puzzle to each."""

import pytest

import netforge
from tests.support import made, rules_broken

THREE_LEVELS = ["easy", "medium", "hard"]


@pytest.mark.parametrize(
    ("most", "layout"), [(1, "sparse"), (3, "sparse"), (4, "sparse"), (3, "dense"), (4, "dense")]
)
def test_bridges_is_the_most_that_a_pair_takes_and_some_pair_does(most, layout):
    puzzles = made("hashi", 9, bridges=most, layout=layout, level="easy,medium,hard")
    assert [puzzle["difficulty"]["level"] for puzzle in puzzles] == 3 * THREE_LEVELS
    assert {puzzle["max_bridges"] for puzzle in puzzles} == {most}
    assert {max(count for *_, count in puzzle["solution"]) for puzzle in puzzles} == {most}
    assert rules_broken(puzzles) == []


def test_a_dense_board_of_single_bridges_is_made_or_refused_with_advice():
    puzzles = made("hashi", 6, bridges=1, layout="dense", level="easy,medium")
    assert {count for puzzle in puzzles for *_, count in puzzle["solution"]} == {1}
    assert rules_broken(puzzles) == []
    with pytest.raises(netforge.WorkError, match="more bridges"):
        made("hashi", size=5, bridges=1, layout="dense", level="hard")


def test_numbers_of_two_digits_are_written_whole():
    puzzles = made("hashi", 20, size=25, bridges=4, layout="dense", level="easy")
    assert {number for p in puzzles for *_, number in p["islands"]} == set(range(1, 17))
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize("layout", ["sparse", "dense"])
@pytest.mark.parametrize("hidden", [1, 6])
def test_exactly_as_many_numbers_are_hidden_as_asked(hidden, layout):
    puzzles = made("hashi", 9, hidden=hidden, layout=layout, level="easy,medium,hard")
    assert [puzzle["difficulty"]["level"] for puzzle in puzzles] == 3 * THREE_LEVELS
    assert {[number for *_, number in p["islands"]].count(None) for p in puzzles} == {hidden}
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize(
    ("options", "claims", "reason"),
    [
        ({"density": 30}, {"layout": "dense"}, "it is sparse"),
        ({"layout": "dense"}, {"layout": "sparse"}, "it has 34 islands"),
        ({"layout": "dense"}, {"layout": "roomy"}, "it has 34 islands"),
        ({"layout": "dense"}, {"density": 33}, "its density is 34"),
        ({"layout": "dense"}, {"symmetry": "turn"}, "has no twin"),
        ({"symmetry": "turn"}, {"symmetry": "mirror"}, "has no twin"),
        ({"symmetry": "turn"}, {"symmetry": "glide"}, "the symmetries are"),
        ({"bridges": 3}, {"bridges": 4}, "it allows 3 bridges"),
        ({"bridges": 3}, {"bridges": None}, "`max_bridges` of 2"),
        ({"hidden": 2}, {"hidden": 3}, "it hides 2 numbers"),
        ({"hidden": 2}, {"hidden": None}, "has no number"),
        ({"layout": "dense", "level": "medium"}, {"deep": True}, "no depth"),
    ],
    ids=str,
)
def test_verify_finds_a_puzzle_that_is_not_what_its_options_say(options, claims, reason):
    (puzzle,) = made("hashi", **options)
    stated = puzzle["origin"]["options"] | claims
    puzzle["origin"]["options"] = {name: v for name, v in stated.items() if v is not None}
    (problem,) = netforge.verify([puzzle]).problems
    assert reason in problem.reason


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"density": 35}, "the dense layout goes up to 40"),
        ({"density": 41, "layout": "dense"}, "5 to 40"),
        ({"density": 0}, "5 to 30"),
        ({"layout": "thick"}, "sparse"),
        ({"layout": "sparse", "deep": True}, "`deep` needs the dense layout"),
        ({"layout": "sparse", "symmetry": "turn"}, "`symmetry` needs the dense layout"),
        ({"bridges": 0}, "1 to 4"),
        ({"bridges": 5}, "1 to 4"),
        ({"hidden": -1}, "0 to 24"),
        ({"hidden": 25}, "has 25 islands"),
    ],
    ids=str,
)
def test_options_that_clash_or_pass_a_limit_are_refused(options, message):
    with pytest.raises(netforge.InputError, match=message):
        netforge.generate("hashi", **options)
