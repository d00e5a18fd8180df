"""The errors that netforge reports to its user, each with the exit status that it earns."""

INTERRUPTED = 130  # the exit status after Ctrl-C or SIGTERM


class NetforgeError(Exception):
    """This is the base of every error that netforge can explain in a sentence."""

    exit_status = 1


class InputError(NetforgeError):
    """The call or the input is wrong."""

    exit_status = 2


class InputWarning(UserWarning):
    """The input was read, but may have been meant another way."""


class MissingMessage(UserWarning):
    """A catalogue lacks a message, so the English one stands in."""


class WorkError(NetforgeError):
    """The request was well formed, but the work could not be done."""


class Fault(NetforgeError):
    """A puzzle breaks a named rule, such as `shape`, `solution` or `level`."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.rule}: {self.reason}"
