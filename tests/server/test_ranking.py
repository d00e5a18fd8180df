"""Who is timed and ranked, and what the boards then say."""

from datetime import date, timedelta

import pytest

from tests.server.serving import Player, rows


def test_each_kinds_solution_is_checked_by_its_rules_and_timed_by_the_server(server, day):
    player = server.join()
    for puzzle in day:
        assert player.solve(puzzle).refusal == (409, "unstarted")
        began = server.clock.now
        assert player.start(puzzle)["started"] == began
        server.clock.advance(20)
        right = puzzle["solution"]
        for wrong in (puzzle.get("tiles", right[1:]), [], right + right, [True] * 25, [[[2**70]]]):
            assert player.solve(puzzle, solution=wrong).refusal == (422, "solution")
        assert player.solve(puzzle, solution=None).refusal == (400, "body")
        assert player.start(puzzle)["started"] == began
        server.clock.advance(22.9)
        reply = player.solve(puzzle, seconds=1)
        assert (reply["seconds"], reply["rank"]) == (42, 1)
        assert player.solve(puzzle, solution=right[1:]).refusal == (422, "solution")


def test_a_second_solve_gets_the_answer_to_the_first(server, day):
    player = server.join()
    first, second = player.play(day[0], 50), player.play(day[0], 30, hinted=True)
    assert (first["repeat"], second["repeat"]) == (False, True)
    assert second.body == first.body | {"repeat": True}
    assert player.solve(day[0], solution=day[0]["tiles"]).refusal == (422, "solution")
    assert player.start(day[0], hinted=True)["status"] == "ranked"
    assert rows(server.board(day[0])) == [(1, "Ada", 50)]


def test_no_second_try_betters_a_first_that_was_not_ranked(server, day):
    hinted, quick, halfway = server.join(), server.join(), server.join()
    hinted.play(day[0], 60, hinted=True)
    quick.play(day[0], 0)
    halfway.start(day[0])
    assert halfway.start(day[0], hinted=True)["status"] == "hinted"
    statuses = [player.play(day[0], 60)["status"] for player in (hinted, quick, halfway)]
    assert statuses == ["hinted", "too-quick", "hinted"]
    assert server.board(day[0])["solves"] == 0


def test_ties_share_a_rank_and_a_player_sees_their_own_however_low(server, day):
    players = server.race(day[0], [40.9, 30, 40.1, *range(41, 91), 500, 500])
    board = server.board(day[0], players[-1].token)
    assert [(rank, seconds) for rank, _, seconds in rows(board)[:4]] == [
        (1, 30),
        (2, 40),
        (2, 40),
        (4, 41),
    ]
    assert (len(board["entries"]), board["solves"]) == (50, 55)
    assert (board["you"]["rank"], board["you"]["seconds"]) == (54, 500)
    assert server.board(day[0])["you"] is None
    assert server.board(day[1]).body == {"entries": [], "solves": 0, "par": None, "you": None}


def test_thirty_ranked_solves_set_the_par_that_a_third_beat(server, day):
    server.race(day[0], [*range(100, 380, 10), 3600])
    assert server.join().play(day[0], 20, hinted=True)["rank"] is None
    assert server.board(day[0])["par"] is None
    last = server.join()
    last.play(day[0], 50)
    assert server.board(day[0])["par"] == 181  # 50, and 100 to 180, are ten of the thirty
    last.call("DELETE", "players/me")
    assert server.board(day[0])["par"] is None


def test_hinted_seen_and_implausible_solves_are_kept_but_not_ranked(server, day):
    puzzle, least = day[0], day[0]["par"]["seconds"] / 10
    seen = server.join()
    seen.start(puzzle, seen=True)
    replies = {
        "seen": seen.play(puzzle, 60),
        "hinted": server.join().play(puzzle, 60, hinted=True),
        "too-quick": server.join().play(puzzle, least - 0.01),
    }
    for status, reply in replies.items():
        assert (reply["rank"], reply["status"]) == (None, status)
    assert server.board(puzzle, seen.token)["you"]["seconds"] == 60
    assert server.board(puzzle)["entries"] == []
    assert server.join().play(puzzle, least + 0.01)["rank"] == 1


def test_a_solve_must_begin_on_its_day_but_may_end_after_midnight(server, day):
    puzzle, early, late = day[0], server.join(), server.join()
    server.clock.set(f"{puzzle['date']}T23:59:00Z")
    assert early.play(puzzle, 60)["rank"] == 1
    assert late.play(puzzle, 60)["status"] == "other-day"
    server.clock.set(f"{date.fromisoformat(puzzle['date']) - timedelta(1)}T23:59:59Z")
    for reply in (late.start(day[1]), late.solve(day[1]), server.board(puzzle)):
        assert reply.refusal == (404, "puzzle")


