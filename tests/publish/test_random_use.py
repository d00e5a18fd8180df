"""Whatever is run, killed or edited in one folder, no user's byte is lost and no answer leaks."""

import os
import random
import shutil
import warnings
from itertools import count

import pytest
from click.testing import CliRunner

import netforge
from netforge.cli.root import root
from tests.cli.invoking import files_in
from tests.support import ROOT

DAYS = ["2026-05-26", "2026-05-27", "2026-05-28"]
FORMATS = ["json", "jsonl", "svg", "text", "html", "tatham", "column-svg"]
OPTIONS = [
    *(["--no-solutions"], ["--no-solutions"], ["--solutions"], ["--hints"], ["--force"]),
    *(["--title", "Mine"], ["--model", "1"], ["--style", "pencil"], ["--size", "4", "--force"]),
]
USERS_NAMES = [
    *("{}-1-net-5x5.png", "{}-1-net-5x5.txt", "solutions/{}-1-net-5x5.svg", "{}.tatham.txt"),
    *("{}.html", "pack-0001-net-5x5.svg", "index.html", "notes.txt"),
]
KILLED = 9


def run(arguments, dying_at=None):
    """Run in a child that dies, with no cleaning up, at its Nth change to a file's name."""
    if dying_at is None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return CliRunner().invoke(root, arguments, catch_exceptions=False).exit_code
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    changes = count()

    def deadly(change):
        return lambda *paths: os._exit(KILLED) if next(changes) == dying_at else change(*paths)

    os.replace, os.unlink = deadly(os.replace), deadly(os.unlink)
    try:
        os._exit(run(arguments))
    finally:
        os._exit(70)


def command(chance, is_daily):
    """Some arguments, and the stems of the packs that they write."""
    first, length = chance.randrange(2), chance.randint(1, 2)
    stems = DAYS[first : first + length] if is_daily else ["pack"]
    words = ["daily", stems[0], "--days", str(length)] if is_daily else ["generate", "net"]
    words += ["--size", "5", "-j1", *([] if is_daily else ["--seed", chance.choice("ab")])]
    words += ["--format", chance.choice(FORMATS)] if chance.random() < 0.6 else []
    for option in chance.sample(OPTIONS, chance.randint(0, 2)):
        words += [word for word in option if is_daily or word != "--force"]
    return words, stems


def meddle(chance, folder, mine, number):
    """Add, edit or delete a file as a user might, and note in `mine` what is then theirs."""
    there = [name for name in files_in(folder) if not name.startswith(".")]
    if there and chance.random() < 0.5:
        name = chance.choice([*mine] if mine and chance.random() < 0.8 else there)
        (folder / name).unlink()
        mine.pop(name, None)
        return
    name = chance.choice(there if there and chance.random() < 0.5 else USERS_NAMES)
    path = folder / (name := name.format(chance.choice(DAYS)))
    path.parent.mkdir(exist_ok=True)
    mine[name] = (path.read_bytes() if path.exists() else b"") + b"note %d\n" % number
    path.write_bytes(mine[name])


def leaks(folder, withheld, mine):
    """Names of files that have an answer to one of these packs. A user's later file is theirs."""
    for name, (data, *_) in files_in(folder).items():
        stem = "pack" if name == "index.html" else os.path.basename(name)
        is_telling = b'"solution":[' in data or b'"steps":' in data
        is_answer = name.startswith("solutions/") and name not in mine
        if stem.startswith(tuple(withheld)) and (is_telling or is_answer):
            yield name
    if (folder / ".netforge-draft").exists():
        yield ".netforge-draft"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="a kill is made by forking")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("seed", range(int(os.environ.get("NETFORGE_SEEDS", 12))))
def test_random_commands_kills_and_edits(seed, tmp_path):
    chance, is_daily, folder = random.Random(seed), seed % 3 > 0, tmp_path / "folder"
    old = ROOT / "tests/release/version1" / ("site" if is_daily else "pictures")
    shutil.copytree(old, folder) if seed % 4 == 3 else folder.mkdir()
    mine, withheld, statuses = {}, set(), set()
    for step in range(30):
        if chance.random() < 0.25:
            meddle(chance, folder, mine, step)
            continue
        words, stems = command(chance, is_daily)
        before = files_in(folder)
        status = run([*words, "-o", str(folder)], chance.randrange(6) if step % 3 == 0 else None)
        statuses.add(status)
        after = files_in(folder)
        assert status in (0, 1, 2, KILLED), words
        assert all(after.get(name, [None])[0] == mine[name] for name in mine), words
        if status in (1, 2):
            assert all(after[name] == before[name] for name in before if name[0] != "."), words
            continue
        answers = [word for word in words if word.endswith("solutions")]
        if answers[-1:] == ["--solutions"]:
            withheld -= set(stems)
        elif answers and status == 0:
            withheld |= set(stems)
        # A day that the user deleted is made afresh, by the folder's latest choice.
        withheld -= {stem for stem in stems if not answers and f"{stem}.json" not in before}
        if status == 0:
            assert list(leaks(folder, withheld, mine)) == [], words
            assert netforge.verify([folder / f"{stem}.json" for stem in stems]).ok
    assert 0 in statuses
