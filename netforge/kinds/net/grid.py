"""The square and hex grids, as tables of neighbours.

Places are worked out on a lattice whose axes run along sides 1 and 2: east, and south or
south-east. On the hex grid, row y therefore starts y // 2 steps to the west.
"""

SIDES = {"square": 4, "hex": 6}
DIRECTIONS = {
    "square": ((0, -1), (1, 0), (0, 1), (-1, 0)),
    "hex": ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)),
}


def neighbours(grid: str, width: int, height: int, wrap: bool) -> list[int]:
    """Entry `tile * sides + side` is the tile beside it, or -1."""
    sides, slant = SIDES[grid], grid == "hex"
    beside = [-1] * (width * height * sides)
    for side in range(sides):
        across, down = DIRECTIONS[grid][side]
        for y in range(height):
            row = y + down
            shift = across + slant * ((row >> 1) - (y >> 1))
            if not 0 <= row < height:
                if not wrap:
                    continue
                shift += slant * (1 if row < 0 else height % 2 - 1)
                row = (row + height) % height
            for x in range(width):
                if wrap or 0 <= x + shift < width:
                    column = (x + shift + width) % width
                    beside[(y * width + x) * sides + side] = row * width + column
    return beside


def symmetries(grid: str, width: int, height: int, wrap: bool) -> list[tuple[list[int], list[int]]]:
    """The turns and mirrors that map the grid onto itself: where each side and each tile goes."""
    sides = SIDES[grid]
    beside = neighbours(grid, width, height, wrap)
    found = []
    for sense in (1, sides - 1):
        for steps in range(sides):
            side_to = [(sense * side + steps) % sides for side in range(sides)]
            tile_to = _moved_tiles(grid, width, height, side_to)
            if tile_to and (not wrap or _keeps_neighbours(beside, side_to, tile_to)):
                found.append((side_to, tile_to))
    return found


def central_tile(grid: str, width: int, height: int, tiles: list[int]) -> int:
    """The filled tile nearest the centre, which is where an import gets its server."""

    def distance(tile: int) -> tuple[bool, int]:
        y, x = divmod(tile, width)
        down = y - height // 2
        across = 2 * (x - width // 2)
        if grid == "hex":
            across += y % 2 - height // 2 % 2
        return not tiles[tile], across * across + (3 if grid == "hex" else 4) * down * down

    return min(range(len(tiles)), key=distance)


def _moved_tiles(grid: str, width: int, height: int, side_to: list[int]) -> list[int]:
    """Where each tile lands when the sides move so, or nothing if the outline changes."""
    slant = grid == "hex"
    east_x, east_y = DIRECTIONS[grid][side_to[1]]
    south_x, south_y = DIRECTIONS[grid][side_to[2]]
    columns, rows = [], []
    for y in range(height):
        for x in range(width):
            along = x - slant * (y >> 1)
            columns.append(along * east_x + y * south_x)
            rows.append(along * east_y + y * south_y)
    top = min(rows)
    for tile in range(width * height):
        y = rows[tile] - top
        rows[tile] = y
        columns[tile] += slant * (y >> 1)
    left = min(columns)
    if max(rows) >= height or max(columns) - left >= width:
        return []
    return [rows[tile] * width + columns[tile] - left for tile in range(width * height)]


def _keeps_neighbours(beside: list[int], side_to: list[int], tile_to: list[int]) -> bool:
    sides = len(side_to)
    for tile in range(len(tile_to)):
        for side in range(sides):
            image = beside[tile_to[tile] * sides + side_to[side]]
            if image != tile_to[beside[tile * sides + side]]:
                return False
    return True
