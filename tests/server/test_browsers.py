"""The page, in real browsers, against a real server. The players are simulated."""

import shutil

from playwright.sync_api import expect

import netforge
from netforge.words import catalogue
from tests.cli.invoking import files_in
from tests.player.test_access import serious_findings
from tests.server.browsing import (
    begin,
    choose,
    join,
    joined,
    on_one_database,
    player_of,
    race,
    says,
    submit,
    table_is,
    token_of,
)
from tests.server.serving import Clock, Server, publish, rows
from tests.support import ROOT


def test_two_players_join_a_group_by_its_link_and_a_third_sees_only_the_world(server, day, visit):
    ada = visit(server)
    ada.click("#just-play")
    ada.page.wait_for_selector("#join-from-note")
    ada.solve(day[0])
    assert ada.sees("#join-from-result")
    assert ada.calls == []
    join(ada, '<b>"&')
    submit(ada, "#group-name", "<i>Us")
    link = ada.page.input_value(".invite-link input")
    ada.click("#close-account")
    says(ada, "#standing", "Not ranked: you saw this board before you joined.")
    choose(ada, 2)
    assert not ada.sees("#board")
    says(ada, "#cover", "pausing will not stop it")
    begin(ada)
    ada.click("#pause")
    says(ada, "#resume", "The server’s clock is still running.")
    server.clock.advance(75)
    ada.click("#resume")
    ada.solve(day[1])
    says(ada, "#standing", "Rank 1 of 1 in the world, in 1:15")

    bob = visit(server, link)
    says(bob, "#account", "You are invited to the group <i>Us.")
    assert (len(bob.calls), bob.sees("#board"), "invite" in bob.page.url) == (1, False, False)
    join(bob, "=1+1")
    says(bob, "#account-status", "You are in the group <i>Us.")
    bob.click("#close-account")
    race(bob, server, day[0], 40)
    table_is(bob, "1", "=1+1 (you)", "0:40")
    choose(bob, 2)
    race(bob, server, day[1], 60)
    table_is(bob, "1", "=1+1 (you)", "1:00", "2", '<b>"&', "1:15")

    eve = visit(server)
    join(eve, "Eve")
    eve.click("#close-account")
    choose(eve, 2)
    race(eve, server, day[1], 60)
    table_is(eve, "1", "=1+1", "1:00", "1", "Eve (you)", "1:00", "3", '<b>"&', "1:15")
    assert not eve.sees("#board-choices")

    ada.page.reload()
    table_is(ada, "1", "=1+1", "1:00", "2", '<b>"& (you)', "1:15")
    assert ada.texts("#board-choices button") == ["<i>Us", "World"]
    assert ada.page.locator("#result-slot :is(b, i)").count() == 0
    says(ada, "#standing", "Rank 3 of 3")  # which may move the buttons as it comes
    ada.click("#board-0")
    says(ada, "#board-table", "Eve")
    ada.click("#open-account")
    ada.click("#groups [id^=leave]")
    ada.click("#groups [id^=confirm-leave]")
    expect(ada.page.locator("#board-choices button")).to_have_text(["World"])


@on_one_database
def test_a_player_moves_to_another_device_and_renames_and_deletes_themselves(server, day, visit):
    phone = joined(visit, server, "Ada")
    begin(phone)
    phone.click("#open-account")
    laptop = visit(server, phone.page.input_value(".player-link input"))
    assert (laptop.calls, "player" in laptop.page.url) == ([], False)
    laptop.click("#adopt")
    submit(laptop, "#new-name", "\u202e")
    says(laptop, "#account-status", "cannot be shown")
    submit(laptop, "#new-name", "Lady Ada")
    says(laptop, "#account-status", "Your name is changed.")
    laptop.click("#close-account")
    server.clock.advance(100)
    race(laptop, server, day[0], 20)
    table_is(laptop, "1", "Lady Ada (you)", "2:00")  # from when the phone showed it
    for selector in ("#open-account", "#erase summary", "#delete-player"):
        laptop.click(selector)
    says(laptop, "#account-status", "You are deleted")
    assert rows(server.board(day[0])) == []
    phone.page.reload()
    phone.click("#join-from-note")
    says(phone, "#account-status", "does not know that player")


@on_one_database
def test_play_goes_on_while_the_server_is_slow_or_down(server, day, visit):
    ada = joined(visit, server, "Ada")
    ada.page.route("**/api/starts", lambda route: None)  # it is never answered
    ada.click("#start-ranked")
    says(ada, "#cover", "Starting the clock")
    ada.wait(5)
    says(ada, "#ranking-note", "Not ranked: the server did not start its clock")
    ada.page.unroute_all(behavior="ignoreErrors")
    ada.solve(day[0])
    says(ada, "#standing", "Not ranked: the server did not start its clock")

    choose(ada, 2)
    begin(ada)
    server.kill()
    ada.solve(day[1])
    says(ada, "#standing", "Not ranked yet: the server is not answering")
    says(ada, "#result-slot", "could not be loaded")
    server.start()
    server.clock.advance(50)
    ada.page.reload()
    says(ada, "#standing", "Rank 1 of 1 in the world, in 0:50")
    missed = server.board(day[0], token_of(ada))["you"]
    assert (missed["status"], missed["rank"], missed["seconds"]) == ("seen", None, 0)


