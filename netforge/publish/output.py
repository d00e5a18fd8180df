"""Where puzzles are to go and in what form, worked out and checked before any work starts."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, TypedDict, Unpack

from netforge.core.checks import check_choice, check_whole, checked_path, checked_utf8
from netforge.core.errors import InputError
from netforge.core.versions import MODEL
from netforge.engine.models import checked_model
from netforge.kinds import KINDS
from netforge.packs.names import PACK_NAME
from netforge.publish.drafts import FilePath
from netforge.publish.gate import STANDARD_OUTPUT, Gate, is_stream

if TYPE_CHECKING:
    from netforge.drawing.theme import Theme
    from netforge.judging.pace import Pace
    from netforge.judging.pace.file import GivenPace
    from netforge.words import Catalogue, Lang

PACK_FORMATS = ("json", "jsonl")
PICTURE_FORMATS = ("svg", "png", "pdf", "text")
# What follows the date in the name of a day's column.
COLUMN_ENDINGS = {"column": "-column.pdf", "column-svg": "-column.svg", "column-png": "-column.png"}
EXCHANGE_FORMATS = tuple(dict.fromkeys(name for kind in KINDS.values() for name in kind.exports))
FORMATS = (*PACK_FORMATS, *PICTURE_FORMATS, *COLUMN_ENDINGS, "html", *EXCHANGE_FORMATS)
EXTENSIONS = {f".{name}": name for name in FORMATS if name not in COLUMN_ENDINGS} | {
    ".txt": "text",
    ".htm": "html",
    ".ndjson": "jsonl",
    "": "json",
}
STYLES = ("screen", "pencil")
MIDNIGHTS = ("utc", "local")
USUAL_DPI, LEAST_DPI, MOST_DPI = 150, 10, 2400
COLUMN_DPI, USUAL_WIDTH, MOST_WIDTH = 600, "60mm", "600mm"


class OutputOptions(TypedDict, total=False):
    """How puzzles are written. The commands' flags and the API's arguments have these names."""

    solutions: bool
    title: str | None
    style: str
    dpi: int | None
    caption: bool
    width: str | None
    midnight: str
    lang: Lang | None
    theme: Theme | Mapping[str, object] | FilePath | None
    model: int | None
    geometry: bool
    hints: bool
    pace: GivenPace | None
    server: str | None


DEFAULTS: OutputOptions = {
    "solutions": True,
    "title": None,
    "style": STYLES[0],
    "dpi": USUAL_DPI,
    "caption": True,
    "width": None,
    "midnight": MIDNIGHTS[0],
    "lang": None,
    "theme": None,
    "model": None,
    "geometry": False,
    "hints": False,
    "pace": None,
    "server": None,
}


class Output(NamedTuple):
    path: str | None  # None for standard output
    format: str
    is_folder: bool
    solutions: bool
    title: str | None
    style: str
    dpi: int
    caption: bool
    width: float  # of a column, in points
    midnight: str
    chosen_words: Catalogue | None  # None where the user gave none, as for the next two
    chosen_theme: Theme | None
    chosen_model: int | None
    geometry: bool
    hints: bool
    pace: Pace | None
    server: str | None  # of a site's leaderboards
    gate: Gate

    @property
    def words(self) -> Catalogue:
        from netforge.words import ENGLISH

        return self.chosen_words or ENGLISH

    @property
    def theme(self) -> Theme:
        from netforge.drawing.theme import PLAIN

        return self.chosen_theme or PLAIN

    @property
    def model(self) -> int:
        return self.chosen_model or MODEL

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
    gate: Gate | None = None,
    **options: Unpack[OutputOptions],
) -> Output:
    """Raise InputError unless this can be written. Nothing is created yet.

    `gate` knows the run's inputs, if it has any.
    """
    if unknown := options.keys() - DEFAULTS.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    given, gate = DEFAULTS | options, gate or Gate()
    name = None if path is None or path == "-" else checked_path("the output", path)
    pace, model = pace_and_model(given["pace"], given["model"], gate)
    is_column = isinstance(format, str) and format in COLUMN_ENDINGS
    if (dpi := options.get("dpi")) is None:
        dpi = COLUMN_DPI if is_column else USUAL_DPI
    if given["width"] is not None and not is_column:
        raise InputError("--width is for --format column")
    output = Output(
        path=name,
        format="" if format in (None, "") else check_choice("format", format, FORMATS),
        is_folder=name is not None and (name.endswith(("/", os.sep)) or os.path.isdir(name)),
        solutions=bool(given["solutions"]),
        title=None if given["title"] is None else checked_utf8("title", given["title"]),
        style=check_choice("style", given["style"], STYLES),
        dpi=check_whole("dpi", dpi, LEAST_DPI, MOST_DPI),
        caption=bool(given["caption"]),
        width=_column_width(given["width"] or USUAL_WIDTH) if is_column else 0,
        midnight=check_choice("midnight", given["midnight"], MIDNIGHTS),
        chosen_words=None if given["lang"] is None else _words(given["lang"], gate),
        chosen_theme=None if given["theme"] is None else _theme(given["theme"], gate),
        chosen_model=model,
        geometry=bool(given["geometry"]),
        hints=bool(given["hints"]),
        pace=pace,
        server=None if given["server"] is None else _server(given["server"]),
        gate=gate,
    )
    if output.hints and not output.solutions:
        raise InputError("--hints gives the answer away, so --no-solutions cannot hold")
    output = output._replace(
        format=_column_format(output) if is_column else format or _usual_format(output)
    )
    if output.server and not (output.is_folder and output.format == "html"):
        raise InputError("--server is for a site: give --format html -o FOLDER/")
    _check_destination(output)
    return output


def pace_and_model(
    given: GivenPace | None, model: int | None, gate: Gate | None = None
) -> tuple[Pace | None, int | None]:
    """Both checked. A pace brings the model that it was fitted to."""
    model = None if model is None else checked_model(model)
    if given is None:
        return None, model
    from netforge.judging.pace.file import load_pace

    pace = load_pace(given)
    if gate and isinstance(given, str | os.PathLike):
        gate.protect(given)
    pace.check_model(model or pace.model)
    return pace, pace.model


def _server(address: str) -> str:
    from netforge.publish.addresses import server_address

    return server_address(address)


def _words(lang: Lang, gate: Gate) -> Catalogue:
    from netforge.words import LANGUAGES, catalogue

    if isinstance(lang, str | os.PathLike) and lang not in LANGUAGES:
        gate.protect(lang)
    return catalogue(lang)


def _theme(given: Theme | Mapping[str, object] | FilePath, gate: Gate) -> Theme:
    from netforge.drawing.theme import load_theme

    theme = load_theme(given)
    gate.protect(*theme.files)
    return theme


def _column_width(given: object) -> float:
    from netforge.drawing.lengths import parse_length

    width = parse_length("--width", given)
    if width > parse_length("", MOST_WIDTH):
        raise InputError(f"a column is at most {MOST_WIDTH} wide, not {given}")
    return width


def _column_format(output: Output) -> str:
    """`column` is a PDF, unless the name of its file says otherwise."""
    extension = os.path.splitext(output.path or "")[1].lower()
    is_named = output.format == "column" and not output.is_folder and extension in (".svg", ".png")
    return f"column-{extension[1:]}" if is_named else output.format


def _usual_format(output: Output) -> str:
    if output.path is None or not output.is_file:
        named = EXTENSIONS.get(os.path.splitext(output.path or "")[1].lower(), "json")
        return "text" if output.on_terminal else "json" if output.is_folder else named
    extension = os.path.splitext(output.path)[1].lower()
    if extension not in EXTENSIONS:
        raise InputError(
            f"cannot tell the format of {output.path} from its extension: "
            f"give --format, one of {', '.join(FORMATS)}"
        )
    return EXTENSIONS[extension]


def _check_destination(output: Output) -> None:
    if output.on_terminal and output.format in ("png", "pdf", "column", "column-png"):
        name = "png" if output.format.endswith("png") else "pdf"
        raise InputError(f"a terminal cannot show a {name.upper()}: give -o FILE.{name}")
    if output.path is None:
        if sys.stdout is None:
            raise InputError("standard output is closed: give -o PATH")
        output.gate.refuse_input(STANDARD_OUTPUT)
    elif output.is_folder:
        _check_folder(output.path, output.gate)
    else:
        output.gate.admit(*filter(None, (output.path, output.answers_path)))


def _check_folder(folder: str, gate: Gate) -> None:
    """Try a file in it or, if it has yet to be made, in the nearest folder above that exists."""
    probe = os.path.join(os.path.abspath(folder), PACK_NAME)
    while not os.path.lexists(os.path.dirname(probe)):
        probe = os.path.dirname(probe)
    if not os.path.isdir(parent := os.path.dirname(probe)):
        raise InputError(f"cannot write to {folder}: {parent} is not a folder")
    gate.check_writable(probe)
