"""The sentences of a Net explanation."""

from netforge.core.explainer import counted, listed
from netforge.kinds.net.board import Board
from netforge.kinds.net.shapes import standard

WAYS = {
    4: ("up", "right", "down", "left"),
    6: ("up-right", "right", "down-right", "down-left", "left", "up-left"),
}
NEIGHBOURS = {
    4: ("above", "on the right", "below", "on the left"),
    6: (
        "on the upper right",
        "on the right",
        "on the lower right",
        "on the lower left",
        "on the left",
        "on the upper left",
    ),
}
SQUARE_NAMES = {3: "bend", 5: "straight", 7: "branch", 15: "cross"}


class Wording:
    def __init__(self, board: Board, server: int) -> None:
        self.board = board
        self.server = server
        self.ways = WAYS[board.sides]

    def name(self, tile: int) -> str:
        mask = self.board.tiles[tile]
        if tile == self.server:
            return "server"
        if mask.bit_count() == 1:
            return "computer"
        return SQUARE_NAMES[standard(mask, 4)] if self.board.sides == 4 else "tile"

    def pointing(self, mask: int, last: str = "and") -> str:
        return listed([way for side, way in enumerate(self.ways) if mask >> side & 1], last)

    def edge(self, tile: int, sides: int) -> str:
        ways = self.pointing(sides, "or")
        return f"This {self.name(tile)} cannot point {ways}, where its cable would meet nothing."

    def pair(self, tile: int, sides: int) -> str:
        return (
            f"This {self.name(tile)} cannot point {self.pointing(sides, 'or')}: "
            "two tiles with one end each would join only each other."
        )

    def neighbour(self, tile: int, cables: int, gaps: int) -> str:
        beside = NEIGHBOURS[self.board.sides]
        target = f"this {self.name(tile)}"
        clauses = []
        for sides, verb in ((cables, "must"), (gaps, "cannot")):
            if places := [place for side, place in enumerate(beside) if sides >> side & 1]:
                tiles = "tile" if len(places) == 1 else "tiles"
                clauses.append(f"{tiles} {listed(places)} {verb} point at {target}")
                target = "it"
        return f"The {', and the '.join(clauses)}."

    def loop(self, tile: int, masks: list[int]) -> str:
        return f"{self._supposing(tile, masks)} would close a loop of cable."

    def island(self, tile: int, masks: list[int]) -> str:
        return f"{self._supposing(tile, masks)} would seal off a group of tiles with no free end."

    def what_if(self, tile: int, mask: int, steps: int, dead_end: int) -> str:
        length = counted(steps, "step")
        return (
            f"Suppose this {self.name(tile)} points {self.pointing(mask)}. After {length}, "
            f"the {self.name(dead_end)} at {self.board.place(dead_end)} has no position left."
        )

    def conclusion(self, left: list[int]) -> str:
        if not left:
            return "That leaves it no position."
        if len(left) == 1:
            return f"So it points {self.pointing(left[0])}."
        if sure := sum(1 << s for s in range(len(self.ways)) if all(m >> s & 1 for m in left)):
            return f"So it has {len(left)} positions left, all with an end {self.pointing(sure)}."
        return f"So it has {len(left)} positions left."

    def _supposing(self, tile: int, masks: list[int]) -> str:
        joint = " or " if masks[0].bit_count() == 1 else ", or "
        positions = joint.join(self.pointing(mask) for mask in masks)
        return f"If this {self.name(tile)} pointed {positions}, it"
