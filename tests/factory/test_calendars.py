"""A site's own week."""

import pytest

import netforge
from netforge.factory.calendars import BUILT_IN
from tests.cli.invoking import invoke

MONDAY, SATURDAY, SUNDAY = "2026-05-25", "2026-05-30", "2026-05-31"
NET, WEB = {"kind": "net", "size": 5}, {"kind": "web", "level": "easy"}


def daily(day, *rows, **options):
    return list(netforge.daily(day, calendar={"puzzle": list(rows)}, **options))


def test_the_built_in_set_is_a_calendar_like_any_other():
    rows = [{"kind": row.kind, "days": list(row.days), **row.request} for row in BUILT_IN]
    assert daily(MONDAY, *rows, days=7) == list(netforge.daily(MONDAY, days=7))


def test_equal_rows_differ_and_a_new_row_leaves_the_others_alone():
    net, web = daily(MONDAY, NET, WEB)
    first, other, second, last = daily(MONDAY, NET, {"kind": "hashi"}, {**NET, "size": "5x5"}, WEB)
    assert (first, last) == (net, web) and other["kind"] == "hashi"
    assert second["id"] != first["id"] and second["origin"]["options"] == first["origin"]["options"]


@pytest.mark.parametrize(
    ("when", "days"),
    [
        ({"days": ["sat", "Sunday"]}, [SATURDAY, SUNDAY]),
        ({"days": "mon"}, [MONDAY]),
        ({"dates": ["05-30", "2027-05-31"]}, [SATURDAY]),
        ({"dates": [SUNDAY, "02-29"]}, [SUNDAY]),
    ],
)
def test_a_row_comes_on_its_days(when, days):
    assert [puzzle["date"] for puzzle in daily(MONDAY, WEB | when, days=7)] == days


def test_kind_narrows_a_calendar_and_deep_changes_all_of_it():
    assert daily(MONDAY, NET, WEB, kind="web") == daily(MONDAY, WEB)
    assert all(puzzle["origin"]["options"]["deep"] for puzzle in daily(MONDAY, NET, WEB, deep=True))
    with pytest.raises(netforge.InputError, match="`size` is a key of its rows"):
        daily(MONDAY, NET, size=9)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"kind": "net", "levle": "hard"}, "puzzle 2: unknown key `levle`: did you mean `level`"),
        ({"kind": "hasi"}, "did you mean `hashi`"),
        ({"size": 5}, "`kind` is missing"),
        (NET | {"days": ["saturdy"]}, "did you mean `sat"),
        (NET | {"days": []}, "would never come"),
        (NET | {"dates": ["14-02"]}, "write month-day"),
        (NET | {"dates": ["2026-02-30"]}, "there is no date"),
        (NET | {"days": ["mon"], "dates": ["02-14"]}, "not both"),
        (WEB | {"mode": "torus", "dates": ["01-01"]}, "puzzle 2: Web has no `mode`"),
    ],
)
def test_a_faulty_row_is_named_whichever_day_is_asked_for(row, message):
    with pytest.raises(netforge.InputError, match=message):
        daily(MONDAY, NET, row)


def test_days_off_are_known_to_a_folder_made_day_by_day_or_through_the_api(tmp_path):
    calendar = tmp_path / "week.toml"
    calendar.write_text('[[puzzle]]\nkind = "web"\ndays = ["mon", "sat"]\n')
    for day in (MONDAY, "2026-05-30"):
        invoke("daily", day, "--calendar", calendar, "-o", f"{tmp_path}/nightly/")
    week = netforge.daily(MONDAY, days=6, calendar=calendar)
    netforge.write_days(week, tmp_path / "api", calendar=calendar)
    for folder in ("nightly", "api"):
        assert netforge.verify(tmp_path / folder).problems == []


def test_a_site_may_have_days_off_but_still_misses_no_day(tmp_path):
    calendar, site = tmp_path / "week.toml", f"{tmp_path}/site/"
    calendar.write_text('[[puzzle]]\nkind = "web"\ndays = ["mon", "sat"]\n')
    run = ("daily", "--calendar", calendar, "--format", "html")
    assert "no puzzle for 2026-05-26" in invoke(*run, "2026-05-26", "-o", site, status=2).stderr
    invoke(*run, MONDAY, "--days", 7, "-o", site)
    invoke("verify", site)
    invoke(*run, "2026-06-02", "--days", 7, "-o", site)
    assert "no pack for 2026-06-01" in invoke("verify", site, status=1).stdout
    assert "also an input" in invoke(*run, MONDAY, "-o", calendar, status=2).stderr
