import json

import pytest

import netforge
from tests.cli.invoking import invoke
from tests.exchange.samples import AMBIGUOUS_NET_ID, HASHI_ID, NET_ID, jsonl
from tests.support import made

IMPOSSIBLE_ID = "3x3m2:3a2c2b"


def test_each_puzzle_comes_back_in_order_with_its_count():
    result = invoke("solve", NET_ID, AMBIGUOUS_NET_ID, IMPOSSIBLE_ID, "--format", "jsonl", status=1)
    puzzles = [json.loads(line) for line in result.stdout.splitlines()]
    assert [puzzle["solutions"] for puzzle in puzzles] == [1, 2, 0]
    assert [{"solution", "par", "difficulty"} <= p.keys() for p in puzzles] == [True, False, False]
    assert "differ at row 2, column 1; row 2, column 2" in result.stderr


def test_a_stated_answer_and_grade_are_worked_out_afresh():
    (puzzle,) = made("net")
    forged = puzzle | {"solution": puzzle["tiles"], "par": {"seconds": 1, "turns": 1}}
    result = invoke("solve", "-", "--format", "jsonl", input=jsonl([forged]))
    puzzle["difficulty"]["depth"] = {"stalls": 0, "behind": 0}
    assert json.loads(result.stdout) == puzzle | {"solutions": 1, "lookahead": 0}


@pytest.mark.parametrize(
    ("code", "status", "ending"),
    [
        (HASHI_ID, 0, "That solves it."),
        (AMBIGUOUS_NET_ID, 1, "The rules go no further."),
        (IMPOSSIBLE_ID, 1, "That is a contradiction"),
    ],
)
def test_an_explanation_says_how_it_ends(code, status, ending):
    assert ending in invoke("solve", code, "--explain", "--format", "text", status=status).stdout


def test_the_steps_are_the_same_as_text_and_as_data():
    pack = jsonl(made("hashi", level="expert"))
    (puzzle,) = json.loads(invoke("solve", "-", "--explain", input=pack).stdout)["puzzles"]
    text = " ".join(
        invoke("solve", "-", "--explain", "--format", "text", input=pack).stdout.split()
    )
    unnamed = [step for step in puzzle["steps"] if "pattern" not in step]
    links = [link for step in unnamed for link in step.get("chain", ())]
    assert links and puzzle["steps"] == netforge.explain(json.loads(pack))
    for step in [*puzzle["steps"], *links]:
        assert f"[{step['rule']}] {step['place']}: {step['reason']}" in text
