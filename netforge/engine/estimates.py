"""An order is planned by rough estimates of what a board of so many places scores.

They only steer the search, but they are whole numbers, since a board depends on them.
"""

from math import isqrt
from typing import NamedTuple

from netforge.engine.depth import least_stalls
from netforge.engine.levels import EASY, EXPERT, MEDIUM, SHORT_WHAT_IF
from netforge.engine.models import Model
from netforge.engine.windows import Window

SHORTEST_CHAINS = (0, 0, 2, SHORT_WHAT_IF + 1)  # by level, the rounds of its hardest what-if
# A hard board may stall once for so many places before expert is the cheaper way to a score.
PLACES_A_FAIR_STALL, MOST_FAIR_STALLS = 12, 8
CHEAP_STALLS = (2, 6, 4, 5)  # by level; on an easy board, as much effort
PLACES_A_STALL = 6  # hardly any board stalls more often


class Estimate(NamedTuple):
    model: Model
    places: int
    lookahead: int | None = None

    def floor(self, level: int) -> int:
        """Give a score that no board of this level falls below."""
        hardest_round = self.model.rounds[level] + self.model.chain * SHORTEST_CHAINS[level] ** 2
        return self.places * self.model.place[level] + hardest_round

    def score(self, level: int, stalls: int) -> int:
        """Give the usual score of a board with so many stalls."""
        score = self.places * self.model.place[level] + 4 * isqrt(self.places)  # the easy rounds
        if level == EXPERT:  # one of its what-ifs is long
            score += self.model.chain * SHORTEST_CHAINS[EXPERT] ** 2 * 3 // 4
        return score + stalls * self._stall(level)

    def stalls(self, level: int, score: int) -> int:
        """Give the usual number of stalls of a board with this score."""
        if level == EASY:
            return 0
        return (score - self.score(level, 0) + self._stall(level) // 2) // self._stall(level)

    def ceiling(self, level: int) -> int:
        """Give a score that few boards pass, and those mostly by one very long what-if."""
        return self.score(level, self.places // PLACES_A_STALL + 2)

    def cheap_scores(self, level: int, is_deep: bool) -> Window:
        """Give the scores that this level likely reaches at little cost."""
        fewest = least_stalls(level, self.places) if is_deep else level > EASY
        return Window(self.score(level, fewest), self.score(level, CHEAP_STALLS[level]))

    def is_fair(self, level: int, score: int) -> bool:
        """Say if this level reaches the score at a fair cost."""
        if level <= MEDIUM:  # which must go on until the next level takes over
            return score <= self.floor(level + 1) * 21 // 20 + self.model.rounds[level]
        return self.stalls(level, score) <= min(
            self.places // PLACES_A_FAIR_STALL, MOST_FAIR_STALLS
        )

    def _stall(self, level: int) -> int:
        model = self.model
        effort = model.rounds[MEDIUM] * (4 + 3 * model.spotting) // 4  # most offer a place or two
        if level > MEDIUM:  # a what-if takes two or three rounds, and the medium rules follow it up
            effort += model.rounds[level] * (2 + model.spotting) // 2
            effort += model.chain * (4 if self.lookahead == 2 else 6)
        return effort
