"""With `--no-repeats`, a day passes over the puzzles of the days before it."""

import pytest

import netforge
from tests.cli.invoking import files_in, invoke

TINY = ("--size", 3, "--level", "easy")
FIRST = "2026-05-01"


def test_a_folder_made_day_by_day_equals_one_made_at_once(tmp_path):
    invoke("daily", FIRST, "--days", 12, *TINY, "--no-repeats", "-o", f"{tmp_path}/whole/")
    invoke("daily", FIRST, *TINY, "--no-repeats", "-o", f"{tmp_path}/grown/")
    for day in (*range(2, 13), 5):
        invoke("daily", f"2026-05-{day:02}", "-o", tmp_path / "grown")
    whole, grown = (files_in(tmp_path / name) for name in ("whole", "grown"))
    assert [one[0] for one in whole.values()] == [one[0] for one in grown.values()]
    puzzles = list(netforge.read(tmp_path / "whole"))
    assert len({puzzle["id"] for puzzle in puzzles}) == 12
    assert puzzles == list(netforge.daily(FIRST, days=12, size=3, level="easy", no_repeats=True))


def test_without_it_the_first_repeat_is_named_and_only_repeats_differ():
    with pytest.warns(netforge.InputWarning, match="--no-repeats") as heard:
        plain = [puzzle["id"] for puzzle in netforge.daily(FIRST, days=12, size=3, level="easy")]
    first = next(day for day, id in enumerate(plain) if id in plain[:day])
    assert str(heard[0].message).startswith(f"2026-05-{first + 1:02} repeats")
    fresh = netforge.daily(FIRST, days=first + 1, size=3, level="easy", no_repeats=True)
    *same, other = (puzzle["id"] for puzzle in fresh)
    assert same == plain[:first] and other not in same


def test_a_board_that_runs_out_is_refused_with_the_date(tmp_path):
    run = ("daily", FIRST, "--days", 200, *TINY, "--no-repeats", "-o", tmp_path)
    told = invoke(*run, status=1).stderr
    assert told.startswith("Error: 2026-") and "used on an earlier day" in told
    assert files_in(tmp_path) == {}
