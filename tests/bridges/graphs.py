"""Small graphs for the tests, and slow, obvious ways to reason about them."""

from itertools import combinations, product
from typing import NamedTuple

from tests.net.boards import parts


def web(rings, spokes, clues, **keys):
    return {"version": 1, "kind": "web", "rings": rings, "spokes": spokes, "clues": clues, **keys}


def hashi(*rows, max_bridges=2, **keys):
    islands = [
        [x, y, None if cell == "?" else int(cell)]
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell != "."
    ]
    size = {"width": len(rows[0]), "height": len(rows), "max_bridges": max_bridges}
    return {"version": 1, "kind": "hashi", **size, "islands": islands, **keys}


class Plain(NamedTuple):
    """A puzzle's graph, worked out with none of the product's code."""

    needs: list
    lines: list
    crossings: list
    most: int

    @classmethod
    def of(cls, puzzle):
        if puzzle["kind"] == "web":
            return cls._of_web(puzzle["spokes"], puzzle["clues"])
        places = [(x, y) for x, y, _ in puzzle["islands"]]
        spans = {}
        for (a, (x, y)), (b, (right, bottom)) in combinations(enumerate(places), 2):
            cells = set(product(range(x, right + 1), range(y, bottom + 1)))
            if (x == right or y == bottom) and len(cells & set(places)) == 2:
                spans[a, b] = cells - set(places)
        crossings = [pair for pair in combinations(spans, 2) if spans[pair[0]] & spans[pair[1]]]
        needs = [number for _, _, number in puzzle["islands"]]
        return cls(needs, list(spans), crossings, puzzle["max_bridges"])

    @classmethod
    def _of_web(cls, spokes, clues):
        rings = [range(first, first + spokes) for first in range(1, len(clues), spokes)]
        lines = [(max(knot - spokes, 0), knot) for ring in rings for knot in ring]
        lines += [tuple(sorted((ring[i - 1], ring[i]))) for ring in rings for i in range(spokes)]
        needs = [None if c is None else c - (k in rings[-1]) for k, c in enumerate(clues)]
        return cls(needs, sorted(lines), [], 1)

    def at(self, node):
        return [line for line in self.lines if node in line]

    def parts(self, lines):
        return parts(range(len(self.needs)), lines)

    def solutions(self):
        """By giving each line every count in turn, and judging only finished nodes."""
        partials = [{}]
        for line in self.lines:
            done = [n for n in line if self.at(n)[-1] == line and self.needs[n] is not None]
            longer = (p | {line: count} for p in partials for count in range(self.most + 1))
            partials = [
                counts
                for counts in longer
                if all(sum(map(counts.get, self.at(node))) == self.needs[node] for node in done)
            ]
        return [
            [[*line, count] for line, count in counts.items() if count]
            for counts in partials
            if len(self.parts(line for line in counts if counts[line])) == 1
            and not any(counts[one] and counts[other] for one, other in self.crossings)
            and all(self.at(node) or not need for node, need in enumerate(self.needs))
        ]


def random_puzzle(random):
    """Numbers taken from random counts, so that there may be no, one or several solutions."""
    if random.random() < 0.4:
        rings, spokes = random.choice([(1, 3), (1, 4), (1, 5), (1, 6), (2, 3)])
        puzzle = web(rings, spokes, [0] * (1 + rings * spokes))
    else:
        rows = ["".join(random.choices("0.", (3, 4), k=4)) for _ in range(3)]
        puzzle = hashi(*rows, "0.0.", max_bridges=random.choice([1, 2, 2, 3]))
    plain = Plain.of(puzzle)
    counts = {line: random.randint(random.random() < 0.6, plain.most) for line in plain.lines}
    for pair in plain.crossings:
        counts[random.choice(pair)] *= random.random() < 0.1
    clues = [
        None if random.random() < 0.1 else sum(map(counts.get, plain.at(node))) - need
        for node, need in enumerate(plain.needs)
    ]
    if puzzle["kind"] == "web":
        return puzzle | {"clues": clues}
    islands = zip(puzzle["islands"], clues, strict=True)
    return puzzle | {"islands": [[x, y, clue] for (x, y, _), clue in islands]}
