"""Fitting par to players' times."""

from __future__ import annotations

import os
from collections.abc import Iterable

from netforge.api.arguments import puzzles_in
from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.core.versions import MODEL
from netforge.engine.models import checked_model
from netforge.judging.pace import Pace
from netforge.judging.pace.calibration import Calibration, calibration_of
from netforge.judging.pace.file import FORMAT, pace_text
from netforge.judging.pace.times import Solve, read_times
from netforge.packs.sources import Input
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate, is_stream

__all__ = ["Calibration", "Pace", "calibrate"]


def calibrate(
    puzzles: Input | Iterable[Input],
    times: FilePath | Iterable[Solve],
    path: FilePath | None = None,
    *,
    model: int = MODEL,
) -> Calibration:
    """Fit par to solves of these puzzles, as `netforge calibrate` does, and save it to any `path`.

    `times` is a CSV file, or pairs of a puzzle's id and seconds. The result's `pace` can be given
    wherever a pace file can.
    """
    gate = Gate()
    reading = puzzles_in(puzzles, gate)
    if isinstance(times, str | os.PathLike):
        gate.protect(times)
        times = read_times(checked_path("the times", times))
    elif not isinstance(times, Iterable):
        raise InputError(f"the times must be a CSV file or a list of pairs, not {times!r:.40}")
    if path is not None:
        _check_output(checked_path("the output", path))
        gate.admit(path)
    calibration = calibration_of(reading, times, checked_model(model))
    if path is not None:
        gate.write(path, pace_text(calibration).encode())
    return calibration


def _check_output(path: str) -> None:
    """A pace replaces only a pace, and so never a theme, or the database that has the times."""
    if not (path.lower().endswith(".toml") or is_stream(path)):
        raise InputError(f"a pace is TOML, so it cannot be named {path}: end it in .toml")
    if os.path.isfile(path) and not is_stream(path):
        with open(path, "rb") as file:
            if (data := file.read()) and FORMAT.encode() not in data.replace(b"\0", b""):
                raise InputError(f"{path} is there, and is not a pace: give another name")
