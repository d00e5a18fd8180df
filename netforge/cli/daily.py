"""`netforge daily`."""

from __future__ import annotations

from contextlib import closing
from typing import Any

import click

from netforge.cli import options as shared
from netforge.core.errors import InputError
from netforge.factory.daily import Dailies
from netforge.factory.dates import day_range
from netforge.factory.dispatch import crew_of
from netforge.publish.delivery import deliver_days
from netforge.publish.output import output_to


@click.command("daily", short_help="Make a day's puzzles, or many days'.")
@click.argument("date", required=False)
@click.option("--from", "since", metavar="DATE", help="The first day. Alone, it runs to today.")
@click.option("--to", metavar="DATE", help="The last day.")
@click.option("--days", type=int, metavar="N", help="How many days, counting forward.")
@click.option("--tz", metavar="ZONE", help="Decides today's date: Asia/Tokyo, UTC-8. Default: UTC.")
@shared.salt_option
@click.option("--kind", type=shared.KIND, help="Only this kind.")
@shared.board_options
@shared.output_options
@shared.midnight_option
@click.option(
    "--force", is_flag=True, help="Write to a folder even if that replaces other puzzles or pages."
)
@shared.crew_options
def command(
    date: str | None,
    since: str | None,
    to: str | None,
    days: int | None,
    tz: str | None,
    salt: str | None,
    kind: str | None,
    generator: int,
    force: bool,
    jobs: int | None,
    scheduler: str | None,
    **options: Any,
) -> None:
    """Make the puzzles for DATE, by default today: three Net boards and a web.

    They get harder from Monday to Sunday. Any board option asks for one board a day instead.

    \b
      netforge daily 2026-05-26
      netforge daily --from 2026-05-26 --format html -o site/
    """
    if date is not None and since is not None:
        raise InputError("give DATE or --from, not both")
    first, days = day_range(date if since is None else since, to, days, tz, to_today=bool(since))
    request = shared.take_request(options)
    crew = crew_of(jobs, scheduler)
    output = output_to(**options)
    dailies = Dailies(first, days, kind, request, salt or "", generator, output.solutions)
    dailies.check()
    with closing(dailies.blocks(crew, bar=not output.on_terminal)) as blocks:
        deliver_days(blocks, output, crew, force)
    if output.path:
        span = f"{days:,} days, {first} to {dailies.day(days - 1)}" if days > 1 else first
        click.echo(f"{output.path} has the puzzles for {span}.", err=True)
