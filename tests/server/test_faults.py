"""A server that is killed, a database that is down, and two servers on one database."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException

import pytest

from netforge.core.errors import InputError
from netforge.server.storage import attempts, groups, players
from netforge.server.storage.database import Database
from netforge.server.storage.schema import Board, Status
from tests.server.serving import Server, rows

PLAYERS = 120


def started_players(server, puzzle, count):
    players = [server.join(f"Runner {number}") for number in range(count)]
    for player in players:
        player.start(puzzle)
    return players


def test_no_acknowledged_solve_is_lost_to_kill_9_and_a_retried_one_counts_once(server, day):
    puzzle, acknowledged, counting = day[0], [], threading.Lock()
    players = started_players(server, puzzle, PLAYERS)
    server.clock.advance(30)

    def solve(player):
        try:
            assert player.solve(puzzle)["seconds"] == 30
        except (OSError, HTTPException):
            return
        with counting:  # so that the others cannot finish while this thread waits for its turn
            acknowledged.append(player)
            if len(acknowledged) == PLAYERS // 3:
                server.process.kill()

    with ThreadPoolExecutor(12) as load:
        list(load.map(solve, players))
        assert PLAYERS // 3 <= len(acknowledged) < PLAYERS
        server.kill()
        server.start()
        server.clock.advance(30)
        assert {server.board(puzzle, one.token)["you"]["seconds"] for one in acknowledged} == {30}
        retried = list(load.map(lambda player: player.solve(puzzle), players))
    kept = sum(reply["seconds"] == 30 for reply in retried)
    assert sum(reply["repeat"] for reply in retried) == kept >= len(acknowledged)
    board = server.board(puzzle, players[-1].token)
    assert (board["solves"], board["you"]["rank"]) == (PLAYERS, kept + 1)


def test_two_servers_share_one_board_and_a_solve_sent_to_both_counts_once(server, day):
    puzzle = day[0]
    players = started_players(server, puzzle, 30)
    server.clock.advance(30)
    with Server(server.site, server.db, server.clock) as other, ThreadPoolExecutor(12) as load:
        assert other.board(puzzle)["solves"] == 0
        both = [one._replace(server=to) for one in players for to in (server, other, other)]
        replies = list(load.map(lambda player: player.solve(puzzle), both))
        assert sum(not reply["repeat"] for reply in replies) == 30
        assert other.board(puzzle).body == server.board(puzzle).body
        assert other.board(puzzle)["solves"] == 30


def test_a_pack_that_cannot_be_read_loses_no_solve_and_stops_no_play(server, day):
    player, pack = server.join(), server.site / f"{day[0]['date']}.json"
    player.start(day[0])
    server.clock.advance(30)
    whole, page = pack.read_bytes(), server.call("GET", f"/{day[0]['date']}.html").body
    pack.write_bytes(whole[: len(whole) // 2])  # as half-way through an upload
    assert player.solve(day[0]).refusal == (503, "pack")
    assert server.call("GET", f"/{day[0]['date']}.html").body == page
    pack.write_bytes(whole)
    assert player.solve(day[0])["rank"] == 1


@pytest.fixture
def outage(request, server):
    """Calls that stop the database from taking writes, and that let it go on."""
    if str(server.db).startswith("postgresql:"):
        postgres = request.getfixturevalue("postgres")
        yield postgres.stop, postgres.start
    else:
        with closing(sqlite3.connect(server.db, isolation_level=None)) as other:
            yield lambda: other.execute("BEGIN EXCLUSIVE"), other.rollback


def test_a_database_that_is_down_gives_a_503_and_the_server_recovers(server, day, outage):
    (stop, resume), (first, second) = outage, started_players(server, day[0], 2)
    server.clock.advance(30)
    first.solve(day[0])
    stop()
    try:
        reply = second.solve(day[0])
        page = server.call("GET", f"/{day[0]['date']}.html")
    finally:
        resume()
    assert reply.refusal == (503, "database")
    assert (reply.headers["retry-after"], page.status) == ("1", 200)
    server.clock.advance(5)
    assert server.call("GET", "/api/health").status == 200
    assert second.solve(day[0])["rank"] == 2
    assert rows(server.board(day[0])) == [(1, "Runner 0", 30), (2, "Runner 1", 35)]


def test_a_restart_of_the_database_between_requests_goes_unnoticed(server, day, outage):
    player = server.join()
    for step in outage:
        step()
    assert player.play(day[0], 30)["rank"] == 1


def test_no_statement_needs_sqlite_3_35_and_one_that_is_too_old_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    statements = []

    def live(connection):
        connection.connection.set_trace_callback(statements.append)
        player = players.add(connection, "Ada")
        groups.create(connection, player["player"], "Us")
        call = (Board("2026-05-26", "id"), player["token"], 0)
        attempts.start(connection, [attempts.Start(*call, Status.PLAYING)])
        attempts.record(connection, [attempts.Solve(*call, False, 0, False)])
        attempts.remove_player(connection, player["player"])

    with closing(Database(str(tmp_path / "times.sqlite"), create=True)) as database:
        database.write(live)
    assert statements
    assert [one for one in statements if "RETURNING" in one] == []
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    with pytest.raises(InputError, match=r"need 3\.27 or later"):
        Database(str(tmp_path / "times.sqlite"), create=True)
