"""The files that a folder of packs holds, beside any pack for a day."""

PACK_STEM = "pack"
PACK_NAME = f"{PACK_STEM}.json"
INDEX_NAME = "index.json"
ARCHIVE_NAME, FRONT_NAME = "archive.html", "index.html"
