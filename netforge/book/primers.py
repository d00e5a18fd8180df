"""What a book teaches about each kind and variant: rules, tips and a worked example."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from netforge.book.words import Words, message_keys
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle, Step
from netforge.core.tables import Table, naming
from netforge.drawing.shapes import Picture
from netforge.engine.levels import EASY, EXPERT, LEVELS
from netforge.judging.solving import solved
from netforge.kinds import KINDS, kind_named
from netforge.words import ENGLISH

_QUOTES_OF_A_RULE, _MOST_QUOTES = 2, 6
_PARAGRAPH_KEYS = ("rules", "tips", "steps")

Rewording = dict[str, list[str]]  # a recipe's [guide.TOPIC]


class Primer(NamedTuple):
    title: str
    rules: list[str]
    tips: list[str]
    example: Puzzle  # solved, and with all its `steps`
    quoted: list[int]  # which of them the book puts into words
    steps: list[str]  # those words
    signs: dict[str, Picture]  # of the pencil board, by the key of each one's name


def topic_of(puzzle: Puzzle) -> str:
    """Name a puzzle's kind and variant as a recipe does, such as `net-hex-torus` or `web`."""
    return "-".join((puzzle["kind"], *kind_named(puzzle["kind"]).variant(puzzle)))


@cache
def _examples() -> dict[str, Puzzle]:
    puzzles = (puzzle for kind in KINDS.values() for puzzle in kind.guide.examples())
    return {topic_of(puzzle): puzzle for puzzle in puzzles}


def example_ids() -> set[str]:
    """List the worked examples, which no section may hold since their answers are shown."""
    return {kind_named(puzzle["kind"]).solvers.identify(puzzle) for puzzle in _examples().values()}


def primers_for(
    puzzles: Iterable[Puzzle],
    words: Words,
    rewordings: Mapping[str, Rewording],
    up_to: int = EXPERT,
) -> dict[str, Primer]:
    """A book whose lessons teach the harder levels has primers only `up_to` easy."""
    topics: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        topics.setdefault(topic_of(puzzle), []).append(puzzle)
    return {
        topic: _primer(topic, alike, words, rewordings.get(topic, {}), up_to)
        for topic, alike in topics.items()
    }


def _primer(
    topic: str, puzzles: Sequence[Puzzle], words: Words, own: Rewording, up_to: int = EXPERT
) -> Primer:
    """A primer teaches no more than the hardest of its puzzles needs."""
    guide, catalogue = kind_named(_examples()[topic]["kind"]).guide, words.catalogue
    hardest = LEVELS[min(up_to, max(map(_level, puzzles), default=EXPERT))]
    # A recipe's own steps were written for the usual example, whatever the book's levels.
    easy = (one for one in guide.easy_examples() if topic_of(one) == topic)
    board = next(easy, None) if hardest == LEVELS[EASY] and "steps" not in own else None
    told_in = ENGLISH if "steps" in own else catalogue
    example = solved(board or _examples()[topic], explain=True, words=told_in)
    quoted = _worth_quoting(example["steps"])

    def rules() -> list[str]:
        """Some rules, such as the one for walls, are stated only if a puzzle needs them."""
        stated = dict.fromkeys(rule for one in puzzles for rule in guide.rules(one, catalogue))
        return [*stated, *guide.on_paper(example, catalogue)]

    def tips() -> list[str]:
        return max((guide.tips(one, catalogue, hardest) for one in (example, *puzzles)), key=len)

    return Primer(
        title=own["title"][0] if "title" in own else words("guide", name=words.name(example)),
        rules=own["rules"] if "rules" in own else rules(),
        tips=own["tips"] if "tips" in own else tips(),
        example=example,
        quoted=quoted,
        steps=own.get("steps", [sentence_of(example["steps"][index]) for index in quoted]),
        signs=_signs(puzzles, example),
    )


def _level(puzzle: Puzzle) -> int:
    level = puzzle.get("difficulty", {}).get("level")
    return LEVELS.index(level) if level else EXPERT


def _signs(puzzles: Sequence[Puzzle], example: Puzzle) -> dict[str, Picture]:
    """Gather the example's signs, and any that only the book's puzzles have, such as a wall."""
    unlike = {frozenset(key for key in one if one[key]): one for one in (example, *puzzles)}
    legend = kind_named(example["kind"]).picture.legend
    return {name: sign for one in unlike.values() for name, sign in legend(one).items()}


def _worth_quoting(steps: Sequence[Step]) -> list[int]:
    """Choose the first uses of each rule, preferring steps that settle to those that narrow."""

    def narrows(index: int) -> bool:
        return len(steps[index]["changes"][0]["left"]) > 1

    uses: Counter[str] = Counter()
    ranked = []
    for index in sorted(range(len(steps)), key=narrows):
        uses[steps[index]["rule"]] += 1
        ranked.append((uses[steps[index]["rule"]], index))
    best = sorted(ranked)[:_MOST_QUOTES]
    return sorted(index for use, index in best if use <= _QUOTES_OF_A_RULE)


def sentence_of(step: Step) -> str:
    return f"{step['place'][0].upper()}{step['place'][1:]}. {step['reason']}"


def read_rewordings(values: object) -> dict[str, Rewording]:
    with naming("[guide]"):
        topics = Table(values, _examples()).values
    rewordings = {}
    for topic, given in topics.items():
        with naming(f"[guide.{topic}]"):
            table = Table(given, ("title", *_PARAGRAPH_KEYS))
            own = {
                key: table.paragraphs(key) or [] for key in _PARAGRAPH_KEYS if key in table.values
            }
            if title := table.line("title"):
                own["title"] = [title]
            if "steps" in own:
                wanted = len(_primer(topic, (), Words(), {}).quoted)
                if len(own["steps"]) != wanted:
                    raise InputError(
                        f"`steps` needs {wanted} texts, not {len(own['steps'])}: "
                        "`netforge book --texts` prints the English ones"
                    )
            rewordings[topic] = own
    return rewordings


def texts_as_toml() -> str:
    """Write out a book's English, ready to be translated and added to a recipe."""

    def quote(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    words = Words()
    lines = ["[words]", *(f"{key} = {quote(words.template(key))}" for key in message_keys())]
    for topic, primer in primers_for(_examples().values(), words, {}).items():
        lines += ["", f"[guide.{topic}]", f"title = {quote(primer.title)}"]
        for key in _PARAGRAPH_KEYS:
            lines += [f"{key} = [", *(f"    {quote(text)}," for text in getattr(primer, key)), "]"]
    return "\n".join(lines) + "\n"
