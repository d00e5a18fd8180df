"""What the pages of releases 1.0 and 1.1 stored opens whole.

Each player.json under tests/release holds a browser's storage after some play on that release's
pages of the packs beside it, and what those pages then showed. It never changes.
"""

import json

import pytest

import netforge
from tests.support import ROOT

RELEASES = ROOT / "tests" / "release"


@pytest.fixture
def returning(arrive, tmp_path):
    """Bring the player of a release back to today's pages, and check each game on them."""

    def player_of(release):
        pinned = json.loads((RELEASES / release / "player.json").read_text(encoding="utf-8"))
        netforge.write(netforge.read(RELEASES / release / "pack.json"), tmp_path / "pack.html")
        netforge.write_days(netforge.read(RELEASES / "version1/dailies"), tmp_path / "site", "html")
        visitor = arrive(now=pinned["now"])
        visitor.open((tmp_path / "site" / "archive.html").as_uri())
        stored = {
            name.replace("FOLDER", tmp_path.as_uri().removeprefix("file://")): text
            for name, text in pinned["storage"].items()
        }
        visitor.page.evaluate("stored => Object.assign(localStorage, stored) && 0", stored)
        for address, shown in pinned["shown"].items():
            visitor.open(f"{tmp_path.as_uri()}/{address}")
            assert on_the_table(visitor) == shown, address
        return visitor, pinned

    return player_of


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
    visitor, pinned = returning("version1")
    assert visitor.text("#streak") == pinned["streak"]
    assert visitor.texts("#week b") == pinned["week"]
    assert visitor.style("html", "colorScheme") == "dark"
    visitor.open((tmp_path / "site" / "archive.html").as_uri())
    assert [text.split() for text in visitor.texts("a.day")] == pinned["archive"]


def test_games_results_and_the_streak_of_version_1_1_open_whole(returning):
    visitor, pinned = returning("version1.1")
    assert visitor.text("#streak") == pinned["streak"]
