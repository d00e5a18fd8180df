"""A puzzle has the oldest version that holds it, and a pack that of its newest puzzle."""

import json
from importlib.resources import files
from itertools import chain, repeat

import jsonschema
import pytest

import netforge
from netforge.packs import writing
from netforge.packs.writing import OfOneVersion, as_json, encoded
from tests.support import made, rules_broken

SCHEMA = json.loads(files("netforge.packs").joinpath("pack.schema.json").read_text())


@pytest.mark.parametrize("room", [1, 1 << 20])
@pytest.mark.parametrize("order", ["111", "222", "2111", "11121", "1112"])
def test_a_pack_takes_its_newest_version_wherever_that_puzzle_stands(
    tmp_path, monkeypatch, order, room
):
    monkeypatch.setattr(writing, "MOST_HELD_IN_MEMORY", room)
    supply = {
        "1": iter(made("net", 4, shape="heart", walls=10)),
        "2": iter(made("net", 3, grid="octagonal")),
    }
    puzzles = [next(supply[version]) for version in order]
    netforge.write(iter(puzzles), tmp_path / "pack.json")
    pack = json.loads((tmp_path / "pack.json").read_text())
    assert (pack["version"], pack["puzzles"]) == (int(max(order)), puzzles)
    assert json.loads(b"".join(as_json([b"".join(encoded(puzzles))]))) == pack
    assert list(netforge.read(tmp_path / "pack.json")) == puzzles


def test_a_series_is_streamed_from_its_first_block():
    (block,) = encoded(made("net"))
    blocks = chain([b"", block], map(pytest.fail, repeat("it read on")))
    assert b'"version":1' in next(as_json(OfOneVersion(blocks)))


def test_a_wrong_version_breaks_verify_and_the_schema_and_a_missing_one_is_filled_in(tmp_path):
    validator = jsonschema.Draft202012Validator(SCHEMA)
    puzzles = made("net", grid="hex") + made("net", grid="octagonal", walls=50)
    netforge.write(puzzles, tmp_path / "pack.json", geometry=True)
    pack = json.loads((tmp_path / "pack.json").read_text())
    validator.validate(pack)
    assert not validator.is_valid(pack | {"version": 1})
    for puzzle in puzzles:
        wrong = puzzle | {"version": 3 - puzzle["version"]}
        assert rules_broken([wrong]) == ["shape"]
        assert not validator.is_valid(pack | {"puzzles": [wrong]})
        typed = {key: value for key, value in puzzle.items() if key != "version"}
        assert list(netforge.read(typed)) == [puzzle]
