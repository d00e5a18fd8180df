"""Making a recipe's puzzles to order, along a smooth curve."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from itertools import groupby, pairwise
from typing import Any, NamedTuple, TypeVar

import orjson

from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.engine.windows import Window
from netforge.factory.climbs import LENIENT, MOST_STEP, STRICT, Target, breather, plan
from netforge.factory.orders import MOST_PUZZLES, Order
from netforge.factory.pools.dispatch import Crew, ordered_chunks
from netforge.factory.series import Exhausted
from netforge.factory.stages import Board, Offer

Task = TypeVar("Task")
Result = TypeVar("Result")

WIDENINGS = (0, 3, 10, 30)  # percent at each end, for a window that gives no puzzle
MOST_REPEATS, MOST_FAILURES = 50, 2  # that show a window to have none


class _Slot(NamedTuple):
    """What is ordered for one place on the curve."""

    section: str
    place: int  # in its section
    board: Board
    window: Window
    is_breather: bool
    salt: str

    def __repr__(self) -> str:
        return f"<puzzle {self.place + 1} of {self.section}>"  # The salt must not show in a log.

    def puzzle(self, taken: Collection[str] = ()) -> Puzzle:
        """Make a puzzle that is not taken. A window that has none to give is widened."""
        least, most = self.window
        for percent in WIDENINGS:
            window = Window(least * (100 - percent) // 100, most * (100 + percent) // 100)
            for puzzle in self._candidates(window):
                if puzzle["id"] not in taken:
                    return puzzle | {"breather": True} if self.is_breather else puzzle
        options = self.board.series.options
        raise Exhausted(
            f"{self.section}: size {options['size']} has no more {options['level']} puzzles that "
            f"score about {least:,}: ask for fewer, or for a larger size"
        )

    def _candidates(self, window: Window) -> Iterator[Puzzle]:
        """Go through indices that no other place of the section uses."""
        make, failures = self.board.scoring(window)._replace(salt=self.salt).prepare(), 0
        for index in range(self.place, MOST_REPEATS * MOST_PUZZLES, MOST_PUZZLES):
            _, line, *_ = make(index, 1)
            if line:
                yield orjson.loads(line)
            elif (failures := failures + 1) == MOST_FAILURES:
                return


def smooth_chapters(
    orders: Sequence[Order], excluded: Collection[str], salt: str, crew: Crew
) -> list[list[Puzzle]]:
    """Make each order's puzzles, in the order of the curve."""
    slots = list(_slots(_measured(orders, crew), salt))
    taken, made = set(excluded), []
    for slot, first in zip(slots, _mapped(_Slot.puzzle, slots, crew, "puzzles"), strict=True):
        puzzle = slot.puzzle(taken) if first["id"] in taken else first
        taken.add(puzzle["id"])
        made.append((slot.section, puzzle))
    return [_sorted([one for _, one in pairs]) for _, pairs in groupby(made, lambda pair: pair[0])]


def curve_notes(orders: Sequence[Order], chapters: Sequence[Sequence[Puzzle]]) -> Iterator[str]:
    """Tell where a curve that was made is not smooth: between two sections, and within one."""
    before: int | None = None
    for order, puzzles in zip(orders, chapters, strict=True):
        if order.curve != "smooth":
            continue
        scores = [_score(puzzle) for puzzle in puzzles if "breather" not in puzzle]
        if before and scores and scores[0] < before:
            yield (
                f"{order.name} cannot score as much as the section before it, so the curve "
                f"starts again there, from {before:,} down to {scores[0]:,}"
            )
        elif before and scores and not _is_gentle(before, scores[0]):
            yield (
                f"the curve jumps {_step(before, scores[0])}, where {order.name} begins. That "
                "is the least that was found: a section between the two would close the gap"
            )
        if rough := [pair for pair in pairwise(scores) if not _is_gentle(*pair)]:
            worst = max(rough, key=lambda pair: max(pair) * 1000 // min(pair))
            yield (
                f"{order.name} has {len(rough):,} step{'s' * (len(rough) > 1)} past "
                f"{MOST_STEP}%, the largest {_step(*worst)}: give it more puzzles, or larger sizes"
            )
        before = scores[-1] if scores else before


def _measured(orders: Sequence[Order], crew: Crew) -> list[Offer]:
    """Find each board's reach, and try harder where a first plan has to jump a gap."""
    offers = [Offer(order) for order in orders]
    boards = [(offer, board) for offer in offers for board in offer.boards.values()]
    stages = _mapped(Board.stage, [board for _, board in boards], crew, "boards measured")
    for (offer, board), stage in zip(boards, stages, strict=True):
        if stage:
            offer.stages[board.size, board.level] = stage
    # The gaps on the most natural way are tried first. The strict plan goes round any that stay.
    for gap_weight in (LENIENT, STRICT):
        climbs = plan([offer.choices() for offer in offers], gap_weight)
        way = [
            (offer, stage)
            for offer, climb in zip(offers, climbs, strict=True)
            for stage in dict.fromkeys(target.stage for target in climb)
        ]
        for (lower, below), (upper, above) in pairwise(way):
            upper.stretch(above, "lowest", lower.stretch(below, "highest", above.lowest))
    return offers


def _slots(offers: Sequence[Offer], salt: str) -> Iterator[_Slot]:
    climbs = plan([offer.choices() for offer in offers])
    latest: Target = climbs[0][0]
    for offer, climb in zip(offers, map(iter, climbs), strict=True):
        for index in range(offer.order.puzzles):
            if is_breather := index in offer.order.breathers:
                stage, window = breather(latest, offer.own(), offer.easier())
            else:
                stage, window = latest = next(climb)
            board = offer.boards[stage.size, stage.level]
            yield _Slot(offer.order.place, index, board, window, is_breather, salt)


def _sorted(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Sort each stretch of one size and level by score. The breathers keep their places."""

    def stage(puzzle: Puzzle) -> tuple[str, str]:
        return puzzle["origin"]["options"]["size"], puzzle["difficulty"]["level"]

    stretches = groupby((one for one in puzzles if "breather" not in one), stage)
    climb = (one for _, stretch in stretches for one in sorted(stretch, key=_score))
    return [one if "breather" in one else next(climb) for one in puzzles]


class _Map(NamedTuple):
    """A job for the workers, which is to call a function on each task."""

    function: Callable[[Any], Any]
    tasks: Sequence[Any]

    def prepare(self) -> Callable[[int, int], list[Any]]:
        return lambda start, count: list(map(self.function, self.tasks[start : start + count]))


def _mapped(
    function: Callable[[Task], Result], tasks: Sequence[Task], crew: Crew, unit: str
) -> Iterator[Result]:
    job = _Map(function, tasks)
    chunks = ordered_chunks(job, job.prepare(), 0, lambda: len(tasks), crew)
    with closing(chunks), progress_bar(len(tasks), unit) as progress:
        for chunk in chunks:
            progress.update(len(chunk))
            yield from chunk


def _is_gentle(before: int, after: int) -> bool:
    return before <= after and 100 * after <= (100 + MOST_STEP) * before


def _step(before: int, after: int) -> str:
    return f"{after / before - 1:.0%}, from {before:,} to {after:,}"


def _score(puzzle: Puzzle) -> int:
    return int(puzzle["difficulty"]["score"])