@pytest.mark.parametrize("token", [None, "", "unknown", "é"])
def test_nobody_acts_without_a_known_token(server, day, token):
    member = server.join()
    group = member.call("POST", "groups", {"name": "Us"}).body
    member.play(day[0], 30)
    stranger = Player(server, token)
    for reply in (
        stranger.start(day[0]),
        stranger.solve(day[0]),
        stranger.solve(day[0], solution=[]),
        stranger.call("POST", "solves", {}),
        stranger.call("POST", "starts", {}),
        stranger.call("GET", "players/me"),
        stranger.call("PATCH", "players/me", {"name": "Eve"}),
        stranger.call("DELETE", "players/me"),
        stranger.call("POST", "groups", {"name": "Them"}),
        stranger.call("POST", "groups/join", {"invite": group["invite"]}),
        stranger.call("DELETE", f"groups/{group['group']}/members/me"),
        stranger.group_board(group["group"], day[0]),
        stranger.group_board(group["group"], day[0] | {"id": "none"}),
        server.board(day[0], token or "unknown"),
    ):
        assert reply.refusal == (401, "token")


def test_only_members_see_a_groups_board_and_they_can_leave(server, day):
    ada, bob, eve = map(server.join, ("Ada", "Bob", "Eve"))
    made = ada.call("POST", "groups", {"name": "Family"})
    group, invite = made["group"], {"invite": made["invite"]}
    for _ in range(2):
        assert bob.call("POST", "groups/join", invite)["members"] == 2
    for player, seconds in ((ada, 50), (bob, 40), (eve, 30)):
        player.play(day[0], seconds)
    assert rows(ada.group_board(group, day[0])) == [(1, "Bob", 40), (2, "Ada", 50)]
    assert ada.group_board(group, day[0])["you"]["rank"] == 2
    for missing in (group, group + 1, "9" * 5000, "x"):
        assert eve.group_board(missing, day[0]).refusal == (404, "group")
    assert eve.call("POST", "groups/join", {"invite": "guess"}).refusal == (404, "invite")
    assert eve.call("DELETE", f"groups/{group}/members/me").refusal == (404, "group")

    assert bob.call("DELETE", f"groups/{group}/members/me").status == 200
    assert bob.group_board(group, day[0]).refusal == (404, "group")
    assert rows(ada.group_board(group, day[0])) == [(1, "Ada", 50)]
    ada.call("DELETE", f"groups/{group}/members/me")
    assert bob.call("POST", "groups/join", invite).refusal == (404, "invite")


def test_a_player_can_rename_or_delete_themselves(server, day):
    ada, bob = server.race(day[0], [30, 40])
    made = ada.call("POST", "groups", {"name": "Two"})
    bob.call("POST", "groups/join", {"invite": made["invite"]})
    assert bob.call("PATCH", "players/me", {"name": " Rene\u0301e  B "})["name"] == "Renée B"
    assert ada.call("DELETE", "players/me").status == 200
    assert ada.call("GET", "players/me").refusal == (401, "token")
    board = server.board(day[0], bob.token)
    assert (rows(board), board["you"]["rank"], board["solves"]) == ([(1, "Renée B", 40)], 1, 1)
    assert bob.call("GET", "players/me")["groups"] == [made.body]


def test_a_solve_that_comes_late_is_kept_unranked_and_no_wait_shortens_a_time(server, day):
    puzzle = day[0]
    assert server.join().play(puzzle, 100, waited=60)["seconds"] == 100
    assert server.join().play(puzzle, 100, waited=61)["status"] == "late"
    server.clock.set(f"{puzzle['date']}T23:59:00Z")
    in_time, too_late = server.join(), server.join()
    too_late.start(puzzle)
    assert in_time.play(puzzle, 3659)["status"] == "ranked"
    server.clock.advance(1)
    listed = too_late.call("GET", f"attempts/{puzzle['date']}")["attempts"]
    assert listed == [{"id": puzzle["id"], "status": "late", "seconds": None, "elapsed": 3660}]
    assert too_late.solve(puzzle)["status"] == "late"
    assert server.board(puzzle)["solves"] == 2


def test_an_invitation_tells_anyone_its_group_and_may_end_in_punctuation(server):
    invite = server.join().call("POST", "groups", {"name": "Us"})["invite"]
    told = server.call("POST", "/api/groups/invitation", {"invite": f"{invite})."})
    assert told.body == {"name": "Us", "members": 1}
    assert server.join().call("POST", "groups/join", {"invite": f"{invite}]"})["members"] == 2
    for wrong in ("", ".", "\0", invite[:-1]):
        reply = server.call("POST", "/api/groups/invitation", {"invite": wrong})
        assert reply.refusal == (404, "invite")
