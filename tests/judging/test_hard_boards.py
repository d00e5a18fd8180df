"""What the backtracking search gives up on goes to the SAT solver, and Ctrl-C stops either."""

import random
import signal
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from itertools import count

import pytest

import netforge
from netforge.core.buffers import ints
from netforge.engine import reasoner, sat
from netforge.engine.levels import EXPERT
from netforge.judging.verdicts import verdict
from netforge.kinds import KINDS
from netforge.kinds.bridges.hashi.graph import graph_of
from netforge.kinds.bridges.solvers import clauses as bridges_clauses
from netforge.kinds.bridges.solvers.search import BridgesCounter
from netforge.kinds.bridges.web.graph import graph_of as web_graph_of
from netforge.kinds.net.loading import load
from netforge.kinds.net.solvers import clauses as net_clauses
from netforge.kinds.net.solvers.logic import Solver as NetSolver
from netforge.kinds.net.solvers.search import NetCounter
from tests.bridges.dense import dense_hashi
from tests.bridges.graphs import Plain, hashi, random_puzzle
from tests.cli.invoking import invoke
from tests.exchange.samples import HASHI_ID, jsonl
from tests.net.boards import board, brute_force, random_board
from tests.support import environment, made, rules_broken

GAVE_UP = -1
compiled = pytest.mark.skipif(
    reasoner.__file__.endswith(".py"), reason="uncompiled, the limits take minutes to reach"
)


def by_sat(formula):
    """The solutions that it finds, each a value for every place."""
    kept = ints(len(formula.values)), ints(len(formula.values))
    return kept[: formula.count(*kept)]


def test_the_formula_of_a_graph_agrees_with_brute_force():
    chance, outcomes = random.Random(3), Counter()
    for _ in range(150):
        puzzle = random_puzzle(chance)
        graph = (graph_of if puzzle["kind"] == "hashi" else web_graph_of)(puzzle)
        found = [graph.rows_of(counts) for counts in by_sat(bridges_clauses.formula_of(graph))]
        solutions = Plain.of(puzzle).solutions()
        assert len(set(map(str, found))) == min(len(solutions), 2), puzzle
        assert all(solution in solutions for solution in found)
        outcomes[len(found)] += 1
    assert min(outcomes[count] for count in (0, 1, 2)) >= 5


def test_the_formula_of_a_net_agrees_with_brute_force():
    chance, outcomes = random.Random(4), Counter()
    for _ in range(300):
        puzzle = random_board(chance, 4)
        loaded = load(puzzle)
        ends = sum(mask.bit_count() for mask in puzzle["tiles"])
        if loaded.is_tree and ends != 2 * loaded.filled - 2:
            continue  # the search settles these by counting
        found = list(map(list, by_sat(net_clauses.formula_of(loaded))))
        solutions = brute_force(puzzle)
        assert len(set(map(str, found))) == min(len(solutions), 2), puzzle
        assert all(solution in solutions for solution in found)
        outcomes[len(found)] += 1
    assert min(outcomes[count] for count in (0, 1, 2)) >= 5


@pytest.mark.parametrize("mode", ["bounded", "torus"])
def test_the_formula_holds_on_every_grid(mode):
    (option,) = (o for o in KINDS["net"].options.OPTIONS if o.name == "grid")
    for grid in option.choices:
        (puzzle,) = made("net", size=6, grid=grid, mode=mode, level="easy..hard")
        found = by_sat(net_clauses.formula_of(load(puzzle)))
        assert list(map(list, found)) == [puzzle["solution"]]


def tees_and_crosses(side=48, crosses=30):
    """Nearly every border has a cable, so the gaps must pair the tees off like dominoes."""
    chance, edges = random.Random(0), (0, side - 1)
    tiles = [3 if x in edges and y in edges else 7 for y in range(side) for x in range(side)]
    inner = [(x, y) for y in range(1, side - 1) for x in range(1, side - 1)]
    for colour in (0, 1):
        for x, y in chance.sample([cell for cell in inner if sum(cell) % 2 == colour], crosses):
            tiles[y * side + x] = 15
    return board(side, side, tiles, "classic")


def lopsided_hashi():
    """Each bridge joins unlike squares of a chessboard, but their totals differ."""
    rows = ["2.3" + ".3" * 17 + ".2", *["3" + ".3" * 19] * 18, "2" + ".3" * 18 + ".2"]
    for row in (9, 11):
        rows[row] = rows[row].replace("3.3.3", "3.4.3", 1)
    return hashi(*(line for row in rows for line in (row, "." * 39)))


