"""Which levels exist at which sizes, and what one puzzle costs on one core."""

import sys
from collections.abc import Sequence
from itertools import islice
from time import process_time
from typing import Any

import netforge
from netforge.engine.levels import LEVELS

SECONDS, FEWEST = 1.0, 5  # for each cell of the table

BOARDS: list[tuple[str, dict[str, Any]]] = [
    *(
        ("net", {"size": size, "mode": mode})
        for mode in ("bounded", "torus", "classic")
        for size in (3, 4, 5, 7, 9, 15, 25, 100, 256)
    ),
    *(
        ("net", {"size": size, "grid": "hex", "mode": mode})
        for mode in ("bounded", "torus")
        for size in (5, 7, 15)
    ),
    *(("web", {"size": size}) for size in ("1x5", "2x5", "3x6", "4x6", "12x24")),
    *(("hashi", {"size": size}) for size in (5, 7, 10, 15, 30, 100)),
]
DEEP_BOARDS: list[tuple[str, dict[str, Any]]] = [
    *(("net", {"size": size, "mode": "bounded"}) for size in (5, 7, 9, 15, 25)),
    *(("net", {"size": size, "mode": mode}) for mode in ("torus", "classic") for size in (7, 15)),
    *(("net", {"size": size, "grid": "hex", "mode": "bounded"}) for size in (7, 15)),
    *(("web", {"size": size}) for size in ("3x6", "4x6")),
    *(("hashi", {"size": size}) for size in (9, 13, 25)),
]


def cost(kind: str, level: str, options: dict[str, Any]) -> str:
    """Milliseconds for each new puzzle, or how few there were."""
    made, began = 0, process_time()
    puzzles = netforge.generate(kind, count=10**9, seed="levels", level=level, **options)
    try:
        for _ in islice(puzzles, 1000):
            made += 1
            if made >= FEWEST and process_time() - began > SECONDS:
                break
    except netforge.WorkError:
        return f"only {made}" if made else "none"
    return f"{float(f'{(process_time() - began) / made * 1000:.2g}'):,g}"


def table(boards: list[tuple[str, dict[str, Any]]], levels: Sequence[str], deep: bool) -> None:
    print(f"| {'deep ' * deep}board | {' | '.join(levels)} |\n|{' --- |' * (1 + len(levels))}")
    for kind, options in boards:
        is_huge = options["size"] in (100, 256)
        asked = options | {"deep": deep}
        cells = [cost(kind, level, asked) for level in levels[: 2 if is_huge else None]]
        cells += [""] * (len(levels) - len(cells))
        name = " ".join([kind, *map(str, options.values())])
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] != ["deep"]:
        table(BOARDS, LEVELS, deep=False)
        print()
    table(DEEP_BOARDS, LEVELS[1:], deep=True)
