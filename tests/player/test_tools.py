"""The tools behind More: redo, a checkpoint, Net's marks and shifting, and the settings."""

import statistics

import pytest

from netforge.kinds.net.grids.tilings import TILINGS
from tests.player.boards import comb, finish_comb, hashi, net
from tests.player.visitor import LOCATE, PHONE
from tests.support import made


def test_the_extra_tools_wait_behind_one_button_and_move_nothing(play):
    visitor = play(*made("net", size=9, mode="torus"), **PHONE)
    board = visitor.box("#board")
    assert not any(map(visitor.sees, ("#redo", "#checkpoint", "#marking", "#shift-up")))
    visitor.page.tap("#more")
    visitor.page.reload()
    assert visitor.sees("#shift-up") and visitor.box("#board") == board


@pytest.mark.parametrize("key", ["y", "Control+y", "Control+Shift+z"])
def test_redo_survives_a_reload_and_ends_with_a_new_move(play, key):
    visitor = play(comb())
    visitor.press("w", "e", "e", "e", "r", "z", "z", "z")
    visitor.page.reload()
    visitor.press(key)
    assert (visitor.angle(1), visitor.text("#turns")) == ("180deg", "2")
    visitor.press("w", "q", key)
    assert visitor.angle(1) == "90deg"


def test_a_what_if_is_tried_from_a_checkpoint_and_taken_back_at_once(play):
    visitor = play(hashi("2.3.?", ".....", "1.2.."), **PHONE)
    visitor.page.tap("#more")
    visitor.touch(visitor.node(0), visitor.node(1))
    assert visitor.page.is_disabled("#go-back")
    visitor.page.tap("#checkpoint")
    for a, b in ((0, 1), (1, 2), (3, 4)):
        visitor.touch(visitor.node(a), visitor.node(b))
    visitor.page.reload()
    visitor.page.tap("#go-back")
    assert visitor.strands() == {0: 1}
    visitor.page.tap("#redo")
    assert visitor.strands() == {0: 2}
    visitor.press("z", "z", "b")
    assert visitor.strands() == {0: 1}
    visitor.press("z", "Shift+ArrowDown")  # A new move leaves the checkpoint's line of play.
    assert visitor.page.is_disabled("#go-back")


def test_a_border_is_marked_for_cable_and_for_none_and_no_turn_is_counted(play):
    visitor = play(comb(), **PHONE)
    visitor.page.tap("#more")
    visitor.page.tap("#marking")
    (x1, y), (x2, _) = visitor.tile(3), visitor.tile(4)
    seen = []
    for off in (-6, 6, -6, 6):
        visitor.tap_at(((x1 + x2) / 2 + off, y))
        seen.append((visitor.indices(".note-cable"), visitor.indices(".note-gap")))
    assert seen == [([3, 4], []), ([], [3, 4]), ([], []), ([3, 4], [])]
    visitor.page.reload()
    assert visitor.indices(".note-cable") == [3, 4]
    visitor.press("z")
    visitor.solve(comb())
    assert "exactly par" in visitor.text("#result")


def test_a_digit_marks_a_side_and_a_hint_finds_a_wrong_mark(play):
    visitor = play(comb())
    visitor.press("1", "1", "h")
    assert visitor.indices(".note-gap") == [1, 4]
    assert "A mark on a border" in visitor.text("#hint-text")
    visitor.press("Escape", "z", "h")
    assert visitor.sees(".goal")


def centres(visitor, puzzle):
    tiles = [[f'.net-cells [data-index="{n}"] path', 0] for n in range(len(puzzle["tiles"]))]
    found = visitor.page.evaluate(f"tiles => tiles.map({LOCATE})", tiles)
    return [(round(x, 1), round(y, 1)) for x, y in found]


def test_every_torus_shifts_each_way_and_back_and_plays_to_its_end_shifted(play):
    puzzles = [made("net", grid=grid, mode="torus", size=6)[0] for grid in TILINGS]
    visitor = play(*puzzles, solutions=False)
    for puzzle in puzzles:
        home = centres(visitor, puzzle)
        for there, back, axis in (("Right", "Left", 0), ("Down", "Up", 1)):
            visitor.press(f"Shift+Arrow{there}")
            shifted = centres(visitor, puzzle)
            moves = [round(new[axis] - old[axis]) for new, old in zip(shifted, home, strict=True)]
            assert sorted(shifted) == sorted(home) and statistics.mode(moves) > 0, puzzle["grid"]
            visitor.press(f"Shift+Arrow{back}")
            assert centres(visitor, puzzle) == home
        visitor.press("Shift+ArrowRight", "Shift+ArrowDown")
        visitor.solve_at_once(puzzle)
        assert "exactly par" in visitor.text("#result")
        visitor.page.evaluate("onward.hidden || onward.click()")


def test_a_shift_moves_the_seam_and_survives_a_reload(play):
    (puzzle,) = made("net", mode="torus", size=4)
    visitor = play(puzzle, comb(), **PHONE)
    corner = visitor.tile(0)
    visitor.page.tap("#more")
    visitor.page.tap("#shift-left")
    visitor.page.reload()
    assert visitor.tile(1) == corner and visitor.indices(".seam").count(1) == 2
    visitor.page.tap("#tabs button:nth-child(2)")
    assert not visitor.sees("#shift-left")


def looping(mode="bounded"):
    """One turn of tile 0 closes a loop of tiles 0, 1, 3 and 4, with a branch to tile 2."""
    return net(3, [3, 14, 8, 3, 9, 1], server=5, mode=mode)


@pytest.mark.parametrize(("mode", "marked"), [("bounded", [0, 1, 3, 4]), ("classic", [])])
def test_a_closed_loop_is_marked_where_the_rules_forbid_one(play, mode, marked):
    visitor = play(looping(mode))
    visitor.click_at(visitor.tile(0))
    assert (visitor.indices(".looped"), visitor.indices(".sealed")) == (marked, [0, 1, 2, 3, 4])


def test_a_sealed_group_is_marked_once_the_player_has_touched_it(play):
    visitor = play(net(2, [2, 8, 1, 1], server=3))
    assert visitor.indices(".sealed") == []
    visitor.click_at(visitor.tile(0), "middle")
    assert visitor.indices(".sealed") == [0, 1] and "sealed off" in visitor.text("#remark")


def test_the_clock_and_the_error_marks_can_be_hidden(play):
    visitor = play(looping(), hashi("1.1", "...", "1.1"), comb())
    visitor.click_at(visitor.tile(0))
    visitor.click("#more")
    visitor.click("#open-settings")
    visitor.click("#hide-clock")
    visitor.click("#hide-errors")
    visitor.press("Escape")
    assert not any(map(visitor.sees, ("#time", ".fault", "#remark")))
    visitor.click("#tabs button:nth-child(2)")
    visitor.page.reload()
    visitor.press("Shift+ArrowRight", "Shift+ArrowRight")
    assert visitor.strands() == {0: 2} and visitor.indices(".over, .faded, .stray") == []
    visitor.click("#tabs button:nth-child(3)")
    visitor.click_at(visitor.tile(0))
    visitor.wait(7)
    finish_comb(visitor)
    assert visitor.text("#final-time") == "0:07"
