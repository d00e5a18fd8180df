"""The scores that each usual board reaches at each level, and what a puzzle costs on one core."""

from itertools import islice
from time import process_time
from typing import Any

import netforge
from netforge.core.versions import MODEL
from netforge.engine.levels import LEVELS
from netforge.factory.reach import reach_of
from netforge.kinds import kind_named

SECONDS, FEWEST, MOST = 0.5, 5, 1000  # for each cost

BOARDS: list[tuple[str, dict[str, Any]]] = [
    *(("net", {"size": size}) for size in (5, 7, 9, 15, 25)),
    ("net", {"size": 7, "mode": "torus"}),
    ("net", {"size": 7, "mode": "classic"}),
    ("net", {"size": 7, "grid": "hex"}),
    *(("web", {"size": size}) for size in ("3x6", "4x6")),
    *(("hashi", {"size": size, "layout": "dense"}) for size in (7, "9x13", 17)),
    *(("net", {"size": size, "deep": True}) for size in (7, 9)),
    ("web", {"size": "3x6", "deep": True}),
    ("hashi", {"size": "9x13", "deep": True}),
]


def cost(kind: str, options: dict[str, Any]) -> str:
    """Give the milliseconds for each new puzzle, or say how few there were."""
    made, began = 0, process_time()
    try:
        for _ in islice(netforge.generate(kind, count=10**9, seed="levels", **options), MOST):
            made += 1
            if made >= FEWEST and process_time() - began > SECONDS:
                break
    except netforge.WorkError:
        return f"only {made}"
    return f"{float(f'{(process_time() - began) / made * 1000:.1g}'):,g}"


def cell(name: str, board: dict[str, Any], level: int) -> str:
    kind, options = kind_named(name), board | {"level": LEVELS[level]}
    if board.get("deep") and not level:
        return ""
    reach = reach_of(kind, kind.resolve(options), MODEL).get(level)
    if not reach:
        return "rare"
    middle = (reach.least + reach.most) // 2
    costs = cost(name, options), cost(name, options | {"score": middle})
    return f"{reach.least:,}–{reach.most:,} ({'; '.join(costs)})"


if __name__ == "__main__":
    print(f"| board | {' | '.join(LEVELS)} |\n|{' --- |' * (1 + len(LEVELS))}")
    for kind, board in BOARDS:
        name = " ".join([kind, *(key if one is True else str(one) for key, one in board.items())])
        cells = [cell(kind, board, level) for level in range(len(LEVELS))]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
