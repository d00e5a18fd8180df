"""How many of the what-ifs in an explanation are named techniques.

The one argument, if given, is a JSONL file of Conceptis's Hashi with a `rating` from 0 to 4.
"""

import sys
from collections import Counter
from collections.abc import Iterable

import netforge
from benchmarks.figures import Figure
from netforge.core.puzzle import Puzzle

CONCEPTIS_HARD = 3


def named_share(name: str, puzzles: Iterable[Puzzle], target: float) -> Figure:
    steps = (step for puzzle in puzzles for step in netforge.explain(puzzle) if "chain" in step)
    counts = Counter(step.get("pattern") for step in steps)
    total = counts.total()
    each = (f"{pattern} {count}" for pattern, count in counts.most_common() if pattern)
    print(f"{name}: {', '.join(each)}", file=sys.stderr)
    return Figure(f"{name} ({total} what-ifs)", 1 - counts[None] / total, target)


def main(paths: list[str]) -> int:
    def hard_nets(count: int, deep: bool) -> Iterable[Puzzle]:
        return netforge.generate("net", size=9, level="hard", deep=deep, count=count, seed="named")

    figures = [
        named_share("500 hard Net 9×9", hard_nets(500, deep=False), 0.5),
        named_share("100 deep hard Net 9×9", hard_nets(100, deep=True), 0.5),
    ]
    if paths:
        hard = [puzzle for puzzle in netforge.read(paths) if puzzle["rating"] == CONCEPTIS_HARD]
        figures.append(named_share(f"{len(hard)} Hard Hashi by Conceptis", hard, 0.6))
    print("| boards | share with a name | target |\n| --- | --- | --- |", *figures, sep="\n")
    return not all(figure.is_met for figure in figures)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
