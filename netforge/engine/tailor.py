"""A tailor climbs to a score at one level, on a board of any kind.

window   the scores that will do, from `least` to `most`
miss     how far a board's score lies outside the window
focus    the places that the last stall leaves open, near which a change is most likely to help
turn     one draft that has its level, and the climbs from it

A score that takes several stalls first has the deep climb gather them, which it does at less cost.
Then each step changes the solution a little. It is kept if the board still has all else that was
ordered, and if the miss grows by no more than a random slip. As in the deep climb, only figures
that are free of order decide, so a quicker solver makes the same boards.
"""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.engine.deepening import DeepMaker
from netforge.engine.wrappers import Wrapper

EASY, MEDIUM = levels.EASY, levels.MEDIUM
REFUSED = -1  # in place of a miss or a score
ANY_MISS = 1 << 30
PLACES_AN_ATTEMPT = 64  # solving a larger board counts as several attempts
MOST_OPEN = 300  # places at which what-ifs are tried, unless the board began with more
# By level: the steps for each place that may get no nearer, and the points of one slip.
PATIENCE, SLIP = (30, 30, 6, 6), (2, 6, 40, 40)
FOCUS_CHANCE, SLIP_CHANCE = 40, 45  # percent; the second is of each further slip
SKIP_CHANCE = 60  # of a step that leaves the first stall as large as it was, so likely the same
DOGGED = 10  # times the patience, for the last resort at the levels whose steps are cheap


class Tailor(Wrapper):
    """A tailor fits boards to an order at one level. A `most` of 0 stands for any score."""

    def __init__(self, deepener: DeepMaker, is_deep: bool, least: int, most: int) -> None:
        """The deepener's own maker has any lookahead and needed rule."""
        self.deepener, self.least, self.most = deepener, least, most
        Wrapper.__init__(self, self.deepener.maker, self.deepener.lowest, self.deepener.highest)
        self.random, self.deepener.charges_rounds = self.maker.random, True
        self.is_deep = is_deep and self.lowest > EASY
        self.wanted_stalls = self.wanted_open = 0  # what to gather first, for the window's sake
        self.least_stalls = self.least_open = 0  # what must be kept, for the sake of depth
        self.what_if_places = len(self.spots)
        self.focus = ints(len(self.spots))
        self.patience, self.slip = PATIENCE[self.lowest], SLIP[self.lowest]

    def take_turn(self, character: int, seed: int, attempts: int) -> bool:
        """Try one draft, and say if it met the order. `nearest` is its best score, or 0."""
        maker = self.maker
        maker.take_character(character)
        self.is_dogged = not character and self.lowest <= MEDIUM
        self.random.state, maker.attempts, maker.attempt_limit = seed, 0, attempts
        self.nearest, is_made = 0, False
        while maker.attempt():
            if self._draft():
                is_made = self._gather_stalls() and self._climb() and maker.finish()
                break
        if is_made:
            self.regrade()
        self.adopt()
        return is_made

    def percent_missed(self) -> int:
        """Give the share of the score by which the last turn missed the window."""
        if not self.nearest:
            return 100
        miss = max(self.least - self.nearest, self.nearest - self.most, 0)
        return 100 * miss // max(self.least, self.nearest)

    def _draft(self) -> bool:
        maker = self.maker
        if not (maker.draft() and maker.has_character()):
            return False
        if self.is_deep and not self.deepener.is_small_enough():
            return False
        return maker.raise_level() and maker.meets_demands()

    def _gather_stalls(self) -> bool:
        """Say if the board is as deep as was ordered. Short of that, the climb may yet do."""
        deepener = self.deepener
        if self.is_deep:
            deepener.aim_at_floor()
            self.least_stalls, self.least_open = deepener.least_stalls, deepener.least_open
            if not deepener.deepen():
                return False
        if self.wanted_stalls > self.least_stalls:
            deepener.least_stalls = self.wanted_stalls
            deepener.least_open = max(self.least_open, self.wanted_open)
            deepener.deepen()
        return True

    def _climb(self) -> bool:
        if not self.most:
            return True
        random, maker = self.random, self.maker
        patience = self.patience * self.grade.places * (DOGGED if self.is_dogged else 1)
        self.kept_open = self.focus_count = idle = 0
        miss = record = self._miss(ANY_MISS)
        if miss == REFUSED:
            return False
        self.nearest = self.score
        while miss:
            idle += 1
            if idle > patience or not maker.attempt():
                return False
            is_focused = self.focus_count and not self.is_dogged and random.chance(FOCUS_CHANCE)
            place = self.focus[random.below(self.focus_count)] if is_focused else maker.any_place()
            if not maker.change_at(place):
                continue
            allowed = miss
            while random.chance(SLIP_CHANCE):
                allowed += self.slip
            reached = self._miss(allowed)
            if reached == REFUSED:
                maker.undo_change()
                continue
            miss = reached
            if miss < record:
                record, idle, self.nearest = miss, 0, self.score
        return True

    def _miss(self, allowed: int) -> int:
        """Solve the board, for as long as its miss may be so small. If it is, take the board up."""
        solver = self.reasoner
        solver.hurries, solver.measures_chains = False, True
        score = self._score(self.most + allowed)
        solver.hurries, solver.measures_chains = True, False
        miss = max(self.least - score, score - self.most, 0)
        if score == REFUSED or miss > allowed or self.grade.stalls() < self.least_stalls:
            return REFUSED
        if not self.maker.meets_demands():
            return REFUSED
        self.score, self.kept_open = score, self.first_open
        self.spots, self.focus, self.focus_count = self.focus, self.spots, self.last_open
        return miss

    def _score(self, highest: int) -> int:
        """Give the board's score, unless it has another level or is sure to score more."""
        solver, grade, level = self.reasoner, self.grade, self.lowest
        level_below = MEDIUM if level > MEDIUM else EASY
        self.maker.attempts += grade.places // PLACES_AN_ATTEMPT
        solver.start()
        solver.advance(level_below)
        self.first_open, self.last_open = solver.unsettled, 0
        if level == EASY:
            return REFUSED if solver.unsettled else grade.score()
        if not self._is_promising():
            return REFUSED
        while solver.unsettled:
            self.last_open = solver.list_open_places(self.spots)
            if level > MEDIUM:
                self.maker.attempts += self.last_open
            if not solver.harder_round(level_below + 1, level) or grade.score() > highest:
                return REFUSED
            solver.advance(level_below)
        return grade.score() if grade.level == level else REFUSED

    def _is_promising(self) -> bool:
        """Say if a change is worth its what-ifs, which cost far more than another change."""
        first_open = self.first_open
        if first_open < max(self.least_open, 1):
            return False
        if self.lowest == MEDIUM or not self.kept_open:
            return True
        if first_open > max(MOST_OPEN, self.kept_open):
            return False
        return not (first_open == self.kept_open and self.random.chance(SKIP_CHANCE))
