"""Each named technique's one sentence proves its step, to a reader who has not seen its chain."""

import random
from functools import cache

import pytest

import netforge
from netforge.kinds import KINDS
from netforge.words import ENGLISH, LANGUAGES, catalogue
from netforge.words.steps import technique_name
from tests.net.boards import random_board
from tests.support import made
from tests.words.claims import claims_of
from tests.words.replay import place_of

BOARDS = {
    "net": [
        (30, {"size": 7}),
        (12, {"size": 5, "mode": "torus"}),
        (4, {"size": 7, "mode": "classic"}),
        (4, {"size": 4, "mode": "torus", "grid": "hex"}),
        (4, {"size": 6, "grid": "hex", "walls": 10}),
        (3, {"size": 6, "grid": "octagonal"}),
        (3, {"size": 7, "grid": "cube"}),
    ],
    "web": [(60, {})],
    "hashi": [
        (12, {"size": "9x13", "deep": True}),
        (6, {"size": 9, "bridges": 3, "hidden": 2}),
        (4, {"size": 9, "bridges": 1}),
    ],
}


@cache
def named_steps(kind):
    puzzles = [p for count, board in BOARDS[kind] for p in made(kind, count, level="hard", **board)]
    return [(p, step) for p in puzzles for step in netforge.explain(p) if "pattern" in step]


@pytest.mark.parametrize("kind", KINDS)
def test_each_sentence_rules_out_just_what_its_step_does(kind):
    for puzzle, step in named_steps(kind):
        claims, (change,) = claims_of(puzzle), step["changes"]
        before = claims.seen(step["grounds"])[place_of(change)]
        assert before - claims.stated(step) == set(change["left"]), step["reason"]
        for value in change["removed"]:
            assert claims.proves(step, value, step["grounds"]), step["reason"]


def test_each_sentence_holds_on_a_torus_so_small_that_a_tile_is_met_from_two_sides():
    chance = random.Random(1)
    puzzles = [random_board(chance, 3, ["hex"]) for _ in range(600)]
    puzzles += netforge.generate("net", size=4, mode="torus", level="hard", count=30, seed="w")
    steps = [(p, step) for p in puzzles for step in netforge.explain(p) if "pattern" in step]
    assert len(steps) > 30
    for puzzle, step in steps:
        for value in step["changes"][0]["removed"]:
            assert claims_of(puzzle).proves(step, value, step["grounds"]), step["reason"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_reader_is_not_persuaded_of_what_is_false(kind):
    for puzzle, step in named_steps(kind):
        place = place_of(step["assume"])
        if kind == "net":
            truth = puzzle["solution"][place]
        else:
            truth = {(a, b): count for a, b, count in puzzle["solution"]}.get(place, 0)
        assert not claims_of(puzzle).proves(step, truth, step["grounds"]), step["reason"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_lists_the_techniques_that_its_steps_use(kind):
    steps = [step for _, step in named_steps(kind)]
    assert {step["pattern"] for step in steps} == set(KINDS[kind].solvers.techniques())
    assert all(f"steps.short.{step['key']}" in ENGLISH for step in steps)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_technique_is_one_sentence_and_has_a_name_of_its_own(language):
    words = catalogue(language)
    for kind in KINDS:
        techniques = KINDS[kind].solvers.techniques()
        names = {technique_name(technique, words) for technique in techniques}
        assert len(names) == len(techniques) and not names & set(techniques)
        for _, step in named_steps(kind):
            sentence = words.fill(f"steps.{step['key']}", step["args"])
            assert sentence.count(".") == 1 and not any(junk in sentence for junk in "{_")
            name = technique_name(step["pattern"], words)
            assert sentence.startswith(name) or step["pattern"] == "run of straights"
