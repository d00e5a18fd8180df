"""A chain leads from an assumption to a contradiction, with nothing that is not needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from netforge.engine.knowledge import Attempt, Deduction, Knowledge, is_contradiction

Deduce = Callable[[Knowledge, Attempt], Deduction | None]


class Chain:
    def __init__(
        self, place: int, assumed: int, attempts: list[Attempt], ending: Deduction
    ) -> None:
        self.place = place
        self.assumed = assumed  # options
        self.attempts = attempts  # each finds something, and the last a contradiction
        self.ending = ending


class Chains:
    def __init__(self, known: Knowledge, deduce: Deduce) -> None:
        self.known = known
        self.deduce = deduce

    def follow(
        self,
        place: int,
        assumed: int,
        attempts: Iterable[Attempt],
        then_everywhere: Callable[[], list[Attempt]] | None = None,
    ) -> Chain | None:
        """Make these attempts in turn, and keep those that a contradiction rests on, if any.

        `then_everywhere` gives further attempts, to repeat until they find nothing more.
        """
        trial = self.known.assuming(place, assumed, False)
        found: list[tuple[Attempt, Deduction]] = []
        while True:
            before = len(found)
            for attempt in attempts:
                deduction = self.deduce(trial, attempt)
                if deduction is not None:
                    found.append((attempt, deduction))
                    if is_contradiction(deduction.left):
                        return Chain(place, assumed, self._needed(trial, found), deduction)
                    trial.learn(deduction.left)
            if not then_everywhere:
                return None
            everywhere = then_everywhere()
            if attempts == everywhere and len(found) == before:
                return None
            attempts = everywhere

    def tightened(self, chain: Chain) -> Chain:
        """Drop one conclusion after another, for as long as the rest still make a contradiction.

        Following the grounds back is not enough: a step may use a fact that it could do without.
        """
        shorter = self._without_one(chain)
        while shorter is not None:
            chain, shorter = shorter, self._without_one(shorter)
        return chain

    def _without_one(self, chain: Chain) -> Chain | None:
        attempts = chain.attempts
        for index in range(len(attempts) - 2, -1, -1):
            rule, cause, targets = attempts[index]
            for target in targets:
                others = tuple([other for other in targets if other != target])
                fewer = attempts[:]
                fewer[index : index + 1] = [(rule, cause, others)] if others else []
                if shorter := self.follow(chain.place, chain.assumed, fewer):
                    return shorter
        return None

    def _needed(self, trial: Knowledge, found: list[tuple[Attempt, Deduction]]) -> list[Attempt]:
        first, last = self.known.count + 1, len(found) - 1
        wanted: dict[int, set[int]] = {last: set(found[last][1].left)}
        needed = []
        for index in range(last, -1, -1):
            if index in wanted:
                (rule, cause, _), deduction = found[index]
                needed.append((rule, cause, tuple(sorted(wanted[index]))))
                for place, lost, _ in deduction.grounds:
                    if (link := trial.source(place, lost) - first) >= 0:
                        wanted.setdefault(link, set()).add(place)
        needed.reverse()
        return needed
