"""These make the arguments of the messages `steps.net`, which words/en/steps.toml describes."""

from functools import lru_cache
from typing import Any, NamedTuple

from netforge.engine.knowledge import values_in
from netforge.kinds.net.solvers.cables import cable_at, is_straight

WAYS = ("up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left")
FOUR_SIDED_NAMES = {2: "bend", 3: "branch", 4: "cross"}  # by the number of ends
MOST_LISTED = 2  # positions that a premise names

Args = dict[str, Any]
Fact = tuple[int, bool]  # a side, and whether a cable comes through it


class Tile:
    """This holds all of a tile that the wording depends on. Tiles that are alike share one."""

    def __init__(self, ways: tuple[str, ...], given: int, edges: int, is_server: bool) -> None:
        self.ways = ways  # by side
        self._pointings = _pointings(ways)
        self.given = given  # its options before any step
        self.edges = edges  # the sides with nothing beyond them
        masks = values_in(given)
        self.name = "server" if is_server else _name(masks[0], len(ways))
        # By side: the options that a bare side would rule out, and those that a cable would.
        ended = [sum(1 << mask for mask in masks if mask >> side & 1) for side in range(len(ways))]
        self.clashing = [(options, given ^ options) for options in ended]

    def pointing(self, mask: int) -> list[str]:
        return self._pointings[mask]

    def positions(self, options: int) -> Args:
        *others, last = ({"ways": self.pointing(mask)} for mask in values_in(options))
        return {"others": others, "last": last}


described = lru_cache(maxsize=4096)(Tile)


@lru_cache(maxsize=64)
def _pointings(ways: tuple[str, ...]) -> list[list[str]]:
    """List the ways that each mask points. The lists are shared, so leave them as they are."""
    return [[ways[side] for side in values_in(mask)] for mask in range(1 << len(ways))]


def _name(mask: int, sides: int) -> str:
    if mask.bit_count() == 1:
        return "computer"
    if is_straight(mask, sides):
        return "straight"
    return FOUR_SIDED_NAMES.get(mask.bit_count(), "tile") if sides == 4 else "tile"


class Argument(NamedTuple):
    args: Args
    facts: list[Fact]  # those that it uses
    lost: int  # the options that only earlier steps on this tile rule out


@lru_cache(maxsize=1 << 14)
def argument(
    tile: Tile, before: int, left: int, by_rule: int, offered: tuple[Fact, ...]
) -> Argument:
    """Say why a tile has only `left`, from as few of the edges and offered facts as will do.

    The facts come best first. If the sides can account for what the tile lost earlier too, they
    are made to, so that the step stands by itself.
    """
    edges = [(side, False) for side in values_in(tile.edges)]
    clashes = {fact: tile.clashing[fact[0]][fact[1]] for fact in (*edges, *offered)}
    facts = [fact for fact, clashing in clashes.items() if not clashing & left]

    def explained(some: list[Fact]) -> int:
        options = by_rule
        for fact in some:
            options |= clashes[fact]
        return options

    wanted = tile.given & ~left
    if wanted & ~explained(facts) or before.bit_count() == 1:
        wanted = before & ~left
    for fact in facts[::-1]:
        if not wanted & ~explained(others := [other for other in facts if other != fact]):
            facts = others
    cables = sum(1 << side for side, has_cable in facts if has_cable)
    gaps = sum(1 << side for side, has_cable in facts if not has_cable)
    sides = {
        "tile": tile.name,
        "cables": tile.pointing(cables),
        "gaps": tile.pointing(gaps & ~tile.edges),
    }
    stated = cables | gaps | tile.edges
    stated |= sum(mask for mask in values_in(by_rule) if mask.bit_count() == 1)
    args: Args = {
        "tile": tile.name,
        "sides": sides,
        "edges": {"ways": tile.pointing(gaps & tile.edges)},
        "so": conclusion(tile, left, stated),
    }
    if lost := tile.given & ~before & ~explained(facts):
        args["earlier"] = [premise(tile, lost)]
    return Argument(args, facts, lost)


def premise(tile: Tile, lost: int) -> Args:
    """State what a step's own tile lost earlier: by position, unless that would be a long list."""
    if lost.bit_count() > MOST_LISTED:
        return positions_left(tile, tile.given & ~lost)
    return {"form": "this", "tile": tile.name, "positions": tile.positions(lost)}


def positions_left(tile: Tile, options: int) -> Args:
    return {"form": "count", "tile": tile.name, "count": options.bit_count()}


@lru_cache(maxsize=4096)
def conclusion(tile: Tile, left: int, stated: int) -> Args:
    """Say what is left of a tile, and which sides that decides besides the `stated` ones.

    A tile with one end and few ways left is told by those ways, which says the same more briefly.
    """
    count, sides = left.bit_count(), range(len(tile.ways) if left else 0)
    masks = values_in(left)
    is_choice = 1 < count <= len(tile.ways) // 2 and masks[0].bit_count() == 1
    news = [side for side in sides if count == 1 or not stated >> side & 1]
    return {
        "tile": tile.name,
        "count": count,
        "either": tile.pointing(sum(masks)) if is_choice else [],
        "sure": [tile.ways[side] for side in news if cable_at(left, side)],
        "bare": [tile.ways[side] for side in news if cable_at(left, side) is False and count > 1],
    }
