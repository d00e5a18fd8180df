from datetime import UTC, date, datetime, timedelta

import pytest

from netforge import InputError
from netforge.factory.dates import day_range, parse_date, today

DAY = date(2026, 5, 26)


@pytest.mark.parametrize(
    "text",
    [
        "2026-02-30",
        "2026-02-29",
        "2026-13-01",
        "0000-01-01",
        "26-05-26",
        "05/26/2026",
        "",
        "٢٠٢٦-٠٥-٢٦",
    ],
)
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(InputError, match="date"):
        parse_date(text)


def test_a_moment_is_not_taken_for_a_date():
    with pytest.raises(InputError, match="zone"):
        parse_date(datetime(2026, 5, 26, 23, tzinfo=UTC))


@pytest.mark.parametrize(
    ("zones", "midnight"),
    [
        (["Pacific/Kiritimati", "Etc/GMT-14", "UTC+14", "+14:00"], "2026-05-25T10:00Z"),
        (["Etc/GMT+12", "UTC-12", "-1200"], "2026-05-26T12:00Z"),
        (["Asia/Kathmandu", "utc+5:45"], "2026-05-25T18:15Z"),
        (["America/New_York"], "2026-05-26T04:00Z"),
        ([None, "UTC"], "2026-05-26T00:00Z"),
    ],
)
def test_the_day_turns_at_the_zones_midnight(zones, midnight):
    moment = datetime.fromisoformat(midnight)
    for zone in zones:
        assert today(zone, moment) == DAY
        assert today(zone, moment - timedelta(seconds=1)) == date(2026, 5, 25)


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "", "../x", "UTC+15", "UTC-13", "a\0"])
def test_an_unknown_zone_is_refused_even_beside_a_date(zone):
    with pytest.raises(InputError, match="zone"):
        day_range(DAY, tz=zone)


def test_a_range_counts_forward_and_includes_both_ends():
    assert day_range(DAY) == (DAY, 1)
    assert day_range(DAY, days=7) == (DAY, 7)
    assert day_range("2028-02-28", "2028-03-01") == (date(2028, 2, 28), 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"first": DAY, "last": "2026-05-25"}, "after the last"),
        ({"first": DAY, "last": DAY, "days": 1}, "not both"),
        ({"first": DAY, "days": 0}, "days"),
        ({"first": "9999-12-31", "days": 2}, "days"),
        ({"first": "9999-12-31", "to_today": True}, "after today"),
    ],
)
def test_an_empty_or_endless_range_is_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        day_range(**arguments)
