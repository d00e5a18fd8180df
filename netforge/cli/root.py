"""`netforge` itself: it finds the command, and turns errors into messages and exit statuses."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from netforge.core import splitmix
from netforge.core.errors import INTERRUPTED, NetforgeError
from netforge.core.versions import GENERATORS, NEWEST_PACK_VERSION, RELEASE

COMMANDS = (
    *(
        "init",
        "daily",
        "generate",
        "verify",
        "solve",
        "render",
        "pack",
        "book",
        "schema",
        "catalogue",
    ),
    *("serve", "leaderboard", "calibrate"),
)
JUDGES = ("verify", "solve")  # their status is a verdict, which a run cut short has not reached
COMPILED = not splitmix.__file__.endswith(".py")
SLOW = "netforge is running uncompiled, which is slow. Reinstall it where there is a C compiler."


class Commands(click.Group):
    """This group imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"netforge.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
            _flush_output()
        except NetforgeError as error:
            _fail(str(error), error.exit_status, error)
        except BrokenPipeError:
            _leave(1 if ctx.invoked_subcommand in JUDGES else 0)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            _fail(f"{place}{error.strerror or error}", 1, error)
        except MemoryError as error:
            _fail("out of memory", 1, error)
        except click.exceptions.Exit as stop:
            _leave(stop.exit_code)
        except SystemExit as stop:
            _tell_notes(stop)
            if stop.code == INTERRUPTED:
                _drop_output()  # a flush would wait for a reader that may have stalled
            raise


def _fail(message: str, status: int, error: BaseException) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    _tell_notes(error)
    _leave(status)


def _tell_notes(error: BaseException) -> None:
    for note in getattr(error, "__notes__", ()):
        click.echo(note, err=True)


def _leave(status: int) -> NoReturn:
    try:
        _flush_output()
    except OSError:  # Python would flush once more as it exits, and report the same failure
        _drop_output()
    sys.exit(status)


def _flush_output() -> None:
    if sys.stdout:
        sys.stdout.flush()


def _drop_output() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    RELEASE,
    message=f"netforge {RELEASE} (generator {GENERATORS[-1]}, pack format {NEWEST_PACK_VERSION}, "
    f"{'compiled' if COMPILED else 'uncompiled and slow'})",
)
def root() -> None:
    """Make, check, solve and publish Net, Web and Hashi puzzles that need no guessing."""
    if not COMPILED:
        click.echo(SLOW, err=True)
