"""The board never moves under a finger, and a large one pans, glides and zooms."""

import pytest

from tests.player.boards import comb, hashi
from tests.player.visitor import PHONE, lines_of
from tests.support import made

SIDEWAYS = """() => [...document.querySelectorAll("body *:not(#frame *, option)")]
  .filter(node => node.checkVisibility() && node.getBoundingClientRect().right > innerWidth)
  .map(node => node.id || node.tagName)"""


@pytest.fixture
def large(play):
    return play(*made("net", size=25, level="easy"), solutions=False, **PHONE)


def middle_of(visitor):
    box = visitor.box("#stage")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def untouched(visitor):
    return visitor.page.is_disabled("#undo")


def test_no_card_moves_the_board_and_all_fits_the_smallest_phone(play):
    puzzles = [*made("net", size=9, level="hard"), *made("web"), *made("hashi")]
    visitor = play(*puzzles, **PHONE)
    for number, puzzle in enumerate(puzzles, 1):
        visitor.page.tap(f"#tabs button:nth-child({number})")
        board = visitor.box("#board")
        visitor.page.tap("#hint")
        assert visitor.box("#board") == board and board["width"] > 240
        for part in ("#tabs", "#board", "#tools", "#hint-action", "#hint-text"):
            box = visitor.box(part)
            assert box["y"] >= 0 and box["y"] + box["height"] <= 600, part
        visitor.solve_at_once(puzzle)
        assert visitor.sees("#result") and visitor.box("#board") == board
        assert visitor.page.evaluate("document.documentElement.scrollHeight") == 600


def test_a_second_tap_lands_where_the_first_did_though_the_first_closed_the_hint(play):
    (puzzle,) = made("net", size=9, level="hard")
    visitor = play(comb(), puzzle, **PHONE)
    visitor.page.tap("#tabs button:nth-child(2)")
    visitor.page.tap("#hint")
    (tile,) = visitor.indices(".goal")
    point = visitor.tile(tile)
    for _ in range(4):
        visitor.tap_at(point)
    assert not visitor.sees("#advice") and visitor.angle(tile) == "360deg"


@pytest.mark.parametrize("lang", ["en", "de"])
def test_nothing_overflows_sideways_at_320_with_a_time_to_beat(play, lang):
    narrow = PHONE | {"viewport": {"width": 320, "height": 568}}
    visitor = play(*made("net", 4, size=9, mode="torus"), title="Long " * 20, lang=lang, **narrow)
    visitor.open(visitor.page.url.split("#")[0] + "#puzzle=2&beat=4000")
    visitor.page.tap("#hint")
    assert visitor.sees("#beat") and visitor.page.evaluate(SIDEWAYS) == []


def test_a_touch_that_stops_a_flick_turns_nothing(large):
    x, y = middle_of(large)
    large.fingers("Start", (x, y))
    for step in (1, 2, 3):
        large.context.clock.run_for(16)
        large.fingers("Move", (x - 15 * step, y))
    large.fingers("End")
    lifted = large.box("#board")["x"]
    large.context.clock.run_for(50)
    gliding = large.box("#board")["x"]
    large.touch((x, y))
    large.context.clock.run_for(500)
    assert lifted > gliding == large.box("#board")["x"] and untouched(large)
    large.touch((x, y))
    assert large.text("#turns") == "1"


def test_resting_before_a_drag_locks_nothing(large):
    (x, y), before = middle_of(large), large.box("#board")
    large.touch((x, y), (x + 30, y), (x + 60, y + 20), seconds=1)
    assert large.box("#board")["x"] == pytest.approx(before["x"] + 60, abs=1) and untouched(large)


def test_a_pinch_zooms_about_the_fingers_and_the_view_and_reverse_survive_a_reload(large):
    x, y = large.tile(313)
    width = large.box("#board")["width"]
    large.fingers("Start", (x - 30, y), (x + 30, y))
    for reach in (45, 60):
        large.fingers("Move", (x - reach, y), (x + reach, y))
    large.fingers("End")
    zoomed = large.box("#board")
    assert zoomed["width"] == pytest.approx(2 * width, rel=0.01) and untouched(large)
    assert large.tile(313) == pytest.approx([x, y], abs=2)
    large.page.tap("#reverse")
    large.page.reload()
    assert large.box("#board") == pytest.approx(zoomed, abs=1.5)
    large.tap_at(large.tile(313))
    assert large.angle(313) == "-90deg"
    large.page.tap("#zoom-out")
    assert large.box("#board")["width"] < zoomed["width"]


