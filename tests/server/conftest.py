"""One server for each database, shared by the tests, each of which has a day to itself."""

from datetime import date, timedelta
from itertools import count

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


_DAYS = (str(date(2026, 6, 1) + timedelta(7 * weeks)) for weeks in count())  # Mondays are easy


@pytest.fixture
def day(server):
    """The puzzles of a day that is added to the running site, and on which it is noon."""
    today = next(_DAYS)
    server.clock.set(f"{today}T12:00Z")
    return publish(server.site, today)
