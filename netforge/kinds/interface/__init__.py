"""What a kind of puzzle must offer. Every kind has the same rooms, each described in this package.

A room is imported on first use, so that a command pays only for what it does.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from netforge.core.puzzle import Options, Puzzle
from netforge.core.versions import PACK_VERSION
from netforge.kinds.interface.options import BoardOptions, Generator, Request, resolve

if TYPE_CHECKING:
    from netforge.kinds.interface.formats import Formats
    from netforge.kinds.interface.picture import Guide, Pictures
    from netforge.kinds.interface.player import Player
    from netforge.kinds.interface.solvers import Lookalikes, Solvers


class Kind(ABC):
    name: str
    title: str
    other_names: tuple[str, ...] = ()  # Users may type these, but no pack holds them.
    size_keys: tuple[str, str] = ("width", "height")
    exports: tuple[str, ...] = ()  # the other programs' formats that `formats` can write

    def size(self, puzzle: Puzzle) -> tuple[int, int]:
        """Return a valid puzzle's two numbers of `--size`."""
        first, second = self.size_keys
        return puzzle[first], puzzle[second]

    def size_text(self, puzzle: Puzzle) -> str:
        first, second = self.size_keys
        return f"{puzzle[first]}x{puzzle[second]}"

    def variant(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Name what sets a valid puzzle's rules apart within its kind, as `("hex", "torus")`."""
        return ()

    def pack_version(self, keys: Mapping[str, Any]) -> int:
        """Give the oldest pack format that holds a puzzle, from its keys or its board options."""
        return PACK_VERSION

    def geometry(self, puzzle: Puzzle) -> dict[str, Any]:
        """Give the keys that a game needs to draw a valid puzzle without knowing its grid."""
        return {}

    def geometry_name(self, puzzle: Puzzle) -> str | None:
        """Name the geometry of a valid puzzle, if it has one. Equal names mean equal geometry."""
        return None

    def with_geometry(self, puzzle: Puzzle) -> Puzzle:
        return puzzle | self.geometry(puzzle)

    def with_geometry_name(self, puzzle: Puzzle) -> Puzzle:
        name = self.geometry_name(puzzle)
        return puzzle | {"geometry": name} if name else puzzle

    def lookalikes(self, puzzle: Puzzle) -> Lookalikes | None:
        """Make a quick check for the rest of a sound puzzle's series, if the kind has one."""
        return None

    def resolve(self, request: Request) -> Options:
        """Check a request, fill in its defaults and spell each option one way."""
        return resolve(self.title, self.options, request)

    @property
    @abstractmethod
    def options(self) -> BoardOptions: ...

    @property
    @abstractmethod
    def generator(self) -> Generator: ...

    @property
    @abstractmethod
    def solvers(self) -> Solvers: ...

    @property
    @abstractmethod
    def picture(self) -> Pictures: ...

    @property
    @abstractmethod
    def player(self) -> Player: ...

    @property
    @abstractmethod
    def guide(self) -> Guide: ...

    @property
    def formats(self) -> Formats | None:
        """A kind that no other program knows has no formats."""
        return None
