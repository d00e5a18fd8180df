"""A rerun builds just those of a site's pages that would come out otherwise."""

import pytest

from netforge.drawing.typeface import BOLD, REGULAR
from netforge.player import site_pages
from netforge.words import catalogue_text
from tests.cli.invoking import invoke

DAYS = ["2026-05-25", "2026-05-26"]


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs `daily` on one folder, and gives the days whose pages it built."""
    built, day_page = [], site_pages.SitePages.day_page

    def noted(site, day, *more):
        built.append(day)
        return day_page(site, day, *more)

    def daily(*options):
        built.clear()
        invoke("daily", DAYS[0], "--days", 2, "-j1", "--format", "html", "-o", "site/", *options)
        return built

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(site_pages.SitePages, "day_page", noted)
    return daily


@pytest.mark.parametrize(
    "options",
    [
        ["--title", "Mine"],
        ["--lang", "de"],
        ["--midnight", "local"],
        ["--server", "https://example.org"],
        ["--no-solutions"],
    ],
)
def test_another_option_rebuilds_the_pages_once(build, options):
    assert build() == DAYS
    assert build(*options) == DAYS
    assert build(*options) == []


@pytest.mark.parametrize(
    ("flag", "name", "contents"),
    [
        (
            "--theme",
            "given.toml",
            [b'[colours]\naccent = "#aa0000"', b'[colours]\naccent = "#00a"'],
        ),
        ("--theme", "font.ttf", [REGULAR.read_bytes(), BOLD.read_bytes()]),
        ("--lang", "given.toml", [catalogue_text().replace("Hint", h).encode() for h in "AB"]),
    ],
    ids=["colour", "font", "message"],
)
def test_a_change_within_a_given_file_rebuilds_the_pages(build, tmp_path, flag, name, contents):
    (tmp_path / "given.toml").write_text('font = "font.ttf"')
    for data in contents:
        (tmp_path / name).write_bytes(data)
        assert build(flag, "given.toml") == DAYS
    assert build(flag, "given.toml") == []


def test_a_change_to_netforge_rebuilds_the_pages(build, tmp_path, monkeypatch):
    script = tmp_path / "package/player/play.js"
    script.parent.mkdir(parents=True)
    monkeypatch.setattr(site_pages, "HERE", script.parent)
    for text in ("one();", "other();"):
        script.write_text(text)
        assert build() == DAYS


def test_a_changed_page_is_named_and_made_again_once_it_is_deleted(build, tmp_path):
    build()
    page = tmp_path / f"site/{DAYS[1]}.html"
    whole = page.read_bytes()
    page.write_bytes(whole[:-100])
    assert f"{page.name} has changed" in invoke("daily", DAYS[1], "-o", "site", status=1).stderr
    page.unlink()
    assert build() == DAYS[1:]
    assert page.read_bytes() == whole
