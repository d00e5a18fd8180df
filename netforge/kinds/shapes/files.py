"""A shape's mask, from a text file or a PNG silhouette."""

from __future__ import annotations

import re
from difflib import get_close_matches
from typing import TYPE_CHECKING

from netforge.core.errors import InputError
from netforge.core.tables import naming
from netforge.core.text import decoded
from netforge.drawing.bitmaps import opened
from netforge.kinds.shapes.figures import FIGURES

if TYPE_CHECKING:
    from PIL.Image import Image

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
LARGEST_FILE = 64 << 20
HALF = 128  # of a pixel's 256 levels
CARD = 0.9  # What is opaque over this share of its box may be a card with a figure on it.
FAINTEST = 32  # A figure on a card is at least so many levels darker.


def read_mask(shape: str, size: tuple[int, int] | None, longer_side: int) -> list[str]:
    """Read a mask's rows. A silhouette is fitted into `size`, or scaled to `longer_side`."""
    if "#" in shape and not shape.strip("#./"):
        return _checked_rows(shape.split("/"), "the shape")
    content = _content_of(shape)
    if content.startswith(PNG_SIGNATURE):
        return _silhouette(content, shape, size, longer_side)
    try:
        lines = decoded(content).splitlines()
    except InputError:
        raise InputError(f"{shape} is neither a PNG nor a text mask of # and .") from None
    return _checked_rows([line.rstrip() for line in lines], shape)


def _content_of(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, ValueError):
        guess = "".join(f": did you mean {name}?" for name in get_close_matches(path, FIGURES, 1))
        known = ", ".join(FIGURES)
        raise InputError(f"shape {path!r} is neither a file nor one of {known}{guess}") from None
    except OSError as error:
        raise InputError(f"cannot read the shape {path}: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise InputError(f"{path} is over {LARGEST_FILE >> 20} MB, too large for a shape")
    return content


def _checked_rows(lines: list[str], source: str) -> list[str]:
    rows = [line for line in lines if line]
    for number, line in enumerate(lines, 1):
        if stray := re.search(r"[^#.]", line):
            raise InputError(
                f"{source}, line {number}, column {stray.end()}: a mask holds only # for a "
                f"filled cell and . for an empty one, not {stray[0]!r}"
            )
        if line and len(line) != len(rows[0]):
            raise InputError(
                f"{source}, line {number}: it has {len(line)} cells, and the first row "
                f"has {len(rows[0])}"
            )
    if not any("#" in row for row in rows):
        raise InputError(f"{source} has no filled cell: mark them with #")
    return rows


def _figure_in(image: Image) -> Image:
    """The figure is what is opaque or, on a solid ground, what is darker.

    A card is a solid ground too, though its corners are rounded or its margin is clear.
    """
    from PIL import ImageChops

    opaque, grey = image.getchannel("A").point(lambda a: 255 * (a >= HALF)), image.convert("L")
    shades = [level for level, pixels in enumerate(grey.histogram(opaque)) if pixels]
    if not shades:
        return opaque
    dark = (shades[0] + shades[-1]) // 2 if len(shades) > 1 else HALF
    darker = ImageChops.darker(opaque, grey.point(lambda level: 255 * (level <= dark)))
    card = opaque.crop(opaque.getbbox())
    area, ink = card.histogram()[255], darker.histogram()[255]
    is_card = area >= CARD * card.width * card.height and shades[-1] - shades[0] >= FAINTEST
    # A few dark pixels are only the smoothed edge of a light figure.
    is_solid = area == image.width * image.height or (is_card and 100 * ink >= area)
    return darker if is_solid else opaque


def _silhouette(content: bytes, path: str, size: tuple[int, int] | None, longer: int) -> list[str]:
    from PIL import Image

    with naming(path):
        figure = _figure_in(opened(content).convert("RGBA"))
    if not (box := figure.getbbox()):
        raise InputError(f"{path} is blank: draw the shape dark on light, or on a clear ground")
    figure = figure.crop(box)
    width, height = size or (longer, longer)
    scale = min(width / figure.width, height / figure.height)
    fitted = max(1, round(figure.width * scale)), max(1, round(figure.height * scale))
    width, height = size or fitted
    board = Image.new("L", (width, height))
    corner = (width - fitted[0]) // 2, (height - fitted[1]) // 2
    board.paste(figure.resize(fitted, Image.Resampling.BOX), corner)
    cells = "".join(".#"[level >= HALF] for level in board.tobytes())
    if "#" not in cells:
        raise InputError(f"{path} covers no cell at {width}x{height}: fill its outline in")
    return [cells[start : start + width] for start in range(0, len(cells), width)]
