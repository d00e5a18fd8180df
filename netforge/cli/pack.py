"""`netforge pack`."""

from __future__ import annotations

from typing import Any

import click

from netforge.cli import options as shared


@click.command(
    "pack",
    cls=shared.Sectioned,
    usual="path format shared_geometry hint_objects plot",
    short_help="Make a game's levels from a recipe.",
)
@click.argument("recipe", metavar="RECIPE.toml")
@click.option("--plot", metavar="FILE", help="Also draw the curve of scores, as SVG or PNG.")
@shared.exclude_option
@shared.salt_option
@shared.output_options
@shared.jobs_option
def command(recipe: str, exclude: tuple[str, ...], path: str | None, **options: Any) -> None:
    """Make one pack whose chapters are the sections of a recipe.

    With curve = "smooth" in the recipe, each puzzle is made to order, a little harder than the
    last. `netforge init game FOLDER` writes such a recipe.

    \b
      netforge pack netforge.toml --shared-geometry --plot curve.svg -o levels.json
    """
    from netforge.api.judging import read
    from netforge.api.level_pack import make_pack
    from netforge.publish.curve_plot import curve_summary

    puzzles = make_pack(recipe, "-" if path is None else path, exclude=read(exclude), **options)
    chapters, scores = puzzles[-1]["chapter"]["number"], [p["difficulty"]["score"] for p in puzzles]
    click.echo(
        f"Made {len(puzzles):,} puzzle{'s' * (len(puzzles) > 1)} in {chapters} "
        f"chapter{'s' * (chapters > 1)}, with scores from {min(scores)} to {max(scores)}.\n"
        + curve_summary(puzzles),
        err=True,
    )
