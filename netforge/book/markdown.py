"""The author's texts: Markdown, read into paragraphs and set as blocks."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from netforge.core.errors import InputError
from netforge.core.tables import Table, naming
from netforge.drawing.paragraphs import Block, Column, Span, Type, tied
from netforge.drawing.shapes import Circles, Lines, Picture, Shape, Text

# HTML stays text, and so does a paragraph that is indented to line up in the recipe.
_PARSER = MarkdownIt("commonmark", {"html": False}).disable("code")
_SHORT_LINE = 60  # characters: an editor that wraps prose wraps it later than this
_HEADING_SCALES = {1: 1.35, 2: 1.2}
_DEEPEST_INDENT = 4


class Paragraph(NamedTuple):
    spans: list[Span]  # none for a rule across the page
    heading: int = 0
    depth: int = 0  # in lists and quotations
    marker: str = ""  # a bullet or a number, on the first paragraph of a list's item

    @property
    def words(self) -> str:
        return "".join(span.words for span in self.spans).replace("\n", " ")


Prose = list[Paragraph]
BULLET = "•"


def plain(*texts: str) -> Prose:
    return [Paragraph([Span(text)]) for text in texts if text]


def read_prose(table: Table, key: str) -> Prose | None:
    """Read Markdown from one text, or from a list of its paragraphs."""
    value = table.values.get(key)
    if value is None:
        return None
    parts = [value] if isinstance(value, str) else value
    if not isinstance(parts, list) or not all(isinstance(part, str) for part in parts):
        raise InputError(f"`{key}` must be text in quotes, or a list of texts")
    with naming(f"`{key}`"):
        return parse("\n\n".join(parts))


def parse(markdown: str) -> Prose:
    text = unicodedata.normalize("NFC", markdown)  # a PDF does not place loose accents
    return list(_paragraphs(SyntaxTreeNode(_PARSER.parse(text)), 0))


def _paragraphs(parent: SyntaxTreeNode, depth: int) -> Iterator[Paragraph]:
    for node in parent.children:
        match node.type:
            case "paragraph" | "heading":
                inline = node.children[0]
                spans = list(_spans(inline, Span(""), _line_ends(inline.content)))
                if spans:
                    yield Paragraph(spans, int(node.tag[1:] or 0), depth)
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    marker = BULLET if node.type == "bullet_list" else f"{number}."
                    first, *rest = list(_paragraphs(item, depth + 1)) or [
                        Paragraph([Span(" ")], 0, depth + 1)
                    ]
                    yield from (first._replace(marker=marker), *rest)
            case "blockquote":
                yield from _paragraphs(node, depth + 1)
            case "fence" if node.content.strip():
                yield Paragraph([Span(node.content.strip().replace("\t", " "))], 0, depth + 1)
            case "hr":
                yield Paragraph([])


def _line_ends(source: str) -> Iterator[str]:
    """A short line, as in an address, keeps its break. A long one was wrapped, and runs on."""
    lines = [line.strip() for line in source.split("\n")]
    for line, following in pairwise(lines):
        yield "\n" if len(f"{line} {following.partition(' ')[0]}") <= _SHORT_LINE else " "


def _spans(parent: SyntaxTreeNode, style: Span, line_ends: Iterator[str]) -> Iterator[Span]:
    for node in parent.children:
        match node.type:
            case "softbreak":
                yield style._replace(words=next(line_ends, " "))
            case "hardbreak":
                next(line_ends, None)
                yield style._replace(words="\n")
            case "strong":
                yield from _spans(node, style._replace(bold=True), line_ends)
            case "em":
                yield from _spans(node, style._replace(slanted=True), line_ends)
            case "link":  # paper cannot be clicked, so the address is printed
                yield from _spans(node, style, line_ends)
                if node.markup != "autolink":
                    address = _PARSER.normalizeLinkText(str(node.attrs["href"]))
                    yield style._replace(words=f" ({address})")
            case "image":
                raise InputError(f"a text cannot hold the image {node.attrs['src']}: see `logo`")
            case _ if node.content:
                yield style._replace(words=node.content.replace("\t", " "))


def set_prose(column: Column, prose: Sequence[Paragraph], style: Type) -> list[Block]:
    size = style.size
    blocks: list[Block] = []
    for before, paragraph in zip([None, *prose], prose, strict=False):
        if not paragraph.spans:
            rule = Lines([[(0.4 * column.width, 0), (0.6 * column.width, 0)]], 0.75, style.shade)
            blocks += tied([Block(Picture(column.width, size / 2, [rule]), size)])
        elif paragraph.heading:
            larger = size * _HEADING_SCALES.get(paragraph.heading, 1)
            heading = style._replace(size=larger, bold=True)
            blocks += tied(column.paragraph(paragraph.spans, heading, space=1.3 * size))
        else:
            indent = 1.7 * size * min(paragraph.depth, _DEEPEST_INDENT)
            follows_an_item = paragraph.marker and before and before.marker
            blocks += column.paragraph(
                paragraph.spans,
                style._replace(align="left") if paragraph.marker else style,
                space=0.3 * size if follows_an_item else None,
                indent=indent,
                marker=_marker(paragraph.marker, indent, style),
            )
    return blocks


def _marker(marker: str, indent: float, style: Type) -> list[Shape]:
    """A bullet is drawn, since not every font has one."""
    size = style.size
    if marker == BULLET:
        return [Circles([(indent - size, 0.7 * size)], 0.15 * size, style.shade)]
    return [Text(indent - 0.3 * size, size, marker, size, False, "right", style.shade)]
