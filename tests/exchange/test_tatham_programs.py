"""Simon Tatham's own programs, in both directions."""

import os
import re
import subprocess

import pytest

from netforge.judging.solving import solved
from netforge.kinds.net.tiles import turned
from tests.exchange.samples import exported, read_all, read_one, saved
from tests.support import made, need_program

CLOCKWISE_STEPS = {"C": 1, "F": 2, "A": 3}


def tatham(program, *arguments, **options):
    command = [need_program(program), *map(str, arguments)]
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=environment, **options
    )


def his_ids(program, options, count):
    """A seed in the options makes the boards the same on each run."""
    return tatham(program, "--generate", count, f"{options}#netforge", check=True).stdout


@pytest.mark.parametrize(
    ("program", "options", "kind"),
    [
        ("sgt-net", "7x5", "net"),
        ("sgt-net", "7x7w", "net"),
        ("sgt-net", "7x7b0.3", "net"),
        ("sgt-net", "5x7wb0.5", "net"),
        ("sgt-bridges", "7x7d0", "hashi"),
        ("sgt-bridges", "10x7d1", "hashi"),
        ("sgt-bridges", "10x10d2", "hashi"),
        ("sgt-bridges", "10x10m4d2", "hashi"),
    ],
)
def test_his_ids_are_read_found_unique_and_written_back(tmp_path, program, options, kind):
    ids = his_ids(program, options, 40)
    puzzles = read_all(saved(tmp_path, ids))
    assert len({puzzle["id"] for puzzle in puzzles}) == 40
    assert {(puzzle["kind"], solved(puzzle)["solutions"]) for puzzle in puzzles} == {(kind, 1)}
    assert [exported(puzzle, "tatham") for puzzle in puzzles] == ids.split()


def test_his_boards_that_may_be_ambiguous_have_one_solution_or_more(tmp_path):
    puzzles = read_all(saved(tmp_path, his_ids("sgt-net", "5x5a", 200)))
    assert {solved(puzzle)["solutions"] for puzzle in puzzles} == {1, 2}


def his_solution(puzzle, save_file):
    """Replay the turns in a saved game, which must lock every tile."""
    moves = re.search(r"^SOLVE *:\d+:(.*)$", save_file.read_text(), re.MULTILINE)[1]
    tiles, locked = list(puzzle["tiles"]), set()
    for move, x, y in re.findall(r"([ACFL])(\d+),(\d+)", moves):
        tile = int(y) * puzzle["width"] + int(x)
        if move == "L":
            locked.add(tile)
        else:
            tiles[tile] = turned(tiles[tile], CLOCKWISE_STEPS[move], 4)
    assert len(locked) == len(tiles)
    return tiles


@pytest.mark.parametrize("mode", ["bounded", "torus"])
def test_his_net_finishes_our_easy_boards_with_our_solution(tmp_path, mode):
    puzzles = made("net", 20, size="9x7", level="easy", mode=mode)
    ids = "".join(exported(puzzle, "tatham") + "\n" for puzzle in puzzles)
    tatham("sgt-net", "--save", tmp_path / "game", "--with-solutions", input=ids)
    for number, puzzle in enumerate(puzzles):
        assert his_solution(puzzle, tmp_path / f"game{number}") == puzzle["solution"]


def test_his_bridges_solves_our_easy_boards_and_not_a_wrong_one():
    def finishes(puzzle):
        code = exported(puzzle, "tatham")
        return tatham("sgt-bridges", "--test-solve", "--generate", 1, code).returncode == 0

    assert all(map(finishes, made("hashi", 10, size="12x9", level="easy")))
    assert not finishes(read_one("3x3m2:3a2c2b"))
