"""The site's pages are made afresh from its packs, so that they hold only what may be seen now."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from hashlib import blake2b

from fastapi import FastAPI, Request, Response
from sqlalchemy import Connection

from netforge.core.puzzle import Puzzle
from netforge.packs.names import ARCHIVE_NAME, FRONT_NAME
from netforge.player import progress_key
from netforge.player.home_screen import MEDIA_TYPES
from netforge.player.leaderboards import as_served
from netforge.player.site_pages import SitePages
from netforge.publish.addresses import OWN_SERVER
from netforge.server.errors import DatabaseDown, Refusal
from netforge.server.house_style import HouseStyle
from netforge.server.site import ServedSite, Version
from netforge.server.storage.boards import Summary, WorldBoards
from netforge.server.storage.schema import Board
from netforge.server.web.offload import Batches, Offload
from netforge.server.web.sessions import token_in_cookie

Summaries = dict[Board, Summary]

PAR_SECONDS = 0.5  # A page waits this long for the database, and then goes with the pack's par.
REMEMBERED_PAGES = 100
HEADERS = {"cache-control": "private, no-cache", "x-content-type-options": "nosniff"}


class Pages:
    def __init__(self, site: ServedSite, offload: Offload, world: WorldBoards, hints: bool) -> None:
        self._site, self._world, self._hints = site, world, hints
        self._made: dict[str, tuple[Hashable, bytes]] = {}
        # With one thread, a crowd that arrives at midnight has the new page made once.
        self._maker = ThreadPoolExecutor(1, "pages")
        self._keys = cache(self._read_keys)
        self._summaries: Batches[list[Board], Summaries]
        self._summaries = Batches(partial(offload.read, self._summarise))

    def add_to(self, app: FastAPI) -> None:
        for path in ("/", "/{stem}.html"):
            app.add_api_route(path, self.page, methods=["GET", "HEAD"])
        for name in MEDIA_TYPES:
            app.add_api_route(f"/{name}", self.home_screen_file, methods=["GET", "HEAD"])

    async def home_screen_file(self, request: Request) -> Response:
        name = request.url.path.rpartition("/")[2]

        def make() -> bytes:  # A site that an earlier release built has no such file.
            built = self._site.contents(name)
            return built or self._site_pages(self._style_of(ARCHIVE_NAME)).home_screen_files()[name]

        return Response(await self._cached(name, None, make), 200, HEADERS, MEDIA_TYPES[name])

    async def page(self, request: Request) -> Response:
        name = f"{request.path_params['stem']}.html" if request.path_params else FRONT_NAME
        if name in (FRONT_NAME, ARCHIVE_NAME):
            sources = (self._site.latest_day(), self._site.version_of("."))
            page = await self._cached(name, sources, partial(self._listing, name))
        else:
            day = name.removesuffix(".html")
            page = await self._day(day)
            page = as_served(page, await self._pars(day), bool(token_in_cookie(request)))
        headers = {"etag": f'"{blake2b(page, digest_size=12).hexdigest()}"', **HEADERS}
        if headers["etag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(page, headers=headers, media_type="text/html")

    async def refusal(self, path: str, status: int) -> Response:
        """Make the page that says why there is none at this path, and that leads home."""
        reason = "missing" if status == 404 else "unreadable"
        page = await self._cached(reason, None, partial(self._apology, reason))
        # The address is relative, since a proxy may have put the site in a folder.
        base = b'<head><base href="./%b">' % (b"../" * (path.count("/") - 1))
        return Response(page.replace(b"<head>", base, 1), status, HEADERS, "text/html")

    async def _day(self, day: str) -> bytes:
        name = f"{day}.html"
        try:
            puzzles = [daily.puzzle for daily in self._site.dailies(day).values()]
        except Refusal:  # The pack cannot be read just now, but play can go on.
            if name in self._made:
                return self._made[name][1]
            raise
        if not puzzles:
            raise _no_page()
        withheld = frozenset(() if self._hints else (puzzle["id"] for puzzle in puzzles))
        if day < self._site.earliest_rankable_day():
            # A small board may come round again, and an earlier day must not give it away.
            withheld &= self._site.rankable_ids()
        sources = (self._site.version_of(f"{day}.json"), withheld)
        return await self._cached(name, sources, partial(self._day_page, day, puzzles, withheld))

    async def _cached(self, name: str, sources: Hashable, make: Callable[[], bytes]) -> bytes:
        """Make a page again only if its `sources`, its file or the site's settings have changed."""
        state = (sources, self._site.version_of(name), self._site.settings_version())

        def kept() -> bytes:
            made_from, page = self._made.get(name, (None, b""))
            return page if made_from == state else b""

        def kept_or_made() -> bytes:
            self._made[name] = state, (page := kept() or make())
            if len(self._made) > REMEMBERED_PAGES:
                del self._made[next(iter(self._made))]
            return page

        return kept() or await asyncio.wrap_future(self._maker.submit(kept_or_made))

    def _styled(self, name: str, make: Callable[[SitePages], bytes]) -> bytes:
        """Make a page in the style of the one that the folder has under this name."""
        style = self._style_of(name)
        return style.applied_to(make(self._site_pages(style)))

    def _style_of(self, name: str) -> HouseStyle:
        built = self._site.contents(name) or self._site.contents(ARCHIVE_NAME)
        return HouseStyle(self._site.settings(), built)

    def _site_pages(self, style: HouseStyle) -> SitePages:
        title, midnight = self._site.settings().get("title"), self._site.midnight()
        return SitePages(title, midnight, style.words, style.theme, OWN_SERVER)

    def _day_page(self, day: str, puzzles: list[Puzzle], withheld: frozenset[str]) -> bytes:
        solutions = any("solution" in one for one in puzzles if one["id"] not in withheld)
        shown = [_unanswered(one) if one["id"] in withheld else one for one in puzzles]
        return self._styled(f"{day}.html", lambda pages: pages.day_page(day, shown, solutions))

    def _listing(self, name: str) -> bytes:
        """Make the front page or the archive of the days that have begun."""
        built = self._site.contents(name)
        if built and b"page-data" not in built:  # The owner has put a page of their own there.
            return built
        days = [day for day in self._site.days() if self._site.has_begun(day)]
        if not days:
            raise _no_page()
        if name == FRONT_NAME:
            return self._styled(name, lambda pages: pages.index_page(days))
        keys = {}
        for day in days:
            with suppress(Refusal):  # One damaged pack must not take the whole archive away.
                keys[day] = self._keys(day, self._site.version_of(f"{day}.json"))
        return self._styled(name, lambda pages: pages.archive_page(keys))

    def _read_keys(self, day: str, _version: Version) -> list[str]:
        return [progress_key(daily.puzzle) for daily in self._site.dailies(day).values()]

    def _apology(self, reason: str) -> bytes:
        return self._styled(ARCHIVE_NAME, lambda pages: pages.notice_page(f"server.page.{reason}"))

    async def _pars(self, day: str) -> dict[str, dict[str, int]]:
        with suppress(DatabaseDown, TimeoutError, Refusal):
            boards = [Board(day, id) for id in self._site.dailies(day)]
            found = await asyncio.wait_for(self._summaries.submit(boards), PAR_SECONDS)
            return {
                board.puzzle: {"par": par, "solves": found[board].solves}
                for board in boards
                if (par := found[board].par)
            }
        return {}

    def _summarise(self, connection: Connection, days: list[list[Board]]) -> list[Summaries]:
        return [self._world.summaries(connection, {one for day in days for one in day})] * len(days)


def _unanswered(puzzle: Puzzle) -> Puzzle:
    """Make a puzzle look graded but withheld, so that its page has no answer and no hints."""
    return {"difficulty": {}} | {key: puzzle[key] for key in puzzle if key != "solution"}


def _no_page() -> Refusal:
    return Refusal(404, "page", "there is no such page, or its day has not begun")
