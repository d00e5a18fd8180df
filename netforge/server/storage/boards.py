"""This reads a board's fastest entries, a player's own, and the par that players have set."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, and_, bindparam, func, select

from netforge.server.errors import Refusal, unknown_token
from netforge.server.settings import SOLVES_FOR_PAR, WORLD_ENTRIES
from netforge.server.storage import groups, players
from netforge.server.storage.schema import Board, Status, attempts, members, tallies
from netforge.server.storage.schema import players as player_table

Entry = dict[str, Any]

REMEMBERED_PARS = 1000


def on_board(table: Table) -> Any:
    """Make the condition that a row is on the board that `parameters` names."""
    return and_(table.c.day == bindparam("on_day"), table.c.puzzle == bindparam("on_puzzle"))


def parameters(board: Board, **others: object) -> dict[str, object]:
    return {"on_day": board.day, "on_puzzle": board.puzzle, **others}


_SOLVED = (
    select(attempts.c.player_id, player_table.c.name, attempts.c.seconds)
    .join_from(attempts, player_table)
    .where(on_board(attempts))
)
_RANKED = _SOLVED.where(attempts.c.status == Status.RANKED.value).order_by(
    attempts.c.seconds, attempts.c.started_ms
)
_FASTEST = _RANKED.limit(WORLD_ENTRIES)
_FASTER = (
    select(func.coalesce(func.sum(tallies.c.solves), 0))
    .where(on_board(tallies), tallies.c.seconds < attempts.c.seconds)
    .scalar_subquery()
)
_OWN = _SOLVED.add_columns(attempts.c.status, _FASTER).where(
    attempts.c.player_id.in_(bindparam("players", expanding=True))
)
_TOTALS = select(
    func.coalesce(func.sum(tallies.c.solves), 0),
    func.coalesce(func.sum(tallies.c.solves * tallies.c.seconds), 0),
).where(on_board(tallies))
_TALLIES = select(tallies.c.seconds, tallies.c.solves).where(on_board(tallies)).order_by("seconds")


class Summary(NamedTuple):
    solves: int
    total_seconds: int
    par: int | None


class Look(NamedTuple):
    """This is a request for the world's board."""

    board: Board
    token: str | None


class WorldBoards:
    def __init__(self) -> None:
        self._summaries: dict[Board, Summary] = {}

    def read(self, connection: Connection, looks: Sequence[Look]) -> list[Entry | Refusal]:
        """Answer many requests with the same few queries for each board."""
        known = players.known(connection, {look.token for look in looks if look.token})
        lookers: dict[Board, set[int]] = defaultdict(set)
        for board, token in looks:
            lookers[board].update([known[token]] if token in known else [])
        shared = {board: self._shared(connection, board) for board in lookers}
        own = {board: own_entries(connection, board, ids) for board, ids in lookers.items()}
        return [
            unknown_token()
            if token is not None and token not in known
            else shared[board] | {"you": own[board].get(known.get(token or "", 0))}
            for board, token in looks
        ]

    def summaries(self, connection: Connection, boards: Iterable[Board]) -> dict[Board, Summary]:
        return {board: self._summary(connection, board) for board in boards}

    def _shared(self, connection: Connection, board: Board) -> Entry:
        solves, _, par = self._summary(connection, board)
        entries = ranked(connection.execute(_FASTEST, parameters(board)))
        return {"entries": entries, "solves": solves, "par": par}

    def _summary(self, connection: Connection, board: Board) -> Summary:
        """Par is worked out again only when the totals show that the board has changed."""
        solves, total_seconds = connection.execute(_TOTALS, parameters(board)).one()
        summary = self._summaries.get(board)
        if summary is None or summary[:2] != (solves, total_seconds):
            if len(self._summaries) >= REMEMBERED_PARS:
                self._summaries.clear()
            summary = Summary(solves, total_seconds, _par(connection, board, solves))
            self._summaries[board] = summary
        return summary


def _par(connection: Connection, board: Board, solves: int) -> int | None:
    """Find the least time that a third of the solves are under."""
    if solves >= SOLVES_FOR_PAR:
        faster = 0
        with connection.execute(_TALLIES, parameters(board)) as rows:
            for seconds, count in rows:
                faster += count
                if 3 * faster >= solves:
                    return int(seconds) + 1
    return None


def ranked(rows: Iterable[Sequence[Any]]) -> list[Entry]:
    """Make entries of rows that come fastest first. Ties share a rank, as in 1, 2, 2, 4."""
    entries: list[Entry] = []
    rank, previous = 0, None
    for place, (player, name, seconds) in enumerate(rows, 1):
        if seconds != previous:
            rank, previous = place, seconds
        entries.append({"rank": rank, "name": name, "seconds": seconds, "player": player})
    return entries


def own_entries(connection: Connection, board: Board, ids: Collection[int]) -> dict[int, Entry]:
    """Find the entry of each of these players who has started. An unranked one has no rank."""
    rows = connection.execute(_OWN, parameters(board, players=list(ids))) if ids else ()
    return {
        player: {
            "rank": faster + 1 if status == Status.RANKED else None,
            "name": name,
            "seconds": seconds,
            "player": player,
            "status": status,
        }
        for player, name, seconds, status, faster in rows
    }


def group_board(connection: Connection, player: int, group: int, board: Board) -> Entry:
    groups.check_member(connection, player, group)
    # Starting from the members keeps the cost to the group's size, and not the world's.
    in_group = select(members.c.player_id).where(members.c.group_id == group)
    fellows = _SOLVED.add_columns(attempts.c.status).where(attempts.c.player_id.in_(in_group))
    rows = connection.execute(fellows, parameters(board))
    times = [row[:3] for row in rows if row.status == Status.RANKED]
    entries = ranked(sorted(times, key=lambda row: (row[2], row[0])))
    own = next((entry for entry in entries if entry["player"] == player), None)
    return {"entries": entries, "solves": len(entries), "you": own}
