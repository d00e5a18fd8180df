"""This explains a web or a Hashi. Each step is told from one node."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from netforge.engine.chains import Chain
from netforge.engine.easiest_chain import Pattern
from netforge.engine.explainer import Explainer, Outlined
from netforge.engine.knowledge import Attempt, Deduction, Ground, Knowledge, values_in
from netforge.engine.levels import level_of_rules
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.solvers.logic import Solver
from netforge.kinds.bridges.solvers.reach import Reach, fewest
from netforge.kinds.bridges.solvers.techniques import TECHNIQUE_OF, Techniques, crossings
from netforge.kinds.bridges.solvers.wording import Wording
from netforge.kinds.bridges.terms import FULL, NO_LINE, RULES, UNNUMBERED

LEVEL_OF = level_of_rules(RULES, easy=3)
NONE = 1  # the options of a line that has no bridge

Entry = tuple[int, int, int, int]  # see Solver.record


class BridgesExplainer(Explainer):
    """An attempt with no targets looks only for a contradiction."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.solver = Solver(graph, False)
        self.reach = Reach(graph)
        self.ends, self.lines_at = self.reach.ends, self.reach.lines_at
        self.wording = Wording(graph)
        self.techniques = Techniques(graph, self.reach, self.wording)
        self.fills: list[Attempt] = [
            ("fill", node, lines) for node, lines in enumerate(self.lines_at)
        ]
        self.fulls: list[Attempt] = [
            ("full", node, lines) for node, lines in enumerate(self.lines_at)
        ]
        given = [(2 << graph.most) - 1] * graph.line_count
        super().__init__(self.solver, given, LEVEL_OF, TECHNIQUE_OF)

    def address(self, place: int) -> list[int]:
        return self.ends[place]

    def where(self, subject: int) -> dict[str, Any]:
        return self.graph.where(subject)

    def is_move(self, before: int, left: int) -> bool:
        return left == NONE or fewest(left) > fewest(before)

    def attempts(self, entries: list[Entry]) -> Iterator[Attempt]:
        counted = -1
        for rule, cause, line, _ in entries:
            if rule > FULL:
                yield (RULES[rule], cause, () if line == NO_LINE else (line,))
            elif cause != counted:
                yield self.fills[cause]
                yield self.fulls[cause]
            counted = -1 if rule > FULL else cause

    def every_attempt(self) -> list[Attempt]:
        lines = self.open_places()
        nodes = sorted({node for line in lines for node in self.ends[line]})
        return [
            *(counts[node] for node in nodes for counts in (self.fills, self.fulls)),
            *(attempt for line in lines for attempt in crossings(self.graph, line)),
            *(("island", node, ()) for node in nodes),
            *((rule, 0, (line,)) for rule in ("island", "lifeline") for line in lines),
            ("lifeline", 0, ()),
        ]

    def network_deduction(self) -> Deduction | None:
        self.solver.try_network_rules()
        entries = sorted(self.take_record(), key=lambda entry: (entry[2] != NO_LINE, entry[0]))
        return next(self._deductions(entries), None)

    def outline_of(self, entries: list[Entry]) -> Iterator[Outlined]:
        return map(self.outlined, self._deductions(entries))

    def _deductions(self, entries: list[Entry]) -> Iterator[Deduction]:
        for attempt in self.attempts(entries):
            if deduction := self.deduce(self.known, attempt):
                yield deduction

    def patterns(
        self, place: int, value: int, leads: Iterable[Attempt], longest: int
    ) -> Iterable[Pattern]:
        return self.techniques.patterns(self.known.options, place, value, longest)

    def what_if(
        self,
        rule: str,
        chain: Chain,
        pattern: Pattern | None,
        links: list[Deduction],
        grounds: list[Ground],
    ) -> Deduction:
        line, wording = chain.place, self.wording
        left = {line: self.known.options[line] ^ chain.assumed}
        node = pattern.places[0] if pattern else self.ends[line][0]
        args = wording.supposing(node, line, chain.assumed) | wording.conclusion(node, left)
        if not pattern:
            args["count"] = len(links)
            return Deduction(rule, "bridges.what_if", args, [node], left, grounds)
        more, places = self.techniques.told(pattern, links)
        key = f"bridges.{pattern.key}"
        return Deduction(rule, key, args | more, _from(node, places), left, grounds)

    def deduce(self, known: Knowledge, attempt: Attempt) -> Deduction | None:
        rule, cause, targets = attempt
        if rule in ("fill", "full"):
            return self._counting(known, rule, cause, targets)
        if not targets:
            return self._sealed(known, cause) if rule == "island" else self._unreachable(known)
        if rule == "crossing":
            return self._crossing(known, cause, targets[0])
        if rule == "island":
            return self._island(known, targets[0])
        return self._lifeline(known, targets[0])

    def _counting(
        self, known: Knowledge, rule: str, node: int, targets: tuple[int, ...]
    ) -> Deduction | None:
        """Fill rests on the most that each line can take, and full on the least that each has."""
        lines, need = self.lines_at[node], self.reach.needs[node]
        if need == UNNUMBERED:
            return None
        options = known.options
        found = _counted(rule, need, self.graph.most, tuple([options[line] for line in lines]))
        if not found:
            return None
        key, slack, outcomes = found
        left, grounds = {}, []
        for index, line in enumerate(lines):
            allowed, lost = outcomes[index]
            if options[line] & ~allowed and line in targets:
                left[line] = options[line] & allowed
                lost = allowed & ~options[line]
            if lost:
                grounds.append(self.ground(line, lost))
        if slack is not None and not left:
            return None
        if not known.is_told:
            args = {}
        elif slack is None:
            args = self.wording.node(node)
        elif key == "bridges.full":
            args = self.wording.closing(node, left)
        else:
            args = self.wording.conclusion(node, left)
            if key == "bridges.few_to_spare":
                args |= {"count": self.graph.clue(node) + slack, "spare": slack}
            elif key == "bridges.little_room":
                args["count"] = slack
        return Deduction(rule, key, args, [node], left, grounds)

    def _crossing(self, known: Knowledge, used: int, line: int) -> Deduction | None:
        if known.options[used] & NONE or known.options[line] == NONE:
            return None
        node, start, wording = self.ends[line][0], self.ends[used][0], self.wording
        left = {line: known.options[line] & NONE}
        grounds = [self.ground(used, NONE), *self.own_ground(known, line, ~NONE)]
        key = "bridges.crossing" if left[line] else "bridges.crossed"
        args = wording.line(node, line) | wording.across(start, used)
        return Deduction("crossing", key, args, [node, start], left, grounds)

    def _island(self, known: Knowledge, line: int) -> Deduction | None:
        node, options = self.ends[line][0], known.options[line]
        others = sum([fewest(known.options[k]) for k in self.lines_at[node] if k != line])
        count = self.reach.needs[node] - others  # the one count that would fill this end
        if count < 1 or not options >> count & 1:
            return None
        if options == 1 << count:
            return self._sealed(known, node)
        trial = known.options.copy()
        trial[line] = 1 << count
        if not (group := self.reach.sealed_group(node, trial)):
            return None
        left = {line: options ^ 1 << count}
        grounds = self._bridges_in(known, group, line) + self.own_ground(known, line, 1 << count)
        args = self.wording.supposing(node, line, 1 << count) | self.wording.conclusion(node, left)
        args["count"] = len(group)
        return Deduction("island", "bridges.island", args, _from(node, group), left, grounds)

    def _sealed(self, known: Knowledge, node: int) -> Deduction | None:
        if not (group := self.reach.sealed_group(node, known.options)):
            return None
        grounds = self._bridges_in(known, group, NO_LINE)
        return Deduction("island", "bridges.sealed", self.wording.part(group), group, {}, grounds)

    def _lifeline(self, known: Knowledge, line: int) -> Deduction | None:
        if known.options[line] == NONE:
            return self._unreachable(known)
        if not known.options[line] & NONE:
            return None
        trial = known.options.copy()
        trial[line] = NONE
        if not (part := self.reach.smaller_side(line, trial)):
            return None
        node, left, wording = self.ends[line][0], {line: known.options[line] ^ NONE}, self.wording
        grounds = self._shut_lines(part, line) + self.own_ground(known, line, NONE)
        args = wording.line(node, line) | wording.part(part) | wording.conclusion(node, left)
        return Deduction("lifeline", "bridges.lifeline", args, _from(node, part), left, grounds)

    def _unreachable(self, known: Knowledge) -> Deduction | None:
        if not (part := self.reach.smallest_part(known.options)):
            return None
        args, grounds = self.wording.part(part), self._shut_lines(part, NO_LINE)
        return Deduction("lifeline", "bridges.unreachable", args, part, {}, grounds)

    def _bridges_in(self, known: Knowledge, group: list[int], but: int) -> list[Ground]:
        lines = sorted({line for node in group for line in self.lines_at[node]} - {but})
        sure = ((line, fewest(known.options[line])) for line in lines)
        return [self.ground(line, (1 << count) - 1) for line, count in sure if count]

    def _shut_lines(self, part: list[int], but: int) -> list[Ground]:
        lines = self.reach.lines_out_of(part)
        return [self.ground(line, self.given[line] ^ NONE) for line in lines if line != but]


