"""Checks steps with none of the solvers' code, each against only the puzzle and its own grounds.

A state maps each place (a tile's number, or a line's pair of nodes) to the set of its options.
"""

from collections import Counter

from netforge.kinds.net.grids.geometry import cells
from tests.bridges.graphs import Plain
from tests.net.boards import parts


def place_of(entry):
    return tuple(entry["at"]) if isinstance(entry["at"], list) else entry["at"]


def replay_of(puzzle):
    return (NetReplay if puzzle["kind"] == "net" else BridgesReplay)(puzzle)


class Replay:
    def run(self, steps):
        """What is left at each place, or None after a contradiction."""
        states = {None: self.given}
        state = self.given
        for index, step in enumerate(steps):
            assert state is not None, "a step came after a contradiction"
            if "chain" in step:
                self.check_chain(step, state, states)
            state = states["step", index] = self.check(step, state, states)
        return state

    def check(self, step, state, states):
        for ground in step["grounds"]:
            source = next(
                ((k, ground[k]) for k in ("step", "link", "assumed") if k in ground), None
            )
            assert states[source][place_of(ground)] <= self.allowed(ground) or self.is_edge(ground)
        assert self.follows(step, step["grounds"]), step
        assert self.named(step) <= set(step["places"]), step
        after = dict(state)
        for change in step["changes"]:
            place, removed = place_of(change), set(change["removed"])
            assert removed and removed <= state[place]
            after[place] = state[place] - removed
            assert sorted(after[place]) == change["left"]
        is_dead_end = not (step["changes"] and all(after.values()))
        assert step.get("contradiction", False) == is_dead_end
        return None if is_dead_end else after

    def check_chain(self, step, state, states):
        (change,) = step["changes"]
        assume = step["assume"]
        assert (assume["at"], assume["values"]) == (change["at"], change["removed"])
        state = state | {place_of(assume): set(assume["values"])}
        states = states | {("assumed", True): state}
        for index, link in enumerate(step["chain"]):
            assert state is not None and "chain" not in link
            state = states["link", index] = self.check(link, state, states)
        assert state is None, step

    def seen(self, grounds):
        """The state of a reader who knows only the puzzle and these facts."""
        state = dict(self.given)
        for ground in grounds:
            if not self.is_edge(ground):
                state[place_of(ground)] = state[place_of(ground)] & self.allowed(ground)
        return state

    def follows(self, step, grounds):
        state = self.seen(grounds)
        if not step["changes"]:
            return self.breaks(step, state, None, grounds)
        return all(
            self.is_refuted(step, state | {place_of(change): {value}}, place_of(change), grounds)
            for change in step["changes"]
            for value in state[place_of(change)] - set(change["left"])
        )

    def is_refuted(self, step, state, place, grounds):
        if "chain" not in step:
            return self.breaks(step, state, place, grounds)
        (value,) = state[place]
        return value in step["assume"]["values"] and self.chain_holds(step["chain"], state)

    def chain_holds(self, chain, state):
        """Whether these links' rules, each at its own places, lead to a contradiction."""
        for link in chain:
            sides = [g for g in link["grounds"] if self.is_edge(g)]
            if not link["changes"]:
                return self.breaks(link, state, None, sides)
            for place in map(place_of, link["changes"]):
                trials = {value: state | {place: {value}} for value in state[place]}
                left = {v for v, t in trials.items() if not self.breaks(link, t, place, sides)}
                if not left:
                    return True
                state = state | {place: left}
        return False

    def allowed(self, ground):
        if "left" in ground:
            return set(ground["left"])
        return {m for m in self.given[ground["at"]] if m >> ground["side"] & 1 == ground["cable"]}

    def is_edge(self, ground):
        return False


