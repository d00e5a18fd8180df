"""netforge as people install it: outside the checkout, from a wheel, an sdist or a git URL."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import netforge
from tests.release.golden import PINNED
from tests.support import ROOT, environment, need_program, run_cli, workflow_step

pytestmark = pytest.mark.install

GOLDEN = Path(__file__).with_name("golden.py")
# CI names a second version of Python here, on which the golden boards must be the same.
OTHER_PYTHON = os.environ.get("NETFORGE_OTHER_PYTHON")
PRODUCTS = {
    "site": "site/index.html",
    "book": "cover.pdf",
    "game": "levels.json",
    "column": "columns/*-column.pdf",
}
QUICK_UNCOMPILED = (
    "net size=25x15 mode=bounded level=hard count=2",
    "net size=25x15 mode=torus level=medium count=10",
    "net size=25x15 mode=classic level=medium count=10",
    "net size=9 mode=bounded level=expert count=4",
    "net size=7 grid=hex mode=bounded level=hard count=5",
    "net size=14x16 grid=hex mode=torus count=5",
    "net salt=pepper start=1000000000000 count=20",
    "web size=3x6 level=expert count=4",
    "web hidden=4 count=20",
    "hashi size=7 level=hard count=10",
    "hashi size=30x20 level=expert count=1",
    "hashi size=15 density=16 count=20",
    "daily date=2026-05-25 days=7 salt=pepper",
)


class Installation:
    def __init__(self, folder, python=sys.executable, **variables):
        self.folder = folder
        self.bin = folder / "venv" / "bin"
        path = f"{self.bin}{os.pathsep}{os.environ['PATH']}"
        # A wheel that pip had cached would hide what this build does.
        self.variables = environment(PATH=path, PYTHONPATH="", PIP_NO_CACHE_DIR="1", **variables)
        self.run(python, "-m", "venv", "venv")

    def install(self, *targets):
        self.run(self.bin / "pip", "install", "--no-compile", *targets)

    def run(self, *command):
        done = subprocess.run(
            command, cwd=self.folder, env=self.variables, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done

    def netforge(self, *arguments):
        return self.run(self.bin / "netforge", *arguments)

    def hashes(self, *cases):
        return json.loads(self.run(self.bin / "python", GOLDEN, *cases).stdout)

    def assert_whole(self, names):
        (package,) = (self.folder / "venv").glob("lib/*/site-packages/netforge")
        assert [name for name in names if not (package / name).exists()] == []
        assert list(package.parent.glob("netforge_puzzles-*.dist-info"))

    def assert_same_dailies(self):
        for output in ("json", "svg", "html"):
            arguments = ("daily", "2026-05-26", "--format", output)
            assert self.netforge(*arguments).stdout == run_cli(*arguments).stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the sources, with nothing that an earlier build left."""
    copy = tmp_path / "source"
    ignored = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(ROOT / "netforge", copy / "netforge", ignore=ignored)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


def sdist_of(source):
    command = [sys.executable, "-m", "build", "--no-isolation", "--sdist"]
    done = subprocess.run(command, cwd=source, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return next((source / "dist").glob("*.tar.gz"))


def package_files(source):
    package = source / "netforge"
    return [path.relative_to(package) for path in package.rglob("*") if path.is_file()]


def test_an_sdist_works_with_the_oldest_libraries_and_no_compiler(source, tmp_path):
    installed = Installation(tmp_path, CC="no-such-compiler", NETFORGE_REQUIRE_COMPILED="")
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    installed.install(sdist_of(source), *(need.replace(">=", "==") for need in needs))
    installed.assert_whole(package_files(source))
    assert "uncompiled" in installed.netforge("--version").stdout
    assert "slow" in installed.netforge("daily").stderr
    installed.netforge("daily", "2026-05-26", "--dpi", "100", "--lang", "de", "-o", "day.png")
    installed.netforge("daily", "2026-05-26", "--days", "8", "--jobs", "2", "-o", "days/")
    installed.netforge("book", ROOT / "tests/release/version1/pack.json", "-o", "book.pdf")
    installed.assert_same_dailies()
    assert installed.hashes(*QUICK_UNCOMPILED) == {case: PINNED[case] for case in QUICK_UNCOMPILED}
    advice = installed.run("bash", "-c", "netforge serve site 2>&1 || true").stdout
    installed.run("bash", "-ec", advice.partition(": run ")[2])
    installed.run(installed.bin / "python", "-c", "import fastapi, psycopg")


def test_the_workflows_wheel_makes_the_golden_boards_and_every_starter(source, tmp_path):
    need_program("cc")
    git = [need_program("git"), "-C", source, "-c", "user.name=test", "-c", "user.email=test"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "A copy"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    python = OTHER_PYTHON or sys.executable
    settings = {"NETFORGE_GIT_URL": source.as_uri(), "RUNNER_TEMP": str(tmp_path)}
    installed = Installation(tmp_path, python, CFLAGS="-O0 -g0", **settings)
    for step in ("Build netforge", "Install netforge"):
        installed.run("bash", "-ec", workflow_step(step))
    if OTHER_PYTHON or os.environ.get("NETFORGE_REQUIRE_TOOLS"):
        version = installed.run(installed.bin / "python", "-V").stdout
        assert not version.startswith(f"Python 3.{sys.version_info.minor}.")
    assert installed.netforge("--version").stdout == (
        f"netforge {netforge.__version__} (generator 1, pack format 2, compiled)\n"
    )
    installed.assert_whole(package_files(source))
    installed.assert_same_dailies()
    assert installed.hashes() == PINNED
    for product, pattern in PRODUCTS.items():
        command = installed.netforge("init", product, product).stdout.splitlines()[-1]
        # A tenth of the puzzles will do here. benchmarks/starters.py makes the game's thousand.
        recipe = tmp_path / product / "netforge.toml"
        recipe.write_text(re.sub(r"(?m)^(count = \d+)\d$", r"\1", recipe.read_text()))
        installed.run("bash", "-ec", f"cd {product} && {command}")
        assert list((tmp_path / product).glob(pattern))
    installed.netforge("verify", "site/site", "column/columns", "game/levels.json")
