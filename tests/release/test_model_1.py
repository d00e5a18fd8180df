"""Model 1's scores, rule counts and pars never change, and neither do its packs' bytes.

model_1.json holds what release 1.0 printed for each command: a hash, or the estimates themselves.
"""

import hashlib
import json
from pathlib import Path

import pytest

from tests.cli.invoking import invoke

PINNED = json.loads(Path(__file__).with_name("model_1.json").read_text())
MODEL_1 = ["--model", 1]


@pytest.mark.parametrize("command", PINNED["packs"])
def test_model_1_gives_the_bytes_of_release_1(command):
    printed = invoke(*command.split(), "--jobs", 1, *MODEL_1).stdout_bytes
    assert hashlib.sha256(printed).hexdigest()[:24] == PINNED["packs"][command]


@pytest.mark.parametrize("pinned", PINNED["solved"], ids=lambda pinned: pinned["id"])
def test_model_1_grades_a_board_as_release_1_did(pinned):
    board = {key: pinned[key] for key in pinned if key not in ("difficulty", "par")}
    printed = invoke("solve", "-", "--format", "jsonl", *MODEL_1, input=json.dumps(board)).stdout
    solved = json.loads(printed)
    del solved["difficulty"]["depth"]
    assert (solved["difficulty"], solved["par"]) == (pinned["difficulty"], pinned["par"])
    invoke("verify", "-", input=json.dumps(pinned))
