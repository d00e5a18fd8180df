"""A graph's rules as a formula for the SAT solver."""

from netforge.engine.sat import Formula, Link
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.terms import UNNUMBERED


def formula_of(graph: Graph) -> Formula:
    formula = Formula()
    counts = [formula.unary(graph.most) for _ in range(graph.line_count)]
    formula.values = [dict(enumerate(count, 1)) for count in counts]
    formula.nodes = list(range(graph.node_count))
    for line, count in enumerate(counts):
        formula.links.append(Link(graph.one_end[line], graph.other_end[line], count[0]))
        crossing = graph.first_crossing[line]
        while crossing >= 0:
            if graph.crosser[crossing] > line:
                formula.add([-count[0], -counts[graph.crosser[crossing]][0]])
            crossing = graph.next_crossing[crossing]
    for node in formula.nodes:
        if graph.need[node] != UNNUMBERED:
            formula.add_total([counts[line] for line in graph.lines_at(node)], graph.need[node])
    return formula
