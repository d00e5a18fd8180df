"""The options that built a folder, as its record keeps them for the runs that leave them off."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from netforge.core.errors import InputError
from netforge.kinds import files_named_in
from netforge.publish.options import OUTPUT_OPTIONS, Options
from netforge.publish.record import Record


def earlier_settings(record: Record, given: Mapping[str, Any]) -> dict[str, Any]:
    """Return the folder's values for the options that are not given."""
    if not record.settings and record.names:
        from netforge.publish.adoption import evident_settings

        record.settings = evident_settings(record.folder, record.names)
    return {
        name: restored(record, name, value)
        for name, value in record.settings.items()
        if name in OUTPUT_OPTIONS and given.get(name) is None
    }


def keep_settings(record: Record, format: str, options: Options) -> None:
    kept = {name: one for name, one in record.settings.items() if name not in OUTPUT_OPTIONS}
    for name, given in options.chosen.items():
        option, value = OUTPUT_OPTIONS[name], getattr(options, name)
        if name == "pace":  # The weights are few, and keeping them spares finding the file again.
            kept[name] = {"weights": value._asdict()}
        elif option.is_file(given) or not isinstance(given, str | int):
            kept[name] = value if option.type is bool else file_note(record, given)
        else:
            kept[name] = value if isinstance(value, str | int) else given
    record.settings = kept | {"format": format}


def boards_note(record: Record, boards: Mapping[str, Any]) -> dict[str, Any]:
    """Return the calendar, kind and board options that made a day, as the record keeps them."""
    files = [*files_named_in(boards), boards.get("calendar")]

    def is_file(value: object) -> bool:
        return value in files and (not isinstance(value, str) or os.path.isfile(value))

    return {name: file_note(record, one) if is_file(one) else one for name, one in boards.items()}


def earlier_boards(record: Record, day: str) -> dict[str, Any]:
    """Return what chose the boards of this day, or the nearest before it, or else the first."""
    lines = (entries[-1] for entries in record.entries.values())
    notes = {line["file"]: line["boards"] for line in lines if "boards" in line}
    first = min(notes, default="")
    nearest = max((name for name in notes if name <= f"{day}.json"), default=first)
    return {name: restored(record, name, value) for name, value in notes.get(nearest, {}).items()}


def refuse_mixed_boards(record: Record, first: str, last: str) -> None:
    """Raise if these days had different boards, as one choice for them all would replace some."""
    span = (lines[-1] for name, lines in record.entries.items() if first <= name[:10] <= last)
    if len({repr(line["boards"]) for line in span if "boards" in line}) > 1:
        raise InputError(
            f"the days from {first} to {last} in {record.folder} were made with different "
            "calendars or board options: run each stretch on its own"
        )


def file_note(record: Record, given: object) -> dict[str, str | None]:
    """Return the way to a file from the folder, so that both can move together.

    An object has none.
    """
    try:
        return {"file": os.path.relpath(given, record.folder.resolve()).replace(os.sep, "/")}  # type: ignore[call-overload]
    except (TypeError, ValueError):  # On Windows, no way leads to another drive.
        return {"file": None}


def restored(record: Record, name: str, value: Any) -> Any:
    """Return a recorded value, as the user would give it."""
    if not isinstance(value, dict):
        return value
    if "weights" in value:
        from netforge.judging.pace import Pace

        return Pace(**value["weights"])
    path = value["file"] and os.path.normpath(record.folder.resolve() / value["file"])
    if not (path and os.path.isfile(path)):
        lost = f"{path}, which is gone" if path else "file"
        raise InputError(f"{record.folder} was built with the --{name} {lost}: give that again")
    return path
