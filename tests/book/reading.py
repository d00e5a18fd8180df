"""Reading a PDF back, as a printer's checks would."""

import io
import re

import pypdfium2
from PIL import ImageOps
from pypdf import PdfReader


def recipe(*sections, **keys):
    return {"title": "Test", "seed": "tests", "section": list(sections), **keys}


def net(count=4, **options):
    return {"kind": "net", "size": 5, "count": count, **options}


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def margins(pdf, numbers=None, rows=(0, 1)):
    """For each page with ink, from 1: the inches free of it at the left, top, right and bottom."""
    document = pypdfium2.PdfDocument(pdf)
    found = {}
    for number in numbers or range(1, len(document) + 1):
        image = document[number - 1].render(scale=1, grayscale=True).to_pil().convert("L")
        image = image.crop((0, rows[0] * image.height, image.width, rows[1] * image.height))
        if ink := ImageOps.invert(image).getbbox():
            free = (*ink[:2], image.width - ink[2], image.height - ink[3])
            found[number] = [points / 72 for points in free]
    return found


def references(pdf):
    """For the puzzles and for the key, each (number, own page, page referred to)."""
    puzzles, key = [], []
    for page, text in enumerate(page_texts(pdf), 1):
        found, pattern = (
            (key, r"p\. (\d+)") if text.startswith("Answers") else (puzzles, r"on page (\d+)")
        )
        pairs = zip(re.findall(r"Puzzle (\d+)", text), re.findall(pattern, text), strict=True)
        found += [(int(number), page, int(other)) for number, other in pairs]
    return puzzles, key


def flowing(pdf):
    return " ".join(" ".join(page_texts(pdf)).split())


def letters(page):
    """Each printed letter of a pdfium page: itself, its size, and its left, bottom, right, top."""
    text = page.get_textpage()
    for index in range(text.count_chars()):
        if not (letter := text.get_text_range(index, 1)).isspace():
            yield letter, pypdfium2.raw.FPDFText_GetFontSize(text, index), text.get_charbox(index)


def operands(pdf):
    """By operator, the arguments of each use of it on any page."""
    found = {}
    for page in pages(pdf):
        for arguments, operator in page.get_contents().operations:
            found.setdefault(operator.decode(), []).append(arguments)
    return found


def smallest_type(pdf):
    streams = b"".join(page.get_contents().get_data() for page in pages(pdf))
    return min(map(float, re.findall(rb" ([\d.]+) Tf [^/]*?Tj", streams)))


def fonts_are_embedded(pdf):
    fonts = [font for page in pages(pdf) for font in page["/Resources"]["/Font"].values()]
    return fonts and all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)