def test_a_mouse_drag_pans_and_an_undo_off_screen_is_shown(play):
    visitor = play(*made("net", size=40, level="easy"), solutions=False)
    tile, (x, y) = 40 * 20 + 14, middle_of(visitor)
    visitor.click_at(visitor.tile(tile))
    mouse = visitor.page.mouse
    mouse.move(x + 200, y)
    mouse.down()
    mouse.move(x - 200, y, steps=3)
    mouse.up()
    assert tile not in visitor.indices(".net-cells path") and visitor.text("#turns") == "1"
    visitor.click("#undo")
    stage = visitor.box("#stage")
    assert stage["x"] < visitor.tile(tile)[0] < stage["x"] + stage["width"]
    assert visitor.indices(".undone") == [tile]


def test_a_drag_on_a_board_that_fits_moves_nothing(play):
    visitor = play(comb(), **PHONE)
    before = visitor.box("#board")
    visitor.touch(visitor.tile(7), visitor.tile(4), visitor.tile(1))
    assert visitor.box("#board") == before and untouched(visitor)


def test_a_tap_during_a_glide_that_has_met_the_edge_turns_its_tile(large):
    x, y = middle_of(large)
    large.page.evaluate("frame.scrollLeft = 100")
    large.fingers("Start", (x - 100, y))
    for step in (1, 2, 3):
        large.context.clock.run_for(16)
        large.fingers("Move", (x - 100 + 30 * step, y))
    large.fingers("End")
    large.context.clock.run_for(50)
    large.touch((x, y))
    assert large.page.evaluate("frame.scrollLeft") == 0 and large.text("#turns") == "1"


@pytest.mark.parametrize("order", [1, -1])
def test_a_pinch_with_one_finger_off_the_board_zooms_and_makes_no_move(large, order):
    (x, y), prompt = middle_of(large), large.box("#panel")
    width = large.box("#board")["width"]
    first, second = [(x, y), (x, prompt["y"] + 8)][::order]
    large.fingers("Start", first)
    large.fingers("Start", first, second)
    large.wait(1)
    for spread in (20, 40):
        large.fingers("Move", *[(x, y), (x, prompt["y"] + 8 + spread)][::order])
    large.fingers("End")
    assert untouched(large) and large.box("#board")["width"] > width


def test_a_second_tap_just_outside_its_node_joins_the_two_and_no_third(play):
    visitor = play(hashi("2.3.?", ".....", "1.2.."), **PHONE)
    (x, y), disc = visitor.node(1), visitor.box('.nodes [data-index="1"] .disc')
    visitor.tap_at(visitor.node(0))
    visitor.tap_at((x + disc["width"] / 2 + 4, y))
    assert visitor.strands() == {0: 1}


def test_a_swipe_past_its_island_and_the_next_lays_one_bridge(play):
    visitor = play(hashi("2.3.?", ".....", "1.2.."), **PHONE)
    visitor.touch(visitor.node(0), visitor.node(1), visitor.node(2))
    assert visitor.strands() == {0: 1}


def test_undo_ends_an_aim(play):
    visitor = play(hashi("2.3.?", ".....", "1.2.."), **PHONE)
    visitor.tap_at(visitor.node(0))
    visitor.page.tap("#undo")
    visitor.tap_at(visitor.node(1))
    assert (visitor.strands(), visitor.indices(".aiming")) == ({}, [1])


def test_a_wide_board_and_a_tall_one_use_the_screen(play):
    puzzles = [*made("net", size="30x12", level="easy"), *made("hashi", size="9x13")]
    visitor = play(*puzzles, **PHONE)
    assert visitor.box("#stage")["height"] > 280
    visitor.page.tap("#tabs button:nth-child(2)")
    assert visitor.box("#board")["width"] > 250 and visitor.page.evaluate(SIDEWAYS) == []
    visitor.touch(visitor.line(puzzles[1], *lines_of(puzzles[1])[0], share=0.4), seconds=1)
    assert visitor.page.eval_on_selector(".cross", "x => x.getBoundingClientRect().width") > 7


def test_the_button_that_shows_a_faded_web_is_in_view(play):
    (puzzle,) = made("web")
    visitor = play(puzzle, lang="de", **PHONE)
    visitor.solve_at_once(puzzle)
    visitor.wait(3)
    box = visitor.box("#reveal")
    visitor.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] - 2))
    assert len(visitor.strands()) == len(puzzle["solution"])


def test_on_a_zoomed_hashi_a_drag_that_stops_short_of_an_island_pans(play):
    rows = ["." * 25] * 25
    rows[0], rows[24] = "2......1".ljust(25, "."), "2".ljust(24, ".") + "1"
    visitor = play(hashi(*rows), **PHONE)
    visitor.page.evaluate("frame.scrollLeft = 100")
    x, y = visitor.node(1)
    visitor.touch((x, y), (x - 30, y), (x - 60, y))
    assert visitor.node(1) == pytest.approx([x - 60, y], abs=1) and untouched(visitor)
