"""What all kinds share: the clock, saving, hints, results and the page itself."""

import pytest

import netforge
from netforge import player
from tests.player.boards import comb
from tests.player.visitor import PHONE, lines_of
from tests.support import made

HIDE_TAB = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def time_after(visitor, seconds):
    visitor.wait(seconds)
    return visitor.text("#time")


def test_the_clock_runs_from_the_first_move_to_the_solution_while_the_board_is_seen(play):
    visitor = play(comb())
    assert time_after(visitor, 5) == "0:00"
    visitor.click_at(visitor.tile(0))
    assert time_after(visitor, 5) == "0:05"
    visitor.press("p", "e")
    assert (time_after(visitor, 60), visitor.text("#turns")) == ("0:05", "1")
    assert not visitor.sees("#board")
    visitor.click("#resume")
    visitor.page.evaluate(HIDE_TAB, True)
    assert time_after(visitor, 60) == "0:05"
    visitor.page.evaluate(HIDE_TAB, False)
    assert time_after(visitor, 60) == "1:05"
    visitor.click_at(visitor.tile(4), times=2)
    visitor.click_at(visitor.tile(8), "right")
    assert time_after(visitor, 60) == visitor.text("#final-time") == "1:05"
    assert visitor.text("#verdict") == "Solved"  # over par, so no gold


def test_each_puzzle_keeps_its_progress_over_a_reload(play):
    (bridges,) = made("hashi")
    visitor = play(comb(), bridges)
    visitor.click_at(visitor.tile(0))
    visitor.click_at(visitor.tile(1), "middle")
    visitor.wait(7)
    visitor.click("#tabs button:nth-child(2)")
    visitor.solve(bridges, bridges["solution"][:3])
    strands = visitor.strands()
    visitor.page.reload()
    assert visitor.strands() == strands != {}
    visitor.click("#tabs button:nth-child(1)")
    assert (visitor.angle(0), visitor.indices(".net-cells .locked")) == ("90deg", [1])
    assert (visitor.text("#time"), visitor.text("#turns")) == ("0:07", "1")


def test_it_plays_where_the_browser_will_not_save(play):
    refuse = "Storage.prototype.setItem = () => { throw new Error('full'); }"
    visitor = play(comb(), script=refuse)
    visitor.solve(comb())
    assert visitor.sees("#result") and visitor.sees("#unsaved")


def test_a_shared_link_carries_the_time_to_beat_and_not_the_answer(play, arrive):
    visitor = play(comb())
    visitor.click_at(visitor.tile(0))
    visitor.wait(83)
    visitor.click_at(visitor.tile(4), times=2)
    visitor.click_at(visitor.tile(8), "right")
    visitor.click("#share")
    words, link = visitor.page.input_value("#share-text").split("\n")
    assert "1:23" in words and link.endswith("puzzles.html#puzzle=1&beat=83")
    friend = arrive()
    friend.open(link)
    assert (friend.text("#beat"), friend.angle(0)) == ("1:23", "0deg")


@pytest.mark.parametrize(("kind", "size"), [("net", 5), ("web", "2x5"), ("hashi", 7)])
def test_following_the_hints_solves_a_hard_puzzle_and_marks_it_hinted(play, kind, size):
    (puzzle,) = made(kind, size=size, level="hard")
    visitor = play(puzzle)
    reasons, masks = [], list(puzzle.get("tiles", ()))
    while not visitor.sees("#result"):
        visitor.press("h")
        reasons += visitor.texts("#advice .reasoning > p")
        for tile in visitor.indices(".goal"):
            goal = int(visitor.page.get_attribute(".goal", "data-mask"))
            visitor.turn(tile, masks[tile], goal, "square")
            masks[tile] = goal
        for line in visitor.indices(".strands.proposed"):
            visitor.click_at(visitor.line(puzzle, *lines_of(puzzle)[line], share=0.3))
        for line in visitor.indices(".cross.proposed"):
            visitor.click_at(visitor.line(puzzle, *lines_of(puzzle)[line], share=0.3), "middle")
        assert len(reasons) < 200
    assert set(reasons) <= {step["reason"] for step in netforge.explain(puzzle)} and reasons
    assert visitor.text("#verdict") == "Solved with hints"


def test_a_hint_points_to_a_mistake_first(play):
    (puzzle,) = made("web")
    visitor = play(comb(), puzzle)
    visitor.click_at(visitor.tile(8), "middle")
    visitor.click("#hint")
    assert "row 3, column 3 is locked in a wrong position" in visitor.text("#advice")
    visitor.click("#tabs button:nth-child(2)")
    unused = next(line for line in lines_of(puzzle) if [*line, 1] not in puzzle["solution"])
    visitor.click_at(visitor.line(puzzle, *unused))
    visitor.click("#hint")
    assert "should have no thread" in visitor.text("#advice")


def test_without_solutions_the_page_holds_neither_answer_nor_steps():
    for solutions in (True, False):
        text = player.page(made("net"), solutions=solutions).decode()
        assert ('"solution":' in text, '"steps":' in text) == (solutions, solutions)


def test_a_title_and_a_seed_stay_text(play):
    hostile = '</script><b>"&<!--$title'
    visitor = play(*netforge.generate("net", seed=hostile), title=hostile)
    assert visitor.page.title() == visitor.text("#title") == hostile
    assert hostile in visitor.text("#source")


def test_the_rules_the_themes_and_the_list_of_a_long_pack(play):
    visitor = play(*made("hashi", 7), color_scheme="dark")
    visitor.click("#help")
    assert "Join the islands" in visitor.text("#rules") and visitor.texts("#tips li")
    visitor.click("#close-guide")
    dark = visitor.style("body", "color")
    visitor.click("#theme")
    visitor.page.reload()
    assert visitor.style("body", "color") != dark
    visitor.click("#previous")
    assert visitor.page.url.endswith("#puzzle=7")
    visitor.click("#following")
    assert visitor.page.url.endswith("#puzzle=1")


def test_every_board_fits_a_phone_and_a_large_one_zooms(play):
    boards = made("net", size=9), made("web", size="4x6"), made("hashi"), made("net", size=40)
    visitor = play(*(puzzle for (puzzle,) in boards), **PHONE)
    for number in (1, 2, 3, 4):
        visitor.click(f"#tabs button:nth-child({number})")
        assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 360
        width = visitor.page.locator("#board").bounding_box()["width"]
        assert (width <= 360) == (number < 4)
    visitor.click("#zoom-out")
    assert visitor.page.locator("#board").bounding_box()["width"] < width
    visitor.click("#zoom-in")
    assert visitor.page.locator("#board").bounding_box()["width"] == pytest.approx(width)
