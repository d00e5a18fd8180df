"""`netforge render`."""

from __future__ import annotations

from typing import Any

import click

from netforge.api.judging import read
from netforge.api.output import write
from netforge.cli import options as shared
from netforge.cli.inputs import INPUT_HELP, input_arguments, take_input_options


@click.command(
    "render",
    cls=shared.Sectioned,
    usual="path format title solutions",
    short_help="Write puzzles in another format.",
    epilog=INPUT_HELP,
)
@input_arguments
@shared.output_options
@shared.jobs_option
def command(inputs: tuple[str, ...], jobs: int | None, **options: Any) -> None:
    """Write puzzles as a pack, pictures, a playable page or another program's game IDs.

    \b
      netforge render pack.json -o sheet.svg
      netforge render pack.json --format png -o pictures/
    """
    puzzles = read(inputs, **take_input_options(options))
    write(puzzles, jobs=jobs, **options)
