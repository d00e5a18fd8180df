"""A puzzle as the solvers see it, and what they need to be told by its kind."""

from __future__ import annotations

from array import array
from typing import Any

from netforge.core.buffers import ints
from netforge.core.checks import check_whole, shape_fault
from netforge.core.encoder import Encoder
from netforge.core.errors import Fault
from netforge.core.puzzle import Puzzle
from netforge.core.siphash import ID_KEY, SipHash
from netforge.kinds.bridges import terms

UNNUMBERED = terms.UNNUMBERED
TRIPLE_LENGTH = len("[9999,9999,null],")


def read_size(puzzle: Puzzle, key: str, least: int, most: int) -> int:
    return check_whole(f"`{key}`", puzzle.get(key), least, most, shape_fault)


class Graph:
    """One graph's buffers serve one puzzle after another. Lines are numbered in sorted order.

    A node's lines are `incident[stride * node + slot]`, for each slot below its `degree`. The lines
    across a line are a linked list, which starts at `first_crossing` and ends at -1.
    """

    def __init__(self, noun: str, node_room: int, stride: int, crossing_room: int) -> None:
        self.noun = noun  # what a line carries
        self.node_room = node_room
        self.line_room = 2 * node_room
        self.stride = stride
        self.need = ints(node_room)
        self.degree = ints(node_room)
        self.incident = ints(stride * node_room)
        self.one_end = ints(self.line_room)
        self.other_end = ints(self.line_room)
        # A solver packs a node's options into one word, with a field for each of its lines.
        self.field_bits = min(terms.MOST_BRIDGES + 1, terms.NEED_AT // stride)
        self.field_mask = (1 << self.field_bits) - 1
        self.one_field, self.other_field = ints(self.line_room), ints(self.line_room)  # first bits
        self.first_crossing = ints(self.line_room)
        self.next_crossing = ints(2 * crossing_room)
        self.crosser = ints(2 * crossing_room)
        self.counts = ints(self.line_room)  # the solution that is stated, or being made
        self.triples = ints(3 * self.line_room)
        self.text = bytearray(TRIPLE_LENGTH * self.line_room + 2)
        self.hasher = SipHash(ID_KEY)
        self.most = 1  # the highest count
        self.clear(0)

    def clear(self, node_count: int) -> None:
        self.node_count = node_count
        self.line_count = 0
        self.crossing_count = 0
        for node in range(node_count):
            self.degree[node] = 0

    def add_line(self, one: int, other: int) -> int:
        line = self.line_count
        self.line_count += 1
        self.one_end[line] = one
        self.other_end[line] = other
        self.one_field[line] = self.field_bits * self.degree[one]
        self.other_field[line] = self.field_bits * self.degree[other]
        self.first_crossing[line] = -1
        self.incident[self.stride * one + self.degree[one]] = line
        self.degree[one] += 1
        self.incident[self.stride * other + self.degree[other]] = line
        self.degree[other] += 1
        return line

    def add_crossing(self, line: int, across: int) -> None:
        entry = self.crossing_count
        self.crossing_count += 2
        self.crosser[entry] = across
        self.next_crossing[entry] = self.first_crossing[line]
        self.first_crossing[line] = entry
        self.crosser[entry + 1] = line
        self.next_crossing[entry + 1] = self.first_crossing[across]
        self.first_crossing[across] = entry + 1

    @property
    def lines(self) -> list[tuple[int, int]]:
        return [(self.one_end[line], self.other_end[line]) for line in range(self.line_count)]

    def lines_at(self, node: int) -> list[int]:
        return [self.incident[self.stride * node + slot] for slot in range(self.degree[node])]

    def beyond(self, line: int, node: int) -> int:
        """Return the end of a line that is not this node."""
        return self.one_end[line] + self.other_end[line] - node

    def total_at(self, node: int) -> int:
        """Add up `counts` over a node's lines."""
        total = 0
        for slot in range(self.degree[node]):
            total += self.counts[self.incident[self.stride * node + slot]]
        return total

    def bridges(self) -> int:
        """Add up `counts` over the whole board."""
        total = 0
        for line in range(self.line_count):
            total += self.counts[line]
        return total

    def group_of(self, node: int, joins: list[int]) -> set[int]:
        """Gather the nodes that this one reaches, by the lines whose entry in `joins` is not 0."""
        group, queue = {node}, [node]
        for here in queue:
            news = {self.beyond(line, here) for line in self.lines_at(here) if joins[line]} - group
            group |= news
            queue += news
        return group

    def used_across(self, line: int) -> int:
        """Return a line that `counts` uses and that crosses this one, or -1."""
        entry = self.first_crossing[line]
        while entry >= 0:
            if self.counts[self.crosser[entry]]:
                return self.crosser[entry]
            entry = self.next_crossing[entry]
        return -1

    def load(self, puzzle: Puzzle) -> None:
        """Take in a puzzle of this graph's size, and any solution, or raise Fault("shape")."""
        self.read_board(puzzle)
        if "solution" in puzzle:
            self._read_solution(puzzle["solution"])

    def _read_solution(self, rows: Any) -> None:
        if type(rows) is not list:
            raise Fault("shape", "`solution` must be a list of [a, b, count]")
        for line in range(self.line_count):
            self.counts[line] = 0
        line = 0
        for position in range(len(rows)):
            row = rows[position]
            if type(row) is not list or len(row) != 3:
                raise Fault("shape", f"`solution[{position}]` must be [a, b, count]")
            one = self.whole(row[0], self.node_count)
            other = self.whole(row[1], self.node_count)
            count = self.whole(row[2], self.most)
            while line < self.line_count and (
                self.one_end[line] != one or self.other_end[line] != other
            ):
                line += 1
            if line == self.line_count:
                reason = "is not a possible line, or is out of order"
                raise Fault("shape", f"`solution[{position}]` {reason}")
            if count < 1:
                reason = f"must have a count from 1 to {self.most}"
                raise Fault("shape", f"`solution[{position}]` {reason}")
            self.counts[line] = count
            line += 1

    def whole(self, value: Any, most: int) -> int:
        """Return outside input as a number from 0 to `most`, or -1 if it is anything else."""
        if type(value) is not int or value < 0 or value > 0xFFFFFF:
            return -1
        number = value
        return number if number <= most else -1

    def rows_of(self, counts: array[int]) -> list[list[int]]:
        """Turn a count for each line into a pack's `solution`."""
        return [
            [self.one_end[line], self.other_end[line], counts[line]]
            for line in range(self.line_count)
            if counts[line]
        ]

    def write_solution(self, out: Encoder) -> None:
        used = 0
        for line in range(self.line_count):
            self.triples[3 * used] = self.one_end[line]
            self.triples[3 * used + 1] = self.other_end[line]
            self.triples[3 * used + 2] = self.counts[line]
            used += self.counts[line] != 0
        self.write_triples(out, used)

    def write_triples(self, out: Encoder, count: int) -> None:
        """Encode the first `count` of `triples`: two numbers below 10,000, and a count or need."""
        text, at = self.text, 1
        text[0] = 91  # [
        for triple in range(count):
            text[at] = 91
            at += 1
            for part in range(2):
                number = self.triples[3 * triple + part]
                if number >= 100:
                    text[at] = 48 + number // 1000
                    at += number >= 1000  # a leading zero is overwritten
                    text[at] = 48 + number // 100 % 10
                    at += 1
                text[at] = 48 + number // 10 % 10
                at += number >= 10
                text[at] = 48 + number % 10
                text[at + 1] = 44  # ,
                at += 2
            number = self.triples[3 * triple + 2]
            if number == UNNUMBERED:
                text[at], text[at + 1], text[at + 2], text[at + 3] = 110, 117, 108, 108  # null
                at += 3
            else:
                text[at] = 49  # 1, since no need is above 16
                at += number >= 10
                text[at] = 48 + number % 10
            text[at + 1] = 93  # ]
            text[at + 2] = 44
            at += 3
        at -= count != 0
        text[at] = 93
        out.put(bytes(text[: at + 1]))

    def read_board(self, puzzle: Puzzle) -> None:
        """Check the kind's own keys but the size and `solution`, and set the lines and needs."""
        raise NotImplementedError

    def write_board(self, out: Encoder) -> None:
        """Encode the kind's own keys but `solution`, each after a comma."""
        raise NotImplementedError

    def identify(self) -> int:
        """Work out the puzzle's id."""
        raise NotImplementedError

    def check_promises(self) -> None:
        """Raise a Fault if the generator would never make such a board."""

    def place(self, node: int) -> str:
        """Say where a node is, as in `row 2, column 3`."""
        raise NotImplementedError

    def line_place(self, line: int) -> str:
        return (
            f"the line from {self.place(self.one_end[line])} to {self.place(self.other_end[line])}"
        )

    def clue(self, node: int) -> int:
        """Return the number that a node shows, or UNNUMBERED."""
        return self.need[node]

    def label(self, node: int) -> str:
        return "?" if self.need[node] == UNNUMBERED else str(self.clue(node))

    def name(self, node: int) -> str:
        """Name a node as a sentence would."""
        return f"the {self.label(node)} at {self.place(node)}"

    def where(self, node: int) -> dict[str, Any]:
        """Give a node's place as the arguments of the message `steps.where`."""
        raise NotImplementedError

    def heading(self, line: int, node: int) -> str | int:
        """Say which way a line leaves a node, as a form of the message `steps.bridges.way`."""
        raise NotImplementedError
