"""This packs explanations small enough to travel in the page. scripts/hints.js unpacks them.

Many steps have the same message and arguments, so the page holds each such phrase once.
A compressor would do better, but its bytes differ from one platform to the next.
"""

from typing import Any

import orjson

from netforge.engine.bare_step import BareStep


class StepPacker:
    """This packs the bare steps of several puzzles, and gathers the phrases that they share.

    phrase  {key, args, rule, level}, and any of move, pattern and contradiction
    step    [phrase's number, places, changes, grounds], then a what-if's [at, values] and chain
    change  [at, left]
    ground  as in a BareStep
    """

    def __init__(self) -> None:
        self._numbers: dict[tuple[Any, ...], int] = {}
        self._phrases: list[dict[str, Any]] = []

    def phrases(self) -> list[dict[str, Any]]:
        return self._phrases

    def pack(self, steps: list[BareStep]) -> list[list[Any]]:
        return [self._packed(step) for step in steps]

    def _packed(self, step: BareStep) -> list[Any]:
        changes = [(at, left) for at, left, _ in step.changes]
        packed = [self._phrase(step), step.places, changes, step.grounds]
        if step.assume is not None:
            packed += [step.assume, self.pack(step.chain)]
        return packed

    def _phrase(self, step: BareStep) -> int:
        text = orjson.dumps(step.args)
        identity = (step.key, step.rule, step.is_move, text)
        number = self._numbers.setdefault(identity, len(self._phrases))
        if number == len(self._phrases):
            args = orjson.Fragment(text)  # so as not to be serialised twice
            phrase = {"key": step.key, "args": args, "rule": step.rule, "level": step.level}
            self._phrases.append(phrase | step.marks())
        return number
