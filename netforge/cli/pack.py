"""`netforge pack`."""

from __future__ import annotations

from typing import Any

import click

from netforge.cli import options as shared


@click.command(
    "pack",
    cls=shared.Sectioned,
    usual="path format hints geometry",
    short_help="Make a game's levels from a recipe.",
)
@click.argument("recipe", metavar="RECIPE.toml")
@shared.exclude_option
@shared.salt_option
@shared.output_options
@shared.jobs_option
def command(recipe: str, exclude: tuple[str, ...], path: str | None, **options: Any) -> None:
    """Make one pack whose chapters are the sections of a recipe.

    With curve = "rising" in the recipe, each puzzle scores at least as much as the last, and at
    most 15% more.

    \b
      netforge pack examples/levels.toml --hints --geometry -o levels.json
    """
    from netforge.api.judging import read
    from netforge.api.level_pack import make_pack

    puzzles = make_pack(recipe, "-" if path is None else path, exclude=read(exclude), **options)
    chapters, scores = puzzles[-1]["chapter"]["number"], [p["difficulty"]["score"] for p in puzzles]
    click.echo(
        f"Made {len(puzzles):,} puzzle{'s' * (len(puzzles) > 1)} in {chapters} "
        f"chapter{'s' * (chapters > 1)}, with scores from {min(scores)} to {max(scores)}.",
        err=True,
    )
