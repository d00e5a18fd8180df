"""What holds for every kind."""

import shutil
import subprocess
import sys
from statistics import median

import pytest

import netforge
from netforge.engine.levels import LEVELS
from netforge.kinds import KINDS
from tests.cli.invoking import invoke
from tests.support import ROOT, environment, made, rules_broken, run_cli


@pytest.mark.parametrize("kind", KINDS)
def test_the_median_score_rises_with_the_level(kind):
    medians = [
        median(puzzle["difficulty"]["score"] for puzzle in made(kind, 21, level=level))
        for level in LEVELS
    ]
    assert medians == sorted(set(medians))


@pytest.mark.parametrize(
    ("name", "kind"), [("pipes", "net"), ("netwalk", "net"), ("bridges", "hashi")]
)
def test_a_kinds_other_name_gives_the_same_puzzles_wherever_a_kind_is_named(name, kind):
    def results(name):
        recipe = {"title": "T", "seed": "s", "section": [{"kind": name, "count": 1}]}
        return [
            invoke("generate", name.title(), "--seed", "s").stdout,
            invoke("daily", "2026-05-26", "--kind", name).stdout,
            list(netforge.generate(name, seed="s")),
            list(netforge.daily("2026-05-26", calendar={"puzzle": [{"kind": name}]})),
            list(netforge.read("3x3:c3c3c3c3c" if kind == "net" else "3x3:3a2c1b", kind=name)),
            netforge.make_book(recipe).puzzles,
        ]

    assert results(name) == results(kind)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"walls": 100, "level": "expert", "grid": "hex"}, "walls 100 closes every border"),
        ({"walls": 100, "level": "easy,medium", "mode": "classic"}, "can only be easy"),
        ({"walls": 100, "level": "easy..medium", "deep": True}, "can only be easy"),
        ({"walls": 99, "level": "medium", "size": 5}, "walls 99 closes every border"),
        ({"shape": "###/#../###", "level": "hard"}, "one cell wide"),
    ],
)
@pytest.mark.filterwarnings("ignore::netforge.InputWarning")
def test_a_request_that_no_board_can_meet_is_refused_before_any_search(options, told):
    with pytest.raises(netforge.InputError, match=told):
        netforge.generate("net", **options)
    assert made("net", **options | {"level": "easy"})


def test_a_range_of_deep_levels_says_once_that_it_is_no_mix():
    for command in (["generate", "net"], ["daily", "--days", 3]):
        told = run_cli(*command, "--deep", "--level", "easy..expert").stderr
        assert told.count("gives only medium boards") == 1
        assert "the list easy,medium,hard,expert" in told
    assert "Warning" not in run_cli("generate", "net", "--deep", "--level", "easy,medium").stderr


@pytest.mark.parametrize("kind", KINDS)
def test_each_worked_example_needs_no_what_if(kind):
    for example in KINDS[kind].guide.examples():
        assert netforge.solve(example)["difficulty"]["level"] in LEVELS[:2]


TOY = """
def check_toy(puzzle, toy):
    return None if toy < 5 else "it is small"

OPTIONS.append(Option("toy", int, "a toy.", check_toy, limits=(1, 9)))
"""
USE_THE_TOY = """
import inspect, netforge
from tests.cli.invoking import invoke

assert "Web: a toy." in invoke("generate", "--help").stdout
assert '"toy":3' in invoke("daily", "--kind", "web", "--toy", 3).stdout
assert "from 1 to 9" in invoke("generate", "web", "--toy", 10, status=2).stderr
assert "Net has no `toy`" in invoke("generate", "net", "--toy", 3, status=2).stderr
assert "toy" in inspect.signature(netforge.generate).parameters
assert "it is small, not 7" in str(netforge.verify(netforge.generate("web", toy=7)).problems)
row = {"kind": "web", "toy": 3}
recipe = {"title": "T", "seed": "s", "section": [row | {"count": 1}]}
for puzzles in (netforge.make_book(recipe).puzzles, netforge.daily(calendar={"puzzle": [row]})):
    assert [puzzle["origin"]["options"]["toy"] for puzzle in puzzles] == [3]
print(next(netforge.generate("web", seed="samples"))["id"])
"""


def test_an_option_declared_in_one_file_is_everywhere_and_changes_no_other_series(tmp_path):
    shutil.copytree(ROOT / "netforge", tmp_path / "netforge")
    with open(tmp_path / "netforge/kinds/bridges/web/options.py", "a", encoding="utf-8") as file:
        file.write(TOY)
    command = [sys.executable, "-c", USE_THE_TOY]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment(), text=True)
    assert printed.strip() == made("web")[0]["id"]


@pytest.mark.parametrize(
    ("kind", "lie"),
    [
        *(("net", {"mode": "torus"}), ("net", {"grid": "hex"}), ("net", {"mode": None})),
        *(("net", {"size": "9x9"}), ("net", {"level": "expert"}), ("net", {"density": 25})),
        *(("hashi", {"density": 10}), ("hashi", {"density": "25"}), ("web", {"hidden": 9})),
    ],
)
def test_verify_holds_a_puzzle_to_each_option_that_it_states(kind, lie):
    [puzzle] = made(kind)
    puzzle["origin"]["options"] |= lie
    assert rules_broken(puzzle) == ["origin"]
