"""Net's board options."""

from netforge.core.errors import InputError
from netforge.core.levels import LevelRange, spell_levels
from netforge.core.maker import Maker
from netforge.core.puzzle import Options
from netforge.kinds.interface.making import USUAL_LEVELS, BoardRequest, parse_size, sides_within
from netforge.kinds.net.board import LARGEST_SIDE, MODES, Board
from netforge.kinds.net.grid import SIDES
from netforge.kinds.net.maker import NetMaker

SMALLEST_SIDE = 3


def resolve(request: BoardRequest) -> Options:
    request.allow_only("Net", "size", "level", "mode", "grid")
    size = 7 if request.size is None else request.size
    width, height = sides_within("Net", size, SMALLEST_SIDE, LARGEST_SIDE, "tiles")
    mode = _one_of("mode", request.mode, MODES)
    grid = _one_of("grid", request.grid, tuple(SIDES))
    if (grid, mode) == ("hex", "classic"):
        raise InputError("classic mode is for the square grid: use bounded or torus with hex")
    usual = "easy..hard" if width * height >= 81 else USUAL_LEVELS
    level = spell_levels(usual if request.level is None else request.level)
    return {"size": f"{width}x{height}", "level": level, "mode": mode, "grid": grid}


def maker(options: Options, levels: LevelRange) -> Maker:
    board = Board(options["grid"], options["mode"], *parse_size(options["size"]))
    return NetMaker(board, levels.lowest, levels.highest)


def advice(options: Options) -> str:
    return "try a larger size, another level or another mode"


def _one_of(option: str, value: str | None, choices: tuple[str, ...]) -> str:
    """The value, or the first choice if there is none."""
    choice = choices[0] if value is None else str(value).lower()
    if choice not in choices:
        raise InputError(f"{option} {value!r} is not one of {', '.join(choices)}")
    return choice
