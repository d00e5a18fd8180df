"""A folder: its packs, and beside them the same puzzles in the chosen format."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from netforge.core.errors import InputError, NetforgeError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.factory.pools.dispatch import Crew, ordered_chunks
from netforge.kinds import kind_named
from netforge.packs.envelope import is_date
from netforge.packs.names import PACK_NAME, PACK_STEM
from netforge.packs.writing import as_json, decoded, encoded
from netforge.publish.drafts import DRAFT_ENDING
from netforge.publish.formats import picture, pieces
from netforge.publish.gate import foreign, holds
from netforge.publish.marks import is_marked, is_marked_picture
from netforge.publish.output import COLUMN_ENDINGS, EXCHANGE_FORMATS, PICTURE_FORMATS, Output
from netforge.publish.stamps import has_hints

ANSWERS = "solutions"
PAGE_NAME = "index.html"
PICTURE_ENDINGS = {name: ".txt" if name == "text" else f".{name}" for name in PICTURE_FORMATS}
# What follows a pack's stem. None of these is taken for a pack when the folder is read.
COPIES = {"jsonl": ".lines.jsonl"} | {name: f".{name}.txt" for name in EXCHANGE_FORMATS}

Named = tuple[str, Puzzle]  # with its picture's name
Packs = Mapping[str, Iterable[bytes]]  # blocks of JSONL, by the stem of the pack's file


def write_pack_folder(blocks: Iterable[bytes], output: Output, crew: Crew) -> None:
    folder = Folder(output)
    if folder.days():
        raise InputError(f"{folder.path} holds dailies, so a {PACK_NAME} needs another folder")
    if output.format != "json" or output.gate.is_input(folder.path / PACK_NAME):
        blocks = list(blocks)
    pages = {PAGE_NAME: b"".join(pieces(blocks, output))} if output.format == "html" else {}
    folder.write({PACK_STEM: blocks}, pages, crew)
    folder.withdraw_hints([PAGE_NAME])


class Folder:
    def __init__(self, output: Output) -> None:
        self.output = output
        self.gate = output.gate
        self.path = Path(str(output.path))
        self._leaked: list[str] = []
        self._names = set(_names_in(self.path))
        if not (self.path / ANSWERS).is_symlink():  # which would lead into somebody else's folder
            self._names.update(f"{ANSWERS}/{name}" for name in _names_in(self.path / ANSWERS))

    def days(self) -> list[str]:
        packs = self.path.glob("*.json")
        return sorted(path.stem for path in packs if is_date(path.stem) and is_marked(path))

    def saved(self, stem: str) -> list[Puzzle]:
        """A pack's puzzles, or none if it is missing, damaged or not netforge's."""
        if is_marked(path := self.path / f"{stem}.json"):
            from netforge.packs.reading import read_puzzles

            with suppress(InputError):
                return list(read_puzzles([path]))
        return []

    def columns(self, day: str) -> list[str]:
        """The names of the day's columns that are there."""
        return self._marked(day + ending for ending in COLUMN_ENDINGS.values())

    def write(self, packs: Packs, files: Mapping[str, bytes], crew: Crew) -> None:
        """The packs, what the format makes of them, and other `files`, by name.

        Nothing is written if any would be refused. Only a lone JSON pack may be an iterator.
        """
        files = dict(files)
        if ending := COPIES.get(self.output.format):
            files |= {stem + ending: b"".join(pieces(packs[stem], self.output)) for stem in packs}
        drawn = self._pictures(packs)
        derived = self._derived_files(packs)
        self._check(packs, files, drawn)
        self.gate.make_folder(self.path)
        # Otherwise one run's pack could end up beside another's pictures. Days may be shared out.
        with self.gate.holding(self.path) if PACK_STEM in packs else nullcontext():
            self._remove(self._leaked)
            for stem, blocks in packs.items():
                # What shows the old puzzles goes first: after that, no pack vouches for it.
                remove_outdated = partial(self._remove, derived[stem])
                with self.gate.replacing(self.path / f"{stem}.json", remove_outdated) as file:
                    file.writelines(as_json(blocks))
            for name, data in files.items():
                self.gate.write(self.path / name, data)
            if drawn:
                self._draw(drawn, crew)

    def withdraw_hints(self, pages: Iterable[str]) -> None:
        """If this run withholds the answers, remove those of these pages that still give them."""
        if not self.output.solutions:
            self._remove(name for name in pages if has_hints(self.path / name))

    def _check(self, packs: Packs, files: Mapping[str, bytes], drawn: list[Named]) -> None:
        for stem, blocks in packs.items():
            data = b"".join(as_json(blocks)) if isinstance(blocks, list) else None
            self.gate.check(self.path / f"{stem}.json", data)
        for name, data in files.items():
            self.gate.check(self.path / name, data)
        answers = [f"{ANSWERS}/{name}" for name, puzzle in drawn if "solution" in puzzle]
        path = self.path / ANSWERS
        if answers and (path.is_symlink() or (path.exists() and not path.is_dir())):
            raise foreign(path)
        for name in [*(name for name, _ in drawn), *answers]:
            self.gate.check(self.path / name)

    def _derived_files(self, stems: Iterable[str]) -> dict[str, list[str]]:
        """By stem, the files that were made from the pack now there. The gate is told of them."""
        # Reading a pack is slow, so it is done only if some name here starts with its stem.
        starts = {
            os.path.basename(name)[:length]
            for name in self._names
            if not name.endswith((".json", ".html"))
            for length in (len(PACK_STEM), len("2026-05-26"))
        }
        derived = {stem: list(self._made_from(stem)) if stem in starts else [] for stem in stems}
        if PACK_STEM in derived and is_marked(self.path / PACK_NAME):
            derived[PACK_STEM] += self._drafts_of(PAGE_NAME)
        self.gate.vouch_for(self.path / name for names in derived.values() for name in names)
        if PACK_STEM in derived and PACK_NAME in self._names:
            derived[PACK_STEM].append(PAGE_NAME)  # which has to show its own mark
        return derived

    def _made_from(self, stem: str) -> Iterator[str]:
        puzzles = self.saved(stem)
        for name, puzzle in _named(stem, puzzles):
            for ending in PICTURE_ENDINGS.values():
                answer = f"{ANSWERS}/{name}{ending}"
                found = self._names & {name + ending, answer}
                if ending == ".pdf":  # or it may be the user's own conversion of an SVG
                    found = set(self._marked(found))
                if answer in found and "solution" not in puzzle:
                    # An earlier run withheld this answer, and was killed before it got here.
                    self._leaked.append(answer)
                yield from found
                yield from self._drafts_of(name + ending, answer)
        if puzzles:
            yield from self.columns(stem)
            yield from self._drafts_of(*(stem + ending for ending in COPIES.values()))
        for format, ending in COPIES.items():
            if puzzles and stem + ending in self._names:
                with suppress(NetforgeError):  # the format cannot hold them, so it is no copy
                    copy = b"".join(pieces(encoded(puzzles), self.output._replace(format=format)))
                    if holds(self.path / (stem + ending), copy):
                        yield stem + ending

    def _drafts_of(self, *names: str) -> set[str]:
        """Those that a killed run left. They may hold answers as well as a finished file does."""
        return self._names & {name + DRAFT_ENDING for name in names}

    def _marked(self, names: Iterable[str]) -> list[str]:
        """A pack does not vouch by itself for a sort of picture that release 1.0 never made."""
        there = (name for name in names if name in self._names)
        return [name for name in there if is_marked_picture(self.path / name)]

    def _remove(self, names: Iterable[str]) -> None:
        for name in names:
            self.gate.remove(self.path / name)

    def _pictures(self, packs: Packs) -> list[Named]:
        if (ending := PICTURE_ENDINGS.get(self.output.format)) is None:
            return []
        return [
            (name + ending, puzzle)
            for stem, blocks in packs.items()
            for name, puzzle in _named(stem, list(decoded(blocks)))
        ]

    def _draw(self, drawn: list[Named], crew: Crew) -> None:
        if any("solution" in puzzle for _, puzzle in drawn):
            self.gate.make_folder(self.path / ANSWERS)
        job = Pictures(drawn, self.output)
        chunks = ordered_chunks(job, job.prepare(), 0, lambda: len(drawn), Crew(crew.jobs, None))
        with closing(chunks), progress_bar(len(drawn), "pictures") as progress:
            for chunk in chunks:
                for files in chunk:
                    for name, data in files.items():
                        self.gate.write(self.path / name, data)
                progress.update(len(chunk))


class Pictures(NamedTuple):
    """A job that draws each puzzle and any answer, and gives each picture's place in the folder."""

    named: list[Named]
    output: Output

    def prepare(self) -> Callable[[int, int], list[dict[str, bytes]]]:
        return lambda start, count: [self._draw(*one) for one in self.named[start : start + count]]

    def _draw(self, name: str, puzzle: Puzzle) -> dict[str, bytes]:
        files = {name: picture([puzzle], self.output, solved=False)}
        if "solution" in puzzle:
            files[f"{ANSWERS}/{name}"] = picture([puzzle], self.output, solved=True)
        return files


def _named(stem: str, puzzles: Sequence[Puzzle]) -> Iterator[Named]:
    """The names have no ending yet."""
    digits = max(len(str(len(puzzles))), 4 if stem == PACK_STEM else 1)
    for number, puzzle in enumerate(puzzles, 1):
        kind = kind_named(puzzle["kind"])
        yield f"{stem}-{number:0{digits}}-{kind.name}-{kind.size_text(puzzle)}", puzzle


def _names_in(folder: Path) -> list[str]:
    return os.listdir(folder) if folder.is_dir() else []
