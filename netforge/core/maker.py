"""What a kind's generator must do, so that a series can run it without knowing the kind."""

from netforge.core.encoder import Encoder
from netforge.core.grade import Grade
from netforge.core.signals import let_signals_in
from netforge.core.splitmix import SplitMix


class Maker:
    """Makes boards of one set of options, at a level from `lowest` to `highest`.

    A board may depend on `random` alone, never on what an earlier one left in a buffer.
    """

    def __init__(self, grade: Grade, lowest: int, highest: int, attempt_limit: int) -> None:
        self.grade = grade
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
