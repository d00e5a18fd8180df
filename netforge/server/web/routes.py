"""These are the routes under /api/, which docs/leaderboards.md describes."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from sqlalchemy import Connection

from netforge.server.errors import Refusal
from netforge.server.settings import GROUP_NAME, LATE_SECONDS, PLAYER_NAME, SOLVE_BYTES
from netforge.server.site import ServedSite
from netforge.server.storage import attempts, boards, groups, players
from netforge.server.storage.schema import Board, Status
from netforge.server.web import messages
from netforge.server.web.messages import answer, body_of, checked_name, token_of
from netforge.server.web.offload import Batches, Offload


class Routes:
    def __init__(self, site: ServedSite, offload: Offload, fastest: float) -> None:
        self._site, self._offload, self._fastest = site, offload, fastest
        self.world = boards.WorldBoards()
        self._looks: Batches[boards.Look, boards.Entry]
        self._looks = Batches(partial(offload.read, self.world.read))
        self._starts: Batches[attempts.Start, boards.Entry]
        self._starts = Batches(partial(offload.write, attempts.start))
        self._solves: Batches[attempts.Solve, boards.Entry]
        self._solves = Batches(partial(offload.write, attempts.record))

    def add_to(self, app: FastAPI) -> None:
        for method, path, endpoint in (
            ("GET", "ping", self.ping),
            ("GET", "boards/{date}/{id}", self.world_board),
            ("POST", "solves", self.solve),
            ("POST", "starts", self.start),
            ("GET", "groups/{group}/boards/{date}/{id}", self.group_board),
            ("GET", "attempts/{date}", self.list_attempts),
            ("POST", "players", self.join),
            ("GET", "players/me", self.describe_player),
            ("PATCH", "players/me", self.rename),
            ("DELETE", "players/me", self.delete_player),
            ("POST", "groups", self.create_group),
            ("POST", "groups/invitation", self.describe_invitation),
            ("POST", "groups/join", self.join_group),
            ("DELETE", "groups/{group}/members/me", self.leave_group),
            ("GET", "health", self.health),
        ):
            app.add_api_route(f"/api/{path}", endpoint, methods=[method])

    async def ping(self) -> Response:
        return answer({})

    async def health(self) -> Response:
        await self._offload.read(players.name_of, 0)
        return answer({})

    async def join(self, request: Request) -> Response:
        name = await _name_in(request, PLAYER_NAME)
        return answer(await self._offload.write(players.add, name))

    async def describe_player(self, request: Request) -> Response:
        return await self._read(token_of(request), _description)

    async def rename(self, request: Request) -> Response:
        token = await self._known_token(request)
        return await self._write(token, _renamed, await _name_in(request, PLAYER_NAME))

    async def delete_player(self, request: Request) -> Response:
        return await self._write(token_of(request), attempts.remove_player)

    async def create_group(self, request: Request) -> Response:
        token = await self._known_token(request)
        return await self._write(token, groups.create, await _name_in(request, GROUP_NAME))

    async def describe_invitation(self, request: Request) -> Response:
        """Name an invitation's group. It is a POST so that no proxy's log holds the secret."""
        body = await body_of(request, messages.Invited)
        return answer(await self._offload.read(groups.invited_to, body.invite))

    async def join_group(self, request: Request) -> Response:
        token = await self._known_token(request)
        body = await body_of(request, messages.Invited)
        return await self._write(token, groups.join, body.invite)

    async def leave_group(self, request: Request, group: str) -> Response:
        return await self._write(token_of(request), groups.leave, _group_number(group))

    async def start(self, request: Request) -> Response:
        async with self._token_first(request) as token:
            body = await body_of(request, messages.Started)
            board = self._board(body.date, body.id)
        if not self._site.is_today(body.date) or body.today not in (None, body.date):
            status = Status.OTHER_DAY
        else:
            status = Status.SEEN if body.seen else Status.PLAYING
        start = attempts.Start(board, token, self._site.now_ms(), status, body.hinted)
        return answer(await self._starts.submit(start))

    async def solve(self, request: Request) -> Response:
        async with self._token_first(request) as token:
            body = await body_of(request, messages.Solved, SOLVE_BYTES)
            arrived_ms = self._site.now_ms()
            daily = self._site.puzzle(body.date, body.id)
        # The wait is only the browser's word, so it can unrank a time but never shorten one.
        is_late = body.waited > LATE_SECONDS or body.date < self._site.earliest_rankable_day()
        if not daily.has_passed(body.solution):
            await self._known_token(request)  # a check is work, which a stranger cannot ask for
            await asyncio.to_thread(daily.check, body.solution)
        least_ms = 1000 * self._fastest * daily.par
        board = Board(body.date, body.id)
        solve = attempts.Solve(board, token, arrived_ms, body.hinted, least_ms, is_late)
        return answer(await self._solves.submit(solve))

    async def list_attempts(self, request: Request, date: str) -> Response:
        day = date if self._site.has_begun(date) else ""
        is_closed = day < self._site.earliest_rankable_day()
        now_ms = self._site.now_ms()
        return await self._read(token_of(request), attempts.of_day, day, now_ms, is_closed)

    async def world_board(self, request: Request) -> Response:
        token = token_of(request) if "authorization" in request.headers else None
        board = self._board(request.path_params["date"], request.path_params["id"])
        return answer(await self._looks.submit(boards.Look(board, token)))

    async def group_board(self, request: Request, group: str, date: str, id: str) -> Response:
        async with self._token_first(request) as token:
            board = self._board(date, id)
        return await self._read(token, boards.group_board, _group_number(group), board)

    def _board(self, date: str, id: str) -> Board:
        self._site.puzzle(date, id)
        return Board(date, id)

    async def _known_token(self, request: Request) -> str:
        """An unknown token is refused ahead of anything else that is wrong with a request."""
        token = token_of(request)
        await self._offload.read(players.identify, token)
        return token

    @asynccontextmanager
    async def _token_first(self, request: Request) -> AsyncIterator[str]:
        """Give the token. If the block refuses the request, an unknown token is blamed first."""
        token = token_of(request)
        try:
            yield token
        except Refusal:
            await self._known_token(request)
            raise

    async def _read(self, token: str, work: Callable[..., object], *arguments: Any) -> Response:
        return answer(await self._offload.read(_as_player, token, work, arguments))

    async def _write(self, token: str, work: Callable[..., object], *arguments: Any) -> Response:
        return answer(await self._offload.write(_as_player, token, work, arguments))


async def _name_in(request: Request, longest: int) -> str:
    return checked_name((await body_of(request, messages.Named)).name, longest)


def _group_number(text: str) -> int:
    """Read a group's number. Any other text gives 0, which no group has."""
    return int(text) if text.isdecimal() and len(text) <= 10 else 0


def _as_player(
    connection: Connection, token: str, work: Callable[..., object], arguments: tuple[Any, ...]
) -> object:
    return work(connection, players.identify(connection, token), *arguments) or {}


def _description(connection: Connection, player: int) -> dict[str, object]:
    name = players.name_of(connection, player)
    return {"player": player, "name": name, "groups": groups.listed(connection, player)}


def _renamed(connection: Connection, player: int, name: str) -> dict[str, object]:
    players.rename(connection, player, name)
    return _description(connection, player)
