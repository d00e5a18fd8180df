"""netforge beside Simon Tatham's generators and its own release 1.1, as ratios in the same run."""

import shlex
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import builds, grids, leaderboards
from benchmarks.figures import Figure
from benchmarks.processes import NETFORGE, Command, cost_of, tatham

ROUNDS = 5  # each runs both sides, one after the other, and the median ratio counts
SAMPLE = 200  # puzzles of each timed pack, which are verified
PACK = "pack.jsonl"


class Race(NamedTuple):
    """The counts give each side about a second."""

    ours: str
    our_count: int
    theirs: str
    their_count: int
    least: float


NET = "net --level easy..medium --size"
NET_RACES = (
    Race(f"{NET} 5", 200_000, "5x5", 10_000, 15),
    Race(f"{NET} 7", 100_000, "7x7", 5000, 15),
    Race(f"{NET} 9", 60_000, "9x9", 2500, 15),
    Race(f"{NET} 15", 15_000, "15x15", 700, 15),
    Race(f"{NET} 25", 4000, "25x25", 150, 15),
    Race(f"{NET} 9 --mode torus", 30_000, "9x9w", 1500, 15),
    Race(f"{NET} 25 --mode torus", 3000, "25x25w", 120, 15),
)
DEEP_COUNTS = {  # of hard boards, which take release 1.1 some seconds
    "net --size 9": 500,
    "net --size 25": 50,
    "hashi --size 13": 150,
    "web --size 3x6": 150,
}
SCORES = ((280, 500, 25), (600, 500, 25), (1200, 100, 150), (2600, 30, 1000))  # count, most cost
OTHER_RACES = (
    Race(f"{NET} 100", 150, "100x100", 3, 50),
    Race("net --size 9 --level hard", 1000, "9x9", 2500, 0.4),
    Race("net --size 9 --level expert", 100, "9x9", 2500, 0.03),
    Race("net --size 9 --level medium --deep", 1000, "9x9", 2500, 1 / 8),
    Race("net --size 9 --level hard --deep", 300, "9x9", 2500, 1 / 100),
    Race("hashi --size 7 --level easy", 60_000, "7x7i30e10m2d1", 800, 20),
    Race("hashi --size 7 --level medium", 30_000, "7x7i30e10m2d2", 1500, 20),
    Race("hashi --size 15 --density 16 --level easy", 20_000, "15x15i30e10m2d1", 300, 20),
    Race("hashi --size 15 --density 16 --level medium", 10_000, "15x15i30e10m2d2", 300, 20),
    Race("hashi --size 13 --level medium --deep", 400, "9x9", 2500, 1 / 20),
    Race("hashi --size 13 --level hard --deep", 40, "9x9", 2500, 1 / 500),
)
BOOK = 'title = "Bench"\nseed = "bench"\n' + "".join(
    f'[[section]]\nkind = "{kind}"\nsize = "{size}"\nlevel = "easy,medium,hard"\ncount = {count}\n'
    for kind, size, count in (("net", "9", 200), ("web", "3x6", 150), ("hashi", "10", 150))
)


def generate(options: str, count: int, jobs: int = 1, path: str = PACK) -> Command:
    fixed = ["--count", str(count), "--seed", "bench", "--jobs", str(jobs), "-o", path]
    return [NETFORGE, "generate", *options.split(), *fixed]


