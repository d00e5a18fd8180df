"""One server for each database, shared by the tests, each of which has a day to itself."""

from datetime import date, timedelta
from itertools import count
from zlib import crc32

import pytest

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
