"""A folder's record of the files that netforge wrote there. It makes every change to the folder.

The record is JSONL: a line of settings, and then a line for each file. During a run its draft is
both the folder's lock and a journal, to which a line is added before the change that it describes.
So after a kill, each file matches either its old line or its new one.
"""

from __future__ import annotations

import hashlib
import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson

from netforge.core.errors import InputError, WorkError
from netforge.packs.envelope import is_date
from netforge.publish.drafts import BLOCK, DRAFT_ENDING, Busy, Draft
from netforge.publish.gate import Gate, foreign, naming_failures
from netforge.publish.marks import MARK_WITHIN, is_own_draft

RECORD_NAME, SCRATCH_NAME, ANSWERS = ".netforge-record", ".netforge-draft", "solutions"
FORMAT, VERSION = "netforge-record", 1

Entry = dict[str, Any]  # It has `file`, `hash` and any notes.


class Record:
    def __init__(self, folder: Path, gate: Gate, journal: Draft) -> None:
        self.folder, self._gate, self._journal = folder, gate, journal
        self.settings: dict[str, Any] = {}
        self.entries: dict[str, list[Entry]] = {}
        self.has_begun = False
        (folder / SCRATCH_NAME).unlink(missing_ok=True)  # A killed run may have left answers in it.
        self.names = {name for name in os.listdir(folder) if not name.startswith(".")}
        if (folder / ANSWERS).is_dir() and not (folder / ANSWERS).is_symlink():
            self.names.update(f"{ANSWERS}/{name}" for name in os.listdir(folder / ANSWERS))
        self._read(folder / RECORD_NAME)
        for line in journal.file.read().splitlines():
            with suppress(ValueError):  # A kill may have cut it short.
                self._take(orjson.loads(line))

    def entry(self, name: str) -> Entry | None:
        """Return the file's line, if it is still as netforge wrote it."""
        found = self._hash_of(name) if name in self.entries else None
        return next((e for e in reversed(self.entries.get(name, [])) if e["hash"] == found), None)

    def packs_before(self, day: str) -> list[Path]:
        stems = {name.removesuffix(".json") for name in self.names if name.endswith(".json")}
        return [self.folder / f"{stem}.json" for stem in stems if is_date(stem) and stem < day]

    def adopt(self, name: str, **notes: object) -> None:
        """Record a file as it is. A link is never netforge's."""
        if found := self._hash_of(name):
            self.entries[name] = [{"file": name, "hash": found, **notes}]

    def adopt_draft(self, name: str) -> None:
        """Record the draft of this file that a killed run of an earlier release left."""
        if (draft := name + DRAFT_ENDING) in self.names and (found := self._hash_of(draft)):
            is_whole = found in (entry["hash"] for entry in self.entries.get(name, ()))
            if is_whole or is_own_draft((self.folder / draft).read_bytes()[:MARK_WITHIN]):
                self.adopt(draft)

    def may_replace(self, name: str) -> bool:
        path = self.folder / name
        is_empty = path.is_file() and not path.is_symlink() and not path.stat().st_size
        return not os.path.lexists(path) or is_empty or bool(self.entry(name))

    def check(self, name: str, data: bytes | None = None) -> None:
        """Raise unless the file may be replaced, or holds this data already."""
        if data is None or self._hash_of(name) != _hash([data]):
            self._gate.refuse_input(self.folder / name)
            if not self.may_replace(name):
                raise self.in_the_way(name)

    def in_the_way(self, name: str) -> WorkError:
        if name not in self.entries:
            error = foreign(self.folder / name)
            if any(line.get("adopted") for lines in self.entries.values() for line in lines):
                error.add_note("If an earlier release drew it, give its --theme and --lang again.")
            return error
        return WorkError(
            f"{self.folder / name} has changed since netforge wrote it, and is left as it is: "
            "move it or delete it, or write elsewhere"
        )

    def write(
        self,
        name: str,
        pieces: Iterable[bytes],
        before: Callable[[], object] = lambda: None,
        **notes: object,
    ) -> None:
        """Unless the file holds these pieces already, call `before` and then replace it."""
        path, entry = self.folder / name, {"file": name, **notes}
        with naming_failures(path):
            old = self._hash_of(name)
            entry["hash"] = _hash(pieces) if isinstance(pieces, list) else None
            if old is None or entry["hash"] != old:
                with self._scratch(path) as draft:
                    if entry["hash"]:
                        draft.file.writelines(pieces)
                    else:
                        entry["hash"] = _hash(_copied(pieces, draft))
                    if entry["hash"] != old:
                        self.check(name)
                        before()
                        self._log(entry)
                        path.parent.mkdir(exist_ok=True)
                        draft.replace_target()
        same = [
            earlier for earlier in self.entries.get(name, []) if earlier["hash"] == entry["hash"]
        ]
        self.entries[name] = [(same[-1] if same else {}) | entry]

    def remove(self, names: Iterable[str]) -> None:
        """Delete those that are still as netforge wrote them, and are no input of this run."""
        for name in names:
            if self.entry(name) and not self._gate.is_input(path := self.folder / name):
                with naming_failures(path):
                    self._log()
                    path.unlink()

    def save(self) -> None:
        lines = [self._heading()]
        for name, entries in sorted(self.entries.items()):
            if os.path.lexists(self.folder / name):
                lines.append((len(entries) > 1 and self.entry(name)) or entries[-1])
        with naming_failures(self.folder), self._scratch(self.folder / RECORD_NAME) as draft:
            draft.file.writelines(map(_line, lines))
            if not draft.matches_target():
                draft.replace_target()
        self._journal.discard()

    def _heading(self) -> Entry:
        return {
            "format": FORMAT,
            "version": VERSION,
            "settings": dict(sorted(self.settings.items())),
        }

    def _log(self, *entries: Entry) -> None:
        """Add lines to the journal. The first call also adds the settings and adopted files."""
        if not self.has_begun:
            self.has_begun = True
            known = (entry for listed in self.entries.values() for entry in listed)
            self._journal.file.write(b"\n" + b"".join(map(_line, (self._heading(), *known))))
        for entry in entries:
            self._journal.file.write(_line(entry))
            self._take(entry)
        self._journal.file.flush()

    def _take(self, line: Entry) -> None:
        if "settings" not in line:
            self.entries.setdefault(line["file"], []).append({"hash": line["hash"], **line})
        elif line["version"] > VERSION:
            raise InputError(f"{self.folder} was built by a later netforge: upgrade netforge")
        else:
            self.settings = dict(line["settings"])

    def _read(self, path: Path) -> None:
        try:
            for line in path.read_bytes().splitlines() if os.path.lexists(path) else ():
                self._take(orjson.loads(line))
        except (ValueError, TypeError, KeyError):
            raise WorkError(
                f"{path} is damaged: restore it, or delete it and give every option again"
            ) from None

    def _hash_of(self, name: str) -> str | None:
        if (path := self.folder / name).is_symlink() or not path.is_file():
            return None
        with open(path, "rb") as file:
            return _hash(map(b"".join, iter(lambda: file.readlines(BLOCK), [])))

    @contextmanager
    def _scratch(self, target: Path) -> Iterator[Draft]:
        draft = Draft(str(self.folder / SCRATCH_NAME), target)
        try:
            draft.cut_to(0)
            yield draft
        finally:
            draft.discard()


