"""Hostile input is refused before any work is done for it, and damaged input crashes nothing."""

import json
import shutil
import subprocess
import sys
import tracemalloc

import pytest

from netforge.core.errors import InputError
from netforge.judging.verifier import Verifier
from tests.exchange.samples import HASHI_ID, NET_ID, read_all, read_one, saved
from tests.support import ROOT, environment

HUGE = 99999


def changed(code, **keys):
    return lambda: json.dumps({**read_one(code), **keys})


HOSTILE = {
    "Tatham size": (lambda: f"{HUGE}x{HUGE}:", "256"),
    "size past 64 bits": (lambda: f"{2**64}x{2**64}w:1", "256"),
    "no size": (lambda: "0x0:", "256"),
    "puzz.link size": (lambda: f"https://puzz.link/p?hashi/{HUGE}/{HUGE}/1", "256"),
    "hexapipes size": (lambda: json.dumps({"width": HUGE, "height": HUGE, "tiles": []}), "256"),
    "hexapipes mask": (lambda: '{"width": 2, "height": 1, "tiles": [1, 64]}', "0 to 63"),
    "size line": (lambda: f"{HUGE}x{HUGE}\n1.1\n...\n...", "256"),
    "wide grid": (lambda: ("1." * 200 + "\n") * 3, "256"),
    "deep lists": (lambda: "[" * HUGE, "250 deep"),
    "deep objects": (lambda: '{"a":' * 2000 + "1" + "}" * 2000, "250 deep"),
    "Net size": (changed(NET_ID, width=HUGE, height=HUGE), "256"),
    "mask": (changed(NET_ID, tiles=[3, 11, 9, 2, 8, 16]), "0 to 15"),
    "mask past 32 bits": (changed(NET_ID, tiles=[3, 11, 9, 2, 8, 2**32 + 4]), "0 to 15"),
    "server": (changed(NET_ID, server=6), "server"),
    "lock": (changed(NET_ID, locked=[-1]), "locked"),
    "wall": (changed(NET_ID, walls=[[0, 4]]), "walls"),
    "Hashi size": (changed(HASHI_ID, width=HUGE, height=HUGE), "256"),
    "island": (changed(HASHI_ID, islands=[[0, 0, 1], [3, 0, 1]]), "island"),
    "bridge": (changed(HASHI_ID, solution=[[0, HUGE, 1]]), "solution"),
    "web size": (changed(HASHI_ID, kind="web", rings=HUGE, spokes=HUGE, clues=[]), "rings"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_input_is_refused_before_anything_is_built_for_it(tmp_path, name):
    text, cause = HOSTILE[name]
    path = saved(tmp_path, text())
    (problem,) = Verifier().problems([path])
    assert cause in problem.reason
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            read_all(path)
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
    finally:
        tracemalloc.stop()


def nested(depth):
    return "[" * depth + "]" * depth


LAYOUTS = {
    "line": "{}\n",
    "document": "[\n{}\n]\n",
    "documents": "[\n]\n[\n{}\n]\n",
    "streamed pack": '{{"format":"netforge-pack","version":1,"puzzles":[\n{}\n]}}\n',
}


def with_key(layout, key, text):
    puzzle = {name: value for name, value in read_one(NET_ID).items() if name != key}
    return LAYOUTS[layout].format(f'{json.dumps(puzzle)[:-1]},"{key}":{text}}}')


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        *((key, nested(1000), "250 deep") for key in ("note", "id", "width", "difficulty")),
        ("note", nested(251), "250 deep"),
        ("note", "1" + "0" * 29, "past the limit of 64 bits"),
        ("note", f"[{2**64}]", "past the limit of 64 bits"),
        ("note", str(-(2**63) - 1), "past the limit of 64 bits"),
    ],
    ids=lambda value: value[:12],
)
def test_what_could_not_be_written_back_is_refused(tmp_path, layout, key, text, cause):
    path = saved(tmp_path, with_key(layout, key, text))
    (problem,) = Verifier().problems([path])
    assert cause in problem.reason
    with pytest.raises(InputError, match=cause):
        read_all(path)


@pytest.mark.parametrize(
    "text",
    [nested(240), str(2**64 - 1), f'"{"9" * 30}{"[" * 300}"', f"0.{'1' * 30}", "1e30"],
    ids=lambda value: value[:12],
)
def test_what_is_within_the_limits_is_kept(tmp_path, text):
    assert read_one(saved(tmp_path, with_key("line", "note", text)))["note"] == json.loads(text)


def test_a_dict_too_deep_to_quote_is_refused():
    deep = []
    for _ in range(100_000):
        deep = [deep]
    puzzle = read_one(NET_ID) | {"width": deep}
    (problem,) = Verifier().problems([puzzle])
    assert "250 deep" in problem.reason
    with pytest.raises(InputError, match="250 deep"):
        read_all(puzzle)


@pytest.mark.parametrize(
    ("line", "count", "cause"),
    [
        ("1.1\n", 250_000, "line 1: this text is past the limit of 100,000 lines"),
        ("1.1\n", 300, "line 257: this grid is past the limit of 256 rows"),
        ("1.", 600_000, "line 1: it is past the limit of 1 MB for a line"),
    ],
)
def test_text_past_a_limit_is_refused(tmp_path, line, count, cause):
    with pytest.raises(InputError, match=cause):
        read_all(saved(tmp_path, line * count))


@pytest.mark.parametrize("gap", ["", "\n"])
def test_json_past_the_limit_of_one_piece_is_refused(tmp_path, monkeypatch, gap):
    for module in ("lines", "json_pieces"):
        monkeypatch.setattr(f"netforge.packs.{module}.MOST_JSON_BYTES", 1000)
    with pytest.raises(InputError, match="for JSON in one piece"):
        read_all(saved(tmp_path, '{"tiles": [' + f"1,{gap}" * 1000 + "1]}"))


@pytest.mark.parametrize("build", ["as installed", "uncompiled"])
def test_damaged_input_meets_no_traceback_crash_or_hang(tmp_path, build):
    root = ROOT
    if build == "uncompiled":
        root, ignore = tmp_path, shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        for package in ("netforge", "tests"):
            shutil.copytree(ROOT / package, root / package, ignore=ignore)
    command = [sys.executable, "-m", "tests.exchange.fuzzing", "2500", build]
    env = environment(PYTHONPATH=str(root))
    run = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True, timeout=240)
    assert run.returncode == 0, run.stderr
    assert "IndexError" not in run.stderr  # as a build that checks its bounds reports an overrun
    reached = {f"{kind} {count}" for kind in ("net", "web", "hashi") for count in (0, 1)}
    assert json.loads(run.stdout).keys() >= {"refused", *reached}
