"""Lengths on paper, in points."""

import re

from netforge.core.errors import InputError

INCH = 72.0
MM = INCH / 25.4
PIXEL = INCH / 96  # a CSS pixel
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0, "pc": 12.0}


def parse_length(what: str, text: object) -> float:
    pattern = r"([0-9]{1,6}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})\s*([a-z]+)"
    match = re.fullmatch(pattern, text.strip().lower()) if isinstance(text, str) else None
    if not match or match[2] not in _UNITS or not float(match[1]):
        raise InputError(
            f"{what} must be a length with its unit ({', '.join(_UNITS)}), "
            f"such as 60mm or 0.5in, not {text!r}"
        )
    return float(match[1]) * _UNITS[match[2]]
