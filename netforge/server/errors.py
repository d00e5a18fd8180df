"""These errors say why a request was not met."""

from netforge.core.errors import WorkError


class Refusal(Exception):
    """A request gets an answer other than 200. `code` is for programs, and `reason` for people."""

    def __init__(self, status: int, code: str, reason: str) -> None:
        super().__init__(reason)
        self.status = status
        self.code = code


class DatabaseDown(WorkError):
    """The database did not answer, or could not do what was asked."""


def unknown_token() -> Refusal:
    return Refusal(401, "token", "send a player's token, as Authorization: Bearer TOKEN")
