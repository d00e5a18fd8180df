"""Writing puzzles."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable

from netforge.api.arguments import each_input
from netforge.core.errors import InputError
from netforge.factory.dispatch import crew_of
from netforge.packs.atomic import FilePath
from netforge.packs.reading import read_puzzles
from netforge.packs.sources import Input
from netforge.packs.writing import encoded
from netforge.publish.delivery import deliver_days
from netforge.publish.output import USUAL_DPI, output_to
from netforge.publish.rendering import ready, render


def write(
    puzzles: Input | Iterable[Input],
    path: FilePath | None = None,
    format: str | None = None,
    *,
    solutions: bool = True,
    title: str | None = None,
    style: str = "screen",
    dpi: int = USUAL_DPI,
    jobs: int | None = 1,
) -> None:
    """Write puzzles to a file, a folder or standard output, as `netforge render` does.

    A folder must exist, or be named by a string that ends in a slash.
    """
    output = output_to(path, format, solutions=solutions, title=title, style=style, dpi=dpi)
    paths = [os.fspath(puzzles)] if isinstance(puzzles, str | os.PathLike) else []
    render(read_puzzles(each_input(puzzles)), output, crew_of(jobs, None), paths)


def write_days(
    puzzles: Input | Iterable[Input],
    folder: FilePath,
    format: str | None = None,
    *,
    force: bool = False,
    solutions: bool = True,
    title: str | None = None,
    style: str = "screen",
    dpi: int = USUAL_DPI,
    midnight: str = "utc",
    jobs: int | None = 1,
) -> None:
    """Write a pack for each `date` and an index, as `netforge daily -o FOLDER/` does."""
    path = os.path.join(folder, "")
    output = output_to(
        path, format, solutions=solutions, title=title, style=style, dpi=dpi, midnight=midnight
    )
    days = defaultdict(list)
    for number, puzzle in enumerate(ready(read_puzzles(each_input(puzzles)), output), 1):
        if "date" not in puzzle:
            raise InputError(f"puzzle {number} has no `date`, so it belongs to no day")
        days[puzzle["date"]].append(puzzle)
    blocks = (b"".join(encoded(days[day])) for day in sorted(days))
    deliver_days(blocks, output, crew_of(jobs, None), force)
