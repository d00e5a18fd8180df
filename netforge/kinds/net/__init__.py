"""Net, also called NetWalk or Pipes: turn the tiles until the server reaches every one."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from netforge.kinds.interface import Kind
from netforge.kinds.net.grids.tilings import ROW_GRIDS, TILINGS

if TYPE_CHECKING:
    from netforge.core.puzzle import Puzzle
    from netforge.kinds.interface.formats import Formats
    from netforge.kinds.interface.options import BoardOptions, Generator
    from netforge.kinds.interface.picture import Guide, Pictures
    from netforge.kinds.interface.player import Player
    from netforge.kinds.interface.solvers import Lookalikes, Solvers

GRIDS_OF_VERSION_2 = tuple(name for name in TILINGS if name not in ROW_GRIDS)


class Net(Kind):
    name, title = "net", "Net"
    other_names = ("pipes", "netwalk")
    exports = ("tatham", "hexapipes")

    def variant(self, puzzle: Puzzle) -> tuple[str, ...]:
        grid, mode = puzzle["grid"], puzzle["mode"]
        return (mode,) if grid == "square" else (grid, mode)

    def pack_version(self, keys: Mapping[str, Any]) -> int:
        return 2 if keys.get("grid") in GRIDS_OF_VERSION_2 else 1

    def geometry(self, puzzle: Puzzle) -> dict[str, Any]:
        from netforge.kinds.net.grids.geometry import cells

        return {"cells": cells(puzzle)}

    def geometry_name(self, puzzle: Puzzle) -> str:
        wrap = " torus" * (puzzle["mode"] == "torus")
        return f"net {puzzle['grid']} {self.size_text(puzzle)}{wrap}"

    def lookalikes(self, puzzle: Puzzle) -> Lookalikes | None:
        from netforge.kinds.net.solvers.lookalikes import lookalikes_of

        return lookalikes_of(puzzle)

    @cached_property
    def options(self) -> BoardOptions:
        from netforge.kinds.net import options

        return options

    @cached_property
    def generator(self) -> Generator:
        from netforge.kinds.net import generator

        return generator

    @cached_property
    def solvers(self) -> Solvers:
        from netforge.kinds.net.solvers import judge

        return judge

    @cached_property
    def formats(self) -> Formats:
        from netforge.kinds.net import formats

        return formats

    @cached_property
    def picture(self) -> Pictures:
        from netforge.kinds.net import picture

        return picture

    @cached_property
    def player(self) -> Player:
        from netforge.kinds.net import player

        return player

    @cached_property
    def guide(self) -> Guide:
        from netforge.kinds.net import guide

        return guide
