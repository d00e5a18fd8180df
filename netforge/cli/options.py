"""The options that several commands share."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from netforge.core.checks import checked_text
from netforge.core.versions import DEFAULT_GENERATOR, MODEL
from netforge.kinds import KINDS, Kind, all_board_options
from netforge.kinds.interface.options import Option, Request
from netforge.publish.output import COLUMN_DPI, FORMATS, MIDNIGHTS, STYLES, USUAL_DPI, USUAL_WIDTH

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


def take_request(options: dict[str, Any]) -> Request:
    """Remove the board options, all but `generator`, from a command's options."""
    return {name: options.pop(name) for name in all_board_options()}


def declared_option(name: str, declarations: Mapping[Kind, Option]) -> Callable[[Any], Any]:
    """A flag for an option that one or more kinds declare. They check its value themselves."""
    titles: dict[str, list[str]] = {}
    for kind, option in declarations.items():
        titles.setdefault(option.help, []).append(kind.title)
    help = " ".join(
        text if len(kinds) == len(KINDS) else f"{', '.join(kinds)}: {text}"
        for text, kinds in titles.items()
    )
    flag = f"--{name.replace('_', '-')}"
    if option.type is bool:
        return click.option(flag, is_flag=True, default=None, help=help)
    return click.option(flag, type=option.type, metavar=option.metavar, help=help)


board_options = together(
    *(declared_option(*named) for named in all_board_options().items()),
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

exclude_option = together(
    click.option(
        "--exclude", metavar="PACK", multiple=True, help="Keep these puzzles out. Repeatable."
    )
)

jobs_option = together(
    click.option("-j", "--jobs", type=int, metavar="N", help="Processes. By default, every core.")
)

crew_options = together(
    jobs_option,
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster instead."),
)

pace_option = together(
    click.option("--pace", metavar="FILE", help="Par as `calibrate` fitted it to your players.")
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
        help="How pictures are drawn. pencil is for solving on paper.",
    ),
    click.option(
        "--dpi", type=int, metavar="N", help=f"For PNG: {USUAL_DPI}, or {COLUMN_DPI} for a column."
    ),
    click.option(
        "--no-caption", "caption", flag_value=False, default=True, help="Draw only the boards."
    ),
    click.option("--width", metavar="LENGTH", help=f"Of a column. By default {USUAL_WIDTH}."),
    click.option(
        "--lang", metavar="CODE|FILE", help="en (the default), de, fr, es, or a catalogue."
    ),
    click.option("--theme", metavar="FILE.toml", help="Colours, a font and a logo."),
    click.option(
        "--model", type=int, metavar="N", help=f"Of score and par. By default the newest, {MODEL}."
    ),
    pace_option,
    click.option("--geometry", is_flag=True, help="Add each Net cell's corners and neighbours."),
    click.option("--hints", is_flag=True, help="Add compact hints to each puzzle, for a game."),
)

site_options = together(
    click.option(
        "--server", metavar="URL", help="For a site hosted elsewhere: where `netforge serve` runs."
    ),
    click.option(
        "--midnight",
        type=click.Choice(MIDNIGHTS, case_sensitive=False),
        default=MIDNIGHTS[0],
        show_default=True,
        help="When a site's day turns over: in UTC, or at each visitor's own midnight.",
    ),
)
