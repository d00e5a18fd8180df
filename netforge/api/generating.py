"""Making a series of puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Any

from netforge.api.arguments import ids_of, taking_board_options
from netforge.core.checks import checked_salt
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import DEFAULT_GENERATOR
from netforge.factory.pools.dispatch import crew_of
from netforge.factory.series import Run, series_of
from netforge.kinds import files_named_in
from netforge.kinds.interface.options import Request
from netforge.packs.writing import OfOneVersion, decoded
from netforge.publish.delivery import deliver
from netforge.publish.drafts import FilePath
from netforge.publish.formats import JSONL
from netforge.publish.gate import Gate
from netforge.publish.options import Options
from netforge.publish.output import writing_to
from netforge.publish.resuming import recorded_choices, write_resumable

if TYPE_CHECKING:
    from netforge.judging.pace.file import GivenPace


@taking_board_options
def generate(
    kind: str,
    *,
    count: int = 1,
    seed: str | None = None,
    start: int = 0,
    salt: str | None = None,
    generator: int = DEFAULT_GENERATOR,
    model: int | None = None,
    pace: GivenPace | None = None,
    solutions: bool = True,
    exclude: Iterable[str | Puzzle] = (),
    jobs: int | None = 1,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[Puzzle]:
    """Yield `count` distinct puzzles, as `netforge generate` makes them.

    `exclude` lists ids or puzzles to pass over, and `jobs=None` uses every core. The call checks
    its arguments, and the puzzles are made as they are asked for.
    """
    estimates = Options({"model": model, "pace": pace})
    series = series_of(
        kind, options, seed, checked_salt(salt), generator, solutions, estimates.model
    )
    run = Run(series, start, count, ids_of(exclude))
    return decoded(estimates.finished(run.blocks(crew_of(jobs, scheduler))))


def write_generated(
    kind: str,
    request: Request,
    path: FilePath | None,
    format: str | None,
    *,
    count: int,
    seed: str | None,
    start: int,
    salt: str | None,
    generator: int,
    exclude: Iterable[str | Puzzle],
    resume: bool,
    jobs: int | None,
    scheduler: str | None,
    **given: Any,
) -> Run:
    """Generate and write in one, without decoding a puzzle, and return the finished run."""
    crew, gate = crew_of(jobs, scheduler), Gate(files_named_in(request))
    excluded = ids_of(exclude, gate)
    with writing_to(path, format, gate, given) as output:
        options = output.options
        resumable = output.path if output.is_file and output.format is JSONL else None
        model = options.model
        if resume:
            if not resumable:
                raise InputError("--resume needs a JSONL file: give -o FILE.jsonl")
            earlier_seed, earlier_model = recorded_choices(resumable)
            seed = earlier_seed if seed is None else seed
            model = model if options.sets_estimates else earlier_model or model
        salt = checked_salt(salt)
        series = series_of(kind, request, seed, salt, generator, options.solutions, model)
        run = Run(series, start, count, excluded)
        if resumable:
            write_resumable(run, output, resume, crew)
        else:
            with closing(run.blocks(crew, bar=not output.on_terminal)) as blocks:
                deliver(OfOneVersion(options.finished(blocks)), output, crew)
    return run
