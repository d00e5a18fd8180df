"""Hashi, also called Bridges: islands on a grid, to be joined by bridges that never cross."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from netforge.kinds.bridges.terms import USUAL_BRIDGES
from netforge.kinds.interface import Kind

if TYPE_CHECKING:
    from netforge.core.puzzle import Puzzle
    from netforge.kinds.interface.formats import Formats
    from netforge.kinds.interface.options import BoardOptions, Generator
    from netforge.kinds.interface.picture import Guide, Pictures
    from netforge.kinds.interface.player import Player
    from netforge.kinds.interface.solvers import Solvers


class Hashi(Kind):
    name, title = "hashi", "Hashi"
    other_names = ("bridges",)
    exports = ("tatham", "puzzlink")

    def variant(self, puzzle: Puzzle) -> tuple[str, ...]:
        most = puzzle["max_bridges"]
        return () if most == USUAL_BRIDGES else (f"max{most}",)

    @cached_property
    def options(self) -> BoardOptions:
        from netforge.kinds.bridges.hashi import options

        return options

    @cached_property
    def generator(self) -> Generator:
        from netforge.kinds.bridges.hashi import generator

        return generator

    @cached_property
    def solvers(self) -> Solvers:
        from netforge.kinds.bridges.hashi.graph import HashiGraph, size_of
        from netforge.kinds.bridges.solvers.judge import Judge

        return Judge(HashiGraph, size_of)

    @cached_property
    def formats(self) -> Formats:
        from netforge.kinds.bridges.hashi import formats

        return formats

    @cached_property
    def picture(self) -> Pictures:
        from netforge.kinds.bridges.hashi import picture

        return picture

    @cached_property
    def player(self) -> Player:
        from netforge.kinds.bridges.hashi import player

        return player

    @cached_property
    def guide(self) -> Guide:
        from netforge.kinds.bridges.hashi import guide

        return guide
