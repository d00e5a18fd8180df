"""Where puzzles are to go and in what form, worked out and checked before any work starts."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.publish.drafts import FilePath
from netforge.publish.formats import JSON, TEXT, Format, format_named, format_of_file
from netforge.publish.gate import STANDARD_OUTPUT, Gate, is_stream
from netforge.publish.options import OUTPUT_OPTIONS, Options

if TYPE_CHECKING:
    from netforge.publish.record import Record


class Output(NamedTuple):
    path: str | None  # None stands for standard output.
    format: Format
    options: Options
    gate: Gate
    record: Record | None  # Only a folder has one.

    @property
    def is_file(self) -> bool:
        return self.path is not None and not self.record and not is_stream(self.path)

    @property
    def on_terminal(self) -> bool:
        return _is_terminal(self.path)

    @property
    def answers_path(self) -> str | None:
        """Where a sheet's answers go, if anywhere."""
        if not (self.path and self.is_file and self.format.layout == "sheet"):
            return None
        stem, extension = os.path.splitext(self.path)
        return f"{stem}.solutions{extension}"


@contextmanager
def writing_to(
    path: FilePath | None, format: str | None, gate: Gate, given: Mapping[str, Any]
) -> Iterator[Output]:
    """Raise InputError unless this can be written. A folder is held until the block ends.

    `gate` knows the run's inputs, and `given` has its output options.
    """
    with holding_folder(path, gate) as record:
        yield output_to(path, format, gate, given, record)


def holding_folder(path: FilePath | None, gate: Gate) -> AbstractContextManager[Record | None]:
    """Hold the folder that the path names, if it names one, and give its record."""
    name = _name_of(path)
    if name is None or not (name.endswith(("/", os.sep)) or os.path.isdir(name)):
        return nullcontext()
    from netforge.publish.record import holding

    return holding(name, gate)


def output_to(
    path: FilePath | None,
    format: str | None,
    gate: Gate,
    given: Mapping[str, Any],
    record: Record | None,
    usual: Mapping[str, Any] = {},
) -> Output:
    """Check an output. A calendar's `usual` options come after those given, and before a record."""
    name, asked = _name_of(path), None if format in (None, "") else format_named(format)
    wanted = {**usual, **{key: given[key] for key in given if given[key] is not None}}
    if record:
        from netforge.publish.settings import earlier_settings, keep_settings

        options = Options(wanted, earlier_settings(record, wanted))
        gate.protect(*options.files)
        chosen = asked or format_named(record.settings.get("format", JSON.name))
        keep_settings(record, chosen.name, options)
    else:
        options = Options(wanted)
        gate.protect(*options.files)
        if name:
            gate.admit(name)
        else:
            gate.refuse_input(STANDARD_OUTPUT)
        chosen = _format_for(name, asked)
    defaults = {key: value for key, value in chosen.defaults.items() if key not in options.chosen}
    output = Output(name, chosen, options.but(**defaults), gate, record)
    _check(output, given)
    return output


def _name_of(path: FilePath | None) -> str | None:
    return None if path is None or path == "-" else checked_path("the output", path)


def _format_for(path: str | None, asked: Format | None) -> Format:
    if _is_terminal(path):
        return asked or TEXT
    if path is not None and not is_stream(path):
        return format_of_file(path, asked)
    with suppress(InputError):  # A pipe or a device may have any name.
        return format_of_file(path or "", asked)
    return asked or JSON


def _is_terminal(path: str | None) -> bool:
    return path in (None, "/dev/stdout") and bool(sys.stdout and sys.stdout.isatty())


def _check(output: Output, given: Mapping[str, Any]) -> None:
    format = output.format
    for name, value in given.items():
        if value and OUTPUT_OPTIONS[name].only_for == "column" != format.layout:
            raise InputError(f"--{name} is for --format column")
    if given.get("server") and not (output.record and format.layout == "page"):
        raise InputError("--server is for a site: give --format html -o FOLDER/")
    if output.options.shared_geometry and format.name == "jsonl":
        raise InputError("JSONL has no place for --shared-geometry: write JSON, or use --geometry")
    if output.on_terminal and format.is_binary:
        ending = format.endings[0]
        raise InputError(f"a terminal cannot show a {ending[1:].upper()}: give -o FILE{ending}")
    if output.path is None and sys.stdout is None:
        raise InputError("standard output is closed: give -o PATH")
    if output.answers_path:
        output.gate.admit(output.answers_path)
