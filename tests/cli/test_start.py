"""`netforge daily` starts quickly, as it loads only what it uses."""

import subprocess
import sys

from tests.support import ROOT

SLOW_LIBRARIES = {"pathlib", "hashlib", "tomllib", "tqdm", "multiprocess", "pysat", "babel", "PIL"}
OTHER_ROOMS = ("words", "drawing", "judging", "player", "book", "server")
SCRIPT = """
import sys
before = set(sys.modules)
from netforge.cli.root import root
root(["daily", "2026-05-26", "--jobs", "1"], standalone_mode=False)
print(*sys.modules.keys() - before, file=sys.stderr)
"""


def test_daily_loads_nothing_that_it_does_not_use():
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True, check=True
    )
    loaded = set(run.stderr.split())
    assert "netforge.factory.daily" in loaded
    assert not loaded & (SLOW_LIBRARIES | {f"netforge.{room}" for room in OTHER_ROOMS})
