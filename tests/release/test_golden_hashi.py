"""The Hashi series that have options beyond size, level and density keep their boards too."""

import json
from pathlib import Path

import pytest

import netforge
from tests.release.golden import hash_of

PINNED = json.loads(Path(__file__).with_name("golden_hashi.json").read_text())


@pytest.mark.parametrize("case", PINNED, ids=lambda case: str(case["options"]))
def test_a_series_keeps_its_boards(case):
    puzzles = netforge.generate("hashi", seed="golden", generator=1, **case["options"])
    assert hash_of(puzzles) == case["hash"]
