"""Net in other programs' formats."""

from collections.abc import Iterator

from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.formats import Reader, Said, stated_as
from netforge.kinds.interface.options import Option
from netforge.kinds.net.board import MODES
from netforge.kinds.net.formats import drawn, hexapipes, tatham
from netforge.kinds.net.grids.grid import grid_of

INPUT_OPTIONS = (
    Option(
        "mode",
        str,
        "The mode of imported Net boards whose format does not give it.",
        stated_as("mode"),
        choices=MODES,
    ),
)
CODE_READERS = (Reader("a Tatham Net ID", tatham.resembles, tatham.read),)
RECORD_READERS = (Reader("a hexapipes board", hexapipes.resembles, hexapipes.read),)
PASSAGE_READERS = (
    Reader("a Net in box-drawing characters", drawn.resembles, drawn.read),
    Reader("Net's hex digits", tatham.resembles_bare_tiles, tatham.refuse_bare_tiles),
)
SAVE_READERS = (Reader("a saved game of Tatham's Net", tatham.resembles_save, tatham.read_save),)
WRITERS = {"tatham": tatham.write, "hexapipes": hexapipes.write}


def claims_line(text: str, said: Said) -> bool:
    return False


def other_readings(puzzle: Puzzle) -> Iterator[tuple[Puzzle, str]]:
    grid, torus = grid_of(puzzle), grid_of(puzzle | {"mode": "torus"})
    # On some grids, a torus of the same size has other cells.
    if not grid.wraps and (grid.columns, grid.rows) == (torus.columns, torus.rows):
        how = "--mode torus, or w after a game ID's size"
        yield {"mode": "torus"}, f"if its edges wrap ({how})"
    if puzzle["mode"] == "bounded":
        yield {"mode": "classic"}, "if loops are allowed (--mode classic)"
