"""Which lines lie on no loop: found by Tarjan's search, and then kept up as lines close.

loops   a line's word, with a bit for each of the search's independent loops that runs along it

Every other loop is a sum of those, modulo 2, so a line whose `loops` is 0 is a lifeline. When a
line closes, one loop through it is added to each of the others through it, and is then dropped.
That is a step of Gaussian elimination, and costs far less than a new search.
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints, words

MOST_LOOPS = 63
OUT_OF_PLAY = 1 << 63  # in place of `loops`, for a line that is closed or sure to be used


class Lifelines:
    """Lines are added in a pair of directions: `entry ^ 1` is the way back along `entry`.

    `lines` and `loops` go by slot, which is half of the entry.
    """

    def __init__(self, node_room: int, line_room: int) -> None:
        self.first = ints(node_room)  # one past a node's first entry that is yet to be followed
        self.next, self.target = ints(2 * line_room), ints(2 * line_room)
        self.lines, self.slots, self.found = ints(line_room), ints(line_room), ints(line_room + 1)
        self.order, self.earliest = ints(node_room), ints(node_room)
        self.came_by = ints(node_room)
        self.reached = ints(node_room)
        self.leaving = words(node_room)  # the loops that leave a node's subtree
        self.loops, self.saved_loops = words(line_room), words(line_room)
        self.entry_count = self.slot_count = self.found_count = self.reached_count = 0
        self.knows_loops = self.is_cut = self.is_saved = False

    def add(self, line: int, one: int, other: int) -> None:
        entry = self.entry_count
        self.entry_count += 2
        self.lines[entry >> 1], self.slots[line] = line, entry >> 1
        self.target[entry], self.target[entry + 1] = other, one
        self.next[entry], self.next[entry + 1] = self.first[one], self.first[other]
        self.first[one], self.first[other] = entry + 1, entry + 2

    def search(self, start: int) -> None:
        """Fill `found` with the lifelines among the added lines, and `reached` with the nodes.

        It keeps its own stack, as boards can be deep.
        """
        self.found_count = self.reached_count = loop_count = 0
        node, bit = start, 1
        self._enter(node, -1)
        while True:
            entry = self.first[node] - 1
            if entry >= 0:
                self.first[node] = self.next[entry]
                other = self.target[entry]
                if not self.order[other]:
                    node = other
                    self._enter(node, entry)
                elif (entry ^ 1 != self.came_by[node]) & (self.order[other] < self.order[node]):
                    self.earliest[node] = min(self.earliest[node], self.order[other])
                    loop = self.loops[entry >> 1] = bit << (loop_count & 63)
                    self.leaving[node] ^= loop
                    self.leaving[other] ^= loop
                    loop_count += 1
            elif node == start:
                break
            else:
                entry, loop = self.came_by[node], self.leaving[node]
                self.found[self.found_count] = self.lines[entry >> 1]
                self.found_count += self.earliest[node] == self.order[node]
                self.loops[entry >> 1] = loop if loop else OUT_OF_PLAY
                parent = self.target[entry ^ 1]
                self.earliest[parent] = min(self.earliest[parent], self.earliest[node])
                self.leaving[parent] ^= loop
                node = parent
        self.order[start] = 0
        for entry in range(self.entry_count):
            self.first[self.target[entry]] = self.order[self.target[entry]] = 0
        self.slot_count, self.entry_count = self.entry_count >> 1, 0
        self.knows_loops, self.is_cut, self.is_saved = loop_count <= MOST_LOOPS, False, False

    def _enter(self, node: int, entry: int) -> None:
        self.reached[self.reached_count] = node
        self.reached_count += 1
        self.order[node] = self.earliest[node] = self.reached_count
        self.came_by[node], self.leaving[node] = entry, 0

    def close(self, line: int) -> None:
        """Take a line out of every loop. If it was on none, the board `is_cut`."""
        slot = self.slots[line]
        if slot >= self.slot_count or self.lines[slot] != line:
            return  # it lies within a group
        closed = self.loops[slot]
        if closed == OUT_OF_PLAY:
            return
        self.is_cut |= closed == 0
        dropped, mask = closed & -closed, 0xFFFFFFFFFFFFFFFF
        for other in range(self.slot_count):
            # The top bit tells what a comparison would, in a form that C can vectorise.
            is_clear = ((self.loops[other] & dropped) - 1 & mask) >> 63
            self.loops[other] ^= closed & is_clear - 1
        self.loops[slot] = OUT_OF_PLAY

    def collect(self) -> None:
        """Fill `found` with the lines that the closed ones have left on no loop."""
        count = 0
        for slot in range(self.slot_count):
            self.found[count] = slot
            count += self.loops[slot] == 0
        for at in range(count):
            self.loops[self.found[at]] = OUT_OF_PLAY
            self.found[at] = self.lines[self.found[at]]
        self.found_count = count

    def save(self, options: array[int]) -> None:
        """Keep the loops for `restore`, and forget each line that is closed or sure to be used."""
        if self.is_saved:
            return
        self.knows_loops &= not self.is_cut
        count = 0
        for slot in range(self.slot_count * self.knows_loops):
            line = self.lines[count] = self.lines[slot]
            self.saved_loops[count] = self.loops[count] = self.loops[slot]
            self.slots[line] = count
            count += options[line] & (options[line] > 1)
        self.slot_count, self.is_saved = count, self.knows_loops

    def restore(self) -> None:
        """Go back to the saved loops, unless a search has overwritten them."""
        self.knows_loops, self.is_cut = self.is_saved, False
        for slot in range(self.slot_count * self.is_saved):
            self.loops[slot] = self.saved_loops[slot]
