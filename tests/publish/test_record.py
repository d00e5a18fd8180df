"""A folder knows its own files by their hashes, and keeps the options that are left off."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import netforge
from netforge.publish import drafts
from netforge.publish.built_pages import page_data
from netforge.words import catalogue_text
from tests.cli.invoking import files_in, invoke
from tests.factory.processes import started
from tests.support import ROOT, made

DAY, NEXT = ("daily", "2026-05-26", "--size", 4), ("daily", "2026-05-27", "--size", 4)
PICTURE = "2026-05-26-1-net-4x4"
PACE = ROOT / "tests/release/leaderboards/pace.toml"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def contents(folder):
    return {name: data for name, (data, *_) in files_in(folder, with_record=True).items()}


def test_a_users_file_with_a_pictures_name_is_never_deleted(here):
    invoke(*DAY, "--format", "svg", "-o", "d/")
    invoke("render", "d", "--dpi", 30, "-o", f"d/{PICTURE}.png", "--no-solutions")
    (here / f"d/{PICTURE}.txt").write_text("notes")
    mine = {name: data for name, data in contents(here).items() if name[-3:] in ("png", "txt")}
    invoke(*DAY, "--hints", "-o", "d/")
    assert len(mine) == 2 and mine.items() <= contents(here).items()
    assert "hints" in next(netforge.read("d"))


@pytest.mark.parametrize("name", [f"{PICTURE}.svg", f"solutions/{PICTURE}.svg", "2026-05-26.json"])
def test_an_edited_file_stops_the_run_even_with_force(name, here):
    invoke(*DAY, "--format", "svg", "-o", "d/")
    (here / "d" / name).write_bytes((here / "d" / name).read_bytes() + b" ")
    before = files_in(here, with_record=True)
    assert f"{name} has changed" in invoke(*DAY, "--hints", "--force", "-o", "d", status=1).stderr
    assert files_in(here, with_record=True) == before


def test_an_edited_answer_stops_a_run_that_withholds_it(here):
    invoke(*DAY, "--format", "text", "-o", "d/")
    (here / f"d/solutions/{PICTURE}.txt").write_text("the answer, with my notes")
    before = files_in(here, with_record=True)
    told = invoke(*DAY, "--no-solutions", "-o", "d/", status=1).stderr
    assert f"{PICTURE}.txt would give away" in told and files_in(here, with_record=True) == before


def test_another_days_broken_pack_stops_a_site_before_it_is_changed(here):
    invoke(*DAY, "--format", "html", "-o", "d/")
    with open("d/2026-05-26.json", "a") as pack:
        pack.write("a note")
    before = files_in(here, with_record=True)
    assert "2026-05-26.json, line" in invoke(*NEXT, "-o", "d/", status=2).stderr
    assert files_in(here, with_record=True) == before


def test_line_ends_that_git_changed_are_no_edit(here):
    invoke(*DAY, "--format", "html", "-o", "d/")
    for path in (here / "d").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    invoke(*DAY, "--days", 2, "--title", "Mine", "-o", "d/")
    assert page_data(here / "d/2026-05-26.html")["title"] == "Mine"


@pytest.mark.parametrize(
    "options",
    [
        ("--format", "html", "--no-solutions", "--title", "Mine", "--lang", "de"),
        ("--format", "html", "--midnight", "local", "--server", "https://example.org/s"),
        ("--format", "html", "--theme", "t.toml", "--lang", "l.toml", "--pace", PACE),
        ("--format", "png", "--dpi", 30, "--style", "pencil", "--no-caption", "--model", 1),
        ("--format", "column-svg", "--width", "70mm", "--hints", "--geometry"),
    ],
)
def test_an_option_that_is_left_off_keeps_its_value(options, here, monkeypatch):
    (here / "t.toml").write_text('[colours]\naccent = "#aa0000"')
    (here / "l.toml").write_text(catalogue_text("fr"), encoding="utf-8")
    invoke(*DAY, "--days", 2, *options, "-o", "whole/", salt="sesame")
    invoke(*DAY, *options, "-o", "grown/", salt="sesame")
    monkeypatch.chdir(here / "grown")
    invoke(*DAY[:2], "--days", 2, "-o", ".", salt="sesame")
    assert contents(here / "grown") == contents(here / "whole")
    assert not any(b"sesame" in data for data in contents(here).values())
    assert str(here).encode() not in contents(here)["grown/.netforge-record"]


def test_a_recorded_option_can_be_undone(here):
    undone = ("--solutions", "--title", "", "--server", "", "--lang", "en", "--pace", "")
    done = ("--no-solutions", "--title", "T", "--server", "/", "--lang", "de", "--pace", PACE)
    invoke(*DAY, "--format", "html", *done, "-o", "undone/")
    invoke(*DAY, *undone, "--force", "-o", "undone/")
    invoke(*DAY, "--format", "html", "-o", "plain/")
    assert {name: one[0] for name, one in files_in(here / "undone").items()} == {
        name: one[0] for name, one in files_in(here / "plain").items()
    }


def test_hints_give_way_to_withholding_but_do_not_undo_it():
    invoke(*DAY, "--hints", "-o", "d/")
    invoke(*DAY, "--no-solutions", "-o", "d/")
    assert not {"hints", "solution"} & next(netforge.read("d")).keys()
    assert "add --solutions" in invoke(*DAY, "--hints", "-o", "d/", status=2).stderr


def test_releasing_one_days_answers_does_not_release_the_next():
    invoke(*DAY, "--days", 2, "--no-solutions", "-o", "d/")
    invoke(*DAY, "--solutions", "-o", "d/")
    invoke(*DAY, "--days", 2, "-o", "d/")
    assert ["solution" in puzzle for puzzle in netforge.read("d")] == [True, False]


def test_each_day_remembers_what_chose_its_boards():
    invoke(*DAY, "-o", "d/")
    invoke("daily", "2026-05-27", "--kind", "web", "-o", "d/")
    for day in ("2026-05-26", "2026-05-28"):
        invoke("daily", day, "-o", "d/")
    assert [puzzle["kind"] for puzzle in netforge.read("d")] == ["net", "web", "web"]


def test_force_does_not_give_one_stretchs_boards_to_another():
    invoke(*DAY, "-o", "d/")
    invoke("daily", "2026-05-27", "--kind", "web", "-o", "d/")
    both = ("daily", DAY[1], "--days", 2, "--model", 1, "--force", "-o", "d/")
    assert "run each stretch on its own" in invoke(*both, status=2).stderr


def test_puzzles_that_come_without_answers_make_a_folder_withhold_them():
    netforge.write_days(netforge.daily(DAY[1], size=4, solutions=False), "d")
    invoke(*NEXT, "-o", "d/")
    netforge.write(netforge.generate("web", seed="s", solutions=False), "p/")
    netforge.write(netforge.generate("web", seed="s"), "p/")
    assert ["solution" in puzzle for puzzle in netforge.read("d", "p")] == [False] * 3


def test_a_remembered_calendar_is_read_again_with_its_keys(here):
    row = '[[puzzle]]\nkind = "web"'
    (here / "c.toml").write_text(row)
    netforge.write_days(netforge.daily(DAY[1], calendar="c.toml"), "d", calendar="c.toml")
    (here / "c.toml").write_text(f"solutions = false\n{row}")
    invoke(*NEXT[:2], "-o", "d/")
    assert list(netforge.read("d"))[1:] == list(netforge.daily(NEXT[1], calendar="c.toml"))
    assert ["solution" in puzzle for puzzle in netforge.read("d")] == [True, False]


@pytest.mark.parametrize(
    "zone", ["UTC-12", "UTC+14"]
)  # At any hour, one has another date than UTC.
def test_the_zone_is_kept(zone):
    invoke("daily", "--size", 4, "--tz", zone, "-o", "d/")
    invoke("daily", "-o", "d/")
    assert len(list(netforge.read("d"))) == 1


def test_a_file_that_cannot_be_found_again_is_asked_for(here):
    (here / "t.toml").write_text('[colours]\naccent = "#aa0000"')
    invoke(*DAY, "--format", "html", "--theme", "t.toml", "-o", "d/")
    (here / "t.toml").rename("moved.toml")
    assert "t.toml, which is gone: give that" in invoke(*NEXT, "-o", "d/", status=2).stderr
    invoke(*NEXT, "--theme", "moved.toml", "-o", "d/")
    netforge.write(made("net"), "p/", "svg", theme={"colours": {"accent": "#aa0000"}})
    with pytest.raises(netforge.InputError, match="--theme file: give that again"):
        netforge.write(made("net"), "p/")


def test_a_published_par_changes_only_with_force():
    invoke(*DAY, "-o", "d/")
    with pytest.warns(netforge.InputWarning, match="keeps its par: add --force"):
        invoke(*DAY, "--days", 2, "--pace", PACE, "-o", "d/")
    assert ["pace" in puzzle["par"] for puzzle in netforge.read("d")] == [False, True]
    invoke(*DAY, "--pace", PACE, "--force", "-o", "d/")
    assert all("pace" in puzzle["par"] for puzzle in netforge.read("d"))


def test_a_second_run_waits_and_then_sees_what_the_first_made(here):
    has_begun, may_end = Event(), Event()

    def slowly():
        has_begun.set()
        may_end.wait(60)
        yield from netforge.daily("2026-05-26", size=4)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(netforge.write_days, slowly(), "d", solutions=False)
        assert has_begun.wait(60)
        with started(*NEXT, "-o", here / "d") as second:
            assert b"waiting" in second.stderr.readline()
            may_end.set()
            assert second.wait(60) == 0
        first.result()
    assert json.loads((here / "d/index.json").read_text())["days"] == [DAY[1], NEXT[1]]
    assert ["solution" in puzzle for puzzle in netforge.read("d")] == [False, False]


def test_a_refused_run_leaves_no_folder(here):
    invoke(*DAY, "--level", "none", "-o", "new/deep/", status=2)
    assert list(here.iterdir()) == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(b'{"file"', b"<<<<", "is damaged"), (b'"version":1', b'"version":2', "upgrade netforge")],
)
def test_a_record_that_cannot_be_read_is_named(old, new, cause, here):
    invoke(*DAY, "-o", "d/")
    record = here / "d/.netforge-record"
    record.write_bytes(record.read_bytes().replace(old, new))
    before = files_in(here, with_record=True)
    with pytest.raises(netforge.NetforgeError, match=cause):
        netforge.write_days(netforge.daily(NEXT[1], size=4), "d")
    assert files_in(here, with_record=True) == before


def test_a_copy_that_lost_its_record_goes_on(here):
    for format in ("svg", "png", "pdf", "text", "column", "html"):
        invoke(*DAY, "--format", format, "--dpi", 30, "--title", "Mine", "-o", "d/")
    shutil.copytree("d", "copy", ignore=shutil.ignore_patterns(".*"))
    for folder in ("d", "copy"):
        invoke(*DAY, "--days", 2, "--no-solutions", "--title", "New", "-o", folder)
    assert {name: one[0] for name, one in files_in(here / "copy").items()} == {
        name: one[0] for name, one in files_in(here / "d").items()
    }


@pytest.mark.parametrize(
    "arguments",
    [
        (*DAY, "--format", "column", "-o", "x.eps"),
        (*DAY, "--format", "svg", "-o", "x.png"),
        (*DAY, "--format", "jsonl", "-o", "x.json"),
        (*DAY, "--format", "json", "-o", "x.docx"),
        (*DAY, "--format", "tatham", "-o", "x.toml"),
    ],
)
def test_a_file_gets_only_the_type_that_its_name_says(arguments, here):
    (here / arguments[-1]).write_text("mine")
    assert "end the name in" in invoke(*arguments, status=2).stderr
    assert contents(here) == {arguments[-1]: b"mine"}


@pytest.mark.parametrize("ending", ["txt", "svg"])
@pytest.mark.parametrize("flags", [(), ("--no-solutions",)])
def test_a_users_file_is_not_taken_for_a_sheets_answers(ending, flags, here):
    (here / f"s.solutions.{ending}").write_text("mine")
    assert "not made by" in invoke(*DAY, *flags, "-o", f"s.{ending}", status=1).stderr
    assert contents(here) == {f"s.solutions.{ending}": b"mine"}


@pytest.mark.parametrize("failing", ["b.pdf", "c.pdf", "p.json"])
def test_a_books_files_are_replaced_together_or_not_at_all(failing, here, monkeypatch):
    def replace(source, target, whole=drafts.os.replace):
        if target.endswith(failing):
            raise PermissionError(13, "a viewer has it open")
        whole(source, target)

    (here / "b.pdf").write_text("old book")
    (here / "p.json").write_text("old pack")
    before = contents(here)
    monkeypatch.setattr(drafts.os, "replace", replace)
    with pytest.raises(netforge.WorkError, match=f"cannot write {failing}"):
        netforge.make_book(
            {"title": "T"}, "b.pdf", puzzles=made("web"), cover="c.pdf", pack="p.json"
        )
    assert contents(here) == before
