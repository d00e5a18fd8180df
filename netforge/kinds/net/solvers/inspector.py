"""Net's part in inspecting a puzzle: its solutions, their flaws, and the generator's promises."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Any

from netforge.core.buffers import ints
from netforge.kinds.inspector import Inspector
from netforge.kinds.net.board import Board
from netforge.kinds.net.identity import Identity
from netforge.kinds.net.loading import read_masks
from netforge.kinds.net.solvers.logic import Solver
from netforge.kinds.net.solvers.promises import check_promises
from netforge.kinds.net.solvers.search import NetCounter

if TYPE_CHECKING:
    from netforge.engine.sat import Formula


def inspector_of(board: Board) -> NetInspector:
    if not isinstance(board.inspector, NetInspector):
        board.inspector = NetInspector(board)
    return board.inspector


class NetInspector(Inspector):
    def __init__(self, board: Board) -> None:
        Inspector.__init__(self, NetCounter(board), Solver(board))
        self.board = board
        self.identity = Identity(board)
        self.stated = ints(board.count)

    def id_number(self) -> int:
        return self.identity.value()

    def formula(self) -> Formula:
        from netforge.kinds.net.solvers.clauses import formula_of

        return formula_of(self.board)

    def place_name(self, place: int) -> str:
        return self.board.place(place)

    def as_solution(self, values: array[int]) -> list[Any]:
        return list(values)

    def stated_solution(self, puzzle: dict[str, Any]) -> array[int]:
        read_masks(puzzle, "solution", self.board, self.stated)
        return self.stated

    def flaw_in_stated_solution(self) -> str:
        board, tables, stated = self.board, self.board.tables, self.stated
        for tile in range(board.count):
            steps = self._steps(tile, stated[tile])
            if steps < 0:
                return f"the tile at {board.place(tile)} is not a turn of the dealt one"
            if steps and board.locked[tile]:
                return f"the locked tile at {board.place(tile)} is turned"
        ends, reached = 0, [next(t for t in range(board.count) if board.tiles[t])]
        for tile in range(board.count):
            ends += tables.ends[stated[tile]]
            for side, other, back in board.around(tile):
                is_met = other < board.count and stated[other] >> back & 1
                if stated[tile] >> side & 1 and not is_met:
                    return f"an end dangles at {board.place(tile)}"
        seen = set(reached)
        for tile in reached:
            for side, other, _ in board.around(tile):
                if stated[tile] >> side & 1 and other not in seen:
                    seen.add(other)
                    reached.append(other)
        if len(seen) < board.filled:
            return "its cables are in more than one part"
        return "its cables form a loop" if board.is_tree and ends > 2 * board.filled - 2 else ""

    def check_promises(self, puzzle: dict[str, Any]) -> None:
        check_promises(self.board, puzzle, self.counter.first)

    def moves(self) -> int:
        board, turns = self.board, 0
        for tile in range(board.count):
            turns += self._steps(tile, self.counter.first[tile])
        return turns

    def _steps(self, tile: int, mask: int) -> int:
        board = self.board
        return board.tables.steps[256 * (board.cross[tile] + board.tiles[tile]) + mask]

    def par_in_moves(self, moves: int) -> dict[str, int]:
        return {"turns": moves}
