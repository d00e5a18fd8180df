import pytest

from netforge.kinds.net.shapes import turned
from tests.player.boards import comb, net
from tests.player.visitor import PHONE
from tests.support import made


@pytest.mark.parametrize(
    ("mode", "grid", "size"),
    [
        *((mode, "square", 5) for mode in ("bounded", "torus", "classic")),
        *(("bounded", "hex", 4), ("torus", "hex", 4), ("torus", "hex", "4x5")),
    ],
)
def test_each_mode_plays_to_the_end_in_exactly_par_turns(play, mode, grid, size):
    (puzzle,) = made("net", mode=mode, grid=grid, size=size)
    visitor = play(puzzle, solutions=False)
    assert not visitor.sees("#hint") and not visitor.sees("#result")
    visitor.solve(puzzle)
    assert f"{puzzle['par']['turns']} turns, exactly par" in visitor.text("#result")


def test_the_mouse_turns_both_ways_and_locks(play):
    visitor = play(comb())
    corner = visitor.tile(0)
    visitor.click_at(corner)
    assert visitor.angle(0) == "90deg"
    visitor.click_at(corner, "right", times=2)
    assert visitor.angle(0) == "-90deg"
    visitor.click_at(corner, "middle")
    visitor.click_at(corner)
    assert (visitor.angle(0), visitor.indices(".net-cells .locked")) == ("-90deg", [0])
    assert "locked" in visitor.text("#remark")
    visitor.click_at(corner, "middle")
    assert (visitor.indices(".net-cells .locked"), visitor.text("#turns")) == ([], "3")


def test_a_finger_taps_holds_reverses_and_drags_without_a_move(play):
    visitor = play(comb(), **PHONE)
    visitor.tap_at(visitor.tile(0))
    visitor.touch(visitor.tile(1), seconds=1)
    visitor.touch(visitor.tile(2), visitor.tile(5))
    visitor.click("#reverse")
    visitor.tap_at(visitor.tile(8))
    assert [visitor.angle(tile) for tile in (0, 1, 2, 8)] == ["90deg", "0deg", "0deg", "-90deg"]
    assert visitor.indices(".net-cells .locked") == [1]


@pytest.mark.parametrize(
    "keys", [("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"), ("w", "a", "s", "d")]
)
def test_the_cursor_goes_four_ways(play, keys):
    visitor = play(comb())
    visits = []
    for key in keys:
        visitor.press(key)
        visits += visitor.indices(".net-marks .cursor")
    assert visits == [1, 0, 3, 4]


def test_keys_turn_lock_undo_and_restart(play):
    visitor = play(comb())
    visitor.press("w")
    for key, angle in [
        *(("Space", 90), ("Enter", 180), ("e", 270), ("q", 180), ("Shift+Space", 90)),
        *(("l", 90), ("e", 90), ("l", 90), ("e", 180), ("z", 90), ("Control+z", 90)),
    ]:
        visitor.press(key)
        assert visitor.angle(1) == f"{angle}deg", key
    assert visitor.indices(".net-cells .locked") == [1]  # the last undo took back the unlocking
    visitor.press("r")
    assert (visitor.angle(1), visitor.text("#turns")) == ("0deg", "0")


def test_locks_and_undone_turns_do_not_count_against_par(play):
    puzzle = comb()
    visitor = play(puzzle)
    visitor.click_at(visitor.tile(3), times=2)
    visitor.click("#undo")
    visitor.click("#undo")
    visitor.click_at(visitor.tile(3), "middle")
    visitor.solve(puzzle)
    assert "exactly par" in visitor.text("#result")


def test_a_given_lock_neither_turns_nor_opens(play):
    visitor = play(comb(locked=[3], mode="classic"))
    for button in ("left", "middle", "left"):
        visitor.click_at(visitor.tile(3), button)
    assert (visitor.angle(3), visitor.indices(".net-cells .given")) == ("0deg", [3])


def test_what_the_server_reaches_is_filled_and_the_rest_hollow(play):
    visitor = play(net(3, [1, 10, 8]))
    assert visitor.indices(".net-cables .reached") == [0]
    core, sheath = (f'.net-cables [data-index="1"] .{part}' for part in ("core", "sheath"))
    assert visitor.style(core, "stroke") != visitor.style(sheath, "stroke")
    visitor.click_at(visitor.tile(0))
    assert visitor.indices(".net-cables .reached") == [0, 1, 2]
    assert visitor.style(core, "stroke") == visitor.style(sheath, "stroke")


def test_a_connected_board_with_a_dangling_end_is_no_win(play):
    visitor = play(net(2, [turned(6, 3, 4), 12, 1, 9], mode="classic"))
    visitor.click_at(visitor.tile(0))
    assert visitor.indices(".net-cables .reached") == [0, 1, 2, 3]
    assert "dangles" in visitor.text("#remark") and not visitor.sees("#result")


@pytest.mark.parametrize(("mode", "wins"), [("classic", True), ("bounded", False)])
def test_a_loop_wins_only_in_classic(play, mode, wins):
    visitor = play(net(2, [3, 12, 3, 9], mode=mode))
    visitor.click_at(visitor.tile(0))
    assert visitor.sees("#result") == wins


def test_no_cable_crosses_a_wall(play):
    visitor = play(net(2, [1, 8], walls=[[0, 1]]))
    visitor.click_at(visitor.tile(0))
    assert visitor.indices(".net-cables .reached") == [0]
