"""This finds the groups that an explanation names, as sorted lists, given each line's options."""

from netforge.kinds.bridges.graph import Graph


def fewest(options: int) -> int:
    """Return the lowest count that these options allow."""
    return (options & -options).bit_length() - 1


def _smallest(parts: list[set[int]]) -> list[int]:
    part = min(parts, key=len)
    return sorted(part)


class Reach:
    def __init__(self, graph: Graph) -> None:
        self.ends = [list(ends) for ends in graph.lines]
        self.needs = list(graph.need)[: graph.node_count]
        self.lines_at = [tuple(graph.lines_at(node)) for node in range(graph.node_count)]

    def sealed_group(self, node: int, options: list[int]) -> list[int]:
        """Return the node's group, if each member has its number and some node is left out."""
        group, queue = {node}, [node]
        for here in queue:
            missing = self.needs[here]
            for line in self.lines_at[here]:
                if not options[line] & 1:
                    missing -= fewest(options[line])
                    if (other := sum(self.ends[line]) - here) not in group:
                        group.add(other)
                        queue.append(other)
            if missing:
                return []
        return sorted(group) if len(group) < len(self.needs) else []

    def smaller_side(self, line: int, options: list[int]) -> list[int]:
        """Return the smaller of the parts at the ends of a shut line, if nothing can join them."""
        one, other = self.ends[line]
        part = self._part(one, options)
        return [] if other in part else _smallest([part, self._part(other, options)])

    def smallest_part(self, options: list[int]) -> list[int]:
        """Return the smallest of the parts that no line can join, if there are several."""
        parts, unseen = [], set(range(len(self.needs)))
        while unseen:
            parts.append(self._part(min(unseen), options))
            unseen -= parts[-1]
        return _smallest(parts) if len(parts) > 1 else []

    def lines_out_of(self, part: list[int]) -> list[int]:
        inside = set(part)
        lines = (line for node in part for line in self.lines_at[node])
        return sorted(line for line in lines if not inside.issuperset(self.ends[line]))

    def _part(self, node: int, options: list[int]) -> set[int]:
        """Gather the nodes that this one could still be joined to."""
        part, queue = {node}, [node]
        for here in queue:
            for line in self.lines_at[here]:
                if options[line] > 1 and (other := sum(self.ends[line]) - here) not in part:
                    part.add(other)
                    queue.append(other)
        return part
