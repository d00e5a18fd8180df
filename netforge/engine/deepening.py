"""The deep climb takes an ordinary board of any kind to a deep one.

height   how near a board is to deep, in places: those that its first stall leaves open, up to the
         floor, and `stall_height` for each further stall
wide     with enough places open at the first stall
focus    the places near which a change is most likely to help

Each step changes the solution a little, and is kept if the level holds and the height falls by no
more than a random slip. Only figures that are free of order decide, and only they are charged as
attempts. So a quicker solver makes the same boards.
"""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.engine.depth import MOST_WHAT_IF_PLACES, least_stalls
from netforge.engine.maker import Maker
from netforge.engine.reasoner import Reasoner
from netforge.engine.stalls import Stalls
from netforge.engine.wrappers import Wrapper

EASY, MEDIUM = levels.EASY, levels.MEDIUM
REFUSED = -1  # in place of a height
ATTEMPTS_A_PLACE, MOST_ATTEMPTS = 30_000, 3_000_000  # for one index; each is some microseconds
PLACES_AN_ATTEMPT = 64  # solving a larger board counts as several attempts
NARROW = 60  # places open at the first stall, while a climb that widens last gathers its stalls


class DeepMaker(Wrapper):
    """This maker takes a board from an ordinary one, and changes it until it is deep.

    Of a range of levels it makes the lowest that has a floor to meet.
    """

    def __init__(self, maker: Maker, scout: Reasoner, least_behind: int) -> None:
        """`scout` is a second solver of the maker's board."""
        level = max(maker.lowest, min(maker.highest, MEDIUM))
        Wrapper.__init__(self, maker, level, level)
        room = len(self.spots)
        self.random = maker.random
        self.maker.lowest = self.maker.highest = level
        self.attempt_limit = self.maker.attempt_limit = max(
            maker.attempt_limit, 0 if level == EASY else min(ATTEMPTS_A_PLACE * room, MOST_ATTEMPTS)
        )
        self.what_if_places = room
        self.grade.writes_depth = True
        self.stalls = Stalls(self.reasoner, scout, level)
        self.least_behind = least_behind
        self.focus = ints(room)
        self.charges_rounds = False  # of what-ifs after the first, where there may be many
        # A kind may tune these.
        self.widens_first = True  # and only then counts stalls, which takes whole rounds
        self.stall_height = 8
        self.pocket_height = 20  # up to this, each place open at the last stall adds one
        self.patience = 10  # steps for each place that get no higher, before a new board is tried
        self.focus_chance = 20 if level == MEDIUM else 50  # percent, as are the rest
        self.slip_chance = 30  # of each further place that a step may give up
        self.skip_chance = 70  # of a step that is not worth its what-ifs: see `_is_promising`

    def make(self) -> bool:
        maker = self.maker
        is_made = maker.make() if self.lowest == EASY else self._make_deep()
        self.adopt()
        return is_made

    def _make_deep(self) -> bool:
        maker = self.maker
        maker.attempts = 0
        while maker.attempt():
            if not (maker.draft() and self.is_small_enough() and maker.raise_level()):
                continue
            self.aim_at_floor()
            if self.deepen() and maker.finish():
                self.regrade()
                return True
        return False

    def is_small_enough(self) -> bool:
        """Use up the attempts if a draft is too large. A Hashi's lines are known only by now."""
        if self.lowest > MEDIUM and self.grade.places > MOST_WHAT_IF_PLACES:
            self.maker.attempts = self.maker.attempt_limit
            return False
        return True

    def aim_at_floor(self) -> None:
        """Set `least_stalls` and `least_open` to what makes this draft deep."""
        places = self.grade.places
        self.least_stalls = least_stalls(self.lowest, places)
        self.least_open = (self.least_behind * places + 99) // 100

    def deepen(self) -> bool:
        """Climb from a board of the right level. Say if it met `least_stalls` and `least_open`."""
        random, maker, places = self.random, self.maker, self.grade.places
        self.kept_open = idle = 0
        self.kept_has_stalls = True  # so that the first board is taken, however wide
        height = record = self._height(0)  # never refused, as the board has its level
        while not self.is_deep:
            idle += 1
            if idle > self.patience * places or not maker.attempt():
                return False
            is_focused = random.chance(self.focus_chance)
            place = self.focus[random.below(self.focus_count)] if is_focused else maker.any_place()
            if not maker.change_at(place):
                continue
            least = height
            while random.chance(self.slip_chance):
                least -= 1
            reached = self._height(least)
            if reached == REFUSED:
                maker.undo_change()
                continue
            height = reached
            if height > record:
                record, idle = height, 0
        return True

    def _height(self, least: int) -> int:
        """Solve the board, but only for as long as it may reach this height. If so, take it up."""
        solver, stalls = self.reasoner, self.stalls
        self.maker.attempts += self.grade.places // PLACES_AN_ATTEMPT
        first_open = stalls.reach_first()
        is_wide = first_open >= self.least_open
        counts_stalls = is_wide or not self.widens_first
        height = min(first_open, self.least_open)
        if not (first_open and (counts_stalls or height >= least)):
            return REFUSED
        if self.lowest > MEDIUM:
            if not self._is_promising(first_open):
                return REFUSED
            self.maker.attempts += first_open

        # The focus is the last stall while another is wanted, and then the first.
        count, last_open = 1, solver.list_open_places(self.spots)
        while counts_stalls and count < self.least_stalls:
            if self.charges_rounds and count > 1 and self.lowest > MEDIUM:
                self.maker.attempts += solver.unsettled
            if not stalls.reach_next():
                return REFUSED
            if not solver.unsettled:
                break
            count += 1
            if count < self.least_stalls:
                last_open = solver.list_open_places(self.spots)
        has_stalls = count == self.least_stalls
        height += self.stall_height * (count - 1)
        if count > 1:
            height += self.pocket_height if has_stalls else min(last_open, self.pocket_height)
        if height < least or not stalls.reach_end() or not self.maker.meets_demands():
            return REFUSED

        self.is_deep = is_wide and has_stalls
        self.kept_open, self.kept_has_stalls = first_open, has_stalls
        if has_stalls:
            stalls.reach_first()
            last_open = solver.list_open_places(self.spots)
        self.spots, self.focus, self.focus_count = self.focus, self.spots, last_open
        return height

    def _is_promising(self, first_open: int) -> bool:
        """Say if a change is worth its what-ifs, which cost far more than another change."""
        is_too_wide = first_open > max(NARROW, self.kept_open)
        if is_too_wide and not (self.widens_first or self.kept_has_stalls):
            return False
        is_idle = first_open == self.kept_open
        if self.widens_first and first_open < self.least_open:
            is_idle = first_open <= self.kept_open
        return not (is_idle and self.random.chance(self.skip_chance))
