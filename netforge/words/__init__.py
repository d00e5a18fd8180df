"""All that a solver or a reader sees, in any language. docs/languages.md has the syntax."""

from netforge.words.catalogue import (
    ENGLISH,
    LANGUAGES,
    SCRIPT,
    Catalogue,
    Lang,
    catalogue,
    catalogue_text,
)

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "SCRIPT",
    "Catalogue",
    "Lang",
    "catalogue",
    "catalogue_text",
]
