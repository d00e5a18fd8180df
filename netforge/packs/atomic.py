"""Writing files so that the final name holds the old contents or the new, and never a part."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from netforge.core.errors import InputError, WorkError

FilePath = str | os.PathLike[str]
BLOCK = 1 << 18
# These name what is already open. Where that is a file, a rename would cut its owner off from it.
DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")


class Draft:
    """NAME.partial, locked against other runs, which takes the name NAME once it is whole.

    The name is fixed so that a later run takes over what a killed one left behind.
    """

    def __init__(self, path: FilePath) -> None:
        self.target = os.path.realpath(path)  # through a link, which stays a link
        self.path = draft_path(path)
        self.file = _open_locked(self.path)
        with suppress(FileNotFoundError, PermissionError):  # some file systems have no modes
            os.chmod(self.path, stat.S_IMODE(os.stat(self.target).st_mode) | stat.S_IWUSR)

    def cut_to(self, size: int) -> None:
        """Keep this much of what an earlier run left, and write on from there."""
        # Once a file has been cut to nothing, ext4 holds up its closing to write it all out.
        if self.file.seek(0, os.SEEK_END) > size:
            self.file.truncate(size)
        self.file.seek(size)

    def finish(self) -> None:
        self.file.flush()
        if self._matches_target():
            self.discard()
            return
        self._release_for_windows()
        os.replace(self.path, self.target)
        self.file.close()

    def discard(self) -> None:
        self._release_for_windows()
        with suppress(FileNotFoundError):
            os.unlink(self.path)
        self._close()

    def set_aside(self) -> bool:
        """Leave it for a later run unless it is empty, and say whether it was left."""
        with suppress(OSError, ValueError):
            self.file.flush()
        if self.file.closed or not os.path.exists(self.path):
            return False
        if not os.path.getsize(self.path):
            self.discard()
            return False
        self._close()
        return True

    def _close(self) -> None:
        with suppress(OSError):  # a full disk refuses the buffer a second time
            self.file.close()

    def _release_for_windows(self) -> None:
        """It cannot move an open file. Elsewhere the lock has to outlast the name."""
        if sys.platform == "win32":
            self._close()

    def _matches_target(self) -> bool:
        size = os.fstat(self.file.fileno()).st_size
        with suppress(OSError), open(self.target, "rb") as old:
            if os.fstat(old.fileno()).st_size == size:
                self.file.seek(0)
                return all(old.read(BLOCK) == self.file.read(BLOCK) for _ in range(0, size, BLOCK))
        return False


def draft_path(path: FilePath) -> str:
    return f"{os.path.realpath(path)}.partial"


@contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """A file whose contents reach `path` if the block ends well and they differ from the old."""
    with naming_failures(path):
        if is_stream(path):
            with open(path, "ab") as stream:
                yield stream
            return
        draft = Draft(path)
        try:
            draft.cut_to(0)
            yield draft.file
            draft.finish()
        except BaseException:
            draft.discard()
            raise


def write_file(path: FilePath, data: bytes) -> None:
    """Write atomically. A file that already holds `data` is not touched."""
    if not holds(path, data):
        with replacing(path) as file:
            file.write(data)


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


def check_writable(path: FilePath) -> None:
    """Raise InputError now if writing this file would be refused after the work is done."""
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
            Draft(path).set_aside()
    except FileNotFoundError:
        folder = os.path.dirname(os.path.realpath(path))
        reason = "no file can be made there" if os.path.isdir(folder) else f"no folder {folder}"
        raise InputError(f"cannot write {path}: {reason}") from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from None


@contextmanager
def naming_failures(path: FilePath) -> Iterator[None]:
    """Turn a failed write, such as on a full disk, into a WorkError that names the file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WorkError(f"cannot write {path}: {error.strerror or error}") from error


def _open_locked(path: str) -> BinaryIO:
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
    file = os.fdopen(os.open(path, flags, 0o666), "r+b")
    if not _lock(file, path):
        file.close()
        raise WorkError(f"another run is writing {path}")
    return file


def _lock(file: BinaryIO, path: str) -> bool:
    if sys.platform != "win32":
        import fcntl

        try:
            # Unlike flock, this lock does not pass to forked workers.
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:  # any other error is a file system without locks
            return error.errno not in (errno.EACCES, errno.EAGAIN)
    # The last holder may have given this very file its final name since it was opened.
    return os.path.exists(path) and os.path.samestat(os.fstat(file.fileno()), os.stat(path))
