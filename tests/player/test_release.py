"""What release 1.0's page stored opens whole.

tests/release/version1/player.json holds a browser's storage after some play on 1.0's pages of the
packs beside it, and what those pages then showed. It never changes.
"""

import json

import pytest

import netforge
from tests.support import ROOT

RELEASED = ROOT / "tests" / "release" / "version1"
PINNED = json.loads((RELEASED / "player.json").read_text(encoding="utf-8"))


@pytest.fixture
def returning(arrive, tmp_path):
    """The same player, on today's pages of the same puzzles."""
    netforge.write(netforge.read(RELEASED / "pack.json"), tmp_path / "pack.html")
    netforge.write_days(netforge.read(RELEASED / "dailies"), tmp_path / "site", "html")
    visitor = arrive(now=PINNED["now"])
    visitor.open((tmp_path / "site" / "archive.html").as_uri())
    stored = {
        name.replace("FOLDER", tmp_path.as_uri().removeprefix("file://")): text
        for name, text in PINNED["storage"].items()
    }
    visitor.page.evaluate("stored => Object.assign(localStorage, stored) && 0", stored)
    return visitor


def on_the_table(visitor):
    angles = visitor.angles()
    return {
        "time": visitor.text("#time"),
        "turns": visitor.page.text_content("#turns"),
        "angles": {str(tile): angle for tile, angle in angles.items() if angle != "0deg"},
        "locked": visitor.indices(".net-cells .locked"),
        "strands": {str(line): count for line, count in visitor.strands().items()},
        "crosses": visitor.indices(".cross"),
        "paused": visitor.sees("#resume"),
        "verdict": visitor.text("#verdict") if visitor.sees("#result") else None,
    }


def test_games_results_and_the_streak_of_version_1_open_whole(returning, tmp_path):
    for address, shown in PINNED["shown"].items():
        returning.open(f"{tmp_path.as_uri()}/{address}")
        assert on_the_table(returning) == shown, address
    assert returning.text("#streak") == PINNED["streak"]
    assert returning.texts("#week b") == PINNED["week"]
    assert returning.style("html", "colorScheme") == "dark"
    returning.open((tmp_path / "site" / "archive.html").as_uri())
    assert [text.split() for text in returning.texts("a.day")] == PINNED["archive"]
