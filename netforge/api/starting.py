"""Starting a product: its first files, and for a game the pack's types and the hints' texts."""

import os

from netforge.core.checks import check_choice, checked_path
from netforge.packs.schema import json_schema, typescript
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate
from netforge.starters import STARTERS, starter_files
from netforge.words.hint_texts import hint_texts

__all__ = ["hint_texts", "init", "schema"]

SCHEMA_FORMATS = {"json": json_schema, "typescript": typescript}


def init(product: str, folder: FilePath) -> str:
    """Write the starter of a `site`, `book`, `game` or `column`, as `netforge init` does.

    It returns the command that makes the product, to be run from inside the folder.
    """
    starter = STARTERS[check_choice("product", product, STARTERS)]
    folder = checked_path("the folder", folder)
    texts = starter_files(product)
    Gate().write_new({os.path.join(folder, name): text.encode() for name, text in texts.items()})
    return starter.command


def schema(format: str = "json") -> str:
    """Give the text that `netforge schema` prints: a JSON Schema, or TypeScript."""
    return SCHEMA_FORMATS[check_choice("format", format, SCHEMA_FORMATS)]()
