"""The way through a web or a Hashi."""

from collections.abc import Iterator
from itertools import groupby

from netforge.core.explainer import Explainer, Told, values_in
from netforge.core.levels import level_of_rules
from netforge.core.puzzle import Step
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.rules import Solver
from netforge.kinds.bridges.terms import CROSSING, FILL, FULL, ISLAND, LIFELINE, NO_LINE, RULES
from netforge.kinds.bridges.wording import Wording

LEVEL_OF = level_of_rules(RULES, easy=3)

Entry = tuple[int, int, int, int]  # see Solver.record


class BridgesExplainer(Explainer):
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.solver = Solver(graph, False)
        super().__init__(self.solver, [(2 << graph.most) - 1] * graph.line_count)
        self.wording = Wording(graph, self._counts)

    def address(self, place: int) -> list[int]:
        return [self.graph.one_end[place], self.graph.other_end[place]]

    def network_step(self) -> Told | None:
        self.solver.try_network_rules()
        entries = sorted(self.record, key=lambda entry: (entry[2] != NO_LINE, entry[0]))
        self.record.clear()
        return next(self.tell(entries, False), None)

    def what_if(self, rule: str, place: int, value: int, chain: list[Step]) -> Step:
        node = self.graph.one_end[place]
        reason = self.wording.what_if(place, value, len(chain))
        return self._step(rule, node, reason, {place: ~(1 << value)})

    def tell(self, entries: list[Entry], with_grounds: bool) -> Iterator[Told]:
        for (is_counting, cause), run in groupby(entries, lambda e: (e[0] <= FULL, e[1])):
            if is_counting:
                yield from self._tell_node(cause, list(run))
                continue
            for rule, _, line, allowed in run:
                if line == NO_LINE:
                    yield self._tell_split(rule, cause)
                elif self.options[line] & ~allowed and rule == CROSSING:
                    yield self._tell_crossing(cause, line)
                elif self.options[line] & ~allowed:
                    yield self._tell_network(rule, line, allowed, with_grounds)

    def _tell_node(self, node: int, entries: list[Entry]) -> Iterator[Told]:
        """Fill, and then full. The reader may know more by now than the round began with."""
        lines = self.graph.lines_at(node)
        for rule in (FILL, FULL):
            pick, sign = (max, 1) if rule == FILL else (min, -1)
            bounds = {line: pick(self._counts(line)) for line in lines}
            slack = sign * (sum(bounds.values()) - self.graph.need[node])
            if slack < 0:
                reason = self.wording.miscount(node, is_short=rule == FILL)
                yield Told(self._step(RULES[rule], node, reason, {}), set(), set(lines))
                return
            named = {line for entry_rule, _, line, _ in entries if entry_rule == rule}
            allowed = {
                line: sum(1 << n for n in self._counts(line) if abs(n - bounds[line]) <= slack)
                for line in lines
                if line in named
            }
            if narrowed := {k: left for k, left in allowed.items() if left != self.options[k]}:
                tell = self.wording.fill if rule == FILL else self.wording.full
                step = self._step(RULES[rule], node, tell(node, slack), narrowed)
                yield Told(step, set(narrowed), set(lines))

    def _tell_crossing(self, used: int, line: int) -> Told:
        node, reason = self.graph.one_end[line], self.wording.crossing(used, line)
        return Told(self._step("crossing", node, reason, {line: 1}), {line}, {used, line})

    def _tell_network(self, rule: int, line: int, allowed: int, with_grounds: bool) -> Told:
        graph = self.graph
        ends = self.address(line)
        if rule == ISLAND:
            joins = self._sure_lines()
            joins[line] = 1
            part = graph.group_of(ends[0], joins)
            reason = self.wording.island(line, (~allowed).bit_length() - 1, len(part))
        else:
            joins = self._possible_lines()
            joins[line] = 0
            part = min((graph.group_of(end, joins) for end in ends), key=len)
            reason = self.wording.lifeline(line, part)
        grounds = self._lines_around(part, rule == ISLAND) if with_grounds else set()
        step = self._step(RULES[rule], ends[0], reason, {line: allowed})
        return Told(step, {line}, grounds | {line})

    def _tell_split(self, rule: int, node: int) -> Told:
        """The contradiction of a part that is sealed off, or that no line can reach."""
        graph = self.graph
        joins = self._sure_lines() if rule == ISLAND else self._possible_lines()
        part = graph.group_of(node, joins)
        if rule == LIFELINE:
            outside = next(other for other in range(graph.node_count) if other not in part)
            part = min(part, graph.group_of(outside, joins), key=len)
        reason = self.wording.split(part, is_full=rule == ISLAND)
        step = self._step(RULES[rule], min(part), reason, {})
        return Told(step, set(), self._lines_around(part, rule == ISLAND))

    def _step(self, rule: str, node: int, reason: str, allowed: dict[int, int]) -> Step:
        """With nothing in `allowed`, the reason is a contradiction by itself."""
        changes = [self.change(line, options) for line, options in allowed.items()]
        step: Step = {
            "rule": rule,
            "level": LEVEL_OF[rule],
            "place": self.graph.place(node),
            "reason": f"{reason} {self.wording.conclusion(node, list(allowed))}".strip(),
            "changes": changes,
        }
        is_possible = changes and all(change["left"] for change in changes)
        return step if is_possible else step | {"contradiction": True}

    def _counts(self, line: int) -> list[int]:
        return values_in(self.options[line])

    def _sure_lines(self) -> list[int]:
        return [1 - (options & 1) for options in self.options]

    def _possible_lines(self) -> list[int]:
        return [options >> 1 for options in self.options]

    def _lines_around(self, part: set[int], inside_too: bool) -> set[int]:
        graph = self.graph
        return {
            line
            for node in part
            for line in graph.lines_at(node)
            if inside_too or graph.beyond(line, node) not in part
        }
