"""A real `netforge serve` on loopback, whose clock the test sets, and simulated players of it."""

import http.client
import json
import multiprocessing
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import netforge
from tests.support import environment

UNLIMITED = ("--rate", 0, "--joins", 0)

# Nearly all of a server's start is imports, so each is forked from a process that has done them.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    ["netforge.cli", "netforge.server.web.running", "psycopg", "uvloop", __name__]
)


def run_command(arguments, clock, log):
    """The command as it is, but that the time comes from a file."""
    import netforge.cli

    def now():
        return float(clock.read_text())

    sys.stderr = os.fdopen(os.dup(log.fileno()), "w", buffering=1)
    sys.argv[1:] = map(str, arguments)
    with (
        patch("netforge.server.site.time", now),
        patch("netforge.server.web.guard.time", SimpleNamespace(monotonic=now)),
        # Or a busy machine would now and then send a page without the players' par.
        patch("netforge.server.web.pages.PAR_SECONDS", 60),
    ):
        netforge.cli.main()


def publish(site, first, days=1, **options):
    """Three small boards a day, of three kinds. They are returned with their solutions."""
    puzzles = [
        puzzle
        for kind, size in (("net", "3"), ("web", "2x3"), ("hashi", "5"))
        for puzzle in netforge.daily(first, days=days, kind=kind, size=size, level="easy")
    ]
    netforge.write_days(puzzles, site, "html", **{"solutions": False, "lang": "en"} | options)
    return puzzles


class Clock:
    def __init__(self, path):
        self.path = path
        self.set("2026-05-26T12:00Z")

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()
        self.advance(0)

    def advance(self, seconds):
        self.now = round(self.now + seconds, 3)
        draft = self.path.with_suffix(".draft")
        draft.write_text(str(self.now))
        draft.replace(self.path)


class Reply(NamedTuple):
    status: int
    body: object
    headers: object

    def __getitem__(self, key):
        assert self.status == 200, self.body
        return self.body[key]

    @property
    def refusal(self):
        assert self.body["detail"]
        return self.status, self.body["error"]


class Server:
    def __init__(self, site, db, clock, options=UNLIMITED, port=0):
        self.site, self.db, self.clock, self.options, self.port = site, db, clock, options, port
        self.start()

    def start(self):
        arguments = ["serve", self.site, "--port", self.port, *self.options]
        arguments += ["--db", self.db] if self.db else []
        reading, writing = FORKS.Pipe(duplex=False)
        self.process = FORKS.Process(
            target=run_command, args=(arguments, self.clock.path, writing), daemon=True
        )
        with reading, writing, patch.dict(os.environ, environment(), clear=True):
            self.process.start()
            self._stderr = os.fdopen(os.dup(reading.fileno()))
        said = self._stderr.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/", said)
        assert found, said + self._stderr.read()
        self._log = ThreadPoolExecutor(1).submit(self._stderr.read)
        self.address, self.port = found[1], int(found[2])

    def kill(self):
        """As `kill -9`."""
        self.process.kill()
        self.process.join()
        with self._stderr:
            self.log = self._log.result()
        assert "Traceback" not in self.log, self.log

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def call(self, method, path, body=None, token=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if token is not None:
            headers["Authorization"] = f"Bearer {token}"
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request(
                method, path, json.dumps(body) if isinstance(body, dict) else body, headers
            )
            reply = connection.getresponse()
            content = reply.read()
        is_json = content and reply.headers["content-type"] == "application/json"
        return Reply(reply.status, json.loads(content) if is_json else content, reply.headers)

    def join(self, name="Ada"):
        reply = self.call("POST", "/api/players", {"name": name})
        return Player(self, reply["token"], reply["player"])

    def board(self, puzzle, token=None):
        return self.call("GET", f"/api/boards/{puzzle['date']}/{puzzle['id']}", token=token)

    def race(self, puzzle, times):
        """Simulated players, who all start at once and take these times."""
        players = [self.join(f"Runner {number}") for number in range(len(times))]
        for player in players:
            assert player.start(puzzle)["status"] == "playing"
        began = self.clock.now
        for seconds, number in sorted(zip(times, range(len(times)), strict=True)):
            self.clock.advance(began + seconds - self.clock.now)
            assert players[number].solve(puzzle)["seconds"] == int(seconds)
        return players


class Player(NamedTuple):
    server: Server
    token: str
    number: int = 0

    def call(self, method, path, body=None):
        return self.server.call(method, f"/api/{path}", body, self.token)

    def start(self, puzzle, **more):
        return self.call("POST", "starts", {"date": puzzle["date"], "id": puzzle["id"], **more})

    def solve(self, puzzle, **more):
        body = {key: puzzle[key] for key in ("date", "id", "solution")}
        return self.call("POST", "solves", body | more)

    def play(self, puzzle, seconds, **more):
        assert self.start(puzzle).status == 200
        self.server.clock.advance(seconds)
        return self.solve(puzzle, **more)

    def group_board(self, group, puzzle):
        return self.call("GET", f"groups/{group}/boards/{puzzle['date']}/{puzzle['id']}")


def rows(board):
    return [(entry["rank"], entry["name"], entry["seconds"]) for entry in board["entries"]]
