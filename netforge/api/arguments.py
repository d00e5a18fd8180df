"""The API's arguments that take one thing or many, and those that the kinds declare."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, cast

from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.kinds import all_board_options
from netforge.publish.options import OUTPUT_OPTIONS

if TYPE_CHECKING:
    from pathlib import Path

    from netforge.core.tables import Table
    from netforge.packs.sources import Input
    from netforge.publish.drafts import FilePath
    from netforge.publish.gate import Gate

ONE_INPUT = (str, bytes, os.PathLike, dict)
Function = TypeVar("Function", bound=Callable[..., Any])


def taking_options(
    names: Collection[str], defaults: Mapping[str, object] | None = None
) -> Callable[[Function], Function]:
    """Show each of these by name in place of a function's `**options`, for `help` and editors."""

    def decorate(function: Function) -> Function:
        signature = inspect.signature(function)
        *own, rest = signature.parameters.values()
        declared = [
            inspect.Parameter(name, rest.KEYWORD_ONLY, default=(defaults or {}).get(name))
            for name in names
        ]
        vars(function)["__signature__"] = signature.replace(parameters=[*own, *declared])
        return function

    return decorate


def taking_board_options(function: Function) -> Function:
    return taking_options(all_board_options())(function)


def taking_output_options(function: Function) -> Function:
    defaults = {name: option.default for name, option in OUTPUT_OPTIONS.items()}
    return taking_options(defaults, defaults)(function)


def given_over(given: Mapping[str, Any], under: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values that are not None, with those of `given` in place of those of `under`."""
    return {
        name: one for values in (under, given) for name, one in values.items() if one is not None
    }


def output_keys(table: Table, folder: Path) -> dict[str, Any]:
    """Return the output options among a calendar's or a recipe's keys.

    Files are found from `folder`.
    """
    found: dict[str, Any] = {}
    for name, option in OUTPUT_OPTIONS.items():
        if (value := table.values.get(name)) is None:
            continue
        if option.type is bool:
            value = table.flag(name, default=False)
        elif option.may_name_file and isinstance(value, str):
            is_file = os.path.splitext(value)[1] or (folder / value).is_file()
            value = folder / value if is_file else value
        elif option.type is str and not option.may_name_file:
            value = table.line(name)
        found[name] = value
    return found


def each_input(*inputs: Input | Iterable[Input]) -> Iterator[Input]:
    """Yield the inputs. A path, an ID and a puzzle are each one, though they are iterable."""
    for given in inputs:
        is_one = isinstance(given, ONE_INPUT) or not isinstance(given, Iterable)
        for one in [given] if is_one else cast("Iterable[object]", given):
            if not isinstance(one, dict) and one != "":
                checked_path("an input, unless it is a puzzle's dict,", one)
            yield cast("Input", one)


class Reading(Generator[Puzzle, None, None]):
    """This iterator reads puzzles as they are asked for, and knows from which files."""

    def __init__(self, inputs: Sequence[Input | Iterable[Input]], said: Mapping[str, Any]) -> None:
        from netforge.packs.reading import placed_puzzles

        self._inputs = inputs
        self._gates: list[Gate] = []
        self._opened: list[FilePath] = []
        self.placed = placed_puzzles(self._noting(each_input(*inputs)), **said)
        self._puzzles = (puzzle for _, puzzle in self.placed)

    def guarded_by(self, gate: Gate) -> Reading:
        """Tell the gate of every file: now if it is known, and otherwise before it is opened."""
        self._gates.append(gate)
        gate.protect(*self._opened)
        for given in self._inputs:
            if isinstance(given, Reading):
                given.guarded_by(gate)
            elif isinstance(given, (*ONE_INPUT, list, tuple, set)):  # others may go round only once
                gate.protect(*(one for one in each_input(given) if not isinstance(one, dict)))
        return self

    def send(self, value: None) -> Puzzle:
        return next(self._puzzles)

    def throw(self, *error: Any) -> Puzzle:
        return self._puzzles.throw(*error)

    def _noting(self, inputs: Iterator[Input]) -> Iterator[Input]:
        for given in inputs:
            if not isinstance(given, dict):
                self._opened.append(given)
                for gate in self._gates:
                    gate.protect(given)
            yield given


def puzzles_in(given: Input | Iterable[Input], gate: Gate) -> Reading:
    """Return the puzzles of a run that also writes, whose gate keeps it from overwriting them."""
    return (given if isinstance(given, Reading) else Reading([given], {})).guarded_by(gate)


def ids_of(exclude: Iterable[str | Puzzle], gate: Gate | None = None) -> Iterator[str]:
    if isinstance(exclude, ONE_INPUT) or not isinstance(exclude, Iterable):
        raise InputError("`exclude` takes a list of ids or puzzles: for a pack, give `read(path)`")
    if gate and isinstance(exclude, Reading):
        exclude.guarded_by(gate)
    return map(_id_of, exclude)


def _id_of(given: object) -> str:
    id = given.get("id", "") if isinstance(given, dict) else given
    if not isinstance(id, str):
        raise InputError(f"cannot exclude {id!r:.40}: it is neither an id nor a puzzle")
    return id
