"""Web: knots on rings and spokes, to be joined by threads."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from netforge.kinds.interface import Kind

if TYPE_CHECKING:
    from netforge.core.puzzle import Puzzle
    from netforge.kinds.interface.options import BoardOptions, Generator
    from netforge.kinds.interface.picture import Guide, Pictures
    from netforge.kinds.interface.player import Player
    from netforge.kinds.interface.solvers import Solvers


class Web(Kind):
    name, title = "web", "Web"
    size_keys = ("rings", "spokes")

    def geometry(self, puzzle: Puzzle) -> dict[str, Any]:
        from netforge.kinds.bridges.web.geometry import geometry

        return geometry(puzzle)

    def geometry_name(self, puzzle: Puzzle) -> str:
        return f"web {self.size_text(puzzle)}"

    @cached_property
    def options(self) -> BoardOptions:
        from netforge.kinds.bridges.web import options

        return options

    @cached_property
    def generator(self) -> Generator:
        from netforge.kinds.bridges.web import generator

        return generator

    @cached_property
    def solvers(self) -> Solvers:
        from netforge.kinds.bridges.solvers.judge import Judge
        from netforge.kinds.bridges.web.graph import WebGraph, size_of

        return Judge(WebGraph, size_of, lines_cross=False)

    @cached_property
    def picture(self) -> Pictures:
        from netforge.kinds.bridges.web import picture

        return picture

    @cached_property
    def player(self) -> Player:
        from netforge.kinds.bridges.web import player

        return player

    @cached_property
    def guide(self) -> Guide:
        from netforge.kinds.bridges.web import guide

        return guide
