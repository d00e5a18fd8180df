import os
import sys
from itertools import count

import pytest

from netforge.core import signals, waiting
from netforge.core.progress import ERASE_LINE
from netforge.factory.pools.dispatch import Crew, ordered_chunks
from netforge.factory.series import series_of

HARD = series_of("net", {"size": 9, "level": "hard"}, "wait")


@pytest.fixture(autouse=True)
def slow_clock(monkeypatch):
    """Twenty seconds pass at each look."""
    monkeypatch.setattr(waiting, "monotonic", count(0, 20).__next__)
    monkeypatch.setattr(waiting, "_telling_process", os.getpid())


def make_one():
    return list(ordered_chunks(HARD, HARD.prepare(), 0, lambda: 1, Crew(1, None)))


def test_a_log_gets_a_line_a_minute(capsys):
    make_one()
    lines = capsys.readouterr().err.splitlines()
    assert [line.partition(" on one puzzle")[0] for line in lines[:2]] == ["40 s", "100 s"]
    assert not signals.watchers


def test_a_terminal_gets_one_line_that_is_erased(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    make_one()
    said = capsys.readouterr().err
    assert said.startswith(ERASE_LINE + "20 s on one puzzle")
    assert said.endswith(ERASE_LINE) and "\n" not in said


@pytest.mark.parametrize("process", [None, -1])
def test_the_api_and_a_worker_say_nothing(capsys, monkeypatch, process):
    monkeypatch.setattr(waiting, "_telling_process", process)
    make_one()
    assert capsys.readouterr().err == ""
