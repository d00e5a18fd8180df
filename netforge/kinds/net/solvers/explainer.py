"""This explains a Net puzzle. Options here are sets of masks, with bit `mask` set for each."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from netforge.core.puzzle import Puzzle, Step
from netforge.engine.bare_step import BareStep
from netforge.engine.chains import Chain
from netforge.engine.easiest_chain import Pattern
from netforge.engine.explainer import Explainer, Outlined
from netforge.engine.knowledge import Attempt, Deduction, Ground, Knowledge, values_in
from netforge.engine.levels import level_of_rules
from netforge.kinds.net.board import Board
from netforge.kinds.net.grids.geometry import bearings
from netforge.kinds.net.grids.grid import Grid
from netforge.kinds.net.loading import load
from netforge.kinds.net.solvers.cables import Cables, Side, cable_at
from netforge.kinds.net.solvers.masks import MaskSolver
from netforge.kinds.net.solvers.neighbours import RULES
from netforge.kinds.net.solvers.techniques import TECHNIQUE_OF, Techniques
from netforge.kinds.net.solvers.wording import (
    WAYS,
    Tile,
    argument,
    conclusion,
    described,
    positions_left,
)
from netforge.words import ENGLISH, Catalogue
from netforge.words.steps import told

LEVEL_OF = level_of_rules(RULES, easy=3)
KEY_OF = {rule: f"net.{rule}" for rule in RULES}

Entry = tuple[int, int, int]  # see Solver.record


def explain(puzzle: Puzzle, words: Catalogue = ENGLISH) -> Iterator[Step]:
    return told(_NetExplainer(load(puzzle, False), puzzle["server"]), words)


def hint_steps(puzzle: Puzzle) -> list[BareStep]:
    return _NetExplainer(load(puzzle, False), puzzle["server"]).hint_steps()


class _NetExplainer(Explainer):
    def __init__(self, board: Board, server: int) -> None:
        self.board = board
        self.solver = MaskSolver(board)
        self.cables = Cables(board)
        super().__init__(self.solver, self.solver.first_options(), LEVEL_OF, TECHNIQUE_OF)
        self.tiles = self._described_tiles(server)
        self.techniques = Techniques(self.cables, self.tiles, partial(_where, board.grid))

    def address(self, place: int) -> int:
        return place

    def where(self, subject: int) -> dict[str, Any]:
        return _where(self.board.grid, subject)

    def is_move(self, before: int, left: int) -> bool:
        return left.bit_count() == 1

    def outline_of(self, entries: list[Entry]) -> Iterator[Outlined]:
        """Steps keep to the solver's rounds, whereas a chain takes all it can at each tile."""
        options = self.known.options
        for number, tile, left in entries:
            if removed := options[tile] & ~left:
                rule = RULES[number]
                if LEVEL_OF[rule] == "easy":
                    yield (
                        {tile: options[tile] & left},
                        partial(self._easy_step, rule, tile, removed),
                    )
                elif deduction := self._network(self.known, rule, tile, removed, 0):
                    yield self.outlined(deduction)

    def _easy_step(self, rule: str, tile: int, removed: int) -> BareStep:
        known = self.known
        if rule != "pair":
            return self.written(known, self._deduction(known, rule, tile, removed, 0))
        sides = sum(values_in(removed))
        partners = [self.cables.beside[tile][side][0] for side in values_in(sides)]
        ways = {"ways": self.tiles[tile].pointing(sides)}
        deduction = self._deduction(known, rule, tile, 0, removed)
        return self.written(known, _naming(deduction, ways, partners))

    def attempts(self, entries: list[Entry]) -> Iterator[Attempt]:
        for (number, tile), _ in groupby(entries, itemgetter(0, 1)):
            if RULES[number] != "neighbour":  # the simpler rule may account for the same options
                yield ("neighbour", tile, (tile,))
            yield (RULES[number], tile, (tile,))

    def every_attempt(self) -> list[Attempt]:
        rules, tiles = ("neighbour", "loop", "island"), self.solver.active_places()
        return [(rule, tile, (tile,)) for rule in rules for tile in tiles]

    def network_deduction(self) -> Deduction | None:
        for tile in self.open_places():
            masks = values_in(self.known.options[tile])
            verdicts = [self.solver.objection(tile, mask) for mask in masks]
            if (rule := max(verdicts)) >= 0:
                suspects = sum(1 << m for m, v in zip(masks, verdicts, strict=True) if v == rule)
                return self._network(self.known, RULES[rule], tile, suspects, 0)
        return None

    def patterns(
        self, place: int, value: int, leads: Iterable[Attempt], longest: int
    ) -> Iterable[Pattern]:
        return self.techniques.patterns(self.known.options, place, value, leads, longest)

    def what_if(
        self,
        rule: str,
        chain: Chain,
        pattern: Pattern | None,
        links: list[Deduction],
        grounds: list[Ground],
    ) -> Deduction:
        tile, left = self.tiles[chain.place], self.known.options[chain.place] ^ chain.assumed
        args: dict[str, Any] = {
            "tile": tile.name,
            "positions": tile.positions(chain.assumed),
            "so": conclusion(tile, left, stated=tile.edges),
        }
        had = left | chain.assumed
        earlier = [positions_left(tile, had)] if had != tile.given else []
        if pattern:
            more, places = self.techniques.told(pattern, links)
            earlier += self.techniques.premises(pattern, grounds, more)
        else:
            stuck = links[len(links) - 1].places[0]  # compiled code has no negative indices
            more = {"count": len(links), "stuck": self.techniques.named(stuck)}
            places = [chain.place, stuck]
        if earlier:
            more["earlier"] = earlier
        key = f"net.{pattern.key}" if pattern else "net.what_if"
        places = list(dict.fromkeys(places))
        return Deduction(rule, key, args | more, places, {chain.place: left}, grounds)

    def deduce(self, known: Knowledge, attempt: Attempt) -> Deduction | None:
        rule, tile, _ = attempt
        options = known.options[tile]
        removed, clashing = 0, self.tiles[tile].clashing
        for side, (other, back) in self.cables.beside[tile].items():
            if (has_cable := cable_at(known.options[other], back)) is not None:
                removed |= options & clashing[side][has_cable]
        if rule != "neighbour":
            return self._network(known, rule, tile, options ^ removed, removed)
        return self._deduction(known, rule, tile, removed, 0) if removed else None

    def _network(
        self, known: Knowledge, rule: str, tile: int, suspects: int, clashing: int
    ) -> Deduction | None:
        """Apply the loop or island rule, and also drop the options `clashing` with a neighbour."""
        if rule == "loop" and not self.board.is_tree:
            return None
        cables, options = self.cables, known.options
        removed, members = 0, []
        used: dict[Side, Side] = {}  # the two ends of each cable
        for mask in values_in(suspects):
            if rule == "loop":
                found = cables.loop(options, tile, mask)
            else:
                found = cables.sealed_group(options, tile, mask)
            if found is not None:
                removed |= 1 << mask
                members += found[0]
                for end in found[1]:
                    far = cables.beside[end[0]][end[1]]
                    used[min(end, far)] = max(end, far)
        if not removed:
            return None
        args = {"positions": self.tiles[tile].positions(removed)} if known.is_told else {}
        deduction = _naming(self._deduction(known, rule, tile, clashing, removed), args, members)
        for end, far in used.items():
            if not cable_at(options[end[0]], end[1]) or (
                cable_at(options[far[0]], far[1])
                and self._obscurity(known, far, True) < self._obscurity(known, end, True)
            ):
                end = far
            deduction.grounds.append(self._side_ground(known, end[0], end[1], True))
        return deduction

    def _deduction(
        self, known: Knowledge, rule: str, tile: int, by_sides: int, by_rule: int
    ) -> Deduction:
        """Drop the options that the tile's sides rule out, and those that the rule itself does."""
        options, beside, ranked = known.options, self.cables.beside[tile], []
        if rule != "edge":
            for side, end in beside.items():
                if (has_cable := cable_at(options[end[0]], end[1])) is not None:
                    ranked.append((self._obscurity(known, end, has_cable), side, has_cable))
            ranked.sort()
        offered = tuple([(side, has_cable) for _, side, has_cable in ranked])
        before = options[tile]
        left = before ^ by_sides ^ by_rule
        args, facts, lost = argument(self.tiles[tile], before, left, by_rule, offered)
        places, grounds = [tile], [self.ground(tile, lost)] if lost else []
        for side, has_cable in facts:
            if side in beside:
                other, back = beside[side]
                grounds.append(self._side_ground(known, other, back, has_cable))
                if other not in places:
                    places.append(other)
            else:
                grounds.append((tile, 0, (tile, side, 0)))
        return Deduction(rule, KEY_OF[rule], args, places, {tile: left}, grounds)

    def _side_ground(self, known: Knowledge, tile: int, side: int, has_cable: bool) -> Ground:
        """A settled tile's side is put down to the step that settled it, as the board shows it."""
        options = known.outside.options[tile]
        lost = ~options if options.bit_count() == 1 else self.tiles[tile].clashing[side][has_cable]
        return tile, lost, (tile, side, 1 if has_cable else 0)

    def _obscurity(self, known: Knowledge, end: Side, has_cable: bool) -> int:
        """Rank a fact: a settled tile's side is in plain view, and then older is plainer."""
        tile, side = end
        if known.outside.options[tile].bit_count() == 1:
            return -2
        return known.source(tile, self.tiles[tile].clashing[side][has_cable])

    def _described_tiles(self, server: int) -> list[Tile]:
        board = self.board
        each = zip(_ways_of_tiles(board.grid), self.given, self.cables.edges, strict=True)
        return [described(*parts, tile == server) for tile, parts in enumerate(each)]


def _naming(deduction: Deduction, args: dict[str, Any], members: list[int]) -> Deduction:
    """Add a rule's own arguments to a deduction, with the tiles that they speak of."""
    deduction.args = deduction.args | args
    deduction.places = list(dict.fromkeys(deduction.places + members))
    return deduction


@lru_cache(maxsize=8)
def _ways_of_tiles(grid: Grid) -> list[tuple[str, ...]]:
    return [tuple([WAYS[way] for way in bearings(grid, tile)]) for tile in range(grid.count)]


@lru_cache(maxsize=4096)
def _where(grid: Grid, tile: int) -> dict[str, Any]:
    if not grid.has_rows:
        return {"form": "tile", "tile": tile}
    row, column = divmod(tile, grid.width)
    return {"form": "cell", "row": row + 1, "column": column + 1}
