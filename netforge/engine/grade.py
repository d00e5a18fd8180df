"""A grade says what a solve cost: its level, depth, rule counts and one model's estimates.

Everything is summed over rounds, in which all steps on offer are taken at once. So no figure
depends on the order in which a solver works, or on which way up the board is.
"""

from typing import Any

from netforge.core.buffers import ints
from netforge.core.encoder import Encoder
from netforge.core.errors import Fault
from netforge.core.versions import MODEL
from netforge.engine import levels
from netforge.engine.levels import LEVELS
from netforge.engine.models import MODELS

MEDIUM, HARD = levels.MEDIUM, levels.HARD
MOST_OPTIONS = 8  # of one place. Every round removes an option, which bounds the rounds.


class Grade:
    """A grade lists the rounds as they come, so that any model can price them afterwards."""

    def __init__(self, rules: tuple[str, ...], most_places: int) -> None:
        self.rules = rules
        self.rule_count = len(rules)
        self.used = ints(len(rules))
        self.round_room = MOST_OPTIONS * most_places + 1
        self.round_levels, self.offers = ints(self.round_room), ints(self.round_room)
        self.round_weights, self.place_weights = ints(len(LEVELS)), ints(len(LEVELS))
        self.level_texts = [f'{{"level":"{name}","score":'.encode() for name in LEVELS]
        self.rule_texts = [f',"{name}":'.encode() for name in rules]
        self.rule_texts[0] = b',"rules":{' + self.rule_texts[0][1:]
        self.writes_depth = False
        self.model = 0
        self.use_model(MODEL)
        self.reset(0)

    def use_model(self, number: int) -> None:
        """Give the estimates by this one of `MODELS` from here on."""
        if number == self.model:
            return
        model = MODELS[number]
        self.model = number
        for level in range(len(LEVELS)):
            self.round_weights[level] = model.rounds[level]
            self.place_weights[level] = model.place[level]
        self.spotting_weight, self.chain_weight = model.spotting, model.chain
        self.start_ms, self.place_ms = model.start_ms, model.place_ms
        self.move_ms, self.effort_ms = model.move_ms, model.effort_ms
        self.model_text = f'}},"model":{number}'.encode()

    def reset(self, places: int) -> None:
        """Begin a solve of a puzzle with this many tiles or lines to decide."""
        self.places = places
        self.level = self.round_count = self.squared_chains = 0
        self.left_by_easy = self.left_by_medium = 0
        for rule in range(self.rule_count):
            self.used[rule] = 0

    def note_round(self, level: int, offer: int) -> None:
        """Count a round whose rules narrowed `offer` places. Fewer are harder to spot."""
        if offer and self.round_count < self.round_room:
            self.round_levels[self.round_count], self.offers[self.round_count] = level, offer
            self.round_count += 1
            self.level = max(self.level, level)

    def note_need(self, level: int, unsettled: int) -> None:
        """Note that the rules below this level have nothing more, with so many places open."""
        if level == MEDIUM and not self.left_by_easy:
            self.left_by_easy = unsettled
        elif level == HARD and not self.left_by_medium:
            self.left_by_medium = unsettled

    def note_chain(self, length: int) -> None:
        """Note in how many rounds the shortest what-if of a stall met its contradiction."""
        self.squared_chains += length * length

    def stalls(self) -> int:
        """Count the rounds of what-ifs, or if none was needed, those of the medium rules."""
        demanding = HARD if self.left_by_medium else MEDIUM
        count = 0
        for slot in range(self.round_count):
            count += self.round_levels[slot] >= demanding
        return count

    def behind(self) -> int:
        """Give the percentage of places that were unsettled at the first stall."""
        return 100 * (self.left_by_medium or self.left_by_easy) // max(self.places, 1)

    def effort(self) -> int:
        effort = self.chain_weight * self.squared_chains
        for slot in range(self.round_count):
            weight = self.round_weights[self.round_levels[slot]]
            effort += weight + self.spotting_weight * weight // self.offers[slot]
        return effort

    def score(self) -> int:
        return self.effort() + self.places * self.place_weights[self.level]

    def seconds(self, moves: int) -> int:
        """Give the par time for a solve that takes this many clicks."""
        thinking = self.place_ms * self.places + self.effort_ms * self.effort()
        return (self.start_ms + thinking + self.move_ms * moves) // 1000

    def difficulty(self, finished: bool) -> dict[str, Any]:
        """Build the puzzle's `difficulty`. `finished` says whether the rules solved it."""
        return {
            "level": LEVELS[self.level] if finished else None,
            "score": self.score(),
            "rules": self._rule_counts(),
            "model": self.model,
            "depth": self._depth(finished),
        }

    def write(self, out: Encoder) -> None:
        """Encode `difficulty(True)`, but its depth only if `writes_depth`."""
        out.put(self.level_texts[self.level])
        out.put_number(self.score())
        for rule in range(self.rule_count):
            out.put(self.rule_texts[rule])
            out.put_number(self.used[rule])
        out.put(self.model_text)
        if self.writes_depth:
            out.put(b',"depth":{"stalls":%d,"behind":%d}' % (self.stalls(), self.behind()))
        out.put(b"}")

    def check(self, puzzle: dict[str, Any], finished: bool, moves: int) -> None:
        """Raise a Fault unless the puzzle states this grade."""
        stated, par = puzzle.get("difficulty"), puzzle.get("par")
        if type(stated) is not dict or type(par) is not dict:
            raise Fault("shape", "`difficulty` and `par` must both be objects")
        level = LEVELS[self.level] if finished else None
        if level is None and "origin" in puzzle:
            raise Fault("level", "no level's rules finish it")
        if stated.get("level") != level:
            found = level or "beyond every level"
            raise Fault("level", f"it is {found}, but states {stated.get('level')!r}")
        if "depth" in stated:
            self._check_depth(stated["depth"], finished)
        score, seconds, model = stated.get("score"), par.get("seconds"), stated.get("model")
        if type(score) is not int or type(seconds) is not int or type(model) is not int:
            raise Fault("shape", "`score`, `model` and par in `seconds` must be whole numbers")
        if score < 0 or seconds < 0 or model < 1:
            raise Fault("shape", "`score` and par in `seconds` count from 0, and `model` from 1")
        if model not in MODELS:  # a later release's
            return
        self.use_model(model)
        if score != self.score():
            raise Fault("score", f"it scores {self.score()}, but states {score}")
        if stated.get("rules") != self._rule_counts():
            raise Fault("rules", f"the rule counts are {self._rule_counts()}")
        if seconds != self.seconds(moves):
            raise Fault("par", f"par is {self.seconds(moves)} seconds, but it states {seconds}")

    def _check_depth(self, stated: Any, finished: bool) -> None:
        for name, number in self._depth(finished).items():
            if type(stated) is not dict or type(stated.get(name)) is not int:
                raise Fault("shape", "`depth` must hold the whole numbers `stalls` and `behind`")
            if stated[name] != number:
                raise Fault("depth", f"its `{name}` is {number}, but it states {stated[name]}")

    def _depth(self, finished: bool) -> dict[str, int]:
        """Where the rules end short of the solution, that counts as one more stall."""
        return {"stalls": self.stalls() + (not finished), "behind": self.behind()}

    def _rule_counts(self) -> dict[str, int]:
        return {self.rules[rule]: self.used[rule] for rule in range(self.rule_count)}
