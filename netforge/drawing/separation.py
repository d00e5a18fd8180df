"""Colours as the four inks of a press, by way of an ICC profile."""

from functools import reduce
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageCms

from netforge.core.errors import InputError
from netforge.drawing.colours import Colour, Shade

SHIPPED_PROFILE = Path(__file__).with_name("profiles") / "swop.icc"
MOST_INK = 2.4  # The four inks together may cover a spot 240%, or they smear and crack.
_FULL = 255

Inks = tuple[float, ...]  # Cyan, magenta, yellow and black each run from 0 to 1.


class Separation:
    """A press's profile says what inks come nearest to each sRGB colour."""

    def __init__(self, path: Path = SHIPPED_PROFILE) -> None:
        try:
            self.data = path.read_bytes()
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise InputError(f"cannot read the colour profile {path}: {reason}") from None
        try:
            profile = ImageCms.ImageCmsProfile(BytesIO(self.data))
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                profile,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, ImageCms.PyCMSError):
            raise InputError(f"{path} is not the ICC profile of a CMYK press") from None
        if profile.profile.version >= 3:
            raise InputError(f"{path} is an ICC profile of version 4, but PDF/X-1a takes version 2")
        self.name = profile.profile.profile_description or path.stem
        self.registered_condition = "CGATS TR 003" if path == SHIPPED_PROFILE else None
        self._known: dict[Colour, Inks] = {}

    def inks(self, shade: Shade) -> Inks:
        """A grey takes black ink alone, so that fine lines and small type stay sharp."""
        if not isinstance(shade, Colour):
            return 0, 0, 0, 1 - shade
        if shade.red == shade.green == shade.blue:
            return self.inks(shade.red)
        if shade not in self._known:
            dot = self.separated(Image.new("RGB", (1, 1), shade.hex))
            self._known[shade] = tuple(ink / _FULL for ink in dot.tobytes())
        return self._known[shade]

    def separated(self, image: Image.Image) -> Image.Image:
        """Where a profile lays too much ink, the three colours give way in equal parts."""
        *colours, black = self._transform.apply(image.convert("RGB")).split()
        for sharers in (3, 2, 1):  # A colour that runs out leaves its part to the others.
            quarters = [ink.point(lambda value: -(-value // 4)) for ink in (*colours, black)]
            total = reduce(ImageChops.add, quarters)
            cuts = [max(0, -((int(MOST_INK * _FULL) - 4 * q) // sharers)) for q in range(256)]
            cut = total.point([min(_FULL, value) for value in cuts])
            colours = [ImageChops.subtract(ink, cut) for ink in colours]
        return Image.merge("CMYK", [*colours, black])
