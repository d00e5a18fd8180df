"""The way through a puzzle, told from the logic solver's own record."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from netforge.core.levels import EASY, LONG_WHAT_IF, SHORT_WHAT_IF, WHAT_IF_RULES
from netforge.core.puzzle import Step
from netforge.core.reasoner import Reasoner


class Told(NamedTuple):
    step: Step
    changed: set[int]  # places
    grounds: set[int]  # the places whose options it rests on


def values_in(options: int) -> list[int]:
    return [value for value in range(options.bit_length()) if options >> value & 1]


def listed(words: list[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


class Explainer(ABC):
    """Grading takes every step on offer at once. A person takes one, then looks for easy ones."""

    def __init__(self, solver: Reasoner, options: list[int]) -> None:
        self.reasoner = solver
        # What the reader has been told so far, which trails the solver by the record.
        self.options = options
        self.record: list[Any] = []
        solver.record = self.record

    def steps(self) -> Iterator[Step]:
        solver = self.reasoner
        solver.start()
        while True:
            solver.advance(EASY)
            if not solver.broken:
                solver.update_links()
            for told in self._tell_record(with_grounds=False):
                yield told.step
            if solver.broken or not (harder := self.network_step() or self._what_if_step()):
                return
            yield harder.step
            if harder.step.get("contradiction"):
                return
            for place in harder.changed:
                solver.rule_out(place, 0xFFFFFFFFFFFFFFFF ^ self.options[place])
            solver.commit()

    def change(self, place: int, left: int) -> dict[str, Any]:
        """Narrow what the reader knows, and return that as one of a step's `changes`."""
        removed, self.options[place] = self.options[place] & ~left, self.options[place] & left
        return {
            "at": self.address(place),
            "removed": values_in(removed),
            "left": values_in(self.options[place]),
        }

    def _tell_record(self, with_grounds: bool) -> Iterator[Told]:
        entries = self.record.copy()
        self.record.clear()
        for told in self.tell(entries, with_grounds):
            yield told
            if told.step.get("contradiction"):
                return

    def _what_if_step(self) -> Told | None:
        """The what-if that fails soonest."""
        self.reasoner.record = None
        found = self._quickest_failure(SHORT_WHAT_IF) or self._quickest_failure(LONG_WHAT_IF)
        self.reasoner.record = self.record
        if not found:
            return None
        rounds, place, value = found
        before = self.options.copy()
        self.options[place] = 1 << value
        self.reasoner.rounds_to_refute(place, value, rounds)
        chain = _pruned(list(self._tell_record(with_grounds=True)))
        self.options = before
        step = self.what_if(WHAT_IF_RULES[rounds > SHORT_WHAT_IF], place, value, chain)
        assumption = {"at": self.address(place), "value": value}
        return Told(step | {"assume": assumption, "chain": chain}, {place}, set())

    def _quickest_failure(self, limit: int) -> tuple[int, int, int] | None:
        found = None
        for place in self.open_places():
            for value in values_in(self.options[place]):
                if rounds := self.reasoner.rounds_to_refute(place, value, limit):
                    found, limit = (rounds, place, value), rounds - 1
                    if rounds <= 2:  # as short as a chain is worth searching for
                        return found
        return found

    def open_places(self) -> list[int]:
        active = self.reasoner.active_places()
        return [place for place in active if self.options[place].bit_count() > 1]

    @abstractmethod
    def address(self, place: int) -> Any:
        """A place as a step's `at`."""

    @abstractmethod
    def tell(self, entries: list[Any], with_grounds: bool) -> Iterator[Told]:
        """The steps for entries of the record. Only a what-if's chain needs their grounds."""

    @abstractmethod
    def network_step(self) -> Told | None:
        """One use of a medium rule, if there is any."""

    @abstractmethod
    def what_if(self, rule: str, place: int, value: int, chain: list[Step]) -> Step:
        """The step that rules this value out."""


def _pruned(chain: list[Told]) -> list[Step]:
    """Only the steps that the contradiction rests on."""
    needed = set(chain[-1].grounds)
    kept = [chain[-1].step]
    for step, changed, grounds in reversed(chain[:-1]):
        if changed & needed:
            needed |= grounds
            kept.append(step)
    return kept[::-1]
