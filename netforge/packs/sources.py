"""What an INPUT names: a file, a folder of packs, standard input, or a game ID or URL."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

import orjson

from netforge.core.errors import InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.core.terminal import printable
from netforge.kinds.interface.formats import LineError
from netforge.packs.envelope import is_date
from netforge.packs.importing import Importer
from netforge.packs.lines import numbered_lines
from netforge.packs.names import INDEX_NAME, PACK_STEM
from netforge.packs.text_pieces import Entries, attempt, entries_in

Input = str | os.PathLike[str] | Puzzle

LONGEST_NAME = 48  # of a game ID, where a message quotes it
WHOLE_SOURCE = -1  # in place of a line, for an error that is about no one puzzle


class Source(NamedTuple):
    name: str
    entries: Callable[[], Entries]
    single: bool = False  # one puzzle, given directly
    day: str | None = None  # the date that the file is named for

    def place(self, line: int, number: int = 0) -> str:
        """Put a place in words. `number` counts puzzles from 1, and 0 is a figure not known."""
        name = printable(self.name).replace("\n", "\\n")  # reports are written as bytes
        if self.single or line == WHOLE_SOURCE:
            return name
        parts = (f"line {line}" * bool(line), f"puzzle {number}" * bool(number))
        return ", ".join([name, *filter(None, parts)])


def without_indexes(inputs: Iterable[Input]) -> Iterator[Input]:
    """`site/*.json` takes in the site's index, which is no error among other inputs."""
    indexes, has_others = [], False
    for given in inputs:
        if not isinstance(given, dict) and listed_days(given) is not None:
            indexes.append(given)
        else:
            has_others = True
            yield given
    if not has_others:
        yield from indexes


def listed_days(path: str | os.PathLike[str]) -> set[str] | None:
    """Read the days in a folder's index, or give None if this is not a readable one."""
    if os.path.basename(path) != INDEX_NAME:
        return None
    try:
        days = orjson.loads(Path(path).read_text("utf-8-sig"))["days"]
    except (OSError, ValueError, TypeError, KeyError):
        return None
    return set(days) if type(days) is list and all(map(is_date, days)) else None


def sources_of(given: Input, importer: Importer) -> Iterator[Source]:
    """Nothing is raised here: what cannot be read is a source whose one entry is the error."""
    if isinstance(given, dict):
        yield _single("the given puzzle", _given_record(given, importer))
        return
    name = os.fspath(given)
    if name == "-":
        yield Source("standard input", partial(_guarded, _standard_input, importer))
    elif os.path.isdir(name):
        try:
            yield from (_file(str(path), importer) for path in packs_in(Path(name)))
        except InputError as error:
            yield _single(name, error)
    elif os.path.exists(name):
        yield _file(name, importer)
    else:
        code = name.strip()
        short = code if len(code) <= LONGEST_NAME else code[: LONGEST_NAME - 3] + "..."
        if importer.is_code(code):
            yield _single(short, attempt(importer.read_code, code))
        elif "://" in name:
            reason = "it holds no puzzle that netforge knows, and netforge never fetches a URL"
            yield _single(name, InputError(reason))
        else:
            reason = "there is no such file, and it is not a game ID or URL that netforge knows"
            yield _single(name if os.sep in name else short or "''", InputError(reason))


def packs_in(folder: Path) -> list[Path]:
    """List the packs that netforge wrote in a folder, or else every JSON and JSONL file."""
    try:
        files = sorted(path for path in folder.iterdir() if path.suffix in (".json", ".jsonl"))
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}") from None
    files = [path for path in files if path.name != INDEX_NAME and not path.name.startswith(".")]
    if not files:
        raise InputError("the folder holds no packs")
    own = [path for path in files if path.stem == PACK_STEM or is_date(path.stem)]
    return own or files


def _single(name: str, entry: Puzzle | InputError) -> Source:
    return Source(name, lambda: iter([(0, entry)]), single=True)


def _given_record(record: Puzzle, importer: Importer) -> Puzzle | InputError:
    return record if "kind" in record else attempt(importer.read_record, record)


def _file(name: str, importer: Importer) -> Source:
    stem = Path(name).stem
    entries = partial(_guarded, partial(_file_entries, name), importer)
    return Source(name, entries, day=stem if is_date(stem) else None)


def _file_entries(name: str, importer: Importer) -> Entries:
    with open(name, "rb") as stream:
        yield from entries_in(numbered_lines(stream), importer)


def _standard_input(importer: Importer) -> Entries:
    if sys.stdin is None:
        raise InputError("it is closed")
    stream = sys.stdin.buffer
    if not isinstance(stream, io.BufferedReader):
        stream = io.BufferedReader(io.BytesIO(stream.read()))
    yield from entries_in(numbered_lines(cast(io.BufferedReader, stream)), importer)


def _guarded(read: Callable[[Importer], Entries], importer: Importer) -> Entries:
    """An error that ends the reading becomes the last entry."""
    try:
        entries = read(importer)
        for line, entry in entries:
            yield line, entry
            if not isinstance(entry, InputWarning):
                break
        else:
            raise InputError("it holds no puzzles")
        yield from entries
    except OSError as error:
        yield WHOLE_SOURCE, InputError(f"cannot read it: {error.strerror}")
    except InputError as error:
        yield error.line if isinstance(error, LineError) else WHOLE_SOURCE, error
