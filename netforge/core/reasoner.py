"""The ladder that every logic solver climbs: always use the easiest rules that still help.

place     what has to be decided: a tile, or a line
options   the values that a place may still take, as a word with a bit for each
"""

from __future__ import annotations

from array import array
from typing import Any

from netforge.core import levels
from netforge.core.buffers import ints, words
from netforge.core.errors import WorkError
from netforge.core.grade import Grade

MEDIUM = levels.MEDIUM
HARD = levels.HARD
SHORT_WHAT_IF = levels.SHORT_WHAT_IF
LONG_WHAT_IF = levels.LONG_WHAT_IF
WHAT_IF_WORK = 200_000_000  # active places looked at inside what-ifs: some seconds


class Reasoner:
    """A kind supplies the rules. Each of its steps sets `broken` if it meets a contradiction."""

    def __init__(self, rules: tuple[str, ...], places: int) -> None:
        """`rules` names the easy and medium ones."""
        self.grade = Grade(rules + levels.WHAT_IF_RULES)
        self.broken = False
        self.record: list[Any] | None = None  # if a list, it hears of all that the rules do
        # Take the first what-if that works. That reaches the same level and the same end far
        # sooner, but spoils the estimates.
        self.hurries = False
        self.short_rounds = SHORT_WHAT_IF
        self.unsettled = 0  # places with more than one option
        self.active = ints(places)  # these, and maybe a few more, as of the last `network_round`
        self.active_count = self.what_if_work = self.last_lucky = 0
        self.failing = words(places)

    def advance(self, highest: int) -> bool:
        """Go on as far as the rules up to level `highest` reach, and say if that is the end."""
        while True:
            self.follow_easy_rules()
            if self.broken:
                return False
            if not self.unsettled:
                return True
            level = offer = 0
            while not offer and not self.broken and level < highest:
                level += 1
                offer = self.network_round() if level == MEDIUM else self._what_if_round(level)
            if self.broken or not offer:
                return False
            self.grade.note_round(level, offer)

    def advance_short_of_hard(self) -> None:
        """Go as far as what-ifs one round shorter than the hard level's."""
        self.short_rounds -= 1
        self.advance(HARD)
        self.short_rounds += 1

    def _what_if_round(self, level: int) -> int:
        """Drop every option that fails, all tried from the same state. Count the places."""
        rounds = self.short_rounds if level == HARD else LONG_WHAT_IF
        count, first = self.active_count, self.last_lucky
        tried = 0
        while tried < count:
            slot = (first + tried) % count
            failing = self.failing[tried] = self.failing_options(self.active[slot], rounds)
            tried += 1
            if failing and self.hurries:
                self.last_lucky = slot
                break
        offer = 0
        for turn in range(tried):
            self.rule_out(self.active[(first + turn) % count], self.failing[turn])
            offer += self.failing[turn] != 0
        self.commit()
        self.grade.used[self.grade.rule_count - (2 if level == HARD else 1)] += offer
        return offer

    def note_what_if(self, rounds: int) -> None:
        self.what_if_work += rounds * self.active_count
        if self.what_if_work > WHAT_IF_WORK:
            raise WorkError("too much of the board needs what-ifs for it to be graded")

    def keep_only(self, place: int, value: int) -> None:
        """Settle a place from outside, once the easy rules have nothing more."""
        kept = 1
        self.rule_out(place, 0xFFFFFFFFFFFFFFFF ^ kept << value)
        self.commit()

    def active_places(self) -> list[int]:
        return [self.active[slot] for slot in range(self.active_count)]

    def start(self) -> None:
        """Take up the puzzle as it is now."""
        raise NotImplementedError

    def follow_easy_rules(self) -> None:
        """Run rounds of the easy rules, noting each in the grade, until they have no more."""
        raise NotImplementedError

    def list_open_places(self, places: array[int]) -> int:
        """List the unsettled places in order, and return how many. It needs one slot to spare."""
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

    def failing_options(self, place: int, rounds: int) -> int:
        """Those that meet a contradiction within this many rounds."""
        raise NotImplementedError

    def rounds_to_refute(self, place: int, value: int, limit: int) -> int:
        """The round in which this value meets a contradiction, or 0 if none up to `limit`."""
        raise NotImplementedError

    def rule_out(self, place: int, options: int) -> None:
        """Drop these options at the next `commit`."""
        raise NotImplementedError

    def commit(self) -> None:
        """End a round."""
        raise NotImplementedError
