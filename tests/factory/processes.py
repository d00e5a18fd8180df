"""Starting netforge as a real process, and watching its workers."""

import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

from tests.support import NETFORGE, environment

ENDLESS = ("generate", "net", "--size", 25, "--level", "hard", "--count", 10**9, "--seed", "s")


@contextmanager
def started(*arguments, env=None, **options):
    """In a process group of its own, as a shell would start it."""
    process = subprocess.Popen(
        [*NETFORGE, *map(str, arguments)],
        env=environment(**(env or {})),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        bufsize=0,
        start_new_session=True,
    )
    with process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def workers_of(process):
    workers = []
    with suppress(psutil.Error):
        for child in psutil.Process(process.pid).children():
            with suppress(psutil.Error):
                if is_alive(child) and "resource_tracker" not in " ".join(child.cmdline()):
                    workers.append(child)
    return workers


def both_workers(process):
    return wait_for(lambda: len(workers := workers_of(process)) == 2 and workers)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def has_lines(path, count):
    return path.exists() and path.read_bytes().count(b"\n") >= count
