"""A private PostgreSQL on loopback, in a temporary folder, for benchmarks and tests."""

import os
import pwd
import shutil
import socket
import subprocess
from glob import glob
from itertools import count
from tempfile import mkdtemp

import psycopg

# Debian keeps the server's programs off the PATH.
PROGRAMS = os.pathsep.join([*sorted(glob("/usr/lib/postgresql/*/bin")), os.environ["PATH"]])


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Postgres:
    def __init__(self) -> None:
        self.folder, self.port = mkdtemp(prefix="netforge-postgres-"), free_port()
        self._numbers = count(1)
        self._user = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None  # it refuses root
        if self._user is not None:
            os.chown(self.folder, self._user, -1)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "-U", "netforge", "-E", "UTF8", "--locale=C"
        )
        self.start()

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self.folder}/log", "-o", options)

    def stop(self) -> None:
        """As a crash would: nothing is written out first."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        server, name = f"postgresql://netforge@127.0.0.1:{self.port}", f"db{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def close(self) -> None:
        if os.path.exists(f"{self.folder}/data/postmaster.pid"):
            self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program: str, *arguments: str) -> None:
        path = shutil.which(program, path=PROGRAMS) or program
        command = [path, "-D", f"{self.folder}/data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self.folder, capture_output=True)
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr.decode()}")
