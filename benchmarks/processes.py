"""Timing whole processes."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

NETFORGE = str(Path(sys.executable).with_name("netforge"))

Command = list[str]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float  # with those of its children
    megabytes: float  # the peak of the largest process


def tatham(program: str, count: int, options: str) -> Command:
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if path is None:
        sys.exit(f"{program} is missing: install Debian's sgt-puzzles")
    return [path, "--generate", str(count), f"{options}#bench"]


def cost_of(command: Command, folder: Path, cores: int = 1) -> Cost:
    """Run a command in `folder`, with its standard output going to a file there."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    with open(folder / "stdout", "wb") as out, open(folder / "stderr", "wb") as errors:
        began = perf_counter()
        process = subprocess.Popen(
            command,
            cwd=folder,
            stdout=out,
            stderr=errors,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed: {(folder / 'stderr').read_text()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
