"""What a kind's generator must do, so that a series can run it without knowing the kind."""

from netforge.core import levels
from netforge.core.encoder import Encoder
from netforge.core.reasoner import Reasoner
from netforge.core.signals import let_signals_in
from netforge.core.splitmix import SplitMix

EASY, MEDIUM = levels.EASY, levels.MEDIUM
CLIMB_STEPS = 2000


class Maker:
    """Makes boards of one set of options, at a level from `lowest` to `highest`.

    A board may depend on `random` alone, never on what an earlier one left in a buffer.
    """

    def __init__(self, reasoner: Reasoner, lowest: int, highest: int, attempt_limit: int) -> None:
        self.reasoner = reasoner
        self.grade = reasoner.grade
        self.lowest = lowest
        self.highest = highest
        self.attempt_limit = attempt_limit  # for one index; about half a second on a small board
        self.attempts = 0
        self.random = SplitMix()
        self.id = 0
        self.moves = 0  # the clicks that a perfect solve takes

    def make(self) -> bool:
        """Find a board and set `grade`, `id` and `moves`, or use up the attempts and say so."""
        raise NotImplementedError

    def attempt(self) -> bool:
        """Take one attempt, if any is left."""
        if self.attempts >= self.attempt_limit:
            return False
        self.attempts += 1
        if not self.attempts & 7:
            let_signals_in()
        return True

    def climb(self) -> bool:
        """Raise a board that the rules have just finished to level `lowest`, if it is below.

        Each step is a small change near one spot, kept if it leaves the lower rules no less to do.
        """
        if self.grade.level >= self.lowest:
            return True
        reasoner, height = self.reasoner, 0
        self.choose_centre()
        for _ in range(CLIMB_STEPS):
            if not self.attempt():
                return False
            if not self.change_near_centre():
                continue
            reasoner.start()
            reasoner.advance(EASY)
            undone = reasoner.unsettled
            reasoner.advance(MEDIUM)
            undone += 4 * reasoner.unsettled
            if undone < height or not reasoner.advance(self.highest):
                self.undo_change()
            elif self.grade.level >= self.lowest:
                return True
            else:
                height = undone
        return False

    def choose_centre(self) -> None:
        """Set `centre` to a random place."""

    def change_near_centre(self) -> bool:
        """Change the solution a little, and the puzzle with it. Say whether that was possible."""
        return False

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
