"""The output options. The commands, the API, recipes and a folder's record read them from here."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from netforge.core.checks import check_choice, check_whole, checked_utf8
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import MODEL
from netforge.engine.models import checked_model
from netforge.kinds import kind_named
from netforge.packs.writing import decoded, encoded

if TYPE_CHECKING:
    from netforge.drawing.theme import Theme
    from netforge.judging.pace import Pace
    from netforge.words import Catalogue

Value = TypeVar("Value")

USUAL_DPI, COLUMN_DPI, LEAST_DPI, MOST_DPI = 150, 600, 10, 2400
USUAL_WIDTH, MOST_LENGTH = "60mm", "600mm"
HINT_OPTIONS = {"hints", "hint_objects"}
OUTPUT_OPTIONS: dict[str, Option[Any]] = {}


class Option(Generic[Value]):
    """An option is an attribute of Options. `read` checks and loads its value or its default.

    `adds` changes each puzzle on its way out, if the option is on. `only_for` is `column` or `site`
    for an option that means nothing elsewhere.
    """

    def __init__(
        self,
        read: Callable[[Any], Value],
        help: str,
        *,
        default: object = None,
        type: type = str,
        metavar: str | None = None,
        choices: Sequence[str] = (),
        may_name_file: bool = False,
        adds: Callable[[Value, Puzzle], Puzzle] | None = None,
        only_for: str | None = None,
    ) -> None:
        self.read, self.help, self.default, self.type = read, help, default, type
        self.metavar, self.choices, self.may_name_file = metavar, choices, may_name_file
        self.adds, self.only_for = adds, only_for

    def __set_name__(self, owner: type, name: str) -> None:
        OUTPUT_OPTIONS[name] = self

    def __get__(self, options: object, owner: type) -> Value:
        # A chosen value hides this. The default is read only if it is used, to keep imports lazy.
        return self.read(self.default)

    def is_file(self, given: object) -> bool:
        return self.may_name_file and isinstance(given, str | os.PathLike) and os.path.isfile(given)


def flag(
    help: str, *, default: bool = False, adds: Callable[[bool, Puzzle], Puzzle] | None = None
) -> Option[bool]:
    return Option(bool, help, default=default, type=bool, adds=adds)


def choice(name: str, choices: Sequence[str], help: str, **more: Any) -> Option[str]:
    """Declare an option whose default is the first of its choices."""
    read = partial(check_choice, name, choices=choices)
    return Option(read, help, default=choices[0], choices=choices, **more)


def _title(given: object) -> str | None:
    return None if given is None else checked_utf8("title", given)


def _dpi(given: object) -> int:
    return check_whole("dpi", given, LEAST_DPI, MOST_DPI)


def _length(flag: str, given: object) -> float:
    from netforge.drawing.lengths import parse_length

    length = parse_length(flag, given)
    if length > parse_length("", MOST_LENGTH):
        raise InputError(f"a column's {flag} is at most {MOST_LENGTH}, not {given}")
    return length


def _width(given: object) -> float:
    return _length("--width", given or USUAL_WIDTH)


def _height(given: object) -> float | None:
    return _length("--height", given) if given else None


def _words(given: Any) -> Catalogue:
    from netforge.words import catalogue

    return catalogue(given)


def _theme(given: Any) -> Theme:
    from netforge.drawing.theme import load_theme

    return load_theme(given)


def _model(given: Any) -> int:
    return MODEL if given is None else checked_model(given)


def _pace(given: Any) -> Pace | None:
    if given is None:
        return None
    from netforge.judging.pace.file import load_pace

    return load_pace(given)


def _server(given: str | None) -> str | None:
    from netforge.publish.addresses import server_address

    return None if given is None else server_address(given)


def _paced(pace: Pace | None, puzzle: Puzzle) -> Puzzle:
    return pace.applied_to(puzzle) if pace else puzzle


def _with_geometry(_: bool, puzzle: Puzzle) -> Puzzle:
    return kind_named(puzzle["kind"]).with_geometry(puzzle)


def _with_hints(_: bool, puzzle: Puzzle) -> Puzzle:
    from netforge.judging.compact_hints import with_hints

    return with_hints(puzzle)


def _with_geometry_name(_: bool, puzzle: Puzzle) -> Puzzle:
    return kind_named(puzzle["kind"]).with_geometry_name(puzzle)


def _with_hint_objects(_: bool, puzzle: Puzzle) -> Puzzle:
    from netforge.judging.compact_hints import with_hint_objects

    return with_hint_objects(puzzle)


class Options:
    """These are one run's checked values. None means left off, and "" means the default."""

    solutions = flag("Leave the answers out. --solutions puts a folder's back.", default=True)
    title = Option(_title, "A heading for a picture, a page or a site.", metavar="TEXT")
    style = choice(
        "style", ("screen", "pencil"), "How to draw. pencil is for paper, and a PDF's default."
    )
    dpi = Option(
        _dpi,
        f"For PNG: {USUAL_DPI}, or {COLUMN_DPI} for a column.",
        default=USUAL_DPI,
        type=int,
        metavar="N",
    )
    caption = flag("Draw only the boards.", default=True)
    width = Option(
        _width, f"Of a column. By default {USUAL_WIDTH}.", metavar="LENGTH", only_for="column"
    )
    height = Option(
        _height, "Of a column. By default it suits the board.", metavar="LENGTH", only_for="column"
    )
    lang = Option(
        _words,
        "en (the default), de, fr, es, or a catalogue.",
        metavar="CODE|FILE",
        may_name_file=True,
    )
    theme = Option(_theme, "Colours, a font and a logo.", metavar="FILE.toml", may_name_file=True)
    model = Option(
        _model, f"Of score and par. By default the newest, {MODEL}.", type=int, metavar="N"
    )
    pace = Option(
        _pace,
        "Par as `calibrate` fitted it to your players.",
        metavar="FILE",
        may_name_file=True,
        adds=_paced,
    )
    geometry = flag("Add where each Net cell and Web knot lies, for a game.", adds=_with_geometry)
    shared_geometry = flag(
        "Add the geometry once for each grid of a JSON pack.", adds=_with_geometry_name
    )
    hints = flag("Add compact hints to each puzzle, for a game.", adds=_with_hints)
    hint_objects = flag("Add hints as objects with named fields.", adds=_with_hint_objects)
    server = Option(
        _server,
        "For a site hosted elsewhere: where `netforge serve` runs.",
        metavar="URL",
        only_for="site",
    )
    midnight = choice(
        "midnight",
        ("utc", "local"),
        "When a site's day turns over: in UTC, as by default, or at each visitor's own midnight.",
        only_for="site",
    )

    shows_answers = False  # It is set only for a sheet of answers.

    def __init__(self, given: Mapping[str, Any], earlier: Mapping[str, Any] = {}) -> None:
        """`earlier` holds what a folder recorded, for the options that are left off."""
        if unknown := given.keys() - OUTPUT_OPTIONS.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        self.given = {name: value for name, value in given.items() if value is not None}
        self.chosen = {name: one for name, one in {**earlier, **self.given}.items() if one != ""}
        if "solutions" in self.given and not self.given["solutions"]:
            for name in HINT_OPTIONS - self.given.keys():
                self.chosen.pop(name, None)
        if self.given.get("pace") and "model" not in self.given:
            self.chosen.pop("model", None)
        self.files: list[Any] = []  # The run reads these, so it must not overwrite them.
        for name, one in self.chosen.items():
            vars(self)[name] = value = OUTPUT_OPTIONS[name].read(one)
            self.files += [*getattr(value, "files", ()), *[one] * OUTPUT_OPTIONS[name].is_file(one)]
        if self.pace:
            self.pace.check_model(self.model if "model" in self.chosen else self.pace.model)
            vars(self)["model"] = self.pace.model
        if (self.hints or self.hint_objects) and not self.solutions:
            remedy = "" if "solutions" in self.given else ", as the folder has it: add --solutions"
            flag = "--hints" if self.hints else "--hint-objects"
            raise InputError(f"{flag} gives the answer away, so --no-solutions cannot hold{remedy}")

    @property
    def sets_estimates(self) -> bool:
        """Say whether this run itself names a model or a pace."""
        return "model" in self.given or "pace" in self.given

    def but(self, **values: object) -> Options:
        changed = copy(self)
        vars(changed).update(values)
        return changed

    def finished(self, blocks: Iterable[bytes]) -> Iterable[bytes]:
        """Return the blocks with what the options add.

        With nothing to add, no puzzle is decoded.
        """
        additions = [
            partial(option.adds, value)
            for name, option in OUTPUT_OPTIONS.items()
            if option.adds and (value := getattr(self, name))
        ]

        def finish(puzzle: Puzzle) -> Puzzle:
            for add in additions:
                puzzle = add(puzzle)
            return puzzle

        if not additions:
            return blocks
        return (b"".join(encoded(map(finish, decoded([block])))) for block in blocks)
