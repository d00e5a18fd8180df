"""Sending blocks of JSONL to standard output, a file or a folder."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterable

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.factory.pools.dispatch import ALONE, Crew
from netforge.packs.writing import decoded
from netforge.publish.finishing import finished
from netforge.publish.formats import all_at_once, picture, pieces
from netforge.publish.gate import holds, naming_failures
from netforge.publish.output import COLUMN_ENDINGS, Output


def deliver(blocks: Iterable[bytes], output: Output, crew: Crew = ALONE) -> None:
    """`crew` draws a folder's pictures."""
    deliver_finished(finished(blocks, output), output, crew)


def deliver_finished(blocks: Iterable[bytes], output: Output, crew: Crew) -> None:
    if output.format in COLUMN_ENDINGS:
        raise InputError("a column is for dailies: use `netforge daily`, or `write_days` in Python")
    if output.is_folder:
        from netforge.publish.folders import write_pack_folder

        write_pack_folder(blocks, output, crew)
    elif output.path and output.answers_path:
        _write_sheets(all_at_once(blocks, output), output, output.path, output.answers_path)
    else:
        send(pieces(blocks, output), output)


def _write_sheets(puzzles: list[Puzzle], output: Output, path: str, answers_path: str) -> None:
    gate, sheet = output.gate, picture(puzzles, output, solved=False)
    answered = [puzzle for puzzle in puzzles if "solution" in puzzle]
    answers = picture(answered, output, solved=True) if answered else None
    for name in (path, answers_path):
        gate.check(name)
    # Old answers go first, so that a run cut short never leaves them beside a new sheet.
    if answers is None or not holds(path, sheet):
        gate.remove(answers_path)
    gate.write(path, sheet)
    if answers is not None:
        gate.write(answers_path, answers)


def send(document: Iterable[bytes], output: Output) -> None:
    """Write one document to a file, or to standard output."""
    if output.path is None:
        _print(document)
    else:
        with output.gate.replacing(output.path) as file:
            file.writelines(document)


def deliver_days(
    days: Iterable[bytes],
    output: Output,
    crew: Crew,
    force: bool,
    days_off: Collection[str] = (),
    before: bytes = b"",
) -> None:
    """As `deliver`, given a block for each day. A folder gets a pack for each.

    `days_off` are those to which a calendar gives no puzzle. `before` is the block of the last
    day ahead of the run, whose answer the first column shows.
    """
    if output.is_folder:
        from netforge.publish.days import write_days_folder

        write_days_folder(finished(days, output), output, crew, force, days_off, before)
    elif output.format in COLUMN_ENDINGS:
        from netforge.publish.columns import column_document

        puzzles = [list(decoded([block])) for block in days if block]
        send([column_document(puzzles, list(decoded([before])), output)], output)
    else:
        deliver(days, output)


def _print(document: Iterable[bytes]) -> None:
    """Always UTF-8 with plain newlines, whatever the locale."""
    sys.stdout.flush()
    stream = getattr(sys.stdout, "buffer", None)
    with naming_failures("to standard output"):
        for piece in document:
            if stream is None:  # a notebook, or output redirected to a string
                sys.stdout.write(piece.decode())
                continue
            rest = memoryview(piece)
            while rest:  # under `python -u` a write may take only a part
                rest = rest[stream.write(rest) :]
            stream.flush()
