"""This starts and stops players' clocks, and takes times off their boards."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Table, bindparam, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from netforge.server.errors import Refusal, unknown_token
from netforge.server.storage import groups, players
from netforge.server.storage.boards import Entry, on_board, own_entries, parameters
from netforge.server.storage.schema import Board, Status, attempts, tallies


class Start(NamedTuple):
    board: Board
    token: str
    ms: int  # when it arrived
    status: Status
    hinted: bool = False  # which counts in a later start too


class Solve(NamedTuple):
    """A solution is recorded as this, once it has passed its check."""

    board: Board
    token: str
    ms: int
    hinted: bool
    least_ms: float  # anything quicker is implausible
    is_late: bool


Request = TypeVar("Request", Start, Solve)


def _inserts(table: Table) -> dict[str, postgresql.Insert | sqlite.Insert]:
    return {"postgresql": postgresql.insert(table), "sqlite": sqlite.insert(table)}


_START = {name: insert.on_conflict_do_nothing() for name, insert in _inserts(attempts).items()}
_COUNT = {
    name: insert.on_conflict_do_update(
        index_elements=list(tallies.primary_key),
        set_={"solves": tallies.c.solves + insert.excluded.solves},
    )
    for name, insert in _inserts(tallies).items()
}
_FIND = select(
    attempts.c.player_id, attempts.c.status, attempts.c.started_ms, attempts.c.seconds
).where(on_board(attempts), attempts.c.player_id.in_(bindparam("players", expanding=True)))
# Rows are locked in one order, so that two processes do not each wait for the other.
_LOCK = _FIND.order_by(attempts.c.player_id).with_for_update()
_CHANGE = update(attempts).where(on_board(attempts), attempts.c.player_id == bindparam("player"))
_MARK_HINTED = _CHANGE.filter_by(status=Status.PLAYING.value).values(status=Status.HINTED.value)


def start(connection: Connection, starts: Sequence[Start]) -> list[Entry | Refusal]:
    """Start many clocks with the same few statements for each board. Only a first start counts."""
    known, firsts = _firsts(connection, starts)
    found: dict[tuple[Board, int | None], Entry] = {}
    for board, by_player in firsts.items():
        rows = [
            board._asdict() | {"player_id": id, "status": one.status.value, "started_ms": one.ms}
            for id, one in sorted(by_player.items())
        ]
        connection.execute(_START[connection.dialect.name], rows)
        hinted = {known.get(one.token) for one in starts if one.hinted and one.board == board}
        for player in sorted(id for id in by_player if id in hinted):
            connection.execute(_MARK_HINTED, parameters(board, player=player))
        for player, status, ms, _ in connection.execute(
            _FIND, parameters(board, players=[*by_player])
        ):
            elapsed = _elapsed(ms, by_player[player].ms)
            found[board, player] = {"started": ms / 1000, "elapsed": elapsed, "status": status}
    return [found.get((one.board, known.get(one.token))) or unknown_token() for one in starts]


def record(connection: Connection, solves: Sequence[Solve]) -> list[Entry | Refusal]:
    """Stop many clocks at once. A later solve gets the answer that the first one earned."""
    known, firsts = _firsts(connection, solves)
    fresh = {board: _stop_clocks(connection, board, firsts[board]) for board in firsts}
    entries = {board: own_entries(connection, board, firsts[board]) for board in firsts}

    def answer(solve: Solve) -> Entry | Refusal:
        player = known.get(solve.token)
        if player is None:
            return unknown_token()
        entry = entries[solve.board].get(player)
        if entry is None or entry["seconds"] is None:
            return Refusal(409, "unstarted", "the clock was never started: call /api/starts first")
        is_first = player in fresh[solve.board] and firsts[solve.board][player] is solve
        return entry | {"repeat": not is_first}

    return [answer(solve) for solve in solves]


def of_day(connection: Connection, player: int, day: str, now_ms: int, is_closed: bool) -> Entry:
    """List a player's attempts. One that is unfinished when its day closes counts as late."""
    columns = attempts.c["puzzle", "status", "seconds", "started_ms"]
    rows = connection.execute(select(*columns).filter_by(player_id=player, day=day))
    listed = [
        {
            "id": id,
            "status": Status.LATE if is_closed and status == Status.PLAYING else status,
            "seconds": seconds,
            "elapsed": _elapsed(started_ms, now_ms),
        }
        for id, status, seconds, started_ms in rows
    ]
    return {"attempts": listed}


def _elapsed(started_ms: int, now_ms: int) -> float:
    return max(now_ms - started_ms, 0) / 1000


def _firsts(
    connection: Connection, requests: Sequence[Request]
) -> tuple[dict[str, int], dict[Board, dict[int, Request]]]:
    """Find the player of each known token, and each player's first request on each board."""
    known = players.known(connection, {one.token for one in requests}, keeping=True)
    firsts: dict[Board, dict[int, Request]] = defaultdict(dict)
    for one in requests:
        if one.token in known:
            firsts[one.board].setdefault(known[one.token], one)
    return known, dict(sorted(firsts.items()))


def _stop_clocks(connection: Connection, board: Board, solves: Mapping[int, Solve]) -> set[int]:
    """Record these solves, and return the players who had none before."""
    changes: list[dict[str, Any]] = []
    for attempt in connection.execute(_LOCK, parameters(board, players=list(solves))).all():
        player, status, started_ms, seconds = attempt
        if seconds is None:
            solve = solves[player]
            taken_ms = max(solve.ms - started_ms, 0)
            if status == Status.PLAYING:
                status = _verdict(solve, taken_ms).value
            changes.append(
                parameters(board, player=player, status=status, seconds=taken_ms // 1000)
            )
    if changes:
        connection.execute(_CHANGE, changes)
    times = Counter((board, one["seconds"]) for one in changes if one["status"] == Status.RANKED)
    _count(connection, times)
    return {change["player"] for change in changes}


def _verdict(solve: Solve, taken_ms: int) -> Status:
    if solve.hinted:
        return Status.HINTED
    if solve.is_late:
        return Status.LATE
    return Status.TOO_QUICK if taken_ms < solve.least_ms else Status.RANKED


def _count(connection: Connection, changes: Mapping[tuple[Board, int], int]) -> None:
    rows = [
        board._asdict() | {"seconds": seconds, "solves": change}
        for (board, seconds), change in sorted(changes.items())
    ]
    if rows:
        connection.execute(_COUNT[connection.dialect.name], rows)


def remove_time(connection: Connection, player: int, board: Board) -> bool:
    """Unrank a time, and say whether there was one. The attempt stays, so it cannot be redone."""
    attempt = connection.execute(_LOCK, parameters(board, players=[player])).first()
    if attempt is None or attempt.status != Status.RANKED:
        return False
    connection.execute(_CHANGE, parameters(board, player=player, status=Status.REMOVED.value))
    _count(connection, {(board, attempt.seconds): -1})
    return True


def remove_player(connection: Connection, player: int) -> None:
    """Delete a player, with every time and membership."""
    players.lock(connection, player)
    groups.leave_all(connection, player)
    columns = attempts.c.day, attempts.c.puzzle, attempts.c.seconds, attempts.c.status
    gone = connection.execute(select(*columns).filter_by(player_id=player).with_for_update()).all()
    connection.execute(delete(attempts).filter_by(player_id=player))
    times = [(Board(day, id), seconds) for day, id, seconds, was in gone if was == Status.RANKED]
    _count(connection, dict.fromkeys(times, -1))
    players.remove(connection, player)
