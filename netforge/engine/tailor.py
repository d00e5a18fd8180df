"""Making a board to order: the climb to a score, at one level, for any kind.

window   the scores that will do, from `least` to `most`
miss     how far a board's score lies outside the window
focus    the places near which a change is most likely to help

Each step changes the solution a little. It is kept if the board still has its level, its depth and
all else that was ordered, and if the miss grows by no more than a random slip. As in the deep
climb, only figures that are free of order decide, so a quicker solver makes the same boards.
"""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.engine.deepening import DeepMaker
from netforge.engine.maker import Maker
from netforge.engine.wrappers import Wrapper

EASY, MEDIUM = levels.EASY, levels.MEDIUM
REFUSED = -1  # in place of a miss
ANY_MISS = 1 << 30
PLACES_AN_ATTEMPT = 64  # solving a larger board counts as several attempts
MOST_OPEN = 300  # places at which what-ifs are tried, unless depth calls for more


class Tailor(Wrapper):
    """`given` is a kind's maker, ordinary or deep, with its `lookahead` and `needed_rule` set."""

    def __init__(self, given: Maker, least: int, most: int) -> None:
        self.deepener = given if isinstance(given, DeepMaker) else None
        maker = given if self.deepener is None else self.deepener.maker
        Wrapper.__init__(self, maker, given.lowest, given.highest)
        if self.lowest == EASY:
            self.deepener = None
        self.random = self.maker.random
        self.least, self.most = least, most
        self.what_if_places = len(self.spots)
        self.focus = ints(len(self.spots))
        self.patience, self.focus_chance = (
            (30, 30, 20, 20)[self.lowest],
            (0, 30, 50, 50)[self.lowest],
        )
        self.slip_chance, self.slip = 30, (2, 4, 10, 10)[self.lowest]
        self.open_share, self.open_worth = 50, 30
        self.open_weight = 4 if self.lowest > MEDIUM else 0
        self.pocket_weight, self.pocket, self.focus_mode = 0, 20, 1
        self.far, self.open_slip, self.skip_chance, self.near_skip = 150, 2, 70, 30

    def take_turn(self, character: int, seed: int, attempts: int) -> bool:
        """Draft until one board is fit to climb from, and say if that climb met the order."""
        maker = self.maker
        self.random.state = character
        maker.choose_character()
        self.random.state, maker.attempts, maker.attempt_limit = seed, 0, attempts
        self.nearest, is_made = 0, False  # the best score of the climb
        while not (is_made or self.nearest) and maker.attempt():
            is_made = self._try_draft()
        self.adopt()
        return is_made

    def _try_draft(self) -> bool:
        maker = self.maker
        if not maker.draft() or (self.deepener is not None and not self.deepener.is_small_enough()):
            return False
        if not (maker.raise_level() and maker.is_natural() and maker.meets_demands()):
            return False
        if self.deepener is not None and not self.deepener.deepen():
            return False
        if not ((not self.most or self._climb()) and maker.finish()):
            return False
        self.regrade()
        return True

    def _climb(self) -> bool:
        random, maker = self.random, self.maker
        places = self.grade.places
        self.kept_open = self.focus_count = idle = 0
        miss = record = self._miss(ANY_MISS)
        if miss == REFUSED:
            return False
        self.nearest = self.score
        while miss:
            idle += 1
            if idle > self.patience * places or not maker.attempt():
                return False
            is_focused = self.focus_count and random.chance(self.focus_chance)
            place = self.focus[random.below(self.focus_count)] if is_focused else maker.any_place()
            if not maker.change_at(place):
                continue
            allowed = miss
            while random.chance(self.slip_chance):
                allowed += self.slip
            reached = self._miss(allowed) if maker.is_natural() else REFUSED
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
        if score == REFUSED:
            return REFUSED
        if miss and score < self.least:
            miss += self._narrowness()
        if miss > allowed:
            return REFUSED
        if self.deepener is not None and self.grade.stalls() < self.deepener.least_stalls:
            return REFUSED
        if not self.maker.meets_demands():
            return REFUSED
        self.score, self.kept_open = score, self.first_open
        self.spots, self.focus, self.focus_count = self.focus, self.spots, self.spot_count
        return miss

    def _wanted_open(self) -> int:
        return min(
            self.grade.places * self.open_share // 100,
            self.least // self.open_worth,
        )

    def _narrowness(self) -> int:
        return self.open_weight * max(
            self._wanted_open() - self.first_open, 0
        ) + self.pocket_weight * max(self.pocket - self.last_open, 0)

    def _score(self, highest: int) -> int:
        """The board's score, or REFUSED if it has another level or is sure to score more."""
        solver, grade, level = self.reasoner, self.grade, self.lowest
        level_below = MEDIUM if level > MEDIUM else EASY
        self.maker.attempts += grade.places // PLACES_AN_ATTEMPT
        solver.start()
        solver.advance(level_below)
        self.first_open = self.last_open = solver.unsettled
        self.spot_count = 0
        if level == EASY:
            return REFUSED if solver.unsettled else grade.score()
        if not self._is_promising():
            return REFUSED
        stalls = 0
        while solver.unsettled:
            stalls += 1
            self.last_open = solver.unsettled
            if (
                stalls == 1
                or self.focus_mode == 1
                or (self.focus_mode == 2 and not self.random.below(stalls))
            ):
                self.spot_count = solver.list_open_places(self.spots)
            if level > MEDIUM:
                self.maker.attempts += solver.unsettled
            if not solver.harder_round(level_below + 1, level) or grade.score() > highest:
                return REFUSED
            solver.advance(level_below)
        return grade.score() if grade.level == level else REFUSED

    def _is_promising(self) -> bool:
        """What-ifs cost far more than a change, so they are spent where they may pay."""
        first_open = self.first_open
        if not first_open or (self.deepener is not None and first_open < self.deepener.least_open):
            return False
        if self.lowest == MEDIUM or not self.kept_open:
            return True
        if first_open > max(MOST_OPEN, self.kept_open):
            return False
        is_far = self.least - self.score > self.far
        if is_far and first_open < min(self.kept_open, self._wanted_open()) - self.open_slip:
            return False
        return not (
            first_open == self.kept_open
            and self.random.chance(self.skip_chance if is_far else self.near_skip)
        )


class Relay(Wrapper):
    """Its tailors take turns to try a board, each with a share of the attempts, until one fits."""

    def __init__(self, tailors: list[Tailor], attempt_limit: int, share: int) -> None:
        self.tailors = tailors
        Wrapper.__init__(self, tailors[0], tailors[0].lowest, tailors[0].highest)
        self.attempt_limit, self.share = attempt_limit, share

    def make(self) -> bool:
        character = self.random.word()
        spent = turn = 0
        while spent < self.attempt_limit:
            self.maker = tailor = self.tailors[turn % len(self.tailors)]
            turn += 1
            share = min(self.share, self.attempt_limit - spent)
            is_made = tailor.take_turn(character, self.random.word(), share)
            self.adopt()
            self.attempts = spent = spent + tailor.attempts
            if is_made:
                return True
        return False

    def finds_one(self, attempts: int) -> bool:
        """Say if a board can be had with so few attempts."""
        self.attempt_limit, self.share = attempts, attempts // len(self.tailors)
        return self.make()
