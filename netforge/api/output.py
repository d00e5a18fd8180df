"""Writing puzzles that already exist."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from typing import Any, TypeVar, Unpack

from netforge.api.arguments import Reading, puzzles_in, taking_output_options
from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.factory.calendar_files import load_calendar
from netforge.factory.calendars import days_off
from netforge.factory.dates import parse_date
from netforge.factory.pools.dispatch import ALONE, crew_of
from netforge.judging.solving import solved
from netforge.judging.verdicts import verdict
from netforge.packs.sources import Input
from netforge.packs.writing import encoded
from netforge.publish.delivery import deliver_days, send
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate
from netforge.publish.output import Output, OutputOptions, output_to
from netforge.publish.rendering import ready, render

Item = TypeVar("Item")


@taking_output_options
def write(
    puzzles: Input | Iterable[Input],
    path: FilePath | None = None,
    format: str | None = None,
    *,
    jobs: int | None = 1,
    **options: Unpack[OutputOptions],
) -> None:
    """Write puzzles to a file, a folder or standard output, as `netforge render` does.

    A folder must exist, or be named by a string that ends in a slash.
    """
    crew, gate = crew_of(jobs, None), Gate()
    reading = puzzles_in(puzzles, gate)
    output = output_to(path, format, gate, **options)
    with closing(_counted(reading, output)) as counted:
        render(counted, output, crew)


@taking_output_options
def write_days(
    puzzles: Input | Iterable[Input],
    folder: FilePath,
    format: str | None = None,
    *,
    force: bool = False,
    calendar: FilePath | Mapping[str, object] | None = None,
    jobs: int | None = 1,
    **options: Unpack[OutputOptions],
) -> None:
    """Write a pack for each `date` and an index, as `netforge daily -o FOLDER/` does.

    Given the `calendar` that they were made by, the index also lists its days off.
    """
    crew, gate = crew_of(jobs, None), Gate()
    rows, files = ([], []) if calendar is None else load_calendar(calendar)
    gate.protect(*files)
    reading = puzzles_in(puzzles, gate)
    output = output_to(
        os.path.join(checked_path("the folder", folder), ""), format, gate, **options
    )
    days = defaultdict(list)
    for number, puzzle in enumerate(ready(reading, output), 1):
        if "date" not in puzzle:
            raise InputError(f"puzzle {number} has no `date`, so it belongs to no day")
        days[puzzle["date"]].append(puzzle)
    blocks = (b"".join(encoded(days[day])) for day in sorted(days))
    off = days_off(parse_date(min(days)), parse_date(max(days)), rows) if rows else []
    deliver_days(blocks, output, crew, force, off)


def write_solved(
    inputs: Sequence[Input],
    said: dict[str, Any],
    path: FilePath | None,
    format: str | None,
    *,
    explain: bool,
    tell: Callable[[str], object],
    **options: Unpack[OutputOptions],
) -> Counter[int | None]:
    """Solve and write, as `netforge solve` does, and count the puzzles by their solutions.

    `tell` hears of each that has not exactly one, unless standard output says so.
    """
    gate = Gate()
    reading = Reading(inputs, said).guarded_by(gate)
    output = output_to(path, format, gate, **options)
    is_report = output.format == "text" and not output.is_folder
    if explain and not output.solutions:
        raise InputError("--explain gives the answer away, so --no-solutions cannot hold")
    counts: Counter[int | None] = Counter()

    def result_of(place: str, puzzle: Puzzle) -> tuple[str, Puzzle]:
        result = solved(puzzle, explain=explain, model=output.model, words=output.words)
        if output.pace and is_report:  # any other format is paced on its way out
            result = output.pace.applied_to(result)
        counts[result["solutions"]] += 1
        if result["solutions"] != 1 and not (is_report and output.path is None):
            tell(f"{place}: {verdict(result)}")
        return place, result

    with closing(_counted((result_of(*placed) for placed in reading.placed), output)) as results:
        if is_report:
            from netforge.publish.report import report

            send(report(results, output.solutions, output.words), output)
            if output.answers_path and not output.solutions:
                gate.remove(output.answers_path)  # of a sheet that had this name
        else:
            render((puzzle for _, puzzle in results), output, ALONE)
    return counts


def _counted(items: Iterable[Item], output: Output) -> Generator[Item, None, None]:
    with progress_bar(None, "puzzles", hidden=output.on_terminal) as progress:
        for item in items:
            yield item
            progress.update(1)
