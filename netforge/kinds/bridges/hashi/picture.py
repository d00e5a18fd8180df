"""How Hashi looks: islands on the crossings of a faint grid."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from netforge.core.puzzle import Puzzle, Step
from netforge.drawing.marks import badges, crosses, numbering, supposed_crosses, supposed_lines
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    PALE,
    WHITE,
    Circles,
    Lines,
    Picture,
    Point,
    Run,
    Shape,
    between,
    padded,
)
from netforge.drawing.terminal import Characters
from netforge.kinds.bridges.hashi.coast import coast, waters
from netforge.kinds.bridges.picture import (
    Line,
    answer,
    clue_text,
    known,
    marked_lines,
    marks_of,
    node_spots,
    nodes,
    subjects,
)
from netforge.kinds.interface.picture import Style
from netforge.words import ENGLISH, Catalogue

_ACROSS = " ─═≡≣"  # by count
_DOWN = ("", " │", " ║", " │║", " ║║")


def picture(puzzle: Puzzle, style: Style, *, solved: bool) -> Picture:
    bridges = answer(puzzle, solved)
    if style == "key":
        radius = 0.42 if _islands_touch(puzzle) else 0.6
        shapes = [_bridges(puzzle, bridges, 0.09, BLACK), *_islands(puzzle, radius, is_small=True)]
        return _framed(puzzle, [_shore(puzzle, 0.72), *shapes], 0.76)
    shapes = [_grid(puzzle), _bridges(puzzle, bridges, 0.07, BLACK), *_islands(puzzle)]
    return _framed(puzzle, [_shore(puzzle, 0.56), *shapes], 0.58)


def working(puzzle: Puzzle, steps: Sequence[Step], marked: Mapping[int, Step]) -> Picture:
    used, ruled_out = known(steps)
    marks = [_just_off_shore(puzzle, line) for line in ruled_out]
    spots = {
        number: _beside(puzzle, line, is_crossed=line in ruled_out)
        for number, line in marked_lines(marked).items()
    }
    islands = [Circles([(x, y) for x, y, _ in puzzle["islands"]], 0.4, WHITE)]
    bridges, crossed = _bridges(puzzle, used, 0.07, DARK), crosses(marks, 0.12)
    shapes = [
        _grid(puzzle),
        bridges,
        crossed,
        *_islands(puzzle),
        *_place_names(puzzle, 0.75),
        *badges(spots, [*islands, bridges, crossed]),
    ]
    return _framed(puzzle, shapes, 0.95)


def diagram(puzzle: Puzzle, before: Sequence[Step], step: Step) -> Picture:
    old, new = marks_of(before, step)
    centres = [(x, y) for x, y, _ in puzzle["islands"]]
    # Of a line's bridges, the first were known and the rest are new.
    known_runs: list[Run] = []
    new_runs: list[Run] = []
    for line, count in new.used.items():
        runs, had = _bridges(puzzle, {line: count}, 0.07, BLACK).runs, old.used.get(line, 0)
        known_runs += runs[:had]
        new_runs += runs[had:]
    fresh = [_just_off_shore(puzzle, one) for one in new.ruled_out if one not in old.ruled_out]
    drawn: list[Shape] = [
        Lines(known_runs, 0.09, 0.48),
        crosses((_just_off_shore(puzzle, line) for line in old.ruled_out), 0.11, 0.48),
        *(
            [supposed_lines(new_runs, 0.085), *supposed_crosses(fresh)]
            if "assume" in step
            else [Lines(new_runs, 0.09), crosses(fresh, 0.13)._replace(width=0.07)]
        ),
        *_islands(puzzle),
    ]
    spots = {number: node_spots(centres[node], 0.62) for number, node in subjects(step).items()}
    shapes = [
        Circles([centres[node] for node in step["places"]], 0.62, 0.84),
        _grid(puzzle),
        *drawn,
        *_place_names(puzzle, 1.0),
        *badges(spots, drawn),
    ]
    return _framed(puzzle, shapes, 1.2)


def shows(puzzle: Puzzle, before: Sequence[Step], step: Step) -> bool:
    """A diagram has no mark for "at most 1", so such a limit must follow from the two numbers."""
    used, most = known(before)[0], puzzle["max_bridges"]

    def room(island: int, line: Line) -> int:
        clue = puzzle["islands"][island][2]
        others = sum(count for one, count in used.items() if island in one and one != line)
        return int(most if clue is None else clue - others)

    limits = ((tuple(ground["at"]), max(ground["left"])) for ground in step["grounds"])
    return all(
        not limit or limit >= min(most, *(room(island, line) for island in line))
        for line, limit in limits
    )


def _place_names(puzzle: Puzzle, out: float) -> list[Shape]:
    return [
        *numbering((column, -out) for column in range(puzzle["width"])),
        *numbering((-out, row) for row in range(puzzle["height"])),
    ]


def legend(puzzle: Puzzle) -> dict[str, Picture]:
    return {}


def text(puzzle: Puzzle, *, solved: bool, words: Catalogue = ENGLISH) -> str:
    sheet, cells = Characters(), waters(puzzle)
    for x, y in cells:
        sheet.put(4 * x, 2 * y, "·")
    for (a, b), count in answer(puzzle, solved).items():
        (left, top, _), (right, bottom, _) = puzzle["islands"][a], puzzle["islands"][b]
        sheet.put(4 * left, 2 * top, _ACROSS[count] * 4 * (right - left))
        for row in range(2 * top + 1, 2 * bottom):
            sheet.put(4 * left - 1, row, _DOWN[count])
    for x, y, clue in puzzle["islands"]:
        sheet.put(4 * x - 1, 2 * y, f"({clue_text(clue)})")
    if len(cells) == puzzle["width"] * puzzle["height"]:
        sheet.frame(-3, -1, 4 * puzzle["width"] - 1, 2 * puzzle["height"] - 1, dashed=False)
    return str(sheet)


def _framed(puzzle: Puzzle, shapes: list[Shape], margin: float) -> Picture:
    return padded(Picture(puzzle["width"] - 1, puzzle["height"] - 1, shapes), margin)


def _shore(puzzle: Puzzle, margin: float) -> Lines:
    """Without an outline, boards that stand side by side run into each other."""
    return Lines([[*loop, loop[0]] for loop in coast(puzzle, margin)], 0.03, DARK)


def _grid(puzzle: Puzzle) -> Lines:
    cells = waters(puzzle)
    rows = [[(x, y) for x in range(puzzle["width"])] for y in range(puzzle["height"])]
    runs: list[Run] = []
    for line in (*rows, *zip(*rows, strict=True)):
        stretches = (list(run) for is_in, run in groupby(line, cells.__contains__) if is_in)
        runs += [[stretch[0], stretch[-1]] for stretch in stretches]
    return Lines(runs, 0.025, PALE + 0.06)


def _islands_touch(puzzle: Puzzle) -> bool:
    cells = {(x, y) for x, y, _ in puzzle["islands"]}
    return any((x + 1, y) in cells or (x, y + 1) in cells for x, y in cells)


def _islands(puzzle: Puzzle, radius: float = 0.4, *, is_small: bool = False) -> list[Shape]:
    if _islands_touch(puzzle):
        radius *= 0.8  # leave room for a bridge between them
    islands = puzzle["islands"]
    return nodes(
        [(x, y) for x, y, _ in islands], [clue for _, _, clue in islands], radius, is_small=is_small
    )


def _ends(puzzle: Puzzle, line: Line) -> Run:
    return [(x, y) for x, y, _ in (puzzle["islands"][island] for island in line)]


def _is_upright(puzzle: Puzzle, line: Line) -> bool:
    start, end = _ends(puzzle, line)
    return start[0] == end[0]


def _just_off_shore(puzzle: Puzzle, line: Line) -> tuple[float, float]:
    """Find a place on a line that no other line crosses."""
    x, y = _ends(puzzle, line)[0]
    return (x, y + 0.65) if _is_upright(puzzle, line) else (x + 0.65, y)


def _beside(puzzle: Puzzle, line: Line, *, is_crossed: bool) -> list[Point]:
    """Lists where a line's number may stand: by its cross, or along its bridge from the middle."""
    start, end = _ends(puzzle, line)
    along = [between(start, end, share) for share in (0.5, 0.4, 0.6, 0.3, 0.7)]
    aside = 0.42
    if is_crossed:
        x, y = _just_off_shore(puzzle, line)
        along = [(x, y), (x, y + 0.15) if _is_upright(puzzle, line) else (x + 0.15, y)]
    ways = [(aside, 0), (-aside, 0)] if _is_upright(puzzle, line) else [(0, aside), (0, -aside)]
    return [(x + across, y + down) for x, y in along for across, down in ways]


def _bridges(puzzle: Puzzle, counts: Mapping[Line, int], width: float, shade: float) -> Lines:
    runs = []
    for line, count in counts.items():
        upright = _is_upright(puzzle, line)
        spacing = width * (3.4 if count == 2 else 2)
        for bridge in range(count):
            aside = (bridge - (count - 1) / 2) * spacing
            runs.append(
                [(x + aside, y) if upright else (x, y + aside) for x, y in _ends(puzzle, line)]
            )
    return Lines(runs, width, shade)
