"""These functions are behind `netforge serve` and `netforge leaderboard`.

The rest of this package needs the `server` extra, so each function imports it when called.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from netforge.core.errors import InputError
from netforge.core.extras import install_command
from netforge.publish.drafts import FilePath
from netforge.server.settings import FASTEST, HOST, JOINS, PORT, RATE, Settings, database_of

if TYPE_CHECKING:
    from netforge.server.owner import Leaderboard

LIBRARIES = ("fastapi", "uvicorn", "sqlalchemy", "alembic")


def serve(
    site: FilePath,
    *,
    host: str = HOST,
    port: int = PORT,
    db: FilePath | None = None,
    fastest: float = FASTEST,
    origin: str | None = None,
    proxy: str | None = None,
    rate: int = RATE,
    joins: int = JOINS,
    hints: bool = False,
    ready: Callable[[str], object] | None = None,
) -> None:
    """Serve a site and its leaderboards until interrupted, as `netforge serve` does.

    `ready` is called with the server's address once it takes connections.
    """
    _need_extra()
    from netforge.server.web.running import run

    settings = Settings(host, port, fastest, origin, proxy, rate, joins, hints).checked()
    run(site, database_of(site, db), settings, ready or (lambda address: None))


def leaderboard(site: FilePath | None = None, *, db: FilePath | None = None) -> Leaderboard:
    """Open a served site's times for its owner, as `netforge leaderboard` does."""
    _need_extra()
    from netforge.server.owner import Leaderboard

    return Leaderboard(database_of(site, db))


def _need_extra() -> None:
    if missing := [name for name in LIBRARIES if find_spec(name) is None]:
        raise InputError(
            f"leaderboards need the `server` extra, and {missing[0]} is missing: "
            f"run {install_command('server')}"
        )
