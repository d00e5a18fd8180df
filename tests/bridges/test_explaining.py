import random

import pytest

import netforge
from netforge.core.levels import LEVELS
from tests.bridges.graphs import Plain, hashi, random_puzzle
from tests.support import made


class Replay:
    """Checks each step against what the earlier ones left, with none of the solver's code."""

    def __init__(self, puzzle):
        self.plain = Plain.of(puzzle)
        self.numbered = {n: need for n, need in enumerate(self.plain.needs) if need is not None}

    def run(self, steps, options=None):
        """What is left for each line, or None after a contradiction."""
        options = options or {line: set(range(self.plain.most + 1)) for line in self.plain.lines}
        for step in steps:
            assert options is not None, "a step came after a contradiction"
            before = dict(options)
            assert step["changes"] or self.breaks(step["rule"], before), step
            for change in step["changes"]:
                line, removed = tuple(change["at"]), set(change["removed"])
                assert removed and removed <= options[line]
                options[line] = options[line] - removed
                assert sorted(options[line]) == change["left"]
                for count in removed:
                    trial = before | {line: {count}}
                    if "what-if" in step["rule"]:
                        assert step["assume"] == {"at": change["at"], "value": count}
                        assert not any("chain" in link for link in step["chain"])
                        assert self.run(step["chain"], trial) is None, step
                    else:
                        assert self.breaks(step["rule"], trial), step
            is_dead_end = not (step["changes"] and all(options.values()))
            assert step.get("contradiction", False) == is_dead_end
            options = None if is_dead_end else options
        return options

    def breaks(self, rule, options):
        plain = self.plain

        def total(node, pick):
            return sum(pick(options[line]) for line in plain.at(node))

        if rule == "fill":
            return any(total(node, max) < need for node, need in self.numbered.items())
        if rule == "full":
            return any(total(node, min) > need for node, need in self.numbered.items())
        if rule == "crossing":
            return any(min(options[a]) and min(options[b]) for a, b in plain.crossings)
        if rule == "lifeline":
            return len(plain.parts(line for line in options if max(options[line]))) > 1
        groups = plain.parts(line for line in options if min(options[line]))
        full = {node for node, need in self.numbered.items() if total(node, min) >= need}
        return len(groups) > 1 and any(group <= full for group in groups)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", ["web", "hashi"])
def test_every_step_follows_and_the_last_leaves_the_solution(kind, level):
    for puzzle in made(kind, 25, level=level):
        steps = netforge.explain(puzzle)
        left = Replay(puzzle).run(steps)
        assert [[*line, n] for line, (n,) in left.items() if n] == puzzle["solution"]
        assert max((step["level"] for step in steps), key=LEVELS.index) == level


def test_steps_follow_on_any_puzzle_and_contradict_only_those_with_no_solution():
    chance, endings = random.Random(3), set()
    for _ in range(1000):
        puzzle = random_puzzle(chance)
        left, result = Replay(puzzle).run(netforge.explain(puzzle)), netforge.solve(puzzle)
        for solution in result.get("examples") or filter(None, [result.get("solution")]):
            counts = {(a, b): count for a, b, count in solution}
            assert all(counts.get(line, 0) in left[line] for line in left)
        endings.add((result["solutions"], left is not None))
    assert endings >= {(0, False), (1, True), (2, True)}


def test_a_step_reads_as_a_sentence():
    first = netforge.explain(hashi("3.2", "...", "1.."))[0]
    assert (first["rule"], first["place"]) == ("fill", "row 1, column 1")
    assert first["reason"] == (
        "This 3 could get no more than 4 bridges in all. "
        "So it has at least 1 bridge each to the right and downward."
    )
