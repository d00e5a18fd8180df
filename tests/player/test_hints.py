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
    ("kind", "count", "options", "expected"),
    [
        ("hashi", 1, DEEP_HASHI, {"Shared neighbours", "Fencing in", "0/2"}),
        ("hashi", 1, {"size": 8, "level": "hard", "bridges": 3, "hidden": 2}, set()),
        ("web", 3, {"level": "hard"}, {"Dead ends"}),
        ("net", 1, DEEP_NET, {"Pincer", "Double plug"}),
        ("net", 1, HEX_TORUS | {"size": 5, "level": "hard", "seed": "r"}, set()),
        ("net", 1, {"size": 5, "level": "hard", "grid": "cube", "walls": 20}, set()),
    ],
)
def test_each_hint_follows_from_what_is_displayed(play, kind, count, options, expected):
    puzzles = list(netforge.generate(kind, count=count, **{"seed": "qa"} | options))
    visitor, seen = play(*puzzles, **PHONE), set()
    for puzzle in puzzles:
        reader = (NetReader if kind == "net" else BridgesReader)(puzzle)
        for hint in follow_hints(visitor):
            assert hint[0]["action"]
            reader.read(hint)
            seen.add(hint[0]["title"])
            for page in every_page(hint):
                check_the_card(page)
                seen.update(line["start"] for line in page["lines"])
        assert visitor.text("#verdict") == "Solved with hints"
        assert reader.deductions >= 5
        visitor.page.evaluate("onward.hidden || onward.click()")
    assert seen >= expected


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


def ask(visitor, text):
    """Play on hints until one says this, and leave it open."""
    follow_hints(visitor, text=text)
    assert visitor.sees("#advice")


def read_on(visitor):
    while visitor.text("#hint-text").endswith("…"):
        visitor.page.tap("#hint-next")


@pytest.mark.parametrize("kind", ["net", "hashi"])
def test_a_hint_keeps_the_zoom_buttons_and_is_closed_by_a_tap(play, kind):
    visitor = play(*made(kind, size=15), **PHONE)
    visitor.page.tap("#hint")
    width = visitor.box("#board")["width"]
    visitor.page.tap("#zoom-in")
    assert visitor.box("#board")["width"] > width and visitor.sees("#advice")
    zoom, title = visitor.box("#zoom"), visitor.box("#hint-title")
    assert zoom["x"] + zoom["width"] <= title["x"]
    visitor.page.tap("#hint-close")
    assert not visitor.sees("#advice") and visitor.sees("#prompt")


@pytest.mark.parametrize(("kind", "options"), [("net", {"size": 6}), ("web", {})])
def test_german_hints_fit_a_small_phone_and_lose_no_word(play, kind, options):
    (puzzle,) = made(kind, level="expert", **options)
    hints = follow_hints(play(puzzle, lang="de", **PHONE))
    pages = [page for hint in hints for page in every_page(hint)]
    assert not any(page["overflows"] for page in pages)
    assert all(page["text"].endswith(".") and "…" not in page["text"] for page in pages)
    assert kind == "web" or any(page["parts"] > 1 for page in pages)


def test_a_hint_says_what_its_tile_lost_earlier_however_often_it_is_read(play):
    visitor = play(*netforge.generate("net", count=1, **DEEP_NET), **PHONE)
    ask(visitor, "It is known that this bend does not point up and right.*points right and down")
    for _ in range(2):
        read_on(visitor)
        visitor.page.tap("#hint-links button")
        assert visitor.text("#hint-title") == "An earlier step"
        visitor.page.tap("#hint-close")
        visitor.page.tap("#hint")
        read_on(visitor)
        assert visitor.text("#hint-next") == "Why? ›"


def test_why_opens_on_the_hints_own_what_if_and_one_tap_leads_back_from_any_depth(play):
    visitor = play(*netforge.generate("hashi", count=1, **DEEP_HASHI), **PHONE)
    ask(visitor, "Fencing in[^]*From earlier:A")
    first, (subject,) = visitor.text("#hint-text"), visitor.indices(".subject")
    read_on(visitor)
    visitor.page.tap("#hint-next")
    assert (visitor.text("#hint-title"), visitor.indices(".subject")) == ("What if?", [subject])
    assert int(visitor.text("#hint-count").removeprefix("1/")) <= 6
    while not visitor.sees("#hint-links button"):
        visitor.page.tap("#hint-next")
    visitor.page.tap("#hint-links button")
    assert visitor.text("#hint-title") == "An earlier step"
    assert visitor.sees("#hint-back") and not visitor.sees("#hint-action")
    visitor.page.tap("#hint-home")
    assert visitor.text("#hint-text") == first and visitor.sees("#hint-action")


def test_a_hint_says_how_to_move_with_the_input_last_used(play):
    (puzzle,) = made("web", level="hard")
    visitor = play(puzzle, **PHONE)
    follow_hints(visitor, ".cross.proposed")
    for use, words in [
        (visitor.page.tap, "Hold the marked line"),
        (visitor.page.click, "Right-click the marked line"),
        (lambda _: visitor.press("h"), "Press X and then"),
    ]:
        visitor.page.click("#hint-close")
        use("#hint")
        assert visitor.text("#hint-action").startswith(words)


@pytest.mark.parametrize(
    ("kind", "options"), [("net", {"size": 5}), ("web", {}), ("hashi", {"size": 7})]
)
def test_the_keys_that_hints_name_solve_the_puzzle(play, kind, options):
    arrows = dict(zip("↑→↓←", ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), strict=True))
    visitor = play(*made(kind, level="hard", **options))
    for _ in range(200):
        if visitor.sees("#result"):
            break
        if not visitor.sees("#advice"):
            visitor.press("h")
        keys = re.search(r"Press (Space|Shift\+.|X and then .)", visitor.text("#hint-action"))[1]
        visitor.press(
            *(re.sub("[↑→↓←]", lambda m: arrows[m[0]], k) for k in keys.split(" and then "))
        )
    assert visitor.text("#verdict") == "Solved with hints"


def test_the_rules_explain_the_numbers_round_a_torus(play):
    visitor = play(*made("net", size=4, **HEX_TORUS))
    assert visitor.indices(".seam-number")
    visitor.click("#help")
    assert "Two sides with the same number touch each other" in visitor.text("#rules")
