import pytest

from tests.player.boards import hashi, imported
from tests.player.visitor import PHONE
from tests.support import made

SQUARE = ("2.3.?", ".....", "1.2..")  # its lines: 0-1, 0-3, 1-2, 1-4, 3-4


@pytest.mark.parametrize("kind", ["web", "hashi"])
def test_it_plays_to_the_end_then_hides_the_answer_until_asked(play, kind):
    (puzzle,) = made(kind, level="hard")
    visitor = play(puzzle, solutions=False)
    assert visitor.text("#par-time").startswith("par ")
    visitor.solve(puzzle)
    assert "Gold" in visitor.text("#verdict")
    assert len(visitor.strands()) == len(puzzle["solution"])
    visitor.wait(3)
    assert visitor.strands() == {}
    visitor.click("#reveal")
    assert len(visitor.strands()) == len(puzzle["solution"])


def test_hashi_plays_to_the_end_under_each_option(play):
    boards = [{"bridges": 1}, {"bridges": 4, "hidden": 2}, {"shape": "diamond", "size": 9}]
    puzzles = [made("hashi", **{"size": 7} | board)[0] for board in boards]
    visitor = play(*puzzles, solutions=False)
    for number, puzzle in enumerate(puzzles, 1):
        visitor.click(f"#tabs button:nth-child({number})")
        visitor.solve_at_once(puzzle)
        assert len(visitor.texts("#tabs .solved")) == number


@pytest.mark.parametrize("kind", ["web", "hashi"])
def test_dragging_or_tapping_from_node_to_node_lays_a_line(play, kind):
    puzzle = hashi(*SQUARE) if kind == "hashi" else made("web")[0]
    visitor = play(puzzle, **PHONE)
    (x1, y1), (x2, y2) = first, second = visitor.node(0), visitor.node(1)
    visitor.touch(first, ((x1 + x2) / 2, (y1 + y2) / 2), second)
    assert visitor.strands() == {0: 1}
    visitor.touch(first, second, (x1 + 2, y1))  # there and back again
    assert visitor.strands() == {0: 1}
    visitor.tap_at(second)
    visitor.tap_at(first)
    laid = {0: 2} if kind == "hashi" else {}
    assert (visitor.strands(), visitor.indices(".cross")) == (laid, [])
    visitor.page.reload()
    assert visitor.strands() == laid


def test_a_tap_where_two_lines_cross_does_not_guess(play):
    puzzle = hashi(".1.", "1.1", ".1.")
    visitor = play(puzzle, **PHONE)
    visitor.tap_at(visitor.line(puzzle, 0, 3, share=0.5))
    assert visitor.strands() == {} and "Two lines cross" in visitor.text("#remark")
    visitor.tap_at(visitor.node(1))
    visitor.tap_at(visitor.node(2))
    assert visitor.strands() == {1: 1}


def test_escape_cancels_an_aim(play):
    visitor = play(hashi(*SQUARE))
    visitor.press("Space")
    assert visitor.indices(".aiming") == [0]
    visitor.press("Escape", "ArrowRight")
    assert (visitor.indices(".aiming"), visitor.strands()) == ([], {})


def test_of_a_web_in_two_parts_the_smaller_fades(play):
    puzzle = imported(kind="web", rings=1, spokes=5, clues=[2, 2, 2, 4, 3, 2])
    visitor = play(puzzle)
    visitor.solve(puzzle, [[0, 3, 1], [0, 4, 1], [2, 3, 1], [3, 4, 1], [1, 5, 1]])
    assert "2 separate parts" in visitor.text("#remark")
    assert (visitor.indices(".stray"), len(visitor.indices(".faded"))) == ([1, 5], 1)


def test_taps_go_through_one_two_cross_and_empty(play):
    puzzle = hashi(*SQUARE)
    visitor = play(puzzle, **PHONE)
    seen = []
    for _ in range(4):
        visitor.tap_at(visitor.line(puzzle, 0, 1))
        seen.append((visitor.strands(), visitor.indices(".cross")))
    assert seen == [({0: 1}, []), ({0: 2}, []), ({}, [0]), ({}, [])]
    visitor.touch(visitor.line(puzzle, 0, 3), seconds=1)
    assert visitor.indices(".cross") == [1]


def test_a_right_click_goes_backwards_and_undo_takes_it_back(play):
    puzzle = hashi(*SQUARE)
    visitor = play(puzzle)
    visitor.click_at(visitor.line(puzzle, 0, 1), "right", times=2)
    assert visitor.strands() == {0: 2}
    visitor.press("z")
    assert (visitor.strands(), visitor.indices(".cross")) == ({}, [0])


def test_the_keyboard_solves_a_hashi_and_spins_a_thread(play):
    visitor = play(hashi("2.3", "...", "..1"))
    visitor.press("Shift+ArrowRight", "Space", "d", "ArrowRight", "Enter", "s")
    assert visitor.sees("#result")
    visitor = play(*made("web"))
    visitor.press("Shift+ArrowUp", "w", "Shift+ArrowRight")
    assert sorted(visitor.strands()) == [0, 6]


def test_a_met_node_has_a_tick_an_overfull_one_a_plus_and_a_hidden_one_neither(play):
    puzzle = hashi(*SQUARE)
    visitor = play(puzzle)
    visitor.click_at(visitor.line(puzzle, 0, 3), times=2)
    visitor.click_at(visitor.line(puzzle, 1, 2))
    assert (visitor.indices(".met .tick"), visitor.indices(".over .plus")) == ([0], [3])


def test_a_part_that_closes_itself_off_fades_and_two_parts_are_no_win(play):
    puzzle = hashi("2.2", "...", "2.2")
    visitor = play(puzzle)
    visitor.click_at(visitor.line(puzzle, 0, 1))
    assert visitor.indices(".faded") == []
    visitor.click_at(visitor.line(puzzle, 0, 1))
    assert visitor.indices(".faded") == [0]
    visitor.click_at(visitor.line(puzzle, 2, 3), times=2)
    assert "2 separate parts" in visitor.text("#remark") and not visitor.sees("#result")


def test_bridges_cannot_cross(play):
    puzzle = hashi("..1..", ".....", "1...1", ".....", "..1..")
    visitor = play(puzzle)
    visitor.click_at(visitor.line(puzzle, 0, 3, share=0.25))
    visitor.click_at(visitor.line(puzzle, 1, 2, share=0.25))
    assert visitor.strands() == {0: 1} and "cannot cross" in visitor.text("#remark")


def test_x_and_an_arrow_put_a_cross_on_a_line_and_take_it_off(play):
    visitor = play(hashi(*SQUARE))
    visitor.press("x", "ArrowDown")
    assert (visitor.indices(".cross"), visitor.strands()) == ([1], {})
    visitor.press("x", "s", "x", "Space", "d")
    assert (visitor.indices(".cross"), visitor.strands()) == ([], {0: 1})
