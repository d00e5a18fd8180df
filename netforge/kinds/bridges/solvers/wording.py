"""These make the arguments of the messages `steps.bridges`, which words/en/steps.toml describes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from netforge.engine.knowledge import values_in
from netforge.kinds.bridges.graph import Graph

Args = dict[str, Any]


class Wording:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def node(self, node: int) -> Args:
        return {"noun": self.graph.noun, "clue": self.graph.label(node)}

    def line(self, node: int, line: int) -> Args:
        return self.node(node) | {"way": self.graph.heading(line, node)}

    def across(self, start: int, used: int) -> Args:
        return {"start": self.name(start), "start_way": self.graph.heading(used, start)}

    def supposing(self, node: int, line: int, options: int) -> Args:
        return self.line(node, line) | {
            "amount": _amount(self.graph.noun, self.graph.most, options)
        }

    def part(self, part: list[int]) -> Args:
        return {"part": {"count": len(part), "member": self.name(part[0])}}

    def trio(self, node: int, group: list[int]) -> Args:
        """Guides call a node between two dead ends by their numbers, as 1-2-1."""
        graph = self.graph
        neighbours = {graph.beyond(line, node) for line in graph.lines_at(node)}
        others = sorted(graph.clue(other) for other in group if other in neighbours)
        is_plain = all(graph.clue(member) == graph.need[member] for member in group)
        if len(group) == 3 and len(others) == 2 and is_plain:
            return {"numbers": f"{others[0]}-{graph.clue(node)}-{others[1]}"}
        return {"numbers": "none"}

    def conclusion(self, node: int, left: dict[int, int]) -> Args:
        graph = self.graph
        lines = [(graph.heading(line, node), options) for line, options in left.items()]
        return self.node(node) | {"has": _has(graph.noun, graph.most, *lines)}

    def closing(self, node: int, lines: Iterable[int]) -> Args:
        return self.node(node) | {"ways": [self.graph.heading(line, node) for line in lines]}

    def name(self, node: int) -> Args:
        return {"clue": self.graph.label(node), "at": self.graph.where(node), "place": node}


@lru_cache(maxsize=4096)
def _has(noun: str, most: int, *lines: tuple[str | int, int]) -> Args:
    ways: dict[int, list[str | int]] = {}
    for way, options in lines:
        ways.setdefault(options, []).append(way)
    clauses = [
        {
            "shape": "none" if options == 1 else "each" if len(alike) > 1 else "plain",
            "amount": _amount(noun, most, options),
            "ways": alike,
        }
        for options, alike in ways.items()
    ]
    return {"others": clauses[:-1], "last": clauses[-1]}


def _amount(noun: str, most: int, options: int) -> Args:
    counts = values_in(options)
    if counts == [0] or most == 1:
        return {"form": f"{'a' if counts[0] else 'no'}_{noun}", "count": counts[0]}
    if len(counts) == 1:
        return {"form": "exactly", "count": counts[0]}
    if counts == list(range(counts[0], most + 1)):
        return {"form": "at_least", "count": counts[0]}
    if counts == list(range(counts[-1] + 1)):
        return {"form": "at_most", "count": counts[-1]}
    return {"form": "one_of", "count": counts}