class NetReplay(Replay):
    def __init__(self, puzzle):
        tiles, walls = puzzle["tiles"], {tuple(wall) for wall in puzzle.get("walls", [])}
        self.is_tree = puzzle["mode"] != "classic"
        self.ends = [mask.bit_count() for mask in tiles]
        self.filled = [tile for tile, mask in enumerate(tiles) if mask]
        self.given, self.joints = {}, {}
        for tile, cell in enumerate(cells(puzzle)):
            mask, n = tiles[tile], len(cell["beside"])
            turns = range(1 if tile in puzzle["locked"] else n)
            self.given[tile] = {(mask << t | mask >> n - t) & (1 << n) - 1 for t in turns}
            self.joints[tile] = {
                side: tuple(met)
                for side, met in enumerate(cell["beside"])
                if met and mask and tiles[met[0]] and not walls & {(tile, side), tuple(met)}
            }

    def is_edge(self, ground):
        return "side" in ground and ground["side"] not in self.joints[ground["at"]]

    def named(self, step):
        if "chain" in step:
            return {step["assume"]["at"]}
        assert step["places"][0] == step["changes"][0]["at"]
        return {ground["at"] for ground in step["grounds"]}

    def breaks(self, step, state, tile, grounds):
        (mask,), joints = state[tile], self.joints[tile]
        if any(self.is_edge(ground) and mask >> ground["side"] & 1 for ground in grounds):
            return True
        for side, (other, back) in joints.items():
            if all(theirs >> back & 1 != mask >> side & 1 for theirs in state[other]):
                return True
        if step["rule"] == "pair":
            other, _ = joints.get(mask.bit_length() - 1, (None, None))
            is_pair = other in step["places"] and self.ends[tile] == self.ends[other] == 1
            return is_pair and len(self.filled) > 2
        if step["rule"] not in ("loop", "island"):
            return False
        known = self.known_ends(tile, state)
        if step["rule"] == "loop":
            return self.is_tree and sum(known.values()) >= 2 * len(known)
        is_sealed = all(known[member] == self.ends[member] for member in known)
        return is_sealed and len(known) < len(self.filled) and known.keys() <= set(step["places"])

    def known_ends(self, tile, state):
        """For each tile that known cables join to this one, how many of them it has."""
        part, ends = [tile], Counter({tile: 0})
        for here in part:
            for side, (other, back) in self.joints[here].items():
                if all(m >> side & 1 for m in state[here]) or all(
                    m >> back & 1 for m in state[other]
                ):
                    ends[here] += 1
                    part += [other] * (other not in part)
        return ends


class BridgesReplay(Replay):
    def __init__(self, puzzle):
        self.plain = Plain.of(puzzle)
        self.given = {line: set(range(self.plain.most + 1)) for line in self.plain.lines}
        self.lines_at = [self.plain.at(node) for node in range(len(self.plain.needs))]

    def named(self, step):
        """Some end of each line that it narrows, and all of a group that it says is sealed."""
        for change in step["changes"]:
            assert step["places"][0] in change["at"]
        if step["rule"] == "island":
            return {node for ground in step["grounds"] for node in ground["at"]}
        return set()

    def breaks(self, step, state, line, grounds):
        plain, rule, places = self.plain, step["rule"], set(step["places"])

        def spare(node, pick):
            return sum(pick(state[line]) for line in self.lines_at[node]) - plain.needs[node]

        if rule in ("fill", "full"):
            return spare(*places, max) < 0 if rule == "fill" else spare(*places, min) > 0
        if rule == "crossing":
            return any(
                min(state[a]) and min(state[b]) for a, b in plain.crossings if line in (a, b)
            )
        joined = [k for k in state if (max if rule == "lifeline" else min)(state[k])]
        groups = [g for g in parts(range(len(plain.needs)), joined) if len(g) < len(plain.needs)]
        if rule == "lifeline":
            return any(group <= places for group in groups)
        return any(
            group <= places and all(plain.needs[n] is not None and not spare(n, min) for n in group)
            for group in groups
        )
