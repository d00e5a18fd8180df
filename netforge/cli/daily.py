"""`netforge daily`."""

from __future__ import annotations

from typing import Any

import click

from netforge.api.dailies import RUN_KEYS, write_daily
from netforge.cli import options as shared

# Each key of a run, with the name that its flag has here.
RUN_FLAGS = {key: key for key in ("date", "to", *RUN_KEYS)} | {"from": "since", "output": "path"}


@click.command(
    "daily",
    cls=shared.Sectioned,
    usual="calendar days since to path format title solutions no_repeats salt",
    short_help="Make a day's puzzles, or many days'.",
)
@click.argument("date", required=False)
@click.option("--from", "since", metavar="DATE", help="The first day. Alone, it runs to today.")
@click.option("--to", metavar="DATE", help="The last day.")
@click.option("--days", type=int, metavar="N", help="How many days, counting forward.")
@click.option("--tz", metavar="ZONE", help="Decides today's date: Asia/Tokyo, UTC-8. Default: UTC.")
@shared.salt_option
@click.option(
    "--calendar", metavar="NAME|FILE", help="rising, basic (the default), or your own TOML."
)
@shared.switch("no_repeats", True, "Pass over the puzzles of earlier days.", "--repeats")
@click.option("--kind", type=shared.KIND, help="Only this kind.")
@shared.board_options
@shared.output_options
@shared.site_options
@click.option(
    "--force", is_flag=True, help="Write to a folder even if that changes a day's puzzles or par."
)
@shared.crew_options
def command(**options: Any) -> None:
    """Make the puzzles for DATE, by default today.

    With --calendar rising they are two Nets, a web and a Hashi, each harder than the day before
    from Monday to Sunday. The basic calendar has three Nets and a web. There, --deep makes the
    whole set deep, and any other board option asks for one board a day instead.

    \b
      netforge daily --calendar rising --from 2026-05-26 --format html -o site/
      netforge daily 2026-05-26
    """
    run = {key: options.pop(name) for key, name in RUN_FLAGS.items()}
    path, dailies = write_daily(shared.take_request(options), run, **options)
    if path:
        first, days = dailies.first, dailies.days
        span = f"{days:,} days, {first} to {dailies.day(days - 1)}" if days > 1 else first
        click.echo(f"{path} has the puzzles for {span}.", err=True)
