"""A pace as a TOML file."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.core.tables import load_toml, naming
from netforge.engine.models import checked_model
from netforge.judging.pace import HEAVIEST, TERMS, Pace, are_weights
from netforge.kinds import kind_named

if TYPE_CHECKING:
    from netforge.judging.pace.calibration import Calibration

FORMAT, VERSION = "netforge-pace", 1

GivenPace = Pace | str | os.PathLike[str]


def pace_text(calibration: Calibration) -> str:
    pace = calibration.pace
    lines = [f"# {line}" for line in str(calibration).splitlines()]
    lines += [f'format = "{FORMAT}"', f"version = {VERSION}", f"model = {pace.model}"]
    for kind, weights in pace.kinds.items():
        lines += ["", f"[{kind}]  # milliseconds for each unit"]
        lines += [f"{term} = {weight}" for term, weight in weights.items()]
    return "\n".join(lines) + "\n"


def load_pace(given: GivenPace) -> Pace:
    if isinstance(given, Pace):
        return given
    table = load_toml(Path(checked_path("the pace", given)))
    with naming(str(given)):
        return _pace_in(table)


def _pace_in(table: Mapping[str, Any]) -> Pace:
    kinds = dict(table)
    if kinds.pop("format", None) != FORMAT:
        raise InputError("it is not a pace: `netforge calibrate` makes one")
    if kinds.pop("version", None) != VERSION:
        raise InputError(f"this netforge reads only version {VERSION} of a pace: upgrade netforge")
    model = checked_model(kinds.pop("model", None))
    for kind, weights in kinds.items():
        if not are_weights(weights):
            raise InputError(
                f"[{kind}] takes {', '.join(TERMS)}, as whole numbers from 0 to {HEAVIEST:,} "
                "that are not all 0"
            )
    if not kinds:
        raise InputError("it has weights for no kind")
    return Pace(model, {kind_named(kind).name: weights for kind, weights in kinds.items()})
