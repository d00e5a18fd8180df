"""This is the command `netforge serve`."""

from __future__ import annotations

from typing import Any

import click

from netforge import server
from netforge.cli.leaderboard import database_option
from netforge.server.settings import FASTEST, HOST, JOINS, PORT, RATE, database_of


@click.command(
    "serve",
    short_help="Serve a daily site, with leaderboards.",
    context_settings={"show_default": True},
)
@click.argument("site")
@click.option("--host", metavar="HOST", default=HOST, help="0.0.0.0 lets other machines in.")
@click.option("--port", type=int, metavar="N", default=PORT, help="0 picks a free one.")
@database_option
@click.option(
    "--fastest",
    type=float,
    metavar="SHARE",
    default=FASTEST,
    help="A time under this share of par is kept but not ranked.",
)
@click.option(
    "--hints", is_flag=True, help="Give hints, and so the answers, while a puzzle can be ranked."
)
@click.option("--origin", metavar="URL", help="Where the site is hosted, if not here.")
@click.option("--proxy", metavar="IP", help="Believe X-Forwarded-For from this reverse proxy.")
@click.option(
    "--rate", type=int, metavar="N", default=RATE, help="Requests a minute from one address, or 0."
)
@click.option(
    "--joins", type=int, metavar="N", default=JOINS, help="New players an hour from one, or 0."
)
def command(site: str, **options: Any) -> None:
    """Serve the daily site in the folder SITE, with leaderboards for groups and the world.

    New days appear with no restart. It needs the `server` extra, and says how to install it.

    \b
      netforge daily --days 30 --format html -o site/
      netforge serve site/
    """
    database = database_of(site, options["db"])
    kept = "PostgreSQL" if database.startswith("postgres") and "://" in database else database

    def tell(address: str) -> None:
        click.echo(f"Serving {site} at {address} with times in {kept}. Ctrl-C stops it.", err=True)

    server.serve(site, ready=tell, **options)
