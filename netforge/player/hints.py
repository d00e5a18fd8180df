"""Explanations, made small enough to travel in the page. scripts/hints.js unpacks them.

Steps repeat a few sentences with other numbers in them, so the page holds each wording once.
A compressor would do better, but its bytes differ from one platform to the next.
"""

import re
from collections.abc import Iterable
from typing import Any

from netforge.core.puzzle import Step

NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


class Phrasebook:
    def __init__(self) -> None:
        self._numbering: dict[tuple[str, str, str, str], int] = {}

    def phrases(self) -> list[tuple[str, str, str, str]]:
        """Each wording so far: rule, level, place and reason, with a 0 for every number."""
        return list(self._numbering)

    def pack(self, steps: Iterable[Step]) -> list[list[Any]]:
        """Each step as [phrase, its numbers, changes], and then a what-if's chain.

        A change is [at, left]. A contradiction has null for its changes.
        """
        return [self._pack_step(step) for step in steps]

    def _pack_step(self, step: Step) -> list[Any]:
        place, reason = step["place"], step["reason"]
        phrase = (step["rule"], step["level"], NUMBER.sub("0", place), NUMBER.sub("0", reason))
        changes = [[change["at"], sorted(change["left"])] for change in step["changes"]]
        packed = [
            self._numbering.setdefault(phrase, len(self._numbering)),
            [int(number) for number in NUMBER.findall(f"{place} {reason}")],
            None if step.get("contradiction") else changes,
        ]
        return [*packed, self.pack(step["chain"])] if "chain" in step else packed
