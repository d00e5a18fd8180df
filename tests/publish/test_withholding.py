"""Answers that were withheld stay withheld, and a site stays whole whatever is run on it."""

import shutil

import pytest

import netforge
from netforge.publish.built_pages import page_data
from netforge.publish.site import SiteJob
from tests.cli.invoking import files_in, invoke
from tests.support import ROOT

PACK = ("generate", "net", "--size", 5, "--count", 3, "--seed", "a")
DAYS = ("daily", "2026-05-26", "--days", 2, "--size", 5)
SITE = ("--format", "html", "--title", "Mine", "--midnight", "local")
HINTS = b'"steps":'


def telling(folder):
    """The files that hold a hint or an answer."""
    return [
        name
        for name, (data, *_) in files_in(folder).items()
        if HINTS in data or b'"solution":[' in data or "solutions" in name
    ]


def contents(folder):
    return {name: data for name, (data, *_) in files_in(folder).items()}


def test_a_pack_without_solutions_gives_a_page_without_steps(tmp_path):
    invoke(*PACK, "--no-solutions", "-o", tmp_path / "p.json")
    invoke("render", tmp_path / "p.json", "-o", tmp_path / "p.html")
    invoke("render", tmp_path / "p.json", "--format", "html", "-o", f"{tmp_path}/folder/")
    for page in ("p.html", "folder/index.html"):
        entries = page_data(tmp_path / page)["puzzles"]
        assert len(entries) == 3 and not any(entry.get("steps") for entry in entries)


def test_remaking_a_sheet_without_solutions_takes_its_answers_away(tmp_path):
    invoke(*PACK, "-o", tmp_path / "s.svg")
    invoke(*PACK, "--no-solutions", "-o", tmp_path / "s.svg")
    assert list(files_in(tmp_path)) == ["s.svg"]


def test_a_rerun_in_no_format_keeps_the_site_and_its_settings(tmp_path):
    invoke(*DAYS, *SITE, "-o", f"{tmp_path}/site/")
    assert len(telling(tmp_path / "site")) == 4
    invoke(*DAYS, "--no-solutions", "-o", tmp_path / "site")
    invoke(*DAYS, *SITE, "--no-solutions", "-o", f"{tmp_path}/fresh/")
    assert contents(tmp_path / "site") == contents(tmp_path / "fresh")
    assert telling(tmp_path) == []


@pytest.mark.parametrize("flags", [(), SITE])
def test_a_killed_run_leaves_no_hints_once_it_is_run_again(flags, tmp_path, monkeypatch):
    invoke(*DAYS, *SITE, "-o", tmp_path)
    invoke(*DAYS, "--format", "svg", "-o", tmp_path)
    shutil.copy(tmp_path / "2026-05-26.html", tmp_path / "2026-05-26.html.partial")
    with monkeypatch.context() as patch:
        patch.setattr(SiteJob, "write", lambda *_: None)  # as if killed after the packs
        invoke(*DAYS, *flags, "--no-solutions", "-o", tmp_path)
    assert "missing page" in invoke("verify", tmp_path, status=1).stdout
    invoke(*DAYS, *flags, "--no-solutions", "-o", tmp_path)
    assert telling(tmp_path) == []
    invoke("verify", tmp_path)


@pytest.mark.parametrize("name", ["2026-05-27.html", "archive.html", "index.html"])
def test_verify_reports_a_missing_page(name, tmp_path):
    invoke(*DAYS, *SITE, "-o", tmp_path)
    (tmp_path / name).unlink()
    [problem] = netforge.verify(tmp_path).problems
    assert (problem.place, problem.rule) == (str(tmp_path / name), "missing page")


def test_verify_reports_another_days_page_and_an_old_archive(tmp_path):
    invoke(*DAYS[:2], *DAYS[4:], *SITE, "-o", tmp_path)
    archive = (tmp_path / "archive.html").read_bytes()
    invoke(*DAYS, *SITE, "-o", tmp_path)
    (tmp_path / "archive.html").write_bytes(archive)
    shutil.copy(tmp_path / "2026-05-26.html", tmp_path / "2026-05-27.html")
    stale = [problem.place for problem in netforge.verify(tmp_path).problems]
    assert stale == [str(tmp_path / "2026-05-27.html"), str(tmp_path / "archive.html")]


def test_a_site_of_release_1_verifies_grows_and_gives_up_its_answers(tmp_path):
    shutil.copytree(ROOT / "tests" / "release" / "version1" / "site", tmp_path, dirs_exist_ok=True)
    before = files_in(tmp_path)
    assert netforge.verify(tmp_path).problems == []
    invoke(*DAYS, "-o", tmp_path)
    after = files_in(tmp_path)
    assert all(after[name] == before[name] for name in before if "2026" in name)
    assert b"<title>Mine" in after["2026-05-27.html"][0]
    assert b'"midnight":"local"' in after["2026-05-27.html"][0]
    invoke(*DAYS, "--no-solutions", "-o", tmp_path)
    assert telling(tmp_path) == [] and netforge.verify(tmp_path).problems == []


def test_a_report_without_solutions_takes_away_those_of_the_sheet_that_it_replaces(tmp_path):
    invoke(*PACK, "-o", tmp_path / "s.txt")
    invoke("solve", "3x3m2:3a2c1b", "--no-solutions", "-o", tmp_path / "s.txt")
    assert list(files_in(tmp_path)) == ["s.txt"]


def test_pages_that_are_left_of_a_site_lose_their_hints_too(tmp_path):
    shutil.copytree(ROOT / "tests" / "release" / "version1" / "site", tmp_path, dirs_exist_ok=True)
    for name in ("index.html", "archive.html"):
        (tmp_path / name).unlink()
    assert "2026-05-26.html" in telling(tmp_path)
    invoke(*DAYS, "--no-solutions", "-o", tmp_path)
    assert telling(tmp_path) == []


def test_a_page_with_hints_goes_even_if_its_pack_was_already_without_answers(tmp_path):
    invoke(*PACK, "--no-solutions", "-o", tmp_path)
    invoke(*PACK, "-o", tmp_path / "index.html")  # as release 1.0 rendered such a pack
    (tmp_path / ".netforge-record").unlink()
    invoke(*PACK, "--no-solutions", "--format", "json", "-o", tmp_path)
    assert list(files_in(tmp_path)) == ["pack.json"]


@pytest.mark.parametrize(
    ("format", "output", "name"),
    [
        ("svg", "s.svg", "s.solutions.svg"),
        ("text", "", "solutions/pack-0001-net-5x5.txt"),
        ("jsonl", "", "pack.lines.jsonl"),
        ("html", "", "index.html"),
    ],
)
def test_the_draft_of_an_answer_that_a_killed_run_left_goes_too(format, output, name, tmp_path):
    run = (*PACK, "--format", format, "-o", tmp_path / output)
    invoke(*run)
    (tmp_path / name).rename(tmp_path / f"{name}.partial")
    invoke(*run, "--no-solutions")
    assert not [name for name in files_in(tmp_path) if "partial" in name or "solutions" in name]
