"""The table of output formats. Whatever draws is imported only when it is asked for."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Literal, NamedTuple

from netforge.core.checks import check_choice
from netforge.core.errors import InputError, WorkError
from netforge.kinds import KINDS, kind_named
from netforge.packs.writing import as_json, decoded
from netforge.publish.options import COLUMN_DPI, Options

Blocks = Iterable[bytes]  # of whole JSONL lines
# These say nothing of a file's type, so with `--format` any format may take them.
NEUTRAL_ENDINGS = ("", ".dat", ".out", ".tmp", ".new", ".partial")


class Format(NamedTuple):
    """`layout` says what a folder gets beside each pack, under a name that ends `in_folder`.

    It is nothing for `pack`, one file for `list`, a picture a puzzle for `sheet`, a playable page
    for `page`, and one picture a day for `column`.
    """

    name: str
    endings: tuple[str, ...]  # Without `--format`, the first format with the ending is taken.
    layout: Literal["pack", "list", "sheet", "page", "column"]
    in_folder: str
    write: Callable[[Blocks, Options], Blocks]
    most: int | None = None  # This limits the formats that are built in memory.
    holds_answers: bool = False
    is_binary: bool = False
    needs_grade: bool = True
    defaults: Mapping[str, object] = {}

    def document(self, blocks: Blocks, options: Options) -> Blocks:
        """Return the pieces of one file."""
        return self.write(self.limited(blocks) if self.most else blocks, options)

    def limited(self, blocks: Blocks) -> list[bytes]:
        """Return all the blocks. Too many puzzles are refused before the rest are even made."""
        taken, count = [], 0
        for block in blocks:
            taken.append(block)
            count += block.count(b"\n")
            if self.most and count > self.most:
                remedy = (
                    "several pages" if self.layout == "page" else "a folder, as in -o pictures/"
                )
                raise InputError(
                    f"one {self.name.upper()} file holds at most {self.most:,} puzzles: "
                    f"ask for fewer, or write {remedy}"
                )
        return taken


def _json(blocks: Blocks, _: Options) -> Blocks:
    return as_json(blocks)


def _lines(blocks: Blocks, _: Options) -> Blocks:
    return blocks


def _sheet(medium: str, blocks: Blocks, options: Options) -> Blocks:
    from netforge.publish import pictures

    look: pictures.Options = {
        "solved": options.shows_answers,
        "style": options.style,
        "title": options.title,
        "words": options.lang,
        "theme": options.theme,
        "caption": options.caption,
    }
    draw = {"svg": pictures.svg, "png": partial(pictures.png, dpi=options.dpi), "pdf": pictures.pdf}
    return [draw[medium](list(decoded(blocks)), **look)]  # type: ignore[operator]


def _text(blocks: Blocks, options: Options) -> Iterator[bytes]:
    from netforge.publish.pictures import text

    gap, words = "", options.lang
    for puzzle in decoded(blocks):
        board = text(puzzle, solved=options.shows_answers, words=words, caption=options.caption)
        yield (gap + board.rstrip("\n") + "\n").encode()
        gap = "\n"


def _column(medium: str, blocks: Blocks, options: Options) -> Blocks:
    """The first block is the day before the run, and each of the others is one of its days."""
    from netforge.publish.columns import column_document

    before, *days = (list(decoded([block])) for block in blocks)
    return [column_document([day for day in days if day], before, options, medium)]


def _page(blocks: Blocks, options: Options) -> Blocks:
    from netforge.player import page

    puzzles, title, words = list(decoded(blocks)), options.title, options.lang
    return [
        page(puzzles, title=title, solutions=options.solutions, words=words, theme=options.theme)
    ]


def _exchange(name: str, blocks: Blocks, _: Options) -> Blocks:
    """Return all the lines or raise, since a list with a gap would pass for the whole."""
    lines = []
    for number, puzzle in enumerate(decoded(blocks), 1):
        kind = kind_named(puzzle["kind"])
        try:
            if kind.formats is None or name not in kind.exports:
                raise WorkError(f"that format has no {kind.title} puzzles")
            lines.append(f"{kind.formats.WRITERS[name](puzzle)}\n".encode())
        except WorkError as error:
            raise WorkError(f"cannot write puzzle {number} as {name}: {error}") from None
    return lines


def _sheet_format(medium: str, most: int) -> Format:
    ending, write = f".{medium}", partial(_sheet, medium)
    return Format(medium, (ending,), "sheet", ending, write, most, is_binary=medium != "svg")


def _column_format(name: str, medium: str) -> Format:
    table = Format(name, (f".{medium}",), "column", f"-column.{medium}", partial(_column, medium))
    return table._replace(is_binary=medium != "svg", defaults={"dpi": COLUMN_DPI})


def _exchange_format(name: str) -> Format:
    endings = (f".{name}", ".txt", *(".json", ".jsonl") * (name == "hexapipes"))
    write = partial(_exchange, name)
    return Format(name, endings, "list", f".{name}.txt", write, needs_grade=False)


JSON = Format("json", (".json",), "pack", ".json", _json, holds_answers=True)
JSONL = Format("jsonl", (".jsonl", ".ndjson"), "list", ".lines.jsonl", _lines, holds_answers=True)
TEXT = Format("text", (".txt", ".text"), "sheet", ".txt", _text)
FORMATS = {
    format.name: format
    for format in (
        JSON,
        JSONL,
        _sheet_format("svg", 10_000),
        _sheet_format("png", 2_000),
        _sheet_format("pdf", 10_000)._replace(defaults={"style": "pencil"}),
        TEXT,
        _column_format("column", "pdf"),
        _column_format("column-svg", "svg"),
        _column_format("column-png", "png"),
        Format("html", (".html", ".htm"), "page", ".html", _page, 10_000, holds_answers=True),
        *(_exchange_format(name) for kind in KINDS.values() for name in kind.exports),
    )
}


def format_named(name: object) -> Format:
    return FORMATS[check_choice("format", name, FORMATS)]


def format_if_fitting(path: str, usual: str) -> str | None:
    """Return a calendar's usual format, unless the file that a command names says another."""
    format = format_named(usual)
    try:
        return format_of_file(path, format).name
    except InputError:
        return None


def format_of_file(path: str, asked: Format | None) -> Format:
    """Return the format that the name says, and raise if another was asked for."""
    ending = os.path.splitext(path)[1].lower()
    fitting = [format for format in FORMATS.values() if ending in format.endings]
    if asked is None:
        if ending and not fitting:
            raise InputError(
                f"cannot tell the format of {path} from its extension: end it in .json, .svg or "
                f"the like, or in .out and give --format, one of {', '.join(FORMATS)}"
            )
        return next(iter(fitting), JSON)
    if asked in fitting or ending in NEUTRAL_ENDINGS:
        return asked
    if variant := FORMATS.get(f"{asked.name}-{ending[1:]}"):  # as `column-svg` is of `column`
        return variant
    raise InputError(
        f"--format {asked.name} cannot be written to {path}, whose name says another type: "
        f"end the name in {' or '.join(asked.endings)}"
    )
