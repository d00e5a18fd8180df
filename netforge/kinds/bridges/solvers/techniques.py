"""This says where to look for each named what-if of Web and Hashi, and what its sentence tells.

In each of them "this" node is an end of the assumed line. Most also name one "other" node.
"""

from collections.abc import Iterator

from netforge.engine.easiest_chain import Pattern
from netforge.engine.knowledge import Attempt, Deduction
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.solvers.reach import Reach
from netforge.kinds.bridges.solvers.wording import Args, Wording

# By the key of its message, the technique that a step belongs to. The simplest come first.
TECHNIQUE_OF = {
    "dead_ends": "dead ends",
    "next_door": "dead ends next door",
    "cut_off": "cutting off a region",
    "sealed_off": "cutting off a region",
    "shared_too_few": "shared neighbours",
    "shared_too_many": "shared neighbours",
    "fenced": "fencing in",
    "fenced_by_both": "fencing in",
}
NEEDS_CROSSINGS = "fencing in"


def crossings(graph: Graph, line: int) -> Iterator[Attempt]:
    """Yield the crossing rule for each line across this one."""
    entry = graph.first_crossing[line]
    while entry >= 0:
        yield ("crossing", line, (graph.crosser[entry],))
        entry = graph.next_crossing[entry]


class Techniques:
    def __init__(self, graph: Graph, reach: Reach, wording: Wording) -> None:
        self.graph = graph
        self.ends, self.lines_at = reach.ends, reach.lines_at
        self.wording = wording

    def patterns(
        self, options: list[int], line: int, count: int, longest: int
    ) -> Iterator[Pattern]:
        """Yield the techniques that may rule a count out, the simplest first."""
        ends = self.ends[line]
        for node in ends:
            yield Pattern("dead_ends", [self._fill(node), _sealed(node)], "island", [node])
        if count:
            blocks = [*crossings(self.graph, line), *map(self._full, ends)]
            yield Pattern("cut_off", [*blocks, ("lifeline", 0, ())], "lifeline", ends[:1])
        yield Pattern("sealed_off", [*map(self._fill, ends), *map(_sealed, ends)], "island", ends)
        if longest < 3:
            return
        for node in ends:
            for other in self._neighbours(options, node):
                if count and other not in ends:
                    attempts = [self._full(node), self._fill(other), _sealed(other)]
                    yield Pattern("next_door", attempts, None, [node, other], attempts)
        for node in ends:
            yield from self._rivalries(options, node)
        yield from self._fences_from_both(options, ends)

    def _rivalries(self, options: list[int], node: int) -> Iterator[Pattern]:
        """Yield the ways in which a node's lines can spoil two lines of one other node."""
        shared: dict[int, list[int]] = {}
        for between in self._neighbours(options, node):
            for other in self._neighbours(options, between):
                if other != node:
                    shared.setdefault(other, []).append(between)
        for other, both in shared.items():
            if len(both) > 1:
                for key, outer, inner in (
                    ("shared_too_few", self._fill, self._full),
                    ("shared_too_many", self._full, self._fill),
                ):
                    kept = [outer(node), outer(other)]
                    attempts = [kept[0], *map(inner, both), kept[1]]
                    yield Pattern(key, attempts, None, [node, other], kept)
        for other, fences in self._fences(options, node).items():
            blocks = [*fences, *map(self._full, shared.get(other, ()))]
            if len(blocks) > 1:
                kept = [self._fill(node), self._fill(other)]
                yield Pattern("fenced", [kept[0], *blocks, kept[1]], None, [node, other], kept)

    def _fences_from_both(self, options: list[int], ends: list[int]) -> Iterator[Pattern]:
        near, far = (self._fences(options, node) for node in ends)
        for other in near:
            if other in far:
                kept = [*map(self._fill, ends), self._fill(other)]
                attempts = [*kept[:2], *near[other], *far[other], kept[2]]
                yield Pattern("fenced_by_both", attempts, None, [ends[0], other], kept)

    def _fences(self, options: list[int], node: int) -> dict[int, list[Attempt]]:
        """Gather the open lines that this node's could cross, by the nodes at their ends."""
        fences: dict[int, list[Attempt]] = {}
        for line in self.lines_at[node]:
            for attempt in crossings(self.graph, line) if options[line].bit_count() > 1 else ():
                (crossed,) = attempt[2]
                for other in self.ends[crossed] if options[crossed].bit_count() > 1 else ():
                    fences.setdefault(other, []).append(attempt)
        return fences

    def _neighbours(self, options: list[int], node: int) -> list[int]:
        """List the nodes at the far ends of a node's open lines."""
        lines = self.lines_at[node]
        return [sum(self.ends[line]) - node for line in lines if options[line].bit_count() > 1]

    def _fill(self, node: int) -> Attempt:
        return "fill", node, self.lines_at[node]

    def _full(self, node: int) -> Attempt:
        return "full", node, self.lines_at[node]

    def told(self, pattern: Pattern, links: list[Deduction]) -> tuple[Args, list[int]]:
        """Give the arguments that a technique's sentence adds, and the nodes to mark."""
        key, node, part = pattern.key, pattern.places[0], links[-1].places
        wording = self.wording
        if key == "dead_ends":
            return wording.trio(node, part), [node, *part]
        if key == "cut_off":
            return wording.part(part), [node, *part]
        if key == "sealed_off":
            return {"count": len(part)}, [node, *part, *pattern.places]
        other = pattern.places[1]
        args: Args = {"rival": wording.name(other)}
        if key != "fenced_by_both":
            args["then"] = wording.conclusion(node, links[0].left)["has"]
        if key == "next_door":
            args |= {"forced": wording.conclusion(other, links[1].left)["has"], "count": len(part)}
            return args, [node, other, *part]
        if key == "fenced":
            args["count"] = sum(link.rule == "full" for link in links)
        counted = [link.places[0] for link in links if link.rule != "crossing"]
        return args, [node, other, *counted]


def _sealed(node: int) -> Attempt:
    return "island", node, ()
