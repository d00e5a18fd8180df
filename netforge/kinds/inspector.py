"""What can be found out about a loaded puzzle of any kind, and the checklist for a stated one."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Any

from netforge.core.errors import Fault, WorkError
from netforge.engine import levels
from netforge.engine.counter import Counter
from netforge.engine.reasoner import Reasoner
from netforge.kinds.interface.solvers import NO_SOLUTION, Findings

if TYPE_CHECKING:
    from netforge.engine.sat import Formula

MEDIUM, EXPERT = levels.MEDIUM, levels.EXPERT
MEDIUM_RULES = ("loop", "island", "lifeline")
NOT_UNIQUE = {0: NO_SOLUTION, 2: "it has more than one solution"}
UNCOUNTED = "the search gave up before it could count the solutions"


class Inspector:
    """A kind loads the puzzle, and supplies the methods from `id_number` on."""

    def __init__(self, counter: Counter, solver: Reasoner) -> None:
        self.counter = counter
        self.solver = solver

    def identify(self) -> str:
        return f"{self.id_number():016x}"

    def findings(self, model: int) -> Findings:
        self.solver.grade.use_model(model)
        found = self._count()
        first, second = self.counter.first, self.counter.second
        if found == 2:
            places = [at for at in range(self.counter.places) if first[at] != second[at]]
            examples = (self.as_solution(first), self.as_solution(second))
            return Findings(2, examples=examples, differences=tuple(map(self.place_name, places)))
        if found != 1:
            return Findings(0 if found == 0 else None)
        try:
            finished = self._grade()
        except WorkError as error:
            return Findings(1, self.as_solution(first), ungraded=str(error))
        grade, moves = self.solver.grade, self.moves()
        par = {"seconds": grade.seconds(moves), **self.par_in_moves(moves)}
        findings = Findings(1, self.as_solution(first), grade.difficulty(finished), par)
        if not finished:
            return findings
        if grade.level == MEDIUM:
            return findings._replace(lookahead=0, needs=self._needed_rules())
        return findings._replace(lookahead=self._least_lookahead() if grade.level > MEDIUM else 0)

    def _needed_rules(self) -> list[str]:
        needed = []
        for rule, name in enumerate(self.solver.grade.rules):
            if name in MEDIUM_RULES:
                self.solver.start()
                if not self.solver.advance_without(rule):
                    needed.append(name)
        return needed

    def _least_lookahead(self) -> int | None:
        """Allow one more round whenever the what-ifs run out. None means too much work."""
        solver, rounds = self.solver, 1
        solver.hurries = True
        try:
            solver.start()
            while not solver.advance_within(rounds):
                rounds += 1
        except WorkError:
            return None
        finally:
            solver.hurries = False
        return rounds

    def check(self, puzzle: dict[str, Any]) -> None:
        """A kind's `lookalikes` take these steps too, so a new one belongs in both."""
        found = self._count()
        if "solution" in puzzle:
            self._check_solution(puzzle, found)
        if found != 1:
            raise Fault("uniqueness", NOT_UNIQUE.get(found, UNCOUNTED))
        is_generated = "origin" in puzzle
        if is_generated:
            self.check_promises(puzzle)
        if is_generated or "difficulty" in puzzle or "par" in puzzle:
            self._check_grade(puzzle)
        true_id = self.identify()
        if puzzle.get("id") != true_id:
            raise Fault("id", f"its id is {true_id}, but it states {puzzle.get('id')!r:.40}")

    def _count(self) -> int:
        found = self.counter.count()
        if found >= 0:
            return found
        settled = self.formula().count(self.counter.first, self.counter.second)
        return found if settled is None else settled

    def _check_solution(self, puzzle: dict[str, Any], found: int) -> None:
        """Only a solution that the search did not find needs a closer look."""
        stated, first = self.stated_solution(puzzle), self.counter.first
        differences = 0
        for place in range(self.counter.places):
            differences |= stated[place] ^ first[place]
        if found < 1 or differences:
            reason = self.flaw_in_stated_solution()
            if reason or found == 0 or found == 1:
                raise Fault("solution", reason or "it is not the one that the search found")

    def _check_grade(self, puzzle: dict[str, Any]) -> None:
        try:
            finished = self._grade()
        except WorkError as error:
            raise Fault("level", str(error)) from None
        moves, par = self.moves(), puzzle.get("par")
        if type(par) is dict:
            for unit, true_par in self.par_in_moves(moves).items():
                stated = par.get(unit)
                if type(stated) is not int or stated != true_par:
                    raise Fault("par", f"par is {true_par} {unit}, but it states {stated!r:.40}")
        self.solver.grade.check(puzzle, finished, moves)

    def _grade(self) -> bool:
        self.adopt_solution()
        self.solver.start()
        return self.solver.advance(EXPERT)

    def id_number(self) -> int:
        raise NotImplementedError

    def formula(self) -> Formula:
        """The puzzle for the SAT solver. Import that only here, as few puzzles need it."""
        raise NotImplementedError

    def place_name(self, place: int) -> str:
        raise NotImplementedError

    def as_solution(self, values: array[int]) -> list[Any]:
        """A value for each place, as a pack's `solution`."""
        raise NotImplementedError

    def stated_solution(self, puzzle: dict[str, Any]) -> array[int]:
        """The puzzle's `solution`, as a value for each place."""
        raise NotImplementedError

    def flaw_in_stated_solution(self) -> str:
        """The first rule that it breaks, or nothing."""
        raise NotImplementedError

    def check_promises(self, puzzle: dict[str, Any]) -> None:
        """Raise a Fault if the generator would never make such a puzzle."""
        raise NotImplementedError

    def adopt_solution(self) -> None:
        """Put the search's solution wherever the logic solver and `moves` look for one."""

    def moves(self) -> int:
        """The clicks that the search's solution takes."""
        raise NotImplementedError

    def par_in_moves(self, moves: int) -> dict[str, int]:
        """What `par` holds beside its `seconds`."""
        return {}
