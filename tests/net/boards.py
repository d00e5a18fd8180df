"""Boards for the Net tests, and slow, obvious ways to reason about them."""

from netforge.kinds import KINDS
from netforge.kinds.net.grids.geometry import cells
from netforge.kinds.net.grids.tilings import ROW_GRIDS
from netforge.kinds.net.tiles import turned

SIDES = {"square": 4, "hex": 6}


def board(width, height, tiles, mode="bounded", grid="square", **keys):
    layout = {
        "version": KINDS["net"].pack_version({"grid": grid}),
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


def side_counts(puzzle):
    return [len(cell["beside"]) for cell in cells(puzzle)]


def joints(puzzle):
    """{(tile, side): the (tile, side) that it meets}, wherever a cable may run."""
    tiles, walls = puzzle["tiles"], {tuple(wall) for wall in puzzle.get("walls", [])}
    return {
        (tile, side): tuple(met)
        for tile, cell in enumerate(cells(puzzle))
        for side, met in enumerate(cell["beside"])
        if met and tiles[tile] and tiles[met[0]] and not walls & {(tile, side), tuple(met)}
    }


def borders(puzzle):
    """{(tile, side): the tile beside it}, wherever a cable may run."""
    return {face: other for face, (other, _) in joints(puzzle).items()}


def positions(puzzle, tile, sides=None):
    sides = sides or SIDES.get(puzzle["grid"]) or side_counts(puzzle)[tile]
    turns = 1 if tile in puzzle["locked"] else sides
    return {turned(puzzle["tiles"][tile], steps, sides) for steps in range(turns)}


def parts(nodes, links):
    found = {node: {node} for node in nodes}
    for one, other in links:
        joined = found[one] | found[other]
        found.update(dict.fromkeys(joined, joined))
    return {frozenset(part) for part in found.values()}


def brute_force(puzzle):
    """Every solution, by laying tiles from the top down and judging only finished boards."""
    sides, beside, corners = side_counts(puzzle), joints(puzzle), cells(puzzle)
    filled = [tile for tile, mask in enumerate(puzzle["tiles"]) if mask]

    def matches(laid, tile):
        for side in range(sides[tile]):
            other, back = beside.get((tile, side), (None, None))
            has_end = laid[tile] >> side & 1
            if (other is None and has_end) or (
                other in laid and has_end != laid[other] >> back & 1
            ):
                return False
        return True

    def is_whole(laid):
        links = [(tile, met[0]) for (tile, side), met in beside.items() if laid[tile] >> side & 1]
        has_loop = len(links) // 2 >= len(filled)
        return len(parts(filled, links)) == 1 and (puzzle["mode"] == "classic" or not has_loop)

    boards = [{}]
    for tile in sorted(range(len(sides)), key=lambda tile: corners[tile]["corners"][0][::-1]):
        masks = sorted(positions(puzzle, tile, sides[tile]))
        longer = (laid | {tile: mask} for laid in boards for mask in masks)
        boards = [laid for laid in longer if matches(laid, tile)]
    return [[laid[tile] for tile in sorted(laid)] for laid in boards if is_whole(laid)]


def random_board(random, longest, grids=ROW_GRIDS):
    """Any board that an import could be: odd sizes, holes, walls, locks, no or many solutions."""
    grid, mode = random.choice(grids), random.choice(["bounded", "torus", "classic"])
    width, height = random.randint(2, longest), random.randint(1, longest)
    sides = side_counts(board(width, height, [1], mode, grid))
    is_filled = [1, 1] + [random.random() > 0.05 for _ in range(len(sides) - 2)]
    beside = joints(board(width, height, is_filled, mode, grid))
    tiles, reached = [0] * len(sides), {0}

    def join(face):
        for tile, side in (face, beside[face]):
            tiles[tile] |= 1 << side
            reached.add(tile)

    while frontier := [at for at in beside if at[0] in reached and beside[at][0] not in reached]:
        join(random.choice(frontier))
    if len(reached) == 1:
        return random_board(random, longest, grids)
    for at in beside:
        if at[0] in reached and random.random() < (0.06 if mode == "classic" else 0.002):
            join(at)
    walls = [[t, side] for t, side in beside if not tiles[t] >> side & 1 and random.random() < 0.02]
    locked = [tile for tile in range(len(tiles)) if random.random() < 0.03]
    if random.random() < 0.15:
        one, other = random.sample(sorted(reached), 2)
        if sides[one] == sides[other]:
            tiles[one], tiles[other] = tiles[other], tiles[one]
    dealt = [
        turned(mask, 0 if tile in locked else random.randrange(sides[tile]), sides[tile])
        for tile, mask in enumerate(tiles)
    ]
    return board(width, height, dealt, mode, grid, locked=locked, walls=walls)
