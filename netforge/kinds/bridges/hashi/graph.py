"""A Hashi's islands, in reading order, and the lines between those that see each other."""

from typing import Any

from netforge.core.buffers import ints
from netforge.core.encoder import Encoder
from netforge.core.errors import Fault
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph, read_size
from netforge.kinds.bridges.hashi.plan import options_in
from netforge.kinds.bridges.terms import LONGEST_SIDE, SHORTEST_SIDE

UNNUMBERED = terms.UNNUMBERED
LONGEST_IMPORTED_SIDE = 256
HIGHEST_NUMBER = 4 * terms.MOST_BRIDGES
ID_PREFIX = b"hashi"
OPENING = b',"width":%d,"height":%d,"max_bridges":%d,"islands":'


def size_of(puzzle: Puzzle) -> tuple[int, int]:
    width = read_size(puzzle, "width", 1, LONGEST_IMPORTED_SIDE)
    return width, read_size(puzzle, "height", 1, LONGEST_IMPORTED_SIDE)


def graph_of(puzzle: Puzzle) -> "HashiGraph":
    graph = HashiGraph(*size_of(puzzle))
    graph.load(puzzle)
    return graph


class HashiGraph(Graph):
    def __init__(self, width: int, height: int, most: int = terms.USUAL_BRIDGES) -> None:
        cells = width * height
        Graph.__init__(self, "bridge", cells, 4, cells)
        self.width = width
        self.height = height
        self.most = most
        self.column = ints(cells)
        self.row = ints(cells)
        self.below = ints(cells)  # the next island down from each, or -1
        self.by_column = ints(width)
        self.opening = OPENING % (width, height, most)
        self.origin: Any = None  # of the puzzle that was read, unchecked
        self.cells = ints(cells)
        self.message = bytearray(ID_PREFIX + bytes([width - 1, height - 1]) + bytes(1 + cells))

    def connect(self, islands: int) -> None:
        """Find the lines and crossings among this many islands, given `column` and `row`."""
        self.clear(islands)
        for column in range(self.width):
            self.by_column[column] = -1
        for island in range(islands - 1, -1, -1):
            self.below[island] = self.by_column[self.column[island]]
            self.by_column[self.column[island]] = island
        # From here on, `by_column` is the line that runs down each column past the current row.
        for column in range(self.width):
            self.by_column[column] = -1
        for island in range(islands):
            left = self.column[island]
            if island + 1 < islands and self.row[island + 1] == self.row[island]:
                line = self.add_line(island, island + 1)
                for column in range(left + 1, self.column[island + 1]):
                    if self.by_column[column] >= 0:
                        self.add_crossing(line, self.by_column[column])
            below = self.below[island]
            self.by_column[left] = self.add_line(island, below) if below >= 0 else -1

    def read_board(self, puzzle: Puzzle) -> None:
        self.most = read_size(puzzle, "max_bridges", 1, terms.MOST_BRIDGES)
        self.origin = puzzle.get("origin")
        islands = puzzle.get("islands")
        if type(islands) is not list:
            raise Fault("shape", "`islands` must be a list of [x, y, number]")
        if not islands:
            raise Fault("shape", "it has no islands")
        last_cell = -1
        highest = HIGHEST_NUMBER
        for island in range(len(islands)):
            entry = islands[island]
            if type(entry) is not list or len(entry) != 3:
                raise Fault("shape", f"`islands[{island}]` must be [x, y, number]")
            column = self.whole(entry[0], self.width - 1)
            row = self.whole(entry[1], self.height - 1)
            need = UNNUMBERED if entry[2] is None else self.whole(entry[2], highest)
            if column < 0 or row < 0:
                raise Fault("shape", f"`islands[{island}]` is not on the grid")
            if need < 0:
                reason = f"must have null or a whole number from 0 to {highest}"
                raise Fault("shape", f"`islands[{island}]` {reason}")
            if row * self.width + column <= last_cell:
                raise Fault("shape", f"`islands[{island}]` is repeated, or out of reading order")
            last_cell = row * self.width + column
            self.column[island] = column
            self.row[island] = row
            self.need[island] = need
        self.connect(len(islands))

    def write_board(self, out: Encoder) -> None:
        out.put(self.opening)
        for island in range(self.node_count):
            self.triples[3 * island] = self.column[island]
            self.triples[3 * island + 1] = self.row[island]
            self.triples[3 * island + 2] = self.need[island]
        self.write_triples(out, self.node_count)

    def identify(self) -> int:
        """Hash `hashi`, width - 1, height - 1, `max_bridges` and the cells, row by row.

        A cell is 0 for water, 255 for `?` or else its number + 1. The board is taken in whichever
        turn or mirror gives the least bytes.
        """
        width, area = self.width, self.width * self.height
        for cell in range(area):
            self.cells[cell] = 0
        for island in range(self.node_count):
            self.cells[self.cell(island)] = min(self.need[island] + 1, 255)
        best = 0
        for view in range(1, 8 if width == self.height else 4):
            if self._comes_before(view, best):
                best = view
        message, length = self.message, len(self.message)
        at = length - area
        message[at - 1] = self.most
        step = self._step(best)
        for row in range(self.height):
            cell = self._row_start(best, row)
            for column in range(width):
                message[at + column] = self.cells[cell + column * step]
            at += width
        return self.hasher.of_bytes(message, length)

    def _comes_before(self, view: int, other: int) -> bool:
        step, other_step = self._step(view), self._step(other)
        for row in range(self.height):
            cell, other_cell = self._row_start(view, row), self._row_start(other, row)
            for column in range(self.width):
                seen = self.cells[cell + column * step]
                other_seen = self.cells[other_cell + column * other_step]
                if seen != other_seen:
                    return seen < other_seen
        return False

    def _row_start(self, view: int, row: int) -> int:
        """A view's bits: 1 reads each row backwards, 2 takes the rows backwards, 4 transposes."""
        column = self.width - 1 if view & 1 else 0
        row = self.height - 1 - row if view & 2 else row
        return column * self.width + row if view & 4 else row * self.width + column

    def _step(self, view: int) -> int:
        step = self.width if view & 4 else 1
        return -step if view & 1 else step

    def check_promises(self) -> None:
        """A promise that a stated option lifts is left to that option's own check."""
        sides, stated = (self.width, self.height), options_in(self.origin)
        if min(sides) < SHORTEST_SIDE or max(sides) > LONGEST_SIDE:
            limits = f"{SHORTEST_SIDE} to {LONGEST_SIDE} cells a side"
            raise Fault("shape", f"a generated Hashi has {limits}")
        if self.most != terms.USUAL_BRIDGES and "bridges" not in stated:
            raise Fault("shape", "a generated Hashi has a `max_bridges` of 2, unless it was asked")
        for island in range(0 if "hidden" in stated else self.node_count):
            if self.need[island] == UNNUMBERED:
                raise Fault("layout", f"the island at {self.place(island)} has no number")
        for line in range(self.line_count):
            if self.length(line) == 1:
                one, other = self.one_end[line], self.other_end[line]
                raise Fault("layout", f"{self.name(one)} touches {self.name(other)}")
        if "shape" not in stated and not self.reaches_every_edge():
            raise Fault("layout", "an edge of the grid has no island")

    def cell(self, island: int) -> int:
        return self.row[island] * self.width + self.column[island]

    def is_upright(self, line: int) -> bool:
        return self.column[self.one_end[line]] == self.column[self.other_end[line]]

    def length(self, line: int) -> int:
        """Measure a line in cells, from island to island."""
        one, other = self.one_end[line], self.other_end[line]
        return self.column[other] - self.column[one] + self.row[other] - self.row[one]

    def reaches_every_edge(self) -> bool:
        left, right = self.width, -1
        for island in range(self.node_count):
            left = min(left, self.column[island])
            right = max(right, self.column[island])
        return (
            left == 0
            and right == self.width - 1
            and self.row[0] == 0
            and self.row[self.node_count - 1] == self.height - 1
        )

    def place(self, node: int) -> str:
        return f"row {self.row[node] + 1}, column {self.column[node] + 1}"

    def where(self, node: int) -> dict[str, Any]:
        return {"form": "cell", "row": self.row[node] + 1, "column": self.column[node] + 1}

    def heading(self, line: int, node: int) -> str:
        other = self.beyond(line, node)
        if self.row[other] == self.row[node]:
            return "right" if other > node else "left"
        return "down" if other > node else "up"
