"""Shapes as PDF pages for a press: grey ink only, fonts embedded. One unit is one point."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from netforge.drawing.shapes import BLACK, Circles, Lines, Picture, Polygons, Run, Text, flattened
from netforge.drawing.typeface import Typeface

THINNEST_LINE = 0.75  # points: a press may drop anything finer
_ROUND = _FILL_NON_ZERO = 1
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}


def to_pdf(pages: Iterable[Picture], typeface: Typeface, *, title: str, author: str) -> bytes:
    for bold in (False, True):
        pdfmetrics.registerFont(typeface.font(bold).embedded)
    output = BytesIO()
    # Without a first font of ours, reportlab refers to a Helvetica that it does not embed.
    first_font: Any = typeface.font().name  # the stubs take it for a number
    canvas = Canvas(output, invariant=1, pageCompression=1, initialFontName=first_font)
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator("netforge")
    for page in pages:
        _PageWriter(canvas, typeface, page).write()
    canvas.save()
    return output.getvalue()


class _PageWriter:
    def __init__(self, canvas: Canvas, typeface: Typeface, page: Picture) -> None:
        self.canvas = canvas
        self.typeface = typeface
        self.page = page

    def write(self) -> None:
        canvas = self.canvas
        canvas.setPageSize((self.page.width, self.page.height))
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        for shape in flattened(self.page):
            match shape:
                case Lines(runs, width, shade, dashes):
                    self._take_pen(width, shade, dashes)
                    canvas.drawPath(self._path(runs, closed=False))
                case Polygons(outlines, fill, edge):
                    self._paint(self._path(outlines, closed=True), fill, edge)
                case Circles(centres, radius, fill, edge):
                    path = canvas.beginPath()
                    for x, y in centres:
                        path.circle(x, self.page.height - y, radius)
                    self._paint(path, fill, edge)
                case Text():
                    self._print(shape)
        canvas.showPage()

    def _take_pen(self, width: float, shade: float, dashes: tuple[float, ...] = ()) -> None:
        self.canvas.setLineWidth(max(width, THINNEST_LINE))
        self.canvas.setStrokeGray(shade)
        self.canvas.setDash([round(length, 2) for length in dashes])

    def _path(self, runs: Sequence[Run], *, closed: bool) -> PDFPathObject:
        path, height = self.canvas.beginPath(), self.page.height
        for (x, y), *rest in runs:
            path.moveTo(x, height - y)
            for x, y in rest:
                path.lineTo(x, height - y)
            if closed:
                path.close()
        return path

    def _paint(self, path: PDFPathObject, fill: float, edge: float) -> None:
        if edge:
            self._take_pen(edge, BLACK)
        self.canvas.setFillGray(fill)
        self.canvas.drawPath(path, stroke=int(edge > 0), fill=1, fillMode=_FILL_NON_ZERO)

    def _print(self, text: Text) -> None:
        font = self.typeface.font(text.bold)
        font.require(text.words)
        left = text.x - font.width(text.words, text.size) * _SHARE_LEFT_OF_ANCHOR[text.align]
        self.canvas.setFont(font.name, text.size)
        self.canvas.setFillGray(text.shade)
        self.canvas.drawString(left, self.page.height - text.y, text.words)
