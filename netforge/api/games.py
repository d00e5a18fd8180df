"""What a game needs beside its pack: the pack's types, and the texts of its hints."""

from netforge.core.checks import check_choice
from netforge.packs.schema import json_schema, typescript
from netforge.words import Lang, catalogue

SCHEMA_FORMATS = {"json": json_schema, "typescript": typescript}
HINT_TABLE = "steps.short"


def schema(format: str = "json") -> str:
    """Give the text that `netforge schema` prints: a JSON Schema, or TypeScript."""
    return SCHEMA_FORMATS[check_choice("format", format, SCHEMA_FORMATS)]()


def hint_texts(lang: Lang = None) -> dict[str, str]:
    """Give the text for each hint's key, in a shipped language or from a catalogue file."""
    words, prefix = catalogue(lang), f"{HINT_TABLE}."
    keys = [key for key in catalogue().messages(HINT_TABLE) if key.startswith(prefix)]
    return {key.removeprefix(prefix): words(key) for key in keys}
