"""How a visitor gets onto the boards and stays there: by the front page, a link or a cookie."""

from playwright.sync_api import expect

import netforge
from tests.player.test_access import serious_findings
from tests.server.browsing import (
    begin,
    choose,
    is_in_view,
    join,
    joined,
    on_one_database,
    player_of,
    race,
    says,
    submit,
    table_is,
)
from tests.server.serving import Clock, Server


def test_a_newcomer_goes_from_the_front_page_to_a_rank_that_is_in_view(server, day, visit):
    server.race(day[0], [20, 40])
    ada = visit(server)
    for choice in ("#join-from-cover", "#just-play", "#return-from-cover"):
        is_in_view(ada, choice)
    ada.click("#join-from-cover")
    ada.press("Escape")  # To close the dialog is not to choose.
    ada.page.reload()
    ada.click("#join-from-cover")
    assert (ada.sees("#board"), ada.calls) == (False, [])
    submit(ada, "#join-name", "Ada")
    ada.click("#to-puzzle")
    race(ada, server, day[0], 27)
    says(ada, "#standing", "Rank 2 of 3 in the world, in 0:27")
    is_in_view(ada, "#board-table .own")


def test_a_groups_row_is_in_view_beside_a_tall_board(tmp_path, visit):
    (puzzle,) = netforge.daily("2026-05-26", kind="hashi", size="7x13", level="easy")
    netforge.write_days([puzzle], tmp_path / "site", "html")
    with Server(tmp_path / "site", None, Clock(tmp_path / "clock")) as server:
        ada = joined(visit, server, "Ada")
        player_of(ada, server).call("POST", "groups", {"name": "Us"})
        ada.page.reload()
        begin(ada)
        server.clock.advance(100)
        ada.solve_at_once(puzzle)
        says(ada, "#standing", "Rank 1 of 1")
        for selector in ("#board-choices", "#board-table .own"):
            is_in_view(ada, selector)


@on_one_database
def test_one_who_just_plays_is_asked_once_and_can_still_see_the_board(server, day, visit):
    server.race(day[1], [20])
    guest = visit(server)
    guest.page.wait_for_selector("#just-play")
    assert serious_findings(guest) == []
    guest.click("#just-play")
    guest.page.wait_for_selector("#board")
    guest.page.reload()
    choose(guest, 2)
    guest.page.wait_for_selector("#board")
    assert guest.calls == []
    guest.click("#open-account")
    says(guest, "#podium-table", "Runner 0")
    is_in_view(guest, "#podium-table tr")


@on_one_database
def test_a_second_device_forfeits_nothing_and_shows_what_is_ranked_as_done(server, day, visit):
    phone = joined(visit, server, "Ada")
    race(phone, server, day[0], 27)
    says(phone, "#standing", "Rank 1")
    laptop = visit(server)
    choose(laptop, 2)
    laptop.click("#just-play")  # So it has shown a board by the time that she signs in.
    laptop.click("#join-from-note")
    laptop.click("#returning summary")
    token = player_of(phone, server).token
    submit(laptop, "#carried-link", f"({server.address}/index.html#player={token}).")
    laptop.click("#to-puzzle")
    says(laptop, "#tabs .solved", "0:27")
    choose(laptop, 1)
    says(laptop, "#standing", "Rank 1 of 1 in the world, in 0:27")
    for visitor, number in ((laptop, 3), (phone, 2)):
        choose(visitor, number)
        race(visitor, server, day[number - 1], 40)
        table_is(visitor, "1", "Ada (you)", "0:40")


@on_one_database
def test_a_player_outlives_the_deletion_of_the_sites_storage_but_not_their_own(server, day, visit):
    ada = joined(visit, server, "Ada")
    race(ada, server, day[0], 27)
    says(ada, "#standing", "Rank 1")
    assert ada.page.evaluate("document.cookie") == ""
    ada.page.evaluate("localStorage.clear()")
    ada.page.reload()
    table_is(ada, "1", "Ada (you)", "0:27")
    for selector in ("#open-account", "#erase summary", "#delete-player"):
        ada.click(selector)
    says(ada, "#account-status", "You are deleted")
    assert ada.context.cookies() == []


@on_one_database
def test_an_invitation_names_its_group_and_outlasts_punctuation_and_a_reload(server, day, visit):
    invite = server.join().call("POST", "groups", {"name": "Family"})["invite"]
    bob = visit(server, f"{server.address}/index.html#invite={invite[:-1]}.")
    says(bob, "#account-status", "That invitation is for no group.")
    assert not bob.sees("#invited")
    bob.open(f"{server.address}/index.html#invite={invite}).")
    says(bob, "#invited", "You are invited to the group Family.")
    bob.page.reload()
    says(bob, "#invited", "Family")
    join(bob, "Bob")
    says(bob, "#account-status", "You are in the group Family.")
    bob.page.reload()
    bob.page.wait_for_selector("#start-ranked")
    assert not bob.sees("#account")


@on_one_database
def test_a_double_tap_on_leave_only_asks(server, day, visit):
    ada = joined(visit, server, "Ada")
    her = player_of(ada, server)
    first, second = (her.call("POST", "groups", {"name": name}).body for name in ("One", "Two"))
    ada.page.reload()
    ada.click("#open-account")
    ada.page.dblclick(f"#leave-{first['group']}")
    says(ada, "#groups", "Leave One? You are its last member")
    ada.click(f"#stay-{first['group']}")
    assert her.call("GET", "players/me")["groups"] == [first, second]
    ada.click(f"#leave-{first['group']}")
    ada.page.dblclick(f"#confirm-leave-{first['group']}")
    expect(ada.page.locator("#groups li")).to_have_count(1)
    assert her.call("GET", "players/me")["groups"] == [second]


@on_one_database
def test_a_second_tab_is_uncovered_when_the_game_begins_in_the_first(server, day, visit):
    ada = joined(visit, server, "Ada")
    other = ada.other_window(ada.page.url)
    other.page.wait_for_selector("#start-ranked")
    begin(ada)
    says(other, "#ranking-note", "Ranked.")
    assert other.sees("#board")


@on_one_database
def test_a_page_that_does_not_exist_leads_home(server, day, visit):
    lost = visit(server)
    for path in ("2999-01-01.html", "no/such/folder/"):
        assert lost.page.goto(f"{server.address}/{path}").status == 404
        says(lost, "main", "There is no such page")
        lost.click("main a")
        lost.page.wait_for_selector("#just-play")
