"""Which of a series' indices go into a pack. It goes by counts alone, however they are chunked."""

from netforge.core.seen import SeenIds
from netforge.engine.chunks import Chunk

PATIENCE = 4  # times one index's attempts may go to waste
FORGIVEN = 200  # wasted attempts, for each that gives a puzzle, so a mere trickle also ends a run


class Selection:
    """A selection takes indices from `start` on until it has `count` puzzles, or is `stuck`.

    `attempt_limits` has an entry for each level that takes a turn. After passing over an index it
    waits for that level's next turn, so that no level ever stands in for another.
    """

    def __init__(
        self, start: int, count: int, attempt_limits: list[int], excluded: frozenset[int]
    ) -> None:
        self.count = count
        self.attempt_limits = attempt_limits
        self.excluded = excluded
        self.seen = SeenIds(count)
        self.next_free = self.wanted = start
        self.taken = self.wasted = 0
        self.stuck = False

    def take(self, chunk: Chunk) -> bytes:
        """Return the lines of the next chunk that belong in the pack."""
        start, text, ends, ids, attempts = chunk
        turns = len(self.attempt_limits)
        runs, view = [], memoryview(text)
        run_begin = run_end = 0
        while self.wanted - start < len(ends) and self.taken < self.count and not self.stuck:
            at = self.wanted - start
            begin = ends[at - 1] if at > 0 else 0
            if begin == ends[at] or self.seen.add(ids[at], self.wanted) >= 0:
                self.wasted += max(1, attempts[at])
                self.stuck = self.wasted >= PATIENCE * self.attempt_limits[self.wanted % turns]
                self.wanted += turns
            elif self.excluded and ids[at] in self.excluded:
                self.wasted = 0  # a new board, so the series has not run dry
                self.wanted += turns
            else:
                if begin != run_end:
                    runs.append(view[run_begin:run_end])
                    run_begin = begin
                run_end = ends[at]
                self.wasted = max(0, self.wasted - FORGIVEN * max(1, attempts[at]))
                self._accept(self.wanted)
        if run_end - run_begin == len(text):
            return text
        runs.append(view[run_begin:run_end])
        return b"".join(runs)

    def restore(self, id: int, index: int) -> None:
        """Count a puzzle that an interrupted run took."""
        self.seen.add(id, index)
        self._accept(index)

    def horizon(self) -> int:
        """Say up to which index to make puzzles: those still needed, and more in a dry spell."""
        return self.wanted + (self.count - self.taken) + (self.wanted - self.next_free)

    def _accept(self, index: int) -> None:
        self.next_free = self.wanted = index + 1
        self.taken += 1
