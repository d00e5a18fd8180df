"""Choosing, from each chapter's candidates, scores that rise gently through a whole pack."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

MOST_RISE = 15  # percent, from one puzzle to the next
TOP_SHARE = 98  # percent: the last chapter ends here among its candidates, short of any freak


class Chapter(NamedTuple):
    """One chapter's candidates. A position is an index into `scores`."""

    scores: Sequence[int]  # sorted
    wanted: int

    def after(self, position: int) -> int:
        """Find the last position that may follow this one."""
        return bisect_right(self.scores, highest_after(self.scores[position])) - 1

    def before(self, position: int) -> int:
        """Find the first position that this one may follow."""
        return bisect_left(self.scores, self.scores[position], key=highest_after)

    def ends_from(self, start: int) -> range:
        """Give the positions at which the chapter can end, if it starts at this one."""
        last = start
        for _ in range(self.wanted - 1):
            last, before = self.after(last), last
            if last == before:
                break
        return range(start + self.wanted - 1, last + 1)

    def spread(self, start: int, end: int) -> list[int]:
        """Pick positions from `start` to `end` that rise as evenly as the candidates allow."""
        least = [end]  # from which the end is still in reach, by the number of steps left
        while len(least) < self.wanted:
            least.append(self.before(least[-1]))
        chosen = [start]
        for left in reversed(range(self.wanted - 1)):
            score = self.scores[chosen[-1]]
            even = score + (self.scores[end] - score) // (left + 1)
            lowest, highest = (
                max(chosen[-1] + 1, least[left]),
                min(self.after(chosen[-1]), end - left),
            )
            chosen.append(min(max(bisect_left(self.scores, even), lowest), highest))
        return chosen


class NoCurve(Exception):
    def __init__(self, chapter: int, next_starts: tuple[int, int] | None) -> None:
        """`next_starts` spans the scores that the next chapter could start with.

        It is None if this chapter does not rise gently even by itself.
        """
        super().__init__(chapter, next_starts)
        self.chapter = chapter
        self.next_starts = next_starts


def highest_after(score: int) -> int:
    return score * (100 + MOST_RISE) // 100


def rising(chapters: Sequence[Chapter]) -> list[list[int]]:
    """Choose each chapter's positions. A curve is found whenever the candidates hold one."""
    viable = _viable_ends(chapters)
    chosen, score = [], 0
    for number, (chapter, (starts, ends)) in enumerate(zip(chapters, viable, strict=True)):
        scores = chapter.scores
        start = next(start for start in starts if scores[start] >= score)
        if following := chapters[number + 1 : number + 2]:
            goal = isqrt(_median(chapter) * _median(following[0]))
        else:
            goal = scores[(len(scores) - 1) * TOP_SHARE // 100]
        reachable = chapter.ends_from(start)
        end = min(
            (end for end in ends if end in reachable),
            key=lambda end: (abs(scores[end] - goal), -end),
        )
        chosen.append(chapter.spread(start, end))
        score = scores[end]
    return chosen


def _viable_ends(chapters: Sequence[Chapter]) -> list[tuple[list[int], list[int]]]:
    """List each chapter's starts and ends from which the rest of the pack can be finished."""
    viable: list[tuple[list[int], list[int]]] = []
    next_starts: list[int] = []  # as scores
    for number, chapter in reversed(list(enumerate(chapters))):
        ends = [
            position
            for position, score in enumerate(chapter.scores)
            if not viable or _has_any(next_starts, range(score, highest_after(score) + 1))
        ]
        reaches = list(map(chapter.ends_from, range(len(chapter.scores))))
        starts = [start for start, reach in enumerate(reaches) if _has_any(ends, reach)]
        if not starts:
            raise NoCurve(number, (next_starts[0], next_starts[-1]) if any(reaches) else None)
        viable.insert(0, (starts, ends))
        next_starts = [chapter.scores[start] for start in starts]
    return viable


def _has_any(ordered: Sequence[int], span: range) -> bool:
    return bisect_left(ordered, span.start) < bisect_left(ordered, span.stop)


def _median(chapter: Chapter) -> int:
    return chapter.scores[len(chapter.scores) // 2]
