"""What `verify` finds, and how it is printed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from netforge.engine.levels import LEVELS

UNREADABLE = "input"  # the rule named for what could not be read as a puzzle at all


class Problem(NamedTuple):
    place: str
    rule: str
    reason: str
    is_warning: bool = False

    def __str__(self) -> str:
        return f"{self.place}: {'warning: ' * self.is_warning}{self.rule}: {self.reason}"


class Row(NamedTuple):
    kind: str
    size: str
    variant: str
    level: str | None  # as stated; None on a puzzle that states none
    sound: int
    faulty: int

    def order(self) -> tuple[str, list[str], str, int]:
        sides = [side.zfill(3) for side in self.size.split("x")]
        return self.kind, sides, self.variant, (*LEVELS, None).index(self.level)


class Report(NamedTuple):
    problems: list[Problem]
    rows: list[Row]

    @property
    def ok(self) -> bool:
        """A report is ok if it holds nothing worse than a warning."""
        return all(problem.is_warning for problem in self.problems)


def table(rows: Sequence[Row]) -> str:
    cells = [("kind", "size", "level", "sound", "faulty")]
    for kind, size, variant, level, sound, faulty in rows:
        cells.append((kind, f"{size} {variant}".strip(), level or "-", str(sound), str(faulty)))
    totals = sum(row.sound for row in rows), sum(row.faulty for row in rows)
    cells.append(("total", "", "", str(totals[0]), str(totals[1])))
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            f"{cell:{align}{width}}"
            for cell, align, width in zip(row, "<<<>>", widths, strict=True)
        )
        for row in cells
    )
