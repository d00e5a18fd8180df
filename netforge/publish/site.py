"""A static site, written beside a folder's day packs."""

from collections.abc import Container
from pathlib import Path

from netforge.factory.progress import progress_bar
from netforge.packs.atomic import write_file
from netforge.packs.envelope import is_date
from netforge.packs.reading import read_puzzles
from netforge.packs.sources import packs_in
from netforge.player.site_pages import Site
from netforge.publish.output import Output


def write_site(folder: Path, days: Container[str], output: Output) -> None:
    """Write the pages for `days` and for any pack that lacks one, the archive and index.html."""
    packs = [path for path in packs_in(folder) if is_date(path.stem)]
    site = Site(output.title or "Daily puzzles", output.midnight)
    counts = {}
    with progress_bar(len(packs), "pages") as bar:
        for pack in packs:
            puzzles = list(read_puzzles([pack]))
            counts[pack.stem] = len(puzzles)
            page = pack.with_suffix(".html")
            if pack.stem in days or not page.exists():
                # Hints would give away the answers that a pack leaves out.
                solutions = output.solutions and any("solution" in one for one in puzzles)
                write_file(page, site.day_page(pack.stem, puzzles, solutions))
            bar.update(1)
    # These come last, so that they never link to a page that is not there yet.
    write_file(folder / "archive.html", site.archive_page(counts))
    write_file(folder / "index.html", site.index_page(list(counts)))
