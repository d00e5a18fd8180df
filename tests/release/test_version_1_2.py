"""What was saved with release 1.2 keeps working. The files in version1.2/ never change."""

import json
import shutil
from pathlib import Path

import netforge
from netforge.publish.built_pages import page_data
from tests.cli.invoking import invoke

STORED = Path(__file__).with_name("version1.2")


def test_a_recorded_site_grows_with_no_option_given(tmp_path):
    site = shutil.copytree(STORED, tmp_path / "copy") / "site"
    stored = list(netforge.read(site))
    invoke("daily", "2026-05-26", "--days", 2, "-o", site)
    puzzles = list(netforge.read(site))
    assert puzzles[:2] == stored and [puzzle["kind"] for puzzle in puzzles[2:]] == ["net", "hashi"]
    assert not any("solution" in puzzle for puzzle in puzzles)
    page = page_data(site / "2026-05-27.html")
    assert (page["title"], page["language"]) == ("Mine", "de")
    assert netforge.verify(site).problems == []


def test_a_pack_with_orders_shared_geometry_and_hint_objects_opens_whole():
    stored = json.loads((STORED / "pack.json").read_text())["puzzles"]
    read = list(netforge.read(STORED / "pack.json"))
    assert all(one.items() <= whole.items() for one, whole in zip(stored, read, strict=True))
    assert netforge.verify(STORED / "pack.json").problems == []
