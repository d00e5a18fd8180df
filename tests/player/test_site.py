import json
import os

import pytest
from PIL import Image

import netforge

DAY = 24 * 60 * 60


@pytest.fixture
def publish(tmp_path):
    def days(size=4, **options):
        puzzles = list(netforge.daily("2026-05-25", days=5, size=size, level="easy"))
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
    assert "the latest, for 29 May 2026" in visitor.text("#notice:not(:empty)")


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
    assert visitor.text("#legend") == "✓ solved · ★ gold"


def test_neither_an_archive_day_nor_a_future_one_counts_for_the_streak(publish, arrive, host):
    puzzles = publish()
    visitor = arrive(now="2026-05-26T12:00Z")
    for puzzle in (puzzles[0], puzzles[2]):
        visitor.open(f"{host}/{puzzle['date']}.html")
        visitor.solve(puzzle)
        assert visitor.text("#streak") == "Streak: 0 days"
        assert "started on its own day" in visitor.text("#facts")
    visitor.wait(DAY)
    assert visitor.text("#streak") == "Streak: 0 days"


def test_a_game_over_midnight_counts_for_its_day_and_the_new_day_is_offered(publish, arrive, host):
    puzzle = publish()[1]
    visitor = arrive(now="2026-05-26T23:58Z")
    visitor.open(host)
    visitor.page.wait_for_selector(".net-cells")
    visitor.click_at(visitor.tile(0))
    visitor.press("z")
    board, bookmark = visitor.box("#board"), visitor.page.url
    assert not visitor.sees("#new-day")
    visitor.wait(180)
    assert visitor.sees("#new-day") and visitor.box("#board") == board
    visitor.page.reload()
    assert visitor.sees("#new-day")
    visitor.solve(puzzle)
    assert (visitor.text("#streak"), visitor.texts("#week b")[-2:]) == ("Streak: 1 day", ["✓", "–"])
    assert visitor.other_window(bookmark).page.wait_for_selector("#subtitle:has-text('27 May')")
    visitor.click("#today-link")
    assert visitor.page.wait_for_selector("#subtitle:has-text('27 May')")


def test_an_open_archive_keeps_up_and_forgets_puzzles_that_were_replaced(publish, arrive, host):
    puzzle = publish()[1]
    visitor = arrive(now="2026-05-26T12:00Z")
    visitor.open(f"{host}/archive.html")
    visitor.other_window(f"{host}/2026-05-26.html").solve(puzzle)
    visitor.page.wait_for_selector("a.day.gold")
    visitor.wait(DAY)
    assert [text.split() for text in visitor.texts("a.day")] == [["25"], ["26", "★"], ["27"]]
    publish(size=5, force=True)
    visitor.open(f"{host}/archive.html?fresh")
    assert [text.split() for text in visitor.texts("a.day")] == [["25"], ["26"], ["27"]]


def test_a_reload_finds_todays_puzzles_once_they_are_out(publish, arrive, host, tmp_path):
    publish()
    os.utime(tmp_path / "index.html", (0, 0))  # A browser caches so old a file for long.
    visitor = arrive(now="2026-05-30T12:00Z")
    visitor.open(host + "/index.html")
    visitor.page.wait_for_selector("#notice:has-text('not out yet')")
    visitor.page.reload()
    visitor.page.wait_for_selector("#notice:has-text('not out yet')")
    netforge.write_days(netforge.daily("2026-05-30", size=4, level="easy"), tmp_path, "html")
    visitor.page.reload()
    visitor.page.wait_for_selector("#subtitle:has-text('30 May')")
    assert not visitor.sees("#notice")


def test_a_site_can_be_added_to_the_home_screen(publish, arrive, host, tmp_path):
    Image.new("RGB", (60, 30), "navy").save(tmp_path / "logo.png")
    publish(title="Rätsel", theme={"logo": str(tmp_path / "logo.png")})
    visitor = arrive()
    visitor.open(f"{host}/2026-05-26.html")
    found = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["name"], manifest["display"]) == ([], "Rätsel", "standalone")
    assert (tmp_path / manifest["start_url"]).is_file()
    for icon in manifest["icons"]:
        with Image.open(tmp_path / icon["src"]) as image:
            assert icon["sizes"] == f"{image.width}x{image.height}"
            assert image.getpixel((image.width // 2, image.height // 2)) == (0, 0, 128)


def test_an_icon_of_the_owners_stays(publish, tmp_path):
    publish()
    (tmp_path / "netforge-192.png").write_bytes(b"the owner's")
    publish(title="Another")
    assert (tmp_path / "netforge-192.png").read_bytes() == b"the owner's"
    assert b"Another" in (tmp_path / "netforge.webmanifest").read_bytes()
