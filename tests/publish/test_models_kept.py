"""What was begun under one model of the estimates carries on under it."""

import pytest

import netforge
from tests.cli.invoking import files_in, invoke

DAYS = ("daily", "2026-05-25", "--size", 5, "--days")
RUN = ("generate", "net", "--seed", "s", "--resume", "--count")


def models(path):
    return [puzzle["difficulty"]["model"] for puzzle in netforge.read(path)]


def test_days_in_a_folder_keep_their_model_unless_another_is_forced(tmp_path):
    invoke(*DAYS, 1, "--model", 1, "-o", tmp_path)
    before = files_in(tmp_path)["2026-05-25.json"]
    for flags in ((), ("--force",)):
        invoke(*DAYS, 2, *flags, "-o", tmp_path)
    with pytest.warns(netforge.InputWarning, match="2026-05-25 .and 1 later. is published"):
        invoke(*DAYS, 3, "--model", 2, "-o", tmp_path)
    netforge.write_days(netforge.daily(DAYS[1], size=5), tmp_path)
    assert files_in(tmp_path)["2026-05-25.json"] == before
    assert models(tmp_path) == [1, 1, 2] and netforge.verify(tmp_path).ok
    invoke(*DAYS, 2, "--model", 2, "--force", "-o", tmp_path)
    assert models(tmp_path) == [2, 2, 2]


def test_a_resumed_run_keeps_its_model(tmp_path):
    pack = tmp_path / "pack.jsonl"
    invoke(*RUN, 2, "--model", 1, "-o", pack)
    pack.rename(tmp_path / "pack.jsonl.partial")
    assert "model 1, not 2" in invoke(*RUN, 4, "--model", 2, "-o", pack, status=2).stderr
    invoke(*RUN, 4, "-o", pack)
    assert models(pack) == [1] * 4
