"""What the tests share: sample puzzles, the real command, and outside programs."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import orjson
import pytest
import yaml

import netforge
from netforge.packs.writing import as_json, encoded

ROOT = Path(__file__).resolve().parent.parent
NETFORGE = [sys.executable, "-m", "netforge"]
WORKFLOW = ROOT / "netforge" / "starters" / "site" / "workflow.yml"


def made(kind, count=1, **options):
    """A fresh copy of the same puzzles each time."""
    return orjson.loads(_made(kind, count, **options))


@cache
def _made(kind, count, **options):
    return orjson.dumps(list(netforge.generate(kind, count=count, seed="samples", **options)))


def made_with_depth(kind, count=1, **options):
    """As `solve` would state them: an ordinary generated puzzle leaves its depth out."""
    puzzles = made(kind, count, **options)
    for puzzle in puzzles:
        puzzle["difficulty"]["depth"] = netforge.solve(puzzle)["difficulty"]["depth"]
    return puzzles


def save_pack(puzzles, path):
    """Without the checks of `netforge.write`, so that the puzzles may be faulty."""
    Path(path).write_bytes(b"".join(as_json(encoded(puzzles))))


def rules_broken(*inputs):
    return [problem.rule for problem in netforge.verify(*inputs).problems]


def environment(**changes):
    """This environment, with the checkout importable and no salt but one that is given."""
    inherited = {name: value for name, value in os.environ.items() if name != "NETFORGE_SALT"}
    return {**inherited, "PYTHONPATH": str(ROOT), **changes}


def run_cli(*arguments, env=None, **options):
    """Run netforge to its end. Output is text, unless `encoding=None` is given."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 240, **options}
    command = [*NETFORGE, *map(str, arguments)]
    return subprocess.run(command, env=environment(**(env or {})), check=False, **options)


def need_program(name, elsewhere="/usr/games"):
    """The path of an outside program. Without it a test skips, but fails in CI."""
    path = shutil.which(name) or shutil.which(name, path=elsewhere)
    if path is None:
        (pytest.fail if os.environ.get("NETFORGE_REQUIRE_TOOLS") else pytest.skip)(
            f"{name} is not installed"
        )
    return path


def workflow():
    return yaml.safe_load(WORKFLOW.read_text(encoding="utf-8"))


def workflow_step(name, part="run"):
    steps = [step for job in workflow()["jobs"].values() for step in job["steps"]]
    return next(step[part] for step in steps if step.get("name") == name)