def test_a_server_that_gives_hints_does_not_rank_a_solve_that_took_one(tmp_path, visit):
    puzzle = publish(tmp_path / "site", "2026-05-26", solutions=True)[0]
    with Server(tmp_path / "site", None, Clock(tmp_path / "clock"), ["--hints"]) as server:
        ada = joined(visit, server, "Ada")
        says(ada, "#cover", "If you use a hint")
        begin(ada)
        with ada.page.expect_response("**/api/starts"):
            ada.click("#hint")
        says(ada, "#ranking-note", "Not ranked: you used a hint.")
        # So another device, which knows of no hint, could not rank it.
        assert server.board(puzzle, token_of(ada))["you"]["status"] == "hinted"
        with ada.page.expect_response("**/api/solves"):
            ada.solve(puzzle)
        says(ada, "#standing", "Not ranked: you used a hint.")
        assert server.board(puzzle)["solves"] == 0


@on_one_database
def test_news_that_comes_in_the_middle_of_a_press_does_not_lose_it(server, day, visit):
    ada = joined(visit, server, "Ada")
    ada.page.wait_for_selector("#start-ranked")
    choose(ada, 2)  # whose button looks the same, but must start another clock
    ada.page.hover("#start-ranked")
    ada.page.mouse.down()
    ada.page.evaluate("dispatchEvent(new StorageEvent('storage', { key: 'netforge:/:player' }))")
    ada.page.mouse.up()
    says(ada, "#ranking-note", "Ranked.")
    assert server.board(day[0], token_of(ada))["you"] is None
    assert server.board(day[1], token_of(ada))["you"]["status"] == "playing"


@on_one_database
def test_the_page_shows_the_par_that_players_set_and_a_low_rank(server, day, visit):
    server.race(day[0], range(100, 400, 10))
    stranger = visit(server)
    says(stranger, "#par-time", "3:11")
    says(stranger, "#par-note", "a third of 30 ranked players")
    assert stranger.calls == []
    slow = joined(visit, server, "Slow")
    race(slow, server, day[0], 999)
    expect(slow.page.locator("#board-table tr").last).to_have_text("31Slow (you)16:39")
    assert slow.page.locator("#board-table tr").count() == 11


@on_one_database
def test_it_speaks_the_sites_language_fits_a_narrow_phone_and_passes_axe(server, day, visit):
    for lang in ("es", "fr", "de"):  # the last has the longest words
        words, puzzle = catalogue(lang), publish(server.site, day[0]["date"], lang=lang)[0]
        page = server.call("GET", f"/{puzzle['date']}.html").body.decode()
        assert words("server.play.cover") in page
        assert catalogue()("server.play.cover") not in page
    visitor = visit(server, f"{server.address}/#invite=", viewport={"width": 320, "height": 600})
    submit(visitor, "#join-name", "W" * 24)
    submit(visitor, "#group-name", "M" * 40)
    says(visitor, "#groups", words("server.groups.members", count=1))
    overflows = "node => node.scrollWidth > node.clientWidth"
    assert not visitor.page.eval_on_selector("#account", overflows)
    for summary in ("#carry summary", "#erase summary"):
        visitor.click(summary)
    assert serious_findings(visitor) == []
    visitor.click("#close-account")
    race(visitor, server, puzzle, 30)
    says(visitor, "#standing", words("server.result.ranked", rank=1, total=1, time="0:30"))
    assert not any(visitor.page.eval_on_selector(one, overflows) for one in ("html", "#panel"))
    visitor.page.wait_for_selector("#board-table")
    assert serious_findings(visitor) == []


def test_a_site_hosted_elsewhere_calls_its_server_and_no_other_site_can(tmp_path, host, visit):
    site = tmp_path / "site"
    publish(site, "2026-05-26")
    assert b"Leaderboards" not in (site / "2026-05-26.html").read_bytes()
    with Server(site, None, Clock(tmp_path / "clock"), ("--origin", host)) as server:
        day = publish(site, "2026-05-26", server=server.address)
        ada = joined(visit, server, "Ada", f"{host}/site")
        race(ada, server, day[0], 30)
        table_is(ada, "1", "Ada (you)", "0:30")
        other = visit(server, (site / "2026-05-26.html").as_uri() + "#invite=")
        submit(other, "#join-name", "Eve")
        says(other, "#account-status", "not answering")
        assert server.join().number == 2


def test_a_link_to_the_players_tomorrow_warns_before_it_spends_the_board(tmp_path, visit):
    tomorrows = publish(tmp_path / "site", "2026-05-26", days=2, midnight="local")[1]
    with Server(tmp_path / "site", None, Clock(tmp_path / "clock")) as server:
        ada = visit(server, f"{server.address}/2026-05-27.html#invite=")
        join(ada, "Ada")
        ada.click("#close-account")
        says(ada, "#cover", "27 May 2026, which has not begun where you are")
        assert not ada.sees("#board")
        ada.click("#to-today")
        says(ada, "#subtitle", "26 May")
        assert player_of(ada, server).call("GET", "attempts/2026-05-27")["attempts"] == []
        ada.open(f"{server.address}/2026-05-27.html")
        with ada.page.expect_response("**/api/starts"):
            ada.click("#look-early")
        ada.page.wait_for_selector("#board")
        server.clock.set("2026-05-27T12:00Z")
        assert player_of(ada, server).play(tomorrows, 60)["status"] == "other-day"


def test_a_site_of_release_1_gets_leaderboards_and_is_left_as_it_is(tmp_path, visit):
    site = shutil.copytree(ROOT / "tests/release/version1/site", tmp_path / "site")
    before = files_in(site)
    with Server(site, None, Clock(tmp_path / "clock")) as server:
        puzzle = next(netforge.read(site / "2026-05-26.json"))
        ada = joined(visit, server, "Ada")
        race(ada, server, puzzle, 300)
        table_is(ada, "1", "Ada (you)", "5:00")
    assert files_in(site) == before
