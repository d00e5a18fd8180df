"""`netforge catalogue`."""

import click

from netforge.words import LANGUAGES, catalogue_text


@click.command("catalogue", short_help="Print a language's messages, to start another from.")
@click.argument("language", type=click.Choice(LANGUAGES, case_sensitive=False), default="en")
def command(language: str) -> None:
    """Print every message that a solver or a reader sees, as a file that --lang takes.

    \b
      netforge catalogue > dutch.toml
      netforge daily --lang dutch.toml -o today.html
    """
    click.echo(catalogue_text(language).encode(), nl=False)
