"""The user's own images, such as a logo. Only their pixels are kept, and never their metadata."""

from __future__ import annotations

import base64
import math
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from netforge.core.errors import InputError
from netforge.core.tables import naming
from netforge.drawing.colours import Shade, as_colour

if TYPE_CHECKING:
    from PIL.Image import Image

    from netforge.drawing.artwork import Artwork

_SVG_PIXELS = 1200  # An SVG's longer side has these, until `sharp_at` asks for more.


class Bitmap(NamedTuple):
    path: Path
    data: bytes
    media_type: str  # image/png or image/jpeg
    width: int
    height: int
    artwork: Artwork | None = None  # This is the SVG that it was drawn from.

    @property
    def data_uri(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"

    def pixels(self) -> Image:
        import PIL.Image

        return PIL.Image.open(BytesIO(self.data))

    def opaque(self, ground: Shade, *, mode: str = "RGB") -> Bitmap:
        """Lay the image on a plain ground, since a press takes no transparency.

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

    def sharp_at(self, width: float) -> Bitmap:
        """Draw an SVG again, at least so many pixels wide. Other images have no more to give."""
        if self.artwork is None or width <= self.width:
            return self
        sides = math.ceil(width) + 1, math.ceil(width * (self.height + 1) / self.width) + 1
        with naming(str(self.path)):
            _check_pixels(*sides)
            return _bitmap_of(opened(self.artwork.png(*sides)), self.path)


@lru_cache(maxsize=2)  # Each page of a site asks again.
def shrunk(bitmap: Bitmap, width: int, height: int) -> Bitmap:
    """Scale an image down to fit in so many pixels, unless it fits already."""
    if bitmap.width <= width and bitmap.height <= height:
        return bitmap
    image = bitmap.pixels()
    image.thumbnail((width, height))
    return _bitmap_of(image, bitmap.path, jpeg=bitmap.media_type == "image/jpeg")


def load_bitmap(
    path: Path, fonts: Sequence[Path] = (), within: tuple[int, int] | None = None
) -> Bitmap:
    """Read a PNG, a JPEG or an SVG, and scale it down if it is not `within` so many pixels.

    An SVG becomes pixels, so no script in it reaches a page. Its text may use these `fonts`.
    """
    import PIL.ImageOps

    try:
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"cannot read the image {path}: {reason}") from None
    artwork = None
    with naming(str(path)):
        if path.suffix.lower() == ".svg":
            from netforge.drawing.artwork import read_artwork

            artwork = read_artwork(data, fonts)
            data = artwork.png(*within or (_SVG_PIXELS, _SVG_PIXELS))
        image = opened(data)
        if artwork and not image.getbbox():
            raise InputError("it draws nothing")
    is_photograph = data.startswith(b"\xff\xd8")
    PIL.ImageOps.exif_transpose(image, in_place=True)
    image = _in_srgb(image, "RGBA" if image.has_transparency_data else "RGB")
    if within:
        image.thumbnail(within)
    return _bitmap_of(image, path, jpeg=is_photograph)._replace(artwork=artwork)


def opened(data: bytes) -> Image:
    """Decode a PNG or a JPEG, with at most 8 bits to a channel."""
    import PIL.Image

    try:
        with warnings.catch_warnings(action="error", category=PIL.Image.DecompressionBombWarning):
            image: Image = PIL.Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            image.load()
    except (PIL.Image.DecompressionBombWarning, PIL.Image.DecompressionBombError):
        raise InputError("it has too many pixels: scale it down") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError("it is damaged, or is not a PNG, JPEG or SVG") from None
    if image.mode.startswith("I"):  # `convert` alone would clip 16 bits of grey.
        return image.point(lambda level: level / 257).convert("L")
    return image


def _check_pixels(width: int, height: int) -> None:
    import PIL.Image

    if width * height > (PIL.Image.MAX_IMAGE_PIXELS or math.inf):
        raise InputError(f"it would take {width:,} by {height:,} pixels: crop it to its space")


def _in_srgb(image: Image, mode: str) -> Image:
    """Apply any colour profile, since it goes with the rest of the metadata."""
    from PIL import ImageCms

    if profile := image.info.get("icc_profile"):
        source = image if image.mode in ("CMYK", "L") else image.convert(mode)
        own, srgb = BytesIO(profile), ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):  # Viewers pass over a damaged profile too.
            return ImageCms.profileToProfile(source, own, srgb, outputMode=mode) or image
    return image.convert(mode)


def _bitmap_of(image: Image, path: Path, *, jpeg: bool = False) -> Bitmap:
    output = BytesIO()
    image.info = {}  # Pillow would copy some of it into the file.
    image.save(output, "JPEG" if jpeg else "PNG", quality=95, subsampling=0)
    return Bitmap(path, output.getvalue(), "image/jpeg" if jpeg else "image/png", *image.size)
