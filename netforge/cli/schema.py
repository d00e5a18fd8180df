"""`netforge schema`."""

import click


@click.command("schema", short_help="Print the pack format as a JSON Schema or as TypeScript.")
@click.option(
    "--format",
    type=click.Choice(("json", "typescript"), case_sensitive=False),
    default="json",
    help="Default: json.",
)
def command(format: str) -> None:
    """Print the types of a pack, with one for each kind of puzzle.

    \b
      netforge schema --format typescript > netforge.d.ts
      netforge schema > pack.schema.json
    """
    from netforge.api.starting import schema

    click.echo(schema(format).encode(), nl=False)
