"""A real browser, and visitors to it whose clock stands still until a test moves it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from netforge import player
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


@pytest.fixture(scope="package")
def browser():
    chromium = need_program("chromium")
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
def play(arrive, tmp_path):
    """Open a page of these puzzles from a file, past any practice."""

    def opened(*puzzles, solutions=True, title=None, skip_practice=True, **options):
        path = tmp_path / "puzzles.html"
        path.write_bytes(player.page(puzzles, solutions=solutions, title=title))
        visitor = arrive(**options)
        visitor.open(path.as_uri())
        if skip_practice and visitor.sees("#skip"):
            visitor.click("#skip")
        return visitor

    return opened


@pytest.fixture
def host(tmp_path):
    """The address at which a loopback server offers the test's folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
