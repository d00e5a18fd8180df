"""The clock, the result, and challenges."""

import pytest

from netforge import player
from tests.player.boards import comb, finish_comb

HIDE_TAB = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def time_after(visitor, seconds):
    visitor.wait(seconds)
    return visitor.text("#time")


def solve_in(visitor, seconds):
    visitor.click_at(visitor.tile(0))
    visitor.wait(seconds)
    finish_comb(visitor)


def shared_by(visitor):
    visitor.click("#share")
    return visitor.page.input_value("#share-text").split("\n")


@pytest.fixture
def online(tmp_path, host):
    (tmp_path / "comb.html").write_bytes(player.page([comb()]))
    return f"{host}/comb.html"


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
    visitor.click("#help")
    assert time_after(visitor, 60) == "0:05"
    visitor.click("#close-guide")
    assert time_after(visitor, 60) == "1:05"
    finish_comb(visitor)
    assert time_after(visitor, 60) == visitor.text("#final-time") == "1:05"
    assert visitor.text("#verdict") == "Solved"  # over par, so no gold


@pytest.mark.parametrize("hidden", [False, True])
def test_a_second_window_never_winds_the_clock_back(arrive, online, hidden):
    first = arrive()
    first.open(online)
    first.click_at(first.tile(0))
    first.wait(100)
    second = first.other_window(f"{online}#puzzle=1&beat=30")
    second.page.evaluate(HIDE_TAB, hidden)
    first.wait(20)
    first.click_at(first.tile(4), times=2)
    second.page.evaluate(HIDE_TAB, False)
    second.page.wait_for_selector('.net-cables [data-index="4"][style*="180deg"]')
    second.click_at(second.tile(8), "right")
    first.page.wait_for_selector("#result")
    for window in (first, second):
        assert (window.text("#verdict"), window.text("#final-time")) == ("Solved", "2:00")


def test_playing_again_keeps_the_result_and_share(play):
    visitor = play(comb())
    solve_in(visitor, 83)
    visitor.press("r")
    visitor.page.reload()
    assert (visitor.angle(0), visitor.text("#time")) == ("0deg", "0:00")
    assert visitor.text("#final-time") == "1:23"
    solve_in(visitor, 2)
    assert visitor.text("#verdict") == "Solved" and "in 1:23" in visitor.text("#facts")
    visitor.click("#again")
    (words,) = shared_by(visitor)  # and no link, which would be a path on this disk
    assert "1:23" in words and "file:" not in words


def test_a_challenge_says_who_won_by_first_solves_and_who_used_hints(arrive, online):
    sender, friend = arrive(), arrive()
    sender.open(online)
    solve_in(sender, 83)
    friend.open(shared_by(sender)[1])
    assert "1:23, without hints" in friend.text("#challenge") and friend.angle(0) == "0deg"
    friend.press("h")
    solve_in(friend, 90)
    lost = "Your friend won by 0:07: 1:23 against your 1:30. Only you used hints."
    assert friend.text("#outcome") == lost
    friend.click("#again")
    solve_in(friend, 5)
    reply = shared_by(friend)[1]
    friend.open(reply)  # one's own link changes nothing
    assert (friend.text("#outcome"), friend.text("#beat")) == (lost, "1:23")
    sender.open(reply)
    won = "You won by 0:07: 1:23 against your friend’s 1:30. Only your friend used hints."
    assert sender.text("#outcome") == won


def test_a_link_of_version_1_is_still_a_challenge(arrive, online):
    visitor = arrive()
    visitor.open(f"{online}#puzzle=1&beat=83")
    solve_in(visitor, 83)
    assert visitor.text("#outcome") == "A draw: you both took 1:23. You used no hints."
