"""What was saved or written for a release keeps working. The files in version1/ never change."""

import json
from pathlib import Path

import pytest

import netforge
from tests.release.golden import hash_of
from tests.release.surface import surface

HERE = Path(__file__).parent
PACK, RECIPE = HERE / "version1" / "pack.json", HERE / "version1" / "recipe.toml"


def test_no_released_name_argument_or_flag_is_gone():
    released = (HERE / "surface.txt").read_text().splitlines()
    assert sorted(set(released) - set(surface())) == []


def test_a_pack_of_version_1_opens_whole(tmp_path):
    saved = json.loads(PACK.read_text())["puzzles"]
    assert {puzzle["kind"] for puzzle in saved} == {"net", "web", "hashi"}
    assert list(netforge.read(PACK)) == saved
    netforge.write(netforge.read(PACK), tmp_path / "copy.jsonl")
    assert list(netforge.read(tmp_path / "copy.jsonl")) == saved


@pytest.mark.parametrize("name", ["pack.json", "dailies"])
def test_what_version_1_saved_still_verifies(name):
    report = netforge.verify(HERE / "version1" / name)
    assert report.problems == []
    assert sum(row.sound for row in report.rows) >= 8


def test_a_recipe_of_version_1_keeps_its_puzzles():
    book = netforge.make_book(RECIPE)
    in_any_order = sorted(book.puzzles, key=lambda puzzle: puzzle["id"])  # a score is an estimate
    assert hash_of(in_any_order) == "dec3d416239583f90c2932d4"
    assert (book.trim, book.paper) == ("7x10", "cream")


def test_a_report_says_if_it_is_ok_and_a_fault_names_its_rule():
    puzzle = next(netforge.read(PACK))
    assert netforge.verify(puzzle).ok is True
    assert netforge.verify({**puzzle, "id": "0" * 16}).ok is False
    assert netforge.Report([netforge.Problem("here", "repeat", "why", True)], []).ok is True
    fault = netforge.Fault("level", "why")
    assert (fault.rule, fault.reason, str(fault)) == ("level", "why", "level: why")
