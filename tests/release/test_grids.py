"""Series on the grids of pack version 2, and with shapes or walls, keep their boards."""

import json
from pathlib import Path

import pytest

from netforge.kinds.net.grids.geometry import cells
from tests.release.golden import hash_of, puzzles_of

PINNED = json.loads(Path(__file__).with_name("grids.json").read_text())


@pytest.mark.parametrize("case", PINNED)
def test_a_series_keeps_its_boards_and_their_geometry(case):
    assert hash_of(puzzle | {"cells": cells(puzzle)} for puzzle in puzzles_of(case)) == PINNED[case]
