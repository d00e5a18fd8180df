"""`netforge verify`."""

import sys
from typing import Any

import click

from netforge.cli.inputs import INPUT_HELP, input_arguments
from netforge.core.errors import Fault, InputError


@click.command("verify", epilog=INPUT_HELP)
@input_arguments
def command(inputs: tuple[str, ...], **said: Any) -> None:
    """Check puzzles, taking nothing that they state on trust.

    Checks shape, solution, uniqueness, level, score, par, id, hints, chapter and duplicates, and
    that a folder of dailies misses no day or page. Names each faulty puzzle with the rule that it
    breaks, and ends with a table.
    Exits 1 if a check fails, and 2 if some input cannot be read.
    """
    from netforge.api.judging import verify_each
    from netforge.core.progress import erase_bar, progress_bar
    from netforge.judging.report import UNREADABLE, Problem, table

    statuses = {0}

    def tell(problem: Problem) -> None:
        erase_bar()
        if problem.rule == UNREADABLE:
            click.echo(f"Error: {problem.place}: {problem.reason}", err=True)
            statuses.add(InputError.exit_status)
        else:
            click.echo(problem)
            statuses.add(0 if problem.is_warning else Fault.exit_status)

    with progress_bar(None, "puzzles") as bar:
        rows = verify_each(inputs, said, tell, bar.update)
    if rows:
        click.echo(table(rows))
    sys.exit(max(statuses))
