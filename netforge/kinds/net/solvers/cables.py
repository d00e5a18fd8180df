"""This finds the loops, groups and runs of a Net's known cables, given each tile's options.

A cable is known here if either of its tiles is sure of it, as a person would have it.
"""

from functools import lru_cache

from netforge.engine.knowledge import values_in
from netforge.kinds.net.board import Board
from netforge.kinds.net.grids.grid import Grid

Side = tuple[int, int]  # a tile, and one of its sides
Found = tuple[list[int], list[Side]]  # tiles, and one end of each known cable between them


_SIDES_OF: dict[int, tuple[bool | None, ...]] = {}  # a cache that compiled code reads with no call


def cable_at(options: int, side: int) -> bool | None:
    """Say whether a tile with these options has an end on this side, or None if that is open."""
    sides = _SIDES_OF.get(options)
    if sides is None:
        sides = _SIDES_OF[options] = _sides_of(options)
    return sides[side]


def _sides_of(options: int) -> tuple[bool | None, ...]:
    answers = [{bool(mask >> side & 1) for mask in values_in(options)} for side in range(8)]
    return tuple([found.pop() if len(found) == 1 else None for found in answers])


def is_straight(mask: int, sides: int) -> bool:
    return mask.bit_count() == 2 and sides % 2 == 0 and bool(mask & mask >> sides // 2)


@lru_cache(maxsize=16)
def _joints(grid: Grid, *edges: int) -> list[dict[int, Side]]:
    slots, joints = list(zip(grid.beside, grid.facing, strict=False)), []
    for tile in range(grid.count):
        sides = enumerate(slots[tile * grid.stride : (tile + 1) * grid.stride])
        joints.append(
            {s: met for s, met in sides if met[0] < grid.count and not edges[tile] >> s & 1}
        )
    return joints


class Cables:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.ends = [mask.bit_count() for mask in list(board.tiles)[: board.count]]
        self.edges = list(board.closed)  # for each tile, the sides that no cable can cross
        # For each tile, by any other side: the tile beside it and the side that it meets.
        self.beside = _joints(board.grid, *self.edges)

    def loop(self, options: list[int], tile: int, mask: int) -> Found | None:
        """Find a shortest loop that this position would close."""
        starts = [self.beside[tile][side][0] for side in values_in(mask)]
        if len({tile, *starts}) <= len(starts):  # a torus so narrow that two sides meet one tile
            return [other for other in starts if starts.count(other) > 1], []
        # Search from all the ends at once, until two of the searches meet.
        came: dict[int, tuple[int, int, Side | None]] = {s: (s, tile, None) for s in starts}
        queue = starts.copy()
        for here in queue:
            for side, other in self._known_cables(options, here, tile):
                if other not in came:
                    came[other] = (came[here][0], here, (here, side))
                    queue.append(other)
                elif came[other][0] != came[here][0]:
                    tiles, cables = [], [(here, side)]
                    for member in (here, other):
                        while member != tile:
                            tiles.append(member)
                            _, member, cable = came[member]
                            cables += [cable] if cable else []
                    return tiles, cables
        return None

    def sealed_group(self, options: list[int], tile: int, mask: int) -> Found | None:
        """Find the tiles that this position would leave with no free end, unless that is all."""
        met = [self.beside[tile][side][0] for side in values_in(mask)]
        queue = [other for other in dict.fromkeys(met) if other != tile]
        group, cables = {tile, *queue}, []
        for here in queue:
            known = self._known_cables(options, here, tile)
            if len(known) + met.count(here) != self.ends[here]:
                return None
            for side, other in known:
                if (here, side) < self.beside[here][side]:
                    cables.append((here, side))
                if other not in group:
                    group.add(other)
                    queue.append(other)
        return (queue, cables) if len(group) < self.board.filled else None

    def run_of_straights(self, tile: int, mask: int) -> list[int]:
        """List the other tiles of a run of straights that would join two tiles with one end."""
        run: list[int] = []
        if self.ends[tile] == 1 or self.is_straight(tile):
            for side in values_in(mask):
                here, back = self.beside[tile][side]
                while here != tile and self.is_straight(here):
                    run.append(here)
                    sides = self.board.sides[here]
                    here, back = self.beside[here].get((back + sides // 2) % sides, (tile, 0))
                if here == tile or self.ends[here] != 1:
                    return []
                run.append(here)
        return run if len(run) + 1 < self.board.filled else []

    def is_straight(self, tile: int) -> bool:
        return is_straight(self.board.tiles[tile], self.board.sides[tile])

    def _known_cables(self, options: list[int], here: int, but: int) -> list[tuple[int, int]]:
        """List (side, tile beside) for a tile's certain cables, except those to the tile `but`."""
        beside = self.beside[here]
        return [
            (side, other)
            for side, (other, back) in beside.items()
            if other != but and (cable_at(options[here], side) or cable_at(options[other], back))
        ]
