"""`netforge generate`."""

from __future__ import annotations

from time import perf_counter
from typing import Any

import click

from netforge.api.arguments import Reading
from netforge.api.generating import write_generated
from netforge.cli import options as shared


@click.command(
    "generate",
    cls=shared.Sectioned,
    usual="count size level score seed path format",
    short_help="Make a pack of distinct puzzles.",
)
@click.argument("kind", type=shared.KIND)
@click.option("-n", "--count", type=int, metavar="N", default=1, help="How many. By default, one.")
@click.option("--seed", metavar="TEXT", help="Names the series. By default one is picked.")
@click.option("--start", type=int, metavar="N", default=0, help="The first index. By default, 0.")
@shared.salt_option
@click.option("--resume", is_flag=True, help="Carry on an interrupted run to a JSONL file.")
@shared.exclude_option
@shared.board_options
@shared.output_options
@shared.crew_options
def command(kind: str, count: int, exclude: tuple[str, ...], **options: Any) -> None:
    """Make a pack of distinct puzzles, each with one solution that logic can reach.

    The same options and seed always give the same bytes.

    \b
      netforge generate net --size 9 --count 100000 -o pack.jsonl
      netforge generate hashi --level easy,medium,hard --count 6 -o sheet.svg
    """
    began = perf_counter()
    request = shared.take_request(options)
    excluded = Reading(exclude, {}) if exclude else ()
    run = write_generated(kind, request, count=count, exclude=excluded, **options)
    click.echo(
        f"Made {count:,} puzzle{'s' * (count > 1)} of {run.series.describe()} "
        f"in {perf_counter() - began:.2f} s.\n"
        f"The seed is {run.series.seed!r}, and the next free index is {run.selection.next_free}.",
        err=True,
    )
