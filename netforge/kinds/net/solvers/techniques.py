"""This says where to look for each of Net's named what-ifs, and what its sentence tells.

In each of them "this" tile is the one assumed, and the "other" tile is left with no position.
"""

from collections.abc import Callable, Iterable, Iterator

from netforge.engine.easiest_chain import Pattern
from netforge.engine.knowledge import Attempt, Deduction, Ground
from netforge.kinds.net.solvers.cables import Cables, cable_at
from netforge.kinds.net.solvers.wording import Args, Tile

# By the key of its message, the technique that a step belongs to. The simplest come first.
TECHNIQUE_OF = {
    "straights": "run of straights",
    "forced_loop": "forced loop",
    "forced_dead_end": "forced dead end",
    "double_join": "double join",
    "double_plug": "double plug",
    "pincer": "pincer",
}
# By the rule that the other tile breaks: when this tile turns it, and when it has no choice anyway.
_FORCED = {"loop": "forced_loop", "island": "forced_dead_end"}
_DOUBLE = {"loop": "double_join", "island": "double_plug"}


class Techniques:
    def __init__(self, cables: Cables, tiles: list[Tile], where: Callable[[int], Args]) -> None:
        self.cables = cables
        self.tiles = tiles
        self.where = where

    def patterns(
        self, options: list[int], tile: int, mask: int, leads: Iterable[Attempt], longest: int
    ) -> Iterator[Pattern]:
        """Yield the techniques that may rule a position out. `leads` are the solver's own steps."""
        run = self.cables.run_of_straights(tile, mask)
        if sum(self.tiles[member].name == "computer" for member in {tile, *run}) == 2:
            attempts = [*map(_neighbour, run), ("island", tile, (tile,))]
            yield Pattern("straights", attempts, None, [tile, *run])
        turned = [other for other, _ in self._open_sides(options, tile)]
        for other in turned:
            for rule, key in _FORCED.items() if other != tile else ():
                yield Pattern(key, [(rule, other, (other,))], rule, [tile, other])
        for rule, other, _ in dict.fromkeys(leads):
            if rule in _DOUBLE and other != tile and other not in turned:
                yield Pattern(_DOUBLE[rule], [(rule, other, (other,))], rule, [tile, other])
        if longest > 1:
            yield from self._pincers(options, tile, turned)

    def _open_sides(self, options: list[int], tile: int) -> list[tuple[int, int]]:
        """List the tile and side across each of a tile's sides that is still undecided."""
        beside = self.cables.beside[tile]
        return [met for side, met in beside.items() if cable_at(options[tile], side) is None]

    def _pincers(self, options: list[int], tile: int, turned: list[int]) -> Iterator[Pattern]:
        ways_to: dict[int, list[int]] = {}
        for between in dict.fromkeys(turned):
            for other, _ in self._open_sides(options, between):
                if len({tile, between, other}) == 3:
                    ways_to.setdefault(other, []).append(between)
        for other, ways in ways_to.items():
            # On a tiny torus two tiles may touch twice, and then nothing need lie between them.
            if len(ways) + (other in turned) > 1 and turned.count(other) < 2:
                attempts = [_neighbour(member) for member in (*ways, other)]
                yield Pattern("pincer", attempts, None, [tile, other], attempts[-1:])

    def named(self, tile: int) -> Args:
        return {"tile": self.tiles[tile].name, "at": self.where(tile), "place": tile}

    def premises(self, pattern: Pattern, grounds: list[Ground], args: Args) -> Iterator[Args]:
        """State the positions that the other tiles lost earlier, where no side shows it."""
        tile = pattern.places[0]
        ways = {met[0]: self.tiles[tile].ways[s] for s, met in self.cables.beside[tile].items()}
        for place, lost, fact in grounds if pattern.key != "straights" else ():
            if place != tile and len(fact) == 2:
                positions = {"positions": self.tiles[place].positions(lost)}
                if place == pattern.places[1]:
                    yield {"form": "named", "stuck": args["stuck"]} | positions
                else:
                    yield {"form": "beside", "way": ways[place]} | positions

    def told(self, pattern: Pattern, links: list[Deduction]) -> tuple[Args, list[int]]:
        """Give the arguments that a technique's sentence adds, and the tiles to mark."""
        if pattern.key == "straights":
            return {}, pattern.places
        (tile, other), last = pattern.places, links[-1]
        args: Args = {"stuck": self.named(other)}
        between = [link.places[0] for link in links[:-1]]
        if pattern.key != "pincer":
            return args | {"forced": last.args["positions"]}, [tile, *last.places]
        sides = [0, 0]  # those without a cable, and those with one
        for place, _, fact in last.grounds:
            if place in (tile, *between) and len(fact) == 3:
                sides[fact[2]] |= 1 << self.cables.beside[place][fact[1]][1]
        gaps, cables = map(self.tiles[other].pointing, sides)
        return args | {"demand": {"cables": cables, "gaps": gaps}}, [tile, other, *between]


def _neighbour(tile: int) -> Attempt:
    return "neighbour", tile, (tile,)
