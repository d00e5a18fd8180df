"""The options that several commands share."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any, TypeVar

import click

from netforge.core.versions import DEFAULT_GENERATOR
from netforge.factory.checks import checked_text
from netforge.kinds import KINDS
from netforge.kinds.interface.making import BoardRequest
from netforge.publish.output import FORMATS, MIDNIGHTS, STYLES, USUAL_DPI

Command = TypeVar("Command", bound=Callable[..., Any])

KIND = click.Choice(list(KINDS), case_sensitive=False)


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _salt(_context: click.Context, _option: click.Parameter, given: str | None) -> str | None:
    if given is not None:
        return checked_text("salt", given)
    # click would take an empty variable for an unset one, and the series would be public.
    salt = os.environ.get("NETFORGE_SALT")
    return None if salt is None else checked_text("salt in NETFORGE_SALT", salt)


def take_request(options: dict[str, Any]) -> BoardRequest:
    """Remove the board options, all but `generator`, from a command's options."""
    return BoardRequest(*(options.pop(name) for name in BoardRequest._fields))


board_options = together(
    click.option(
        "--size", metavar="SIZE", help="9, or 11x7 (width first); a web's rings x spokes."
    ),
    click.option(
        "--level",
        metavar="LEVEL",
        help="easy, medium, hard or expert; a range, easy..medium; or a list, easy,hard.",
    ),
    click.option("--mode", metavar="MODE", help="Net: bounded (the default), torus or classic."),
    click.option("--grid", metavar="GRID", help="Net: square (the default) or hex."),
    click.option("--hidden", type=int, metavar="N", help="Web: how many knots show ?."),
    click.option("--density", type=int, metavar="PERCENT", help="Hashi: cells with an island."),
    click.option(
        "--generator",
        type=int,
        metavar="N",
        default=DEFAULT_GENERATOR,
        show_default=True,
        help="The generator's version. A version's boards never change.",
    ),
)

salt_option = together(
    click.option(
        "--salt",
        metavar="TEXT",
        callback=_salt,
        help="A secret that makes the series private. By default, $NETFORGE_SALT.",
    )
)

jobs_option = together(
    click.option("-j", "--jobs", type=int, metavar="N", help="Processes. By default, every core.")
)

crew_options = together(
    jobs_option,
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster instead."),
)

# Each is named for a parameter of `output_to`.
output_options = together(
    click.option(
        "-o",
        "--output",
        "path",
        metavar="PATH",
        help="A file, or a FOLDER/. By default a terminal gets drawn boards, and a pipe JSON.",
    ),
    click.option(
        "--format",
        type=click.Choice(FORMATS, case_sensitive=False),
        help="By default, from the extension.",
    ),
    click.option(
        "--no-solutions", "solutions", flag_value=False, default=True, help="Leave the answers out."
    ),
    click.option("--title", metavar="TEXT", help="A heading for a picture, a page or a site."),
    click.option(
        "--style",
        type=click.Choice(STYLES, case_sensitive=False),
        default=STYLES[0],
        show_default=True,
        help="How SVG and PNG are drawn. pencil is for solving on paper.",
    ),
    click.option(
        "--dpi", type=int, metavar="N", default=USUAL_DPI, show_default=True, help="For PNG."
    ),
)

midnight_option = together(
    click.option(
        "--midnight",
        type=click.Choice(MIDNIGHTS, case_sensitive=False),
        default=MIDNIGHTS[0],
        show_default=True,
        help="When a site's day turns over: in UTC, or at each visitor's own midnight.",
    )
)
