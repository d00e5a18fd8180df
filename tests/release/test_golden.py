"""A published seed or date keeps its boards. Better boards need a new generator version."""

import pytest

import netforge
from tests.release.golden import PINNED, hash_of, puzzles_of


@pytest.mark.parametrize("case", PINNED)
def test_generator_1_keeps_its_boards(case):
    assert hash_of(puzzles_of(case)) == PINNED[case]


def test_generator_1_is_the_default():
    assert hash_of(netforge.generate("web", seed="golden", count=100)) == PINNED["web count=100"]


def test_a_hash_covers_the_board_and_not_the_estimates():
    (puzzle,) = puzzles_of("net")
    estimates = {
        "difficulty": {**puzzle["difficulty"], "score": 0, "rules": {}, "model": 2},
        "par": {**puzzle["par"], "seconds": 0},
    }
    assert hash_of([{**puzzle, **estimates}]) == hash_of([puzzle])
    assert hash_of([{**puzzle, "tiles": puzzle["solution"]}]) != hash_of([puzzle])


def test_a_year_of_dailies_is_sound_and_has_no_repeat():
    year = list(netforge.daily("2026-05-26", days=365))
    assert netforge.verify(year).problems == []
    assert len({puzzle["id"] for puzzle in year}) == 4 * 365
