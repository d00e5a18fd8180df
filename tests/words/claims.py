"""What each technique's sentence claims, checked clause by clause with none of the solvers' code.

The reader knows the bare puzzle, the step's grounds and the sentence's arguments, but no chain.
Each check takes a state in which the assumption is made, and says if the sentence refutes it.
"""

from itertools import product

from netforge.kinds.net.grids.geometry import bearings
from netforge.kinds.net.loading import load
from netforge.kinds.net.solvers.wording import WAYS
from tests.net.boards import parts
from tests.words.replay import BridgesReplay, NetReplay, place_of


def claims_of(puzzle):
    return (NetClaims if puzzle["kind"] == "net" else BridgesClaims)(puzzle)


class Claims:
    def proves(self, step, value, grounds):
        place = place_of(step["assume"])
        check = getattr(self, step["key"].partition(".")[2])
        state = self.seen(grounds) | {place: {value}}
        return check(state, step["args"], step["places"], place)


class NetClaims(Claims, NetReplay):
    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.grid, self.width = load(puzzle).grid, puzzle["width"]

    def mask(self, tile, ways):
        names = [WAYS[way] for way in bearings(self.grid, tile)]
        return sum(1 << names.index(way) for way in ways)

    def masks(self, tile, positions):
        return {self.mask(tile, one["ways"]) for one in (*positions["others"], positions["last"])}

    def stated(self, step):
        return self.masks(step["places"][0], step["args"]["positions"])

    def other(self, args, places):
        at = args["stuck"]["at"]
        tile = at["tile"] if "tile" in at else (at["row"] - 1) * self.width + at["column"] - 1
        assert tile == places[1]
        return tile

    def near(self, tile):
        return {other for other, _ in self.joints[tile].values()}

    def fitting(self, state, tile):
        """The tile's positions that agree with some position of each tile beside it."""
        return {
            mask
            for mask in state[tile]
            if all(side in self.joints[tile] for side in range(8) if mask >> side & 1)
            and all(
                any(theirs >> back & 1 == mask >> side & 1 for theirs in state[other])
                for side, (other, back) in self.joints[tile].items()
            )
        }

    def is_loop(self, state, tile, places):
        ends = self.known_ends(tile, state)
        return self.is_tree and sum(ends.values()) >= 2 * len(ends)

    def is_sealed(self, state, tile, places):
        ends = self.known_ends(tile, state)
        is_shut = all(ends[member] == self.ends[member] for member in ends)
        return is_shut and len(ends) < len(self.filled) and ends.keys() <= set(places)

    def forced(self, state, args, places, is_wrong):
        other = self.other(args, places)
        said = self.masks(other, args["forced"])
        return (
            other in self.near(places[0])
            and self.fitting(state, other) <= said
            and all(is_wrong(state | {other: {mask}}, other, places) for mask in said)
        )

    def however_it_turns(self, state, args, places, is_wrong):
        tile, other = places[0], self.other(args, places)
        unassumed = state | {tile: self.given[tile]}
        trials = [state | {other: {mask}} for mask in self.fitting(unassumed, other) & state[other]]
        trials = [trial for trial in trials if self.fitting(trial, other)]
        return trials and all(
            is_wrong(trial, other, places) and tile in self.known_ends(other, trial)
            for trial in trials
        )

    def forced_loop(self, state, args, places, tile):
        return self.forced(state, args, places, self.is_loop)

    def forced_dead_end(self, state, args, places, tile):
        return self.forced(state, args, places, self.is_sealed)

    def double_join(self, state, args, places, tile):
        return self.however_it_turns(state, args, places, self.is_loop)

    def double_plug(self, state, args, places, tile):
        return self.however_it_turns(state, args, places, self.is_sealed)

    def pincer(self, state, args, places, tile):
        other, between = self.other(args, places), places[2:]
        cables, gaps = (self.mask(other, args["demand"][key]) for key in ("cables", "gaps"))
        left = self.fitting(state | {tile: self.given[tile]}, other)
        for one in between:
            state = state | {one: self.fitting(state, one)}
        is_demanded = all(
            all(mask >> back & 1 == cables >> side & 1 for mask in state[near])
            for side, (near, back) in self.joints[other].items()
            if (cables | gaps) >> side & 1
        )
        return (
            between
            and all({tile, other} <= self.near(one) for one in between)
            and is_demanded
            and not any(mask & cables == cables and not mask & gaps for mask in left)
        )

    def straights(self, state, args, places, tile):
        state = self.given | {tile: state[tile]}
        for other in places[1:]:
            for side, (near, back) in self.joints[other].items():
                if near in places and all(mask >> back & 1 for mask in state[near]):
                    state[other] = {mask for mask in state[other] if mask >> side & 1}
        computers = sum(self.ends[member] == 1 for member in places)
        return computers == 2 and (not all(state.values()) or self.is_sealed(state, tile, places))


