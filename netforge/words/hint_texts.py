"""The texts of compact hints, for a game to show."""

import json

from netforge.words.catalogue import ENGLISH, Lang, catalogue

TABLE = "steps.short"


def hint_texts(lang: Lang = None) -> dict[str, str]:
    """Give the text for each hint's key, in a shipped language or from a catalogue file."""
    words, prefix = catalogue(lang), f"{TABLE}."
    keys = [key for key in ENGLISH.messages(TABLE) if key.startswith(prefix)]
    return {key.removeprefix(prefix): words(key) for key in keys}


def hint_texts_json(lang: Lang = None) -> str:
    return json.dumps(hint_texts(lang), indent=2, ensure_ascii=False) + "\n"
