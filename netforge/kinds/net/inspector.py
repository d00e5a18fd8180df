"""Everything that can be found out about a loaded board, and the checklist for a stated puzzle."""

from __future__ import annotations

from typing import Any

from netforge.core import levels
from netforge.core.buffers import ints
from netforge.core.errors import Fault, WorkError
from netforge.kinds.interface.judging import Findings, check_id, uniqueness_fault
from netforge.kinds.net.board import Board
from netforge.kinds.net.count import Counter
from netforge.kinds.net.identity import Identity
from netforge.kinds.net.loading import read_masks
from netforge.kinds.net.rules import Solver

EXPERT = levels.EXPERT


def inspector_of(board: Board) -> Inspector:
    if not isinstance(board.inspector, Inspector):
        board.inspector = Inspector(board)
    return board.inspector


class Inspector:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.counter = Counter(board)
        self.solver = Solver(board, False)
        self.identity = Identity(board)
        self.stated = ints(board.count)

    def identify(self) -> str:
        return f"{self.identity.value():016x}"

    def findings(self) -> Findings:
        count = self.board.count
        found = self.counter.count()
        both = list(self.counter.solutions)
        first, second = both[:count], both[count:]
        if found == 2:
            differ = [self.board.place(t) for t in range(count) if first[t] != second[t]]
            return Findings(2, examples=(first, second), differences=tuple(differ))
        if found != 1:
            return Findings(0 if found == 0 else None)
        try:
            finished = self._grade()
        except WorkError:
            return Findings(None)
        grade, turns = self.solver.grade, self._turns()
        par = {"seconds": grade.seconds(turns), "turns": turns}
        return Findings(1, first, grade.difficulty(finished), par)

    def check(self, puzzle: dict[str, Any]) -> None:
        found = self.counter.count()
        if "solution" in puzzle:
            self._check_solution(puzzle, found)
        if found != 1:
            raise uniqueness_fault(found)
        is_generated = "origin" in puzzle
        if is_generated:
            self._check_promises(puzzle["server"])
        if is_generated or "difficulty" in puzzle or "par" in puzzle:
            self._check_grade(puzzle)
        check_id(puzzle, self.identify())

    def _check_solution(self, puzzle: dict[str, Any], found: int) -> None:
        """Only a solution that the search did not find needs a closer look."""
        board = self.board
        read_masks(puzzle, "solution", board, self.stated)
        differences = 0
        for tile in range(board.count):
            differences |= self.stated[tile] ^ self.counter.solutions[tile]
        if found < 1 or differences:
            reason = self._flaw_in_stated_solution()
            if reason or found == 0 or found == 1:
                raise Fault("solution", reason or "it is not the one that the search found")

    def _flaw_in_stated_solution(self) -> str:
        board, shapes, stated = self.board, self.board.shapes, self.stated
        for tile in range(board.count):
            steps = shapes.steps[64 * board.tiles[tile] + stated[tile]]
            if steps < 0:
                return f"the tile at {board.place(tile)} is not a turn of the dealt one"
            if steps and board.locked[tile]:
                return f"the locked tile at {board.place(tile)} is turned"
        ends, reached = 0, [next(t for t in range(board.count) if board.tiles[t])]
        for tile in range(board.count):
            ends += shapes.ends[stated[tile]]
            for side in range(board.sides):
                other = board.beside[tile * board.sides + side]
                is_met = other < board.count and stated[other] >> shapes.facing[side] & 1
                if stated[tile] >> side & 1 and not is_met:
                    return f"an end dangles at {board.place(tile)}"
        seen = set(reached)
        for tile in reached:
            for side in range(board.sides):
                other = board.beside[tile * board.sides + side]
                if stated[tile] >> side & 1 and other not in seen:
                    seen.add(other)
                    reached.append(other)
        if len(seen) < board.filled:
            return "its cables are in more than one part"
        return "its cables form a loop" if board.is_tree and ends > 2 * board.filled - 2 else ""

    def _check_promises(self, server: int) -> None:
        board = self.board
        cross = board.shapes.cross
        locks = crosses = turnable = in_place = 0
        for tile in range(board.count):
            mask = board.tiles[tile]
            can_move = (mask != cross) & (1 - board.locked[tile])
            locks += board.locked[tile]
            crosses += mask == cross
            turnable += can_move
            in_place += can_move & (mask == self.counter.solutions[tile])
        if board.has_walls or board.filled < board.count:
            raise Fault("mode", "a generated board has no walls and no empty cells")
        if board.is_tree and (locks or crosses):
            raise Fault("mode", f"a {board.mode} board has no locks and no crosses")
        if board.is_tree and server != board.height // 2 * board.width + board.width // 2:
            raise Fault("mode", f"the server of a {board.mode} board is in the centre")
        if in_place == turnable:
            raise Fault("deal", "it is dealt already solved")
        if 2 * in_place > turnable:
            raise Fault("deal", f"{in_place} of its {turnable} turnable tiles are dealt in place")

    def _check_grade(self, puzzle: dict[str, Any]) -> None:
        try:
            finished = self._grade()
        except WorkError as error:
            raise Fault("level", str(error)) from None
        turns, par = self._turns(), puzzle.get("par")
        if type(par) is dict and (type(par.get("turns")) is not int or par["turns"] != turns):
            raise Fault("par", f"par is {turns} turns, but it states {par.get('turns')!r:.40}")
        self.solver.grade.check(puzzle, finished, turns)

    def _grade(self) -> bool:
        self.solver.start()
        return self.solver.advance(EXPERT)

    def _turns(self) -> int:
        board, turns = self.board, 0
        for tile in range(board.count):
            turns += board.shapes.steps[64 * board.tiles[tile] + self.counter.solutions[tile]]
        return turns
