"""This opens SQLite or PostgreSQL, brings its schema up to date, and runs transactions."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from netforge.core.errors import InputError
from netforge.core.extras import install_command
from netforge.server.errors import DatabaseDown
from netforge.server.settings import DATABASE_SECONDS

Result = TypeVar("Result")

CONNECTIONS = 8
VERSION_TABLE = "netforge_version"
UPGRADE_LOCK = int.from_bytes(b"netforge")  # any number that other programs will not choose
DEADLOCK = "40P01"
OLDEST_SQLITE = (3, 27)  # A backup needs VACUUM INTO.
SQLITE_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=FAST")
# Without these, a database that vanishes from the network holds a thread for a quarter of an hour.
POSTGRESQL_TIMEOUTS = {
    "connect_timeout": str(DATABASE_SECONDS - 1),
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
}


class Database:
    def __init__(self, location: str, *, create: bool) -> None:
        """Open a file or a URL. Without `create`, a server must have used it before."""
        url = _url_of(location)
        self.file = url.database if url.drivername == "sqlite" else None
        self.name = self.file or _without_secrets(url)
        if self.file and not create and not os.path.isfile(self.file):
            raise InputError(f"there is no database {self.file}: name it with --db")
        self._engine = _sqlite_engine(url) if self.file else _postgresql_engine(url)
        try:
            self.write(self._upgrade, create)
        except BaseException:
            self.close()
            raise

    def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        return self._run(False, work, arguments)

    def write(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Do the work in a transaction, which is on the disk when this returns."""
        return self._run(True, work, arguments)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if self.file:  # SQLite cannot always turn a reader into a writer later
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise DatabaseDown(f"cannot use the database {self.name}: {cause}") from error

    def _run(self, writing: bool, work: Callable[..., Result], arguments: Any) -> Result:
        def attempt() -> Result:
            with self.transaction(writing=writing) as connection:
                return work(connection, *arguments)

        try:
            return attempt()
        except DatabaseDown as down:
            if not _is_passing(down.__cause__):
                raise
        return attempt()

    def _upgrade(self, connection: Connection, create: bool) -> None:
        if not self.file:  # several processes may start at once
            connection.execute(select(func.pg_advisory_xact_lock(UPGRADE_LOCK)))
        options = {"version_table": VERSION_TABLE}
        config = Config(attributes={"connection": connection, **options})
        scripts = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", scripts.replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory(scripts).walk_revisions()]
        current = MigrationContext.configure(connection, opts=options).get_current_revision()
        if current is None and not create:
            raise InputError(f"{self.name} holds no leaderboards")
        if current is not None and current not in known:
            raise InputError(f"{self.name} was written by a later netforge: upgrade netforge")
        command.upgrade(config, "head")


def _is_passing(error: BaseException | None) -> bool:
    """Say whether a second try would get past an error, as after a restart or a deadlock."""
    if not isinstance(error, exc.DBAPIError):
        return False
    return error.connection_invalidated or getattr(error.orig, "sqlstate", None) == DEADLOCK


def _url_of(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=os.path.abspath(location))
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):  # it may hold a password, so it is not quoted
        raise InputError("the database's URL is not like postgresql://USER@HOST/NAME") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query={**POSTGRESQL_TIMEOUTS, **url.query})
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=os.path.abspath(str(url.database)))
    raise InputError("the database must be a SQLite file, or a URL that begins postgresql://")


def _without_secrets(url: URL) -> str:
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def _postgresql_engine(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise InputError(f"PostgreSQL needs psycopg: run {install_command('server')}")
    return create_engine(url, pool_size=CONNECTIONS, hide_parameters=True)


def _sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise InputError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and leaderboards need "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later: upgrade it, or use PostgreSQL with --db"
        )
    # With no isolation level the driver begins no transactions, and leaves that to us.
    arguments = {"isolation_level": None, "timeout": DATABASE_SECONDS - 1}
    engine = create_engine(url, pool_size=CONNECTIONS, hide_parameters=True, connect_args=arguments)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine
