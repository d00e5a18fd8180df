"""The user's own images, such as a logo: read, checked, and turned the right way up."""

from __future__ import annotations

import base64
import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from netforge.core.errors import InputError
from netforge.core.text import decoded
from netforge.drawing.colours import Shade, as_colour

if TYPE_CHECKING:
    from PIL.Image import Image

_SVG_PIXELS = 1200  # on the longer side: four inches at a printer's 300 dpi
_EXIF_ORIENTATION = 0x0112


class Bitmap(NamedTuple):
    path: Path
    data: bytes
    media_type: str  # image/png or image/jpeg
    width: int
    height: int

    @property
    def data_uri(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"

    def pixels(self) -> Image:
        import PIL.Image

        return PIL.Image.open(BytesIO(self.data))

    def opaque(self, ground: Shade, *, mode: str = "RGB") -> Bitmap:
        """As it looks on a plain ground, since a press takes no transparency.

        `mode` is Pillow's: RGB, L for greys, or 1 for dots of black.
        """
        import PIL.Image

        if self.media_type == "image/jpeg" and mode == "RGB":
            return self
        sheet = PIL.Image.new("RGBA", (self.width, self.height), as_colour(ground).hex)
        sheet.alpha_composite(self.pixels().convert("RGBA"))
        inked = sheet.convert("RGB").convert(mode)
        return _bitmap_of(inked.convert("L") if mode == "1" else inked, self.path)

    def size_within(self, width: float, height: float) -> tuple[float, float]:
        scale = min(width / self.width, height / self.height)
        return self.width * scale, self.height * scale


def load_bitmap(path: Path) -> Bitmap:
    """From a PNG, a JPEG or an SVG. An SVG becomes pixels, so no script in it reaches a page."""
    import PIL.Image
    import PIL.ImageOps

    try:
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"cannot read the image {path}: {reason}") from None
    try:
        if path.suffix.lower() == ".svg":
            data = _rasterised(data)
        with warnings.catch_warnings():
            warnings.simplefilter("error", PIL.Image.DecompressionBombWarning)
            image: Image = PIL.Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            image.load()
    except (PIL.Image.DecompressionBombWarning, PIL.Image.DecompressionBombError):
        raise InputError(f"the image {path} has too many pixels: make it smaller") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{path} is not a PNG, JPEG or SVG image that can be read") from None
    photograph = image.format != "PNG"
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.point(lambda value: value / 256).convert("L")
    elif image.mode != "CMYK" and image.getexif().get(_EXIF_ORIENTATION, 1) == 1:
        return Bitmap(path, data, "image/jpeg" if photograph else "image/png", *image.size)
    upright = PIL.ImageOps.exif_transpose(image)
    return _bitmap_of(upright.convert("RGB" if photograph else "RGBA"), path, jpeg=photograph)


def _bitmap_of(image: Image, path: Path, *, jpeg: bool = False) -> Bitmap:
    output = BytesIO()
    image.save(output, "JPEG" if jpeg else "PNG", quality=95)
    return Bitmap(path, output.getvalue(), "image/jpeg" if jpeg else "image/png", *image.size)


def _rasterised(svg: bytes) -> bytes:
    import resvg_py

    source = decoded(svg)
    return bytes(
        resvg_py.svg_to_bytes(svg_string=source, width=_SVG_PIXELS, height=_SVG_PIXELS, dpi=96)
    )
