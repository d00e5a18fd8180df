"""Offer a piece of input to every kind's readers, and take the one reading that holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from reprlib import repr as brief
from typing import TypeVar

from netforge.core.errors import Fault, InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import PACK_VERSION
from netforge.kinds import KINDS, Kind, kind_named
from netforge.kinds.interface.exchange import (
    Exchange,
    LineError,
    Passage,
    Piece,
    Placed,
    Reader,
    Record,
)

Result = TypeVar("Result")


class Importer:
    """`mode` and `kind` are what the user says of the input, where its format may not."""

    def __init__(self, mode: str | None, kind: str | None) -> None:
        self.mode = mode
        self.kind = None if kind is None else kind_named(kind)

    def is_code(self, word: str) -> bool:
        return any(_resembling(word, lambda exchange: exchange.CODE_READERS))

    def read_code(self, code: str) -> Puzzle:
        return self._read(code, lambda exchange: exchange.CODE_READERS, _finished, "")

    def read_record(self, record: Record) -> Puzzle:
        unknown = "this JSON is not a pack, a puzzle with a `kind`, or a board that netforge knows"
        return self._read(record, lambda exchange: exchange.RECORD_READERS, _finished, unknown)

    def read_passage(self, passage: Passage) -> Placed:
        unknown = f"{brief(passage[0][1])} is not a game ID, a puzzle's URL, a grid's row or JSON"
        return self._read(passage, lambda exchange: exchange.PASSAGE_READERS, _each, unknown)

    def check_agrees(self, puzzle: Puzzle) -> None:
        """What the input states is never overruled, or passed over, in silence."""
        if self.kind and puzzle.get("kind") != self.kind.name:
            found = brief(puzzle.get("kind"))
            raise InputError(f"its kind is {found}, but --kind says {self.kind.name}")
        if self.mode and puzzle.get("mode", self.mode) != self.mode:
            raise InputError(f"its mode is {brief(puzzle['mode'])}, but --mode says {self.mode}")

    def _read(
        self,
        piece: Piece,
        readers: Callable[[Exchange], Sequence[Reader[Piece, Result]]],
        finish: Callable[[Kind, Result], Result],
        unknown: str,
    ) -> Result:
        offers = list(_resembling(piece, readers))
        offers = [offer for offer in offers if offer[0] is self.kind] or offers
        readings: dict[str, Result] = {}
        failures: dict[str, InputError] = {}
        for kind, reader in offers:
            try:
                reading = finish(kind, reader.read(piece, self.mode))
                readings[f"{reader.name} (--kind {kind.name})"] = reading
            except InputError as error:
                failures[reader.name] = error
        if len(readings) > 1:
            raise InputError(f"it reads both as {' and as '.join(readings)}: say which")
        if readings:
            return readings.popitem()[1]
        if len({str(error) for error in failures.values()}) == 1:
            raise failures.popitem()[1]
        reasons = "; ".join(f"as {name}, {error}" for name, error in failures.items())
        raise InputError(reasons or unknown)


def _resembling(
    piece: Piece, readers: Callable[[Exchange], Sequence[Reader[Piece, Result]]]
) -> Iterator[tuple[Kind, Reader[Piece, Result]]]:
    for kind in KINDS.values():
        for reader in readers(kind.exchange):
            if reader.resembles(piece):
                yield kind, reader


def _finished(kind: Kind, board: Puzzle) -> Puzzle:
    puzzle = {"version": PACK_VERSION, "kind": kind.name, "id": "", **board}
    try:
        puzzle["id"] = kind.judging.identify(puzzle)
    except Fault as fault:
        raise InputError(fault.reason) from None
    return puzzle


def _each(kind: Kind, boards: Placed) -> Placed:
    puzzles = []
    for line, board in boards:
        try:
            puzzles.append((line, _finished(kind, board)))
        except InputError as error:
            raise LineError(line, str(error)) from None
    return puzzles
