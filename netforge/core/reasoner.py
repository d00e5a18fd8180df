"""The ladder that every logic solver climbs: always use the easiest rules that still help."""

from netforge.core import levels
from netforge.core.grade import Grade

MEDIUM = levels.MEDIUM
HARD = levels.HARD
SHORT_WHAT_IF = levels.SHORT_WHAT_IF
LONG_WHAT_IF = levels.LONG_WHAT_IF


class Reasoner:
    """A kind supplies the rules. Each of its steps sets `broken` if it meets a contradiction."""

    def __init__(self, rules: tuple[str, ...]) -> None:
        self.grade = Grade(rules)
        self.broken = False
        self.unsettled = 0  # places with more than one option

    def start(self) -> None:
        """Take up the puzzle as it is now."""
        raise NotImplementedError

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
                if level == MEDIUM:
                    offer = self.network_round()
                else:
                    offer = self.what_if_round(SHORT_WHAT_IF if level == HARD else LONG_WHAT_IF)
            if self.broken or not offer:
                return False
            self.grade.note_round(level, offer)

    def follow_easy_rules(self) -> None:
        """Run rounds of the easy rules, noting each in the grade, until they have no more."""
        raise NotImplementedError

    def network_round(self) -> int:
        """Apply the medium rules once, all to the same state. Return how many places narrowed."""
        raise NotImplementedError

    def what_if_round(self, rounds: int) -> int:
        """Drop every option that fails within `rounds`, all tried from the same state.

        Return how many places narrowed.
        """
        raise NotImplementedError
