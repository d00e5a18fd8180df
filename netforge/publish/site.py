"""A static site, written beside a folder's day packs."""

from pathlib import Path

from netforge.factory.progress import progress_bar
from netforge.packs.atomic import write_file
from netforge.packs.envelope import is_date
from netforge.packs.reading import read_puzzles
from netforge.packs.sources import packs_in
from netforge.player.site_pages import Site


def write_site(
    folder: Path, *, title: str | None = None, solutions: bool = True, midnight: str = "utc"
) -> None:
    """Write a page for each day pack in the folder, the archive and index.html."""
    packs = [path for path in packs_in(folder) if is_date(path.stem)]
    site = Site(title or "Daily puzzles", midnight, solutions)
    counts = {}
    with progress_bar(len(packs), "pages") as bar:
        for pack in packs:
            puzzles = list(read_puzzles([pack]))
            counts[pack.stem] = len(puzzles)
            write_file(pack.with_suffix(".html"), site.day_page(pack.stem, puzzles))
            bar.update(1)
    # These come last, so that they never link to a page that is not there yet.
    write_file(folder / "archive.html", site.archive_page(counts))
    write_file(folder / "index.html", site.index_page(list(counts)))
