"""Which days a request for dailies means."""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo

from netforge.core.checks import check_whole, checked_utf8
from netforge.core.errors import InputError


def day_range(
    first: date | str | None,
    last: date | str | None = None,
    days: int | None = None,
    tz: str | None = None,
    *,
    to_today: bool = False,
) -> tuple[date, int]:
    """Return the first day, by default today, and the number of days.

    With neither `last` nor `days` it is one day, or with `to_today` all up to today.
    """
    current = today(tz)
    start = current if first is None else parse_date(first)
    if last is not None and days is not None:
        raise InputError("give the last date or the number of days, not both")
    if days is not None:
        check_whole("days", days, 1, (date.max - start).days + 1)
        return start, days
    end = parse_date(last) if last is not None else current if to_today else start
    if end < start:
        ending = f"today, {end}" if last is None else f"the last, {end}"
        raise InputError(f"the first date, {start}, is after {ending}")
    return start, (end - start).days + 1


def parse_date(given: date | str) -> date:
    if isinstance(given, datetime):
        raise InputError(f"{given} is a moment, whose day depends on the zone: give a date")
    if isinstance(given, date):
        return given
    match = re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", str(given).strip())
    if not match:
        raise InputError(f"date {given!r} is not written as year-month-day, such as 2026-05-26")
    try:
        return date(*map(int, match.groups()))
    except ValueError as error:
        raise InputError(f"there is no date {given}: {error}") from None


def today(tz: str | None = None, now: datetime | None = None) -> date:
    """Return the date in that zone, or in UTC. The machine's own zone plays no part."""
    return (
        (now or datetime.now(UTC))
        .astimezone(UTC if tz is None else _zone(checked_utf8("zone", tz)))
        .date()
    )


def _zone(name: str) -> tzinfo:
    offset = re.fullmatch(r"(?:UTC|GMT)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?", name, re.I)
    if offset:
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        ahead *= -1 if offset[1] == "-" else 1
        if not timedelta(hours=-12) <= ahead <= timedelta(hours=14):
            raise InputError(f"zone {name!r} is past the limit of UTC-12 to UTC+14")
        return timezone(ahead)
    if name.upper() in ("UTC", "GMT", "Z"):
        return UTC

    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError, ImportError, TypeError):
        raise InputError(
            f"unknown zone {name!r}: give a name such as Europe/Paris, or an offset such as UTC+2"
        ) from None
