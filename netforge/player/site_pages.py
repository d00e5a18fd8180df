"""The three sorts of page in a daily site."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netforge.core.puzzle import Puzzle
from netforge.player.document import document, own_files
from netforge.player.play_page import play_page


class Site(NamedTuple):
    title: str
    midnight: str  # `utc` or `local`

    def day_page(self, day: str, puzzles: Sequence[Puzzle], solutions: bool) -> bytes:
        """It knows of no other day, so it never changes when one is added."""
        settings = {"title": self.title, "site": {"midnight": self.midnight, "day": day}}
        return play_page(puzzles, f"{self.title}: {day}", settings, solutions=solutions)

    def archive_page(self, counts: Mapping[str, int]) -> bytes:
        """A calendar of the days, given how many puzzles each has."""
        data = {"title": self.title, "site": {"midnight": self.midnight}, "days": counts}
        files = own_files("archive.css", "records.js", "archive.js")
        return document("archive.html", f"{self.title}: archive", data, files)

    def index_page(self, days: Sequence[str]) -> bytes:
        """The front page, which sends its visitor on to today's."""
        data = {"title": self.title, "site": {"midnight": self.midnight}, "days": days}
        return document("index.html", self.title, data, own_files("index.js"))
