"""The sentences of an explanation of a web or a Hashi. Each step is told from one node."""

from collections.abc import Callable

from netforge.core.explainer import counted, listed
from netforge.kinds.bridges.graph import Graph


class Wording:
    def __init__(self, graph: Graph, counts: Callable[[int], list[int]]) -> None:
        """`counts` gives what the reader knows of a line."""
        self.graph = graph
        self.counts = counts
        self.noun = graph.noun

    def fill(self, node: int, slack: int) -> str:
        if slack:
            most = self.graph.clue(node) + slack
            return f"{self._this(node)} could get no more than {counted(most, self.noun)} in all."
        if sum(max(self.counts(line)) > 0 for line in self.graph.lines_at(node)) == 1:
            return f"{self._this(node)} has just one line that it can use."
        return f"{self._this(node)} needs every {self.noun} that it can still get."

    def full(self, node: int, slack: int) -> str:
        if slack:
            return f"{self._this(node)} has room for only {counted(slack, f'more {self.noun}')}."
        return f"{self._this(node)} has its number, and can take no more {self.noun}s."

    def miscount(self, node: int, is_short: bool) -> str:
        if is_short:
            return f"{self._this(node)} can no longer get its number."
        return f"{self._this(node)} now has too many {self.noun}s."

    def crossing(self, used: int, line: int) -> str:
        start = self.graph.one_end[used]
        way, place = self.graph.heading(used, start), self.graph.place(start)
        return f"The {self.noun} {way} from {place} crosses {self._line(line)}."

    def island(self, line: int, count: int, size: int) -> str:
        return (
            f"With {counted(count, self.noun)} on {self._line(line)}, a group of {size} would "
            "all have their numbers, and be cut off from the rest."
        )

    def lifeline(self, line: int, part: set[int]) -> str:
        return f"Only {self._line(line)} can still join {self._part(part)} to the rest."

    def split(self, part: set[int], is_full: bool) -> str:
        if is_full:
            return f"A group of {len(part)} now all have their numbers, cut off from the rest."
        return f"No line can now join {self._part(part)} to the rest."

    def what_if(self, line: int, count: int, steps: int) -> str:
        return (
            f"Suppose that {self._line(line)} has {self._amount([count])}. "
            f"After {counted(steps, 'step')}, that breaks a rule."
        )

    def conclusion(self, node: int, lines: list[int]) -> str:
        """What is left for these lines of the node."""
        if not lines:
            return ""
        if not all(map(self.counts, lines)):
            return "That leaves the line no count."
        ways: dict[str, list[str]] = {}
        for line in lines:
            amount = self._amount(self.counts(line))
            ways.setdefault(amount, []).append(self.graph.heading(line, node))
        return f"So it has {', and '.join(self._clause(*way) for way in ways.items())}."

    def _clause(self, amount: str, headings: list[str]) -> str:
        if amount.startswith("no "):
            return f"{amount} {listed(headings, 'or')}"
        if len(headings) > 1 and self.graph.most > 1:
            return f"{amount} each {listed(headings)}"
        return f"{amount} {listed(headings)}"

    def _amount(self, counts: list[int]) -> str:
        most = self.graph.most
        if counts == [0]:
            return f"no {self.noun}"
        if most == 1:
            return f"a {self.noun}"
        if len(counts) == 1:
            return counted(counts[0], self.noun)
        if counts == list(range(counts[0], most + 1)):
            return f"at least {counted(counts[0], self.noun)}"
        if counts == list(range(counts[-1] + 1)):
            return f"at most {counted(counts[-1], self.noun)}"
        return f"{listed(list(map(str, counts)), 'or')} {self.noun}s"

    def _this(self, node: int) -> str:
        return f"This {self.graph.label(node)}"

    def _line(self, line: int) -> str:
        node = self.graph.one_end[line]
        return f"the line {self.graph.heading(line, node)} from this {self.graph.label(node)}"

    def _part(self, part: set[int]) -> str:
        name = self.graph.name(min(part))
        return name if len(part) == 1 else f"the group of {len(part)} that includes {name}"
