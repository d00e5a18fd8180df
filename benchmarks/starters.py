"""The rising week and the game's starter: `python -m benchmarks.starters [costs] [YEARS]`.

Costs are CPU time on one core. Counting the repeats in twenty years takes about half an hour.
"""

import os
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import netforge
from benchmarks.figures import Figure
from benchmarks.processes import NETFORGE, Command, cost_of, tatham

FIRST_MONDAY = date(2027, 1, 4)
DAYS_TIMED = 28


def cpu_seconds(command: Command, folder: Path) -> float:
    before = os.times()
    cost_of(command, folder)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def costs() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        yardstick = cpu_seconds(tatham("sgt-net", 20_000, "9x9"), folder) / 4
        days = (str(FIRST_MONDAY + timedelta(offset)) for offset in range(DAYS_TIMED))
        seconds = [
            cpu_seconds([NETFORGE, "daily", day, "--calendar", "rising"], folder) for day in days
        ]
        for which, figure in (("mean", sum(seconds) / DAYS_TIMED), ("slowest", max(seconds))):
            title = f"time of the {which} of {DAYS_TIMED} days of `rising` ÷ 5,000 `sgt-net 9x9`"
            yield Figure(title, figure / yardstick, 1, True)
        _, *arguments = shlex.split(netforge.init("game", folder))
        game = cpu_seconds([NETFORGE, *arguments], folder) / (100 * yardstick)
        yield Figure("time of the 1,000-level starter ÷ 500,000 `sgt-net 9x9`", game, 1, True)


def repeats(years: int) -> Iterator[Figure]:
    """Give the count so far at the end of each year, so that a run cut short tells something."""
    seen: Counter[str] = Counter()
    for year in range(FIRST_MONDAY.year, FIRST_MONDAY.year + years):
        puzzles = netforge.daily(f"{year}-01-01", to=f"{year}-12-31", calendar="rising")
        seen.update(puzzle["id"] for puzzle in puzzles)
        title = f"repeats among {seen.total():,} puzzles of `rising`, to the end of {year}"
        yield Figure(title, seen.total() - len(seen), 0, True)


def main(parts: list[str]) -> None:
    print("| figure | measured | target |\n| --- | --- | --- |")
    misses = 0
    for part in parts or ["costs", "20"]:
        for figure in costs() if part == "costs" else repeats(int(part)):
            print(figure, flush=True)
            misses += not figure.is_met
    sys.exit(1 if misses else 0)


if __name__ == "__main__":
    main(sys.argv[1:])
