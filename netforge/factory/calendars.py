"""Which boards each day has. It is the one module above kinds/ that names any kind."""

from __future__ import annotations

from collections.abc import Container, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.engine.levels import parse_levels
from netforge.kinds import Kind, all_board_options, kind_named
from netforge.kinds.interface.options import Request

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
USUAL_KIND = "net"
USUAL_LEVEL = "medium"  # for any board that is not in the built-in set

Board = tuple[str, Request]  # a kind, and what is asked of it


class DailySlot(NamedTuple):
    """One puzzle on each of its days."""

    kind: str
    request: Request
    days: Container[str] = WEEKDAYS  # weekdays, dates, and `02-14` for that day of every year

    def is_on(self, day: date) -> bool:
        names = WEEKDAYS[day.weekday()], day.isoformat(), day.isoformat()[len("2026-") :]
        return any(name in self.days for name in names)


Calendar = Sequence[DailySlot]

BUILT_IN = (
    DailySlot("net", {"size": "5x5", "level": "easy"}, WEEKDAYS[:4]),
    DailySlot("net", {"size": "5x5", "level": "medium"}, WEEKDAYS[4:]),
    DailySlot("net", {"size": "7x7", "level": "medium"}),
    DailySlot("net", {"size": "9x9", "level": "medium"}, WEEKDAYS[:4]),
    DailySlot("net", {"size": "9x9", "level": "hard"}, WEEKDAYS[4:]),
    DailySlot("web", {"size": "3x6", "level": "easy"}, ("mon",)),
    DailySlot("web", {"size": "3x6", "level": "medium"}, ("tue", "wed", "thu")),
    DailySlot("web", {"size": "3x6", "level": "hard"}, ("fri", "sat")),
    DailySlot("web", {"size": "4x6", "level": "hard"}, ("sun",)),
)


def calendar_for(calendar: Calendar | None, kind: str | None, request: Request) -> Calendar:
    """The user's calendar or the built-in one, narrowed to a kind and changed by board options.

    With no calendar of the user's, most board options ask for one board a day instead.
    """
    request = {
        name: value for name, value in request.items() if value is not None and value is not False
    }
    single = [name for name in request if not _applies_to_whole_set(name)]
    rows = [
        row._replace(request={**row.request, **request})
        for row in calendar or BUILT_IN
        if kind is None or kind_named(kind).name == row.kind
    ]
    if calendar and single:
        raise InputError(f"with a calendar, `{single[0]}` is a key of its rows: give it there")
    if calendar and not rows:
        raise InputError(f"the calendar has no {kind_named(kind).title} puzzle")
    if rows and not single:
        return rows
    chosen = kind_named(USUAL_KIND if kind is None else kind)
    return [_single_board(chosen, request, weekday) for weekday in WEEKDAYS]


def boards_on(day: date, calendar: Calendar) -> list[Board]:
    """A list of levels takes a day each, and a list of seven starts on Monday."""
    boards: list[Board] = []
    for row in calendar:
        if row.is_on(day):
            turns = parse_levels(row.request["level"])
            level = str(turns[(day.toordinal() - 1) % len(turns)])
            boards.append((row.kind, {**row.request, "level": level}))
    return boards


def is_off(day: date, calendar: Calendar) -> bool:
    return not any(row.is_on(day) for row in calendar)


def day_before(first: date, calendar: Calendar) -> date | None:
    """The last day with puzzles in the year before `first`."""
    earlier = (first - timedelta(back) for back in range(1, min(367, first.toordinal())))
    return next((day for day in earlier if not is_off(day, calendar)), None)


def days_off(first: date, last: date, calendar: Calendar) -> list[str]:
    """Also those that lead up to `first`, which no run of their own could have recorded."""
    start = day_before(first, calendar) or first
    days = map(date.fromordinal, range(start.toordinal(), last.toordinal() + 1))
    return [str(day) for day in days if is_off(day, calendar)]


def _applies_to_whole_set(name: str) -> bool:
    declared = all_board_options().get(name, {})
    return any(option.in_daily == "whole set" for option in declared.values())


def _single_board(kind: Kind, request: Request, weekday: str) -> DailySlot:
    """A board of the built-in set takes that day's level, and the set's only one its size too."""
    usual = [row.request for row in BUILT_IN if row.kind == kind.name and weekday in row.days]
    if "size" not in request and len(usual) == 1:
        request = {**request, "size": usual[0]["size"]}

    def board(asked: Request) -> list[object]:
        options = kind.resolve({**asked, "level": USUAL_LEVEL})
        return [options.get(o.name) for o in kind.options.OPTIONS if o.in_daily == "other board"]

    wanted = board(request)
    level = next((row["level"] for row in usual if board(row) == wanted), USUAL_LEVEL)
    return DailySlot(kind.name, kind.resolve({"level": level, **request}), (weekday,))
