"""Where puzzles are to go and in what form, worked out and checked before any work starts."""

from __future__ import annotations

import os
import sys
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.factory.checks import check_whole, checked_utf8
from netforge.packs.atomic import FilePath, check_writable, is_stream
from netforge.packs.names import PACK_NAME

PACK_FORMATS = ("json", "jsonl")
PICTURE_FORMATS = ("svg", "png", "text")
EXCHANGE_FORMATS = ("tatham", "hexapipes", "puzzlink")
FORMATS = (*PACK_FORMATS, *PICTURE_FORMATS, "html", *EXCHANGE_FORMATS)
EXTENSIONS = {f".{name}": name for name in FORMATS} | {
    ".txt": "text",
    ".htm": "html",
    ".ndjson": "jsonl",
    "": "json",
}
STYLES = ("screen", "pencil")
MIDNIGHTS = ("utc", "local")
USUAL_DPI, LEAST_DPI, MOST_DPI = 150, 10, 2400


class Output(NamedTuple):
    path: str | None  # None for standard output
    format: str
    is_folder: bool
    solutions: bool
    title: str | None
    style: str
    dpi: int
    midnight: str

    @property
    def is_file(self) -> bool:
        return self.path is not None and not self.is_folder and not is_stream(self.path)

    @property
    def on_terminal(self) -> bool:
        return self.path in (None, "/dev/stdout") and bool(sys.stdout and sys.stdout.isatty())

    @property
    def answers_path(self) -> str | None:
        """Where a sheet's answers go, if anywhere."""
        if not (self.path and self.is_file and self.format in PICTURE_FORMATS):
            return None
        stem, extension = os.path.splitext(self.path)
        return f"{stem}.solutions{extension}"


def output_to(
    path: FilePath | None,
    format: str | None = None,
    *,
    solutions: bool = True,
    title: str | None = None,
    style: str = STYLES[0],
    dpi: int = USUAL_DPI,
    midnight: str = MIDNIGHTS[0],
) -> Output:
    """Raise InputError unless this can be written. Nothing is created yet."""
    name = None if path is None or path == "-" else os.fspath(path)
    if name == "":
        raise InputError("the output path is empty")
    _check_choice("format", format or FORMATS[0], FORMATS)
    _check_choice("style", style, STYLES)
    _check_choice("midnight", midnight, MIDNIGHTS)
    check_whole("dpi", dpi, LEAST_DPI, MOST_DPI)
    title = None if title is None else checked_utf8("title", title)
    is_folder = name is not None and (name.endswith(("/", os.sep)) or os.path.isdir(name))
    output = Output(name, format or "", is_folder, solutions, title, style, dpi, midnight)
    output = output._replace(format=format or _usual_format(output))
    _check_destination(output)
    return output


def _usual_format(output: Output) -> str:
    if output.path is None or not output.is_file:
        named = EXTENSIONS.get(os.path.splitext(output.path or "")[1].lower(), "json")
        return "text" if output.on_terminal else "json" if output.is_folder else named
    extension = os.path.splitext(output.path)[1].lower()
    if extension == ".pdf":
        raise InputError(f"cannot write {output.path}: `netforge book` makes PDFs")
    if extension not in EXTENSIONS:
        raise InputError(
            f"cannot tell the format of {output.path} from its extension: "
            f"give --format, one of {', '.join(FORMATS)}"
        )
    return EXTENSIONS[extension]


def _check_destination(output: Output) -> None:
    if output.on_terminal and output.format == "png":
        raise InputError("a terminal cannot show a PNG: give -o FILE.png")
    if output.path is None:
        if sys.stdout is None:
            raise InputError("standard output is closed: give -o PATH")
    elif output.is_folder:
        _check_folder(output.path)
    else:
        check_writable(output.path)
        if output.answers_path:
            check_writable(output.answers_path)


def _check_folder(folder: str) -> None:
    """Try a file in it or, if it has yet to be made, in the nearest folder above that exists."""
    probe = os.path.join(os.path.abspath(folder), PACK_NAME)
    while not os.path.lexists(os.path.dirname(probe)):
        probe = os.path.dirname(probe)
    if not os.path.isdir(parent := os.path.dirname(probe)):
        raise InputError(f"cannot write to {folder}: {parent} is not a folder")
    check_writable(probe)


def _check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} {value!r} is not one of {', '.join(choices)}")