@contextmanager
def holding(path: str, gate: Gate) -> Iterator[Record]:
    """Make the folder if need be, and wait until no other run has it."""
    folder = Path(path)
    missing = [one for one in (folder, *folder.parents) if not os.path.lexists(one)]
    journal, record, has_ended_well = _locked(folder), None, False
    try:
        yield (record := Record(folder, gate, journal))
        has_ended_well = True
    finally:
        try:
            if record and (has_ended_well or record.has_begun):
                record.save()
        finally:
            journal.set_aside()
        with suppress(OSError):  # A run that wrote nothing leaves no empty folder.
            for made in missing:
                made.rmdir()


def _locked(folder: Path) -> Draft:
    should_wait = False
    while True:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            return Draft(f"{folder / RECORD_NAME}{DRAFT_ENDING}", folder, wait=should_wait)
        except Busy:
            if not should_wait:
                warnings.warn(f"another run is writing {folder}: waiting for it", stacklevel=2)
            should_wait = True
        except OSError as error:
            reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise InputError(f"cannot write to {folder}: {reason}") from None


def _hash(pieces: Iterable[bytes]) -> str:
    """Return a hash that ignores the line ends that git may change in a checkout on Windows."""
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece.replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:32]


def _copied(pieces: Iterable[bytes], draft: Draft) -> Iterator[bytes]:
    for piece in pieces:
        draft.file.write(piece)
        yield piece


def _line(value: Entry) -> bytes:
    return orjson.dumps(dict(sorted(value.items())), option=orjson.OPT_APPEND_NEWLINE)