class Bench:
    def __init__(self, folder: Path, release: str | None) -> None:
        """`release` is the command of an installed 1.1, if there is one."""
        self.folder, self.release = folder, release

    @cached_property
    def old_wheel(self) -> builds.Wheel:
        return builds.wheel_of_release(self.folder / "old")

    def seconds(self, command: Command, cores: int = 1) -> float:
        is_generating = command[1] == "generate"
        if is_generating:
            (self.folder / PACK).unlink(missing_ok=True)
        seconds = cost_of(command, self.folder, cores).seconds
        if is_generating:
            with open(self.folder / PACK, "rb") as pack:
                (self.folder / "sample.jsonl").write_bytes(b"".join(islice(pack, SAMPLE)))
            cost_of([NETFORGE, "verify", "sample.jsonl"], self.folder)
        return seconds

    def times_as_long(
        self, slow: Command, quick: Command, cores: int = 1, rounds: int = ROUNDS
    ) -> float:
        return median(self.seconds(slow, cores) / self.seconds(quick, cores) for _ in range(rounds))

    def race(self, race: Race) -> Figure:
        program = "sgt-bridges" if "m2" in race.theirs else "sgt-net"  # Net has no such option
        theirs = tatham(program, race.their_count, race.theirs)
        ratio = self.times_as_long(theirs, generate(race.ours, race.our_count))
        name = f"rate of `{race.ours}` ÷ `{program} {race.theirs}`"
        return Figure(name, ratio * race.our_count / race.their_count, race.least)

    def easy(self) -> Iterator[Figure]:
        ratios = []
        for race in NET_RACES:
            yield (figure := self.race(race))
            ratios.append(figure.value)
        yield Figure("geometric mean of those", geometric_mean(ratios), 23)

    def others(self) -> Iterator[Figure]:
        yield from map(self.race, OTHER_RACES)

    def deep(self) -> Iterator[Figure]:
        release, ratios = self.release or builds.install(self.old_wheel), []
        for options, count in DEEP_COUNTS.items():
            ours = generate(f"{options} --level hard --deep", count)
            ratios.append(self.times_as_long([release, *ours[1:]], ours, rounds=3))
            yield Figure(f"rate of `{options} --level hard --deep` ÷ release 1.1's", ratios[-1], 1)
        yield Figure("geometric mean of those", geometric_mean(ratios), 1.8)

    def scores(self) -> Iterator[Figure]:
        for score, count, most in SCORES:
            options = f"net --size 9 --score {score}"
            ratio = self.times_as_long(generate(options, count), tatham("sgt-net", 2500, "9x9"))
            name = f"time of a board of `{options}` ÷ one of `sgt-net 9x9`"
            yield Figure(name, ratio * 2500 / count, most, True)

    def build(self) -> Iterator[Figure]:
        ratio = builds.wheel_of_checkout(self.folder / "new").seconds / self.old_wheel.seconds
        yield Figure("CPU time to compile ÷ release 1.1's", ratio, 0.6, True)

    def workers(self) -> Iterator[Figure]:
        """Set two workers against two runs of one, which the machine's cores slow just as much."""
        half = 150_000
        first, second = (generate(f"{NET} 9", half, path=f"half{n}.jsonl") for n in range(2))
        second += ["--start", str(half)]
        both = ["sh", "-c", f"{shlex.join(first)} & {shlex.join(second)} && wait $!"]

        def ratio() -> float:
            for path in self.folder.glob("half*"):
                path.unlink()
            return self.seconds(both, 2) / self.seconds(generate(f"{NET} 9", 2 * half, 2), 2)

        name = "rate of two workers ÷ two runs of half the count side by side, Net 9×9"
        yield Figure(name, median(ratio() for _ in range(11)), 0.95)

    def times(self) -> Iterator[Figure]:
        yardstick = tatham("sgt-net", 5000, "9x9")
        medium, hard = generate("web --level medium", 2000), generate("web --level hard", 300)
        webs = self.times_as_long(medium, yardstick) + self.times_as_long(hard, yardstick)
        yield Figure("time of 2,000 medium and 300 hard webs ÷ 5,000 `sgt-net 9x9`", webs, 1, True)
        (self.folder / "book.toml").write_text(BOOK)
        book = self.times_as_long([NETFORGE, "book", "book.toml", "-j1", "-o", "b.pdf"], yardstick)
        yield Figure("time of a 500-puzzle book ÷ 5,000 `sgt-net 9x9`", book, 15, True)
        sundays = (f"2026-05-{day:02}" for day in range(3, 32, 7))
        slowest = max(
            self.times_as_long([NETFORGE, "daily", day, "--deep"], yardstick, rounds=1) / 2
            for day in sundays
        )
        name = "time of the slowest of five Sundays' `daily --deep` ÷ 10,000 `sgt-net 9x9`"
        yield Figure(name, slowest, 1, True)
        bare = [sys.executable, "-c", "import click"]
        for day, date in (("Tuesday", "2026-05-26"), ("Sunday", "2026-05-31")):
            daily = self.times_as_long([NETFORGE, "daily", date], bare, rounds=41)
            yield Figure(f"time of a {day}'s `daily` ÷ `python -c 'import click'`", daily, 3, True)

    def site(self) -> Iterator[Figure]:
        year = [NETFORGE, "daily", "2026-01-01", "--days", "365", "-j1", "-o"]

        def ratio(folder: str) -> float:
            site = self.seconds([*year, f"{folder}-site/", "--format", "html"])
            return site / self.seconds([*year, f"{folder}-packs/"])

        first = median(ratio(f"year{number}") for number in range(3))  # each in an empty folder
        yield Figure("time of a year's site ÷ its packs", first, 7, True)

    def scaling(self) -> Iterator[Figure]:
        per_tile = self.times_as_long(generate(f"{NET} 200", 50), generate(f"{NET} 25", 50 * 64))
        yield Figure("cost per tile at 200×200 ÷ at 25×25", per_tile, 2, True)
        million = generate("net --size 7", 1_000_000)
        verify = self.times_as_long(million, [NETFORGE, "verify", PACK], rounds=3)
        yield Figure("rate of `verify` ÷ `generate`, a million Net 7×7", verify, 0.5)
        for name, command in (
            ("to verify them", [NETFORGE, "verify", PACK]),
            ("to make them as JSONL", generate("net --size 7", 1_000_000, 2)),
            ("to make them as JSON", generate("net --size 7", 1_000_000, 2, "pack.json")),
        ):
            megabytes = cost_of(command, self.folder, 2).megabytes
            yield Figure(f"MB in the largest process {name}", megabytes, 150, True)
        picture = generate("net --size 256 --level easy", 1, path="largest.png")
        megabytes = cost_of(picture, self.folder).megabytes
        yield Figure("MB to draw a 256×256 Net and its answer as PNG", megabytes, 800, True)


PARTS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    "easy": Bench.easy,
    "deep": Bench.deep,
    "scores": Bench.scores,
    "others": Bench.others,
    "times": Bench.times,
    "site": Bench.site,
    "workers": Bench.workers,
    "scaling": Bench.scaling,
    "build": Bench.build,
    "grids": lambda _: grids.figures(),
    "leaderboards": lambda _: leaderboards.figures(),
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--release", help="the command of an installed 1.1, to save building it")
    asked = parser.parse_args()
    if unknown := [part for part in asked.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}: choose from {', '.join(PARTS)}")
    print("| figure | measured | target |\n| --- | --- | --- |")
    misses = 0
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), asked.release and str(Path(asked.release).absolute()))
        for part in asked.parts or PARTS:
            for figure in PARTS[part](bench):
                print(figure, flush=True)
                misses += not figure.is_met
    sys.exit(1 if misses else 0)


if __name__ == "__main__":
    main()
