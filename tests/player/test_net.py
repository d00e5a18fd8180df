import pytest

from netforge.kinds.net.grids.geometry import cells
from netforge.kinds.net.grids.tilings import TILINGS
from tests.player.boards import comb, net
from tests.player.visitor import PHONE, turned
from tests.support import made


def test_each_grid_plays_to_the_end_in_exactly_par_turns(play):
    boards = [{"grid": grid, "mode": mode} for grid in TILINGS for mode in ("bounded", "torus")]
    boards += [{"mode": "classic"}, {"shape": "ring", "size": 7}, {"walls": 50}]
    puzzles = [made("net", **{"size": 4} | board)[0] for board in boards]
    visitor = play(*puzzles, solutions=False)
    for puzzle in puzzles:
        assert not visitor.sees("#hint") and not visitor.sees("#result")
        filled = [tile for tile, mask in enumerate(puzzle["tiles"]) if mask]
        assert visitor.indices(".net-cells path") == filled
        visitor.solve_at_once(puzzle)
        assert f"{puzzle['par']['turns']} turns, exactly par" in visitor.text("#result"), puzzle
        visitor.page.evaluate("onward.hidden || onward.click()")


# Presses arrows at random, and gives the tiles that the cursor has been on.
WANDER = """count => {
  const seen = new Set();
  for (let step = 0, state = 1; step < 600 && seen.size < count; step += 1) {
    state = (state * 16807) % 2147483647;
    const key = "wasd"[state % 4];
    frame.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    seen.add(document.querySelector(".net-marks .cursor").parentNode.dataset.index);
  }
  return seen.size;
}"""


def test_the_arrows_reach_every_tile_of_every_grid(play):
    puzzles = [made("net", grid=grid, size=3)[0] for grid in TILINGS]
    visitor = play(*puzzles, solutions=False)
    for puzzle in puzzles:
        filled = sum(map(bool, puzzle["tiles"]))
        assert visitor.page.evaluate(WANDER, filled) == filled, puzzle["grid"]
        visitor.click("#following")


def test_a_hex_torus_numbers_the_sides_that_meet(play):
    (puzzle,) = made("net", grid="hex", mode="torus", size=4)
    read = "tags => tags.map(tag => [tag.textContent.trim(), +tag.parentNode.dataset.index])"
    tiles_by_number = {}
    for number, tile in play(puzzle).page.eval_on_selector_all(".seam-number", read):
        tiles_by_number.setdefault(number, []).append(tile)
    grid = cells(puzzle)
    apart = [
        [tile, other]
        for tile, cell in enumerate(grid)
        for side, (other, _) in enumerate(cell["beside"])
        if tile < other and cell["corners"][side] not in grid[other]["corners"]
    ]
    assert sorted(map(sorted, tiles_by_number.values())) == sorted(apart) != []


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
    visitor.touch(visitor.tile(1), seconds=1)
    assert visitor.indices(".net-cells :is(.locked, .held, .hover)") == []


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


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_given_lock_looks_unlike_the_players(play, scheme):
    visitor = play(comb(locked=[3], mode="classic"), color_scheme=scheme)
    visitor.click_at(visitor.tile(5), "middle")
    assert (set(visitor.indices(".rivet")), visitor.indices(".padlock")) == ({3}, [5])
    given, own = (visitor.style(f'.net-cells [data-index="{n}"] path', "fill") for n in (3, 5))
    assert given != own


def test_letter_keys_work_on_a_russian_layout(play):
    visitor = play(comb())
    for key, code in (("ц", "KeyW"), ("у", "KeyE"), ("У", "KeyE"), ("я", "KeyZ"), ("д", "KeyL")):
        visitor.page.dispatch_event("#frame", "keydown", {"key": key, "code": code})
    assert (visitor.angle(1), visitor.indices(".net-cells .locked")) == ("90deg", [1])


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
