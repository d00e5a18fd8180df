"""The JSON Schema that ships with the package accepts real output, and rejects broken puzzles."""

import json
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from tests.exchange.samples import AMBIGUOUS_NET_ID, HASHI_ID, NET_ID, jsonl
from tests.support import made, run_cli

SCHEMA = json.loads(files("netforge.packs").joinpath("pack.schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA, format_checker=Draft202012Validator.FORMAT_CHECKER)


def test_the_schema_is_valid():
    assert Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(SCHEMA)


@pytest.mark.parametrize(
    "command",
    [
        "daily 2026-05-31",
        "generate net --seed s --count 3 --mode classic --no-solutions",
        "generate net --seed s --count 3 --mode torus --grid hex --salt secret",
        "generate hashi --seed s --count 3",
        f"render {NET_ID} hashi/3/3/.g2i1h",
        f"solve --explain {NET_ID} {AMBIGUOUS_NET_ID} {HASHI_ID} 3x3m2:3a2c2b -",
    ],
)
def test_real_output_fits_the_schema(command):
    hard = made("net", size=7, level="hard") + made("web", level="hard")
    pack = json.loads(run_cli(*command.split(), input=jsonl(hard)).stdout)
    assert pack["puzzles"]
    VALIDATOR.validate(pack)


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("net", {}),
        ("net", {"tiles": [16]}),
        ("net", {"id": "ABC"}),
        ("net", {"par": {"seconds": 1}}),
        ("net", {"date": "2026-02-30"}),
        ("net", {"kind": "web"}),
        ("web", {"rings": 13}),
        ("web", {"origin": {}}),
        ("hashi", {"islands": [[0, 0]]}),
        ("hashi", {"version": 2}),
    ],
)
def test_only_an_unbroken_puzzle_fits(kind, changes):
    (puzzle,) = made(kind)
    pack = {"format": "netforge-pack", "version": 1, "puzzles": [{**puzzle, **changes}]}
    assert VALIDATOR.is_valid(pack) == (not changes)
