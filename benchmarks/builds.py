"""Wheels of this checkout and of release 1.1, each built from a fresh copy of its sources."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks.processes import cost_of

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "95e4a35"  # the commit of 1.1
SOURCES = ("netforge", "setup.py", "pyproject.toml", "README.md", "LICENSE")


class Wheel(NamedTuple):
    path: Path
    seconds: float  # of CPU, to build it


def wheel_of_release(folder: Path) -> Wheel:
    folder.mkdir()
    archive = folder / "sources.tar"
    cost_of(["git", "-C", str(ROOT), "archive", "-o", str(archive), RELEASE, *SOURCES], folder)
    cost_of(["tar", "-xf", str(archive)], folder)
    return _build(folder)


def wheel_of_checkout(folder: Path) -> Wheel:
    package, *files = SOURCES
    built = shutil.ignore_patterns("*.so", "__pycache__")
    shutil.copytree(ROOT / package, folder / package, ignore=built)
    for name in files:
        shutil.copy(ROOT / name, folder)
    return _build(folder)


def install(wheel: Wheel) -> str:
    """Install a wheel in an environment of its own, and return its command."""
    folder = wheel.path.parent
    cost_of([sys.executable, "-m", "venv", "venv"], folder)
    cost_of([str(folder / "venv/bin/pip"), "install", str(wheel.path)], folder)
    return str(folder / "venv/bin/netforge")


def _build(folder: Path) -> Wheel:
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    cost = cost_of(["env", "NETFORGE_REQUIRE_COMPILED=1", *command], folder, os.cpu_count() or 1)
    return Wheel(next((folder / "dist").glob("*.whl")), cost.cpu_seconds)
