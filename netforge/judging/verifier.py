"""Check packs, taking nothing in them on trust, and carry on past whatever is wrong."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from reprlib import repr as brief
from typing import Any

from netforge.core.errors import Fault, InputError, InputWarning
from netforge.core.puzzle import Options, Puzzle
from netforge.core.seen import SeenIds
from netforge.engine.levels import LEVELS
from netforge.judging.days import day_problems
from netforge.judging.pace import check_paced, unpaced
from netforge.judging.readings import other_reading
from netforge.judging.report import UNREADABLE, Problem, Row
from netforge.kinds import Kind, all_board_options
from netforge.kinds.interface.options import Option
from netforge.kinds.interface.solvers import NO_SOLUTION, Lookalikes
from netforge.packs.envelope import check_date, check_origin, kind_of
from netforge.packs.importing import Importer
from netforge.packs.limits import TOO_DEEP
from netforge.packs.sources import Input, Source, sources_of, without_indexes

RowKey = tuple[str, tuple[str, tuple[str, ...]], str | None]  # kind, size with variant, and level

ADDED_KEYS = {"hints", "hint_objects", "steps", "solutions", "chapter", "breather"}
ADDED_KEYS |= {"geometry", "knots", "anchors", "lines"}
PROGRESS_STEP = 64  # puzzles
LOOKALIKES_AFTER = 64  # sound puzzles checked in full, which cost more than setting that check up


class Verifier:
    def __init__(self, **said: Any) -> None:
        self._importer = Importer(**said)
        self._has_claims = bool(self._importer.kind or self._importer.said)
        self._sound: dict[RowKey, int] = {}
        self._faulty: dict[RowKey, int] = {}
        # A puzzle's position counts through all the sources, so one number says where it was.
        self._count = 0
        self._sources: list[Source] = []
        self._starts: list[int] = []
        self._seen = SeenIds()
        self._dated: dict[tuple[str, str], int] = {}
        self._dates: dict[int, str] = {}
        self._options_met: dict[RowKey, Options] = {}  # by every puzzle in that row
        self._advance: Callable[[int], object] = lambda count: None
        self._lookalikes: Lookalikes | None = None
        self._lookalike_rows: dict[int, RowKey] = {}  # by level, where their options are met
        self._importer.takes_line = self._takes_lookalike

    def problems(
        self, inputs: Iterable[Input], advance: Callable[[int], object] = lambda count: None
    ) -> Iterator[Problem]:
        """Check each puzzle as it is read. `advance` hears how many more have been checked."""
        self._advance = advance
        for given in without_indexes(inputs):
            for source in sources_of(given, self._importer):
                yield from self._source_problems(source)
            if not isinstance(given, dict) and os.path.isdir(given):
                yield from day_problems(Path(given))
        advance(self._count % PROGRESS_STEP)

    def rows(self) -> list[Row]:
        """Make the table of what has been checked so far."""
        rows = []
        for key in self._sound.keys() | self._faulty.keys():
            kind, (size, variant), level = key
            counts = self._sound.get(key, 0), self._faulty.get(key, 0)
            rows.append(Row(kind, size, " ".join(variant), level, *counts))
        return sorted(rows, key=Row.order)

    def _source_problems(self, source: Source) -> Iterator[Problem]:
        self._sources.append(source)
        self._starts.append(self._count)
        self._lookalikes = None
        sound, start, checked_in_full = self._sound, self._count, 0
        for line, puzzle in source.entries():
            if isinstance(puzzle, InputWarning):
                yield Problem(source.place(line), "reading", str(puzzle), is_warning=True)
                continue
            self._count_one()
            number = self._count - start
            try:
                if isinstance(puzzle, InputError):
                    raise puzzle
                row, repeat = self._check(puzzle, self._count - 1, source.day)
            except Fault as fault:
                row = _stated_row(puzzle)
                self._faulty[row] = self._faulty.get(row, 0) + 1
                yield Problem(source.place(line, number), fault.rule, _reason(fault, puzzle))
            except RecursionError:  # only a dict can be this deep: JSON was measured as text
                yield Problem(source.place(line, number), UNREADABLE, TOO_DEEP)
            except InputError as error:
                yield Problem(source.place(line, 0 if line else number), UNREADABLE, str(error))
            else:
                sound[row] = sound.get(row, 0) + 1
                if repeat:
                    yield Problem(source.place(line, number), "repeat", repeat, is_warning=True)
                checked_in_full += 1
                if not checked_in_full % LOOKALIKES_AFTER:
                    self._expect_lookalikes(puzzle, row)

    def _count_one(self) -> None:
        self._count += 1
        if not self._count % PROGRESS_STEP:
            self._advance(PROGRESS_STEP)

    def _expect_lookalikes(self, puzzle: Puzzle, row: RowKey) -> None:
        """Set up the quick check of puzzles like this sound one, at levels whose options hold."""
        if self._has_claims or "origin" not in puzzle:
            return
        rows = {number: (row[0], row[1], level) for number, level in enumerate(LEVELS)}
        options = puzzle["origin"]["options"]
        self._lookalike_rows = {
            number: key for number, key in rows.items() if self._options_met.get(key) == options
        }
        self._lookalikes = kind_of(puzzle).lookalikes(puzzle) if self._lookalike_rows else None

    def _takes_lookalike(self, line: bytes) -> bool:
        """Count a line if it is sure to be sound and new, in a third of the time of `_check`."""
        lookalikes = self._lookalikes
        if lookalikes is None:
            return False
        row = self._lookalike_rows.get(lookalikes.level_of(line))
        if row is None or self._seen.add(lookalikes.id, self._count) >= 0:
            return False
        self._sound[row] = self._sound.get(row, 0) + 1
        self._count_one()
        return True

    def _check(self, puzzle: Puzzle, position: int, day: str | None) -> tuple[RowKey, str | None]:
        """Check a puzzle. Return its row in the table, and what it repeats on another date."""
        kind = kind_of(puzzle)
        if self._has_claims:
            self._importer.check_agrees(puzzle)
        plain = unpaced(puzzle)
        kind.solvers.check(plain)
        if plain is not puzzle:
            check_paced(puzzle, plain)
        if not ADDED_KEYS.isdisjoint(puzzle):
            from netforge.judging.additions import check_additions

            check_additions(puzzle, kind)
        described = kind.size_text(puzzle), kind.variant(puzzle)
        difficulty = puzzle.get("difficulty")
        level = difficulty["level"] if difficulty else None
        earlier = self._seen.add(int(puzzle["id"], 16), position)
        repeat = None
        if "date" in puzzle:
            repeat = self._check_daily(puzzle, position, earlier, day)
        elif earlier >= 0:
            raise Fault("duplicate", f"it is the same puzzle as {self._place_of(earlier)}")
        row = kind.name, described, level
        if "origin" in puzzle:
            check_origin(puzzle["origin"])
            options = puzzle["origin"]["options"]
            if options != self._options_met.get(row) and _check_options(puzzle, kind):
                self._options_met[row] = dict(options)
        return row, repeat

    def _check_daily(
        self, puzzle: Puzzle, position: int, earlier: int, day: str | None
    ) -> str | None:
        date = puzzle["date"]
        check_date(date)
        self._dates[position] = date
        if day and date != day:
            raise Fault("date", f"it is dated {date}, in the pack of {day}")
        first_that_day = self._dated.setdefault((puzzle["id"], date), position)
        if earlier < 0:
            return None
        if first_that_day == position and earlier in self._dates:
            return f"it was also a puzzle of {self._dates[earlier]}"
        twin = earlier if first_that_day == position else first_that_day
        raise Fault("duplicate", f"it is the same puzzle as {self._place_of(twin)}")

    def _place_of(self, position: int) -> str:
        index = bisect_right(self._starts, position) - 1
        return self._sources[index].place(0, position - self._starts[index] + 1)


def _check_options(puzzle: Puzzle, kind: Kind) -> bool:
    """The puzzle must be what each stated option asks for. Say if its whole row then is too."""
    declared = _declared_options(kind)
    holds_for_row = True
    for name, asked in puzzle["origin"]["options"].items():
        option = declared.get(name)
        holds_for_row &= option is not None and option.is_checked_by_row
        if option is None:
            if name in all_board_options():  # any other may be a later release's
                raise Fault("origin", f"{kind.title} has no `{name}` option")
        elif asked is not None or option.default is not None or name in ("size", "level"):
            if type(asked) is not option.type and not (option.may_be_span and type(asked) is int):
                raise Fault("origin", f"{brief(asked)} is no value of `{name}`")
            if truth := option.check(puzzle, asked):
                raise Fault("origin", f"{truth}, not {brief(asked)} as asked")
    return holds_for_row


@cache
def _declared_options(kind: Kind) -> dict[str, Option]:
    return {option.name: option for option in kind.options.OPTIONS}


def _reason(fault: Fault, puzzle: Any) -> str:
    if fault.reason == NO_SOLUTION and (rules := other_reading(kind_of(puzzle), puzzle)):
        return f"{fault.reason}, but {rules}"
    return fault.reason


def _stated_row(puzzle: Any) -> RowKey:
    """Find a faulty puzzle's row in the table, as far as its keys can be read."""
    name = "?"
    described: tuple[str, tuple[str, ...]] = "?", ()
    try:
        kind = kind_of(puzzle)
        name = kind.name
        kind.solvers.validate(puzzle)
        described = kind.size_text(puzzle), kind.variant(puzzle)
    except Fault:
        pass
    difficulty = puzzle.get("difficulty")
    level = difficulty.get("level") if type(difficulty) is dict else None
    return name, described, level if level in LEVELS else None
