"""Real processes, killed, interrupted and starved of disk."""

import os
import resource
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

from tests.factory.processes import (
    ENDLESS,
    both_workers,
    has_lines,
    is_alive,
    started,
    wait_for,
    workers_of,
)
from tests.support import run_cli

METHODS = pytest.mark.parametrize("method", ["fork", "spawn"])
MANY = ("generate", "net", "--size", 9, "--count", 10**9, "--seed", "s", "--format", "jsonl")


def read_bytes(process, count):
    data = bytearray()
    while len(data) < count:
        piece = process.stdout.read(count - len(data))
        assert piece, process.stderr.read()
        data += piece
    return data


@METHODS
def test_a_killed_workers_chunks_are_made_again(method):
    with started(*MANY, "--jobs", 2, env={"NETFORGE_START_METHOD": method}) as process:
        output = bytearray()
        while not (workers := workers_of(process)):
            output += read_bytes(process, 1 << 16)
        output += read_bytes(process, 1 << 20)
        workers[0].kill()
        while len(set(workers_of(process)) - {workers[0]}) < 2:
            output += read_bytes(process, 1 << 16)
        output += read_bytes(process, 1 << 23)
    with started(*MANY, "--jobs", 1) as undisturbed:
        assert read_bytes(undisturbed, len(output)) == output


def test_a_worker_that_keeps_dying_ends_the_run(tmp_path):
    def kill_workers():
        for worker in workers_of(process):
            with suppress(psutil.NoSuchProcess):
                worker.kill()
        return process.poll() is not None

    with started(*ENDLESS, "--jobs", 2, "-o", tmp_path / "pack.json") as process:
        wait_for(kill_workers)
        assert process.returncode == 1
        assert process.stderr.read().startswith(b"Error: a worker keeps dying")
    assert list(tmp_path.iterdir()) == []


@METHODS
@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)], ids=["^C", "term"]
)
def test_an_interrupt_leaves_no_traceback_process_or_file(method, send, number, tmp_path):
    env = {"NETFORGE_START_METHOD": method}
    with started(*ENDLESS, "--jobs", 2, "-o", tmp_path / "pack.json", env=env) as process:
        workers = both_workers(process)
        send(process.pid, number)
        assert process.communicate(timeout=30) == (b"", b"")
    assert process.returncode == 130
    assert not any(map(is_alive, workers))
    assert list(tmp_path.iterdir()) == []


@METHODS
def test_killing_the_parent_ends_its_workers_and_spares_the_old_file(method, tmp_path):
    pack = tmp_path / "pack.json"
    pack.write_text("old")
    env = {"NETFORGE_START_METHOD": method}
    with started(*ENDLESS, "--jobs", 2, "-o", pack, env=env) as process:
        workers = both_workers(process)
        wait_for(lambda: has_lines(tmp_path / "pack.json.partial", 20))
        process.kill()
        wait_for(lambda: not any(map(is_alive, workers)))
    assert pack.read_text() == "old"
    assert run_cli("generate", "net", "-o", pack).returncode == 0
    assert list(tmp_path.iterdir()) == [pack]


@pytest.mark.parametrize("name", ["pack.json", "pack.jsonl", "sheet.svg"])
def test_a_full_disk_spares_the_old_file(name, tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    path = tmp_path / name
    path.write_text("old")
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    result = run_cli("generate", "net", "-n", 30, "-o", path, preexec_fn=small_disk, env=env)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: cannot write {tmp_path}")
    assert path.read_text() == "old"
    resumable = ["pack.jsonl.partial"] * (name == "pack.jsonl")
    assert sorted(os.listdir(tmp_path)) == [name, *resumable]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_a_full_standard_output_is_one_error():
    with open("/dev/full", "wb") as full:
        result = run_cli(
            "generate", "net", capture_output=False, stdout=full, stderr=subprocess.PIPE
        )
    assert result.returncode == 1
    assert result.stderr == "Error: cannot write to standard output: No space left on device\n"


@pytest.mark.parametrize("output", [(), ("-o", "/dev/stdout"), ("--format", "text")])
def test_a_closed_pipe_ends_quietly(output):
    with started(*MANY, "--jobs", 2, *output) as process:
        read_bytes(process, 100_000)
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == 0


@pytest.mark.parametrize(
    "name", ["missing/pack.json", "file/pack.jsonl", "file/folder/", "x" * 300 + ".json", "loop"]
)
def test_an_unwritable_path_fails_before_the_work_starts(name, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    result = run_cli(*ENDLESS, "--format", "html", "-o", f"{tmp_path}/{name}", timeout=30)
    assert result.returncode == 2
    assert result.stderr.startswith("Error: cannot write")


def test_two_runs_cannot_write_one_file(tmp_path):
    pack = tmp_path / "pack.jsonl"
    with started(*ENDLESS, "--jobs", 1, "-o", pack):
        wait_for(lambda: has_lines(tmp_path / "pack.jsonl.partial", 1))
        result = run_cli("generate", "net", "-o", pack)
    assert result.returncode == 1
    assert "another run is writing" in result.stderr
