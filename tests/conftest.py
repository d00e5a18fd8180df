"""A real browser, visitors whose clock stands still until a test moves it, and PostgreSQL."""

import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.player.visitor import Visitor
from tests.support import need_program

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
]


def pytest_collection_modifyitems(items):
    """The slowest go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: item.get_closest_marker("install") is None)


@pytest.fixture(scope="session")
def browser():
    # The full browser builds a window's whole interface for each visitor, at twice the cost.
    chromium = need_program("chromium-headless-shell")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def arrive(browser):
    """Make a new visitor. A script error, or a request to another host, fails the test."""
    visitors = []

    def new_visitor(**options):
        visitors.append(Visitor(browser, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [trouble for visitor in visitors for trouble in visitor.troubles] == []


@pytest.fixture
def host(tmp_path):
    """The address at which a loopback server offers the test's folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def postgres():
    from benchmarks.postgres import PROGRAMS, Postgres

    need_program("initdb", PROGRAMS)
    with closing(Postgres()) as running:
        yield running
