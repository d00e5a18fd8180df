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


def margins(pdf, numbers=None):
    """For each page with ink, from 1: the inches free of it at the left, top, right and bottom."""
    document = pypdfium2.PdfDocument(pdf)
    found = {}
    for number in numbers or range(1, len(document) + 1):
        image = document[number - 1].render(scale=1, grayscale=True).to_pil().convert("L")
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