@compiled
@pytest.mark.parametrize("seed", [0, 3, 6, "net"])
def test_what_the_search_gives_up_on_is_settled(seed):
    puzzle = tees_and_crosses() if seed == "net" else dense_hashi(seed, doubles=0.25)
    counter = NetCounter(load(puzzle)) if seed == "net" else BridgesCounter(graph_of(puzzle))
    assert counter.count() == GAVE_UP
    result = netforge.solve(puzzle)
    first, second = result["examples"]
    assert result["solutions"] == 2 and first != second
    # A stated solution that breaks a rule would be blamed before the count is.
    assert rules_broken(result | {"solution": second}) == ["uniqueness"]


@compiled
def test_past_its_effort_it_gives_up_says_so_and_is_not_asked_again(monkeypatch):
    monkeypatch.setattr(sat, "EFFORT", 100_000)
    formulas, formula_of = [], bridges_clauses.formula_of
    monkeypatch.setattr(
        bridges_clauses, "formula_of", lambda g: formulas.append(g) or formula_of(g)
    )
    run = invoke("solve", "-", "--format", "jsonl", input=jsonl([lopsided_hashi()]), status=1)
    assert '"solutions":null' in run.stdout and "gave up" in run.stderr
    assert len(formulas) == 1


def test_the_sat_library_is_imported_only_when_it_is_needed():
    script = f"import sys, netforge; netforge.solve({HASHI_ID!r}); print('pysat' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], env=environment()) == b"False\n"


def comb(solution, copies):
    """Copies of a solved 7x7 board, hung from a locked comb of cables."""
    width, height = 1 + 8 * copies, 8 * copies
    tiles = [0] * (width * height)

    def link(x, y, side):
        tiles[y * width + x] |= 1 << side
        tiles[y * width + x + (1 if side == 1 else width)] |= 1 << (side + 2) % 4

    for y in range(8 * (copies - 1)):
        link(0, y, 2)
    for y in range(0, height, 8):
        for x in range(width - 8):
            link(x, y, 1)
    locked = [tile for tile, mask in enumerate(tiles) if mask]
    for y in range(0, height, 8):
        for x in range(1, width, 8):
            for tile, mask in enumerate(solution):
                tiles[(y + 1 + tile // 7) * width + x + tile % 7] = mask
            link(x, y, 2)
    return board(width, height, tiles, locked=locked)


def too_large_to_grade():
    for puzzle in made("net", 20, size=7, level="hard"):
        small = netforge.solve(comb(puzzle["solution"], 2))
        if small["solutions"] == 1 and small["difficulty"]["level"] == "hard":
            return comb(puzzle["solution"], 31)
    raise AssertionError("no sample stays hard on a comb")


@compiled
def test_a_board_too_large_to_grade_still_has_its_one_solution():
    puzzle = too_large_to_grade()
    result = netforge.solve(puzzle)
    assert (result["solutions"], result["solution"]) == (1, puzzle["tiles"])
    assert "difficulty" not in result and verdict(result).startswith("one solution, no level")
    with pytest.raises(netforge.WorkError, match="cannot go in a book: it is too large to grade"):
        netforge.make_book({"title": "T"}, puzzles=[result])


class Stop(BaseException):
    pass


def grading():
    solver = NetSolver(load(too_large_to_grade(), False))
    solver.start()
    return partial(solver.advance, EXPERT)


LONG_WORK = {
    "search": lambda: BridgesCounter(graph_of(hashi(*["4" * 256] * 256))).count,
    "SAT": lambda: partial(by_sat, bridges_clauses.formula_of(graph_of(lopsided_hashi()))),
    "grading": grading,
}


@compiled
@pytest.mark.skipif(sys.platform == "win32", reason="it needs an interval timer")
@pytest.mark.parametrize("name", LONG_WORK)
def test_a_signal_stops_long_work(name):
    """Work that let no signal in would hear just one, at its end.

    The clock counts only this process's work, and so does the timer but for grading, which is
    over too soon for the coarse ticks of that one.
    """
    ticks = count(1)

    def stop(*_):
        if next(ticks) == 4:
            raise Stop

    number, timer, *times = (
        (signal.SIGALRM, signal.ITIMER_REAL, 0.0005, 0.0005)
        if name == "grading"
        else (signal.SIGPROF, signal.ITIMER_PROF, 0.5, 0.01)
    )
    work, usual = LONG_WORK[name](), signal.signal(number, stop)
    start = time.process_time()
    try:
        with pytest.raises(Stop):
            signal.setitimer(timer, *times)
            work()
    finally:
        signal.setitimer(timer, 0)
        signal.signal(number, usual)
    assert time.process_time() - start < 1.5
