"""A folder: one pack or a pack a day, and beside them the same puzzles in the chosen format."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import orjson

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.factory.dispatch import Crew, ordered_chunks
from netforge.factory.progress import progress_bar
from netforge.kinds import KINDS, kind_named
from netforge.packs.atomic import check_writable, naming_failures, replacing, write_file
from netforge.packs.names import INDEX_NAME, PACK_NAME, PACK_STEM
from netforge.packs.writing import as_json, decoded
from netforge.publish.formats import picture, pieces
from netforge.publish.output import PICTURE_FORMATS, Output
from netforge.publish.safeguards import (
    Packs,
    days_in,
    is_own_page,
    refuse_foreign_pages,
    refuse_harm_to_days,
)

ANSWERS = "solutions"
# What follows a pack's stem. None of these is taken for a pack when the folder is read.
COPIES = {
    "jsonl": ".lines.jsonl",
    "tatham": ".tatham.txt",
    "hexapipes": ".hexapipes.txt",
    "puzzlink": ".puzzlink.txt",
}
PICTURE_NAME = re.compile(rf"(.+)-[0-9]+-(?:{'|'.join(KINDS)})-[0-9]+x[0-9]+\.(?:svg|png|txt)")


def write_pack_folder(blocks: Iterable[bytes], output: Output, crew: Crew) -> None:
    folder = Path(str(output.path))
    if days_in(folder):
        raise InputError(f"{folder} holds dailies, so a {PACK_NAME} needs another folder")
    if output.format == "html":
        refuse_foreign_pages(folder, ["index"])
    blocks = blocks if output.format == "json" else list(blocks)
    _write_packs({PACK_STEM: blocks}, folder, output, crew)
    if output.format == "html":
        write_file(folder / "index.html", b"".join(pieces(blocks, output)))


def write_days_folder(days: Iterable[bytes], output: Output, crew: Crew, force: bool) -> None:
    """`days` has a block of JSONL for each day. Nothing is written if any would be refused."""
    folder = Path(str(output.path))
    if (folder / PACK_NAME).exists():
        raise InputError(f"{folder} holds a {PACK_NAME}, so dailies need another folder")
    if folder.is_dir():
        check_writable(folder / INDEX_NAME)
    packs: Packs = {next(decoded([block]))["date"]: [block] for block in days}
    if not force:
        refuse_harm_to_days(packs, folder)
        if output.format == "html":
            refuse_foreign_pages(folder, ["index", "archive", *packs])
    _write_packs(packs, folder, output, crew)
    index = {"format": "netforge-index", "version": 1, "days": days_in(folder)}
    write_file(folder / INDEX_NAME, orjson.dumps(index, option=orjson.OPT_APPEND_NEWLINE))
    if output.format == "html":
        from netforge.publish.site import write_site

        write_site(folder, packs, output)


def _write_packs(packs: Packs, folder: Path, output: Output, crew: Crew) -> None:
    copies = {}
    if output.format in COPIES:  # first, since the format may refuse a puzzle
        ending = COPIES[output.format]
        copies = {stem + ending: b"".join(pieces(packs[stem], output)) for stem in packs}
    _make_folder(folder)
    replaced = {stem for stem in packs if _write_pack(packs[stem], folder / f"{stem}.json")}
    if replaced:
        _remove_outdated(folder, replaced)
    for name, data in copies.items():
        write_file(folder / name, data)
    if output.format in PICTURE_FORMATS:
        _write_pictures(packs, folder, output, crew)


def _write_pack(blocks: Iterable[bytes], path: Path) -> bool:
    """Say whether it took the place of a different one."""
    old = path.stat().st_ino if path.exists() else None
    with replacing(path) as file:
        file.writelines(as_json(blocks))
    return old not in (None, path.stat().st_ino)


def _remove_outdated(folder: Path, stems: set[str]) -> None:
    """Remove what was made from packs that are gone, lest it show other puzzles or answers."""
    for path in [*folder.glob("*"), *folder.glob(f"{ANSWERS}/*")]:
        match = PICTURE_NAME.fullmatch(path.name)
        if match and match[1] in stems:
            path.unlink()
    for stem in stems:
        for ending in COPIES.values():
            (folder / (stem + ending)).unlink(missing_ok=True)
        if is_own_page(page := folder / f"{'index' if stem == PACK_STEM else stem}.html"):
            page.unlink()


class Pictures(NamedTuple):
    """A job that draws each puzzle and any answer, and gives each picture's place in the folder."""

    named: list[tuple[str, Puzzle]]
    output: Output

    def prepare(self) -> Callable[[int, int], list[dict[str, bytes]]]:
        return lambda start, count: [self._draw(*one) for one in self.named[start : start + count]]

    def _draw(self, name: str, puzzle: Puzzle) -> dict[str, bytes]:
        files = {name: picture([puzzle], self.output, solved=False)}
        if "solution" in puzzle:
            files[f"{ANSWERS}/{name}"] = picture([puzzle], self.output, solved=True)
        return files


def _write_pictures(packs: Packs, folder: Path, output: Output, crew: Crew) -> None:
    extension = "txt" if output.format == "text" else output.format
    named = []
    for stem, blocks in packs.items():
        puzzles = list(decoded(blocks))
        digits = max(len(str(len(puzzles))), 4 if stem == PACK_STEM else 1)
        for number, puzzle in enumerate(puzzles, 1):
            size, _ = kind_named(puzzle["kind"]).judging.describe(puzzle)
            named.append((f"{stem}-{number:0{digits}}-{puzzle['kind']}-{size}.{extension}", puzzle))
    if any("solution" in puzzle for _, puzzle in named):
        _make_folder(folder / ANSWERS)
    job = Pictures(named, output)
    chunks = ordered_chunks(job, job.prepare(), 0, lambda: len(named), Crew(crew.jobs, None))
    with closing(chunks), progress_bar(len(named), "pictures") as progress:
        for chunk in chunks:
            for files in chunk:
                for name, data in files.items():
                    write_file(folder / name, data)
            progress.update(len(chunk))


def _make_folder(folder: Path) -> None:
    with naming_failures(folder):
        folder.mkdir(parents=True, exist_ok=True)
