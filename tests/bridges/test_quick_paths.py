"""The logic solver's quicker paths, against the plain ones that they stand in for.

A solver that keeps a record takes the plain ones: whole rounds, every line judged for an island,
and a new search for lifelines.
"""

import random
from collections import Counter

import pytest

from netforge.engine.levels import EASY, LONG_WHAT_IF, MEDIUM
from netforge.kinds.bridges.hashi import graph as hashi
from netforge.kinds.bridges.solvers.logic import Solver
from netforge.kinds.bridges.terms import UNNUMBERED
from netforge.kinds.bridges.web import graph as web
from tests.support import made

SLACK_LINES = 32  # the most that slack.py takes, where a line may have two bridges
BOARDS = {
    "small Hashi": ("hashi", 60, {"size": 7, "level": "medium"}),
    "dense Hashi": ("hashi", 12, {"size": 11, "level": "medium", "layout": "dense"}),
    "three bridges": ("hashi", 12, {"size": 9, "level": "medium", "bridges": 3}),
    "web": ("web", 25, {"level": "medium"}),
    "web of over 63 loops": ("web", 2, {"size": "9x12", "level": "medium"}),
}


def graphs(name):
    """Hide ever more numbers of each board, so that the rules stall sooner and sooner."""
    kind, count, options = BOARDS[name]
    chance = random.Random(name)
    for puzzle in made(kind, count, **options):
        graph = (web if kind == "web" else hashi).graph_of(puzzle)
        for _ in range(3):
            yield graph
            for node in chance.sample(range(graph.node_count), 1 + graph.node_count // 12):
                graph.need[node] = UNNUMBERED


def solvers(graph, highest):
    plain, quick = Solver(graph, True), Solver(graph, True)
    plain.record = []
    for solver in (plain, quick):
        solver.start()
        solver.advance(highest)
    return plain, quick


def state(solver, graph):
    return solver.unsettled, [solver.options_of(line) for line in range(graph.line_count)]


def open_lines(solver, graph):
    return [line for line in range(graph.line_count) if solver.options_of(line).bit_count() > 1]


@pytest.mark.parametrize("name", BOARDS)
def test_slack_and_the_rush_end_where_the_rounds_of_the_easy_rules_do(name):
    chance, met = random.Random(1), Counter()
    for graph in graphs(name):
        plain, quick = solvers(graph, EASY)
        quick.measures_chains = False
        quick.sketch(EASY)
        met["slack" if graph.most == 2 and graph.line_count <= SLACK_LINES else "rush"] += 1
        while True:  # what follows a revealed line is always a rush
            assert state(quick, graph) == state(plain, graph)
            if not plain.unsettled:
                break
            line = chance.choice(open_lines(plain, graph))
            met["revealed"] += 1
            for solver in (plain, quick):
                solver.keep_only(line, graph.counts[line])
                solver.advance(EASY)
    assert met["revealed"] and met["slack" if name == "small Hashi" else "rush"]


@pytest.mark.parametrize("name", BOARDS)
def test_the_medium_rules_lose_nothing_by_looking_only_at_what_changed(name):
    used = Counter()
    for graph in graphs(name):
        plain, quick = solvers(graph, MEDIUM)
        assert state(quick, graph) == state(plain, graph)
        assert quick.grade.difficulty(False) == plain.grade.difficulty(False)
        used.update(plain.grade.difficulty(False)["rules"])
    assert used["island"] and used["lifeline"]


@pytest.mark.parametrize("name", BOARDS)
def test_each_what_if_fails_in_the_same_round_on_both_paths(name):
    lengths = Counter()
    for graph in graphs(name):
        plain, quick = solvers(graph, MEDIUM)
        for line in open_lines(plain, graph):
            for count in range(graph.most + 1):
                for limit in (3, LONG_WHAT_IF) if plain.options_of(line) >> count & 1 else ():
                    length = plain.rounds_to_refute(line, count, limit)
                    assert quick.rounds_to_refute(line, count, limit) == length
                    lengths[length] += 1
            plain.record.clear()
        assert state(quick, graph) == state(plain, graph)
    assert lengths[0] and (len(lengths) > 1 or name == "web of over 63 loops")
