"""Making a game's levels, with a recipe's sections as the chapters of one pack."""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from netforge.core.errors import WorkError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.engine.levels import LEVELS
from netforge.factory.curves import MOST_RISE, Chapter, NoCurve, rising
from netforge.factory.orders import Order, fill_orders
from netforge.factory.pools.dispatch import Crew
from netforge.factory.series import Exhausted
from netforge.factory.smooth import curve_notes, smooth_chapters
from netforge.kinds import kind_named

# A chapter's candidates: so many for each puzzle, and a few more. The later figures are tried only
# for chapters that cannot be joined.
CANDIDATES = (3, 12, 48)
SPARE_CANDIDATES = 10


def level_pack(orders: Sequence[Order], excluded: set[str], salt: str, crew: Crew) -> list[Puzzle]:
    if orders[0].curve == "smooth":
        chapters = smooth_chapters(orders, excluded, salt, crew)
        for note in curve_notes(orders, chapters):
            warnings.warn(note, stacklevel=3)
    elif orders[0].curve == "rising":
        chapters = _Candidates(orders, excluded, salt, crew).along_a_curve()
    else:
        chapters = [sorted(one, key=_rank) for one in fill_orders(orders, excluded, salt, crew)]
    return [
        puzzle | {"chapter": {"number": number, "title": order.title}}
        for number, (order, puzzles) in enumerate(zip(orders, chapters, strict=True), 1)
        for puzzle in puzzles
    ]


class _Candidates:
    def __init__(self, orders: Sequence[Order], excluded: set[str], salt: str, crew: Crew) -> None:
        self.orders, self.salt, self.crew = orders, salt, crew
        self.taken = set(excluded)
        self.puzzles: list[list[Puzzle]] = [[] for _ in orders]
        self.rounds = [0] * len(orders)

    def along_a_curve(self) -> list[list[Puzzle]]:
        short = list(range(len(self.orders)))
        while True:
            for number in short:
                self._make_more(number)
            chapters = [
                Chapter(list(map(_score, puzzles)), order.puzzles)
                for order, puzzles in zip(self.orders, self.puzzles, strict=True)
            ]
            try:
                chosen = zip(self.puzzles, rising(chapters), strict=True)
                return [[puzzles[at] for at in positions] for puzzles, positions in chosen]
            except NoCurve as failure:
                blamed = range(failure.chapter, failure.chapter + (2 if failure.next_starts else 1))
                if not (short := [one for one in blamed if self.rounds[one] < len(CANDIDATES)]):
                    raise WorkError(self._why(failure)) from None

    def _make_more(self, number: int) -> None:
        order, puzzles = self.orders[number], self.puzzles[number]
        count = CANDIDATES[self.rounds[number]] * (order.puzzles + SPARE_CANDIDATES) - len(puzzles)
        self.rounds[number] += 1
        try:
            with progress_bar(count, f"candidates for {order.place}") as progress:
                for puzzle in order.made(count, self.salt, self.taken, self.crew):
                    puzzles.append(puzzle)
                    progress.update(1)
        except Exhausted:  # a small board has only so many
            if len(puzzles) < order.puzzles:
                raise
            self.rounds[number] = len(CANDIDATES)
        self.taken.update(puzzle["id"] for puzzle in puzzles)
        puzzles.sort(key=_score)

    def _why(self, failure: NoCurve) -> str:
        puzzles, name = self.puzzles[failure.chapter], self.orders[failure.chapter].name
        span = f"{len(puzzles):,} candidates score {_score(puzzles[0])} to {_score(puzzles[-1])}"
        if failure.next_starts is None:
            return (
                f"{name} cannot rise by at most {MOST_RISE}% a puzzle: its {span}, with "
                "gaps between them. Ask for fewer, or for a larger size"
            )
        lowest, highest = failure.next_starts
        next_name = self.orders[failure.chapter + 1].name
        is_gap = lowest > _score(puzzles[-1])
        return (
            f"{name} and {next_name} cannot be joined by a rise of at most "
            f"{MOST_RISE}%: the first's {span}, and the second has to start from {lowest} to "
            f"{highest}. "
            + ("Put a chapter between them" if is_gap else "Change their order or their sizes")
            + ', give them more levels, or use curve = "smooth"'
        )


def _score(puzzle: Puzzle) -> int:
    return int(puzzle["difficulty"]["score"])


def _rank(puzzle: Puzzle) -> tuple[tuple[int, int], int, int]:
    size, level = kind_named(puzzle["kind"]).size(puzzle), puzzle["difficulty"]["level"]
    return size, LEVELS.index(level), _score(puzzle)
