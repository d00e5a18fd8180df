"""A series from one recipe: what each volume has of its own."""

from netforge.book.markdown import BULLET, plain
from netforge.book.recipe import Recipe


def volume_recipe(series: Recipe, number: int) -> Recipe:
    """Only the list of the others depends on how many volumes there are."""
    words, matter = series.words, series.matter
    others = plain(
        *(
            words("volume_title", title=matter.title, number=other)
            for other in range(1, series.volumes + 1)
            if other != number
        )
    )
    listed = [line._replace(depth=1, marker=BULLET) for line in others]
    # The first volume keeps the seeds, so that a book on sale can become the start of a series.
    suffix = f" volume {number}" * (number > 1)
    return series._replace(
        volume=number,
        matter=matter._replace(
            other_volumes=listed + matter.other_volumes,
            isbns=matter.isbns[number - 1 : number],
        ),
        orders=[
            order._replace(series=tuple(s._replace(seed=s.seed + suffix) for s in order.series))
            for order in series.orders
        ],
        course=series.course._replace(seed=series.course.seed + suffix),
        cover=series.cover.of_volume(number),
    )
