"""`netforge verify`."""

import sys

import click

from netforge.cli.inputs import INPUT_HELP, input_arguments
from netforge.core.errors import Fault, InputError

ERASE_LINE = "\r\x1b[K"


@click.command("verify", epilog=INPUT_HELP)
@input_arguments
def command(inputs: tuple[str, ...], mode: str | None, kind: str | None) -> None:
    """Check puzzles, taking nothing that they state on trust.

    Checks shape, solution, uniqueness, level, score, par, id and duplicates, and that a folder
    of dailies misses no day. Names each faulty puzzle with the rule that it breaks, and ends
    with a table. Exits 1 if a check fails, and 2 if some input cannot be read.
    """
    from netforge.factory.progress import progress_bar
    from netforge.factory.verifying import Verifier
    from netforge.factory.verifying_report import UNREADABLE, table

    verifier, status = Verifier(mode, kind), 0
    with progress_bar(None, "puzzles") as bar:
        for problem in verifier.problems(inputs, bar.update):
            if sys.stderr.isatty():
                click.echo(ERASE_LINE, nl=False, err=True)  # the bar is there
            if problem.rule == UNREADABLE:
                click.echo(f"Error: {problem.place}: {problem.reason}", err=True)
                status = InputError.exit_status
            else:
                click.echo(problem)
                status = max(status, 0 if problem.is_warning else Fault.exit_status)
    if rows := verifier.rows():
        click.echo(table(rows))
    sys.exit(status)
