"""Sending blocks of JSONL to standard output, a file or a folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable

from netforge.core.puzzle import Puzzle
from netforge.factory.dispatch import ALONE, Crew
from netforge.packs.atomic import holds, naming_failures, replacing, write_file
from netforge.publish.formats import all_at_once, picture, pieces
from netforge.publish.output import Output


def deliver(blocks: Iterable[bytes], output: Output, crew: Crew = ALONE) -> None:
    """`crew` draws a folder's pictures."""
    if output.is_folder:
        from netforge.publish.folders import write_pack_folder

        write_pack_folder(blocks, output, crew)
    elif output.path and output.answers_path:
        _write_sheets(all_at_once(blocks, output), output, output.path, output.answers_path)
    else:
        send(pieces(blocks, output), output)


def _write_sheets(puzzles: list[Puzzle], output: Output, path: str, answers_path: str) -> None:
    sheet = picture(puzzles, output, solved=False)
    if answered := [puzzle for puzzle in puzzles if "solution" in puzzle]:
        write_file(answers_path, picture(answered, output, solved=True))
    outdates_answers = not answered and os.path.exists(path) and not holds(path, sheet)
    write_file(path, sheet)
    if outdates_answers and os.path.isfile(answers_path):
        os.unlink(answers_path)  # they are the answers to puzzles that are gone


def send(document: Iterable[bytes], output: Output) -> None:
    """Write one document to a file, or to standard output."""
    if output.path is None:
        _print(document)
    else:
        with replacing(output.path) as file:
            file.writelines(document)


def deliver_days(days: Iterable[bytes], output: Output, crew: Crew, force: bool) -> None:
    """As `deliver`, given a block for each day. A folder gets a pack for each."""
    if output.is_folder:
        from netforge.publish.folders import write_days_folder

        write_days_folder(days, output, crew, force)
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
