"""A wrong board beside the rule that it breaks."""

import pytest

import netforge
from netforge.kinds.net.solvers.judge import check
from tests.net.boards import board
from tests.support import made

RING = [6, 12, 3, 9]


def changed(**keys):
    (puzzle,) = made("net", size=5, level="easy")
    return puzzle | {key: change(puzzle) for key, change in keys.items()}


FAULTS = [
    ("solution", "dangles at row 1, column 2", lambda: board(2, 1, [2, 10], solution=[2, 10])),
    ("solution", "dangles", lambda: board(2, 2, [6, 12, 1, 9], solution=[6, 12, 1, 9])),
    ("solution", "a loop", lambda: board(2, 2, RING, solution=RING)),
    ("solution", "more than one part", lambda: board(2, 2, [1] * 4, solution=[2, 8, 2, 8])),
    ("solution", "not a turn", lambda: board(3, 1, [2, 10, 8], solution=[2, 6, 8])),
    ("solution", "locked", lambda: board(2, 1, [1, 1], locked=[0], solution=[2, 8])),
    ("solution", "dangles", lambda: board(2, 1, [1, 1], walls=[[0, 1]], solution=[2, 8])),
    ("uniqueness", "no solution", lambda: board(2, 2, RING)),
    ("uniqueness", "more than one", lambda: board(2, 2, [1, 3, 1, 3], "torus")),
    ("deal", "already solved", lambda: changed(tiles=lambda p: p["solution"])),
    ("deal", "in place", lambda: changed(tiles=lambda p: p["tiles"][:6] + p["solution"][6:])),
    ("mode", "centre", lambda: changed(server=lambda p: 0)),
    ("mode", "no locks", lambda: changed(tiles=lambda p: p["solution"], locked=lambda p: [0])),
    ("par", "turns", lambda: changed(par=lambda p: p["par"] | {"turns": 1})),
    ("rules", "counts", lambda: changed(difficulty=lambda p: p["difficulty"] | {"rules": {}})),
    ("shape", "not a mask", lambda: board(2, 1, [2, 16])),
    ("shape", "not a mask", lambda: board(2, 1, [2, True])),
    ("shape", "list of 4", lambda: board(2, 2, [2, 8])),
    ("shape", "`locked`", lambda: board(2, 1, [2, 8], locked=[2])),
    ("shape", "empty cell", lambda: board(3, 1, [2, 8, 0]) | {"server": 2}),
]


@pytest.mark.parametrize(("rule", "reason", "wrong"), FAULTS)
def test_a_wrong_board_is_named_with_its_rule(rule, reason, wrong):
    with pytest.raises(netforge.Fault, match=f"^{rule}: .*{reason}"):
        check(wrong())


def test_classic_allows_the_loop_that_the_other_modes_forbid():
    assert netforge.solve(board(2, 2, RING, "classic"))["solution"] == RING


def test_estimates_of_an_unknown_model_are_passed_over_but_the_level_is_not():
    later = changed(difficulty=lambda p: p["difficulty"] | {"model": 99, "score": 1})
    check(later)
    later["difficulty"]["level"] = "hard"
    with pytest.raises(netforge.Fault, match=r"^level"):
        check(later)
