"""`netforge schema`."""

import click

from netforge.api.games import SCHEMA_FORMATS, schema


@click.command("schema", short_help="Print the pack format as a JSON Schema or as TypeScript.")
@click.option(
    "--format",
    type=click.Choice(tuple(SCHEMA_FORMATS), case_sensitive=False),
    default="json",
    help="Default: json.",
)
def command(format: str) -> None:
    """Print the types of a pack, with one for each kind of puzzle.

    \b
      netforge schema --format typescript > netforge.d.ts
      netforge schema > pack.schema.json
    """
    click.echo(schema(format).encode(), nl=False)
