from types import SimpleNamespace

import orjson
import pytest

import netforge
from netforge.factory.pools import dispatch, processes
from tests.support import run_cli

REQUESTS = [
    lambda **crew: netforge.generate("net", seed="s", size=4, level="easy", count=900, **crew),
    lambda **crew: netforge.generate("web", seed="s", level="easy,medium", count=30, **crew),
    lambda **crew: netforge.generate("hashi", seed="s", salt="t", start=9, count=30, **crew),
    lambda **crew: netforge.daily("2026-05-25", days=14, **crew),
]


@pytest.fixture
def hired(monkeypatch):
    """Start workers however little work there is, and list them."""
    monkeypatch.setattr(dispatch, "_worth_workers", lambda *_: True)
    started, hire = [], processes.Workers._hire
    monkeypatch.setattr(processes.Workers, "_hire", lambda pool: started.append(hire(pool)))
    return started


@pytest.mark.parametrize(("method", "jobs"), [("fork", 2), ("fork", 5), ("spawn", 2)])
@pytest.mark.parametrize("make", REQUESTS, ids=["net", "web", "hashi", "daily"])
def test_workers_change_nothing(make, method, jobs, hired, monkeypatch):
    monkeypatch.setenv("NETFORGE_START_METHOD", method)
    assert orjson.dumps(list(make(jobs=jobs))) == orjson.dumps(list(make(jobs=1)))
    assert [worker.process.is_alive() for worker in hired] == [False] * jobs
    assert {worker.process._start_method for worker in hired} == {method}


def test_a_chunk_too_large_for_its_tray_goes_by_the_pipe(hired, monkeypatch):
    monkeypatch.setattr(processes, "TRAY_BYTES", 4096)
    assert list(REQUESTS[0](jobs=2)) == list(REQUESTS[0](jobs=1))
    assert hired


def test_a_series_runs_dry_at_the_same_puzzle_with_workers(hired):
    def refusal(jobs):
        with pytest.raises(netforge.WorkError, match="ask for fewer") as caught:
            list(netforge.generate("net", seed="s", size=3, level="easy", count=9999, jobs=jobs))
        return str(caught.value)

    assert refusal(3) == refusal(1)
    assert hired


def test_workers_end_when_the_puzzles_are_no_longer_wanted(hired):
    puzzles = netforge.generate("net", count=10**9, jobs=2)
    next(puzzles)
    assert all(worker.process.is_alive() for worker in hired)
    del puzzles
    assert [worker.process.is_alive() for worker in hired] == [False, False]


@pytest.mark.parametrize(
    "env",
    [
        {"PYTHONHASHSEED": "0", "TZ": "Pacific/Kiritimati"},
        {"PYTHONHASHSEED": "1", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        {"PYTHONHASHSEED": "4242", "PYTHONIOENCODING": "latin-1", "PYTHONUNBUFFERED": "1"},
    ],
)
def test_the_command_in_any_environment_gives_the_bytes_of_the_api(env, tmp_path):
    calls = {
        ("daily", "2026-05-31", "--salt", "sél"): netforge.daily("2026-05-31", salt="sél"),
        ("generate", "hashi", "--seed", "Ω", "-n", 5): netforge.generate(
            "hashi", seed="Ω", count=5
        ),
    }
    for arguments, puzzles in calls.items():
        netforge.write(puzzles, tmp_path / "api.json")
        printed = run_cli(*arguments, env=env, encoding=None).stdout
        assert printed == (tmp_path / "api.json").read_bytes()


def test_a_containers_quota_caps_the_default_jobs(tmp_path):
    quota = tmp_path / "cpu.max"
    unlimited = dispatch.usable_cores(str(quota))
    for text, expected in [("max 100000\n", unlimited), ("50000 100000\n", 1)]:
        quota.write_text(text)
        assert dispatch.usable_cores(str(quota)) == expected


@pytest.mark.parametrize(
    ("platform", "method", "width"),
    [("linux", "fork", 100), ("darwin", "spawn", 100), ("win32", "spawn", 60)],
)
def test_workers_suit_the_platform(platform, method, width, monkeypatch):
    monkeypatch.delenv("NETFORGE_START_METHOD", raising=False)
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform=platform))
    pool = processes.Workers(None, 100)
    assert (pool.context.get_start_method(), pool.width) == (method, width)
