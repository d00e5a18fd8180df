"""The options that several commands share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

import click

from netforge.core.checks import checked_text
from netforge.core.versions import DEFAULT_GENERATOR
from netforge.kinds import KIND_NAMES, KINDS, Kind, all_board_options
from netforge.kinds.interface.options import Option, Request
from netforge.publish.formats import FORMATS
from netforge.publish.options import OUTPUT_OPTIONS

Command = TypeVar("Command", bound=Callable[..., Any])

KIND = click.Choice(list(KIND_NAMES), case_sensitive=False)


class Sectioned(click.Command):
    """This command's help has its `usual` options first, and then the others by topic."""

    def __init__(self, *arguments: Any, usual: str, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.usual = usual.split()

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [one for one in self.get_params(ctx) if isinstance(one, click.Option)]
        rows = {one.name: row for one in options if (row := one.get_help_record(ctx))}
        for title, names in (
            ("Options", self.usual),
            ("Boards", ["kind", *all_board_options()]),
            ("Output", ["format", *OUTPUT_OPTIONS]),
            ("Other options", list(rows)),
        ):
            if section := [rows.pop(name) for name in names if name in rows]:
                with formatter.section(title):
                    formatter.write_dl(section)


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
    """Return a flag for an option that one or more kinds declare.

    They check its value themselves.
    """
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
    click.option("--generator", type=int, default=DEFAULT_GENERATOR, hidden=True),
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


def switch(name: str, value: bool, help: str, opposite: str = "") -> Callable[[Any], Any]:
    """Declare a flag that sets this value, and a hidden opposite to undo a folder's record."""
    flags = {True: f"--{name}", False: opposite or f"--no-{name}"}
    shown, hidden = (flags[one].replace("_", "-") for one in (value, not value))
    return together(
        click.option(shown, name, flag_value=value, type=bool, default=None, help=help),
        click.option(hidden, name, flag_value=not value, type=bool, default=None, hidden=True),
    )


def _output_flag(name: str) -> Callable[[Any], Any]:
    """Declare a flag that is None when left off, so that a calendar or a folder can set it."""
    option, flag = OUTPUT_OPTIONS[name], name.replace("_", "-")
    if option.type is bool:
        return switch(name, not option.default, option.help)
    values = click.Choice(option.choices, case_sensitive=False) if option.choices else option.type
    return click.option(f"--{flag}", type=values, metavar=option.metavar, help=option.help)


def _output_flags(*uses: str | None) -> Iterator[Callable[[Any], Any]]:
    return (_output_flag(name) for name, one in OUTPUT_OPTIONS.items() if one.only_for in uses)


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
        type=click.Choice(list(FORMATS), case_sensitive=False),
        metavar="FORMAT",
        help=f"By default, from the extension. One of {', '.join(FORMATS)}.",
    ),
    *_output_flags(None, "column"),
)
site_options = together(*_output_flags("site"))
