"""The four levels, and the ways to ask for them."""

from typing import NamedTuple

from netforge.core.errors import InputError

LEVELS = ("easy", "medium", "hard", "expert")
EASY, MEDIUM, HARD, EXPERT = range(4)
SHORT_WHAT_IF = 3  # rounds
LONG_WHAT_IF = 1 << 30
WHAT_IF_RULES = ("short what-if", "long what-if")


class LevelRange(NamedTuple):
    lowest: int
    highest: int

    def __str__(self) -> str:
        ends = (self.lowest,) if self.lowest == self.highest else self
        return "..".join(LEVELS[level] for level in ends)


def level_of_rules(rules: tuple[str, ...], easy: int) -> dict[str, str]:
    """Name the level of each what-if and each rule. The first `easy` rules are easy."""
    own = {rule: LEVELS[number >= easy] for number, rule in enumerate(rules)}
    return own | dict(zip(WHAT_IF_RULES, LEVELS[HARD:], strict=True))


def up_to_level(level: str, *by_level: list[str]) -> list[str]:
    """Join the list for this level and those for the easier ones."""
    return [item for items in by_level[: LEVELS.index(level) + 1] for item in items]


def parse_levels(text: str) -> tuple[LevelRange, ...]:
    """Read `hard`, `easy..medium` or `easy,hard`: the ranges that a series takes in turn."""
    return tuple(_parse_range(part, text) for part in text.split(","))


def spell_levels(text: str) -> str:
    """Return the one spelling that all ways of writing the same request share."""
    return ",".join(map(str, parse_levels(text)))


def _parse_range(part: str, whole: str) -> LevelRange:
    names = [name.strip().lower() for name in part.split("..")]
    if len(names) > 2 or not all(name in LEVELS for name in names):
        raise InputError(
            f"level {whole!r} is not one of {', '.join(LEVELS)}, "
            "a range such as easy..medium, or a list such as easy,hard"
        )
    lowest, highest = LEVELS.index(names[0]), LEVELS.index(names[-1])
    if lowest > highest:
        raise InputError(f"level {whole!r} runs backwards: write {names[-1]}..{names[0]}")
    return LevelRange(lowest, highest)
