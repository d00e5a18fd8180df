"""The one table of puzzle kinds."""

import os

from netforge.core.errors import InputError
from netforge.kinds.bridges.hashi import Hashi
from netforge.kinds.bridges.web import Web
from netforge.kinds.interface import Kind
from netforge.kinds.interface.options import Option, Request
from netforge.kinds.net import Net

__all__ = [
    "KINDS",
    "KIND_NAMES",
    "Kind",
    "all_board_options",
    "all_input_options",
    "files_named_in",
    "kind_named",
]

KINDS: dict[str, Kind] = {kind.name: kind for kind in (Net(), Web(), Hashi())}
KIND_NAMES = KINDS | {name: kind for kind in KINDS.values() for name in kind.other_names}


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KIND_NAMES:
        raise InputError(f"unknown kind {name!r}: the kinds are {', '.join(KINDS)}")
    return KIND_NAMES[name]


def all_input_options() -> dict[str, tuple[Kind, Option]]:
    """What a user may say of an INPUT, beside its `kind`: by name, with the kind that asks."""
    return {
        option.name: (kind, option)
        for kind in KINDS.values()
        for option in (kind.formats.INPUT_OPTIONS if kind.formats else ())
    }


def all_board_options() -> dict[str, dict[Kind, Option]]:
    """Each board option's name, with its declaration in each kind that has it."""
    named: dict[str, dict[Kind, Option]] = {}
    for kind in KINDS.values():
        for option in kind.options.OPTIONS:
            named.setdefault(option.name, {})[kind] = option
    return named


def files_named_in(request: Request) -> list[str | os.PathLike[str]]:
    """The values that may be files which the run reads."""
    return [
        value
        for name, declared in all_board_options().items()
        if isinstance(value := request.get(name), str | os.PathLike)
        and any(option.may_name_file for option in declared.values())
    ]
