from collections import Counter

import pytest

import netforge
from netforge.engine.levels import LEVELS
from tests.support import made, rules_broken


@pytest.mark.parametrize(
    ("kind", "size", "levels"),
    [
        *(("web", size, LEVELS) for size in ("3x6", "4x6", "12x24")),
        ("web", "1x3", LEVELS[:1]),
        *(("hashi", size, LEVELS) for size in (7, "15x9", 30)),
        *(("hashi", size, LEVELS[:2]) for size in (100, "3x100")),
        ("hashi", 3, LEVELS[:1]),
    ],
)
def test_each_level_is_delivered_and_passes_verify(kind, size, levels):
    puzzles = made(kind, len(levels), size=size, level=",".join(levels))
    assert tuple(puzzle["difficulty"]["level"] for puzzle in puzzles) == levels
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize("hidden", [0, 1, 5])
def test_a_web_hides_exactly_as_many_numbers_as_asked(hidden):
    puzzles = made("web", 9, hidden=hidden, level="easy,medium,hard")
    assert {puzzle["clues"].count(None) for puzzle in puzzles} == {hidden}
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize("level", ["easy..expert", "medium,hard"])
def test_by_default_a_web_above_easy_hides_a_number(level):
    harder = [p for p in made("web", 300, level=level) if p["difficulty"]["level"] != "easy"]
    assert harder and all(None in puzzle["clues"] for puzzle in harder)


def test_hashi_looks_like_a_published_one():
    puzzles = made("hashi", 100, size=12)
    assert {number for p in puzzles for _, _, number in p["islands"]} == set(range(1, 9))
    assert sum(len(p["solution"]) >= len(p["islands"]) for p in puzzles) > 70  # they have loops
    for puzzle in puzzles:
        assert {count for _, _, count in puzzle["solution"]} == {1, 2}
        ninths = Counter((x // 4, y // 4) for x, y, _ in puzzle["islands"])
        assert len(ninths) == 9 and ninths.total() == 36


@pytest.mark.parametrize(("density", "islands"), [(5, 20), (16, 64), (30, 120)])
def test_density_is_the_share_of_cells_with_an_island(density, islands):
    assert {len(p["islands"]) for p in made("hashi", 5, size=20, density=density)} == {islands}


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("web", {"size": "13x6"}, "1 to 12 rings"),
        ("web", {"size": "3x2"}, "3 to 24 spokes"),
        ("web", {"hidden": 14}, "0 to 13"),
        ("web", {"mode": "torus"}, "no `mode` option"),
        ("hashi", {"size": 101}, "3 to 100"),
        ("hashi", {"density": 31}, "5 to 30"),
    ],
)
def test_options_past_a_limit_are_refused_by_name(kind, options, message):
    with pytest.raises(netforge.InputError, match=message):
        netforge.generate(kind, **options)


@pytest.mark.parametrize(
    ("kind", "options", "advice"),
    [("web", {"hidden": 13}, "fewer hidden"), ("hashi", {"size": 3, "level": "hard"}, "larger")],
)
def test_an_impossible_request_ends_with_advice(kind, options, advice):
    with pytest.raises(netforge.WorkError, match=advice):
        list(netforge.generate(kind, seed="tiny", **options))
