"""The one gate for every write and delete.

A run's own input is never touched. Otherwise a file that the user names may be replaced, and any
other only on proof that netforge made it: a mark in the file, or a pack that vouches for it.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import BinaryIO

from netforge.core.errors import InputError, WorkError
from netforge.publish.drafts import Draft, FilePath, draft_path
from netforge.publish.marks import MARK_WITHIN, is_marked, is_own_draft

# These name what is already open. Where that is a file, a rename would cut its owner off from it.
DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")
STANDARD_INPUT, STANDARD_OUTPUT = 0, 1
LOCK_NAME = ".netforge"


class Gate:
    """One for each run. A file is known by its inode, so no link or other spelling hides it."""

    def __init__(self, inputs: Iterable[FilePath] = ()) -> None:
        self._inputs: set[tuple[int, int]] = set()
        self._named: dict[str, str] = {}  # by real path
        self._vouched: set[str] = set()
        self.protect(*inputs)

    def protect(self, *inputs: FilePath) -> None:
        """These are read by the run. A folder stands for its packs, and `-` for standard input."""
        for given in inputs:
            with suppress(OSError, ValueError, InputError):  # whoever reads it reports these
                if os.path.isdir(given):
                    from pathlib import Path  # slow to import, and `daily` needs none

                    from netforge.packs.sources import packs_in

                    self._inputs.update(map(_identity, packs_in(Path(given))))
                else:
                    self._inputs.add(_identity(STANDARD_INPUT if str(given) == "-" else given))

    def is_input(self, path: FilePath | int) -> bool:
        return bool(self._inputs) and os.path.isfile(path) and _identity(path) in self._inputs

    def admit(self, *paths: FilePath) -> None:
        """The user named these as outputs. Raise InputError now if one could not be written."""
        for path in paths:
            self.refuse_input(path)
            if not is_stream(path):
                if earlier := self._named.get(os.path.realpath(path)):
                    raise InputError(f"{earlier} and {path} must each be a file of their own")
                self._named[os.path.realpath(path)] = os.fspath(path)
            self.check_writable(path)

    def vouch_for(self, paths: Iterable[FilePath]) -> None:
        """A pack of netforge's says that these were made from it."""
        self._vouched.update(map(os.path.abspath, paths))

    def is_own(self, path: FilePath) -> bool:
        """Whether netforge made this file. It never makes a link."""
        if os.path.islink(path) or not os.path.isfile(path):
            return False
        return os.path.abspath(path) in self._vouched or is_marked(path)

    def refuse_input(self, path: FilePath | int) -> None:
        if self.is_input(path):
            name = "standard output" if path == STANDARD_OUTPUT else path
            raise InputError(f"{name} is also an input, so it cannot also be written")

    def check(self, path: FilePath, data: bytes | None = None) -> None:
        """Raise unless `path` may be replaced, or holds this data already."""
        if not os.path.lexists(path) or (data is not None and holds(path, data)):
            return
        self.refuse_input(path)
        is_named = not os.path.isdir(path) and os.path.realpath(path) in self._named
        if not (is_named or is_stream(path) or self.is_own(path) or _is_empty(path)):
            raise foreign(path)

    def check_writable(self, path: FilePath) -> None:
        """Raise InputError now if the system would refuse this file after the work is done."""
        try:
            if os.path.isdir(path):
                raise InputError(f"cannot write {path}: it is a folder")
            if is_stream(path):
                os.stat(path)
            if os.path.exists(path) and not os.access(path, os.W_OK):
                raise InputError(f"cannot write {path}: it is read-only")
            if not is_stream(path):
                # Only trying tells: os.access knows nothing of quotas, long names or /proc.
                with suppress(FileNotFoundError):
                    os.stat(path)
                self._draft(path).set_aside()
        except FileNotFoundError:
            folder = os.path.dirname(os.path.realpath(path))
            reason = "no file can be made there" if os.path.isdir(folder) else f"no folder {folder}"
            raise InputError(f"cannot write {path}: {reason}") from None
        except (OSError, ValueError) as error:
            raise InputError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from None

    @contextmanager
    def replacing(
        self, path: FilePath, before: Callable[[], object] = lambda: None, start: bytes = b""
    ) -> Iterator[BinaryIO]:
        """A file whose contents reach `path` if the block ends well and they differ from the old.

        `before` is called just before they do. `start` is how they begin, if that is known.
        """
        with naming_failures(path):
            if is_stream(path):
                self.refuse_input(path)
                with open(path, "ab") as stream:
                    yield stream
                return
            draft = self._draft(path, start)
            try:
                draft.cut_to(0)
                yield draft.file
                self.finish(draft, path, before)
            finally:
                draft.discard()

    def write(self, path: FilePath, data: bytes) -> None:
        """A file that already holds `data` is not touched."""
        if not holds(path, data) or os.path.exists(draft_path(path)):
            with self.replacing(path, start=data) as file:
                file.write(data)

    def resumable_draft(self, path: FilePath) -> Draft:
        """NAME.partial, with whatever an interrupted run left in it."""
        draft = self._draft_named(draft_path(path), path, b"")
        if draft is None:
            self.refuse_input(draft_path(path))
            raise foreign(draft_path(path))
        return draft

    def finish(
        self, draft: Draft, path: FilePath, before: Callable[[], object] = lambda: None
    ) -> None:
        if draft.matches_target():
            draft.discard()
        else:
            self.check(path)
            before()
            draft.replace_target()

    def remove(self, path: FilePath) -> None:
        """Delete a file that the user named or netforge made. Any other, or an input, stays."""
        is_named = os.fspath(path) in self._named.values()
        with naming_failures(path):
            if is_named and os.path.exists(draft_path(path)):
                self._draft(path).discard()  # what a killed run left of it
            may_go = (is_named and os.path.isfile(path)) or self.is_own(path)
            if may_go and not self.is_input(path):
                os.unlink(path)

    def make_folder(self, folder: FilePath) -> None:
        with naming_failures(folder):
            os.makedirs(folder, exist_ok=True)

    @contextmanager
    def holding(self, folder: FilePath) -> Iterator[None]:
        """Keep other runs out of a folder, by an empty draft in it."""
        with naming_failures(folder):
            lock = self._draft(os.path.join(folder, LOCK_NAME))
        try:
            yield
        finally:
            lock.discard()

    def _draft(self, path: FilePath, start: bytes = b"") -> Draft:
        drafts = (self._draft_named(draft_path(path, number), path, start) for number in count(1))
        return next(draft for draft in drafts if draft)

    def _draft_named(self, name: str, path: FilePath, start: bytes) -> Draft | None:
        """None if the name is taken by a file that is no leftover of netforge's."""
        if os.path.lexists(name) and (
            os.path.islink(name)
            or not (os.path.isfile(name) and os.access(name, os.W_OK))
            or self.is_input(name)
        ):
            return None
        draft = Draft(name, path)
        head = draft.head(MARK_WITHIN)
        if is_own_draft(head) or start.startswith(head):
            return draft
        draft.set_aside()
        return None


def foreign(path: FilePath) -> WorkError:
    return WorkError(
        f"{path} was not made by netforge, and is left as it is: move it, or write elsewhere"
    )


def holds(path: FilePath, data: bytes) -> bool:
    with suppress(OSError):
        if not is_stream(path) and os.path.getsize(path) == len(data):
            with open(path, "rb") as file:
                return file.read() == data
    return False


def is_stream(path: FilePath) -> bool:
    """Is it a device, a pipe or an open descriptor, which can be written to but not replaced?"""
    if os.path.abspath(path).startswith(DESCRIPTORS):
        return True
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


@contextmanager
def naming_failures(path: FilePath) -> Iterator[None]:
    """Turn a failed write, such as on a full disk, into a WorkError that names the file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WorkError(f"cannot write {path}: {error.strerror or error}") from error


def _identity(path: FilePath | int) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_dev, status.st_ino


def _is_empty(path: FilePath) -> bool:
    return not os.path.islink(path) and os.path.isfile(path) and not os.path.getsize(path)
