"""What was saved or written for release 1.1 keeps working. Nothing in version1.1/ changes."""

import json
from pathlib import Path

import pytest

import netforge
from netforge.words import ENGLISH
from tests.release.golden import hash_of

STORED = Path(__file__).with_name("version1.1")
PACK = STORED / "pack.json"


def test_a_pack_of_version_2_opens_whole_and_verifies(tmp_path):
    saved = json.loads(PACK.read_text())
    assert saved["version"] == 2 and {puzzle["version"] for puzzle in saved["puzzles"]} == {1, 2}
    assert list(netforge.read(PACK)) == saved["puzzles"]
    assert netforge.verify(PACK).problems == []
    netforge.write(PACK, tmp_path / "copy.json")
    assert (tmp_path / "copy.json").read_bytes() == PACK.read_bytes()


def test_a_calendar_keeps_its_boards():
    puzzles = netforge.daily("2027-02-08", days=7, calendar=STORED / "week.toml")
    assert hash_of(puzzles) == "8304cea54196165ce1399353"


def test_a_level_recipe_keeps_its_levels():
    assert hash_of(netforge.make_pack(STORED / "levels.toml")) == "e4f993c937351ab5327700f9"


def test_a_recipe_with_a_cover_keeps_its_puzzles(tmp_path):
    book = netforge.make_book(STORED / "book.toml", cover=tmp_path / "cover.pdf")
    assert hash_of(book.puzzles) == "66cf94b18bf8b3283387df9a"
    assert (tmp_path / "cover.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.filterwarnings("ignore::netforge.MissingMessage")  # later ones may add some
def test_a_theme_and_a_catalogue_still_dress_a_page(tmp_path):
    looks = {"theme": STORED / "theme.toml", "lang": STORED / "catalogue.toml"}
    netforge.write(PACK, tmp_path / "page.html", **looks)
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert all(text in page for text in ('lang="de"', "Brücke", "#b5321f", "data:image/png"))


def test_compact_hints_are_read_as_stored_and_verify_and_each_has_its_text():
    path = STORED / "hinted.jsonl"
    saved = [json.loads(line) for line in path.read_text().splitlines()]
    assert list(netforge.read(path)) == saved and netforge.verify(path).problems == []
    assert all(f"steps.short.{key}" in ENGLISH for one in saved for key, _, _ in one["hints"])
