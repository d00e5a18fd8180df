"""No run touches its own input, or a file that netforge did not make."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import netforge
from tests.cli.invoking import files_in, invoke
from tests.support import ROOT, made

PACK = ("generate", "net", "--size", 5, "--count", 3, "--seed")
DAY = ("daily", "2026-05-25")
FONT = ROOT / "netforge" / "drawing" / "fonts" / "Lato-Regular.ttf"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_rendering_a_folders_own_export_into_it_keeps_the_export(here):
    invoke(*PACK, "a", "--format", "tatham", "-o", "c/")
    before = files_in(here)["c/pack.tatham.txt"]
    invoke("render", "c/pack.tatham.txt", "-o", "c/")
    assert files_in(here)["c/pack.tatham.txt"] == before


def test_pictures_may_join_the_pack_that_they_are_drawn_from_but_not_change_it(here):
    invoke(*PACK, "a", "-o", "c/")
    before = files_in(here)
    assert "also an input" in invoke("render", "c", "--no-solutions", "-o", "c/", status=2).stderr
    assert files_in(here) == before
    invoke("render", "c", "--format", "svg", "-o", "c/")
    assert files_in(here)["c/pack.json"] == before["c/pack.json"] and len(files_in(here)) == 7


@pytest.mark.parametrize(
    "call",
    [
        lambda: netforge.write(["p.json"], "p.json"),
        lambda: netforge.write(iter(["p.json"]), "p.json", solutions=False),
        lambda: netforge.write(netforge.read("p.json"), "link.json", solutions=False),
        lambda: netforge.write(netforge.read(netforge.read("p.json")), "p.json", solutions=False),
        lambda: netforge.make_book({"title": "T"}, puzzles="p.json", pack="p.json"),
        lambda: netforge.make_book(
            {"title": "T"}, "b.pdf", puzzles=iter(["p.json"]), pack="p.json"
        ),
        lambda: netforge.make_book({"title": "T", "font": "my.ttf"}, "my.ttf", puzzles="p.json"),
        lambda: netforge.make_book(
            {"title": "T"}, puzzles=made("net"), exclude=netforge.read("p.json"), pack="p.json"
        ),
    ],
)
def test_the_api_refuses_to_overwrite_an_input(call, here):
    netforge.write(made("web", 2), "p.json")
    (here / "link.json").symlink_to("p.json")
    shutil.copy(FONT, "my.ttf")
    before = files_in(here)
    with pytest.raises(netforge.InputError, match="also an input"):
        call()
    assert files_in(here) == before


@pytest.mark.parametrize(
    "command",
    [
        ("book", "p.json", "--font", "my.ttf", "-o", "my.ttf"),
        (*PACK, "b", "--exclude", "p.json", "-o", "p.json"),
        ("render", "s.solutions.txt", "--no-solutions", "-o", "s.txt"),
    ],
)
def test_a_command_refuses_to_overwrite_an_input(command, here):
    invoke(*PACK, "a", "-o", "p.json")
    invoke(*PACK, "a", "--format", "tatham", "-o", "s.solutions.txt")
    shutil.copy(FONT, "my.ttf")
    before = files_in(here)
    assert "also an input" in invoke(*command, status=2).stderr
    assert files_in(here) == before


def test_remaking_a_folder_removes_only_what_it_recorded(here):
    invoke(*PACK, "a", "--format", "svg", "-o", "c/")
    invoke(*PACK, "a", "--format", "jsonl", "-o", "c/")
    mine = ["pack-0004-net-5x5.svg", "pack-2026-net-1920x1080.png", "pack.tatham.txt"]
    mine += ["index.html", "solutions/pack-0001-net-7x7.svg"]
    for name in mine:
        (here / "c" / name).write_text("mine")
    invoke(*PACK, "b", "--format", "json", "-o", "c/")
    assert set(files_in(here / "c")) == {"pack.json", *mine}


def test_a_linked_folder_of_solutions_is_not_followed(here):
    invoke(*PACK, "a", "--format", "svg", "-o", "c/")
    (here / "c" / "solutions").rename("kept")
    (here / "c" / "solutions").symlink_to(here / "kept")
    before = files_in(here / "kept")
    assert "not made by" in invoke(*PACK, "b", "--format", "svg", "-o", "c/", status=1).stderr
    invoke(*PACK, "b", "--format", "json", "-o", "c/")
    assert files_in(here / "kept") == before and len(before) == 3


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ((*PACK, "a"), "pack.json"),
        ((*PACK, "a", "--format", "svg"), "pack-0002-net-5x5.svg"),
        ((*PACK, "a", "--format", "svg"), "solutions"),
        ((*PACK, "a", "--format", "tatham"), "pack.tatham.txt"),
        ((*DAY, "--force"), "index.json"),
        ((*DAY, "--force"), "2026-05-25.json"),
        ((*DAY, "--force", "--format", "html"), "2026-05-25.html"),
    ],
)
def test_a_foreign_file_stops_the_run_before_anything_is_written(command, name, here):
    if command[0] == "daily":
        invoke("daily", "2026-05-24", "-o", ".")
    (here / name).write_text('{"days": []}')
    before = files_in(here)
    cause = "has changed since" if name == "index.json" else "was not made by"
    assert f"{name} {cause} netforge" in invoke(*command, "-o", ".", status=1).stderr
    assert files_in(here) == before


def test_a_link_in_a_folder_is_not_written_through(here):
    invoke(*PACK, "a", "-o", "master.json")
    (here / "c").mkdir()
    (here / "c" / "pack.json").symlink_to(here / "master.json")
    before = files_in(here)
    invoke(*PACK, "b", "-o", "c/", status=1)
    assert files_in(here) == before


def test_a_foreign_file_with_a_drafts_name_is_left_alone(here):
    for name in ("p.json.partial", "p.jsonl.partial"):
        (here / name).write_text("half a download")
    before = files_in(here)
    assert "not made by netforge" in invoke(*PACK, "a", "-o", "p.jsonl", status=1).stderr
    invoke(*PACK, "a", "-o", "p.json")
    after = files_in(here)
    assert after.pop("p.json") and after == before


def test_a_draft_that_is_an_input_is_left_alone(here):
    invoke(*PACK, "a", "--format", "jsonl", "-o", "p.jsonl.partial")
    before = files_in(here)["p.jsonl.partial"]
    invoke("render", "p.jsonl.partial", "-o", "p.jsonl")
    after = files_in(here)
    assert after["p.jsonl.partial"] == before and after["p.jsonl"][0] == before[0]


def test_two_threads_cannot_write_one_path_at_once():
    first, second = made("net", 2)
    writing, may_end = Event(), Event()

    def slowly():
        yield first
        writing.set()
        may_end.wait(30)
        yield second

    with ThreadPoolExecutor() as pool:
        slow = pool.submit(netforge.write, slowly(), "p.json")
        assert writing.wait(30)
        with pytest.raises(netforge.WorkError, match="another run is writing"):
            netforge.write(made("web"), "p.json")
        may_end.set()
        slow.result()
    assert list(netforge.read("p.json")) == [first, second]


def test_a_pace_does_not_replace_the_database_that_it_is_fitted_from(here):
    (here / "s.toml").write_text("times")
    refusal = invoke("calibrate", "3x3m2:3a2c1b", "--db", "s.toml", "-o", "s.toml", status=2)
    assert "is not a pace" in refusal.stderr and (here / "s.toml").read_text() == "times"


@pytest.mark.parametrize("format", ["pdf", "column", "column-svg", "column-png"])
def test_a_pdf_or_a_column_is_removed_only_if_netforge_drew_it(format, here):
    day = ("daily", "2026-05-26", "--size", 4, "-o", "d/")
    invoke(*day, "--format", format, "--dpi", 30)
    [picture] = [path for path in (here / "d").glob("2026*") if path.suffix != ".json"]
    invoke(*day, "--no-solutions", "--format", "json")
    assert not picture.exists()
    picture.write_text("the user's own")
    invoke(*day)
    assert picture.read_text() == "the user's own"
