import pytest

from netforge.kinds.bridges.web.practice import practice_web
from tests.player.boards import hashi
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


def test_a_first_visit_starts_with_the_practice_web_and_a_second_does_not(play):
    visitor = play(*made("web"), skip_practice=False)
    assert visitor.text("#name") == "Practice web"
    visitor.solve(practice_web())
    visitor.click("#onward")
    assert visitor.text("#name") == "Web 3×6"
    visitor.page.reload()
    assert visitor.text("#name") == "Web 3×6"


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
