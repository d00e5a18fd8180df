"""Drafts, by which a file's name holds the old contents or the new, and never a part."""

from __future__ import annotations

import os
import stat
import sys
from contextlib import suppress

from netforge.core.errors import WorkError

FilePath = str | os.PathLike[str]
DRAFT_ENDING = ".partial"
BLOCK = 1 << 18


class Busy(WorkError):
    """Another run holds the draft."""


class Draft:
    """A draft is locked against other runs, and takes its target's name once it is whole."""

    def __init__(self, path: str, target: FilePath, *, wait: bool = False) -> None:
        from filelock import lock_descriptor  # It is slow to import, and a pipe needs no lock.

        self.path = path
        self.target = os.path.realpath(target)  # through a link, which stays a link
        flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
        self.file = os.fdopen(os.open(path, flags, 0o666), "r+b")
        self._is_held = True
        # The last holder may have given this very file its final name since it was opened.
        if not (lock_descriptor(self.file.fileno(), blocking=wait) and self._has_its_name()):
            self.file.close()
            raise Busy(f"another run is writing {path}")

    def head(self, length: int) -> bytes:
        """Return the start of what an earlier run left."""
        start = self.file.read(length)
        self.file.seek(0)
        return start

    def cut_to(self, size: int) -> None:
        """Keep this much of what an earlier run left, and write on from there."""
        with suppress(FileNotFoundError, PermissionError):  # some file systems have no modes
            os.chmod(self.path, stat.S_IMODE(os.stat(self.target).st_mode) | stat.S_IWUSR)
        # Once a file has been cut to nothing, ext4 holds up its closing to write it all out.
        if self.file.seek(0, os.SEEK_END) > size:
            self.file.truncate(size)
        self.file.seek(size)

    def matches_target(self) -> bool:
        self.file.flush()
        size = os.fstat(self.file.fileno()).st_size
        with suppress(OSError), open(self.target, "rb") as old:
            if os.fstat(old.fileno()).st_size == size:
                self.file.seek(0)
                return all(old.read(BLOCK) == self.file.read(BLOCK) for _ in range(0, size, BLOCK))
        return False

    def replace_target(self) -> None:
        self.file.flush()
        self._close_for_windows()
        os.replace(self.path, self.target)
        self._release()

    def discard(self) -> None:
        if self._is_held:
            self._close_for_windows()
            with suppress(FileNotFoundError):
                os.unlink(self.path)
            self._release()

    def set_aside(self) -> bool:
        """Leave the draft for a later run unless it is empty, and say whether it was left."""
        with suppress(OSError, ValueError):
            self.file.flush()
        if self._is_held and os.path.exists(self.path) and os.path.getsize(self.path):
            self._release()
            return True
        self.discard()
        return False

    def _has_its_name(self) -> bool:
        try:
            return os.path.samestat(os.fstat(self.file.fileno()), os.stat(self.path))
        except FileNotFoundError:
            return False

    def _release(self) -> None:
        from filelock import unlock_descriptor

        self._is_held = False
        with suppress(OSError, ValueError):  # A forked worker would otherwise keep the lock.
            unlock_descriptor(self.file.fileno())
        with suppress(OSError):  # A full disk refuses the buffer a second time.
            self.file.close()

    def _close_for_windows(self) -> None:
        """Windows cannot move an open file. Elsewhere the lock has to outlast the name."""
        if sys.platform == "win32":
            with suppress(OSError):
                self.file.close()


def draft_path(path: FilePath, number: int = 1) -> str:
    """Return a draft's name. It is fixed, so a later run takes over what a killed one left.

    Higher numbers are for when somebody else's file has that name.
    """
    return f"{os.path.realpath(path)}{f'.{number}' if number > 1 else ''}{DRAFT_ENDING}"
