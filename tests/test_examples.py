"""Everything in examples/ runs. The book's recipe is tested with the books."""

import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from tests.support import ROOT, WORKFLOW, environment, need_program, workflow, workflow_step

EXAMPLES = ROOT / "examples"
OUTCOMES = {
    "todays_puzzles.py": ("web medium", ["daily.html", "daily.solutions.svg", "daily.svg"]),
    "hardest_pack.py": ("sound 10", ["hardest.json"]),
    "explain_import.py": ("1 solution, easy\nrow 1, column 1: This 3", []),
    "small_book.py": ("72 puzzles", ["webs.pdf"]),
}


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.py")))
def test_a_script_prints_and_writes_what_it_says(name, tmp_path):
    command = [sys.executable, EXAMPLES / name]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment(), text=True)
    words, files = OUTCOMES[name]
    assert words in printed and sorted(os.listdir(tmp_path)) == files


def test_the_workflow_passes_actionlint():
    result = subprocess.run([need_program("actionlint"), WORKFLOW], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_workflow_publishes_every_day_since_launch_and_needs_its_secret(tmp_path):
    launch = datetime.now(UTC).date() - timedelta(3)
    # The step that installs is run with the other ways to install.
    script = f'netforge() {{ "{sys.executable}" -m netforge "$@"; }}\n'
    script += f"{workflow_step('Make the puzzles')}\n{workflow_step('Verify them')}"

    def run(salt):
        settings = {"LAUNCH_DATE": str(launch), "NETFORGE_SALT": salt}
        env = environment(**workflow()["env"] | settings)
        return subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=env, capture_output=True)

    assert run("").returncode == 2 and not (tmp_path / "site").exists()
    assert run("secret").returncode == 0
    pages = {f"{launch + timedelta(offset)}.html" for offset in range(5)} | {"index.html"}
    assert pages <= set(os.listdir(tmp_path / "site"))
