"""A published date of the rising calendar, and a published smooth recipe, keep their puzzles."""

import hashlib
import json
from pathlib import Path

import netforge

STORED = Path(__file__).with_name("version1.2")


def hash_of(puzzles):
    return hashlib.sha256(json.dumps(list(puzzles), sort_keys=True).encode()).hexdigest()[:24]


def test_the_rising_week_keeps_its_puzzles():
    assert (
        hash_of(netforge.daily("2027-01-04", days=7, calendar="rising"))
        == "7635f42c7d3b8bf87027318e"
    )


def test_a_site_that_builds_on_it_keeps_its_puzzles():
    puzzles = netforge.daily("2028-02-14", calendar=STORED / "site.toml", salt="pepper")
    assert hash_of(puzzles) == "6c34a36405d27caddfe9a1e0"


def test_a_smooth_recipe_keeps_its_puzzles():
    assert hash_of(netforge.make_pack(STORED / "smooth.toml")) == "2553719b7764d9708417c44e"
