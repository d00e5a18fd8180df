"""`verify` takes no hint, chapter, step or geometry on trust."""

import json
from pathlib import Path

import pytest

import netforge
from netforge.judging.compact_hints import as_objects, with_hints
from netforge.kinds import KINDS
from tests.support import ROOT, made, rules_broken


def hinted(kind):
    return with_hints(made(kind, level="easy")[0])


def test_wrong_hints_and_a_wrong_chapter_are_each_a_fault():
    (puzzle,) = json.loads((Path(__file__).parent / "cases/wrong-hints.json").read_text())[
        "puzzles"
    ]
    (problem,) = netforge.verify(puzzle).problems
    assert problem.rule == "hints"
    assert "chapter" in problem.reason
    assert rules_broken(puzzle | {"chapter": {"number": 1, "title": ""}}) == ["hints"]
    assert rules_broken(with_hints(puzzle)) == ["chapter"]


def other_value(hint):
    hint[1][0][1] += 5


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "change",
    [
        lambda hints: other_value(hints[0]),
        lambda hints: hints[0].__setitem__(0, "nonsense"),
        lambda hints: hints[0].__setitem__(0, hints[0][0].split(".")[0] + ".island"),
        lambda hints: hints[0].__setitem__(
            0, "net.edge" if "net" not in hints[0][0] else "bridges.fill"
        ),
        lambda hints: hints[0][2].append(999),
        lambda hints: hints[0][1].clear(),
        lambda hints: hints.__delitem__(slice(3, None)),
        list.clear,
    ],
)
def test_a_hint_that_is_false_or_missing_is_a_fault(kind, change):
    puzzle = hinted(kind)
    change(hints := puzzle.pop("hints"))
    assert rules_broken(puzzle | {"hints": hints}) == ["hints"]
    assert rules_broken(puzzle | {"hint_objects": as_objects(hints)}) == ["hint_objects"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("key", ["hints", "hint_objects", "steps", "chapter"])
def test_a_key_of_any_other_form_is_a_fault(kind, key):
    for value in (None, 5, "abc", {}, [5], [[]], [{}], [["net.edge", [[None, None]], [0]]]):
        assert rules_broken(made(kind)[0] | {key: value}) == [key]


@pytest.mark.parametrize("kind", KINDS)
def test_sound_hints_pass_in_another_form_and_without_the_solution(kind):
    puzzle = hinted(kind)
    puzzle["hints"][0][2].append(0)
    puzzle["hint_objects"] = as_objects(puzzle["hints"])
    assert rules_broken(puzzle) == []
    del puzzle["solution"]
    assert rules_broken(puzzle) == []


def test_the_hints_of_release_1_1_are_sound():
    assert rules_broken(ROOT / "tests/release/version1.1/pack.json") == []


@pytest.mark.parametrize("kind", KINDS)
def test_steps_findings_and_geometry_are_checked(kind):
    puzzle = KINDS[kind].with_geometry(netforge.solve(made(kind)[0], explain=True))
    assert rules_broken(KINDS[kind].with_geometry_name(puzzle)) == []
    assert rules_broken(puzzle | {"solutions": 2}) == ["uniqueness"]
    for key in ("geometry", *KINDS[kind].geometry(puzzle)):
        assert rules_broken(puzzle | {key: []}) == ["shape"]
    change = puzzle["steps"][0]["changes"][0]
    change["left"] = change["removed"]
    assert rules_broken(puzzle) == ["steps"]
