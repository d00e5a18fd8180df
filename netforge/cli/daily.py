"""`netforge daily`."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

import click

from netforge.api.generating import write_daily
from netforge.cli import options as shared
from netforge.core.errors import InputError
from netforge.factory.dates import day_range


@click.command("daily", short_help="Make a day's puzzles, or many days'.")
@click.argument("date", required=False)
@click.option("--from", "since", metavar="DATE", help="The first day. Alone, it runs to today.")
@click.option("--to", metavar="DATE", help="The last day.")
@click.option("--days", type=int, metavar="N", help="How many days, counting forward.")
@click.option("--tz", metavar="ZONE", help="Decides today's date: Asia/Tokyo, UTC-8. Default: UTC.")
@shared.salt_option
@click.option("--calendar", metavar="FILE.toml", help="Your own week, in place of the usual set.")
@click.option("--kind", type=shared.KIND, help="Only this kind.")
@shared.board_options
@shared.output_options
@shared.site_options
@click.option(
    "--force", is_flag=True, help="Write to a folder even if that replaces a day's puzzles."
)
@shared.crew_options
def command(
    date: str | None,
    since: str | None,
    to: str | None,
    days: int | None,
    tz: str | None,
    **options: Any,
) -> None:
    """Make the puzzles for DATE, by default today: three Net boards and a web.

    They get harder from Monday to Sunday. --deep makes the whole set deep, and any other board
    option asks for one board a day instead.

    \b
      netforge daily 2026-05-26
      netforge daily --from 2026-05-26 --format html -o site/
    """
    if date is not None and since is not None:
        raise InputError("give DATE or --from, not both")
    first, days = day_range(date if since is None else since, to, days, tz, to_today=bool(since))
    request = shared.take_request(options)
    output = write_daily((first, days), request, **options)
    if output.path:
        span = f"{days:,} days, {first} to {first + timedelta(days - 1)}" if days > 1 else first
        click.echo(f"{output.path} has the puzzles for {span}.", err=True)
