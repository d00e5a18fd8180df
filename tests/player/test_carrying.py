"""Results and streaks go to another device as a link or a file, and only add to those there."""

import json

import pytest

import netforge

DAY = 24 * 60 * 60


@pytest.fixture
def days(tmp_path):
    puzzles = list(netforge.daily("2026-05-25", days=3, size=4, level="easy"))
    netforge.write_days(puzzles, tmp_path, "html")
    return puzzles


def solve_day(visitor, host, puzzle, seconds=0):
    visitor.open(f"{host}/{puzzle['date']}.html")
    visitor.press("e", "z")
    visitor.wait(seconds)
    visitor.solve_at_once(puzzle)


def note_of(visitor):
    return visitor.page.wait_for_selector("#parcel-note").inner_text()


def choose_file(visitor, data):
    visitor.click("#carry")
    file = {"name": "results.json", "mimeType": "application/json", "buffer": data}
    visitor.page.set_input_files("#parcel-file", file)


def test_a_link_merges_results_and_streaks_and_replaces_nothing(days, arrive, host):
    old = arrive(now="2026-05-25T12:00Z")
    solve_day(old, host, days[0], seconds=5)
    old.wait(DAY)
    solve_day(old, host, days[1], seconds=6)
    old.click("#carry")
    old.click("#copy-link")
    link = old.page.wait_for_selector("#own-link").input_value()

    new = arrive(now="2026-05-27T12:00Z")
    solve_day(new, host, days[1], seconds=9)  # a day late, so here it counts for no streak
    solve_day(new, host, days[2])
    new.open(link)
    assert "1 new result from “Daily puzzles”" in note_of(new)
    assert new.text("#streak") == "Streak: 1 day" and "results" not in new.page.url
    new.click("#merge")
    assert new.text("#streak") == "Streak: 3 days"
    for puzzle, time in zip(days, ("0:05", "0:09"), strict=False):
        new.open(f"{host}/{puzzle['date']}.html")
        assert new.text("#final-time") == time
    assert new.texts("#week b")[-3:] == ["★", "✓", "★"]

    for pasted, note in ((f" {link[:90]}\n{link[90:]} ", "here already"), (link[:-9], "cut short")):
        new.click("#carry")
        new.page.fill("#pasted-link", pasted)
        assert note in note_of(new) and not new.sees("#merge")
        new.press("Escape")


def test_a_file_does_the_same_from_the_disk_and_a_bad_one_adds_nothing(days, arrive, tmp_path):
    old, new = (arrive(now="2026-05-25T12:00Z") for _ in "ab")
    solve_day(old, tmp_path.as_uri(), days[0])
    old.click("#carry")
    assert not old.sees("#copy-link")
    with old.page.expect_download() as download:
        old.click("#save-file")
    saved = download.value.path().read_bytes()

    new.open((tmp_path / "archive.html").as_uri())
    pack = (tmp_path / "2026-05-25.json").read_bytes()
    timeless = saved.replace(b'"seconds":0', b'"seconds":"0"')
    for bad in (b"", saved[:-1], pack, timeless, saved + b" " * 5_000_000):
        choose_file(new, bad)
        assert "not saved results" in note_of(new) and not new.sees("#merge")
        new.press("Escape")
    edited = json.dumps(json.loads(saved) | {"title": "<b>"}, indent=2).replace("\n", "\r\n")
    choose_file(new, edited.encode("utf-8-sig"))
    assert "“<b>”" in note_of(new)
    new.click("#merge")
    assert (new.text("#streak"), new.texts("a.day small")) == ("Streak: 1 day", ["★"])
