"""The bytes of each format. Whatever draws is imported only when it is asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds import kind_named
from netforge.packs.writing import as_json, decoded
from netforge.publish.output import EXCHANGE_FORMATS, Output

# These are built in memory.
MOST_IN_ONE_FILE = {"png": 2_000, "pdf": 10_000, "svg": 10_000, "html": 10_000}


def pieces(blocks: Iterable[bytes], output: Output) -> Iterable[bytes]:
    """One document, from blocks of JSONL. A picture of it shows no answers."""
    if output.format == "jsonl":
        return blocks
    if output.format == "json":
        return as_json(blocks)
    if output.format == "text":
        return _text(decoded(blocks), output, solved=False)
    if output.format in EXCHANGE_FORMATS:
        # All or nothing: a list with a puzzle left out would pass for the whole.
        lines = list(_exchange_lines(decoded(blocks), output.format))
        is_one_document = not output.is_folder and (output.path or "").lower().endswith(".json")
        if is_one_document and len(lines) > 1 and lines[0].startswith(b"{"):
            raise WorkError(
                f"{output.format} loads one board from a .json file, and these are "
                f"{len(lines):,}: write one, or write them a line each to a .jsonl file"
            )
        return lines
    puzzles = all_at_once(blocks, output)
    if output.format == "html":
        from netforge.player import page

        title, words, theme = output.title, output.words, output.theme
        return [page(puzzles, title=title, solutions=output.solutions, words=words, theme=theme)]
    return [picture(puzzles, output, solved=False)]


def all_at_once(blocks: Iterable[bytes], output: Output) -> list[Puzzle]:
    """The puzzles for one sheet or page. Too many are refused before the rest are even made."""
    most = MOST_IN_ONE_FILE.get(output.format)
    puzzles = list(islice(decoded(blocks), most and most + 1))
    if most and len(puzzles) > most:
        remedy = "a folder, as in -o pictures/" if output.format != "html" else "several pages"
        raise InputError(
            f"one {output.format.upper()} file holds at most {most:,} puzzles: "
            f"ask for fewer, or write {remedy}"
        )
    return puzzles


def picture(puzzles: Sequence[Puzzle], output: Output, *, solved: bool) -> bytes:
    from netforge.publish import pictures

    if output.format == "text":
        return b"".join(_text(puzzles, output, solved=solved))
    look: pictures.Options = {
        "solved": solved,
        "style": output.style,
        "title": output.title,
        "words": output.words,
        "theme": output.theme,
        "caption": output.caption,
    }
    if output.format == "png":
        return pictures.png(puzzles, dpi=output.dpi, **look)
    return (pictures.svg if output.format == "svg" else pictures.pdf)(puzzles, **look)


def _text(puzzles: Iterable[Puzzle], output: Output, *, solved: bool) -> Iterator[bytes]:
    from netforge.publish import pictures

    gap = ""
    for puzzle in puzzles:
        board = pictures.text(
            puzzle, solved=solved, words=output.words, caption=output.caption
        ).rstrip("\n")
        yield f"{gap}{board}\n".encode()
        gap = "\n"


def _exchange_lines(puzzles: Iterable[Puzzle], format: str) -> Iterator[bytes]:
    for number, puzzle in enumerate(puzzles, 1):
        kind = kind_named(puzzle["kind"])
        try:
            if kind.formats is None or format not in kind.exports:
                raise WorkError(f"that format has no {kind.title} puzzles")
            yield f"{kind.formats.WRITERS[format](puzzle)}\n".encode()
        except WorkError as error:
            raise WorkError(f"cannot write puzzle {number} as {format}: {error}") from None
