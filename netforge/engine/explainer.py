"""To explain a puzzle, the logic solver says where to look, and a kind's rules say why.

A site explains every puzzle on it, so the explainers are compiled. That gains little until they
call each other in C and keep to tuples: with both, a day's hints cost a third as much.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from netforge.core.errors import WorkError
from netforge.core.puzzle import Step
from netforge.engine.bare_step import BareStep
from netforge.engine.chains import Chain
from netforge.engine.easiest_chain import EasiestChainFinder, Pattern
from netforge.engine.knowledge import Deduction, Ground, Knowledge, is_contradiction, values_in
from netforge.engine.levels import EASY
from netforge.engine.reasoner import Reasoner

# What a step leaves at each place, and how to work out the rest of it while it is not yet learnt.
Outlined = tuple[dict[int, int], Callable[[], BareStep]]


class Explainer(EasiestChainFinder):
    """Grading takes every step on offer at once. A person takes one, then looks for easy ones."""

    def __init__(
        self, solver: Reasoner, given: list[int], levels: dict[str, str], names: dict[str, str]
    ) -> None:
        super().__init__(solver, given)
        self.given = given
        self.levels = levels  # of the rules
        self.names = names  # of the techniques, by the key of each message

    def steps(self) -> Iterator[Step]:
        for left, tell in self._outline():
            yield tell().stated(self.where)
            self.known.learn(left)

    def hint_steps(self) -> list[BareStep]:
        """List the moves, the last word on each place, and the steps that those rest on.

        Many narrowings are none of these, so steps are worked out from the last one back, and
        only when they turn out to be wanted. They go as far as the limit of effort allows.
        """
        known, outline = self.known, []
        with suppress(WorkError):
            for left, tell in self._outline():
                outline.append((left, tell))
                known.learn(left)
        final, kept, wanted = known.options[:], {}, {len(outline) - 1}
        references: list[list[Any]] = []
        for left, tell in reversed(outline):
            known.forget(left)
            for place, options in left.items():
                if options == final[place] or self.is_move(known.options[place], options):
                    wanted.add(known.count)
            if known.count in wanted:
                step = kept[known.count] = tell()
                for link in [step, *step.chain]:
                    for ground in link.grounds:
                        if ground[0] is not None and ground[0] >= 0:
                            wanted.add(ground[0])
                            references.append(ground)
        numbers = {index: number for number, index in enumerate(reversed(kept))}
        for ground in references:
            ground[0] = numbers[ground[0]]
        return [kept[index] for index in numbers]

    def _outline(self) -> Iterator[Outlined]:
        """Yield the steps in outline. The caller must learn each before it asks for the next."""
        solver = self.reasoner
        solver.record = self.record
        solver.start()
        while True:
            solver.advance(EASY)
            if not solver.broken:
                solver.update_links()
            for outlined in self.outline_of(self.take_record()):
                yield outlined
                if is_contradiction(outlined[0]):
                    return
            if solver.broken:
                return
            deduction = self.network_deduction()
            if not (harder := self.outlined(deduction) if deduction else self._what_if()):
                return
            yield harder
            if is_contradiction(harder[0]):
                return
            for place, left in harder[0].items():
                solver.rule_out(place, self.given[place] ^ left)
            solver.commit()

    def outlined(self, deduction: Deduction) -> Outlined:
        return deduction.left, partial(self.written, self.known, deduction)

    def own_ground(self, known: Knowledge, place: int, explained: int) -> list[Ground]:
        """Cite what a place lost earlier, except the options that this step rules out itself."""
        lost = self.given[place] & ~known.options[place] & ~explained
        return [self.ground(place, lost)] if lost else []

    def ground(self, place: int, lost: int) -> Ground:
        return place, lost, (self.address(place), values_in(self.given[place] & ~lost))

    def written(self, known: Knowledge, deduction: Deduction) -> BareStep:
        """Make a step of a deduction that is yet to be learnt."""
        step, assumption = BareStep(deduction, self.levels[deduction.rule]), known.outside.count
        for place, lost, fact in deduction.grounds:
            source = known.source(place, lost)
            if source >= assumption:
                step.grounds.append([assumption - 1 - source, *fact])
            else:
                step.grounds.append([source if source >= 0 else None, *fact])
        step.is_contradiction = is_contradiction(deduction.left)
        may_move = known is known.outside and not step.is_contradiction
        for place, options in deduction.left.items():
            before = known.options[place]
            step.changes.append(
                (self.address(place), values_in(options), values_in(before ^ options))
            )
            step.is_move = step.is_move or (may_move and self.is_move(before, options))
        return step

    def _what_if(self) -> Outlined | None:
        if not (found := self.easiest_what_if()):
            return None
        rule, chain, pattern = found
        left = {chain.place: self.known.options[chain.place] ^ chain.assumed}
        return left, partial(self._what_if_step, rule, chain, pattern)

    def _what_if_step(self, rule: str, chain: Chain, pattern: Pattern | None) -> BareStep:
        known, place = self.known, chain.place
        trial = known.assuming(place, chain.assumed, True)
        links: list[BareStep] = []
        found: list[Deduction] = []
        outer_grounds: list[Ground] = []
        for attempt in chain.attempts:
            if ending := self.deduce(trial, attempt):
                for ground in ending.grounds:
                    is_outer = trial.source(ground[0], ground[1]) < known.count
                    if is_outer and ground not in outer_grounds:
                        outer_grounds.append(ground)
                links.append(self.written(trial, ending))
                trial.learn(ending.left)
                found.append(ending)
        deduction = self.what_if(rule, chain, pattern, found, outer_grounds)
        for ground in self.own_ground(known, place, chain.assumed):
            if ground not in deduction.grounds:
                deduction.grounds.append(ground)
        step = self.written(known, deduction)
        step.assume = self.address(place), values_in(chain.assumed)
        step.chain = links
        step.pattern = self.names[pattern.key] if pattern else None
        return step

    def outline_of(self, entries: list[Any]) -> Iterator[Outlined]:
        """Turn the solver's record into steps. Each is learnt before the next is made."""
        raise NotImplementedError

    def address(self, place: int) -> Any:
        """Spell a place as a step's `at` does."""
        raise NotImplementedError

    def where(self, subject: int) -> dict[str, Any]:
        """Locate a tile or node with the arguments of the message `steps.where`."""
        raise NotImplementedError

    def is_move(self, before: int, left: int) -> bool:
        """Say whether a player would mark this narrowing on the board."""
        raise NotImplementedError

    def network_deduction(self) -> Deduction | None:
        """Find one use of a medium rule, if there is any."""
        raise NotImplementedError

    def what_if(
        self,
        rule: str,
        chain: Chain,
        pattern: Pattern | None,
        links: list[Deduction],
        grounds: list[Ground],
    ) -> Deduction:
        """Rule the assumption out. `grounds` are those that its chain takes from outside."""
        raise NotImplementedError
