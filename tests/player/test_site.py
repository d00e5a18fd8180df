import pytest

import netforge

DAY = 24 * 60 * 60


@pytest.fixture
def publish(tmp_path):
    def days(**options):
        puzzles = list(netforge.daily("2026-05-25", days=5, size=4, level="easy"))
        netforge.write_days(puzzles, tmp_path, "html", **options)
        return puzzles

    return days


@pytest.mark.parametrize(
    ("midnight", "zone", "day"),
    [
        ("utc", "Pacific/Kiritimati", 26),
        ("local", "Pacific/Kiritimati", 27),
        ("utc", "Etc/GMT+12", 26),
        ("local", "Etc/GMT+12", 25),
    ],
)
def test_the_index_opens_today(publish, arrive, host, midnight, zone, day):
    publish(midnight=midnight)
    visitor = arrive(now="2026-05-26T11:00Z", timezone_id=zone)
    visitor.open(host)
    assert f"{day} May 2026" in visitor.text("#subtitle:not(:empty)")
    assert not visitor.sees("#notice")


def test_without_today_the_index_opens_the_latest_and_says_so(publish, arrive, tmp_path):
    publish()
    visitor = arrive(now="2026-07-01T12:00Z")
    visitor.open((tmp_path / "index.html").as_uri())
    assert "the latest, for 29 May 2026" in visitor.text("#notice")


def test_a_streak_grows_day_by_day_breaks_and_shows_in_the_archive(publish, arrive, host):
    puzzles = publish()
    visitor = arrive(now="2026-05-25T12:00Z")
    streaks = []
    for days_later, puzzle in ((0, puzzles[0]), (1, puzzles[1]), (2, puzzles[3])):
        visitor.wait(days_later * DAY)
        visitor.open(f"{host}/{puzzle['date']}.html")
        visitor.solve(puzzle)
        streaks.append(visitor.text("#streak"))
    assert streaks == ["Streak: 1 day", "Streak: 2 days", "Streak: 1 day"]
    assert visitor.texts("#week b") == list("–––★★–★")
    visitor.click("#archive-link")
    visitor.page.wait_for_selector("a.day")
    assert [text.split() for text in visitor.texts("a.day")] == [
        *(["25", "★"], ["26", "★"], ["27"], ["28", "★"])  # and not yet the 29th
    ]
