"""What every logic solver shares: always use the easiest rules that still help.

place     what has to be decided: a tile, or a line
options   the values that a place may still take, as a word with a bit for each
harmless  the options that no what-if can refute, as things stand
"""

from __future__ import annotations

from array import array
from typing import Any

from netforge.core.buffers import ints, words
from netforge.core.errors import WorkError
from netforge.core.signals import let_signals_in
from netforge.engine import levels
from netforge.engine.grade import Grade

MEDIUM = levels.MEDIUM
HARD = levels.HARD
EXPERT = levels.EXPERT
NO_RULE = -1
SHORT_WHAT_IF = levels.SHORT_WHAT_IF
LONG_WHAT_IF = levels.LONG_WHAT_IF
WHAT_IF_WORK = 200_000_000  # active places looked at inside what-ifs: some seconds
WORK_BETWEEN_SIGNALS = 1_000_000  # places looked at: some milliseconds
LATELY = 2  # boards; a place at which a what-if failed so recently is tried first


class Reasoner:
    """A kind supplies the rules. Each of its steps sets `broken` if it meets a contradiction."""

    def __init__(self, rules: tuple[str, ...], places: int) -> None:
        """`rules` names the easy and medium rules."""
        self.grade = Grade(rules + levels.WHAT_IF_RULES, places)
        self.broken = False
        self.record: list[Any] | None = None  # if a list, the rules add each step to it
        self.hurries = False  # see `what_if_round`
        self.measures_chains = True  # which only the score needs
        self.short_rounds, self.long_rounds = SHORT_WHAT_IF, LONG_WHAT_IF
        self.left_out = NO_RULE  # the number of a medium rule that `network_round` must not apply
        self.unsettled = 0  # places with more than one option
        self.active_count = self.what_if_work = self.last_lucky = self.unbroken_work = 0
        self.active = ints(places)  # the unsettled places and maybe others, as of `update_links`
        self.harmless = ints(places)
        self.failing = ints(places)  # in a round of what-ifs, what fails at each place tried
        self.shortest_chain = 0  # the fewest rounds that any of those took to fail
        self.boards_tried, self.last_failed = LATELY, words(places)  # only the order of work

    def advance(self, highest: int) -> bool:
        """Go on as far as the rules up to level `highest` reach, and say if that is the end."""
        while True:
            self.follow_easy_rules()
            if self.broken:
                return False
            if not self.unsettled:
                return True
            if not self.harder_round(MEDIUM, highest):
                return False

    def harder_round(self, lowest: int, highest: int) -> bool:
        """Once the rules below `lowest` have nothing more, take one round of the easiest that help.

        Say if any up to `highest` did.
        """
        for level in range(lowest, highest + 1):
            self.grade.note_need(level, self.unsettled)
            offer = self.network_round() if level == MEDIUM else self.what_if_round(level)
            if self.broken:
                break
            if offer:
                self.grade.note_round(level, offer)
                self._heed_signals(self.grade.places)
                return True
        return False

    def advance_short_of_hard(self) -> None:
        """Go as far as what-ifs one round shorter than the hard level's."""
        self.advance_within(SHORT_WHAT_IF - 1)

    def advance_within(self, rounds: int) -> bool:
        """Go as far as what-ifs of at most so many rounds reach, and say if that is the end."""
        self.short_rounds, self.long_rounds = min(rounds, SHORT_WHAT_IF), rounds
        try:
            return self.advance(EXPERT if rounds > SHORT_WHAT_IF else HARD)
        finally:
            self.short_rounds, self.long_rounds = SHORT_WHAT_IF, LONG_WHAT_IF

    def advance_without(self, rule: int) -> bool:
        """Go as far as the easy rules and the other medium ones reach. Say if that is the end.

        The solver must `start` again before it takes any other step.
        """
        self.left_out = rule
        try:
            return self.advance(MEDIUM)
        finally:
            self.left_out = NO_RULE

    def what_if_round(self, level: int) -> int:
        """Drop every option that fails, all tried from the same state. Count the places.

        A solver that `hurries` stops at the first place where one fails. That spoils the depth and
        the estimates, but it reaches the same end, and so the same level:

        The rules are monotone: from fewer options, a round leaves fewer. So an option that fails
        within n rounds in one state also does in every narrower state that still has it. Let E be
        the state in which one order of work ends, where no rule and no what-if removes anything.
        Any other order starts from a state that contains E. Its first removal of an option of E
        would be made in a state that still contains E, and so could be made in E too, which is
        impossible. Its end therefore contains E, and by symmetry is E.
        """
        rounds = self.short_rounds if level == HARD else self.long_rounds
        self.begin_what_ifs()
        offer = self._drop_first_failure(rounds) if self.hurries else self._drop_failures(rounds)
        self.commit()
        self.grade.used[self.grade.rule_count - (2 if level == HARD else 1)] += offer
        return offer

    def begin_what_ifs(self) -> None:
        self.shortest_chain = LONG_WHAT_IF
        self.boards_tried += not self.what_if_work

    def _drop_failures(self, rounds: int) -> int:
        for slot in range(self.active_count):
            self.failing[slot] = self.failing_options(self.active[slot], -1, rounds)
        offer = 0
        for slot in range(self.active_count):
            self.rule_out(self.active[slot], self.failing[slot])
            offer += self.failing[slot] != 0
        if offer and self.measures_chains:
            self.grade.note_chain(self.shortest_chain)
        return offer

    def _drop_first_failure(self, rounds: int) -> int:
        """Go round the places twice: first for those that failed lately, and then for the rest."""
        count = self.active_count
        for step in range(2 * count):
            slot = (self.last_lucky + step) % count  # failures tend to lie close together
            place = self.active[slot]
            if self.has_failed_lately(place) == (step < count):
                failing = self.failing_options(place, -1, rounds)
                if failing:
                    self.rule_out(place, failing)
                    self.last_lucky = slot
                    return 1
        return 0

    def has_failed_lately(self, place: int) -> bool:
        """A climb changes little from board to board, so most failures stay where they were."""
        return self.boards_tried - self.last_failed[place] <= LATELY

    def failing_options(self, place: int, among: int, rounds: int) -> int:
        """Return those of `among` that meet a contradiction at this place within so many rounds."""
        untried = among & self.doubtful_options(place)
        failing = value = 0
        while untried >> value:
            if (untried & ~self.harmless[place]) >> value & 1:
                length = self.rounds_to_refute(place, value, rounds)
                if length:
                    failing |= 1 << value
                    self.shortest_chain = min(self.shortest_chain, length)
                    self.last_failed[place] = self.boards_tried
            value += 1
        return failing

    def note_what_if(self, rounds: int) -> None:
        """Count the work of one what-if, and give up on the board if it is too much."""
        self.what_if_work += rounds * self.active_count
        self._heed_signals(rounds * self.active_count)
        if self.what_if_work > WHAT_IF_WORK:
            raise WorkError("too much of the board needs what-ifs for it to be graded")

    def _heed_signals(self, work: int) -> None:
        self.unbroken_work += work
        if self.unbroken_work > WORK_BETWEEN_SIGNALS:
            self.unbroken_work = 0
            let_signals_in()

    def keep_only(self, place: int, value: int) -> None:
        """Settle a place from outside, once the easy rules have nothing more."""
        kept = 1
        self.rule_out(place, 0xFFFFFFFFFFFFFFFF ^ kept << value)
        self.commit()

    def sketch(self, highest: int) -> bool:
        """Reach the same end as `start` and `advance`, maybe sooner and with no true grade."""
        self.start()
        return self.advance(highest)

    def catch_up(self, leader: Reasoner) -> None:
        """Start again from where another solver of this board has stalled, with no true grade."""
        self.sketch(levels.EASY)
        for place in range(len(self.active)):
            self.rule_out(place, 255 ^ leader.options_of(place))
        self.commit()
        self.follow_easy_rules()

    def active_places(self) -> list[int]:
        return [self.active[slot] for slot in range(self.active_count)]

    def start(self) -> None:
        """Take up the puzzle as it is now."""
        raise NotImplementedError

    def follow_easy_rules(self) -> None:
        """Run rounds of the easy rules, noting each in the grade, until they have no more."""
        raise NotImplementedError

    def list_open_places(self, places: array[int]) -> int:
        """List the unsettled places in order, and return how many. It may write one slot more."""
        raise NotImplementedError

    def give_away(self, place: int) -> bool:
        """Settle a place as the known solution has it, and say if it was open."""
        raise NotImplementedError

    def update_links(self) -> None:
        """Bring `active` and the groups up to date, as the medium rules and what-ifs need them."""
        raise NotImplementedError

    def network_round(self) -> int:
        """Apply the medium rules once, all to the same state. Return how many places narrowed."""
        raise NotImplementedError

    def options_of(self, place: int) -> int:
        return 0

    def doubtful_options(self, place: int) -> int:
        """Return the options worth a what-if: none at a settled place, and no known answer."""
        raise NotImplementedError

    def rounds_to_refute(self, place: int, value: int, limit: int) -> int:
        """Return the round in which a value meets a contradiction, or 0 if none up to `limit`."""
        raise NotImplementedError

    def rule_out(self, place: int, options: int) -> None:
        """Drop these options at the next `commit`."""
        raise NotImplementedError

    def commit(self) -> None:
        """End a round."""
        raise NotImplementedError
