"""The site's pages. Only three sorts of name are ever looked up, so no other file can leak."""

from __future__ import annotations

import asyncio
import re
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import blake2b
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from sqlalchemy import Connection

from netforge.player.document import script_json
from netforge.player.leaderboards import EXTENSIONS, as_served, has_leaderboards, with_leaderboards
from netforge.player.site_pages import SitePages
from netforge.publish.addresses import OWN_SERVER
from netforge.publish.stamps import ARCHIVE_NAME, FIND_DATA, FRONT_NAME, page_data
from netforge.server.errors import DatabaseDown, Refusal
from netforge.server.site import REMEMBERED_DAYS, ServedSite, Version
from netforge.server.storage.boards import Summary, WorldBoards
from netforge.server.storage.schema import Board
from netforge.server.web.offload import Batches, Offload
from netforge.words import LANGUAGES, catalogue

Summaries = dict[Board, Summary]

PAR_SECONDS = 0.5  # how long a page waits for the database before it goes out with the pack's par


class Pages:
    def __init__(self, site: ServedSite, offload: Offload, world: WorldBoards) -> None:
        self._site, self._world = site, world
        self._listings = lru_cache(2)(self._listing)
        self._days = lru_cache(REMEMBERED_DAYS)(self._day_page)
        self._summaries: Batches[list[Board], Summaries]
        self._summaries = Batches(partial(offload.read, self._summarise))

    def add_to(self, app: FastAPI) -> None:
        for path in ("/", "/{stem}.html"):
            app.add_api_route(path, self.page, methods=["GET", "HEAD"])

    async def page(self, request: Request) -> Response:
        name = f"{request.path_params['stem']}.html" if request.path_params else FRONT_NAME
        day = name.removesuffix(".html")
        try:
            if name in (FRONT_NAME, ARCHIVE_NAME):
                page = await asyncio.to_thread(
                    self._listings, name, self._site.latest_day(), self._site.version_of(name)
                )
            elif self._site.has_begun(day):
                page = await self._day_as_served(day)
            else:
                raise FileNotFoundError
        except OSError:
            raise Refusal(404, "page", "there is no such page, or its day has not begun") from None
        tag = f'"{blake2b(page, digest_size=12).hexdigest()}"'
        headers = {"etag": tag, "cache-control": "no-cache", "x-content-type-options": "nosniff"}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(page, headers=headers, media_type="text/html")

    async def _day_as_served(self, day: str) -> bytes:
        name, version = f"{day}.html", self._site.version_of
        try:
            page = await asyncio.to_thread(self._days, day, version(name), version(f"{day}.json"))
            return as_served(page, await self._pars(day))
        except Refusal:  # its pack cannot be read, but play goes on
            return as_served(await asyncio.to_thread((self._site.folder / name).read_bytes), {})

    def _listing(self, name: str, latest: str, _version: Version) -> bytes:
        """The front page or the archive, without the days that have not begun."""
        page = (self._site.folder / name).read_bytes()
        found = re.search(FIND_DATA, page)
        if not found:  # the owner's own
            return page
        data = orjson.loads(found[1])
        days = data.get("days", [])
        begun = [day for day in days if day <= latest]
        if days and not begun:
            raise FileNotFoundError
        if name == FRONT_NAME and begun and "language" not in data:
            return _site_of(data).index_page(begun)  # release 1.0's would drop an invitation
        data["days"] = {day: days[day] for day in begun} if isinstance(days, dict) else begun
        return page.replace(found[1], script_json(data).encode(), 1)

    def _day_page(self, day: str, *_versions: Version) -> bytes:
        path = self._site.folder / f"{day}.html"
        page, data = path.read_bytes(), page_data(path)
        puzzles = [daily.puzzle for daily in self._site.dailies(day).values()]
        if has_leaderboards(page) or not (puzzles and "site" in data):
            return page
        if EXTENSIONS not in page:  # release 1.0's have no place for them, so it is made afresh
            solutions = any("steps" in entry for entry in data["puzzles"])
            page = _site_of(data).day_page(day, puzzles, solutions)
        language = data.get("language", "").partition("-")[0]
        words = catalogue(language if language in LANGUAGES else None)
        return with_leaderboards(page, OWN_SERVER, words)

    async def _pars(self, day: str) -> dict[str, dict[str, int]]:
        boards = [Board(day, id) for id in self._site.dailies(day)]
        with suppress(DatabaseDown, TimeoutError):
            found = await asyncio.wait_for(self._summaries.submit(boards), PAR_SECONDS)
            return {
                board.puzzle: {"par": par, "solves": found[board].solves}
                for board in boards
                if (par := found[board].par)
            }
        return {}

    def _summarise(self, connection: Connection, days: list[list[Board]]) -> list[Summaries]:
        return [self._world.summaries(connection, {one for day in days for one in day})] * len(days)


def _site_of(data: dict[str, Any]) -> SitePages:
    """For making a page of release 1.0 afresh, from what it gives its scripts."""
    return SitePages(data["title"], data["site"]["midnight"])
