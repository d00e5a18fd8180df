"""What is served from the site's folder, and what never is."""

import json
import re
import shutil

import pytest

import netforge
from netforge.drawing.theme import load_theme
from netforge.drawing.typeface import REGULAR
from netforge.player.home_screen import MEDIA_TYPES
from netforge.server import site
from netforge.words import catalogue_text
from tests.server.serving import Clock, Server, publish
from tests.support import ROOT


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

        always = {"", "index.html", "archive.html", *MEDIA_TYPES}

        def served():
            asked = {name: f"/{name.replace(' ', '%20')}" for name in ["", *files, *tricks, "docs"]}
            statuses = {name: server.call("GET", path).status for name, path in asked.items()}
            assert set(statuses.values()) == {200, 404}
            return {name for name, status in statuses.items() if status == 200}

        clock.set("2026-05-26T23:59:59Z")
        assert served() == {*always, "2026-05-26.html"}
        for name in ("index", "archive"):
            assert b"2026-05-27" not in server.call("GET", f"/{name}.html").body
        clock.advance(1)
        assert served() == {*always, "2026-05-26.html", "2026-05-27.html"}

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


def data_of(page):
    return json.loads(re.search(rb'id="page-data">(.*?)</script>', page)[1])


def answered(server, day):
    """Say for each of a day's puzzles whether its page has the answer and the hints."""
    entries = data_of(server.call("GET", f"/{day}.html").body)["puzzles"]
    assert all(("solution" in entry) == ("steps" in entry) for entry in entries)
    return ["steps" in entry for entry in entries]


@pytest.mark.parametrize(
    ("midnight", "closing"), [("utc", "2026-05-27T01:00Z"), ("local", "2026-05-27T13:00Z")]
)
def test_nothing_served_depends_on_an_answer_until_its_puzzle_is_past_ranking(
    tmp_path, midnight, closing
):
    clock, full, bare = Clock(tmp_path / "clock"), tmp_path / "full", tmp_path / "bare"
    puzzles = publish(full, "2026-05-26", solutions=True, midnight=midnight, hints=True)
    publish(bare, "2026-05-26", midnight=midnight)
    for format in ("svg", "jsonl"):
        netforge.write_days(puzzles, full, format)
    paths = ["/", *(f"/{path.relative_to(full)}" for path in full.rglob("*"))]
    with Server(full, None, clock) as server, Server(bare, None, clock) as without:
        clock.set(closing)
        clock.advance(-1)
        for path in paths:
            assert server.call("GET", path).body == without.call("GET", path).body, path
        assert answered(server, "2026-05-26") == [False] * 3
        clock.advance(1)
        assert answered(server, "2026-05-26") == [True] * 3
        assert answered(without, "2026-05-26") == [False] * 3


def test_an_earlier_day_does_not_answer_a_board_that_has_come_round_again(tmp_path):
    puzzles = publish(tmp_path / "site", "2026-05-25", solutions=True)
    netforge.write_days([puzzles[1] | {"date": "2026-05-26"}], tmp_path / "site", "html")
    with Server(tmp_path / "site", None, Clock(tmp_path / "clock")) as server:
        assert answered(server, "2026-05-25") == [True, False, True]


def test_a_served_page_keeps_a_theme_and_a_language_whose_files_are_gone(tmp_path):
    stored = shutil.copytree(ROOT / "tests/release/version1.1", tmp_path / "stored")
    own = re.sub(r'(?m)^((?!by )\w+ = ")', r"\1~", catalogue_text("de").partition("\n")[2])
    (stored / "own.toml").write_text(f'language = "de-CH"\n{own}', encoding="utf-8")
    theme = load_theme(stored / "theme.toml")._replace(font=REGULAR, bold_font=REGULAR)
    options = {"theme": theme, "lang": stored / "own.toml", "server": "/", "solutions": True}
    publish(tmp_path / "site", "2026-05-25", **options)
    shutil.rmtree(stored)
    look = rb'--(?:paper|ink|accent): [^;]*|<img id="logo"[^>]*>|@font-face [^}]*|<html[^>]*>'
    with Server(tmp_path / "site", None, Clock(tmp_path / "clock")) as server:
        for name in ("2026-05-25.html", "archive.html", "index.html"):
            served = server.call("GET", f"/{name}").body
            built = (tmp_path / "site" / name).read_bytes()
            assert data_of(served) == data_of(built)
            assert sorted(re.findall(look, served)) == sorted(re.findall(look, built))
            assert all(sign in served for sign in (b"@font-face", b'<img id="logo"', b'"~'))
        assert b"Diese Seite gibt es nicht" in server.call("GET", "/none").body


def test_an_owners_own_front_page_is_served_but_no_copy_of_a_days_page(tmp_path):
    folder = tmp_path / "site"
    publish(folder, "2026-05-26", solutions=True)
    (folder / "index.html").write_text("<p>Welcome</p>")
    shutil.copy(folder / "2026-05-26.html", folder / "archive.html")
    with Server(folder, None, Clock(tmp_path / "clock")) as server:
        assert server.call("GET", "/").body == b"<p>Welcome</p>"
        assert "puzzles" not in data_of(server.call("GET", "/archive.html").body)


@pytest.mark.parametrize(
    ("salt", "solutions", "options", "warning"),
    [
        ("", True, [], "anyone with netforge can make tomorrow's boards"),
        ("a long secret", True, [], ""),
        ("a long secret", False, ["--hints"], "no hints to give"),
        ("a long secret", True, ["--origin", "https://puzzles.example"], "hold the answers"),
    ],
)
def test_the_start_says_what_would_surprise_the_owner(tmp_path, salt, solutions, options, warning):
    puzzles = netforge.daily("2026-05-26", size="3", level="easy", salt=salt or None)
    netforge.write_days(puzzles, tmp_path / "site", "html", solutions=solutions)
    with Server(tmp_path / "site", None, Clock(tmp_path / "clock"), options) as server:
        server.call("GET", "/api/ping")
    assert warning in server.log
    assert len(server.log.splitlines()) == bool(warning)


def test_a_site_with_no_manifest_or_icons_is_served_with_them(tmp_path):
    publish(folder := tmp_path / "site", "2026-05-26", title="Rätsel")
    built = {name: (folder / name).read_bytes() for name in MEDIA_TYPES}
    for name in built:
        (folder / name).unlink()
    with Server(folder, None, Clock(tmp_path / "clock")) as server:
        for name, data in built.items():
            answer = server.call("GET", f"/{name}")
            assert (answer.body, answer.headers["content-type"]) == (data, MEDIA_TYPES[name])
