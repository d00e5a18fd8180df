"""How fast each grid without rows makes boards, a tile at a time, beside the square grid."""

from collections.abc import Callable, Iterator
from itertools import product
from time import process_time

import orjson

from benchmarks.figures import Figure
from netforge.factory.series import series_of
from netforge.kinds.net.grids.tilings import ROW_GRIDS, TILINGS

CASES = list(product((7, 25), ("bounded", "torus"), ("easy", "medium")))
TILES, ROUNDS = 25_000, 7


def timer(grid: str, size: int, mode: str, level: str) -> Callable[[], float]:
    """Each call makes and encodes the same boards, and gives their tiles a second of CPU time."""
    request = {"grid": grid, "size": size, "mode": mode, "level": level}
    make = series_of("net", request, "bench").prepare()
    filled = sum(map(bool, orjson.loads(make(0, 1).text)["tiles"]))

    def rate() -> float:
        began = process_time()
        return make(0, TILES // filled).text.count(b"\n") * filled / (process_time() - began)

    return rate


def figures() -> Iterator[Figure]:
    """The grids take turns, so that no busy moment falls on one alone. The best run counts."""
    grids = [name for name in TILINGS if name not in ROW_GRIDS]
    ratios: dict[str, list[float]] = {grid: [] for grid in grids}
    for case in CASES:
        timers = [timer(grid, *case) for grid in ("square", *grids)]
        rounds = [[rate() for rate in timers] for _ in range(ROUNDS)]
        square, *others = map(max, zip(*rounds, strict=True))
        for grid, rate in zip(grids, others, strict=True):
            ratios[grid].append(rate / square)
    for grid in grids:
        name = f"least rate a tile, easy or medium, of the {grid} grid ÷ the square one"
        yield Figure(name, min(ratios[grid]), 1 / 4)


if __name__ == "__main__":
    print(*figures(), sep="\n")
