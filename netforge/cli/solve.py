"""`netforge solve`."""

from __future__ import annotations

import sys
from typing import Any

import click

from netforge.api.output import write_solved
from netforge.cli.inputs import INPUT_HELP, input_arguments, take_input_options
from netforge.cli.options import Sectioned, output_options
from netforge.core.errors import WorkError
from netforge.judging.verdicts import summary


@click.command(
    "solve",
    cls=Sectioned,
    usual="explain path format lang",
    short_help="Solve, grade and explain puzzles.",
    epilog=INPUT_HELP,
)
@input_arguments
@click.option("--explain", is_flag=True, help="Give the steps, easiest first, with reasons.")
@output_options
def command(inputs: tuple[str, ...], explain: bool, **options: Any) -> None:
    """Say whether each puzzle has no solution, one or several, and give its level and par.

    Exits 1 unless each has exactly one.

    \b
      netforge solve 3x3m2:3a2c1b --explain
      netforge solve ids.txt -o solved.jsonl
    """
    said = take_input_options(options)
    counts = write_solved(
        inputs, said, explain=explain, tell=lambda line: click.echo(line, err=True), **options
    )
    if counts.total() > 1:
        click.echo(summary(counts), err=True)
    sys.exit(0 if counts[1] == counts.total() else WorkError.exit_status)
