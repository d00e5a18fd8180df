"""Draws gallery.png beside itself: `python docs/images/gallery.py`."""

from pathlib import Path
from typing import Any

import netforge
from netforge.drawing.png import to_png
from netforge.drawing.shapes import Picture, Placed, Shape, Text
from netforge.drawing.typeface import bundled
from netforge.kinds import KINDS

BOARDS: list[tuple[str, dict[str, Any]]] = [
    ("net", {"grid": "square", "size": 7, "walls": 25}),
    ("net", {"grid": "hex", "size": "6x7"}),
    ("net", {"grid": "triangular", "size": "6x7"}),
    ("net", {"grid": "octagonal", "size": 4}),
    ("net", {"grid": "cube", "size": "6x7"}),
    ("net", {"grid": "trihexagonal", "size": "7x9"}),
    ("net", {"grid": "etrat", "size": 6}),
    ("net", {"grid": "snubsquare", "size": 7}),
    ("net", {"grid": "rhombitrihexagonal", "size": 6}),
    ("net", {"shape": "heart", "size": 11}),
    ("net", {"shape": "star", "grid": "hex", "size": 15}),
    ("hashi", {"shape": "ring", "size": 19}),
]
COLUMNS, ROOM, GAP, CAPTION = 4, 200, 16, 22


def main() -> None:
    shapes: list[Shape | Placed] = []
    for number, (kind, options) in enumerate(BOARDS):
        (puzzle,) = netforge.generate(kind, seed="gallery", **options)
        board = KINDS[kind].picture.picture(puzzle, "screen", solved=True)
        scale = ROOM / max(board.width, board.height)
        row, column = divmod(number, COLUMNS)
        x, y = GAP + column * (ROOM + GAP) + ROOM / 2, GAP + row * (ROOM + GAP + CAPTION) + ROOM / 2
        flags = " ".join(f"--{name} {value}" for name, value in options.items() if name != "size")
        shapes += [
            Placed(board, x - scale * board.width / 2, y - scale * board.height / 2, scale),
            Text(x, y + ROOM / 2 + 16, f"{kind} {flags}", 13, align="centre"),
        ]
    width, height = COLUMNS * (ROOM + GAP), len(BOARDS) // COLUMNS * (ROOM + GAP + CAPTION)
    sheet = Picture(width + GAP, height + GAP, shapes)
    Path(__file__).with_suffix(".png").write_bytes(to_png(sheet, 150, bundled()))


if __name__ == "__main__":
    main()
