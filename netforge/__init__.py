"""A factory for Net, Web and Hashi puzzles that need no guessing.

Each function is imported on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from netforge.core.errors import (
    Fault,
    InputError,
    InputWarning,
    MissingMessage,
    NetforgeError,
    WorkError,
)
from netforge.core.puzzle import Puzzle
from netforge.core.versions import RELEASE

__version__ = RELEASE
__all__ = [
    "Book",
    "Calibration",
    "Fault",
    "InputError",
    "InputWarning",
    "MissingMessage",
    "NetforgeError",
    "Pace",
    "Problem",
    "Puzzle",
    "Report",
    "Row",
    "WorkError",
    "book_texts",
    "calibrate",
    "daily",
    "explain",
    "generate",
    "hint_texts",
    "init",
    "leaderboard",
    "make_book",
    "make_pack",
    "read",
    "schema",
    "serve",
    "solve",
    "verify",
    "write",
    "write_days",
]

_API_MODULES = {
    "dailies": ("daily",),
    "generating": ("generate",),
    "output": ("write", "write_days"),
    "judging": ("Problem", "Report", "Row", "explain", "read", "solve", "verify"),
    "book": ("Book", "book_texts", "make_book"),
    "level_pack": ("make_pack",),
    "starting": ("hint_texts", "init", "schema"),
    "calibrating": ("Calibration", "Pace", "calibrate"),
}
_SERVER_NAMES = ("leaderboard", "serve")

if TYPE_CHECKING:
    from netforge.api.book import Book, book_texts, make_book
    from netforge.api.calibrating import Calibration, Pace, calibrate
    from netforge.api.dailies import daily
    from netforge.api.generating import generate
    from netforge.api.judging import Problem, Report, Row, explain, read, solve, verify
    from netforge.api.level_pack import make_pack
    from netforge.api.output import write, write_days
    from netforge.api.starting import hint_texts, init, schema
    from netforge.server import leaderboard, serve
else:  # hidden from type checkers, which would otherwise let any misspelt name pass

    def __getattr__(name: str) -> object:
        for module, names in _API_MODULES.items():
            if name in names:
                return getattr(import_module(f"netforge.api.{module}"), name)
        if name in _SERVER_NAMES:
            return getattr(import_module("netforge.server"), name)
        raise AttributeError(f"module 'netforge' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
