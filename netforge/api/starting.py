"""Starting a product: its first files, and for a game the pack's types and the hints' texts."""

from netforge.core.checks import check_choice
from netforge.packs.schema import json_schema, typescript
from netforge.words.hint_texts import hint_texts

__all__ = ["hint_texts", "schema"]

SCHEMA_FORMATS = {"json": json_schema, "typescript": typescript}


def schema(format: str = "json") -> str:
    """Give the text that `netforge schema` prints: a JSON Schema, or TypeScript."""
    return SCHEMA_FORMATS[check_choice("format", format, SCHEMA_FORMATS)]()
