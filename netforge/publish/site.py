"""A static site, written beside a folder's day packs."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from netforge.core.progress import progress_bar
from netforge.factory.pools.dispatch import Crew, ordered_chunks
from netforge.packs.names import ARCHIVE_NAME, FRONT_NAME
from netforge.packs.reading import read_puzzles
from netforge.packs.writing import decoded
from netforge.publish.built_pages import is_page_of, stored_settings
from netforge.publish.folders import Folder, Packs
from netforge.publish.gate import holds
from netforge.publish.options import Options
from netforge.publish.record import Record

if TYPE_CHECKING:
    from netforge.player.site_pages import SitePages

Built = tuple[str, list[str], bytes | None, str]  # a day, its keys, any new page, and its build


def site_in(folder: Folder, days: list[str], written: Packs) -> SiteJob | None:
    """Return the site that this run must leave whole, whatever the run's format."""
    record = folder.record
    if folder.output.format.layout != "page" and stored_settings(folder.path) is None:
        return None
    for name in (FRONT_NAME, ARCHIVE_NAME):
        _adopt_page(record, name)
    for name in (FRONT_NAME, ARCHIVE_NAME, *(f"{day}.html" for day in written)):
        record.check(name)
    for day in days:  # The archive needs every pack, so a broken one must stop the run now.
        if day not in written and not record.entry(f"{day}.json"):
            list(read_puzzles([folder.path / f"{day}.json"]))
    builds = {day: (record.entry(f"{day}.html") or {}).get("build") for day in written}
    return SiteJob(folder.path, folder.output.options, days, written, builds)


def _adopt_page(record: Record, name: str) -> None:
    if name not in record.entries and (path := record.folder / name).is_file():
        from netforge.publish.adoption import is_page

        if is_page(path.read_bytes(), []):
            record.adopt(name)


class SiteJob(NamedTuple):
    """This job gives each day's keys for the archive, and its page if that is due."""

    folder: Path
    options: Options
    days: list[str]
    # The pages of this run's packs must be as this run would build them. Any other day's page is
    # left alone unless it is missing or stale.
    written: Packs
    builds: dict[str, str | None]  # Each is a hash of all that went into the page now there.

    @property
    def settings(self) -> dict[str, Any]:
        """Return what the folder's index says of the site. It names none of the user's files."""
        options = self.options
        return {
            "title": options.title,
            "midnight": options.midnight,
            "lang": options.lang.language if options.lang.is_shipped else "file",
            "theme": "theme" in options.chosen,
        } | ({"server": options.server} if options.server else {})

    def write(self, folder: Folder, crew: Crew) -> None:
        record, keys = folder.record, {}
        chunks = ordered_chunks(
            self, self.prepare(), 0, lambda: len(self.days), Crew(crew.jobs, None)
        )
        with closing(chunks), progress_bar(len(self.days), "pages") as progress:
            for chunk in chunks:
                for day, day_keys, page, build in chunk:
                    keys[day] = day_keys
                    if page is not None:
                        folder.adopt(day)
                        if record.may_replace(f"{day}.html"):
                            record.write(f"{day}.html", [page], build=build)
                progress.update(len(chunk))
        for name, data in self._pages().home_screen_files().items():
            # An owner may have put in an icon of their own, which stays.
            if name not in record.entries and (self.folder / name).is_file():
                from netforge.publish.adoption import is_like_json

                if is_like_json((self.folder / name).read_bytes(), data):
                    record.adopt(name)
            if record.may_replace(name) or holds(self.folder / name, data):
                record.write(name, [data])
        # These come last, so that they never link to a page that is not there yet.
        record.write(ARCHIVE_NAME, [self._pages().archive_page(keys)])
        record.write(FRONT_NAME, [self._pages().index_page(self.days)])

    def prepare(self) -> Callable[[int, int], list[Built]]:
        pages = self._pages()
        day = partial(self._day, pages, pages.fingerprint())
        return lambda start, count: list(map(day, self.days[start : start + count]))

    def _day(self, pages: SitePages, fingerprint: bytes, day: str) -> Built:
        from netforge.player import progress_key

        pack, page = self.folder / f"{day}.json", self.folder / f"{day}.html"
        puzzles = list(decoded(self.written[day]) if day in self.written else read_puzzles([pack]))
        build = blake2b(fingerprint + pack.read_bytes(), digest_size=8).hexdigest()
        if self.builds.get(day) or (day in self.written and self.options.given):
            is_right = self.builds[day] == build and page.exists()
        else:
            is_right = is_page_of(page, puzzles)
        # Hints would give away the answers that a pack leaves out.
        solutions = any("solution" in puzzle for puzzle in puzzles)
        built = None if is_right else pages.day_page(day, puzzles, solutions)
        return day, [progress_key(puzzle) for puzzle in puzzles], built, build

    def _pages(self) -> SitePages:
        from netforge.player.site_pages import SitePages

        options = self.options
        return SitePages(
            options.title, options.midnight, options.lang, options.theme, options.server
        )
