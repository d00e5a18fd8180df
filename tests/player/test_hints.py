"""Hints: the card says what to do, stays true, and the board shows the whole argument."""

import re

import pytest

import netforge
from tests.player.boards import comb, hashi
from tests.player.displayed import BridgesReader, NetReader, every_page, follow_hints
from tests.player.visitor import PHONE, lines_of
from tests.support import made

HEX_TORUS = {"grid": "hex", "mode": "torus"}
# These two once had a hint that did not prove what it said.
DEEP_NET = {"size": 9, "deep": True, "level": "hard", "seed": "q"}
DEEP_HASHI = {"size": "9x13", "deep": True, "level": "expert", "seed": "a"}


@pytest.mark.parametrize(
    ("kind", "count", "options", "techniques"),
    [
        ("hashi", 1, DEEP_HASHI, {"Shared neighbours", "Fencing in"}),
        ("hashi", 3, {"size": 10, "level": "expert"}, set()),
        ("hashi", 2, {"size": 8, "level": "hard", "bridges": 3, "hidden": 2}, set()),
        ("web", 4, {"level": "hard"}, {"Dead ends"}),
        ("net", 1, DEEP_NET, {"Pincer", "Double plug"}),
        ("net", 1, HEX_TORUS | {"size": 5, "level": "hard", "seed": "r"}, set()),
        ("net", 2, {"size": 5, "level": "hard", "grid": "cube", "walls": 20}, set()),
    ],
)
def test_each_hint_follows_from_what_is_displayed(play, kind, count, options, techniques):
    puzzles = list(netforge.generate(kind, count=count, **{"seed": "qa"} | options))
    visitor, titles = play(*puzzles, **PHONE), set()
    for puzzle in puzzles:
        reader = (NetReader if kind == "net" else BridgesReader)(puzzle)
        for hint in follow_hints(visitor):
            assert hint[0]["action"]
            reader.read(hint)
            titles.add(hint[0]["title"])
            for page in every_page(hint):
                check_the_card(page)
        assert visitor.text("#verdict") == "Solved with hints"
        assert reader.deductions >= 5
        visitor.page.evaluate("onward.hidden || onward.click()")
    assert titles >= techniques


def check_the_card(page):
    """Its words fit, and point only to what the board shows."""
    assert not page["overflows"], page
    assert not re.search(r"\b(row|column|ring|tile) \d", page["text"]), page
    assert set(re.findall(r"spoke (\d+)", page["text"])) <= set(page["signposts"]), page
    assert ("◆" in page["text"]) == page["hasSign"], page


def test_a_what_if_is_stepped_through_on_the_board(play):
    (puzzle,) = made("web", level="expert")
    hints = follow_hints(play(puzzle))
    pages = next(pages for pages in hints if any(page["tone"] == "clash" for page in pages))
    start = next(at for at, page in enumerate(pages) if page["tone"] == "supposing")
    end = next(at for at, page in enumerate(pages) if page["tone"] == "clash")
    assert end - start >= 2 and all(page["subject"] is not None for page in pages)
    for made_so_far, page in enumerate(pages[start:end]):
        assert set(page["numbers"]) == {"?", *map(str, range(1, made_so_far + 1))}


def test_a_hint_points_to_a_mistake_first_and_follows_it(play):
    puzzle = hashi("3.4.1", ".....", "1.1..")
    visitor = play(comb(), puzzle)
    visitor.click_at(visitor.tile(8), "middle")
    visitor.click("#hint")
    assert "locked in a wrong position" in visitor.text("#hint-text")
    assert (visitor.indices(".subject"), visitor.text("#hint-place")) == ([8], "row 3, column 3")
    visitor.click("#tabs button:nth-child(2)")
    visitor.click_at(visitor.line(puzzle, 0, 3), times=2)
    visitor.click("#hint")
    assert "too many bridges" in visitor.text("#hint-text")
    visitor.click_at(visitor.line(puzzle, 0, 3))
    assert "crossed out, but it is needed" in visitor.text("#hint-text")
    visitor.click_at(visitor.line(puzzle, 0, 3))
    assert not visitor.sees("#advice")


def test_a_hinted_cross_stays_until_the_line_is_crossed_out(play):
    (puzzle,) = made("web", level="hard")
    visitor = play(puzzle, **PHONE)
    follow_hints(visitor, ".cross.proposed")
    (line,) = visitor.indices(".cross.proposed")
    point = visitor.line(puzzle, *lines_of(puzzle)[line])
    visitor.tap_at(point)
    assert line in visitor.strands() and visitor.indices(".cross.proposed") == [line]
    visitor.tap_at(point)
    assert not visitor.sees("#advice")


def test_a_card_goes_when_what_it_rests_on_is_undone(play):
    visitor = play(*made("net", level="medium"))
    follow_hints(visitor, ".net-marks > :not(:has(.goal)) .end.fact")
    (goal,) = visitor.indices(".goal")
    tile = next(tile for tile in visitor.indices(".end.fact") if tile != goal)
    visitor.click_at(visitor.tile(tile), "middle")
    assert visitor.sees("#advice")
    visitor.press("z")
    visitor.click_at(visitor.tile(tile))
    assert not visitor.sees("#advice")


def test_net_says_when_one_unlocked_tile_is_all_that_is_wrong(play):
    visitor = play(comb())
    visitor.click_at(visitor.tile(0))
    visitor.press("h")
    assert "Only" not in visitor.text("#hint-action")
    visitor.click_at(visitor.tile(4), times=2)
    visitor.press("Escape", "h")
    assert visitor.text("#hint-action").startswith("Only this tile is wrong")
    assert visitor.indices(".goal") == [8]
