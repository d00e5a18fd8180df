"""The whole cover on one sheet, and what is made from it: a PDF, a proof and a shop's picture."""

from collections.abc import Iterator, Sequence

from netforge.book.cover.back import Back, Sample, back_cover, barcode_box
from netforge.book.cover.badges import count_badge, flash
from netforge.book.cover.sheet import Art, Sheet
from netforge.book.cover.spine import spine_art
from netforge.book.fitting import board_of
from netforge.book.markdown import BULLET, Prose, plain
from netforge.book.press import BLEED, IMAGE_DPI, SMALLEST_TYPE, resolution_warning
from netforge.book.recipe import Recipe
from netforge.book.sections import Section
from netforge.core.puzzle import Puzzle
from netforge.drawing.colours import Colour, Shade
from netforge.drawing.effects import outlined
from netforge.drawing.lengths import INCH, MM
from netforge.drawing.pdf import PdfX, to_pdf
from netforge.drawing.shapes import (
    WHITE,
    Clipped,
    Image,
    Lines,
    Picture,
    Placed,
    Polygons,
    Run,
    Text,
    box,
    flattened,
)
from netforge.drawing.typeface import bundled
from netforge.publish.pictures.rules import short_rules

_PROOF_MARGIN = 0.6 * INCH
_TRIM, _FOLD, _SAFE = Colour(0.9, 0, 0.1), Colour(0, 0.35, 1), Colour(0, 0.6, 0.2)


class Cover:
    def __init__(self, recipe: Recipe, sections: Sequence[Section], pages: int, spine: float):
        self.recipe, self.pages, self.spine = recipe, pages, spine
        self.printer = recipe.format.printer
        self.sheet = sheet = _sheet(recipe, sections)
        self.warnings: list[str] = []
        design, bleeds = recipe.cover.design, sheet.height + 2 * BLEED
        ground, foot = (getattr(sheet.palette, name) for name in (design.ground, design.foot))
        self.front = Picture(sheet.width, sheet.height, design.front(sheet))
        content = _back(recipe, sections)
        back, has_sample = back_cover(sheet, content, ground, foot)
        if not has_sample and recipe.cover.blurb is None:  # our own blurb gives way to the puzzle
            brief = content._replace(blurb=content.blurb[:1])
            back, has_sample = back_cover(sheet, brief, ground, foot)
        if not has_sample:
            self.warnings.append("the back cover has no room for a sample puzzle")
        lettering = spine_art(sheet, self.printer, pages, spine, ground)
        if sheet.volume and not any(isinstance(shape, Text) for shape in lettering):
            self.warnings.append(
                f"a spine of {pages} pages is too thin for {self.printer.title} to print the "
                "volume's number on it, so it shows only the volume's colour"
            )
        fold, width = BLEED + sheet.width + spine, 2 * (sheet.width + BLEED) + spine
        shapes: Art = [
            Polygons([box(0, 0, width, bleeds)], ground),
            Clipped(box(0, 0, fold - spine, bleeds), [Placed(Picture(0, 0, back), BLEED, BLEED)]),
            Placed(Picture(0, 0, lettering), fold - spine, BLEED),
            Clipped(box(fold, 0, width - fold, bleeds), [Placed(self.front, fold, BLEED)]),
        ]
        self.picture = Picture(width, bleeds, shapes)
        for image in _images(self.picture):
            name = str(image.bitmap.path)
            self.warnings += filter(
                None, [resolution_warning(name, image.bitmap.width, image.width)]
            )

    def pdf(self) -> bytes:
        press = self.recipe.press
        return self._as_pdf(
            self.picture, PdfX(press, is_coloured=True, bleed=BLEED) if press else None
        )

    def front_png(self) -> bytes:
        from netforge.drawing.png import to_png

        return to_png(self.front, IMAGE_DPI, self.sheet.typeface, unit=1)

    def proof(self) -> bytes:
        """A proof is on a larger sheet, so that it is not sent to the printer by mistake."""
        sheet, spine, safe = self.sheet, self.spine, self.sheet.safe
        width, height, clear = sheet.width, sheet.height, self.printer.spine_margin
        sides = [
            box(x + safe, safe, width - 2 * safe, height - 2 * safe) for x in (0, width + spine)
        ]
        if spine > 2 * clear:
            sides.append(box(width + clear, safe, spine - 2 * clear, height - 2 * safe))
        guides: dict[Shade, Sequence[Run]] = {
            _TRIM: [box(0, 0, 2 * width + spine, height)],
            _FOLD: [box(width, -BLEED, spine, height + 2 * BLEED)],
            _SAFE: [*sides, box(*barcode_box(sheet, self.printer.barcode))],
        }
        lines: Art = []
        for shade, boxes in guides.items():
            closed = [[*corners, corners[0]] for corners in boxes]
            lines += [Lines(closed, 1.75, WHITE), Lines(closed, 0.75, shade)]
        whole, inches = self.picture, f"{spine / INCH:.3f} in ({spine / MM:.1f} mm)"
        captions: dict[Shade, str] = {
            _TRIM: f"Trim {self.recipe.format.trim.name}",
            _FOLD: f"Spine {inches}, for {self.pages} pages",
            _SAFE: "Safe for text; barcode",
            0.0: f"Proof of a cover {whole.width / INCH:.3f} × {whole.height / INCH:.3f} in",
        }
        shapes: Art = [
            Placed(whole, _PROOF_MARGIN, _PROOF_MARGIN),
            Placed(Picture(0, 0, lines), _PROOF_MARGIN + BLEED, _PROOF_MARGIN + BLEED),
        ]
        x = _PROOF_MARGIN
        for shade, words in captions.items():  # in our font, since the book's may lack English
            shapes.append(outlined(Text(x, _PROOF_MARGIN - 10, words, 8, shade=shade), bundled()))
            x += bundled().font().width(words, 8) + 16
        sizes = (side + 2 * _PROOF_MARGIN for side in (whole.width, whole.height))
        return self._as_pdf(Picture(next(sizes), next(sizes), shapes))

    def _as_pdf(self, picture: Picture, pdf_x: PdfX | None = None) -> bytes:
        matter, language = self.recipe.matter, self.recipe.words.catalogue.language
        typeface = self.sheet.typeface
        return to_pdf(
            [picture],
            typeface,
            title=self.recipe.full_title,
            author=matter.author,
            language=language,
            pdf_x=pdf_x,
        )


