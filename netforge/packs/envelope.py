"""The keys that every puzzle has, whatever its kind."""

from __future__ import annotations

import datetime
import re
from reprlib import repr as brief

from netforge.core.errors import Fault, InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import NEWEST_PACK_VERSION
from netforge.engine.levels import LEVELS
from netforge.kinds import KINDS, Kind

ID = re.compile(r"[0-9a-f]{16}")


def check_version(version: object) -> None:
    if type(version) is int and version > NEWEST_PACK_VERSION:
        raise InputError(
            f"it is in pack format version {version}, and this netforge reads only "
            f"up to version {NEWEST_PACK_VERSION}: upgrade netforge"
        )


def kind_of(puzzle: Puzzle) -> Kind:
    """Check the two keys that say how to read the others."""
    version, name = puzzle.get("version"), puzzle.get("kind")
    check_version(version)
    if type(name) is not str or name not in KINDS:
        raise Fault("shape", f"`kind` must be one of {', '.join(KINDS)}, not {brief(name)}")
    kind = KINDS[name]
    if type(version) is not int or version != kind.pack_version(puzzle):
        raise Fault("shape", f"`version` must be {kind.pack_version(puzzle)}, not {brief(version)}")
    return kind


def is_id(value: object) -> bool:
    return type(value) is str and bool(ID.fullmatch(value))


def is_date(value: object) -> bool:
    try:
        return type(value) is str and datetime.date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def check_date(date: object) -> None:
    if not is_date(date):
        raise Fault("date", f"{brief(date)} is not a date of the form 2026-05-26")


def check_origin(origin: object) -> None:
    if not (
        type(origin) is dict
        and type(origin.get("generator")) is int
        and type(origin.get("seed")) is str
        and type(origin.get("index")) is int
        and type(origin.get("salted")) is bool
        and type(origin.get("options")) is dict
        and origin["generator"] >= 1
        and origin["index"] >= 0
    ):
        raise Fault(
            "origin",
            "it must hold `generator` (a number from 1), `seed` (text), `index` (a number from 0), "
            "`salted` (true or false) and `options` (an object)",
        )


def check_estimates(puzzle: Puzzle) -> None:
    """Check that any `difficulty` and `par` are fit to print. `verify` asks if they are true."""
    if "difficulty" in puzzle:
        difficulty = puzzle["difficulty"]
        if type(difficulty) is not dict or not _is_count(difficulty.get("score")):
            raise Fault(
                "shape", "`difficulty` must be an object with a whole number as its `score`"
            )
        if difficulty.get("level", "") not in (*LEVELS, None):
            raise Fault("shape", f"`level` must be one of {', '.join(LEVELS)}, or null")
    if "par" in puzzle:
        par = puzzle["par"]
        if not (type(par) is dict and _is_count(par.get("seconds"))):
            raise Fault("shape", "`par` must be an object with a whole number of `seconds`")
        if not _is_count(par.get("turns", 0)):
            raise Fault("shape", "par in `turns` must be a whole number")


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0
