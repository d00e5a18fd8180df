"""A real Dask scheduler and worker processes, all on loopback."""

import itertools
import os
import signal
import socket

import pytest

import netforge
from netforge import WorkError
from netforge.factory.pools import cluster
from netforge.factory.series import series_of
from tests.factory.processes import wait_for
from tests.support import ROOT, run_cli

distributed = pytest.importorskip("distributed")


@pytest.fixture
def start_cluster(tmp_path):
    clusters = []

    def start(workers):
        clusters.append(
            distributed.LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
                worker_dashboard_address="127.0.0.1:0",
                local_directory=str(tmp_path),
                env={"PYTHONPATH": str(ROOT)},
                silence_logs=60,
            )
        )
        return clusters[-1]

    yield start
    for one in clusters:
        one.close()


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed_midway(start_cluster):
    running = start_cluster(2)
    address = running.scheduler_address
    for request in (
        ("daily", "2026-05-25", "--days", 7),
        ("generate", "net", "--seed", 1, "-n", 99),
    ):
        result = run_cli(*request, "--scheduler", address)
        assert (result.returncode, result.stdout) == (0, run_cli(*request).stdout)

    options = {"seed": "s", "salt": "t", "size": 9, "level": "hard", "count": 1500}
    puzzles = netforge.generate("net", scheduler=address, **options)
    made = list(itertools.islice(puzzles, 100))
    os.kill(running.workers[0].pid, signal.SIGKILL)
    assert [*made, *puzzles] == list(netforge.generate("net", **options))


def test_a_worker_with_another_generator_is_refused_whenever_it_joins(start_cluster, monkeypatch):
    running = start_cluster(1)
    with distributed.Client(running, set_as_default=False) as client:
        client.run(exec, "import netforge.core.versions as v; v.GENERATORS = (1, 2)", {})
    for _ in ("at the start", "later"):
        with pytest.raises(WorkError, match=r"has generator 2 .* needs generator 1"):
            list(netforge.generate("net", scheduler=running.scheduler_address))
        monkeypatch.setattr(cluster.Cluster, "_check_workers", lambda _: None)


def test_a_cluster_without_workers_is_not_waited_on_for_ever(start_cluster, monkeypatch):
    monkeypatch.setattr(cluster, "IDLE_SECONDS", 0.1)
    with pytest.raises(WorkError, match="no workers"):
        list(netforge.generate("net", scheduler=start_cluster(0).scheduler_address))


def test_losing_the_scheduler_is_an_error(start_cluster):
    running = start_cluster(0)
    job = series_of("net", {}, "s")
    pool = cluster.Cluster(job, running.scheduler_address)
    pool.submit(0, 1)
    running.close()
    with pytest.raises(WorkError, match="lost the scheduler"):
        wait_for(pool.collect)
    pool.close()


def test_an_address_where_nothing_answers_is_an_error(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(WorkError, match="no Dask scheduler answers"):
            list(netforge.generate("net", scheduler=address))
