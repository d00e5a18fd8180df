"""A curve that plans itself: first the plan alone, and then real puzzles."""

import random
import warnings
from itertools import pairwise

import pytest
from PIL import Image

import netforge
from netforge.factory.climbs import Stage, plan
from netforge.factory.orders import sizes_in
from tests.cli.invoking import invoke


def net(size, count, level="easy", **keys):
    return {"kind": "net", "size": size, "count": count, "level": level, **keys}


def smooth(*sections, **keys):
    return {"seed": "s", "curve": "smooth", "section": list(sections), **keys}


def scores_of(puzzles):
    return [puzzle["difficulty"]["score"] for puzzle in puzzles]


def is_smooth(scores):
    return all(last <= score <= 1.07 * last for last, score in pairwise(scores))


def test_any_scores_within_the_planned_windows_are_smooth_if_the_chapters_overlap():
    chance = random.Random(1)
    for _ in range(40):
        chapters, lowest = [], chance.randint(80, 300)
        for _ in range(chance.randint(1, 5)):
            highest = lowest * chance.randint(130, 220) // 100
            chapters.append([[Stage(0, 0, lowest, highest)]] * chance.randint(25, 60))
            lowest = chance.randint(lowest, highest)
        scores = []
        for targets in plan(chapters):
            assert all(one.lowest <= a <= b <= one.highest for one, (a, b) in targets)
            scores += sorted(chance.choice(target.window) for target in targets)
        assert is_smooth(scores)


def test_a_gap_is_jumped_from_the_very_top_of_one_chapter_to_the_very_bottom_of_the_next():
    low, high = plan([[[Stage(0, 0, 50, 100)]] * 10, [[Stage(0, 0, 300, 900)]] * 10])
    assert (low[-1].window.most, high[0].window.least) == (100, 300)
    for chapter in (low, high):
        assert all(1.02 < b.window.most / a.window.most < 1.05 for a, b in pairwise(chapter))


def test_a_level_changes_at_the_size_where_it_leaves_no_gap():
    stages = [
        Stage(0, 0, 50, 90),
        Stage(0, 1, 130, 250),
        Stage(1, 0, 80, 200),
        Stage(1, 1, 190, 400),
    ]
    (targets,) = plan([[stages[:1], *[stages] * 98, stages[-1:]]])
    assert list(dict.fromkeys(target.stage for target in targets)) == [stages[0], *stages[2:]]


@pytest.mark.parametrize(
    ("size", "sizes"),
    [
        ("5..7", ["5x5", "6x6", "7x7"]),
        (" 7x9 .. 9x13", ["7x9", "8x10", "8x11", "9x12", "9x13"]),
        ("5..5", ["5x5"]),
        ("5..155", [f"{side}x{side}" for side in range(5, 156, 10)]),
    ],
)
def test_a_range_of_sizes_grows_both_sides_together(size, sizes):
    assert sizes_in(size) == sizes


def test_without_a_curve_each_size_has_an_equal_share():
    puzzles = netforge.make_pack({"seed": "s", "section": [net("5..7", 7)]})
    assert [puzzle["width"] for puzzle in puzzles] == [5, 5, 6, 6, 7, 7, 7]


def test_one_section_climbs_through_its_sizes_and_levels_whatever_the_number_of_jobs():
    recipe = smooth(net("5..9", 80, "easy..medium"))
    with warnings.catch_warnings(action="error"):
        puzzles = netforge.make_pack(recipe)
    assert is_smooth(scores_of(puzzles)) and netforge.verify(puzzles).problems == []
    boards = [(one["width"], one["difficulty"]["level"]) for one in puzzles]
    assert boards == sorted(boards) and (boards[0], boards[-1]) == ((5, "easy"), (9, "medium"))
    assert netforge.make_pack(recipe, jobs=2) == puzzles


