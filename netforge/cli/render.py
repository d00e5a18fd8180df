"""`netforge render`."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from typing import Any

import click

from netforge.cli import options as shared
from netforge.cli.inputs import INPUT_HELP, input_arguments
from netforge.core.puzzle import Puzzle
from netforge.factory.dispatch import crew_of
from netforge.factory.progress import progress_bar
from netforge.packs.reading import read_puzzles
from netforge.publish.output import output_to
from netforge.publish.rendering import render


@click.command("render", short_help="Write puzzles in another format.", epilog=INPUT_HELP)
@input_arguments
@shared.output_options
@shared.jobs_option
def command(
    inputs: tuple[str, ...], mode: str | None, kind: str | None, jobs: int | None, **options: Any
) -> None:
    """Write puzzles as a pack, pictures, a playable page or another program's game IDs.

    \b
      netforge render pack.json -o sheet.svg
      netforge render pack.json --format png -o pictures/
    """
    crew = crew_of(jobs, None)
    output = output_to(**options)

    def counted() -> Generator[Puzzle, None, None]:
        with progress_bar(None, "puzzles", hidden=output.on_terminal) as progress:
            for puzzle in read_puzzles(inputs, mode=mode, kind=kind):
                yield puzzle
                progress.update(1)

    with closing(counted()) as puzzles:
        render(puzzles, output, crew, inputs)
