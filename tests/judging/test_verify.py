"""`verify` names what is wrong, carries on, and counts."""

import json

import pytest

import netforge
from tests.exchange.samples import AMBIGUOUS_NET_ID, HASHI_ID, NET_ID, jsonl, saved
from tests.support import made, rules_broken, run_cli, save_pack


def test_sound_packs_end_with_a_table_by_kind_size_and_level(tmp_path):
    puzzles = made("net", 1, size=11, level="easy") + made("net", 3, size=7, level="easy,medium")
    save_pack(puzzles + made("web", 2, level="easy"), tmp_path / "pack.json")
    run = run_cli("verify", tmp_path, "-", input=HASHI_ID)
    assert (run.returncode, run.stderr) == (0, "")
    assert [line.split() for line in run.stdout.splitlines()] == [
        ["kind", "size", "level", "sound", "faulty"],
        ["hashi", "3x3", "-", "1", "0"],
        ["net", "7x7", "bounded", "easy", "2", "0"],
        ["net", "7x7", "bounded", "medium", "1", "0"],
        ["net", "11x11", "bounded", "easy", "1", "0"],
        ["web", "3x6", "easy", "2", "0"],
        ["total", "7", "0"],
    ]


def test_each_faulty_puzzle_is_named_by_file_place_and_rule(tmp_path):
    puzzles = made("net", 4, size=5, level="easy")
    puzzles[0]["par"]["turns"] += 1
    puzzles[2]["tiles"].pop()
    save_pack([*puzzles, puzzles[1]], tmp_path / "pack.json")
    run = run_cli("verify", "pack.json", cwd=tmp_path)
    lines = run.stdout.splitlines()
    assert run.returncode == 1
    assert lines[0].startswith("pack.json, line 2, puzzle 1: par: ")
    assert lines[1].startswith("pack.json, line 4, puzzle 3: shape: ")
    assert lines[2].startswith("pack.json, line 6, puzzle 5: duplicate: ")
    assert lines[2].endswith("pack.json, puzzle 2")
    assert lines[-1].split() == ["total", "2", "3"]


@pytest.mark.parametrize("broken", [0, 1, 2])
def test_it_carries_on_after_a_broken_line_and_a_missing_file(tmp_path, broken):
    lines = jsonl(made("net", 3, size=5)).splitlines()
    lines[broken] = lines[broken][:80]
    run = run_cli("verify", tmp_path / "absent.json", saved(tmp_path, "\n".join(lines)))
    assert run.returncode == 2
    assert "absent.json: there is no such file" in run.stderr
    assert f"input.txt, line {broken + 1}: broken JSON" in run.stderr
    assert run.stdout.split()[-3:] == ["total", "2", "0"]


@pytest.mark.parametrize("kind", ["net", "web", "hashi"])
@pytest.mark.parametrize(
    ("path", "value", "rule"),
    [
        ("version", True, "shape"),
        ("version", None, "shape"),
        ("version", 2, "shape"),
        ("version", 3, "input"),
        ("kind", "maze", "shape"),
        ("id", "0123456789abcdef", "id"),
        ("date", "2026-02-30", "date"),
        ("date", "20260526", "date"),
        ("origin", None, "origin"),
        ("origin.seed", 5, "origin"),
        ("origin.index", -1, "origin"),
        ("origin.salted", 0, "origin"),
        ("origin.options.size", "4x4", "origin"),
        ("origin.options.level", "hard..expert", "origin"),
        ("difficulty.level", "hard", "level"),
        ("difficulty.score", 1, "score"),
        ("par.seconds", 1, "par"),
        ("note", "an unknown key", None),
    ],
)
def test_a_changed_key_breaks_its_rule(kind, path, value, rule):
    (puzzle,) = made(kind)
    *outer, key = path.split(".")
    holder = puzzle
    for name in outer:
        holder = holder[name]
    holder[key] = value
    assert rules_broken(puzzle) == ([rule] if rule else [])


def test_imports_are_checked_for_uniqueness():
    assert rules_broken(NET_ID, AMBIGUOUS_NET_ID, "3x3m2:3a2c2b") == ["uniqueness"] * 2


def test_a_mirror_image_in_another_input_is_a_duplicate():
    assert rules_broken(HASHI_ID, "3x3m2:2a3e1") == ["duplicate"]


def test_a_repeat_across_dates_is_only_a_warning():
    (puzzle,) = made("net")
    monday, tuesday = ({**puzzle, "date": date} for date in ("2026-05-25", "2026-05-26"))
    report = netforge.verify(monday, tuesday)
    assert report.ok
    assert [str(problem).split(": ", 1)[1] for problem in report.problems] == [
        "warning: repeat: it was also a puzzle of 2026-05-25"
    ]
    assert rules_broken(monday, tuesday, tuesday) == ["repeat", "duplicate"]
    assert rules_broken(puzzle, monday) == rules_broken(monday, puzzle) == ["duplicate"]


@pytest.fixture
def site(tmp_path):
    days = ["2026-02-26", "2026-02-27", "2026-02-28", "2026-03-01", "2026-03-02"]
    for day, puzzle in zip(days, made("net", 5), strict=True):
        save_pack([{**puzzle, "date": day}], tmp_path / f"{day}.json")
    index = {"format": "netforge-index", "version": 1, "days": days}
    saved(tmp_path, json.dumps(index), "index.json")
    assert netforge.verify(tmp_path).problems == []
    return tmp_path


def test_missing_days_are_reported_in_runs(site):
    for day in ("2026-02-26", "2026-02-28", "2026-03-01"):
        (site / f"{day}.json").unlink()
    run = run_cli("verify", site)
    assert run.returncode == 1
    assert run.stdout.splitlines()[:2] == [
        f"{site}: missing day: there is no pack for 2026-02-26",
        f"{site}: missing day: there is no pack for 2026-02-28 to 2026-03-01",
    ]
    (site / "index.json").unlink()
    assert rules_broken(site) == ["missing day"]


def test_a_pack_under_another_days_name_is_a_fault(site):
    (site / "2026-03-02.json").rename(site / "2026-03-03.json")
    assert rules_broken(site) == ["date", "missing day", "index"]


def test_a_broken_index_is_a_fault(site):
    saved(site, '{"days": [1]}', "index.json")
    assert rules_broken(site) == ["index"]


def test_a_glob_of_a_sites_files_may_include_its_index(site):
    assert netforge.verify(sorted(site.glob("*.json"))).ok
    assert rules_broken(site / "index.json") == ["input"]


def test_options_that_held_for_one_puzzle_are_still_checked_on_the_next():
    first, second = made("net", 2, size=5, level="easy")
    (larger,) = made("net", size=6, level="easy")
    larger["origin"] = first["origin"]
    second["origin"]["options"]["mode"] = "torus"
    assert rules_broken([first, second, larger]) == ["origin", "origin"]
    (sparse,), (dense,) = (made("hashi", level="easy", density=share) for share in (15, 25))
    assert rules_broken([sparse, dense | {"origin": sparse["origin"]}]) == ["origin"]
