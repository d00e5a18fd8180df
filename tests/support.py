"""What the tests share: running the real command, and finding outside programs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
NETFORGE = [sys.executable, "-m", "netforge"]


def environment(**changes):
    """This environment, with the checkout importable and no salt but one that is given."""
    inherited = {name: value for name, value in os.environ.items() if name != "NETFORGE_SALT"}
    return {**inherited, "PYTHONPATH": str(ROOT), **changes}


def run_cli(*arguments, env=None, **options):
    """Run netforge to its end. Output is text, unless `encoding=None` is given."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 240, **options}
    command = [*NETFORGE, *map(str, arguments)]
    return subprocess.run(command, env=environment(**(env or {})), check=False, **options)


def need_program(name):
    """The path of an outside program. Without it a test skips, but fails in CI."""
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    if path is None:
        (pytest.fail if os.environ.get("NETFORGE_REQUIRE_TOOLS") else pytest.skip)(
            f"{name} is not installed"
        )
    return path
