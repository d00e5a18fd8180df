"""A folder: its packs, and beside them the same puzzles in the chosen format."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from netforge.core.errors import InputError, WorkError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.factory.pools.dispatch import Crew, ordered_chunks
from netforge.kinds import kind_named
from netforge.packs.envelope import is_date
from netforge.packs.names import FRONT_NAME, PACK_NAME, PACK_STEM
from netforge.packs.writing import as_json, decoded, encoded
from netforge.publish.drafts import DRAFT_ENDING
from netforge.publish.formats import FORMATS, JSON, Format
from netforge.publish.gate import foreign
from netforge.publish.marks import is_marked
from netforge.publish.options import Options
from netforge.publish.output import Output
from netforge.publish.record import ANSWERS, Record

STEM = re.compile(rf"(?:{ANSWERS}/)?({PACK_STEM}|[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})[.-]")
ANSWER_KEYS = rb'"(?:solution|steps)":\s*[\["]'

Named = tuple[str, Puzzle]  # The name is that of its picture.
Packs = Mapping[str, Iterable[bytes]]  # These are blocks of JSONL, by the stem of the pack's file.


def write_pack_folder(blocks: Iterable[bytes], folder: Folder, crew: Crew) -> None:
    output = folder.output
    if folder.days():
        raise InputError(f"{folder.path} holds dailies, so a {PACK_NAME} needs another folder")
    if output.format is not JSON or output.gate.is_input(folder.path / PACK_NAME):
        blocks = list(blocks)
    files = {FRONT_NAME: folder.document(blocks)} if output.format.layout == "page" else {}
    folder.adopt(PACK_STEM)
    folder.write({PACK_STEM: blocks}, files, crew)


class Folder:
    def __init__(self, output: Output, record: Record) -> None:
        self.output, self.record, self.path = output, record, record.folder
        self._names_by_stem: dict[str, list[str]] = {
            PACK_STEM: [FRONT_NAME, FRONT_NAME + DRAFT_ENDING]
        }
        for name in sorted(record.names):
            if (found := STEM.match(name)) and name != f"{found[1]}.json":
                self._names_by_stem.setdefault(found[1], []).append(name)

    def days(self) -> list[str]:
        stems = (name.removesuffix(".json") for name in self.record.names if name.endswith(".json"))
        return sorted(day for day in stems if is_date(day) and is_marked(self.path / f"{day}.json"))

    def saved(self, stem: str) -> list[Puzzle]:
        """Return a pack's puzzles, or none if it is missing, damaged or not netforge's."""
        if is_marked(path := self.path / f"{stem}.json"):
            from netforge.packs.reading import read_puzzles

            with suppress(InputError):
                return list(read_puzzles([path]))
        return []

    def document(self, blocks: Iterable[bytes]) -> bytes:
        return b"".join(self.output.format.document(blocks, self.output.options))

    def columns(self, day: str) -> list[str]:
        names = (day + one.in_folder for one in FORMATS.values() if one.layout == "column")
        return [name for name in names if name in self.record.names]

    def adopt(self, stem: str) -> None:
        """Record a pack that was made with no record, and what was provably made from it."""
        record, pack = self.record, f"{stem}.json"
        for name in self._names_by_stem.get(stem, ()):
            if (
                final_name := name.removesuffix(DRAFT_ENDING)
            ) in record.entries or final_name == pack:
                record.adopt_draft(final_name)
        # A file that could not be proved may yet be, in a run that has its theme or language.
        is_old = pack not in record.entries or (record.entry(pack) or {}).get("adopted")
        unknown = record.names.intersection([pack, *self._names_by_stem.get(stem, ())]).difference(
            record.entries
        )
        if not (is_old and unknown and pack in record.names):
            return
        from netforge.publish.adoption import is_made_from, is_pack

        puzzles = self.saved(stem)
        if not (puzzles and is_pack((self.path / pack).read_bytes(), puzzles)):
            return
        if pack not in record.entries:
            record.adopt(pack, adopted=True)
        for name, format, shown in _made_from(stem, puzzles):
            record.adopt_draft(name)
            if name in record.names and name not in record.entries and (self.path / name).is_file():
                options = self.output.options.but(shows_answers=name.startswith(ANSWERS))
                if is_made_from((self.path / name).read_bytes(), shown, format, options):
                    record.adopt(name)

    def write(
        self,
        packs: Packs,
        files: Mapping[str, bytes],
        crew: Crew,
        outdated: Sequence[str] = (),
        **notes: object,
    ) -> None:
        """Write the packs, what the format makes of them and other `files`, or else nothing.

        Only a lone JSON pack may be an iterator. `outdated` files go first.
        """
        record, format, files = self.record, self.output.format, dict(files)
        if format.layout == "list":
            files |= {stem + format.in_folder: self.document(packs[stem]) for stem in packs}
        drawn = [
            (name + format.in_folder, puzzle)
            for stem in (packs if format.layout == "sheet" else ())
            for name, puzzle in _named(stem, list(decoded(packs[stem])))
        ]
        contents = {
            stem: [b"".join(as_json(blocks))] if isinstance(blocks, list) else as_json(blocks)
            for stem, blocks in packs.items()
        }
        for stem, pieces in contents.items():
            record.check(f"{stem}.json", pieces[0] if isinstance(pieces, list) else None)
        for name, data in files.items():
            record.check(name, data)
        self._check_pictures(drawn)
        withheld = [stem for stem in packs if self._withholds(packs[stem])]
        leaks = self.provably_own(name for stem in withheld for name in self._telling(stem))
        record.remove([*leaks, *outdated])
        for stem, pieces in contents.items():
            # A day's page stays until it is built again, so that a live site has no gap.
            made = [name for name in self._names_by_stem.get(stem, ()) if name != f"{stem}.html"]
            record.write(f"{stem}.json", pieces, partial(record.remove, made), **notes)
        for name, data in files.items():
            record.write(name, [data])
        if drawn:
            self._draw(drawn, crew)

    def provably_own(self, telling: Iterable[str]) -> list[str]:
        """Raise unless each of these files, which give away withheld answers, can be removed."""
        for name in (names := list(telling)):
            if self.output.gate.is_input(self.path / name) or not self.record.may_replace(name):
                raise WorkError(
                    f"{self.path / name} would give away answers that are withheld, and is not "
                    "netforge's to delete. Nothing was written: move it or delete it"
                )
        return names

    def _withholds(self, blocks: Iterable[bytes]) -> bool:
        if isinstance(blocks, list):
            return not any(b'"solution":' in block for block in blocks)
        return not self.output.options.solutions

    def _telling(self, stem: str) -> Iterator[str]:
        """Yield the files beside this pack that hold answers, whoever made them."""
        endings = [format.in_folder for format in FORMATS.values() if format.holds_answers]
        documents = {FRONT_NAME, *(stem + ending for ending in endings)}
        for name in self._names_by_stem.get(stem, ()):
            if (path := self.path / name).is_file() and (
                name.startswith(ANSWERS)
                or (
                    name.removesuffix(DRAFT_ENDING) in documents
                    and re.search(ANSWER_KEYS, path.read_bytes())
                )
            ):
                yield name

    def _check_pictures(self, drawn: list[Named]) -> None:
        answers = [f"{ANSWERS}/{name}" for name, puzzle in drawn if "solution" in puzzle]
        path = self.path / ANSWERS
        if answers and (path.is_symlink() or (path.exists() and not path.is_dir())):
            raise foreign(path)
        for name in [*(name for name, _ in drawn), *answers]:
            self.record.check(name)

    def _draw(self, drawn: list[Named], crew: Crew) -> None:
        job = Pictures(drawn, self.output.format, self.output.options)
        chunks = ordered_chunks(job, job.prepare(), 0, lambda: len(drawn), Crew(crew.jobs, None))
        with closing(chunks), progress_bar(len(drawn), "pictures") as progress:
            for chunk in chunks:
                for files in chunk:
                    for name, data in files.items():
                        self.record.write(name, [data])
                progress.update(len(chunk))


class Pictures(NamedTuple):
    """This job draws each puzzle and any answer, and gives each picture's place in the folder."""

    named: list[Named]
    format: Format
    options: Options

    def prepare(self) -> Callable[[int, int], list[dict[str, bytes]]]:
        return lambda start, count: [self._draw(*one) for one in self.named[start : start + count]]

    def _draw(self, name: str, puzzle: Puzzle) -> dict[str, bytes]:
        sheets = {name: self.options}
        if "solution" in puzzle:
            sheets[f"{ANSWERS}/{name}"] = self.options.but(shows_answers=True)
        draw = partial(self.format.document, list(encoded([puzzle])))
        return {name: b"".join(draw(options)) for name, options in sheets.items()}


def _made_from(stem: str, puzzles: list[Puzzle]) -> Iterator[tuple[str, Format, list[Puzzle]]]:
    """Yield each name that a format could give a file of this pack, with the puzzles in it."""
    for format in FORMATS.values():
        if format.layout == "sheet":
            for name, puzzle in _named(stem, puzzles):
                yield name + format.in_folder, format, [puzzle]
                yield f"{ANSWERS}/{name}{format.in_folder}", format, [puzzle]
        else:
            is_front = (stem, format.layout) == (PACK_STEM, "page")
            yield FRONT_NAME if is_front else stem + format.in_folder, format, puzzles


def _named(stem: str, puzzles: Sequence[Puzzle]) -> Iterator[Named]:
    """Yield the puzzles with their pictures' names, which have no ending yet."""
    digits = max(len(str(len(puzzles))), 4 if stem == PACK_STEM else 1)
    for number, puzzle in enumerate(puzzles, 1):
        kind = kind_named(puzzle["kind"])
        yield f"{stem}-{number:0{digits}}-{kind.name}-{kind.size_text(puzzle)}", puzzle