class BridgesClaims(Claims, BridgesReplay):
    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.puzzle, self.needs = puzzle, self.plain.needs

    def node_at(self, at):
        if at["form"] == "cell":
            return [one[:2] for one in self.puzzle["islands"]].index(
                [at["column"] - 1, at["row"] - 1]
            )
        return (at["ring"] - 1) * self.puzzle["spokes"] + at["spoke"] if "ring" in at else 0

    def way_of(self, node, line):
        other = sum(line) - node
        if self.puzzle["kind"] == "hashi":
            (x, y, _), (to_x, to_y, _) = (self.puzzle["islands"][end] for end in (node, other))
            return "right" if to_x > x else "left" if to_x < x else "down" if to_y > y else "up"
        spokes = self.puzzle["spokes"]
        if not (node and other):
            return other or "hub"
        ways = {spokes: "outward", -spokes: "inward", 1: "clockwise", 1 - spokes: "clockwise"}
        return ways.get(other - node, "anticlockwise")

    def line(self, node, way):
        (line,) = (line for line in self.lines_at[node] if self.way_of(node, line) == way)
        return line

    def counts(self, amount):
        count = amount["count"]
        ranges = {"at_least": lambda: range(count, 5), "at_most": lambda: range(count + 1)}
        named = ranges.get(amount["form"], lambda: count if isinstance(count, list) else [count])
        return set(named()) & set(range(self.plain.most + 1))

    def stated(self, step):
        assert self.line(step["places"][0], step["args"]["way"]) == place_of(step["assume"])
        return self.counts(step["args"]["amount"])

    def ways_to_fill(self, state, node):
        """Each way to give a node its number, as a count for each of its lines."""
        lines = self.lines_at[node]
        every = product(*(state[line] for line in lines))
        return [
            dict(zip(lines, counts, strict=True))
            for counts in every
            if self.needs[node] in (None, sum(counts))
        ]

    def counted(self, state, *nodes):
        """Keep only the counts with which each of these nodes can get its number."""
        for node in nodes:
            ways = self.ways_to_fill(state, node)
            state = state | {line: {way[line] for way in ways} for line in self.lines_at[node]}
        return state

    def must_have(self, state, node, has):
        """Give the state with just what the sentence says of the node, or None if that is false."""
        sure, told = self.counted(state, node), dict(state)
        for clause in (*has["others"], has["last"]):
            for line in (self.line(node, way) for way in clause["ways"]):
                told[line] = state[line] & self.counts(clause["amount"])
        return told if all(sure[line] <= told[line] and told[line] for line in told) else None

    def crossed(self, state):
        for pair in self.plain.crossings:
            for used, other in (pair, pair[::-1]):
                if 0 not in state[used]:
                    state = state | {other: {0}}
        return state

    def groups(self, state, pick):
        joined = [line for line in state if pick(state[line], default=0)]
        return [g for g in parts(range(len(self.needs)), joined) if len(g) < len(self.needs)]

    def total(self, state, node, pick):
        return sum(pick(state[line], default=0) for line in self.lines_at[node])

    def is_sealed(self, state, node, places, count=None):
        return any(
            node in group
            and group <= set(places)
            and count in (None, len(group))
            and all(self.total(state, member, min) == self.needs[member] for member in group)
            for group in self.groups(state, min)
        )

    def other(self, args, places):
        assert self.node_at(args["rival"]["at"]) == places[1]
        return places[1]

    def beside_shared(self, state, node, other, places):
        """Count at each marked neighbour of both nodes, and keep what that says of the other's."""
        after = dict(state)
        for line in self.lines_at[other]:
            between = sum(line) - other
            if between in places and tuple(sorted((node, between))) in state:
                after[line] = self.counted(state, between)[line]
        return after

    def dead_ends(self, state, args, places, line):
        return self.is_sealed(self.counted(state, places[0]), places[0], places)

    def sealed_off(self, state, args, places, line):
        state = self.counted(state, *line)
        return any(self.is_sealed(state, end, places, args["count"]) for end in line)

    def cut_off(self, state, args, places, line):
        member = self.node_at(args["part"]["member"]["at"])
        groups = self.groups(self.counted(self.crossed(state), *line), max)
        return any(member in group and group <= set(places) for group in groups)

    def next_door(self, state, args, places, line):
        other = self.other(args, places)
        state = self.must_have(state, places[0], args["then"])
        state = state and self.must_have(state, other, args["forced"])
        return state and self.is_sealed(state, other, places, args["count"])

    def shared_too_few(self, state, args, places, line):
        node, other = places[0], self.other(args, places)
        state = self.must_have(state, node, args["then"])
        state = state and self.beside_shared(state, node, other, places)
        return state and self.total(state, other, max) < self.needs[other]

    def shared_too_many(self, state, args, places, line):
        node, other = places[0], self.other(args, places)
        state = self.must_have(state, node, args["then"])
        state = state and self.beside_shared(state, node, other, places)
        return state and self.total(state, other, min) > self.needs[other]

    def fenced(self, state, args, places, line):
        node, other = places[0], self.other(args, places)
        if not (state := self.must_have(state, node, args["then"])):
            return False
        if args["count"]:
            state = self.beside_shared(state, node, other, places)
        crossed = self.crossed(state)
        return self.total(crossed, other, max) < self.needs[other] <= self.total(state, other, max)

    def fenced_by_both(self, state, args, places, line):
        other = self.other(args, places)
        return self.total(self.crossed(self.counted(state, *line)), other, max) < self.needs[other]
