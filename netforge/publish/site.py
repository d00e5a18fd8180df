"""A static site, written beside a folder's day packs."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from netforge.core.errors import InputError
from netforge.core.progress import progress_bar
from netforge.factory.pools.dispatch import Crew, ordered_chunks
from netforge.packs.writing import decoded
from netforge.publish.folders import Folder, Packs
from netforge.publish.output import MIDNIGHTS, Output
from netforge.publish.stamps import (
    ARCHIVE_NAME,
    FRONT_NAME,
    is_page_of,
    is_up_to_date,
    stamped,
    stored_settings,
)

if TYPE_CHECKING:
    from netforge.player import site_pages


def site_in(folder: Folder, days: list[str], written: Packs) -> Site | None:
    """The site that this run must leave whole, once the folder has packs for all these `days`.

    A run in another format keeps a site that is there in step, with the options that built it.
    """
    output = folder.output
    if output.format == "html":
        site = Site(folder.path, output, days, written)
    elif (stored := stored_settings(folder.path)) is not None:
        site = Site(folder.path, _as_built(output, stored, folder.path), days, {})
    else:
        return None
    for name in (FRONT_NAME, ARCHIVE_NAME, *(f"{day}.html" for day in written)):
        output.gate.check(folder.path / name)
    return site


def _as_built(output: Output, stored: dict[str, Any], folder: Path) -> Output:
    from netforge.words import LANGUAGES, catalogue

    title, midnight = stored.get("title"), stored.get("midnight")
    server = stored.get("server")
    if midnight not in MIDNIGHTS or not all(isinstance(x, str | None) for x in (title, server)):
        raise InputError(f"the settings of the site in {folder} are damaged: give --format html")
    lang = stored.get("lang", "en")
    for flag, is_needed in (
        ("--lang", lang not in LANGUAGES and not output.chosen_words),
        ("--theme", stored.get("theme") and not output.chosen_theme),
    ):
        if is_needed:
            raise InputError(
                f"the site in {folder} was built with a {flag} file: give that again, so that its "
                "pages can be kept in step"
            )
    words = output.chosen_words or catalogue(lang)
    return output._replace(title=title, midnight=str(midnight), chosen_words=words, server=server)


class Site(NamedTuple):
    """Also a job, which gives for each day its puzzles' keys, and its page if that is due."""

    folder: Path
    output: Output
    days: list[str]
    # This run's packs, whose pages must be as this run would build them. Any other day's page is
    # left alone unless it is missing or stale.
    written: Packs

    @property
    def settings(self) -> dict[str, Any]:
        """For the folder's index. Of the user's files, it says only that they were given."""
        output = self.output
        return {
            "title": output.title,
            "midnight": output.midnight,
            "lang": output.words.language if output.words.is_shipped else "file",
            "theme": output.chosen_theme is not None,
        } | ({"server": output.server} if output.server else {})

    def write(self, crew: Crew) -> None:
        gate, keys = self.output.gate, {}
        chunks = ordered_chunks(
            self, self.prepare(), 0, lambda: len(self.days), Crew(crew.jobs, None)
        )
        with closing(chunks), progress_bar(len(self.days), "pages") as progress:
            for chunk in chunks:
                for day, day_keys, page in chunk:
                    keys[day] = day_keys
                    if page is not None:
                        gate.write(self.folder / f"{day}.html", page)
                progress.update(len(chunk))
        # These come last, so that they never link to a page that is not there yet.
        gate.write(self.folder / ARCHIVE_NAME, self._pages().archive_page(keys))
        gate.write(self.folder / FRONT_NAME, self._pages().index_page(self.days))

    def prepare(self) -> Callable[[int, int], list[tuple[str, list[str], bytes | None]]]:
        pages = self._pages()
        day = partial(self._day, pages, pages.fingerprint())
        return lambda start, count: list(map(day, self.days[start : start + count]))

    def _day(
        self, pages: site_pages.SitePages, fingerprint: bytes, day: str
    ) -> tuple[str, list[str], bytes | None]:
        from netforge.player import progress_key

        page = self.folder / f"{day}.html"
        if day in self.written:
            puzzles = list(decoded(self.written[day]))
            is_right = is_up_to_date(page, puzzles, fingerprint)
        else:
            from netforge.packs.reading import read_puzzles

            puzzles = list(read_puzzles([self.folder / f"{day}.json"]))
            is_right = is_page_of(page, puzzles)
        keys = [progress_key(puzzle) for puzzle in puzzles]
        if is_right or (
            page.exists() and page.stat().st_size and not self.output.gate.is_own(page)
        ):
            return day, keys, None
        # Hints would give away the answers that a pack leaves out.
        solutions = any("solution" in puzzle for puzzle in puzzles)
        return day, keys, stamped(pages.day_page(day, puzzles, solutions), puzzles, fingerprint)

    def _pages(self) -> site_pages.SitePages:
        from netforge.player import site_pages

        output = self.output
        return site_pages.SitePages(
            output.title, output.midnight, output.words, output.theme, output.server
        )
