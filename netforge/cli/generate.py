"""`netforge generate`."""

from __future__ import annotations

from contextlib import closing
from time import perf_counter
from typing import Any

import click

from netforge.cli import options as shared
from netforge.core.errors import InputError
from netforge.factory.dispatch import crew_of
from netforge.factory.resuming import recorded_seed, write_resumable
from netforge.factory.series import Run, series_of
from netforge.publish.delivery import deliver
from netforge.publish.output import output_to


@click.command("generate", short_help="Make a pack of distinct puzzles.")
@click.argument("kind", type=shared.KIND)
@click.option("-n", "--count", type=int, metavar="N", default=1, help="How many. By default, one.")
@click.option("--seed", metavar="TEXT", help="Names the series. By default one is picked.")
@click.option("--start", type=int, metavar="N", default=0, help="The first index. By default, 0.")
@shared.salt_option
@click.option("--resume", is_flag=True, help="Carry on an interrupted run to a JSONL file.")
@shared.board_options
@shared.output_options
@shared.crew_options
def command(
    kind: str,
    count: int,
    seed: str | None,
    start: int,
    salt: str | None,
    resume: bool,
    generator: int,
    jobs: int | None,
    scheduler: str | None,
    **options: Any,
) -> None:
    """Make a pack of distinct puzzles, each with one solution that logic can reach.

    The same options and seed always give the same bytes.

    \b
      netforge generate net --size 9 --count 100000 -o pack.jsonl
      netforge generate hashi --level easy,medium,hard --count 6 -o sheet.svg
    """
    began = perf_counter()
    request = shared.take_request(options)
    crew = crew_of(jobs, scheduler)
    output = output_to(**options)
    resumable = output.path if output.is_file and output.format == "jsonl" else None
    if resume and not resumable:
        raise InputError("--resume needs a JSONL file: give -o FILE.jsonl")
    if resume and resumable and seed is None:
        seed = recorded_seed(resumable)
    run = Run(series_of(kind, request, seed, salt or "", generator, output.solutions), start, count)
    if resumable:
        write_resumable(run, resumable, resume, crew)
    else:
        with closing(run.blocks(crew, bar=not output.on_terminal)) as blocks:
            deliver(blocks, output, crew)
    click.echo(
        f"Made {count:,} puzzle{'s' * (count > 1)} of {run.series.describe()} "
        f"in {perf_counter() - began:.2f} s.\n"
        f"The seed is {run.series.seed!r}, and the next free index is {run.selection.next_free}.",
        err=True,
    )
