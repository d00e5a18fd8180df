"""The gate for every write to a file that the user names. It never touches a run's own input."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from typing import BinaryIO

from netforge.core.errors import InputError, WorkError
from netforge.publish.drafts import Draft, FilePath, draft_path
from netforge.publish.marks import MARK_WITHIN, is_own_draft

# These name what is already open. Where that is a file, a rename would cut its owner off from it.
DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")
STANDARD_INPUT, STANDARD_OUTPUT = 0, 1


class Gate:
    """Each run has a gate. It knows a file by its inode, so no link or other spelling hides it."""

    def __init__(self, inputs: Iterable[FilePath] = ()) -> None:
        self._inputs: set[tuple[int, int]] = set()
        self._named: dict[str, str] = {}  # by real path
        self.protect(*inputs)

    def protect(self, *inputs: FilePath) -> None:
        """Note files that the run reads. A folder stands for its packs, and `-` for stdin."""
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
        """Raise InputError now if one of the run's outputs could not be written."""
        for path in paths:
            self.refuse_input(path)
            if not is_stream(path):
                if earlier := self._named.get(os.path.realpath(path)):
                    raise InputError(f"{earlier} and {path} must each be a file of their own")
                self._named[os.path.realpath(path)] = os.fspath(path)
            self._check_writable(path)

    def refuse_input(self, path: FilePath | int) -> None:
        if self.is_input(path):
            name = "standard output" if path == STANDARD_OUTPUT else path
            raise InputError(f"{name} is also an input, so it cannot also be written")

    def _check_writable(self, path: FilePath) -> None:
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
    def replacing(self, path: FilePath, start: bytes = b"") -> Iterator[BinaryIO]:
        """Open a file that takes the place of `path` if the block ends well and the two differ.

        `start` is how they begin, if that is known.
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
                self.finish(draft, path)
            finally:
                draft.discard()

    def write_together(self, files: Mapping[str, bytes]) -> None:
        """Replace all of these files, or none. One that already holds its data is not touched."""
        for path in files:
            self.refuse_input(path)
        olds = {path: _contents(path) for path in files if not is_stream(path)}
        try:
            with ExitStack() as drafts:  # No draft takes its place until the last is whole.
                for path, data in files.items():
                    file = drafts.enter_context(self.replacing(path, data))
                    file.write(data)
                    file.flush()
        except BaseException:
            # A rename can fail too, as on Windows while a viewer has the file open.
            for path, old in olds.items():
                if _contents(path) == files[path] != old:
                    self.remove(path) if old is None else self.write(path, old)
            raise

    def write_new(self, files: Mapping[str, bytes]) -> None:
        """Write all of these files and the folders that they need, unless one is there already."""
        for path in files:
            if os.path.lexists(path):
                raise InputError(f"{path} is already there, so nothing was written")
        for path in files:
            with naming_failures(path):
                os.makedirs(os.path.dirname(path), exist_ok=True)
        self.write_together(files)

    def write(self, path: FilePath, data: bytes) -> None:
        with self.replacing(path, data) as file:
            file.write(data)

    def resumable_draft(self, path: FilePath) -> Draft:
        """Open NAME.partial, with whatever an interrupted run left in it."""
        draft = self._draft_named(draft_path(path), path, b"")
        if draft is None:
            self.refuse_input(draft_path(path))
            raise foreign(draft_path(path))
        return draft

    def finish(self, draft: Draft, path: FilePath) -> None:
        if draft.matches_target():
            draft.discard()
        else:
            self.refuse_input(path)  # Some inputs are known only once they have been read.
            draft.replace_target()

    def remove(self, path: FilePath) -> None:
        """Delete a file, and any draft of it that a killed run left. An input stays."""
        with naming_failures(path):
            if os.path.exists(draft_path(path)):
                self._draft(path).discard()
            if os.path.isfile(path) and not self.is_input(path):
                os.unlink(path)

    def _draft(self, path: FilePath, start: bytes = b"") -> Draft:
        drafts = (self._draft_named(draft_path(path, number), path, start) for number in count(1))
        return next(draft for draft in drafts if draft)

    def _draft_named(self, name: str, path: FilePath, start: bytes) -> Draft | None:
        """Open the draft, or return None if a file that netforge did not leave has its name."""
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
        f"{path} was not made by netforge, as far as its contents show, and is left as it is: "
        "move it, or write elsewhere"
    )


def holds(path: FilePath, data: bytes) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) == len(data) and _contents(path) == data


def is_stream(path: FilePath) -> bool:
    """Say whether a path is a device, a pipe or a descriptor, which cannot be replaced."""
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


def _contents(path: FilePath) -> bytes | None:
    with suppress(OSError), open(path, "rb") as file:
        return file.read()
    return None
