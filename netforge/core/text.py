"""Text from the bytes that users save, in whichever encoding their programs chose."""

import warnings
from pathlib import Path

from netforge.core.errors import InputError, InputWarning

WESTERN = "cp1252"  # Files of puzzles have too few words to tell it from other old code pages.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", WESTERN)


def encoding_of(data: bytes, examined: int | None = None) -> str:
    """Name the codec for these bytes, judging by the first `examined` of them if that is given."""
    if data.isascii() and b"\0" not in data:  # Most input is, and chardet takes 0.1 s to load.
        return "utf-8"
    import chardet

    guess = chardet.detect(
        data,
        max_bytes=examined or len(data),
        include_encodings=ENCODINGS,
        compat_names=False,
        prefer_superset=False,
    )
    if guess["encoding"] is None:
        raise InputError("it is not text: unpack it, or save it as plain text")
    return guess["encoding"]


def decoded(data: bytes) -> str:
    return data.decode(encoding_of(data), errors="replace")


def read_text(path: Path) -> str:
    """Read a file whose words may be published, and so warn if its letters had to be guessed."""
    try:
        data = path.read_bytes()
        encoding = encoding_of(data)
        text = data.decode(encoding)
    except (OSError, ValueError, InputError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    if encoding == WESTERN:
        told = f"{path} is read as Windows-1252: if its letters come out wrong, save it as UTF-8"
        warnings.warn(told, InputWarning, stacklevel=1)
    return text.replace("\r\n", "\n").replace("\r", "\n")
