"""Writing puzzles that already exist."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from itertools import starmap
from typing import Any, TypeVar

from netforge.api.arguments import Reading, puzzles_in, taking_output_options
from netforge.api.dailies import GivenCalendar, week_of
from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.factory.calendars import days_off
from netforge.factory.dates import parse_date
from netforge.factory.pools.dispatch import ALONE, Crew, crew_of
from netforge.judging.solving import solved
from netforge.judging.verdicts import verdict
from netforge.packs.sources import Input
from netforge.packs.writing import encoded
from netforge.publish.delivery import deliver, deliver_days, remove_answers, send
from netforge.publish.drafts import FilePath
from netforge.publish.formats import TEXT
from netforge.publish.gate import Gate
from netforge.publish.output import Output, holding_folder, output_to, writing_to
from netforge.publish.rendering import ready
from netforge.publish.settings import boards_note

Item = TypeVar("Item")


@taking_output_options
def write(
    puzzles: Input | Iterable[Input],
    path: FilePath | None = None,
    format: str | None = None,
    *,
    jobs: int | None = 1,
    **options: Any,
) -> None:
    """Write puzzles to a file, a folder or standard output, as `netforge render` does.

    A folder must exist, or be named by a string that ends in a slash.
    """
    crew, gate = crew_of(jobs, None), Gate()
    reading = puzzles_in(puzzles, gate)
    with (
        writing_to(path, format, gate, options) as output,
        closing(_counted(reading, output)) as counted,
    ):
        _render(counted, output, crew)


@taking_output_options
def write_days(
    puzzles: Input | Iterable[Input],
    folder: FilePath,
    format: str | None = None,
    *,
    force: bool = False,
    calendar: GivenCalendar | None = None,
    jobs: int | None = 1,
    **options: Any,
) -> None:
    """Write a pack for each `date` and an index, as `netforge daily -o FOLDER/` does.

    Given the `calendar` that they were made by, the index also lists its days off, and the
    calendar's output options hold for those that are not given.
    """
    crew, gate = crew_of(jobs, None), Gate()
    week = week_of(calendar, gate)
    reading = puzzles_in(puzzles, gate)
    path = os.path.join(checked_path("the folder", folder), "")
    with holding_folder(path, gate) as record:
        format = format or week.run.get("format")
        output = output_to(path, format, gate, options, record, week.options)
        notes = (
            {"boards": boards_note(record, {"calendar": calendar})} if record and calendar else {}
        )
        days = defaultdict(list)
        for number, puzzle in enumerate(ready(reading, output), 1):
            if "date" not in puzzle:
                raise InputError(f"puzzle {number} has no `date`, so it belongs to no day")
            days[puzzle["date"]].append(puzzle)
        blocks = (b"".join(encoded(days[day])) for day in sorted(days))
        off = days_off(parse_date(min(days)), parse_date(max(days)), week.rows) if week.rows else []
        deliver_days(blocks, output, crew, force, off, b"", **notes)


def write_solved(
    inputs: Sequence[Input],
    said: dict[str, Any],
    path: FilePath | None,
    format: str | None,
    *,
    explain: bool,
    tell: Callable[[str], object],
    **options: Any,
) -> Counter[int | None]:
    """Solve and write, as `netforge solve` does, and count the puzzles by their solutions.

    `tell` hears of each that has not exactly one, unless standard output says so.
    """
    gate = Gate()
    reading = Reading(inputs, said).guarded_by(gate)
    counts: Counter[int | None] = Counter()
    with writing_to(path, format, gate, options) as output:
        chosen, is_report = output.options, output.format is TEXT and not output.record
        if explain and not chosen.solutions:
            raise InputError("--explain gives the answer away, so --no-solutions cannot hold")

        def result_of(place: str, puzzle: Puzzle) -> tuple[str, Puzzle]:
            result = solved(puzzle, explain=explain, model=chosen.model, words=chosen.lang)
            if chosen.pace and is_report:  # Any other format is paced on its way out.
                result = chosen.pace.applied_to(result)
            counts[result["solutions"]] += 1
            if result["solutions"] != 1 and not (is_report and output.path is None):
                tell(f"{place}: {verdict(result)}")
            return place, result

        with closing(_counted(starmap(result_of, reading.placed), output)) as results:
            if is_report:
                from netforge.publish.report import report

                if output.answers_path and not chosen.solutions:
                    remove_answers(output, output.answers_path)  # A sheet may have had this name.
                send(report(results, chosen.solutions, chosen.lang), output)
            else:
                _render((puzzle for _, puzzle in results), output, ALONE)
    return counts


def _render(puzzles: Iterable[Puzzle], output: Output, crew: Crew) -> None:
    deliver(output.options.finished(encoded(ready(puzzles, output))), output, crew)


def _counted(items: Iterable[Item], output: Output) -> Generator[Item, None, None]:
    with progress_bar(None, "puzzles", hidden=output.on_terminal) as progress:
        for item in items:
            yield item
            progress.update(1)
