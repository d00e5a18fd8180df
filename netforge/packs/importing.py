"""Offer a piece of input to every kind's readers, and take the one reading that holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from reprlib import repr as brief
from typing import TypeVar

from netforge.core.errors import Fault, InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.kinds import KINDS, Kind, all_input_options, kind_named
from netforge.kinds.interface.formats import (
    Formats,
    LineError,
    Passage,
    Piece,
    Placed,
    Reader,
    Record,
)

Result = TypeVar("Result")


class Importer:
    """`kind` and the kinds' input options are what the user says, where a format may not."""

    def __init__(self, kind: str | None = None, **options: object) -> None:
        self.kind = None if kind is None else kind_named(kind)
        self._declared = all_input_options()
        if unknown := options.keys() - self._declared.keys():
            names = ", ".join(["kind", *self._declared])
            raise InputError(f"an input has no `{min(unknown)}` option: it takes {names}")
        self.said = {
            name: self._declared[name][1].spelt(value)
            for name, value in options.items()
            if value is not None
        }
        # It is offered each line of JSON unparsed. A line that it says it has taken is passed over.
        self.takes_line: Callable[[bytes], bool] = lambda line: False

    def is_code(self, word: str) -> bool:
        return any(_resembling(word, lambda formats: formats.CODE_READERS))

    def read_code(self, code: str) -> Puzzle:
        return self._read(code, lambda formats: formats.CODE_READERS, _finished, "")

    def read_record(self, record: Record) -> Puzzle:
        unknown = (
            'this JSON is not a pack (with "format": "netforge-pack"), a puzzle with a `kind`, '
            f"or a board that netforge knows. {_formats_read()}"
        )
        return self._read(record, lambda formats: formats.RECORD_READERS, _finished, unknown)

    def claims_line(self, text: str) -> bool:
        return any(formats.claims_line(text, self.said) for _, formats in _all_formats())

    def is_passage(self, passage: Passage) -> bool:
        return any(_resembling(passage, lambda formats: formats.PASSAGE_READERS))

    def read_passage(self, passage: Passage) -> Placed:
        first = next(text for _, text in passage if text.strip())
        unknown = f"{brief(first)} is not a game ID, a puzzle's URL, a grid's row or JSON"
        return self._read(passage, lambda formats: formats.PASSAGE_READERS, _each, unknown)

    def opens_save(self, text: str) -> bool:
        return any(_resembling([(0, text)], lambda formats: formats.SAVE_READERS))

    def read_save(self, lines: Passage) -> Puzzle:
        return self._read(lines, lambda formats: formats.SAVE_READERS, _finished, "")

    def check_agrees(self, puzzle: Puzzle) -> None:
        """What the input states is never overruled, or passed over, in silence."""
        if self.kind and puzzle.get("kind") != self.kind.name:
            found = brief(puzzle.get("kind"))
            raise InputError(f"its kind is {found}, but --kind says {self.kind.name}")
        for name, value in self.said.items():
            kind, option = self._declared[name]
            if puzzle.get("kind") == kind.name and (truth := option.check(puzzle, value)):
                raise InputError(f"{truth}, but --{name} says {value}")

    def _read(
        self,
        piece: Piece,
        readers: Callable[[Formats], Sequence[Reader[Piece, Result]]],
        finish: Callable[[Kind, Result], Result],
        unknown: str,
    ) -> Result:
        offers = list(_resembling(piece, readers))
        offers = [offer for offer in offers if offer[0] is self.kind] or offers
        readings: dict[str, Result] = {}
        failures: dict[str, InputError] = {}
        said = {**self.said, "kind": self.kind and self.kind.name}
        for kind, reader in offers:
            try:
                reading = finish(kind, reader.read(piece, said))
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


def _all_formats() -> list[tuple[Kind, Formats]]:
    return [(kind, kind.formats) for kind in KINDS.values() if kind.formats]


@cache
def _formats_read() -> str:
    names = [
        reader.name
        for _, formats in _all_formats()
        for readers in (formats.RECORD_READERS, formats.CODE_READERS, formats.SAVE_READERS)
        for reader in readers
    ]
    return f"The other formats that it reads are {', '.join(names)}, and boards typed as text"


def _resembling(
    piece: Piece, readers: Callable[[Formats], Sequence[Reader[Piece, Result]]]
) -> Iterator[tuple[Kind, Reader[Piece, Result]]]:
    for kind, formats in _all_formats():
        for reader in readers(formats):
            if reader.resembles(piece):
                yield kind, reader


def _finished(kind: Kind, board: Puzzle) -> Puzzle:
    puzzle = {"version": kind.pack_version(board), "kind": kind.name, "id": "", **board}
    try:
        puzzle["id"] = kind.solvers.identify(puzzle)
    except Fault as fault:
        raise InputError(fault.reason) from None
    return puzzle


def _each(kind: Kind, boards: Placed) -> Placed:
    puzzles: Placed = []
    for line, board in boards:
        try:
            entry = board if isinstance(board, InputWarning) else _finished(kind, board)
            puzzles.append((line, entry))
        except InputError as error:
            raise LineError(line, str(error)) from None
    return puzzles
