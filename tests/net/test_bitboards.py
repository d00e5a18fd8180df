"""The square grid's faster paths, against the general ones that they stand in for."""

import random
from collections import Counter

import pytest

from netforge.core.encoder import Encoder
from netforge.core.splitmix import SplitMix
from netforge.engine.levels import EASY, EXPERT, HARD, MEDIUM
from netforge.engine.stalls import Stalls
from netforge.kinds.net.board import Board
from netforge.kinds.net.generator.patch import Patch, SquarePatch
from netforge.kinds.net.generator.tree import Tree
from netforge.kinds.net.solvers.bitboards.solver import BitboardSolver
from netforge.kinds.net.solvers.logic import Solver

# One block, blocks that are cut short either way, one block across, and over 64 blocks.
SIZES = [(3, 3), (8, 8), (9, 9), (5, 14), (16, 4), (17, 6), (23, 19), (3, 50), (75, 70)]
MODES = ["bounded", "torus"]


def trees(width, height, mode, tiles, wall_percent=0, empty=()):
    """The same board and tree again and again, grown afresh, until so many tiles were seen."""
    board = Board("square", mode, width, height, empty)
    tree = Tree(board, SplitMix(width * height), wall_percent, HARD)
    general = Solver(board, tree.homeward)
    quick = BitboardSolver(board, tree.homeward, tree.parents)
    for _ in range(tiles // board.count + 1):
        if tree.grow():
            yield board, general, quick


def options(solver, board):
    return [solver.options_of(tile) for tile in range(board.count) if board.is_filled[tile]]


def outcome(solver, board, highest):
    solver.start()
    is_finished, grade, text = solver.advance(highest), solver.grade, Encoder()
    grade.write(text)
    rounds = [(grade.round_levels[at], grade.offers[at]) for at in range(grade.round_count)]
    return is_finished, solver.unsettled, options(solver, board), rounds, text.take()


def assert_agree(board, general, quick, highest):
    expected = outcome(general, board, highest)
    assert outcome(quick, board, highest) == expected
    if highest <= MEDIUM:
        assert (quick.sketch(highest), quick.unsettled, options(quick, board)) == expected[:3]
    return expected[0]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("wall_percent", [0, 20])
def test_bitboards_take_the_same_rounds_to_the_same_end(size, mode, wall_percent):
    finished = [
        assert_agree(*solvers, highest)
        for solvers in trees(*size, mode, 6000, wall_percent)
        for highest in (EASY, MEDIUM)
    ]
    assert len(finished) >= 4


@pytest.mark.parametrize("mode", MODES)
def test_bitboards_agree_around_holes(mode):
    holes = (0, 1, 13, 30, 31, 32, 70, 83, 96, 142)
    finished = [assert_agree(*solvers, MEDIUM) for solvers in trees(13, 11, mode, 15_000, 0, holes)]
    assert set(finished) == {False, True}


@pytest.mark.parametrize("mode", MODES)
def test_what_ifs_go_on_from_where_the_bitboards_stall(mode):
    levels = Counter()
    for board, general, quick in trees(10, 9, mode, 30_000):
        if assert_agree(board, general, quick, EXPERT):
            levels[general.grade.level] += 1
    assert levels[MEDIUM] and max(levels) > MEDIUM


@pytest.mark.parametrize("mode", MODES)
def test_a_revealed_tile_settles_the_same_others(mode):
    chance, revealed = random.Random(1), 0
    for board, general, quick in trees(21, 18, mode, 6000):
        assert_agree(board, general, quick, EASY)
        while general.unsettled:
            tile = chance.choice([at for at, left in enumerate(options(quick, board)) if left > 1])
            for solver in (general, quick):
                solver.keep_only(tile, 0)
                solver.advance(EASY)
            assert options(quick, board) == options(general, board)
            revealed += 1
    assert revealed > 20


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", [(8, 8), (19, 12)])
def test_the_square_patch_judges_every_tile_as_the_general_one_does(size, mode):
    verdicts = Counter()
    for board, _, _ in trees(*size, mode, 6000):
        general, quick = Patch(board), SquarePatch(board)
        for tile in range(board.count):
            verdicts[general.is_settled_around(tile), quick.is_settled_around(tile)] += 1
    assert set(verdicts) == {(False, False), (True, True)}


@pytest.mark.parametrize("mode", MODES)
def test_a_what_if_that_judges_only_doubted_tiles_fails_as_one_that_judges_all(mode):
    lengths = Counter()
    for board, general, quick in trees(12, 11, mode, 12_000):
        assert_agree(board, general, quick, MEDIUM)
        if not general.unsettled:
            continue
        quick.update_links()
        for tile, left in enumerate(options(general, board)):
            for turn in (turn for turn in range(1, 4) if left >> turn & 1):
                general.record = []  # which makes it judge every tile
                length = general.rounds_to_refute(tile, turn, 5)
                general.record = None
                quick.doubts_all = False
                assert quick.rounds_to_refute(tile, turn, 5) == length
                lengths[length] += 1
    assert set(lengths) == {0, 2, 3, 4, 5}


@pytest.mark.parametrize("mode", MODES)
def test_a_scout_that_copies_the_blocks_meets_the_same_stalls(mode):
    def stalls_met(solver, scout):
        stalls = Stalls(solver, scout, EXPERT)
        met = [stalls.reach_first()]
        while solver.unsettled and stalls.reach_next():
            met.append(solver.unsettled)
        return met

    board = Board("square", mode, 14, 13)
    tree, longest = Tree(board, SplitMix(1), 0, HARD), 0
    general = [Solver(board, tree.homeward) for _ in range(2)]
    quick = [BitboardSolver(board, tree.homeward, tree.parents) for _ in range(2)]
    for _ in range(150):
        assert tree.grow()
        met = stalls_met(*general)
        assert stalls_met(*quick) == met
        longest = max(longest, len(met))
    assert longest > 1
