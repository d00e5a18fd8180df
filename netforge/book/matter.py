"""The author's part of a recipe: the title, and the texts at the front and back of the book."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from netforge.book.markdown import BULLET, Prose, parse, read_prose
from netforge.core.errors import InputError
from netforge.core.tables import Table, naming
from netforge.core.text import read_text

MATTER_KEYS = (
    *("title", "subtitle", "author", "isbn", "copyright"),
    *("dedication", "introduction", "other_volumes", "page"),
)


class OwnPage(NamedTuple):
    title: str
    prose: Prose
    place: str  # front or back
    file: Path | None


class Matter(NamedTuple):
    title: str
    subtitle: str
    author: str
    isbns: list[str]  # A series has one for each volume.
    copyright: Prose | None
    dedication: Prose
    introduction: Prose
    other_volumes: Prose
    pages: list[OwnPage]

    @property
    def isbn(self) -> str:
        return self.isbns[0] if self.isbns else ""

    @property
    def files(self) -> list[Path]:
        return [page.file for page in self.pages if page.file]

    def texts(self) -> Iterator[str]:
        yield from (self.title, self.subtitle, self.author, *self.isbns)
        yield from (page.title for page in self.pages)
        fixed = (self.copyright or [], self.dedication, self.introduction, self.other_volumes)
        for prose in (*fixed, *(page.prose for page in self.pages)):
            yield from (paragraph.words for paragraph in prose)


def read_matter(table: Table, folder: Path) -> Matter:
    if not table.line("title"):
        raise InputError("`title` is missing")
    volumes = read_prose(table, "other_volumes") or []
    if isinstance(table.values.get("other_volumes"), list):
        volumes = [volume._replace(depth=1, marker=BULLET) for volume in volumes]
    pages = table.values.get("page", [])
    if not isinstance(pages, list):
        raise InputError("start each page of your own with [[page]], in double brackets")
    return Matter(
        title=table.line("title"),
        subtitle=table.line("subtitle"),
        author=table.line("author"),
        isbns=_isbns(table.values.get("isbn")),
        copyright=read_prose(table, "copyright"),
        dedication=read_prose(table, "dedication") or [],
        introduction=read_prose(table, "introduction") or [],
        other_volumes=volumes,
        pages=[_own_page(number, page, folder) for number, page in enumerate(pages, 1)],
    )


def _isbns(given: object) -> list[str]:
    each = given if isinstance(given, list) else [given]
    return [Table({"isbn": one}, ["isbn"]).line("isbn") for one in each]


def _own_page(number: int, values: object, folder: Path) -> OwnPage:
    with naming(f"page {number}"):
        table = Table(values, ("title", "text", "file", "place"))
        if not table.line("title"):
            raise InputError("`title` is missing")
        name, prose = table.verbatim("file"), read_prose(table, "text")
        if (name is None) == (prose is None):
            raise InputError("give either `text` or `file`")
        file = None if name is None else folder / name
        prose = prose or (parse(read_text(file)) if file else [])
        return OwnPage(table.line("title"), prose, table.choice("place", ("back", "front")), file)
