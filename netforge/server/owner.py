"""A site's owner looks after its leaderboards with these, while the server runs or not."""

from __future__ import annotations

import csv
import datetime
import io
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self

from sqlalchemy import Connection, select

from netforge.core.checks import checked_path
from netforge.core.errors import InputError, WorkError
from netforge.factory.dates import parse_date
from netforge.publish.drafts import FilePath
from netforge.publish.gate import STANDARD_OUTPUT, Gate, is_stream
from netforge.server.storage import attempts, players, schema
from netforge.server.storage.database import Database
from netforge.server.storage.schema import Board, Status

ROWS_AT_ONCE = 5000
LARGEST_NUMBER = 2**31 - 1
FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")

Day = datetime.date | str


class Time(NamedTuple):
    date: str
    id: str
    player: int
    name: str
    seconds: int
    status: str  # `ranked`, or why not


class Leaderboard:
    """This is the owner's access. Give a player by number, or by a name that no other has."""

    def __init__(self, location: str) -> None:
        self._database = Database(location, create=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def times(self, date: Day | None = None, *, unranked: bool = False) -> Iterator[Time]:
        """Yield the ranked solves, or with `unranked` all, by board and fastest first."""
        day, puzzle, seconds, status = schema.attempts.c["day", "puzzle", "seconds", "status"]
        listing = (
            select(day, puzzle, schema.players.c.id, schema.players.c.name, seconds, status)
            .join_from(schema.attempts, schema.players)
            .where(seconds.is_not(None) if unranked else status == Status.RANKED.value)
            .order_by(day, puzzle, seconds, schema.players.c.id)
            .execution_options(yield_per=ROWS_AT_ONCE)
        )
        if date is not None:
            listing = listing.where(day == str(parse_date(date)))
        with self._database.transaction(writing=False) as connection:
            yield from map(Time._make, connection.execute(listing))

    def export(self, path: FilePath | None = None, date: Day | None = None) -> None:
        """Write the ranked times as CSV, to a file or else to standard output."""
        # This keeps it off a pack, a page or another database.
        if _is_file(path) and not os.fspath(path or "").lower().endswith(".csv"):
            raise InputError(f"an export is CSV, so it cannot be named {path}: end it in .csv")
        self._write(path, _csv_blocks(self.times(date)))

    def back_up(self, path: FilePath) -> None:
        """Copy a SQLite database as it is at one moment. A plain copy of the file may be torn."""
        file = self._database.file
        if file is None:
            raise InputError("back up a PostgreSQL database with pg_dump")
        # It may be a database that is in use, and SQLite would apply a stray log to the copy.
        for taken in (path, f"{path}-wal") if _is_file(path) else ():
            if os.path.lexists(taken):
                raise InputError(f"{taken} exists, and a backup replaces nothing: use a new name")
        with TemporaryDirectory() as folder:
            name = os.path.join(folder, "copy")
            try:
                with closing(sqlite3.connect(file)) as source:
                    source.execute("VACUUM INTO ?", [name])
            except sqlite3.Error as error:
                raise WorkError(f"cannot copy {file}: {error}") from None
            with open(name, "rb") as copy:
                self._write(path, iter(lambda: copy.read(1 << 20), b""))

    def remove_time(self, player: int | str, date: Day, id: str) -> None:
        """Take one time off its board. The player cannot set another there."""
        board = Board(str(parse_date(date)), id)

        def remove(connection: Connection) -> None:
            if not attempts.remove_time(connection, _found(connection, player), board):
                raise InputError(f"player {player} has no ranked time for {id} on {board.day}")

        self._database.write(remove)

    def remove_player(self, player: int | str) -> None:
        """Delete a player, with every time and membership."""
        self._database.write(lambda on: attempts.remove_player(on, _found(on, player)))

    def _write(self, path: FilePath | None, blocks: Iterator[bytes]) -> None:
        file = self._database.file
        gate = Gate([file, f"{file}-wal", f"{file}-shm"] if file else [])
        if path is None or path == "-":
            gate.refuse_input(STANDARD_OUTPUT)
            sys.stdout.buffer.writelines(blocks)
        else:
            gate.admit(path)
            with gate.replacing(path) as output:
                output.writelines(blocks)


def _is_file(path: FilePath | None) -> bool:
    return path is not None and path != "-" and not is_stream(checked_path("the output", path))


def _found(connection: Connection, player: int | str) -> int:
    if isinstance(player, int):
        if not 0 < player <= LARGEST_NUMBER or players.name_of(connection, player) is None:
            raise InputError(f"there is no player number {player}")
        return player
    numbers = players.named(connection, player)
    if not numbers:
        raise InputError(f"no player is named {player!r}")
    if len(numbers) > 1:
        some = ", ".join(map(str, numbers[:10]))
        raise InputError(f"{len(numbers)} players are named {player!r}: give a number, of {some}")
    return numbers[0]


def _csv_blocks(times: Iterator[Time]) -> Iterator[bytes]:
    rows = chain(
        [Time._fields[:-1]], ((*time[:3], _as_text(time.name), time.seconds) for time in times)
    )
    # The mark tells a spreadsheet that the names are in UTF-8. Quoting all keeps a name with a
    # semicolon in one cell where that is the separator.
    yield "\ufeff".encode()
    while block := list(islice(rows, ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(block)
        yield text.getvalue().encode()


def _as_text(name: str) -> str:
    """Mark a name such as =1+1 as text, since a spreadsheet would run it."""
    return f"'{name}" if name.startswith(FORMULA_SIGNS) else name
