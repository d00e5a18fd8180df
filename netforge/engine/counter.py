"""The backtracking that counts a puzzle's solutions, whatever its kind.

A kind supplies the guesses and what follows from them. It shares no rule with its logic solver,
so that each checks the other.
"""

from netforge.core.buffers import ints
from netforge.core.signals import let_signals_in

GAVE_UP = -1
WORK_BETWEEN_SIGNALS = 500_000  # some milliseconds


class Counter:
    """A place is a tile or a line. `first` and `second` hold a value for each, once found."""

    def __init__(self, place_room: int, guess_room: int) -> None:
        self.first, self.second = ints(place_room), ints(place_room)
        self.guessed = ints(guess_room)  # the place of each guess that still stands
        self.places = self.most_telling = 0
        self.work_left = self.next_signal_check = 0

    def count(self) -> int:
        """Return 0, 1, 2 for more than one solution, or GAVE_UP."""
        raise NotImplementedError

    def search(self, plain_work: int, look_ahead_work: int) -> int:
        """Looking ahead costs more than it saves on most boards, but the rest need it."""
        found = self._backtrack(False, plain_work)
        return found if found != GAVE_UP else self._backtrack(True, look_ahead_work)

    def _backtrack(self, looks_ahead: bool, work_limit: int) -> int:
        self.work_left = work_limit
        self.next_signal_check = work_limit - WORK_BETWEEN_SIGNALS
        found = depth = place = 0
        is_alive = self.start()
        while self.may_go_on():
            if is_alive and looks_ahead:
                is_alive = self.look_ahead()
                place = self.most_telling
            elif is_alive:
                place = self.first_undecided(place)
            if is_alive and place < self.places:
                self.guessed[depth] = place
                is_alive = self.guess(place, depth)
                depth += 1
                continue
            if self.work_left <= 0:
                break
            if is_alive:
                self.keep_solution(found)
                found += 1
            if found == 2 or not depth:
                return found
            depth -= 1
            place = self.guessed[depth]
            is_alive = self.guess_otherwise(place, depth)
        return GAVE_UP

    def may_go_on(self) -> bool:
        """Say if any work is left. Every long loop asks, which lets Ctrl-C stop it."""
        if self.work_left < self.next_signal_check:
            self.next_signal_check = self.work_left - WORK_BETWEEN_SIGNALS
            let_signals_in()
        return self.work_left > 0

    def start(self) -> bool:
        """Take up the puzzle as it is now. This step and those below are False if it breaks."""
        raise NotImplementedError

    def look_ahead(self) -> bool:
        """Drop the values that fail at once, and set `most_telling` to the best place to guess."""
        raise NotImplementedError

    def guess(self, place: int, depth: int) -> bool:
        """Keep some of a place's values, and note under `depth` how to take that back."""
        raise NotImplementedError

    def guess_otherwise(self, place: int, depth: int) -> bool:
        """Take back the guess of this depth, and keep the place's other values."""
        raise NotImplementedError

    def first_undecided(self, place: int) -> int:
        """Return the first undecided place from this one on, or `places` if there is none."""
        raise NotImplementedError

    def keep_solution(self, number: int) -> None:
        """Copy the decided values to `first`, or to `second` if `number` is 1."""
        raise NotImplementedError
