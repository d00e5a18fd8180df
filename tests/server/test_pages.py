"""What is served from the site's folder, and what never is."""

import pytest

import netforge
from netforge.server import site
from tests.server.serving import Clock, Server, publish


def test_only_the_pages_of_days_that_have_begun_are_served(tmp_path):
    folder, clock = tmp_path / "site", Clock(tmp_path / "clock")
    puzzles = publish(folder, "2026-05-26", days=2, solutions=True)
    netforge.write_days(puzzles, folder, "svg")
    for name in ("notes.txt", "copy of 2026-05-27.html", "solutions/2026-05-26.html"):
        (folder / name).write_text("private")
    with Server(folder, folder / "times.sqlite", clock) as server:
        assert server.join().play(puzzles[0], 30)["rank"] == 1
        files = [str(path.relative_to(folder)) for path in folder.rglob("*")]
        assert {"times.sqlite", "index.json", "2026-05-26.json", "solutions"} <= set(files)
        tricks = ["2026-05-27", "./2026-05-27.html", "2026-05-26.html/../2026-05-26.json"]
        tricks += ["..%2fsite%2f2026-05-27.html", "2026-05-26.json%00.html", "20260526.html"]

        def served():
            asked = {name: f"/{name.replace(' ', '%20')}" for name in ["", *files, *tricks, "docs"]}
            statuses = {name: server.call("GET", path).status for name, path in asked.items()}
            assert set(statuses.values()) == {200, 404}
            return {name for name, status in statuses.items() if status == 200}

        clock.set("2026-05-26T23:59:59Z")
        assert served() == {"", "index.html", "archive.html", "2026-05-26.html"}
        for name in ("index", "archive"):
            assert b"2026-05-27" not in server.call("GET", f"/{name}.html").body
        clock.advance(1)
        assert served() == {"", "index.html", "archive.html", "2026-05-26.html", "2026-05-27.html"}

        clock.set("2026-05-28T00:00Z")
        assert server.call("HEAD", "/2026-05-28.html").status == 404
        added = publish(folder, "2026-05-28")
        tag = server.call("GET", "/2026-05-28.html").headers["etag"]
        assert server.call("GET", "/2026-05-28.html", if_none_match=tag).status == 304
        assert b"2026-05-28" in server.call("GET", "/").body
        assert server.join().play(added[0], 30)["rank"] == 1


@pytest.mark.parametrize(
    ("moment", "has_begun", "is_today"),
    [
        ("2026-05-25T09:59:59Z", False, False),
        ("2026-05-25T10:00:00Z", True, True),  # midnight on Kiritimati
        ("2026-05-27T11:59:59Z", True, True),
        ("2026-05-27T12:00:00Z", True, False),  # midnight on Baker Island
    ],
)
def test_a_local_day_lasts_while_it_is_that_day_anywhere(
    tmp_path, monkeypatch, moment, has_begun, is_today
):
    publish(tmp_path / "site", "2026-05-26", midnight="local")
    clock, served = Clock(tmp_path / "clock"), site.ServedSite(tmp_path / "site")
    clock.set(moment)
    monkeypatch.setattr(site, "time", lambda: clock.now)
    assert len(served.dailies("2026-05-26")) == 3 * has_begun
    assert served.is_today("2026-05-26") == is_today


def test_a_day_that_is_not_yet_the_players_own_is_not_ranked(server, day):
    assert server.join().start(day[0], today="2026-05-25")["status"] == "other-day"
    assert server.join().start(day[0], today=day[0]["date"])["status"] == "playing"
