"""The quick check of a series' lines says just what the general check does."""

import random
import re

import orjson
import pytest

import netforge
from netforge.judging import verifier
from netforge.kinds import KINDS
from tests.support import made, save_pack

SERIES = [
    {"size": 5, "level": "easy..medium"},
    {"size": 6, "level": "hard", "mode": "torus", "model": 1},
    {"size": 4, "grid": "hex", "solutions": False},
    {"size": 4, "grid": "octagonal"},
    {"size": 5, "grid": "triangular"},
]
NUMBER = re.compile(rb"\d+")
NOT_QUITE = (b"0%d", b"-%d", b"%d.0", b" %d", b"%d0", b'"%d"', b"%d,1", b"%d" + b"0" * 19)


def lines_of(count, **options):
    return [orjson.dumps(puzzle) for puzzle in made("net", count, **options)]


def damaged(line, chance):
    at, number = chance.randrange(len(line)), chance.choice(list(NUMBER.finditer(line)))
    value = int(number[0])
    spelt = chance.choice((chance.choice(NOT_QUITE) % value, b"%d" % chance.randrange(20)))
    return chance.choice(
        (
            line[: number.start()] + spelt + line[number.end() :],
            line[: number.start()] + b"%d" % (value + 1) + line[number.end() :],
            line[:at] + bytes([chance.randrange(32, 256)]) + line[at + 1 :],
            line[:at] + line[at + 1 :],
            line[:at],
            line + chance.choice((b"\r", b" ", b"}", b"\0", line)),
        )
    )


@pytest.fixture
def both_ways(monkeypatch):
    """The report, which must be the same either way, and how many puzzles took the quick one."""

    def verify(*paths, **said):
        checked, check = [], verifier.Verifier._check
        with monkeypatch.context() as patch:
            patch.setattr(verifier.Verifier, "_check", lambda *a: checked.append(1) or check(*a))
            patch.setattr(verifier, "LOOKALIKES_AFTER", 10**9)
            in_full, total = netforge.verify(*paths, **said), len(checked)
            patch.setattr(verifier, "LOOKALIKES_AFTER", 4)
            assert netforge.verify(*paths, **said) == in_full
        return in_full, 2 * total - len(checked)

    return verify


@pytest.mark.parametrize("options", SERIES, ids=str)
def test_both_checks_agree_on_sound_and_damaged_lines(options, both_ways, tmp_path):
    chance, lines = random.Random(17), lines_of(60, **options)
    mixed = lines[:20]
    for line in lines[20:40]:
        mixed += [damaged(line, chance) for _ in range(40)]
    (tmp_path / "pack.jsonl").write_bytes(b"\n".join(mixed + lines[40:] + lines[-3:]))
    report, quick = both_ways(tmp_path / "pack.jsonl")
    assert quick >= 20
    assert {"input", "id", "duplicate"} <= {problem.rule for problem in report.problems}
    assert len(report.problems) > 700


def test_no_changed_byte_passes_but_in_the_index():
    puzzle, other = made("net", 2, size=4)
    lookalikes, line = KINDS["net"].lookalikes(puzzle), orjson.dumps(other)
    assert lookalikes.level_of(line) >= 0
    assert f"{lookalikes.id:016x}" == other["id"]
    passed = {
        at
        for at in range(len(line))
        for changed in (line[:at], line[:at] + bytes([line[at] ^ 1]) + line[at + 1 :])
        if lookalikes.level_of(changed) >= 0
    }
    assert passed == {line.index(b'"index":') + len(b'"index":')}


def test_a_pack_in_json_is_checked_quickly_too(both_ways, tmp_path):
    puzzles = made("net", 40, size=5)
    puzzles[30]["par"]["turns"] += 1
    save_pack(puzzles, tmp_path / "pack.json")
    report, quick = both_ways(tmp_path / "pack.json", tmp_path / "pack.json")
    assert quick >= 20
    assert (report.problems[0].rule, len(report.problems)) == ("par", 41)
    assert report.problems[0].place.endswith("puzzle 31")


def test_a_level_that_was_not_asked_for_is_caught(both_ways, tmp_path):
    puzzles = made("net", 12, size=5, level="easy") + made("net", 1, size=5, level="medium")
    puzzles[-1]["origin"]["options"]["level"] = "easy"
    save_pack(puzzles, tmp_path / "pack.json")
    report, quick = both_ways(tmp_path / "pack.json")
    assert ([problem.rule for problem in report.problems], quick) == (["origin"], 8)


@pytest.mark.parametrize("options", [{"walls": 30}, {"deep": True}, {"shape": "ring"}], ids=str)
def test_options_that_each_board_must_show_are_checked_in_full(options, both_ways, tmp_path):
    save_pack(made("net", 8, size=9, level="medium", **options), tmp_path / "pack.json")
    report, quick = both_ways(tmp_path / "pack.json")
    assert (report.problems, quick) == ([], 0)
