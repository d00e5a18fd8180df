"""`netforge solve`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Any

import click

from netforge.cli.inputs import INPUT_HELP, input_arguments
from netforge.cli.options import output_options
from netforge.core.errors import WorkError
from netforge.core.puzzle import Puzzle
from netforge.factory.dispatch import ALONE
from netforge.factory.progress import progress_bar
from netforge.factory.solving import solved
from netforge.factory.solving_text import explanation, summary, verdict
from netforge.packs.reading import placed_puzzles
from netforge.publish.delivery import send
from netforge.publish.output import output_to
from netforge.publish.rendering import refuse_overwrite, render


@click.command("solve", short_help="Solve, grade and explain puzzles.", epilog=INPUT_HELP)
@input_arguments
@click.option("--explain", is_flag=True, help="Give the steps, easiest first, with reasons.")
@output_options
def command(
    inputs: tuple[str, ...], mode: str | None, kind: str | None, explain: bool, **options: Any
) -> None:
    """Say whether each puzzle has no solution, one or several, and give its level and par.

    Exits 1 unless each has exactly one.

    \b
      netforge solve 3x3m2:3a2c1b --explain
      netforge solve ids.txt -o solved.jsonl
    """
    output = output_to(**options)
    is_report = output.format == "text" and not output.is_folder
    if explain and not output.solutions:
        raise click.UsageError("--explain gives the answer away, so --no-solutions cannot hold")
    counts: Counter[int | None] = Counter()

    def results() -> Generator[tuple[str, Puzzle], None, None]:
        with progress_bar(None, "puzzles", hidden=output.on_terminal) as progress:
            for place, puzzle in placed_puzzles(inputs, mode=mode, kind=kind):
                result = solved(puzzle, explain=explain)
                counts[result["solutions"]] += 1
                if result["solutions"] != 1 and not (is_report and output.path is None):
                    click.echo(f"{place}: {verdict(result)}", err=True)
                yield place, result
                progress.update(1)

    with closing(results()) as placed:
        if is_report:
            refuse_overwrite(output, inputs)
            send(_report(placed, output.solutions), output)
        else:
            render((puzzle for _, puzzle in placed), output, ALONE, inputs)
    if counts.total() > 1:
        click.echo(summary(counts), err=True)
    sys.exit(0 if counts[1] == counts.total() else WorkError.exit_status)


def _report(results: Iterable[tuple[str, Puzzle]], answers: bool) -> Iterator[bytes]:
    gap = ""
    for place, puzzle in results:
        parts = [f"{gap}{place}: {verdict(puzzle)}\n", *_boards_and_steps(puzzle, answers)]
        yield "\n".join(parts).encode(errors="replace")
        gap = "\n"


def _boards_and_steps(puzzle: Puzzle, answers: bool) -> Iterator[str]:
    from netforge.publish.pictures import text

    solutions = [puzzle["solution"]] if "solution" in puzzle else puzzle.get("examples", [])
    if "steps" in puzzle or not (solutions and answers):
        yield text(puzzle)
    if "steps" in puzzle:
        yield "".join(f"{paragraph}\n" for paragraph in explanation(puzzle))
    for solution in solutions if answers else ():
        yield text({**puzzle, "solution": solution}, solved=True)
