"""This is the command `netforge leaderboard`."""

from __future__ import annotations

from itertools import groupby

import click

from netforge.cli.options import together
from netforge.server import leaderboard

database_option = together(
    click.option(
        "--db",
        metavar="FILE|URL",
        help="SQLite, or postgresql://USER@HOST/NAME. By default $NETFORGE_DB, or else "
        "SITE.sqlite beside the folder.",
    )
)
site_options = together(click.argument("site", required=False), database_option)
date_option = click.option("--date", metavar="DATE", help="Only this day.")
player_options = together(
    click.option("--player", type=int, metavar="N", help="The number that `show` gives."),
    click.option("--name", metavar="TEXT", help="Or the name, if only one player has it."),
)


@click.group("leaderboard", short_help="Look after a served site's times and players.")
def command() -> None:
    """Look after the times that `netforge serve SITE` keeps. The server can go on running.

    \b
      netforge leaderboard show site/ --date 2026-05-26
      netforge leaderboard remove-player site/ --player 17
    """


@command.command("show")
@site_options
@date_option
def show(site: str | None, db: str | None, date: str | None) -> None:
    """List every solve, ranked or not, with its player's number."""
    with leaderboard(site, db=db) as board:
        day = None
        for (day, id), times in groupby(board.times(date, unranked=True), lambda time: time[:2]):
            click.echo(f"{day} {id}\n  seconds   player  status     name")
            for time in times:
                click.echo(f"{time.seconds:>9} {time.player:>8}  {time.status:<10} {time.name}")
        if day is None:
            click.echo("There are no solves.", err=True)


@command.command("export")
@site_options
@date_option
@click.option("-o", "--output", metavar="FILE.csv", help="By default, standard output.")
def export(site: str | None, db: str | None, date: str | None, output: str | None) -> None:
    """Write the ranked times as CSV."""
    with leaderboard(site, db=db) as board:
        board.export(output, date)


@command.command("back-up")
@site_options
@click.option("-o", "--output", metavar="FILE", required=True, help="The copy, a new file.")
def back_up(site: str | None, db: str | None, output: str) -> None:
    """Copy a SQLite database safely, even while it is in use."""
    with leaderboard(site, db=db) as board:
        board.back_up(output)


@command.command("remove-time")
@site_options
@player_options
@click.option("--date", metavar="DATE", required=True, help="The puzzle's day.")
@click.option("--id", metavar="ID", required=True, help="The puzzle's id.")
def remove_time(
    site: str | None, db: str | None, player: int | None, name: str | None, date: str, id: str
) -> None:
    """Take one time off its board for good."""
    with leaderboard(site, db=db) as board:
        board.remove_time(_one_of(player, name), date, id)
    click.echo("The time is removed.", err=True)


@command.command("remove-player")
@site_options
@player_options
def remove_player(site: str | None, db: str | None, player: int | None, name: str | None) -> None:
    """Delete a player, with every time and membership."""
    with leaderboard(site, db=db) as board:
        board.remove_player(_one_of(player, name))
    click.echo("The player is removed.", err=True)


def _one_of(player: int | None, name: str | None) -> int | str:
    given = [one for one in (player, name) if one is not None]
    if len(given) != 1:
        raise click.UsageError("give either --player or --name")
    return given[0]
