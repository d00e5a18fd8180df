"""Solving a board from one stall to the next, as cheaply as the deep climb needs it."""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.engine.reasoner import Reasoner

EASY, MEDIUM, HARD = levels.EASY, levels.MEDIUM, levels.HARD
SHORT_WHAT_IF, LONG_WHAT_IF = levels.SHORT_WHAT_IF, levels.LONG_WHAT_IF
WIDE = 150  # open places; with more, copying the scout is quicker than following it


class Stalls:
    """`solver` stops at each stall of a puzzle of this level, in the same state as grading.

    A round of what-ifs tries every option from one state. But most places would be settled anyway
    by what the first few failures lead to, and their what-ifs could add nothing. So `scout`, a
    second solver of the same board, follows up each failure at once, and the options that it
    removes are passed over. The next stall is the same, though the score would not be.
    """

    def __init__(self, solver: Reasoner, scout: Reasoner, level: int) -> None:
        self.solver, self.scout = solver, scout
        self.level = level
        self.level_below = EASY if level == MEDIUM else MEDIUM
        self.is_scout_abreast, self.level_reached = False, EASY
        room = len(self.solver.active) + 1
        self.places = ints(room)  # those that fail in the round in hand
        self.open_places = ints(room)

    def reach_first(self) -> int:
        """Take up the board as it is now. Return how many places the first stall leaves open."""
        self.solver.sketch(self.level_below)
        self.is_scout_abreast, self.level_reached = False, EASY
        return self.solver.unsettled

    def reach_next(self) -> bool:
        """Go on to the next stall or to the end, or say that the level's rules cannot."""
        if self.level == MEDIUM:
            has_passed = self.solver.harder_round(MEDIUM, MEDIUM)
        else:
            has_passed = self._what_if_round(HARD) or (
                self.level > HARD and self._what_if_round(self.level)
            )
        if has_passed:
            self.solver.advance(self.level_below)
        return has_passed

    def reach_end(self) -> bool:
        """Hurry through the rest, and say if the puzzle has just this level."""
        is_finished = self.solver.advance(self.level)
        return is_finished and max(self.level_reached, self.solver.grade.level) == self.level

    def _what_if_round(self, level: int) -> bool:
        solver, scout = self.solver, self.scout
        if not self.is_scout_abreast:
            scout.catch_up(solver)
            self.is_scout_abreast = True
        rounds = SHORT_WHAT_IF if level == HARD else LONG_WHAT_IF
        count, self.offer = scout.list_open_places(self.open_places), 0
        solver.begin_what_ifs()
        self._try_places(count, rounds, True)
        self._try_places(count, rounds, False)
        if not self.offer:
            return False
        self.level_reached = max(self.level_reached, level)
        if count > WIDE or not scout.unsettled:
            solver.catch_up(scout)
        else:
            for slot in range(self.offer):
                solver.rule_out(self.places[slot], solver.failing[slot])
            solver.commit()
        return True

    def _try_places(self, count: int, rounds: int, failed_lately: bool) -> None:
        """Try the places that failed lately, or else the others, and list those that fail."""
        solver, scout = self.solver, self.scout
        for slot in range(count):
            if not scout.unsettled:
                break
            place = self.open_places[slot]
            if solver.has_failed_lately(place) != failed_lately:
                continue
            options = scout.options_of(place)
            if not options & (options - 1):
                continue
            failing = solver.failing_options(place, options, rounds)
            if failing:
                self.places[self.offer], solver.failing[self.offer] = place, failing
                self.offer += 1
                scout.rule_out(place, failing)
                scout.commit()
                scout.advance(MEDIUM)
