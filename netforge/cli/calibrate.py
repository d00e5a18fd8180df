"""`netforge calibrate`."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

import click

from netforge.api.calibrating import calibrate
from netforge.api.judging import read
from netforge.cli.inputs import INPUT_HELP, input_arguments, take_input_options
from netforge.cli.leaderboard import database_option
from netforge.core.errors import InputError
from netforge.core.versions import MODEL
from netforge.server import leaderboard


@click.command("calibrate", short_help="Fit par to players' times.", epilog=INPUT_HELP)
@input_arguments
@click.option("--times", metavar="TIMES.csv", help="A row for each solve, with id and seconds.")
@database_option
@click.option("-o", "--output", metavar="pace.toml", help="Save the fit, for --pace.")
@click.option("--model", type=int, metavar="N", default=MODEL, help="Of the puzzles to be paced.")
def command(
    inputs: tuple[str, ...],
    times: str | None,
    db: str | None,
    output: str | None,
    model: int,
    **options: Any,
) -> None:
    """Fit, for each kind, the par that a third of your players would beat on a new puzzle.

    The times come from a CSV file, or else from the database of `netforge serve`. The report says
    what share of solves beat par on puzzles that were held out of the fit.

    \b
      netforge calibrate pack.json --times times.csv -o pace.toml
      netforge calibrate site/ -o pace.toml
      netforge daily --pace pace.toml
    """
    if times is not None and db is not None:
        raise InputError("give --times or --db, not both")
    if times is None and db is None and not os.path.isdir(inputs[0]):
        raise InputError("give the times with --times TIMES.csv, or a server's database with --db")
    solves = _served_solves(inputs[0], db) if times is None else times
    puzzles = read(inputs, **take_input_options(options))
    calibration = calibrate(puzzles, solves, output, model=model)
    for warning in calibration.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(calibration)
    if output is None:
        click.echo("Nothing is saved: give -o pace.toml to keep the fit.", err=True)


def _served_solves(site: str, db: str | None) -> Iterator[tuple[str, float]]:
    with leaderboard(site, db=db) as board:
        yield from ((time.id, time.seconds) for time in board.times())
