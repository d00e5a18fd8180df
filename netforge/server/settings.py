"""A server's owner chooses some of these settings, and the limits are fixed."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from netforge.core.checks import check_whole
from netforge.core.errors import InputError
from netforge.publish.addresses import origin_of
from netforge.publish.drafts import FilePath

HOST, PORT = "127.0.0.1", 8000
FASTEST = 0.1  # of par
RATE = 1200  # requests a minute from one address
JOINS = 200  # new players an hour from one address: a school may share one

HEADER_BYTES = 32 * 1024
BODY_BYTES = 4096
SOLVE_BYTES = 512 * 1024  # the largest board's solution, with spaces
BODY_SECONDS = 10
DATABASE_SECONDS = 4
PLAYER_NAME, GROUP_NAME = 24, 40  # characters
GROUPS_A_PLAYER, MEMBERS_A_GROUP = 20, 200
WORLD_ENTRIES = 50
SOLVES_FOR_PAR = 30
LATE_SECONDS = 60  # A solve that took longer than this to arrive is not ranked.
OVERTIME_SECONDS = 3600  # A game begun on its day can be ranked for this long after the day ends.


class Settings(NamedTuple):
    host: str
    port: int
    fastest: float
    origin: str | None  # of the site, if it is hosted elsewhere
    proxy: str | None  # the addresses whose X-Forwarded-For is believed
    rate: int
    joins: int
    hints: bool  # Pages have answers and hints even while their puzzles can be ranked.

    def checked(self) -> Settings:
        check_whole("port", self.port, 0, 65535)
        check_whole("rate", self.rate, 0, 10**9)
        check_whole("joins", self.joins, 0, 10**9)
        if type(self.fastest) not in (int, float) or not 0 <= self.fastest <= 1:
            raise InputError(f"fastest is a share of par from 0 to 1, not {self.fastest!r:.40}")
        if type(self.hints) is not bool:
            raise InputError(f"hints is True or False, not {self.hints!r:.40}")
        if not self.host:
            raise InputError("the host is empty: give 0.0.0.0 to listen on every address")
        if self.proxy is not None:
            _check_proxies(self.proxy)
        return self._replace(origin=None if self.origin is None else origin_of(self.origin))


def _check_proxies(listed: str) -> None:
    from ipaddress import ip_network

    for address in listed.split(","):
        try:
            ip_network(address.strip())
        except ValueError:
            raise InputError(
                f"proxy {address!r:.60} is not an IP address such as 127.0.0.1, "
                "or a network such as 10.0.0.0/8"
            ) from None


def database_of(site: FilePath | None, db: FilePath | None) -> str:
    """Name the database. The default is beside the folder, where publishing cannot leak it."""
    given = os.environ.get("NETFORGE_DB") if db is None else os.fspath(db)
    if given == "":
        raise InputError("the database's name is empty, as when a variable is not set")
    if given is not None:
        return given
    if site is None:
        raise InputError("give the site's folder, or the database with --db")
    return f"{Path(site).resolve()}.sqlite"
