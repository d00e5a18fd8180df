"""Which boards each day has. This is the one module above kinds/ that names any kind."""

from __future__ import annotations

from collections.abc import Container, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.kinds import Kind, all_board_options, kind_named
from netforge.kinds.interface.options import Request
from netforge.kinds.interface.orders import is_ordered

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
USUAL_KIND = "net"
USUAL_LEVEL = "medium"  # for any board that is not in the built-in set
TAKEN_IN_TURN = ("level", "score")  # the options whose value may be a list

Board = tuple[str, Request]  # a kind, and what is asked of it


class DailySlot(NamedTuple):
    """A calendar's row, which gives one puzzle on each of its days."""

    kind: str
    request: Request
    days: Container[str] = WEEKDAYS  # weekdays, dates, and `02-14` for that day of every year

    def is_on(self, day: date) -> bool:
        names = WEEKDAYS[day.weekday()], day.isoformat(), day.isoformat()[len("2026-") :]
        return any(name in self.days for name in names)

    def lists(self) -> dict[str, list[str]]:
        """Give the values that each option takes in turn, a day each."""
        return {
            name: self.request[name].split(",") for name in TAKEN_IN_TURN if name in self.request
        }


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

# The rising week has the same boards every day. From Monday on, each day has these demands.
RISING_DEMANDS: tuple[Request, ...] = (
    {"level": "easy"},
    {"level": "medium"},
    {"level": "medium"},
    {"level": "hard", "lookahead": 2},
    {"level": "hard"},
    {"level": "hard", "deep": True},
    {"level": "expert", "deep": True, "lookahead": 5},
)
# A deep board is costly to bring to one score, so the weekend's windows are wide.
RISING_ROWS = (
    ("net", {"size": "7x7"}, "140 270 380 620 850 1250..1600 1900..2400"),
    ("net", {"size": "9x9"}, "220 410 580 830 1150 1450..1900 2300..2900"),
    ("web", {"size": "4x6"}, "140 270 370 570 750 900..1400 1600..3000"),
    ("hashi", {"size": "9x13", "density": "30..38"}, "170 330 460 680 950 1200..1700 2000..2700"),
)
RISING = tuple(
    DailySlot(kind, {**board, **demands, "score": score}, (weekday,))
    for kind, board, scores in RISING_ROWS
    for weekday, demands, score in zip(WEEKDAYS, RISING_DEMANDS, scores.split(), strict=True)
)
RISING_MODEL = 2  # whose scores those are
NAMED_CALENDARS = {"rising": RISING, "basic": BUILT_IN}


def is_rising(calendar: Calendar) -> bool:
    return any(row in RISING for row in calendar)


def row_options(kind: Kind, request: Request, level: str = USUAL_LEVEL) -> Options:
    """Resolve a row's board options. It has `level` unless it states a level or implies one."""
    return kind.resolve(request if is_ordered(request) else {"level": level, **request})


def calendar_for(calendar: Calendar | None, kind: str | None, request: Request) -> Calendar:
    """Narrow a calendar, by default the basic one, to a kind, and apply board options to it.

    With the basic calendar, most board options ask for one board a day instead.
    """
    if calendar and tuple(calendar) == BUILT_IN:
        calendar = None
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
    if request and is_rising(calendar or ()):
        raise InputError(f"the rising calendar sets its own `{min(request)}`: leave that out")
    if calendar and not rows:
        raise InputError(f"the calendar has no {kind_named(kind).title} puzzle")
    if rows and not single:
        return rows
    chosen = kind_named(USUAL_KIND if kind is None else kind)
    return [_single_board(chosen, request, weekday) for weekday in WEEKDAYS]


def boards_on(day: date, calendar: Calendar) -> list[Board]:
    """List a day's boards. A row's list of seven levels or scores starts on Monday."""
    boards: list[Board] = []
    for row in calendar:
        if row.is_on(day):
            turn = day.toordinal() - 1
            today = {name: values[turn % len(values)] for name, values in row.lists().items()}
            boards.append((row.kind, {**row.request, **today}))
    return boards


def is_off(day: date, calendar: Calendar) -> bool:
    return not any(row.is_on(day) for row in calendar)


def day_before(first: date, calendar: Calendar) -> date | None:
    """Find the last day with puzzles in the year before `first`."""
    earlier = (first - timedelta(back) for back in range(1, min(367, first.toordinal())))
    return next((day for day in earlier if not is_off(day, calendar)), None)


def days_off(first: date, last: date, calendar: Calendar) -> list[str]:
    """List a run's days with no puzzle, and those just before it, which no run could record."""
    start = day_before(first, calendar) or first
    days = map(date.fromordinal, range(start.toordinal(), last.toordinal() + 1))
    return [str(day) for day in days if is_off(day, calendar)]


def _applies_to_whole_set(name: str) -> bool:
    declared = all_board_options().get(name, {})
    return any(option.in_daily == "whole set" for option in declared.values())


def _single_board(kind: Kind, request: Request, weekday: str) -> DailySlot:
    """Make one weekday's row. A board of the basic week takes its level for that day.

    If the basic week has only one board of the kind, that gives the default size too.
    """
    usual = [row.request for row in BUILT_IN if row.kind == kind.name and weekday in row.days]
    if "size" not in request and len(usual) == 1:
        request = {**request, "size": usual[0]["size"]}

    def board(asked: Request) -> list[object]:
        options = row_options(kind, asked)
        return [options.get(o.name) for o in kind.options.OPTIONS if o.in_daily == "other board"]

    wanted = board(request)
    level = next((row["level"] for row in usual if board(row) == wanted), USUAL_LEVEL)
    return DailySlot(kind.name, row_options(kind, request, level), (weekday,))
