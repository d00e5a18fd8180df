"""A published seed or date keeps its deep boards, and model 2 its estimates.

deep.json has a hash of each case's whole puzzles, with their depth, score and par.
"""

import hashlib
import json
from pathlib import Path

import pytest

from tests.release.golden import puzzles_of

PINNED = json.loads(Path(__file__).with_name("deep.json").read_text())


def hash_of(case):
    puzzles = list(puzzles_of(case, deep=True, model=2))
    return hashlib.sha256(json.dumps(puzzles, sort_keys=True).encode()).hexdigest()[:24]


@pytest.mark.parametrize("case", PINNED)
def test_a_deep_series_keeps_its_puzzles(case):
    assert hash_of(case) == PINNED[case]
