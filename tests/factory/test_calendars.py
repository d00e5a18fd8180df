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


@pytest.mark.parametrize("options", [{}, {"deep": True}, {"size": 6}, {"kind": "hashi"}])
def test_the_basic_calendar_is_the_default(options):
    named = netforge.daily(MONDAY, calendar="basic", **options)
    assert list(named) == list(netforge.daily(MONDAY, **options))


def test_a_file_may_add_rows_to_a_named_calendar():
    both = netforge.daily(MONDAY, calendar={"calendar": "basic", "puzzle": [{"kind": "hashi"}]})
    assert list(both) == [*netforge.daily(MONDAY), *daily(MONDAY, {"kind": "hashi"})]
    with pytest.raises(netforge.InputError, match="no calendar 'basik': give rising, basic or a"):
        netforge.daily(MONDAY, calendar="basik")


def test_the_rising_week_has_the_same_rows_and_each_climbs_from_monday_to_sunday():
    puzzles = list(netforge.daily(MONDAY, days=7, calendar="rising"))
    assert netforge.verify(puzzles).ok
    rows = [puzzles[row::4] for row in range(4)]
    assert {row[0]["kind"] for row in rows} == {"net", "web", "hashi"}
    for row in rows:
        asked = [puzzle["origin"]["options"] for puzzle in row]
        assert len({(one["kind"], own["size"]) for one, own in zip(row, asked, strict=True)}) == 1
        # The windows do not overlap, so every other week climbs too.
        ends = [int(end) for own in asked for end in own["score"].split("..")]
        assert ends == sorted(set(ends))
        lookaheads = [netforge.solve(puzzle)["lookahead"] for puzzle in row]
        assert lookaheads[:3] == [0, 0, 0] and all(0 < one <= 5 for one in lookaheads[3:])
        assert [own.get("deep", False) for own in asked] == [False] * 5 + [True] * 2
        assert row[0]["kind"] != "hashi" or {own["layout"] for own in asked} == {"dense"}


def test_the_rising_week_can_be_narrowed_but_keeps_its_depth_and_its_model():
    (hashi,) = netforge.daily(MONDAY, calendar="rising", kind="hashi")
    assert hashi == list(netforge.daily(MONDAY, calendar="rising"))[-1]
    with pytest.raises(netforge.InputError, match="sets its own `deep`"):
        netforge.daily(MONDAY, calendar="rising", deep=True)
    with pytest.raises(netforge.InputError, match="give --model 2"):
        netforge.daily(MONDAY, calendar="rising", model=1)


def test_a_list_of_scores_takes_a_day_each_at_any_level():
    week = daily(MONDAY, {"kind": "net", "size": 7, "score": [130, 300, 600]}, days=3)
    assert {one["difficulty"]["level"] for one in week} == {"easy", "medium", "hard"}
    assert {one["origin"]["options"]["score"] for one in week} == {
        "126..134",
        "291..309",
        "582..618",
    }
