"""This module makes the pages of a daily site."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from hashlib import blake2b
from html import escape
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.drawing.theme import PLAIN, Theme
from netforge.player.document import HERE, Edition, own_files
from netforge.player.home_screen import LINKS, home_screen_files
from netforge.player.leaderboards import with_leaderboards
from netforge.player.play_page import play_page
from netforge.words import ENGLISH, Catalogue

ARCHIVE_FILES = (
    *("sheets.css", "archive.css"),
    *("records.js", "parcel.js", "carrying.js", "archive.js"),
)
SOURCE_ENDINGS = (".py", ".js", ".css", ".html", ".toml")


class SitePages:
    """`midnight` is `utc` or `local`, and `server` is the address of the site's leaderboards."""

    def __init__(
        self,
        title: str | None,
        midnight: str,
        words: Catalogue = ENGLISH,
        theme: Theme = PLAIN,
        server: str | None = None,
    ) -> None:
        self.title = title
        self.midnight = midnight
        self.words = words
        self.server = server
        self._edition = Edition(words, theme, LINKS)

    def fingerprint(self) -> bytes:
        """Hash the options and netforge itself, on which each day's page depends."""
        theme = self._edition.theme
        options = (self.title, self.midnight, self.server, theme.colours, theme.dark)
        digest = blake2b(ascii((options, self.words.own_contents())).encode())
        fonts = [path.read_bytes() for path in (theme.font, theme.bold_font) if path]
        for data in (*fonts, theme.logo.data if theme.logo else b"", *_own_sources()):
            digest.update(b"%d:%b" % (len(data), data))
        return digest.digest()

    def day_page(self, day: str, puzzles: Sequence[Puzzle], solutions: bool) -> bytes:
        """A day's page knows of no other day, so it never changes when one is added."""
        settings = self._settings(day=day)
        title = f"{settings['title']}: {self.words.date(date.fromisoformat(day))}"
        page = play_page(puzzles, title, settings, self._edition, solutions=solutions)
        return with_leaderboards(page, self.server, self.words) if self.server else page

    def archive_page(self, keys: Mapping[str, Sequence[str]]) -> bytes:
        """Make a calendar of the days, given the `progress_key` of each day's puzzles."""
        data = self._settings() | {"days": keys}
        title = f"{data['title']}: {self.words('page.site.archive')}"
        files = own_files(*ARCHIVE_FILES)
        return self._edition.document("archive.html", title, data, files)

    def index_page(self, days: Sequence[str]) -> bytes:
        """Make the front page, which sends its visitor on to today's page."""
        data: dict[str, Any] = self._settings() | {"days": days}
        return self._edition.document("index.html", data["title"], data, own_files("index.js"))

    def notice_page(self, key: str) -> bytes:
        """Make a page that says one message, and has a link to the front page."""
        data = self._settings()
        page = self._edition.document("notice.html", data["title"], data, [])
        page = page.replace(b"<notice>", escape(self.words(key)).encode(), 1)
        return page.replace(b"<home>", escape(self.words("server.page.home")).encode(), 1)

    def home_screen_files(self) -> dict[str, bytes]:
        """Make the manifest and the icons that the pages link to, by name."""
        title = self._settings()["title"]
        return home_screen_files(title, self.words.language, self._edition.theme)

    def _settings(self, **more: str) -> dict[str, Any]:
        title = self.title or self.words("page.site.title")
        return {"title": title, "site": {"midnight": self.midnight, **more}}


def _own_sources() -> Iterator[bytes]:
    """Read every source file, since hints, rules and layouts reach into most of the package."""
    package = HERE.parent
    paths = (path for path in package.rglob("*") if path.suffix in SOURCE_ENDINGS)
    for path in sorted(paths, key=lambda path: path.parts):
        yield path.read_bytes().replace(b"\r\n", b"\n")  # as a checkout on Windows may have them
