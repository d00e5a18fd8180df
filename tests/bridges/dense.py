"""Dense Hashi with many solutions, of the sort that is used to benchmark solvers."""

import random

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def dense_hashi(seed, side=33, islands=400, rings=60, doubles=0.5):
    """Grow a tree of bridges, close some rings, and double some of the bridges."""
    chance = random.Random(seed)
    numbers, water_used = {(side // 2, side // 2): 0}, set()
    joined = set()

    def free_run(cell, step):
        """The open water from a cell on, and the cell that ends it."""
        run = []
        while True:
            cell = (cell[0] + step[0], cell[1] + step[1])
            if cell in numbers or cell in water_used or not 0 <= min(cell) <= max(cell) < side:
                return run, cell
            run.append(cell)

    def join(one, other, water):
        bridges = 1 + (chance.random() < doubles)
        for island in (one, other):
            numbers[island] = numbers.get(island, 0) + bridges
        water_used.update(water)
        joined.add(frozenset((one, other)))

    for _ in range(100 * islands):
        start = chance.choice(list(numbers))
        run, end = free_run(start, chance.choice(STEPS))
        if len(numbers) < islands:
            if run:
                length = chance.randrange(min(len(run), 4))
                join(start, run[length], run[:length])
        elif not rings:
            break
        elif end in numbers and frozenset((start, end)) not in joined:
            join(start, end, run)
            rings -= 1
    rows = [[x, y, numbers[x, y]] for x, y in sorted(numbers, key=lambda cell: cell[::-1])]
    return {"kind": "hashi", "width": side, "height": side, "max_bridges": 2, "islands": rows}
