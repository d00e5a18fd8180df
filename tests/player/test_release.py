"""What the pages of each release stored opens whole.

Each player.json under tests/release holds a browser's storage after some play on that release's
pages of the packs beside it, and what those pages then showed. It never changes.
"""

import json

import pytest

import netforge
from tests.player.boards import comb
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


def test_a_file_of_results_from_version_1_2_is_taken_in(arrive, tmp_path):
    netforge.write_days(netforge.read(RELEASES / "version1/dailies"), tmp_path, "html")
    visitor = arrive(now="2026-05-27T13:00Z")
    visitor.open((tmp_path / "archive.html").as_uri())
    visitor.click("#carry")
    visitor.page.set_input_files("#parcel-file", RELEASES / "version1.2/results.json")
    visitor.click("#merge")
    assert (visitor.text("#streak"), visitor.texts("a.day small")) == (
        "Streak: 2 days",
        ["1/4"] * 2,
    )


def test_marks_a_checkpoint_and_an_undone_move_from_version_1_2_open_whole(play):
    visitor = play(comb())
    moves = [[4, "cable 0"], 12, [4, "cable 1"], [4, "gap 1"]]
    game = json.dumps({"started": True, "moves": moves, "undone": [12], "checkpoint": 1})
    save = "game => { localStorage[`netforge:${location.pathname}:game/66a2f71403b6ae8f`] = game }"
    visitor.page.evaluate(save, game)
    visitor.page.reload()
    visitor.press("y")
    assert (visitor.angle(4), visitor.indices(".note-gap")) == ("180deg", [4, 5])
    visitor.press("b")
    assert (visitor.angle(4), visitor.indices(".note-cable, .note-gap")) == ("0deg", [1, 4])
