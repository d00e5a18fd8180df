"""A board's rules as a formula for the SAT solver, on any grid."""

from netforge.engine.sat import Formula, Link
from netforge.kinds.net.board import Board


def formula_of(board: Board) -> Formula:
    """State a board as clauses. With the right number of ends, one part means no forbidden ring."""
    formula = Formula(board.is_tree)
    formula.nodes = [tile for tile in range(board.count) if board.tiles[tile]]
    formula.values = [{} for _ in range(board.count)]
    cables: dict[tuple[int, int], int] = {}  # a variable for each border, under both its names
    for tile in formula.nodes:
        positions = {mask: formula.variable() for mask in board.positions(tile)}
        formula.values[tile] = positions
        formula.add(list(positions.values()))
        for side, other, back in board.around(tile):
            if (tile, side) not in cables:
                cable = cables[tile, side] = cables[other, back] = formula.variable()
                if other == board.count:
                    formula.add([-cable])
                else:
                    formula.links.append(Link(tile, other, cable))
            # Two positions differ on some side, so this also keeps a tile to one of them.
            for has_end, state in ((1, cables[tile, side]), (0, -cables[tile, side])):
                agreeing = [positions[mask] for mask in positions if mask >> side & 1 == has_end]
                formula.add([-state, *agreeing])
                for taken in agreeing:
                    formula.add([-taken, state])
    return formula
