"""Pages of puzzles, opened in a real browser."""

from collections import defaultdict

import pytest

from netforge import player
from netforge.drawing.theme import load_theme
from netforge.words import catalogue
from tests.player.visitor import PHONE, Visitor


@pytest.fixture(scope="session")
def idle_visitors():
    return defaultdict(list)


@pytest.fixture
def regular(browser, idle_visitors, request):
    """Like `arrive`, but with a window that an earlier test has left, which costs half as much.

    It brings no games along, since a page stores them under its path, which is the test's own.
    """
    busy, failures = [], request.session.testsfailed

    def visitor_with(**options):
        idle = idle_visitors[repr(options)]
        visitor = idle.pop() if idle else Visitor(browser, **options)
        visitor.context.clock.set_system_time(visitor.arrival)
        busy.append((visitor, idle))
        return visitor

    yield visitor_with
    assert [trouble for visitor, _ in busy for trouble in visitor.troubles] == []
    if request.session.testsfailed == failures:  # or else a finger may still be down
        for visitor, idle in busy:
            idle.append(visitor)


@pytest.fixture
def play(arrive, regular, tmp_path):
    """Open a page of these puzzles from a file."""

    def opened(*puzzles, solutions=True, title=None, lang=None, theme=None, **options):
        path = tmp_path / "puzzles.html"
        edition = {"words": catalogue(lang), "theme": load_theme(theme)}
        path.write_bytes(player.page(puzzles, solutions=solutions, title=title, **edition))
        visitor = (regular if options in ({}, PHONE) else arrive)(**options)
        visitor.open(path.as_uri())
        return visitor

    return opened
