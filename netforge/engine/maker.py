"""A kind's generator implements `Maker`, so that a series can run it without knowing the kind.

draft     a random board that the rules up to the highest level finish
repair    changing a new board where the rules stall, until it is a draft
climb     changing a draft step by step until it needs the rules of the lowest level
height    what the rules below that level leave unsettled, which a climb tries to raise
attempt   the unit of a board's budget, about one solve; a count, so the same on every machine
"""

from typing import Any

from netforge.core.buffers import ints
from netforge.core.encoder import Encoder
from netforge.core.signals import let_signals_in
from netforge.core.splitmix import SplitMix
from netforge.engine import levels
from netforge.engine.reasoner import Reasoner

EASY, MEDIUM = levels.EASY, levels.MEDIUM
NO_RULE = -1
# A climb starts again from a new board after this many steps that get no higher.
MEDIUM_PATIENCE, PATIENCE, STEEP_PATIENCE = 10, 30, 3000
STEEP_SLIP = 16  # the height that one step of a steep climb may give up
REPAIR_PASSES = 200  # a large board gets more, as starting again would waste its good parts
WHAT_IF_PLACES = 60  # with more unsettled, changing the board is cheaper than trying what-ifs


class Maker:
    """A maker makes boards of one set of options, at a level from `lowest` to `highest`.

    A board may depend on `random` alone, never on what an earlier one left in a buffer.
    """

    def __init__(self, reasoner: Reasoner, lowest: int, highest: int, attempt_limit: int) -> None:
        """`attempt_limit` is for one index: some tenths of a second on a small board."""
        self.reasoner = reasoner
        reasoner.hurries, reasoner.measures_chains = True, False
        self.grade = reasoner.grade
        self.lowest = lowest
        self.highest = highest
        self.attempt_limit = max(attempt_limit, 200_000 if lowest > MEDIUM else 20_000)
        self.spots = ints(len(self.reasoner.active) + 1)
        self.is_steep = False  # a longer climb with a finer height, for a level that is very rare
        self.centre = self.next_centre = 0  # the place that a climb works around
        self.what_if_places = WHAT_IF_PLACES
        self.usual_places = 0  # of one of its boards, which a kind sets
        self.lookahead, self.needed_rule = 0, NO_RULE  # see `demand`
        self.attempts = 0
        self.pulse = 0  # counts to the next check for Ctrl-C
        self.random = SplitMix()
        self.id = 0
        self.moves = 0  # the clicks that a perfect solve takes

    def make(self) -> bool:
        """Find a board and set `grade`, `id` and `moves`, or use up the attempts and say so."""
        self.attempts = 0
        while self.attempt():
            if self.draft() and self.raise_level() and self.finish():
                if self.grade.level > MEDIUM:
                    self.regrade()
                return True
        return False

    def regrade(self) -> None:
        """Solve the finished board once more without hurrying, for its depth and estimates."""
        reasoner = self.reasoner
        reasoner.hurries, reasoner.measures_chains = False, True
        self.is_solvable()
        reasoner.hurries, reasoner.measures_chains = True, False

    def attempt(self) -> bool:
        """Take one attempt, if any is left."""
        if self.attempts >= self.attempt_limit:
            return False
        self.attempts += 1
        self.pulse = (self.pulse + 1) & 7
        if not self.pulse:
            let_signals_in()
        return True

    def is_solvable(self) -> bool:
        """Solve the board afresh, and say if the rules up to `highest` reach its end."""
        self.reasoner.start()
        return self.reasoner.advance(min(self.highest, MEDIUM)) or self._what_ifs_finish()

    def repair(self) -> bool:
        """Change the board at each spot where the rules stall, until they finish it.

        Most changes work, so the passes needed grow only with the logarithm of the area.
        """
        for passes in range(REPAIR_PASSES + len(self.spots) // 64):
            if self.is_solvable():
                return True
            if not self.attempt():
                return False
            for slot in range(self._find_spots()):
                self.mend(self.spots[slot], passes)
        return False

    def _find_spots(self) -> int:
        """List in `spots` about one place of each region where the rules stall. Return how many.

        Revealing a random open place lets the easy rules clear its region, so the next place that
        is still open lies in another.
        """
        reasoner, found = self.reasoner, 0
        open_count = reasoner.list_open_places(self.spots)
        for slot in range(open_count):
            if not reasoner.unsettled:
                break
            pick = slot + self.random.below(open_count - slot)
            place, self.spots[pick] = self.spots[pick], self.spots[slot]
            if reasoner.give_away(place):
                self.spots[found] = place
                found += 1
                reasoner.advance(EASY)
        return found

    def _what_ifs_finish(self) -> bool:
        reasoner = self.reasoner
        if self.highest <= MEDIUM or reasoner.unsettled > self.what_if_places:
            return False
        self.attempts += reasoner.unsettled  # what-ifs cost far more than the other rules
        return reasoner.advance(self.highest)

    def raise_level(self) -> bool:
        """Raise a board that the rules have just finished to level `lowest`, if it is below.

        Each step is a small change near one spot, kept if it leaves the lower rules no less to do.
        """
        if self.grade.level >= self.lowest:
            return True
        reasoner = self.reasoner
        patience = MEDIUM_PATIENCE if self.lowest == MEDIUM else PATIENCE
        patience = STEEP_PATIENCE if self.is_steep else patience
        slip = STEEP_SLIP if self.is_steep else 0
        height = record = idle = 0
        self.choose_centre()
        while idle < patience and self.attempt():
            idle += 1
            if not self.change_near_centre():
                continue
            reasoner.start()
            reasoner.advance(EASY)
            self.next_centre = self.centre
            if reasoner.unsettled and not self.is_steep:  # follow the hard spot as it moves
                pick = self.random.below(reasoner.list_open_places(self.spots))
                self.next_centre = self.spots[pick]
            # The medium rules are spared where even their settling nothing would be too low.
            is_hopeless = 5 * reasoner.unsettled < height and not self.is_steep
            undone = 0 if is_hopeless else self._undone_by_lower_rules()
            if undone + slip < height or (reasoner.unsettled and not self._what_ifs_finish()):
                self.undo_change()
                continue
            if self.grade.level >= self.lowest:
                return True
            height, self.centre = undone, self.next_centre
            if height > record:
                record, idle = height, 0
        return False

    def _undone_by_lower_rules(self) -> int:
        """Measure the height after the easy rules, by what weak and stronger rules leave undone.

        Those are the easy and the medium rules, or on a steep climb, the medium rules and what-ifs
        of two rounds. The stronger count for more, and the weak give a slope where they leave none.
        """
        reasoner = self.reasoner
        by_easy = reasoner.unsettled
        reasoner.advance(MEDIUM)
        by_medium = reasoner.unsettled
        if not self.is_steep:
            return by_easy + 4 * by_medium
        if 0 < by_medium <= WHAT_IF_PLACES:
            self.attempts += by_medium
            reasoner.advance_short_of_hard()
        return 4 * by_medium + 8 * reasoner.unsettled

    def demand(self, lookahead: int, needed_rule: str | None) -> None:
        """Set the lookahead, or 0 for none, and the rule that a board must need."""
        self.lookahead = lookahead
        self.needed_rule = self.grade.rules.index(needed_rule) if needed_rule else NO_RULE

    def meets_demands(self) -> bool:
        """Say if a board of the right level meets its lookahead, and needs its rule."""
        reasoner = self.reasoner
        if self.needed_rule != NO_RULE:
            self.attempts += 1
            reasoner.start()
            return not reasoner.advance_without(self.needed_rule)
        if not self.lookahead or self.highest <= MEDIUM:
            return True
        if self.highest == levels.HARD and self.lookahead >= levels.SHORT_WHAT_IF:
            return True
        reasoner.start()
        reasoner.advance(MEDIUM)
        self.attempts += reasoner.unsettled
        return reasoner.advance_within(self.lookahead)

    def draft(self) -> bool:
        """Try for a board that `is_solvable`, and leave the solver at its end."""
        raise NotImplementedError

    def deepened(self) -> Any:
        """Wrap this maker in a DeepMaker, tuned for its kind of board."""
        raise NotImplementedError

    def finish(self) -> bool:
        """Set `id` and `moves`, or say that this board will not do after all."""
        raise NotImplementedError

    def mend(self, place: int, passes: int) -> None:
        """Change the solution near a place where the rules stall, after so many passes."""

    def choose_centre(self) -> None:
        """Set `centre` to a random place."""

    def change_near_centre(self) -> bool:
        """Change the solution a little, and the puzzle with it. Say whether that was possible."""
        return False

    def any_place(self) -> int:
        return self.random.below(self.grade.places)

    def change_at(self, place: int) -> bool:
        """Change the solution a little near this place, and the puzzle with it, if possible."""
        self.centre = place
        return self.change_near_centre()

    def take_character(self, character: int) -> None:
        """Take from these random bits the traits of the next board made to order. 0 asks for none.

        They outlast its drafts, or boards would have only the traits that make a climb easy.
        """

    def has_character(self) -> bool:
        """Say if a draft has the traits that `take_character` chose."""
        return True

    def undo_change(self) -> None:
        """Take back the last change."""

    def write_board(self, out: Encoder) -> None:
        """Encode the kind's own keys but `solution`, each after a comma."""
        raise NotImplementedError

    def write_par(self, out: Encoder) -> None:
        """Encode the keys of `par`."""
        out.put(b'"seconds":')
        out.put_number(self.grade.seconds(self.moves))

    def write_solution(self, out: Encoder) -> None:
        """Encode the value of `solution`."""
        raise NotImplementedError
