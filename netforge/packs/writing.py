"""Writing packs. Puzzles travel as blocks of whole JSONL lines, so most are never decoded."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

import orjson

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import PACK_VERSION
from netforge.packs.atomic import FilePath, replacing

PACK_HEAD = b'{"format":"netforge-pack","version":%d,"puzzles":[\n' % PACK_VERSION


def encoded(puzzles: Iterable[Puzzle]) -> Iterator[bytes]:
    for number, puzzle in enumerate(puzzles, 1):
        try:
            yield orjson.dumps(puzzle, option=orjson.OPT_APPEND_NEWLINE)
        except orjson.JSONEncodeError as error:
            raise InputError(f"puzzle {number} cannot be written as JSON: {error}") from None


def decoded(blocks: Iterable[bytes]) -> Iterator[Puzzle]:
    for block in blocks:
        yield from map(orjson.loads, block.splitlines())


def as_json(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """The pieces of a .json pack, a puzzle a line. There are none until a puzzle has come."""
    before = PACK_HEAD
    for block in blocks:
        if block:
            yield before
            yield block[:-1].replace(b"\n", b",\n")
            before = b",\n"
    yield PACK_HEAD + b"]}\n" if before is PACK_HEAD else b"\n]}\n"


def save_pack(puzzles: Iterable[Puzzle], path: FilePath) -> None:
    """Write JSONL if the name ends in .jsonl, and JSON otherwise."""
    blocks = encoded(puzzles)
    with replacing(path) as file:
        file.writelines(blocks if os.fspath(path).lower().endswith(".jsonl") else as_json(blocks))
