"""A relay shares the attempts at one order among tailors of several levels."""

from netforge.core.buffers import ints
from netforge.engine.tailor import Tailor
from netforge.engine.wrappers import Wrapper

# Misses, as a percentage of the score. The attempts are doubled once a climb has come close, and
# cut if several climbs have all ended far off.
CLOSE, FAR, HOPELESS = 1, 25, 60
FAR_CLIMBS, HOPELESS_CLIMBS = 8, 3
CLIMBS_IN_CHARACTER = 40
MOST_HANDICAP = 8


class Relay(Wrapper):
    """A relay gives turns to its tailors until one meets the order.

    The first has a head start. After that, the nearer a tailor has come, the larger is its share.
    """

    def __init__(self, tailors: list[Tailor], attempt_limit: int, head_start: int) -> None:
        self.tailors, self.head_start = tailors, head_start
        Wrapper.__init__(self, tailors[0], tailors[0].lowest, tailors[0].highest)
        self.attempt_limit = attempt_limit
        self.spent_by, self.least_miss_of = ints(len(tailors)), ints(len(tailors))

    def make(self) -> bool:
        character = self.random.word() | 1
        for number in range(len(self.tailors)):
            self.spent_by[number] = 0 if number else -self.head_start
            self.least_miss_of[number] = 100
        share = max(self.head_start, self.attempt_limit // len(self.tailors))
        spent, climbs, least_miss = 0, 0, 100
        while left := self._attempts_left(spent, climbs, least_miss):
            if 2 * spent > self.attempt_limit or climbs >= CLIMBS_IN_CHARACTER:
                character = 0  # an order is a promise, but a character only a preference
            number = self._next_tailor()
            self.maker = tailor = self.tailors[number]
            is_made = tailor.take_turn(character, self.random.word(), min(left, share))
            self.adopt()
            self.spent_by[number] += self.attempts
            self.attempts = spent = spent + self.attempts
            if is_made:
                return True
            climbs += tailor.nearest != 0
            self.least_miss_of[number] = min(self.least_miss_of[number], tailor.percent_missed())
            least_miss = min(least_miss, self.least_miss_of[number])
        self.attempts = self.attempt_limit  # so that a run ends after as few failures as ever
        return False

    def finds_one(self, attempts: int) -> bool:
        """Say if a board can be had with so few attempts."""
        self.limit_to(attempts)
        return self.make()

    def limit_to(self, attempts: int) -> None:
        self.attempt_limit = attempts

    def _attempts_left(self, spent: int, climbs: int, least_miss: int) -> int:
        limit = self.attempt_limit
        if least_miss <= CLOSE:
            limit *= 2
        elif least_miss > HOPELESS and climbs >= HOPELESS_CLIMBS:
            limit //= 8
        elif least_miss > FAR and climbs >= FAR_CLIMBS:
            limit //= 2
        return max(limit - spent, 0)

    def _next_tailor(self) -> int:
        best = 0
        for number in range(len(self.tailors)):
            if self._handicap(number) < self._handicap(best):
                best = number
        return best

    def _handicap(self, number: int) -> int:
        return self.spent_by[number] * min(1 + self.least_miss_of[number], MOST_HANDICAP)
