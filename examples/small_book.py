"""Make a book from a recipe that is written in Python."""

import netforge

sections = [{"kind": "web", "level": level, "count": 36} for level in ("easy", "medium")]
book = netforge.make_book({"title": "Webs", "seed": "example", "section": sections}, "webs.pdf")
print(f"{len(book.puzzles)} puzzles on {book.pages} pages")
