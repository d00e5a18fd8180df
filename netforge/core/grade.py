"""What a solve cost: its level, its rule counts and the estimates of model 1.

Everything is summed over rounds, in which all steps on offer are taken at once. So no figure
depends on the order in which a solver works, or on which way up the board is.
"""

from typing import Any

from netforge.core.buffers import ints
from netforge.core.encoder import Encoder
from netforge.core.errors import Fault
from netforge.core.levels import LEVELS
from netforge.core.versions import MODEL

ROUND_WEIGHTS = (2, 10, 40, 100)  # by the level of the round's rules


class Grade:
    def __init__(self, rules: tuple[str, ...]) -> None:
        self.rules = rules
        self.rule_count = len(rules)
        self.used = ints(len(rules))
        self.weights = ints(len(LEVELS))
        for level, weight in enumerate(ROUND_WEIGHTS):
            self.weights[level] = weight
        self.level_texts = [f'{{"level":"{name}","score":'.encode() for name in LEVELS]
        self.rule_texts = [f',"{name}":'.encode() for name in rules]
        self.rule_texts[0] = b',"rules":{' + self.rule_texts[0][1:]
        self.model_text = f'}},"model":{MODEL}}}'.encode()
        self.reset(0)

    def reset(self, places: int) -> None:
        """Begin a solve of a puzzle with this many tiles or lines to decide."""
        self.places = places
        self.level = 0
        self.effort = 0
        for rule in range(self.rule_count):
            self.used[rule] = 0

    def note_round(self, level: int, offer: int) -> None:
        """Count a round whose rules narrowed `offer` places. Fewer are harder to spot."""
        if offer:
            weight = self.weights[level]
            self.effort += weight + 4 * weight // offer
            self.level = max(self.level, level)

    def score(self) -> int:
        return self.effort + self.places * (1 + self.level)

    def seconds(self, moves: int) -> int:
        """Par time for a solve that takes this many clicks."""
        return 2 + (10 * self.places + 8 * moves + 5 * self.effort) // 20

    def difficulty(self, finished: bool) -> dict[str, Any]:
        """The puzzle's `difficulty`. `finished`: the rules solved it."""
        return {
            "level": LEVELS[self.level] if finished else None,
            "score": self.score(),
            "rules": self._rule_counts(),
            "model": MODEL,
        }

    def write(self, out: Encoder) -> None:
        """Encode `difficulty(True)`."""
        out.put(self.level_texts[self.level])
        out.put_number(self.score())
        for rule in range(self.rule_count):
            out.put(self.rule_texts[rule])
            out.put_number(self.used[rule])
        out.put(self.model_text)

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
        score, seconds, model = stated.get("score"), par.get("seconds"), stated.get("model")
        if type(score) is not int or type(seconds) is not int or type(model) is not int:
            raise Fault("shape", "`score`, `model` and par in `seconds` must be whole numbers")
        if model != MODEL:
            return
        if score != self.score():
            raise Fault("score", f"it scores {self.score()}, but states {score}")
        if stated.get("rules") != self._rule_counts():
            raise Fault("rules", f"the rule counts are {self._rule_counts()}")
        if seconds != self.seconds(moves):
            raise Fault("par", f"par is {self.seconds(moves)} seconds, but it states {seconds}")

    def _rule_counts(self) -> dict[str, int]:
        return {self.rules[rule]: self.used[rule] for rule in range(self.rule_count)}
