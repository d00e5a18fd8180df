"""A cover's artwork: the book's own puzzles, solved and painted."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, cycle, islice, zip_longest
from typing import NamedTuple, TypeVar

from netforge.book.cover.sheet import Art, Sheet
from netforge.core.puzzle import Puzzle
from netforge.drawing.colours import Shade, as_colour, mixed, readable_on
from netforge.drawing.effects import tilted
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    WHITE,
    Circles,
    Clipped,
    Lines,
    Picture,
    Placed,
    Point,
    Polygons,
    Shape,
    Text,
    box,
    flattened,
    rounded_box,
)
from netforge.kinds import kind_named
from netforge.kinds.interface.picture import Style

Paint = Callable[[Point], Shade]  # given a place on the board, from (0, 0) to (1, 1)
Part = TypeVar("Part")

_THINNEST_STROKE = 0.06  # of a cell: anything finer is the board's grid or its outline
_GRADIENT_STEPS = 24


class Inks(NamedTuple):
    ground: Shade
    grid: Shade
    stroke: Paint  # cables, threads and bridges
    dot: Paint  # what is filled in on paper, such as a computer
    node: Paint  # the disc under a number
    clue: Shade
    outline: Shade | None = None  # of a node, if not as the strokes
    weight: float = 1


def solid(shade: Shade) -> Paint:
    return lambda _: shade


def gradient(start: Shade, end: Shade) -> Paint:
    """Blend two shades from the top left to the bottom right."""

    def paint(place: Point) -> Shade:
        share = min(1, max(0, 0.75 * (place[0] + place[1]) - 0.25))
        return mixed(start, end, round(share * _GRADIENT_STEPS) / _GRADIENT_STEPS)

    return paint


def scattered(*shades: Shade) -> Paint:
    return lambda place: shades[int(place[0] * 317 + place[1] * 571) % len(shades)]


def board_in(puzzle: Puzzle, style: Style) -> Picture:
    return kind_named(puzzle["kind"]).picture.picture(puzzle, style, solved=True)


def showpieces(sheet: Sheet, count: int, cells: float) -> list[Puzzle]:
    """Pick boards about so many cells across, taking the kinds and their sections in turn."""

    def misfit(section: Sequence[Puzzle]) -> float:
        board = board_in(section[0], "key")
        return abs(board.width / cells - 1) + abs(board.height / cells - 1)

    kinds: dict[str, list[Sequence[Puzzle]]] = {s[0]["kind"]: [] for s in sheet.sections}
    for section in sorted(sheet.sections, key=misfit):
        alike = kinds[section[0]["kind"]]
        if not alike or misfit(section) < misfit(alike[0]) + 0.6:
            alike.append(section)
    turns = [_in_turn([section[::-1] for section in alike]) for alike in kinds.values()]
    return list(islice(cycle(_in_turn([list(turn) for turn in turns])), count))


def _in_turn(rows: Sequence[Sequence[Puzzle]]) -> Iterator[Puzzle]:
    return filter(None, chain.from_iterable(zip_longest(*rows)))


def painted(board: Picture, inks: Inks) -> Picture:
    """Each part is known by how it is drawn in grey, so that this serves for any kind."""

    def by_shade(
        parts: Sequence[Part], place: Callable[[Part], Point], paint: Paint, edge: Paint
    ) -> dict[tuple[Shade, Shade], list[Part]]:
        groups: dict[tuple[Shade, Shade], list[Part]] = {}
        for part in parts:
            x, y = place(part)
            share = (x / board.width, y / board.height)
            groups.setdefault((paint(share), edge(share)), []).append(part)
        return groups

    def fill_of(shape: Polygons | Circles) -> Paint:
        if shape.fill == WHITE:
            return inks.node if shape.edge else solid(inks.ground)
        return inks.dot

    outline = inks.stroke if inks.outline is None else solid(inks.outline)
    shapes: list[Shape] = []
    for shape in flattened(board):
        match shape:
            case Lines(runs, width, shade) if width >= _THINNEST_STROKE and _is_dark(shade):
                groups = by_shade(runs, lambda run: run[0], inks.stroke, inks.stroke)
                shapes += [Lines(own, width * inks.weight, ink) for (ink, _), own in groups.items()]
            case Lines():
                shapes.append(shape._replace(shade=inks.grid))
            case Circles(centres, radius, _, edge):
                discs = by_shade(centres, lambda centre: centre, fill_of(shape), outline)
                edge *= inks.weight
                shapes += [Circles(own, radius, a, edge, b) for (a, b), own in discs.items()]
            case Polygons(outlines, _, edge):
                groups = by_shade(outlines, lambda run: run[0], fill_of(shape), outline)
                shapes += [Polygons(own, a, edge, b) for (a, b), own in groups.items()]
            case Text():
                shapes.append(shape._replace(shade=inks.clue))
    return board._replace(shapes=shapes)


def _is_dark(shade: Shade) -> bool:
    return as_colour(shade).red <= DARK


def centred(sheet: Sheet, picture: Picture, centre: Point, scale: float, tilt: float = 0) -> Placed:
    left, top = centre[0] - picture.width * scale / 2, centre[1] - picture.height * scale / 2
    return Placed(tilted(picture, tilt, sheet.typeface), left, top, scale)


def wallpaper(sheet: Sheet, ground: Shade, top: float, bottom: float) -> Art:
    """Draw a band from side to side, papered with boards that barely show."""
    ink, outline = sheet.palette.ink, sheet.across(top, bottom)
    faint = solid(sheet.palette.tone(ground, 0.09) if ground == ink else mixed(ground, ink, 0.13))
    inks, side = Inks(ground, ground, faint, faint, faint, ground), 45 * sheet.unit
    columns, rows = (math.ceil(length / side + 0.5) for length in (sheet.width, bottom - top))
    tiles = []
    for place, puzzle in enumerate(showpieces(sheet, columns * rows, 7)):
        board = painted(board_in(puzzle, "key"), inks)
        row, column = divmod(place, columns)
        tiles.append(Placed(board, column, row, 0.98 / max(board.width, board.height)))
    middle = (sheet.width / 2, (top + bottom) / 2)
    paper = centred(sheet, Picture(columns, rows, tiles), middle, side, -8)
    return [Polygons([outline], ground), Clipped(outline, [paper])]


def card(
    sheet: Sheet, puzzle: Puzzle, inks: Inks, centre: Point, side: float, tilt: float, table: Shade
) -> Art:
    """Draw a solved puzzle on a square of paper, which casts a shadow on the `table`."""
    board = painted(board_in(puzzle, "screen"), inks)
    scale = 0.88 / max(board.width, board.height)
    left, top = (1 - board.width * scale) / 2, (1 - board.height * scale) / 2
    outline, dark = rounded_box(0, 0, 1, 1, 0.035), mixed(table, sheet.palette.ink, 0.55)
    face = Picture(
        1, 1, [Polygons([outline], inks.ground, 0.006, dark), Placed(board, left, top, scale)]
    )
    shadow = Picture(1, 1, [Polygons([outline], dark)])
    below = (centre[0] + 0.012 * side, centre[1] + 0.022 * side)
    return [centred(sheet, shadow, below, side, tilt), centred(sheet, face, centre, side, tilt)]


def on_paper(sheet: Sheet, stroke: Shade) -> Inks:
    colours = sheet.palette
    return Inks(
        ground=WHITE,
        grid=mixed(WHITE, colours.ink, 0.25),
        stroke=solid(readable_on(WHITE, stroke, colours.ink, least=2)),
        dot=solid(colours.ink),
        node=solid(
            mixed(colours.highlight, WHITE, 0.15 if colours.highlight.luminance > 0.3 else 0.7)
        ),
        clue=colours.ink,
        outline=colours.ink,
        weight=1.3,
    )


def pencil(sheet: Sheet, centre: Point, length: float, tilt: float) -> Art:
    """Draw a pencil that, before its tilt, has its point to the left."""
    colours, thick, cone = sheet.palette, 0.066, 0.15
    body, wood = (
        colours.highlight,
        mixed(WHITE, mixed(colours.highlight, colours.accent, 0.2), 0.35),
    )
    middle = thick / 2
    shapes = [
        Polygons([rounded_box(0.88, 0, 0.12, thick, 0.02)], mixed(colours.accent, WHITE, 0.45)),
        Polygons([box(0.86, 0, 0.07, thick)], 0.75),
        Polygons([box(0.878, 0, 0.008, thick), box(0.904, 0, 0.008, thick)], 0.5),
        Polygons([[(0, middle), (cone + 0.002, 0), (cone + 0.002, thick)]], wood),
        Polygons([[(0, middle), (cone / 3, thick / 3), (cone / 3, 2 * thick / 3)]], colours.ink),
        Polygons([box(cone, 0, 0.71, thick)], body),
        Polygons([box(cone, 0, 0.71, thick / 3)], mixed(body, WHITE, 0.35)),
        Polygons([box(cone, 2 * thick / 3, 0.71, thick / 3)], mixed(body, BLACK, 0.18)),
    ]
    edge = [(0, middle), (cone, 0), (0.985, 0), (1, 0.015), (1, thick - 0.015), (0.985, thick)]
    outline = Lines([[*edge, (cone, thick), edge[0]]], 0.005, colours.ink)
    return [centred(sheet, Picture(1, thick, [*shapes, outline]), centre, length, tilt)]
