"""A series has a puzzle at each index, and a run takes a pack's worth from it."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import NamedTuple

from netforge.core.checks import check_whole, checked_text
from netforge.core.errors import InputError, InputWarning, WorkError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Options
from netforge.core.versions import DEFAULT_GENERATOR, GENERATORS, MODEL
from netforge.engine.chunks import Chunk, ChunkMaker
from netforge.engine.depth import MOST_WHAT_IF_PLACES
from netforge.engine.levels import LEVELS, MEDIUM, parse_levels
from netforge.engine.maker import Maker
from netforge.engine.models import checked_model
from netforge.factory.makers import maker_of, turns_of
from netforge.factory.pools.dispatch import ALONE, Crew, ordered_chunks
from netforge.factory.selection import Selection
from netforge.kinds import kind_named
from netforge.kinds.interface.options import Option, Request

INDEX_LIMIT = 1 << 53  # JavaScript's numbers skip integers beyond it


class Series(NamedTuple):
    """A series holds all that decides the bytes at each index. A public one has no `salt`."""

    kind: str
    options: Options
    seed: str
    salt: str
    generator: int
    solutions: bool
    model: int = MODEL  # changes the estimates, and the boards only if `score` orders them

    def __repr__(self) -> str:
        # Dask logs the arguments of a task that fails, and the salt must not show.
        return f"<series of {self.describe()}>"

    def describe(self) -> str:
        kind = kind_named(self.kind)
        options = ", ".join(
            _described(option, value)
            for option in kind.options.OPTIONS
            if (value := self.options.get(option.name)) is not None
        )
        return f"{kind.title} ({options})"

    def makers(self) -> list[Maker]:
        kind, turns = kind_named(self.kind), turns_of(self.options)
        distinct = {repr(turn): turn for turn in turns}
        made = {
            name: maker_of(kind, options, levels, self.model)
            for name, (levels, options) in distinct.items()
        }
        return [made[repr(turn)] for turn in turns]

    def prepare(self, makers: list[Maker] | None = None) -> Callable[[int, int], Chunk]:
        kind, options, seed, salt, generator, solutions, model = self
        makers = makers or self.makers()
        of_model = {"model": model} if "score" in options else {}
        stated = [own | of_model for _, own in turns_of(options)]
        version = kind_named(kind).pack_version(options)
        return ChunkMaker(makers, generator, kind, stated, seed, salt, solutions, version).make


def _described(option: Option, value: object) -> str:
    if value is True:
        return option.name
    text = option.describe(value)
    return f"{option.name} {text:.60}{'...' * (len(text) > 60)}"


class Run:
    """A run is `count` distinct puzzles of a series, from index `start` on."""

    def __init__(
        self,
        series: Series,
        start: int,
        count: int,
        exclude: Iterable[str] = (),
        makers: list[Maker] | None = None,
    ) -> None:
        check_whole("count", count, 1, INDEX_LIMIT)
        check_whole("start", start, 0, INDEX_LIMIT - count)
        self.series = series
        self.start = start
        self.excluded = tuple(exclude)
        self.makers = makers or series.makers()
        limits = [maker.attempt_limit for maker in self.makers]
        self.selection = Selection(start, count, limits, frozenset(map(_id_number, self.excluded)))

    def blocks(self, crew: Crew = ALONE, *, bar: bool = False) -> Generator[bytes, None, None]:
        """Yield the puzzles not yet taken, as blocks of JSONL."""
        selection = self.selection
        if selection.taken == selection.count:
            return
        make = self.series.prepare(self.makers)
        chunks = ordered_chunks(self.series, make, selection.wanted, self._horizon, crew)
        left = selection.count - selection.taken
        with closing(chunks), progress_bar(left, "puzzles", hidden=not bar) as progress:
            for chunk in chunks:
                before = selection.taken
                block = selection.take(chunk)
                if selection.stuck:
                    raise Exhausted(self._why_stuck())
                progress.update(selection.taken - before)
                yield block
                if selection.taken == selection.count:
                    return
        raise Exhausted(f"the series ends at index {INDEX_LIMIT - 1}: try a lower start")

    def _horizon(self) -> int:
        return min(self.selection.horizon(), INDEX_LIMIT)

    def _why_stuck(self) -> str:
        series, selection = self.series, self.selection
        turns = turns_of(series.options)
        level, options = turns[selection.wanted % len(turns)]
        advice = kind_named(series.kind).generator.advice({**options, "level": str(level)})
        if "score" in options and selection.taken < len(turns):
            from netforge.factory.reach import advice_on_score

            own = options | {"level": str(level)}
            advice = advice_on_score(kind_named(series.kind), own, series.model)
            return f"found no puzzle for {series._replace(options=own).describe()}: {advice}"
        if series.options.get("deep"):
            advice += ". Deep puzzles need more room than others"
            if level.lowest > MEDIUM:
                advice += f", but above medium can have only {MOST_WHAT_IF_PLACES:,} tiles or lines"
        if selection.taken < len(turns):
            return f"found no {level} puzzle for {series.describe()}: {advice}"
        return (
            f"found {selection.taken:,} of {selection.count:,} puzzles for {series.describe()}, "
            f"and then no new {level} one: ask for fewer, or {advice}"
        )


class Exhausted(WorkError):
    """The series has no more to give, so trying again would not help."""


def series_of(
    kind: str,
    request: Request,
    seed: str | None,
    salt: str = "",
    generator: int = DEFAULT_GENERATOR,
    solutions: bool = True,
    model: int = MODEL,
    *,
    warns: bool = True,
) -> Series:
    """Check and resolve a request. Without a seed it picks one."""
    if type(generator) is not int or generator not in GENERATORS:
        known = ", ".join(map(str, GENERATORS))
        raise InputError(f"there is no generator {generator!r}: this netforge has {known}")
    kind, options = kind_named(kind).name, kind_named(kind).resolve(request)
    if warns and options.get("deep") and "score" not in options:
        _warn_of_deep_ranges(options["level"])
    seed = os.urandom(8).hex() if seed is None else checked_text("seed", seed)
    return Series(kind, options, seed, salt, generator, bool(solutions), checked_model(model))


def _warn_of_deep_ranges(asked: str) -> None:
    for levels in parse_levels(asked):
        if levels.lowest < levels.highest:
            only = LEVELS[max(levels.lowest, MEDIUM)]
            mix = ",".join(LEVELS[levels.lowest : levels.highest + 1])
            told = f"with `deep`, the range {levels} gives only {only} boards"
            warnings.warn(f"{told}: for a mix, give the list {mix}", InputWarning, stacklevel=1)


def _id_number(id: str) -> int:
    if not isinstance(id, str) or not re.fullmatch(r"[0-9a-fA-F]{16}", id):
        raise InputError(f"cannot exclude {id!r}: an id is 16 hex digits")
    return int(id, 16)
