"""The ids met so far, in an open-addressing table: a third of a dict's memory, and no objects."""

from netforge.core.buffers import words

MOST_BITS_AT_FIRST = 21


class SeenIds:
    """A slot is two words: an id, and its position plus one, which is 0 in a free slot."""

    def __init__(self, expected: int = 0) -> None:
        self.count = 0
        self.bits = min(int(expected * 3 // 2 + 64).bit_length(), MOST_BITS_AT_FIRST)
        self.slots = words(2 << self.bits)

    def add(self, id: int, position: int) -> int:
        """Note a 64-bit id. Return the position at which it was first met, or -1 if it is new."""
        at = self._find(id)
        earlier = self.slots[at + 1]
        if earlier == 0:
            self.slots[at] = id
            self.slots[at + 1] = position + 1
            self.count += 1
            if 3 * self.count > len(self.slots):  # two thirds full
                self._grow()
        return earlier - 1

    def _find(self, id: int) -> int:
        """Return the slot that holds this id, or else the free one where it would go."""
        # Ids read from a pack may be anything, such as 1, 2, 3. Fibonacci hashing spreads them.
        mask = 0xFFFFFFFFFFFFFFFF
        golden = 0x9E3779B97F4A7C15
        at = 2 * (((id * golden) & mask) >> (64 - self.bits))
        last = len(self.slots) - 1
        while self.slots[at + 1] and self.slots[at] != id:
            at = (at + 2) & last
        return at

    def _grow(self) -> None:
        old = self.slots
        self.slots = words(2 * len(old))
        self.bits += 1
        for place in range(0, len(old), 2):
            if old[place + 1]:
                at = self._find(old[place])
                self.slots[at] = old[place]
                self.slots[at + 1] = old[place + 1]
