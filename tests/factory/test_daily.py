from datetime import date

import pytest

import netforge

MONDAY, TUESDAY, FRIDAY, SUNDAY = "2026-05-25", "2026-05-26", "2026-05-29", "2026-05-31"


def daily(day, **options):
    return list(netforge.daily(day, **options))


def summary(puzzles):
    return ", ".join(
        f"{one['kind']} {one['origin']['options']['size']} {one['difficulty']['level']}"
        for one in puzzles
    )


def test_the_week_ramps_up():
    week = daily(MONDAY, days=7)
    assert [summary(week[at : at + 4]) for at in range(0, len(week), 4)] == [
        "net 5x5 easy, net 7x7 medium, net 9x9 medium, web 3x6 easy",
        *["net 5x5 easy, net 7x7 medium, net 9x9 medium, web 3x6 medium"] * 3,
        *["net 5x5 medium, net 7x7 medium, net 9x9 hard, web 3x6 hard"] * 2,
        "net 5x5 medium, net 7x7 medium, net 9x9 hard, web 4x6 hard",
    ]
    assert [None in web["clues"] for web in week[3::4]] == [False] + [True] * 6
    assert [web["date"] for web in week[3::4]] == [f"2026-05-{day}" for day in range(25, 32)]


def test_every_spelling_of_a_date_gives_the_same_boards_whatever_the_range():
    assert daily("2026-5-26") == daily(date(2026, 5, 26)) == daily(MONDAY, to=TUESDAY)[4:]
    assert daily(TUESDAY, tz="UTC+14") == daily(TUESDAY)


@pytest.mark.parametrize("day", [MONDAY, FRIDAY, SUNDAY])
def test_an_option_that_names_a_board_of_the_set_gives_that_board(day):
    whole = daily(day)
    assert daily(day, kind="net") == whole[:3]
    assert daily(day, kind="web") == whole[3:]
    assert daily(day, size=5) == [whole[0]]
    assert daily(day, size="9x9", mode="bounded") == [whole[2]]
    assert daily(day, grid="square") == daily(day, level="medium") == [whole[1]]
    assert daily(day, kind="web", size=whole[3]["origin"]["options"]["size"]) == whole[3:]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"size": 11}, "net 11x11 medium"),
        ({"size": 9, "mode": "torus"}, "net 9x9 medium"),
        ({"level": "hard"}, "net 7x7 hard"),
        ({"kind": "hashi"}, "hashi 10x10 medium"),
        ({"kind": "web", "size": "3x6"}, "web 3x6 medium"),
        ({"kind": "web", "level": "easy"}, "web 4x6 easy"),
        ({"kind": "web", "hidden": 2}, "web 4x6 hard"),
    ],
)
def test_any_other_board_is_filled_in_from_the_day_or_the_defaults(options, expected):
    assert summary(daily(SUNDAY, **options)) == expected


def test_a_list_of_levels_goes_round_by_the_calendar():
    days = daily(MONDAY, days=4, level="easy,hard")
    levels = [puzzle["difficulty"]["level"] for puzzle in days]
    assert levels in (["easy", "hard"] * 2, ["hard", "easy"] * 2)
    assert daily(TUESDAY, level="easy,hard") == daily(TUESDAY, level=levels[1]) == [days[1]]
    assert summary(daily(MONDAY, level="hard" + ",easy" * 6)) == "net 7x7 hard"


def test_a_daily_is_the_first_of_the_series_seeded_with_its_date():
    [puzzle] = daily(TUESDAY, size=7, salt="hush")
    assert list(puzzle)[3:5] == ["origin", "date"]
    assert puzzle.pop("date") == TUESDAY
    assert [puzzle] == list(netforge.generate("net", seed=TUESDAY, level="medium", salt="hush"))


def test_wrong_options_are_refused_by_the_call_itself():
    with pytest.raises(netforge.InputError, match="mode"):
        netforge.daily(TUESDAY, kind="web", mode="torus")
