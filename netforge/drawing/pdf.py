"""Shapes as PDF pages for a press: no transparency, fonts embedded. One unit is one point."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from netforge.drawing.colours import Colour, Shade
from netforge.drawing.shapes import (
    Circles,
    Clipped,
    Image,
    Lines,
    Picture,
    Point,
    Polygons,
    Run,
    Text,
    flattened,
)
from netforge.drawing.typeface import SLANT, Typeface

if TYPE_CHECKING:
    from netforge.drawing.separation import Separation

# Streams stay binary. As ASCII85 they are a quarter larger, and slow to write.
rl_config.useA85 = 0

THINNEST_LINE = 0.75  # points: a book press may drop anything finer
_ROUND = 1
_ARC = 0.5523  # of the radius: the handle of a Bézier curve that draws a quarter circle


class PdfX(NamedTuple):
    """A PDF/X-1a:2001 file names the press that it is for, and where it will be cut."""

    press: Separation
    is_coloured: bool = False
    bleed: float = 0


def to_pdf(
    pages: Iterable[Picture],
    typeface: Typeface,
    *,
    title: str,
    author: str = "",
    language: str | None = None,
    thinnest: float = THINNEST_LINE,
    pdf_x: PdfX | None = None,
) -> bytes:
    """Write the pages as a PDF. Their images must be opaque."""
    for bold in (False, True):
        pdfmetrics.registerFont(typeface.font(bold).embedded)
    output = BytesIO()
    # Without a first font of ours, reportlab refers to a Helvetica that it does not embed.
    first_font: Any = typeface.font().name  # the stubs take it for a number
    canvas = Canvas(
        output,
        invariant=1,
        pageCompression=1,
        initialFontName=first_font,
        lang=None if pdf_x else language,  # PDF 1.3, on which PDF/X-1a rests, has no such key.
    )
    if pdf_x:
        _declare_pdf_x(canvas._doc, pdf_x.press)  # type: ignore[attr-defined]
    press = pdf_x.press if pdf_x and pdf_x.is_coloured else None
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator("netforge")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        if pdf_x:
            bleed = pdf_x.bleed
            canvas.setBleedBox((0, 0, page.width, page.height))
            canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        _PageWriter(canvas, typeface, page.height, thinnest, press).write(page)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _declare_pdf_x(document: Any, press: Separation) -> None:
    """The standard's keys go into reportlab's own objects, as its canvas has no call for them."""
    text, profile = pdfdoc.PDFString, pdfdoc.PDFDictionary({"N": 4})
    intent = {
        "Type": pdfdoc.PDFName("OutputIntent"),
        "S": pdfdoc.PDFName("GTS_PDFX"),
        "OutputConditionIdentifier": text(press.registered_condition or "Custom"),
        "Info": text(press.name),
        "DestOutputProfile": document.Reference(pdfdoc.PDFStream(profile, press.data)),
    }
    if press.registered_condition:
        intent["RegistryName"] = text("http://www.color.org")
    intents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
    document.Catalog.__Defaults__ = document.Catalog.__Defaults__ | {"OutputIntents": intents}
    document.info = _PdfXInfo()


class _PdfXInfo(pdfdoc.PDFInfo):
    def format(self, document: Any) -> bytes:
        marks = b"<<\n/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)"
        return bytes(super().format(document)).replace(b"<<", marks, 1)


class _PageWriter:
    """Paths are written as PDF operators, as reportlab's path objects are several times slower."""

    def __init__(
        self,
        canvas: Canvas,
        typeface: Typeface,
        height: float,
        thinnest: float,
        press: Separation | None,
    ) -> None:
        self.press = press
        self.canvas = canvas
        self.typeface = typeface
        self.height = height
        self.thinnest = thinnest
        self._forms: dict[Text, tuple[float, str]] = {}

    def write(self, picture: Picture) -> None:
        add = self.canvas.addLiteral
        for shape in flattened(picture):
            match shape:
                case Lines(runs, width, shade, dashes):
                    add(f"{self._pen(width, shade, dashes)}\n{self._path(runs, '')}\nS")
                case Polygons(outlines):
                    self._paint(self._path(outlines, " h"), shape)
                case Circles(centres, radius):
                    self._paint("\n".join(self._circle(c, radius) for c in centres), shape)
                case Text():
                    self._print(shape)
                case Image(x, y, width, height, bitmap):
                    inked = self.press and self.press.separated(bitmap.pixels())
                    reader = ImageReader(inked or BytesIO(bitmap.data))
                    self.canvas.drawImage(reader, x, self.height - y - height, width, height)
                case Clipped(outline, shapes):
                    add(f"q {self._path([outline], ' h')} W n")
                    self.write(Picture(0, 0, shapes))
                    add("Q")

    def _pen(self, width: float, shade: Shade, dashes: tuple[float, ...] = ()) -> str:
        pattern = " ".join(f"{length:.2f}" for length in dashes)
        return f"{max(width, self.thinnest):.3f} w {self._ink(shade).upper()} [{pattern}] 0 d"

    def _path(self, runs: Sequence[Run], ending: str) -> str:
        height = self.height
        return "\n".join(
            " l ".join([f"{x:.2f} {height - y:.2f}" for x, y in run]).replace(" l ", " m ", 1)
            + f" l{ending}"
            for run in runs
        )

    def _circle(self, centre: Point, radius: float) -> str:
        x, y = centre[0], self.height - centre[1]
        steps = (-radius, -_ARC * radius, 0, _ARC * radius, radius)
        x0, x1, x2, x3, x4 = [f"{x + step:.2f}" for step in steps]
        y0, y1, y2, y3, y4 = [f"{y + step:.2f}" for step in steps]
        return (
            f"{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c {x1} {y4} {x0} {y3} {x0} {y2} c "
            f"{x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} {x4} {y1} {x4} {y2} c"
        )

    def _paint(self, path: str, shape: Polygons | Circles) -> None:
        if shape.edge:
            self.canvas.addLiteral(self._pen(shape.edge, shape.edge_shade))
        self.canvas.addLiteral(f"{self._ink(shape.fill)}\n{path}\n{'B' if shape.edge else 'f'}")

    def _print(self, text: Text) -> None:
        # A page repeats its few clues hundreds of times, and reportlab is slow to set each.
        form = text._replace(x=0, y=0)
        if form not in self._forms:
            self._forms[form] = self.typeface.font(text.bold).offset(text), self._letters(text)
        (start, letters), x, y = self._forms[form], text.x, self.height - text.y
        if text.downward:
            matrix = f"0 -1 1 0 {x:.3f} {y - start:.3f}"
        else:
            matrix = f"1 0 {SLANT * text.slanted:g} 1 {x + start:.3f} {y:.3f}"
        self.canvas.addLiteral(f"{self._ink(text.shade)}\nBT {matrix} Tm{letters}")

    def _letters(self, text: Text) -> str:
        """Returns the operators that follow the text's position."""
        font = self.typeface.font(text.bold)
        font.require(text.words)
        line = self.canvas.beginText(0, 0)
        line.setFont(font.name, text.size)
        if text.tracking is None:
            line.textLine(text.words)
        else:
            for letter, gap in zip(text.words, font.gaps(text.words, text.tracking), strict=True):
                line.setCharSpace(gap * text.size)
                line.textOut(letter)
            line.setCharSpace(0)
        return str(line.getCode()).partition(" Tm")[2]

    def _ink(self, shade: Shade) -> str:
        """Return the operator that sets a fill. In capitals, it sets a stroke."""
        if self.press:
            return " ".join(f"{ink:.3f}" for ink in self.press.inks(shade)) + " k"
        if isinstance(shade, Colour):
            return f"{shade.red:.3f} {shade.green:.3f} {shade.blue:.3f} rg"
        return f"{shade:.3g} g"
