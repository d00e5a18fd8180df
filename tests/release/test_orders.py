"""A published seed or date keeps its puzzles made to order.

orders.json has a hash of each case's whole puzzles. A case's model is 2 unless it names another.
"""

import hashlib
import json
from pathlib import Path

import pytest

from tests.release.golden import puzzles_of

PINNED = json.loads(Path(__file__).with_name("orders.json").read_text())


def hash_of(case):
    puzzles = list(puzzles_of(case.removesuffix(" deep"), **_more(case)))
    return hashlib.sha256(json.dumps(puzzles, sort_keys=True).encode()).hexdigest()[:24]


def _more(case):
    return {"deep": case.endswith(" deep")} | ({} if "model=" in case else {"model": 2})


@pytest.mark.parametrize("case", PINNED)
def test_a_series_made_to_order_keeps_its_puzzles(case):
    assert hash_of(case) == PINNED[case]
