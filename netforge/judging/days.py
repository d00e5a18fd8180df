"""Check that a folder of dailies has every day, and that its index agrees."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import pairwise
from pathlib import Path

import orjson

from netforge.core.errors import InputError
from netforge.judging.report import Problem
from netforge.packs.envelope import is_date
from netforge.packs.names import INDEX_NAME
from netforge.packs.sources import listed_days, packs_in


def day_problems(folder: Path) -> Iterator[Problem]:
    present = _days_with_packs(folder)
    index = folder / INDEX_NAME
    listed = listed_days(index) if index.exists() else present
    if listed is None:
        if present:
            yield Problem(str(index), "index", "it is not a readable index of days")
        listed = present
    for first, last in _gaps(present | (days_off_in(folder) - listed), present | listed):
        days = f"{first}" if first == last else f"{first} to {last}"
        yield Problem(str(folder), "missing day", f"there is no pack for {days}")
    for day in sorted(present - listed):
        yield Problem(str(index), "index", f"it does not list {day}, which has a pack")


def days_off_in(folder: Path) -> set[str]:
    """Read from a folder's index the days that were meant to have no puzzle."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        index = orjson.loads((folder / INDEX_NAME).read_text("utf-8-sig"))
        return set(filter(is_date, index["days_off"]))
    return set()


def _days_with_packs(folder: Path) -> set[str]:
    try:
        return {path.stem for path in packs_in(folder) if is_date(path.stem)}
    except InputError:  # reading the folder has reported it
        return set()


def _gaps(present: set[str], expected: set[str]) -> Iterator[tuple[date, date]]:
    """Yield the runs of days that have no pack, from the first day expected to the last."""
    if not expected:
        return
    ordinals = [date.fromisoformat(day).toordinal() for day in sorted(present)]
    start = date.fromisoformat(min(expected)).toordinal()
    end = date.fromisoformat(max(expected)).toordinal()
    between = [ordinal for ordinal in ordinals if start <= ordinal <= end]
    for before, after in pairwise([start - 1, *between, end + 1]):
        if after - before > 1:
            yield date.fromordinal(before + 1), date.fromordinal(after - 1)
