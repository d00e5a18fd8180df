"""Writing packs. Puzzles travel as blocks of whole JSONL lines, so most are never decoded."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain
from typing import IO

import orjson

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import NEWEST_PACK_VERSION, PACK_VERSION
from netforge.kinds import kind_named

PACK_HEAD = b'{"format":"netforge-pack","version":%d,"puzzles":[\n'
NEWEST_PUZZLE = b'{"version":%d,' % NEWEST_PACK_VERSION  # how such a line begins
NAMES_GEOMETRY = b'"geometry":"'
MOST_HELD_IN_MEMORY = 4 << 20  # bytes


class OfOneVersion:
    """These blocks are of one series, so all have the first puzzle's version and geometry."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks = blocks

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._blocks)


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
    """Yield the pieces of a .json pack, a puzzle a line, but none until a puzzle has come."""
    before = b""
    geometries: dict[str, object] = {}
    for version, block in _with_pack_version(blocks):
        yield before or PACK_HEAD % version
        yield block[:-1].replace(b"\n", b",\n")
        # A series has one geometry, so only its first block needs a look.
        if not (before and isinstance(blocks, OfOneVersion)) and NAMES_GEOMETRY in block:
            _add_geometries(block, geometries)
        before = b",\n"
    yield b"\n]" if before else PACK_HEAD % PACK_VERSION + b"]"
    # These come last, so that no puzzle has to wait for them.
    yield b',"geometries":%s}\n' % orjson.dumps(geometries) if geometries else b"}\n"


def _add_geometries(block: bytes, geometries: dict[str, object]) -> None:
    for puzzle in decoded([block]):
        kind = kind_named(puzzle["kind"])
        name = kind.geometry_name(puzzle)
        if name and name == puzzle.get("geometry") and name not in geometries:
            geometries[name] = kind.geometry(puzzle)


def _with_pack_version(blocks: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """A pack's version is that of its newest puzzle, and stands before them all.

    So blocks wait until it is known: in memory at first, and then in a temporary file.
    """
    rest, version = filter(None, blocks), PACK_VERSION
    held: list[bytes] = []
    room, overflow = MOST_HELD_IN_MEMORY, None
    with ExitStack() as files:
        for block in rest:
            if room > 0:
                held.append(block)
                room -= len(block)
            else:
                overflow = overflow or files.enter_context(_temporary_file())
                overflow.write(block)
            if block.startswith(NEWEST_PUZZLE) or b"\n" + NEWEST_PUZZLE in block:
                version = NEWEST_PACK_VERSION
            if version == NEWEST_PACK_VERSION or isinstance(blocks, OfOneVersion):
                break
        for block in chain(held, _blocks_in(overflow) if overflow else (), rest):
            yield version, block


def _temporary_file() -> IO[bytes]:
    from tempfile import TemporaryFile

    return TemporaryFile()


def _blocks_in(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    while lines := file.readlines(1 << 20):
        yield b"".join(lines)
