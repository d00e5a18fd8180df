"""One server for each database, shared by the tests, each of which has a day to itself."""

from datetime import UTC, date, datetime, timedelta
from itertools import count
from zlib import crc32

import pytest

from tests.player.visitor import PHONE
from tests.server.serving import Clock, Server, publish


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: tmp_path_factory.mktemp("database") / "times.sqlite"


@pytest.fixture(scope="package")
def server(new_database, tmp_path_factory):
    """Its site has no solutions, so each check is by the rules alone."""
    folder = tmp_path_factory.mktemp("served")
    publish(folder / "site", "2026-05-26")
    with Server(folder / "site", new_database(), Clock(folder / "clock")) as running:
        yield running


@pytest.fixture
def day(server, request):
    """The puzzles of a day that is added to the running site, and on which it is noon.

    The test's name picks the day, so that its boards do not depend on which tests ran before.
    """
    first = crc32(request.node.name.encode()) % 10_000
    mondays = (str(date(2026, 6, 1) + timedelta(weeks=n)) for n in count(first))  # they are easy
    today = next(day for day in mondays if not (server.site / f"{day}.json").exists())
    server.clock.set(f"{today}T12:00Z")
    return publish(server.site, today)


@pytest.fixture
def visit(arrive):
    """A new visitor, whose clock agrees with the server's, and whose calls to it are noted."""

    def visited(server, address=None, **options):
        now = datetime.fromtimestamp(server.clock.now, UTC)
        visitor = arrive(now=now.isoformat(), **PHONE | options)
        visitor.calls = []
        visitor.context.on(
            "request", lambda sent: "/api/" in sent.url and visitor.calls.append(sent)
        )
        visitor.open(address or f"{server.address}/")
        visitor.page.wait_for_selector("#open-account")
        return visitor

    return visited
