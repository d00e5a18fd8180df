"""This module makes the files that let a visitor add a site to their home screen."""

from io import BytesIO

import orjson

from netforge.drawing.theme import Theme
from netforge.player.styling import palette

MANIFEST_NAME = "netforge.webmanifest"
ICON_NAMES = {side: f"netforge-{side}.png" for side in (192, 512)}
MEDIA_TYPES = {MANIFEST_NAME: "application/manifest+json"} | dict.fromkeys(
    ICON_NAMES.values(), "image/png"
)
LINKS = (
    f'<link rel="manifest" href="{MANIFEST_NAME}">\n'
    f'<link rel="apple-touch-icon" href="{ICON_NAMES[192]}">\n'
)
# Each is the left, top, right and bottom of a cable, in sixteenths of the icon.
CABLES = ((4, 0, 6, 9), (4, 7, 16, 9), (10, 7, 12, 16))
LOGO_SHARE = 0.7  # A launcher may cut the icon's corners off.


def home_screen_files(title: str, language: str, theme: Theme) -> dict[str, bytes]:
    paper = palette(theme.colours)["paper"].hex
    manifest = {
        "name": title.encode(errors="replace").decode(),
        "lang": language,
        "start_url": "index.html",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": MEDIA_TYPES[name]}
            for side, name in ICON_NAMES.items()
        ],
    }
    icons = {name: _icon(side, theme) for side, name in ICON_NAMES.items()}
    return {MANIFEST_NAME: orjson.dumps(manifest, option=orjson.OPT_APPEND_NEWLINE), **icons}


def _icon(side: int, theme: Theme) -> bytes:
    """Draw the theme's logo, or else cables in its accent colour."""
    from PIL import Image, ImageOps

    colours = palette(theme.colours)
    icon = Image.new("RGB", (side, side), colours["paper" if theme.logo else "accent"].hex)
    if theme.logo:
        room = round(side * LOGO_SHARE)
        logo = ImageOps.contain(theme.logo.pixels().convert("RGBA"), (room, room))
        icon.paste(logo, ((side - logo.width) // 2, (side - logo.height) // 2), logo)
    else:
        for cable in CABLES:
            left, top, right, bottom = (part * side // 16 for part in cable)
            icon.paste(colours["on-accent"].hex, (left, top, right, bottom))
    icon.save(saved := BytesIO(), "PNG")
    return saved.getvalue()
