"""The server's routes beside its empty one, on a board of 100,000 simulated players' solves."""

import asyncio
import random
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import orjson
from sqlalchemy import Connection, insert

import netforge
from benchmarks.figures import Figure
from benchmarks.postgres import Postgres
from benchmarks.processes import NETFORGE
from netforge.server.storage import schema
from netforge.server.storage.database import Database
from netforge.server.storage.players import hash_of

SOLVES = 100_000
ROUNDS = 3  # each runs every route in turn, and the median ratio counts
REQUESTS = 2000  # of each route in a round
CONNECTIONS = 32
# What each round asks for, and the least share of the empty route's rate that it must reach.
TARGETS = {"reading a board": 1 / 10, "starting a clock": 0, "recording a solve": 1 / 20}


def request(path: str, player: int | None = None, body: object = None) -> bytes:
    content = b"" if body is None else orjson.dumps(body)
    head = f"{'POST' if content else 'GET'} /api/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    head += f"Authorization: Bearer token{player}\r\n" if player else ""
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


async def rate_of(port: int, requests: Sequence[bytes], expected: bytes) -> float:
    """Requests a second. Each answer must be a 200 that holds what is expected."""
    remaining = iter(requests)

    async def client() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            for one in remaining:
                writer.write(one)
                head = await reader.readuntil(b"\r\n\r\n")
                length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
                body = await reader.readexactly(int(length))
                if not head.startswith(b"HTTP/1.1 200") or expected not in body:
                    sys.exit(f"the server answered {(head + body).decode()}")

    began = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(CONNECTIONS)))
    return len(requests) / (time.perf_counter() - began)


def fill(connection: Connection, board: schema.Board) -> None:
    """The first SOLVES players have a time, and the rest have yet to start."""
    players = [
        {"token_hash": hash_of(f"token{player}"), "name": f"Player {player}"}
        for player in range(1, SOLVES + ROUNDS * REQUESTS + 1)
    ]
    connection.execute(insert(schema.players), players)
    draws = random.Random(1)
    times = [int(draws.lognormvariate(5.3, 0.6)) for _ in range(SOLVES)]  # about 200 seconds
    ranked = board._asdict() | {"status": schema.Status.RANKED.value, "started_ms": 0}
    attempts = [ranked | {"player_id": n, "seconds": one} for n, one in enumerate(times, 1)]
    connection.execute(insert(schema.attempts), attempts)
    tallies = [board._asdict() | {"seconds": s, "solves": n} for s, n in Counter(times).items()]
    connection.execute(insert(schema.tallies), tallies)
    if connection.dialect.name == "postgresql":  # as autovacuum would have while they played
        connection.exec_driver_sql("ANALYZE")


@contextmanager
def serving(site: Path, location: str) -> Iterator[int]:
    options = ["--port", "0", "--db", location, "--rate", "0", "--fastest", "0"]
    with subprocess.Popen([NETFORGE, "serve", site, *options], stderr=subprocess.PIPE) as server:
        try:
            said = server.stderr.readline().decode() if server.stderr else ""
            port = re.search(r"127\.0\.0\.1:(\d+)", said)
            yield int(port[1]) if port else sys.exit(f"the server did not start: {said}")
        finally:
            server.terminate()


def rounds(site: Path, location: str) -> Iterator[dict[str, float]]:
    puzzle = list(netforge.read(site))[2]
    board = schema.Board(puzzle["date"], puzzle["id"])
    start = {"date": board.day, "id": board.puzzle}
    solve = start | {"solution": puzzle["solution"]}
    with closing(Database(location, create=True)) as database:
        database.write(fill, board)
    with serving(site, location) as port:
        for number in range(ROUNDS):
            first = SOLVES + 1 + number * REQUESTS
            fresh, old = range(first, first + REQUESTS), range(1 + number, SOLVES, 50)
            path = f"boards/{board.day}/{board.puzzle}"
            loads = {
                "empty": ([request("ping")] * 5 * REQUESTS, b"{}"),
                "reading a board": ([request(path, one) for one in old], b'"you":{"rank":'),
                "starting a clock": ([request("starts", one, start) for one in fresh], b"playing"),
                "recording a solve": (
                    [request("solves", one, solve) for one in fresh],
                    b'"status":"ranked","repeat":false',
                ),
            }
            yield {name: asyncio.run(rate_of(port, *load)) for name, load in loads.items()}


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, closing(Postgres()) as postgres:
        site = Path(folder, "site")
        netforge.write_days(netforge.daily(), site, "html")
        for name, location in (
            ("SQLite", f"{site}.sqlite"),
            ("PostgreSQL", postgres.new_database()),
        ):
            rates = list(rounds(site, location))
            empty = median(one["empty"] for one in rates)
            for route, least in TARGETS.items():
                ratio = median(one[route] / one["empty"] for one in rates)
                text = f"{name}: rate of {route} ÷ the empty route's {empty:,.0f} a second"
                yield Figure(text, ratio, least)


if __name__ == "__main__":
    for figure in figures():
        print(figure, flush=True)