def test_a_jump_a_fall_and_a_steep_section_are_each_noted():
    sections = net(5, 6), net(9, 6, title="Big"), net("5..9", 3)
    with pytest.warns(UserWarning) as notes:
        scores = scores_of(netforge.make_pack(smooth(*sections)))
    jump, fall, steep = (str(note.message) for note in notes)
    assert f"from {scores[5]} to {scores[6]}, where section 2 (Big) begins" in jump
    assert "section 3 cannot score as much" in fall and "section 3 has 2 steps past 7%" in steep
    assert is_smooth(scores[:6]) and is_smooth(scores[6:12])


def test_every_nth_puzzle_is_a_breather_and_the_rest_climb():
    sections = net("7..9", 42), net(9, 20, "medium"), net(10, 9, "medium", breather=4)
    puzzles = netforge.make_pack(smooth(*sections, breather=5))
    places = [number for number, puzzle in enumerate(puzzles, 1) if puzzle.get("breather")]
    assert places == [*range(5, 62, 5), 66, 70]
    scores = scores_of(puzzles)
    assert all(0.6 < scores[at - 1] / scores[at - 2] < 0.92 for at in places)
    assert is_smooth(scores_of(one for one in puzzles if "breather" not in one))


def test_a_score_bounds_a_section_and_excluded_puzzles_stay_out():
    recipe = smooth(net(7, 20, score="120..160"))
    first = netforge.make_pack(recipe)
    second = netforge.make_pack(recipe, exclude=first)
    assert len({puzzle["id"] for puzzle in first + second}) == 40
    for scores in map(scores_of, (first, second)):
        assert 120 <= scores[0] < 125 and 155 < scores[-1] <= 160 and is_smooth(scores)


def test_a_section_passes_over_sizes_at_which_its_score_would_need_a_lower_level():
    puzzles = netforge.make_pack(smooth(net("6..9", 6, "easy..medium", score="300..340")))
    assert {puzzle["difficulty"]["level"] for puzzle in puzzles} == {"medium"}
    assert is_smooth(scores_of(puzzles))


def test_a_book_has_the_puzzles_of_the_pack_in_their_order(tmp_path):
    recipe = smooth(net("5..6", 12), title="T", breather=4)
    book = netforge.make_book(recipe, plot=tmp_path / "curve.svg")
    assert [one["id"] for one in book.puzzles] == [one["id"] for one in netforge.make_pack(recipe)]
    assert "breather" in (tmp_path / "curve.svg").read_text()


def test_the_command_shows_the_curve_and_draws_it(tmp_path):
    file, plot = tmp_path / "levels.toml", tmp_path / "curve.png"
    file.write_text(
        'seed = "s"\ncurve = "smooth"\n[[section]]\nkind = "net"\nlevel = "easy"\ncount = 8'
    )
    summary = invoke("pack", file, "--plot", plot).stderr.splitlines()[-1].split()[1]
    assert list(summary) == sorted(summary) and (summary[0], summary[-1]) == ("▁", "█")
    with Image.open(plot) as picture:
        pixels = picture.convert("RGB").load()
        dots = [(x, y) for x in range(0, 1500, 3) for y in range(60, 720, 3) if pixels[x, y][2] < 9]
    assert dots[0][0] < 300 and dots[0][1] > 500 and dots[-1][0] > 1200 and dots[-1][1] < 300
    assert "end the name in .svg" in invoke("pack", file, "--plot", file, status=2).stderr


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (smooth(net("9..5", 5)), "section 1: size '9..5' shrinks"),
        (smooth(net("5..", 5)), "section 1: size '' is not"),
        (smooth(net("5..999", 5)), "past Net's limit"),
        (smooth(net(5, 5), breather=1), "^`breather` must be a whole number from 2"),
        (smooth(net(5, 5), breather=3, curve="rising"), 'needs curve = "smooth"'),
        (smooth(net(5, 5), curve="smoth"), "did you mean `smooth`"),
        (smooth(net(3, 100)), "section 1: size 3x3 has no more easy puzzles"),
        (smooth(net(5, 5, score="900..1000")), "section 1: its boards score about"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_place(recipe, message):
    with pytest.raises(netforge.NetforgeError, match=message):
        netforge.make_pack(recipe)
