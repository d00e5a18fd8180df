"""The server learns from the site's folder which days have begun, and what their puzzles are."""

from __future__ import annotations

import datetime
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from time import time
from typing import Any

import orjson

from netforge.core.errors import Fault, InputError
from netforge.core.puzzle import Puzzle
from netforge.kinds import kind_named
from netforge.packs.envelope import is_date
from netforge.packs.names import ARCHIVE_NAME, INDEX_NAME
from netforge.packs.reading import read_puzzles
from netforge.publish.built_pages import stored_settings
from netforge.publish.drafts import FilePath
from netforge.server.errors import Refusal
from netforge.server.settings import OVERTIME_SECONDS, Settings

Version = tuple[int, int, int] | None  # of a file, or None if it is missing

HOUR = 3600
# By the site's midnight: how long before UTC's a day first begins, and how long after it last ends.
ZONE_SPANS = {"utc": (0, 0), "local": (14 * HOUR, 12 * HOUR)}
MOST_RANKABLE_DAYS = 3  # Local midnights and the overtime spread over 27 hours.
REMEMBERED_DAYS = 32
NOT_THE_BOARD = ("origin", "difficulty", "par", "solution")

log = logging.getLogger("netforge.server")


class Daily:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.par: int = puzzle.get("par", {}).get("seconds", 0)
        self._board = {key: puzzle[key] for key in puzzle if key not in NOT_THE_BOARD}
        self._passed = b""

    def has_passed(self, solution: list[Any]) -> bool:
        """Say whether this very solution was the last to pass, and so needs no second check."""
        try:
            return orjson.dumps(solution) == self._passed
        except orjson.JSONEncodeError:
            return False

    def check(self, solution: list[Any]) -> None:
        """Refuse a solution that breaks the kind's own rules. They need no stored answer."""
        try:
            kind_named(self._board["kind"]).solvers.check(self._board | {"solution": solution})
        except Fault as fault:
            if fault.rule not in ("uniqueness", "id"):  # those are the publisher's, and come later
                raise Refusal(422, "solution", f"that is no solution: {fault.reason}") from None
        self._passed = orjson.dumps(solution)


class ServedSite:
    """Each use looks at the files again, so a rebuilt site needs no restart."""

    def __init__(self, folder: FilePath) -> None:
        self.folder = Path(folder)
        self._dailies = lru_cache(REMEMBERED_DAYS)(self._read_day)
        self._stored = lru_cache(1)(self._read_settings)
        self._settings = stored_settings(self.folder) or {}
        if not self._settings:
            raise InputError(
                f"{folder} is not a daily site: make one with netforge daily --format html -o "
                f"{os.path.join(folder, '')}"
            )

    def now_ms(self) -> int:
        return round(1000 * time())

    def settings(self) -> dict[str, Any]:
        return self._stored(*self.settings_version())

    def settings_version(self) -> tuple[Version, Version]:
        return self.version_of(INDEX_NAME), self.version_of(ARCHIVE_NAME)

    def midnight(self) -> str:
        return "local" if self.settings().get("midnight") == "local" else "utc"

    def days(self) -> list[str]:
        """List every day that has a pack, whether it has begun or not."""
        return sorted(path.stem for path in self.folder.glob("*.json") if is_date(path.stem))

    def has_begun(self, day: str) -> bool:
        return is_date(day) and day <= self.latest_day()

    def is_today(self, day: str) -> bool:
        """Say whether it is this day now. With local midnights, anywhere will do."""
        return _day_at(time() - self._zone_span()[1]) <= day <= self.latest_day()

    def earliest_rankable_day(self) -> str:
        return _day_at(time() - self._zone_span()[1] - OVERTIME_SECONDS)

    def rankable_ids(self) -> set[str]:
        first = datetime.date.fromisoformat(self.earliest_rankable_day())
        ids: set[str] = set()
        for ahead in range(MOST_RANKABLE_DAYS):
            with suppress(Refusal):  # No solve is taken for a day whose pack cannot be read.
                ids.update(self.dailies(str(first + datetime.timedelta(ahead))))
        return ids

    def latest_day(self) -> str:
        return _day_at(time() + self._zone_span()[0])

    def dailies(self, day: str) -> dict[str, Daily]:
        """Give a day's puzzles by id. A day that has not begun has none."""
        version = self.version_of(f"{day}.json") if self.has_begun(day) else None
        try:
            return self._dailies(day, version) if version else {}
        except InputError as error:
            # It may pass, as when too many files are open. A page gives a solve up after a 4xx.
            log.error("%s", error)
            raise Refusal(503, "pack", "that day's puzzles cannot be read: try again") from None

    def puzzle(self, day: str, id: str) -> Daily:
        if daily := self.dailies(day).get(id):
            return daily
        raise Refusal(404, "puzzle", "no day that has begun has a puzzle of that date and id")

    def doubts(self, settings: Settings) -> Iterator[str]:
        """Say what about the coming puzzles would surprise an owner who serves them in this way."""
        days, tomorrow = self.days(), _day_at(time() + 24 * HOUR)
        puzzles: list[Puzzle] = []
        for day in {*days[-1:], tomorrow}.intersection(days):
            with suppress(InputError):  # The first request for that day reports it.
                puzzles += read_puzzles([self.folder / f"{day}.json"])
        if not all(puzzle.get("origin", {}).get("salted", True) for puzzle in puzzles):
            yield (
                f"{self.folder} was made with no salt, so anyone with netforge can make tomorrow's "
                "boards and their answers today: set NETFORGE_SALT to a secret, and make it again"
            )
        has_answers = any("solution" in puzzle for puzzle in puzzles)
        if settings.hints and puzzles and not has_answers:
            yield f"{self.folder} was made with --no-solutions, so it has no hints to give"
        if settings.origin and has_answers and not settings.hints:
            yield f"the pages for {settings.origin} hold the answers: make them with --no-solutions"

    def contents(self, name: str) -> bytes:
        """Read a file of the folder. One that is missing or cannot be read counts as empty."""
        try:
            return (self.folder / name).read_bytes()
        except OSError:
            return b""

    def version_of(self, name: str) -> Version:
        try:
            status = os.stat(f"{self.folder}/{name}")
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _zone_span(self) -> tuple[int, int]:
        return ZONE_SPANS[self.midnight()]

    def _read_settings(self, *_versions: Version) -> dict[str, Any]:
        """Read the site's settings, or keep the last ones while its folder is being replaced."""
        self._settings = stored_settings(self.folder) or self._settings
        return self._settings

    def _read_day(self, day: str, _version: Version) -> dict[str, Daily]:
        return {one["id"]: Daily(one) for one in read_puzzles([self.folder / f"{day}.json"])}


def _day_at(moment: float) -> str:
    return datetime.datetime.fromtimestamp(moment, datetime.UTC).date().isoformat()