def _sheet(recipe: Recipe, sections: Sequence[Section]) -> Sheet:
    format, matter, cover, words = recipe.format, recipe.matter, recipe.cover, recipe.words
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    return Sheet(
        width=format.trim.width,
        height=format.trim.height,
        safe=format.printer.margin,
        least_type=format.least_type if format.large_print else SMALLEST_TYPE,
        palette=cover.palette,
        typeface=cover.typeface,
        title_lines=cover.title_lines or [matter.title],
        subtitle=matter.subtitle,
        author=matter.author,
        badge=count_badge(recipe, len(puzzles)),
        flash=flash(recipe, puzzles),
        volume=(words("cover_volume"), str(recipe.volume)) if recipe.volume else None,
        sections=[section.own_puzzles for section in sections],
    )


def _back(recipe: Recipe, sections: Sequence[Section]) -> Back:
    words, cover = recipe.words, recipe.cover
    number, puzzle = _sample(sections)
    heading = words("cover_sample", number=number)
    return Back(
        headline=cover.headline or words("cover_headline"),
        blurb=_usual_blurb(recipe, sections) if cover.blurb is None else cover.blurb,
        sample=Sample(board_of(puzzle, "pencil"), heading, short_rules(puzzle, words.catalogue)),
        logo=cover.logo,
        barcode=recipe.format.printer.barcode,
    )


def _sample(sections: Sequence[Section]) -> tuple[int, Puzzle]:
    """Pick the first puzzle of the section with the smallest boards, and give its number."""
    firsts, number = [], 1
    for section in sections:
        first = section.own_puzzles[0]
        firsts.append((number + section.puzzles.index(first), first))
        number += len(section.puzzles)
    return min(firsts, key=lambda first: max(board_of(first[1], "pencil")[:2]))


def _usual_blurb(recipe: Recipe, sections: Sequence[Section]) -> Prose:
    words, count = recipe.words, sum(len(section.puzzles) for section in sections)
    kinds = [*dict.fromkeys(words(section.puzzles[0]["kind"]) for section in sections)]
    points = plain(
        words("cover_logic"),
        words("cover_course" if recipe.course.lessons else "cover_guides"),
        words("cover_answers"),
    )
    listed = [point._replace(depth=1, marker=BULLET) for point in points]
    return plain(words("cover_blurb", count=count, kinds=kinds)) + listed


def _images(picture: Picture) -> Iterator[Image]:
    for shape in flattened(picture):
        if isinstance(shape, Image):
            yield shape
        elif isinstance(shape, Clipped):
            yield from _images(Picture(0, 0, shape.shapes))
