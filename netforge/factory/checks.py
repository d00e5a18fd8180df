"""Checks of the plain arguments that the commands and the API share."""

from netforge.core.errors import InputError


def check_whole(name: str, number: object, least: int, most: int) -> None:
    if type(number) is not int or not least <= number <= most:
        raise InputError(f"{name} must be a whole number from {least} to {most}, not {number!r}")


def checked_salt(salt: str | None) -> str:
    """The salt as a series takes it: empty only where none was given."""
    return "" if salt is None else checked_text("salt", salt)


def checked_text(name: str, text: str) -> str:
    """A seed or a salt."""
    text = checked_utf8(name, text)
    if not text.strip():
        raise InputError(f"the {name} is empty, as when a secret or a variable is not set")
    return text


def checked_utf8(name: str, text: object) -> str:
    """The messages never quote the text, which may be a secret."""
    if not isinstance(text, str):
        raise InputError(f"the {name} must be text")
    try:
        # An ASCII locale hands over UTF-8 arguments as escapes, which must give the same bytes.
        return text.encode("utf-8", "surrogateescape").decode("utf-8")
    except UnicodeError:
        raise InputError(f"the {name} is not valid UTF-8") from None
