"""Everything in examples/ runs. The book's recipe is tested with the books."""

import os
import shutil
import subprocess
import sys
import tomllib
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

import netforge
from tests.release.golden import PINNED
from tests.support import ROOT, WORKFLOW, environment, need_program, workflow, workflow_step

EXAMPLES = ROOT / "examples"
OUTCOMES = {
    "todays_puzzles.py": ("web medium", ["daily.html", "daily.solutions.svg", "daily.svg"]),
    "hardest_pack.py": ("sound 10", ["hardest.json"]),
    "explain_import.py": ("1 solution, easy\nrow 1, column 1: The lines of this 3", []),
    "small_book.py": ("72 puzzles", ["webs.pdf"]),
}


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.py")))
def test_a_script_prints_and_writes_what_it_says(name, tmp_path):
    command = [sys.executable, EXAMPLES / name]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment(), text=True)
    words, files = OUTCOMES[name]
    assert words in printed and sorted(os.listdir(tmp_path)) == files


@pytest.mark.parametrize("file", [WORKFLOW, ROOT / ".github" / "workflows" / "wheels.yml"])
def test_a_workflow_passes_actionlint(file):
    result = subprocess.run([need_program("actionlint"), file], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_check_of_each_wheel_finds_the_golden_boards_in_what_it_is_given(tmp_path):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["cibuildwheel"]
    for source in settings["test-sources"]:
        (tmp_path / source).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(
            ROOT / source, tmp_path / source
        )
    command = [sys.executable, *settings["test-command"].split()[1:], "--collect-only", "-q"]
    env = environment(PYTHONPATH="", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    found = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
    assert all(case in found for case in PINNED)


def test_the_workflow_publishes_every_day_since_launch_and_needs_its_secret(tmp_path):
    launch = datetime.now(UTC).date() - timedelta(3)
    netforge.init("site", tmp_path)
    # The step that installs is run with the other ways to install.
    script = f'netforge() {{ "{sys.executable}" -m netforge "$@"; }}\n'
    script += f"{workflow_step('Make the puzzles')}\n{workflow_step('Verify them')}"

    def run(salt):
        settings = {"LAUNCH_DATE": str(launch), "NETFORGE_SALT": salt, "RUNNER_TEMP": str(tmp_path)}
        env = environment(**workflow()["env"] | settings)
        return subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=env, capture_output=True)

    assert run("").returncode == 2 and not list(tmp_path.glob("site/[!.]*"))
    assert run("secret").returncode == 0
    pages = {f"{launch + timedelta(offset)}.html" for offset in range(5)} | {"index.html"}
    assert pages <= set(os.listdir(tmp_path / "site"))
    # From a cached site it makes only the last day again, and that shows a changed salt.
    again = run("secret")
    assert again.returncode == 0 and f"for {launch + timedelta(4)}." in again.stderr.decode()
    assert b"holds other puzzles" in run("another").stderr


def test_the_workflow_gives_git_the_token_for_a_private_copy():
    env = environment(**workflow_step("Build netforge", "env") | {"NETFORGE_GIT_TOKEN": "t0ken"})
    question = "protocol=https\nhost=example.invalid\n\n"
    command = [need_program("git"), "credential", "fill"]
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    assert "password=t0ken" in subprocess.check_output(command, input=question, env=env, text=True)


@pytest.mark.parametrize(("idle_days", "commits"), [(10, 1), (50, 2)])
def test_the_workflow_keeps_an_idle_repository_active(idle_days, commits, tmp_path):
    then = (datetime.now(UTC) - timedelta(idle_days)).isoformat(timespec="seconds")
    script = f"""
        git init -q --bare origin && git clone -q origin copy && cd copy
        GIT_COMMITTER_DATE={then} git -c user.name=t -c user.email=t commit -q --allow-empty -m A
        git push -q -u origin HEAD
        ({workflow_step("Commit if nobody has for 45 days")}) >&2
        git -C ../origin rev-list --all --count
    """
    env = environment(GIT_CONFIG_GLOBAL=os.devnull)
    assert int(subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=env)) == commits


def test_the_thousand_levels_rise_gently():
    puzzles = netforge.make_pack(EXAMPLES / "levels.toml")
    scores = [puzzle["difficulty"]["score"] for puzzle in puzzles]
    assert len({puzzle["id"] for puzzle in puzzles}) == 1000 and scores[-1] > 10 * scores[0]
    assert all(last <= score <= 1.15 * last for last, score in pairwise(scores))


def test_the_week_has_deep_hashi_every_day_and_a_heart_on_14_february():
    puzzles = list(netforge.daily("2027-02-08", days=7, calendar=EXAMPLES / "week.toml"))
    asked = [(puzzle["kind"], puzzle["date"], puzzle["origin"]["options"]) for puzzle in puzzles]
    assert len({day for kind, day, board in asked if kind == "hashi" and board.get("deep")}) == 7
    assert [day for _, day, board in asked if board.get("shape") == "heart"] == ["2027-02-14"]
    assert netforge.verify(puzzles).ok