@lru_cache(maxsize=8192)
def _counted(
    rule: str, need: int, most: int, lines: tuple[int, ...]
) -> tuple[str, int | None, list[tuple[int, int]]] | None:
    """Apply fill or full to one node's lines, and return None if that narrows nothing.

    The result is the message, the slack (None if it is negative), and two sets of options for each
    line: those that the rule allows, and those beyond the bound that it uses.
    """
    pick, sign = (max, 1) if rule == "fill" else (min, -1)
    bounds = [pick(values_in(options)) for options in lines]
    slack = sign * (sum(bounds) - need)
    outcomes = [
        (
            sum(1 << n for n in range(most + 1) if slack < 0 or sign * (bound - n) <= slack),
            sum(1 << n for n in range(most + 1) if sign * (n - bound) > 0),
        )
        for bound in bounds
    ]
    if slack < 0:
        return "bridges.too_few" if rule == "fill" else "bridges.too_many", None, outcomes
    if not any(options & ~allowed for options, (allowed, _) in zip(lines, outcomes, strict=True)):
        return None
    if rule == "full":
        return "bridges.little_room" if slack else "bridges.full", slack, outcomes
    if sum(map(bool, bounds)) == 1:
        return "bridges.one_line", slack, outcomes
    return "bridges.few_to_spare" if slack else "bridges.needs_all", slack, outcomes


def _from(node: int, part: list[int]) -> list[int]:
    return list(dict.fromkeys((node, *part)))
