"""This module writes a theme as CSS, with the page's light and dark colours and its font."""

from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO

from netforge.drawing.colours import Colour, as_colour, contrast, mixed, readable_on
from netforge.drawing.theme import Theme

_LIGHT = {
    **{"paper": "f5f2eb", "card": "fffefb", "ink": "20262e", "accent": "087f8c"},
    **{"good": "1b7a3f", "bad": "c3292e", "hint": "7638d6", "gold": "8f6100", "suppose": "b04a00"},
}
_DARK = {
    **{"paper": "12161c", "card": "1c222b", "ink": "e9edf2", "accent": "3cd0d6"},
    **{"good": "62d68c", "bad": "ff8580", "hint": "c3a2ff", "gold": "ffcd50", "suppose": "ffa552"},
}
_SIGNALS = ("accent", "good", "bad", "hint", "gold", "suppose")
_YELLOW = Colour(1, 0.78, 0.1)  # gold as text is too brown to make a wash of
_READABLE = 4.6  # WCAG asks 4.5 of small text, and rounding to hex may cost a little
_SYSTEM_FONTS = 'system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif'
# Besides the page's own text, there are the dates that the browser spells.
_ALWAYS_KEPT = frozenset(map(chr, range(0x20, 0x180)))


def theme_styles(theme: Theme, text: str) -> str:
    """`text` is all that the page says, so that a font can be cut down to it."""
    light = palette(theme.colours, _LIGHT)
    signals = {name: colour for name, colour in theme.colours.items() if name in _SIGNALS}
    dark = palette({**signals, **theme.dark}, _DARK)
    rules = [f"--{name}: light-dark({light[name].hex}, {dark[name].hex});" for name in light]
    rules.append(f"--font: {'Theme, ' if theme.font else ''}{_SYSTEM_FONTS};")
    faces = ""
    for path, weights in ((theme.font, "100 500"), (theme.bold_font, "600 900")):
        if path:
            data = _subset(path.read_bytes(), _ALWAYS_KEPT.union(text, text.upper()))
            source = f"url(data:font/ttf;base64,{data})"
            faces += (
                f"@font-face {{ font-family: Theme; font-weight: {weights}; src: {source}; }}\n"
            )
    return faces + ":root {\n  " + "\n  ".join(rules) + "\n}\n"


def palette(given: Mapping[str, Colour], usual: Mapping[str, str] = _LIGHT) -> dict[str, Colour]:
    """Work out all the page's colours, and move any unreadable one towards black or white."""
    if "paper" in given:
        usual = _LIGHT if readable_on(given["paper"]) == 0 else _DARK
    colours = {
        name: given.get(name) or Colour(*(part / 255 for part in bytes.fromhex(digits)))
        for name, digits in usual.items()
    }
    paper, is_light = colours["paper"], usual is _LIGHT
    if "paper" in given and "card" not in given:
        colours["card"] = mixed(paper, 1.0, 0.7 if is_light else 0.05)
    card = colours["card"]
    washes = {
        f"{name}-wash": mixed(card, colours[name], 0.14 if is_light else 0.2) for name in _SIGNALS
    }
    washes["gold-wash"] = mixed(card, _YELLOW, 0.28 if is_light else 0.16)
    grounds = (paper, card, *washes.values())
    ink = colours["ink"] = _readable(colours["ink"], grounds, is_light)
    for name in _SIGNALS:
        colours[name] = _readable(colours[name], grounds, is_light)
    return {
        **colours,
        **washes,
        "shade": mixed(paper, ink, 0.11) if is_light else mixed(paper, 0.0, 0.5),
        "rule": mixed(paper, ink, 0.15),
        "faint": mixed(paper, ink, 0.38),
        "muted": _readable(mixed(paper, ink, 0.65), grounds, is_light),
        "on-accent": as_colour(readable_on(colours["accent"], card)),
    }


@lru_cache(maxsize=64)  # each page of a site asks again
def _readable(colour: Colour, grounds: tuple[Colour, ...], is_light: bool) -> Colour:
    for percent in range(0, 101, 2):
        moved = mixed(colour, 0.0 if is_light else 1.0, percent / 100)
        if all(contrast(moved, ground) >= _READABLE for ground in grounds):
            break
    return moved


@lru_cache(maxsize=8)
def _subset(font_file: bytes, letters: frozenset[str]) -> str:
    """Cut a font down, as base64. It is not compressed, as compressors differ by platform."""
    from fontTools import subset, ttLib

    font = ttLib.TTFont(BytesIO(font_file), recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=["kern", "tnum"])
    options.drop_tables += ["FFTM"]  # FontForge's time stamp, of which the subsetter would warn
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, letters))
    subsetter.subset(font)
    font.save(saved := BytesIO())
    return b64encode(saved.getvalue()).decode()
