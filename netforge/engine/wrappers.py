"""These makers have another maker make the board, and then speak for it."""

from collections.abc import Callable

from netforge.core.encoder import Encoder
from netforge.engine.maker import Maker


class Wrapper(Maker):
    """A subclass has `maker` find a board, and then calls `adopt`."""

    def __init__(self, maker: Maker, lowest: int, highest: int) -> None:
        self.maker = maker
        Maker.__init__(self, self.maker.reasoner, lowest, highest, 0)
        self.attempt_limit, self.usual_places = self.maker.attempt_limit, self.maker.usual_places

    def has_made(self, maker: Maker) -> bool:
        """Give this maker a seed, have it try for a board, and adopt the outcome."""
        self.maker = maker
        maker.random.state = self.random.word()
        is_made = maker.make()
        self.adopt()
        return is_made

    def adopt(self) -> None:
        maker = self.maker
        self.grade, self.id, self.moves = maker.grade, maker.id, maker.moves
        self.attempts = maker.attempts

    def write_board(self, out: Encoder) -> None:
        self.maker.write_board(out)

    def write_par(self, out: Encoder) -> None:
        self.maker.write_par(out)

    def write_solution(self, out: Encoder) -> None:
        self.maker.write_solution(out)


class Preference(Wrapper):
    """Each board comes from the first maker, or if that finds none, from the second."""

    def __init__(self, first: Maker, second: Maker) -> None:
        self.first, self.second = first, second
        Wrapper.__init__(self, self.second, self.second.lowest, self.second.highest)

    def make(self) -> bool:
        return self.has_made(self.first) or self.has_made(self.second)


class Lottery(Wrapper):
    """Each board comes from one of `count` makers, drawn at random. They are set up as needed."""

    def __init__(self, maker_numbered: Callable[[int], Maker], count: int) -> None:
        self.maker_numbered, self.count = maker_numbered, count
        self.maker = maker_numbered(0)
        self.makers = {0: self.maker}
        Wrapper.__init__(self, self.maker, self.maker.lowest, self.maker.highest)

    def make(self) -> bool:
        number = self.random.below(self.count)
        if number not in self.makers:
            self.makers[number] = self.maker_numbered(number)
        return self.has_made(self.makers[number])
