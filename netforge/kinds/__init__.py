"""The one table of puzzle kinds.

A kind is a package with the modules that `Kind` names. Each is imported on first use, so a
command pays only for what it does.
"""

from __future__ import annotations

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, cast

from netforge.core.errors import InputError

if TYPE_CHECKING:
    from netforge.kinds.interface.exchange import Exchange
    from netforge.kinds.interface.judging import Explaining, Judging
    from netforge.kinds.interface.making import Making
    from netforge.kinds.interface.playing import Playing
    from netforge.kinds.interface.showing import Guide, Showing


class Kind:
    def __init__(self, name: str, title: str, package: str) -> None:
        self.name = name
        self.title = title
        self.package = package

    @cached_property
    def making(self) -> Making:
        return cast("Making", import_module(f"{self.package}.making"))

    @cached_property
    def judging(self) -> Judging:
        return cast("Judging", import_module(f"{self.package}.judging"))

    @cached_property
    def explaining(self) -> Explaining:
        return cast("Explaining", import_module(f"{self.package}.explaining"))

    @cached_property
    def exchange(self) -> Exchange:
        return cast("Exchange", import_module(f"{self.package}.exchange"))

    @cached_property
    def showing(self) -> Showing:
        return cast("Showing", import_module(f"{self.package}.showing"))

    @cached_property
    def playing(self) -> Playing:
        return cast("Playing", import_module(f"{self.package}.playing"))

    @cached_property
    def guide(self) -> Guide:
        return cast("Guide", import_module(f"{self.package}.guide"))


KINDS = {
    kind.name: kind
    for kind in (
        Kind("net", "Net", "netforge.kinds.net"),
        Kind("web", "Web", "netforge.kinds.bridges.web"),
        Kind("hashi", "Hashi", "netforge.kinds.bridges.hashi"),
    )
}


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        raise InputError(f"unknown kind {name!r}: the kinds are {', '.join(KINDS)}")
    return KINDS[name]
