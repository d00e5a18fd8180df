"""Where puzzles go, and in what form."""

import json
import os
import pty
import subprocess
from contextlib import suppress

import pytest

import netforge
from tests.cli.invoking import files_in, invoke
from tests.exchange.samples import HASHI_ID, NET_ID
from tests.support import NETFORGE, environment

PACK = ("generate", "net", "--size", 5, "--count", 3, "--seed", "s")
WEEK = ("daily", "2026-05-25", "--days", 3)


def on_a_terminal(*arguments):
    ours, theirs = pty.openpty()
    command = [*NETFORGE, *map(str, arguments)]
    env = environment(TQDM_NCOLS="100", TQDM_NROWS="30")
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while piece := os.read(ours, 1 << 16):
                shown += piece
    os.close(ours)
    return shown.decode()


def test_a_pipe_gets_json_and_no_bar():
    result = invoke(*PACK)
    pack = json.loads(result.stdout)
    assert (pack["format"], pack["version"], len(pack["puzzles"])) == ("netforge-pack", 1, 3)
    assert "next free index is 3" in result.stderr and "\r" not in result.stderr


def test_a_terminal_gets_drawn_boards_or_a_bar(tmp_path):
    shown = on_a_terminal("daily", "2026-05-26")
    assert "Net 9×9 · medium" in shown and "Web 3×6" in shown and "{" not in shown
    assert "puzzles/s" in on_a_terminal(*PACK, "-o", tmp_path / "pack.json")


@pytest.mark.parametrize(
    ("name", "start"),
    [
        *(("a.json", b'{"format"'), ("a.JSONL", b'{"version"'), ("a.html", b"<!doctype")),
        *(("a.svg", b"<svg"), ("a.png", b"\x89PNG"), ("a.txt", b"Net 5")),
    ],
)
def test_the_extension_gives_the_format_and_render_gives_the_same(name, start, tmp_path):
    invoke(*PACK, "-o", tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)
    invoke("render", "-", "-o", tmp_path / f"again-{name}", input=invoke(*PACK).stdout)
    assert (tmp_path / f"again-{name}").read_bytes() == (tmp_path / name).read_bytes()


@pytest.mark.parametrize(
    ("flags", "names"), [((), ["s.solutions.svg", "s.svg"]), (("--no-solutions",), ["s.svg"])]
)
def test_a_sheet_keeps_its_answers_apart(flags, names, tmp_path):
    invoke(*PACK, *flags, "-o", tmp_path / "s.svg")
    assert list(files_in(tmp_path)) == names
    assert b"solution" not in (tmp_path / "s.svg").read_bytes()


def test_a_folder_holds_the_pack_and_a_picture_a_puzzle(tmp_path):
    invoke(*PACK, "--format", "svg", "-o", f"{tmp_path}/new/")
    pictures = [f"pack-000{number}-net-5x5.svg" for number in (1, 2, 3)]
    answers = [f"solutions/{name}" for name in pictures]
    assert list(files_in(tmp_path / "new")) == [*pictures, "pack.json", *answers]
    invoke(*PACK[:-1], "t", "--no-solutions", "--format", "json", "-o", tmp_path / "new")
    assert list(files_in(tmp_path / "new")) == ["pack.json"]  # old pictures would mislead


def test_a_rerun_touches_nothing_fills_gaps_and_keeps_earlier_days(tmp_path):
    site = ("--format", "html", "-o", tmp_path)
    invoke(*WEEK, *site)
    before = files_in(tmp_path)
    invoke(*WEEK, *site)
    assert files_in(tmp_path) == before
    invoke("daily", "2026-05-29", *site)
    assert "no pack for 2026-05-28" in invoke("verify", tmp_path, status=1).stdout
    invoke("daily", "--from", "2026-05-27", "--to", "2026-05-29", *site)
    after = files_in(tmp_path)
    assert all(after[name] == before[name] for name in before if name.startswith("2026"))
    days = json.loads(after["index.json"][0])["days"]
    assert days == [f"2026-05-{day}" for day in range(25, 30)]
    assert all(f"{day}.html" in after and day.encode() in after["archive.html"][0] for day in days)
    invoke("verify", tmp_path)


def test_a_day_changes_only_with_force_and_the_salt_is_never_written(tmp_path):
    invoke(*WEEK, "-o", tmp_path)
    before = files_in(tmp_path)
    assert "--force" in invoke(*WEEK, "-o", tmp_path, salt="sesame", status=1).stderr
    assert files_in(tmp_path) == before
    invoke(*WEEK, "-o", tmp_path, "--force", "--format", "html", salt="sesame")
    assert list(netforge.read(tmp_path)) == list(netforge.daily(WEEK[1], days=3, salt="sesame"))
    assert not any(b"sesame" in data for data, *_ in files_in(tmp_path).values())


@pytest.mark.parametrize(
    ("arguments", "salt", "message"),
    [
        (("daily", "2026-02-30"), None, "there is no date 2026-02-30"),
        (("daily",), "", "NETFORGE_SALT is empty"),
        (("daily", "--salt", ""), None, "salt is empty"),
        (("daily", "2026-05-26", "--from", "2026-05-26"), None, "not both"),
        (("generate", "net", "--generator", 2), None, "no generator 2"),
        (("generate", "net", "--count", 0), None, "count must be"),
        (("generate", "net", "-o", "pack.xyz"), None, "give --format"),
    ],
)
def test_a_wrong_call_has_status_2_and_names_its_cause(arguments, salt, message):
    assert message in invoke(*arguments, salt=salt, status=2).stderr


def test_an_input_is_never_overwritten(tmp_path):
    ids = tmp_path / "ids.txt"
    ids.write_text(NET_ID)
    for command in ("render", "solve"):
        assert "also an input" in invoke(command, ids, "-o", ids, status=2).stderr
    assert ids.read_text() == NET_ID


def test_a_format_that_cannot_hold_a_puzzle_writes_nothing(tmp_path):
    export = ("render", HASHI_ID, NET_ID, "--format", "puzzlink", "-o", tmp_path / "out")
    assert "puzzle 2 as puzzlink" in invoke(*export, status=1).stderr
    assert files_in(tmp_path) == {}
