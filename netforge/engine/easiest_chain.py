"""Of the what-ifs that fail at a stall, this finds the one that is easiest to follow."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from netforge.engine.chains import Chain, Chains
from netforge.engine.knowledge import Attempt, Deduction, Knowledge, values_in
from netforge.engine.levels import LONG_WHAT_IF, SHORT_WHAT_IF, WHAT_IF_RULES
from netforge.engine.reasoner import Reasoner

MOST_FAILURES = 64  # what-ifs compared at one stall, which bounds the work on a huge board
TIGHTENING = 3  # how many steps longer than the best a chain may be, and still be tightened


class Pattern(NamedTuple):
    """A technique applies at some places if these attempts refute the assumption as told."""

    key: str  # of its message
    attempts: list[Attempt]  # these must reach the contradiction
    last_rule: str | None  # the rule that must find the contradiction, if it matters
    places: list[int]  # the tiles or nodes that its sentence names, with its subject first
    kept: Sequence[Attempt] = ()  # the attempts that its sentence tells of, so each must be needed

    def fits(self, chain: Chain) -> bool:
        made = [attempt[:2] for attempt in chain.attempts]
        is_whole = all(attempt[:2] in made for attempt in self.kept)
        return is_whole and self.last_rule in (None, chain.ending.rule)


class EasiestChainFinder:
    """The logic solver says which assumptions fail, and a kind's rules give the chain of each."""

    def __init__(self, solver: Reasoner, given: list[int]) -> None:
        self.reasoner = solver
        self.known = Knowledge(given.copy())  # it trails the solver by the record
        self.chains = Chains(self.known, self.deduce)
        self.record: list[Any] = []

    def take_record(self) -> list[Any]:
        entries = self.record.copy()
        self.record.clear()
        return entries

    def open_places(self) -> list[int]:
        options = self.known.options
        return [place for place in self.reasoner.active_places() if options[place].bit_count() > 1]

    def easiest_what_if(self) -> tuple[str, Chain, Pattern | None] | None:
        """Choose a named technique, or else the shortest chain, and give its rule too."""
        self.reasoner.record = None
        failures = self._failures(SHORT_WHAT_IF) or self._failures(LONG_WHAT_IF)
        self.reasoner.record = self.record
        chain, pattern = self._best_pattern(failures) or (self._shortest_chain(failures), None)
        if not chain:
            return None
        for _, place, value in failures:  # the same argument may rule out more
            if place == chain.place and not chain.assumed >> value & 1:
                wider = self.chains.follow(place, chain.assumed | 1 << value, chain.attempts)
                chain = wider if wider and wider.ending.rule == chain.ending.rule else chain
        return WHAT_IF_RULES[failures[0][0] > SHORT_WHAT_IF], chain, pattern

    def _failures(self, limit: int) -> list[tuple[int, int, int]]:
        """List (rounds, place, value) for what fails within `limit` rounds, quickest first."""
        found = []
        for place in self.open_places():
            for value in values_in(self.known.options[place]):
                if rounds := self.reasoner.rounds_to_refute(place, value, limit):
                    found.append((rounds, place, value))
            if len(found) >= MOST_FAILURES:
                break
        return sorted(found)

    def _best_pattern(self, failures: list[tuple[int, int, int]]) -> tuple[Chain, Pattern] | None:
        best, least = None, (LONG_WHAT_IF, 0, 0)
        for rounds, place, value in failures:
            # A chain of more steps than this could not cost less than the best so far.
            longest = least[0] - (self.known.options[place].bit_count() > least[1])
            leads = self._leads(rounds, place, value)
            for pattern in self.patterns(place, value, leads, longest) if longest else ():
                chain = self.chains.follow(place, 1 << value, pattern.attempts)
                if chain and pattern.fits(chain := self.chains.tightened(chain)):
                    if self._cost(chain) < least:
                        best, least = (chain, pattern), self._cost(chain)
                    break
        return best

    def _leads(self, rounds: int, place: int, value: int) -> Iterator[Attempt]:
        """Yield the steps by which the solver refutes an assumption. It runs when first asked."""
        self.reasoner.rounds_to_refute(place, value, rounds)
        yield from self.attempts(self.take_record())

    def _shortest_chain(self, failures: list[tuple[int, int, int]]) -> Chain | None:
        best: Chain | None = None
        for rounds, place, value in failures:
            if best and rounds > len(best.attempts) + 1:  # a chain has about a step a round
                break
            # The reader runs ahead of the solver's rounds, and so may pass by the very
            # contradiction that is on record. Trying the rules everywhere then finds another.
            attempts = self._leads(rounds, place, value)
            chain = self.chains.follow(place, 1 << value, attempts, self.every_attempt)
            if chain and (not best or len(chain.attempts) <= len(best.attempts) + TIGHTENING):
                chain = self.chains.tightened(chain)
                best = min(best or chain, chain, key=self._cost)
        return best

    def _cost(self, chain: Chain) -> tuple[int, int, int]:
        """A chain is easier with fewer steps, then fewer options, then a smaller group."""
        options = self.known.options[chain.place]
        return len(chain.attempts), options.bit_count(), len(chain.ending.places)

    def attempts(self, entries: list[Any]) -> Iterable[Attempt]:
        """Turn the solver's record into rules to try, each with its place."""
        raise NotImplementedError

    def every_attempt(self) -> list[Attempt]:
        """List each easy and medium rule, wherever a what-if could make it apply."""
        raise NotImplementedError

    def deduce(self, known: Knowledge, attempt: Attempt) -> Deduction | None:
        """Return all that the attempt finds, or None if that is nothing new."""
        raise NotImplementedError

    def patterns(
        self, place: int, value: int, leads: Iterable[Attempt], longest: int
    ) -> Iterable[Pattern]:
        """Yield the techniques that may refute an assumption, given how the solver does.

        Those that need more than `longest` steps may be left out.
        """
        raise NotImplementedError
