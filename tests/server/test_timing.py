"""The time that a page shows, and solves that must wait for the server. Every clock is fake."""

import json
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.server.browsing import (
    begin,
    choose,
    joined,
    on_one_database,
    player_of,
    says,
    submit,
    table_is,
    wait,
)
from tests.server.serving import publish


def status_of(visitor, server, puzzle):
    return server.board(puzzle, player_of(visitor, server).token)["you"]["status"]


def test_a_solve_outlives_a_five_minute_outage_and_a_closed_tab(server, day, visit):
    ada = joined(visit, server, "Ada")
    begin(ada)
    choose(ada, 2)
    begin(ada)
    wait(server, 27, ada)
    server.kill()
    try:
        ada.solve_at_once(day[1])
        says(ada, "#standing", "Your solve is saved, and will be sent again.")
        for _ in range(5):
            with ada.page.expect_event("requestfailed", lambda sent: "solves" in sent.url):
                wait(server, 60, ada)
    finally:
        server.start()
    with ada.page.expect_response("**/api/solves"):
        wait(server, 5, ada)
    says(ada, "#standing", "Solved, but not ranked: your solve reached the server too late")
    assert (status_of(ada, server, day[1]), ada.text("#final-time")) == ("late", "0:27")

    choose(ada, 1)
    ada.context.set_offline(True)
    ada.solve_at_once(day[0])
    says(ada, "#standing", "will be sent again")
    her = player_of(ada, server)
    ada.open("about:blank")  # Playwright would put a page back online as it closed it.
    ada.page.close()
    ada.context.set_offline(False)
    tomorrow = date.fromisoformat(day[0]["date"]) + timedelta(1)
    publish(server.site, str(tomorrow))
    wait(server, 24 * 3600, ada)
    assert server.board(day[0], her.token)["you"]["status"] == "playing"
    with ada.context.expect_event("response", lambda answer: "solves" in answer.url):
        ada = ada.other_window(f"{server.address}/{tomorrow}.html")
    assert server.board(day[0], her.token)["you"]["status"] == "late"
    assert server.board(day[0])["solves"] == server.board(day[1])["solves"] == 0


@on_one_database
def test_a_solve_goes_as_soon_as_the_network_the_tab_or_any_call_is_back(server, day, visit):
    """The page's clock stands still, so no timer of its own can send them."""
    ada = joined(visit, server, "Ada")
    comebacks = (
        lambda: ada.page.evaluate("dispatchEvent(new Event('online'))"),
        lambda: ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        lambda: ada.click("#open-account"),
    )
    for number, (puzzle, come_back) in enumerate(zip(day, comebacks, strict=True), 1):
        choose(ada, number)
        begin(ada)
        ada.page.route("**/api/**", lambda route: route.abort())
        ada.solve_at_once(puzzle)
        says(ada, "#standing", "will be sent again")
        says(ada, "#result-slot", "could not be loaded")
        server.clock.advance(30)
        ada.page.unroute_all()
        come_back()
        says(ada, "#standing", "Rank 1 of 1 in the world, in 0:30")


@on_one_database
def test_a_short_outage_counts_and_the_page_says_so(server, day, visit):
    ada = joined(visit, server, "Ada")
    begin(ada)
    wait(server, 27, ada)
    ada.page.route("**/api/**", lambda route: route.abort())
    ada.solve_at_once(day[0])
    says(ada, "#standing", "will be sent again")
    says(ada, "#result-slot", "could not be loaded")
    ada.page.unroute_all()
    wait(server, 10, ada)
    says(ada, "#standing", "in 0:37. That includes 0:10 in which the server could not be reached.")


@on_one_database
def test_a_solve_that_release_1_1_left_unsent_is_kept(server, day, visit):
    ada = joined(visit, server, "Ada")
    begin(ada)
    stored = ada.page.evaluate("({ ...localStorage })")
    (name,) = (name for name in stored if ":attempt/" in name)
    unsent = {"solution": day[0]["solution"], "hinted": False}
    old = {"status": "playing", "unsent": unsent, "player": json.loads(stored[name])["player"]}
    ada.page.evaluate("pair => localStorage.setItem(...pair)", [name, json.dumps(old)])
    with ada.page.expect_response("**/api/solves"):
        ada.page.reload()
    assert status_of(ada, server, day[0]) == "late"


@on_one_database
def test_gold_is_judged_by_the_clock_that_set_the_par(server, day, visit):
    slow = joined(visit, server, "Slow")
    began = server.clock.now
    begin(slow)
    slow.click("#pause")
    server.race(day[0], [10] * 30)  # The par moves while the page is open.
    slow.wait(10)
    says(slow, "#time", "0:10")
    slow.click("#resume")
    server.clock.advance(began + 12 - server.clock.now)
    slow.solve_at_once(day[0])
    for _ in range(2):
        says(slow, "#standing", "Rank 31 of 31 in the world, in 0:12")
        says(slow, "#facts", "0:01 over par")
        shown = [slow.text(one) for one in ("#verdict", "#final-time", "#time")]
        assert shown == ["Solved", "0:12", "0:12"]
        slow.page.reload()

    guest = visit(server)
    guest.click("#just-play")
    guest.page.wait_for_selector("#board")
    guest.wait(15)  # Thinking before the first move counts, as it does on the server.
    guest.solve_at_once(day[0])
    assert (guest.text("#verdict"), guest.text("#final-time")) == ("Solved", "0:15")


@on_one_database
def test_a_game_left_overnight_says_that_it_is_past_ranking_and_keeps_its_time(server, day, visit):
    ada = joined(visit, server, "Ada")
    begin(ada)
    wait(server, 20, ada)
    address = f"{server.address}/{day[0]['date']}.html"
    ada.page.close()
    wait(server, 24 * 3600, ada)
    ada = ada.other_window(address)
    says(ada, "#ranking-note", "the leaderboards for this day have closed")
    ada.wait(1)
    says(ada, "#time", "0:21")


@on_one_database
def test_the_rank_above_a_board_is_as_fresh_as_the_board(server, day, visit):
    ada = joined(visit, server, "Ada")
    ada.click("#open-account")
    submit(ada, "#group-name", "Us")
    invite = ada.page.input_value(".invite-link input").rpartition("=")[2]
    ada.click("#close-account")
    begin(ada)
    wait(server, 50, ada)
    ada.solve_at_once(day[0])
    says(ada, "#standing", "Rank 1 of 1")
    bob = server.join("Bob")
    bob.call("POST", "groups/join", {"invite": invite})
    bob.play(day[0], 30)
    ada.click("#board-choices button:first-child")
    table_is(ada, "1", "Bob", "0:30", "2", "Ada (you)", "0:50")
    says(ada, "#standing", "Rank 2 of 2")
    server.join("Eve").play(day[0], 20)
    ada.wait(60)
    expect(ada.page.locator("#standing")).to_contain_text("Rank 3 of 3")
