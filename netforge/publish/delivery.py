"""Sending blocks of JSONL to standard output, a file or a folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterable
from itertools import chain

from netforge.core.errors import InputError, WorkError
from netforge.factory.pools.dispatch import ALONE, Crew
from netforge.packs.writing import decoded, encoded
from netforge.publish.gate import foreign, holds, naming_failures
from netforge.publish.marks import is_drawn
from netforge.publish.output import Output


def deliver(blocks: Iterable[bytes], output: Output, crew: Crew = ALONE) -> None:
    """Write blocks that the options have finished. `crew` draws a folder's pictures."""
    format = output.format
    if format.layout == "column":
        raise InputError("a column is for dailies: use `netforge daily`, or `write_days` in Python")
    if output.record:
        from netforge.publish.folders import Folder, write_pack_folder

        write_pack_folder(blocks, Folder(output, output.record), crew)
    elif output.path and output.answers_path:
        _write_sheets(format.limited(blocks), output, output.path, output.answers_path)
    elif format.layout == "list" and (output.path or "").lower().endswith(".json"):
        if len(lines := list(format.document(blocks, output.options))) > 1:
            raise WorkError(
                f"{format.name} loads one board from a .json file, and these are "
                f"{len(lines):,}: write one, or write them a line each to a .jsonl file"
            )
        send(lines, output)
    else:
        send(format.document(blocks, output.options), output)


def _write_sheets(blocks: list[bytes], output: Output, path: str, answers_path: str) -> None:
    draw, options = output.format.document, output.options
    sheets = {path: b"".join(draw(blocks, options))}
    if answered := list(encoded(puzzle for puzzle in decoded(blocks) if "solution" in puzzle)):
        sheets[answers_path] = b"".join(draw(answered, options.but(shows_answers=True)))
    output.gate.refuse_input(path)
    # Old answers go first, so that a run cut short never leaves them beside a new sheet.
    if not (answered and all(holds(*sheet) for sheet in sheets.items())):
        remove_answers(output, answers_path)
    for name, data in sheets.items():
        output.gate.write(name, data)


def remove_answers(output: Output, path: str) -> None:
    """The user did not name a sheet's answers, so a file there goes only if netforge drew it."""
    output.gate.refuse_input(path)
    if os.path.isfile(path) and not is_drawn(path):
        raise foreign(path)
    output.gate.remove(path)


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
    **notes: object,
) -> None:
    """Finish and write a block for each day. A folder gets a pack for each, recorded with `notes`.

    `days_off` are those to which a calendar gives no puzzle. `before` is the block of the last
    day ahead of the run, whose answer the first column shows.
    """
    days = output.options.finished(days)
    if output.record:
        from netforge.publish.days import write_days_folder
        from netforge.publish.folders import Folder

        folder = Folder(output, output.record)
        write_days_folder(days, folder, crew, force, days_off, before, **notes)
    elif output.format.layout == "column":
        send(output.format.document(chain([before], days), output.options), output)
    else:
        deliver(days, output)


def _print(document: Iterable[bytes]) -> None:
    """The bytes are always UTF-8 with plain newlines, whatever the locale."""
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
