"""Boards for the Net tests, and slow, obvious ways to reason about them."""

from netforge.kinds.net.grid import SIDES, neighbours
from netforge.kinds.net.shapes import turned


def board(width, height, tiles, mode="bounded", grid="square", **keys):
    layout = {
        "version": 1,
        "kind": "net",
        "grid": grid,
        "mode": mode,
        "width": width,
        "height": height,
    }
    server = next(tile for tile, mask in enumerate(tiles) if mask)
    return {**layout, "server": server, "tiles": tiles, "locked": [], **keys}


def facing(side, sides):
    return (side + sides // 2) % sides


def borders(puzzle):
    """{(tile, side): the tile beside it}, wherever a cable may run."""
    sides, tiles = SIDES[puzzle["grid"]], puzzle["tiles"]
    wrap = puzzle["mode"] == "torus"
    table = neighbours(puzzle["grid"], puzzle["width"], puzzle["height"], wrap)
    walls = {tuple(wall) for wall in puzzle.get("walls", [])}
    return {
        (tile, side): other
        for tile in range(len(tiles))
        for side, other in enumerate(table[tile * sides : (tile + 1) * sides])
        if other >= 0 and tiles[tile] and tiles[other]
        if not walls & {(tile, side), (other, facing(side, sides))}
    }


def positions(puzzle, tile):
    sides = SIDES[puzzle["grid"]]
    turns = 1 if tile in puzzle["locked"] else sides
    return {turned(puzzle["tiles"][tile], steps, sides) for steps in range(turns)}


def parts(nodes, links):
    found = {node: {node} for node in nodes}
    for one, other in links:
        joined = found[one] | found[other]
        found.update(dict.fromkeys(joined, joined))
    return {frozenset(part) for part in found.values()}


def brute_force(puzzle):
    """Every solution, by laying tiles in reading order and judging only finished boards."""
    sides, beside = SIDES[puzzle["grid"]], borders(puzzle)
    filled = [tile for tile, mask in enumerate(puzzle["tiles"]) if mask]

    def matches(laid):
        tile = len(laid) - 1
        for side in range(sides):
            other, has_end = beside.get((tile, side)), laid[tile] >> side & 1
            if other is None and has_end:
                return False
            if other is not None and other <= tile:  # noqa: SIM102
                if has_end != laid[other] >> facing(side, sides) & 1:
                    return False
        return True

    def is_whole(laid):
        links = [(tile, other) for (tile, side), other in beside.items() if laid[tile] >> side & 1]
        has_loop = len(links) // 2 >= len(filled)
        return len(parts(filled, links)) == 1 and (puzzle["mode"] == "classic" or not has_loop)

    boards = [[]]
    for tile in range(len(puzzle["tiles"])):
        longer = [[*laid, mask] for laid in boards for mask in sorted(positions(puzzle, tile))]
        boards = list(filter(matches, longer))
    return list(filter(is_whole, boards))


def random_board(random, longest):
    """Any board that an import could be: odd sizes, holes, walls, locks, no or many solutions."""
    grid, mode = random.choice(list(SIDES)), random.choice(["bounded", "torus", "classic"])
    width, height, sides = random.randint(2, longest), random.randint(1, longest), SIDES[grid]
    cells = [1, 1] + [random.random() > 0.05 for _ in range(width * height - 2)]
    beside = borders(board(width, height, cells, mode, grid))
    tiles, reached = [0] * len(cells), {0}

    def join(tile, side):
        tiles[tile] |= 1 << side
        tiles[beside[tile, side]] |= 1 << facing(side, sides)
        reached.add(beside[tile, side])

    while frontier := [at for at in beside if at[0] in reached and beside[at] not in reached]:
        join(*random.choice(frontier))
    for at in beside:
        if at[0] in reached and random.random() < (0.06 if mode == "classic" else 0.002):
            join(*at)
    walls = [[t, side] for t, side in beside if not tiles[t] >> side & 1 and random.random() < 0.02]
    locked = [tile for tile in range(len(tiles)) if random.random() < 0.03]
    if random.random() < 0.15:
        one, other = random.sample(sorted(reached), 2)
        tiles[one], tiles[other] = tiles[other], tiles[one]
    dealt = [
        turned(mask, 0 if tile in locked else random.randrange(sides), sides)
        for tile, mask in enumerate(tiles)
    ]
    return board(width, height, dealt, mode, grid, locked=locked, walls=walls)
