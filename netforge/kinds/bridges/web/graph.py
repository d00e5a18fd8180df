"""A web's knots and lines. Knot 0 is the hub; the rest go ring by ring, clockwise from the top."""

from typing import Any

from netforge.core.encoder import Encoder
from netforge.core.errors import Fault
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph, read_size
from netforge.kinds.bridges.terms import FEWEST_SPOKES, MOST_RINGS, MOST_SPOKES

UNNUMBERED = terms.UNNUMBERED
ID_PREFIX = b"web"


def size_of(puzzle: Puzzle) -> tuple[int, int]:
    rings = read_size(puzzle, "rings", 1, MOST_RINGS)
    return rings, read_size(puzzle, "spokes", FEWEST_SPOKES, MOST_SPOKES)


def graph_of(puzzle: Puzzle) -> "WebGraph":
    graph = WebGraph(*size_of(puzzle))
    graph.load(puzzle)
    return graph


class WebGraph(Graph):
    """A knot's need leaves out its thread to the frame, which joins nothing."""

    def __init__(self, rings: int, spokes: int) -> None:
        knots = 1 + rings * spokes
        Graph.__init__(self, "thread", knots, max(4, spokes), 0)
        self.rings = rings
        self.spokes = spokes
        self.first_outer = knots - spokes
        self.opening = b',"rings":%d,"spokes":%d,"clues":[' % (rings, spokes)
        self.message = bytearray(ID_PREFIX + bytes([rings, spokes]) + bytes(knots))
        self.clear(knots)
        for spoke in range(spokes):
            self.add_line(0, 1 + spoke)
        for knot in range(1, knots):
            spoke = (knot - 1) % spokes
            if spoke < spokes - 1:
                self.add_line(knot, knot + 1)
            if spoke == 0:
                self.add_line(knot, knot + spokes - 1)
            if knot < self.first_outer:
                self.add_line(knot, knot + spokes)

    def clue(self, node: int) -> int:
        need = self.need[node]
        return need + 1 if node >= self.first_outer and need != UNNUMBERED else need

    def read_board(self, puzzle: Puzzle) -> None:
        clues = puzzle.get("clues")
        if type(clues) is not list or len(clues) != self.node_count:
            raise Fault("shape", f"`clues` must be a list of {self.node_count}, one for each knot")
        for knot in range(self.node_count):
            if clues[knot] is None:
                self.need[knot] = UNNUMBERED
                continue
            clue = self.whole(clues[knot], MOST_SPOKES)
            if clue < 0:
                reason = f"must be null or a whole number from 0 to {MOST_SPOKES}"
                raise Fault("shape", f"`clues[{knot}]` {reason}")
            self.need[knot] = clue - 1 if knot >= self.first_outer else clue

    def write_board(self, out: Encoder) -> None:
        out.put(self.opening)
        for knot in range(self.node_count):
            if knot:
                out.put(b",")
            if self.need[knot] == UNNUMBERED:
                out.put(b"null")
            else:
                out.put_number(self.clue(knot))
        out.put(b"]")

    def identify(self) -> int:
        """Hash `web`, rings, spokes and the clues (255 for `?`), in their least turn or mirror."""
        best = 0
        for view in range(1, 2 * self.spokes):
            for knot in range(1, self.node_count):
                difference = self._seen(view, knot) - self._seen(best, knot)
                if difference:
                    best = view if difference < 0 else best
                    break
        start = len(self.message) - self.node_count
        for knot in range(self.node_count):
            self.message[start + knot] = self._seen(best, knot)
        return self.hasher.of_bytes(self.message, len(self.message))

    def _seen(self, view: int, knot: int) -> int:
        """Read a knot's clue once the web is turned by `view // 2`, and mirrored if it is odd."""
        if knot:
            spoke = (knot - 1) % self.spokes
            moved = self.spokes - spoke if view & 1 else spoke
            knot += (moved + view // 2) % self.spokes - spoke
        return min(self.clue(knot), 255)

    def place(self, node: int) -> str:
        ring, spoke = divmod(node - 1, self.spokes)
        return f"ring {ring + 1}, spoke {spoke + 1}" if node else "the hub"

    def where(self, node: int) -> dict[str, Any]:
        ring, spoke = divmod(node - 1, self.spokes)
        return {"form": "knot", "ring": ring + 1, "spoke": spoke + 1} if node else {"form": "hub"}

    def heading(self, line: int, node: int) -> str | int:
        other = self.beyond(line, node)
        if node == 0:
            return other  # the number of the spoke
        if other == 0:
            return "hub"
        if abs(other - node) == self.spokes:
            return "outward" if other > node else "inward"
        return "clockwise" if (other - node) % self.spokes == 1 else "anticlockwise"
