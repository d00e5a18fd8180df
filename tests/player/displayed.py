"""A reader of hints who knows the rules, the bare puzzle and what is drawn, but no solver.

It remembers nothing of earlier hints but the moves that it made, so each hint must stand by itself.
"""

import json
import re
from itertools import product
from pathlib import Path

from netforge.kinds.net.grids.geometry import cells
from tests.player.visitor import CLICK, lines_of, turned

FOLLOW_HINTS = Path(__file__).with_name("follow_hints.js").read_text(encoding="utf-8")
PREMISE = re.compile(r"It is known that|has only (one|\d+) positions? left")


def follow_hints(visitor, until=None, text=None):
    """As JSON, since Playwright is many times slower at handing over a large object."""
    script = f"([until, text]) => ({FOLLOW_HINTS})(until, text, {CLICK})"
    return json.loads(visitor.page.evaluate(script, [until, text]))


def every_page(pages):
    for page in pages:
        yield page
        for earlier in page.get("earlier", {}).values():
            yield from every_page(earlier)


def group_of(start, pairs):
    group = {start}
    while more := {b for pair in pairs for a, b in (pair, pair[::-1]) if a in group} - group:
        group |= more
    return group


class Reader:
    """Each page's conclusion must follow from its marks, and each mark from something seen."""

    deductions = 0

    def read(self, hint):
        first = hint[0]
        assert first["again"].pop("links") == list(first["earlier"])
        assert first["again"].items() <= first.items()
        self.check(hint)
        self.make_move(first)

    def check(self, pages):
        first, *what_if = pages
        if "earlier" not in first:  # it was gone into before
            return
        self.check_page(first, {})
        if not what_if:
            assert self.follows(first), first
            return
        opening, *links = what_if
        supposed = self.found(opening)
        assert links[-1]["tone"] == "clash" and self.is_verdict(first, supposed), first
        for link in links:
            self.check_page(link, supposed)
            assert self.follows(link), link
            # A technique is proved on its first page, so that must show all that its chain uses.
            assert "Suppose" in first["text"] or self.shows_facts_of(first, link), (first, link)
            supposed |= self.found(link)

    def check_page(self, page, supposed):
        self.deductions += 1
        assert {one for _, some in page["letters"] for one in some} == set(page["earlier"]), page
        told = list(supposed.items())
        for place, letters in page["letters"]:
            told += [(place, self.found(page["earlier"][one][0])[place]) for one in letters]
        self.check_facts(page, told)
        for earlier in page["earlier"].values():
            self.check(earlier)

    def make_move(self, page):
        pass


class BridgesReader(Reader):
    def __init__(self, puzzle):
        self.lines = lines_of(puzzle)
        self.most = puzzle.get("max_bridges", 1)
        self.any = set(range(self.most + 1))
        self.cells = [set() for _ in self.lines]
        if puzzle["kind"] == "web":
            inner = len(puzzle["clues"]) - puzzle["spokes"]
            self.needs = [c and c - (knot >= inner) for knot, c in enumerate(puzzle["clues"])]
        else:
            self.needs = [number for _, _, number in puzzle["islands"]]
            for passed, ends in zip(self.cells, self.lines, strict=True):
                (x1, y1, _), (x2, y2, _) = (puzzle["islands"][end] for end in ends)
                passed |= set(product(range(x1, x2 + 1), range(y1, y2 + 1))) - {(x1, y1), (x2, y2)}

    def labelled(self, label):
        if not label or "/" in label:
            return set(map(int, label.split("/"))) if label else self.any
        count = int(label[1:])
        return set(
            {"≤": range(count + 1), "=": [count], "≥": range(count, self.most + 1)}[label[0]]
        )

    def counts(self, drawn):
        """The counts that a line's strands, cross and labels leave open."""
        least = drawn["claimed"] or drawn["own"] * (not drawn.get("overlaid"))
        limits = self.labelled(drawn["label"]) & self.labelled(drawn["start"])
        return {0} if drawn.get("cross") else {count for count in limits if count >= least}

    def on_board(self, page, line):
        own = [drawn["own"] for drawn in page["lines"]]
        is_full = any(
            sum(own[other] for other in self.at(node)) == self.needs[node]
            for node in self.lines[line]
        )
        is_spent = is_full or page["lines"][line].get("spent")
        return set(range(own[line], own[line] + 1 if is_spent else self.most + 1))

    def at(self, node):
        return [line for line, ends in enumerate(self.lines) if node in ends]

    def found(self, page):
        newest = "?" if page["title"] == "What if?" else page["title"].strip("Then ()")
        return {
            line: self.counts(drawn)
            for line, drawn in enumerate(page["lines"])
            if drawn["look"] in ("proposed", "finding") or drawn["number"] == newest
        }

    def given(self, page):
        """What the page displays of each line, before its own conclusion."""
        found, given = self.found(page), []
        for line, drawn in enumerate(page["lines"]):
            if line in found:
                start = self.labelled(drawn["start"])
                given.append({count for count in start if count >= drawn["own"]} or start)
            else:
                given.append(
                    self.counts(drawn) if drawn["look"] and not drawn.get("past") else self.any
                )
        return given

    def check_facts(self, page, told):
        for line, counts in enumerate(self.given(page)):
            known = self.any.intersection(*(left for place, left in told if place == line))
            assert known & self.on_board(page, line) <= counts, (line, page)

    def is_verdict(self, page, supposed):
        ((line, left),) = self.found(page).items()
        return self.given(page)[line] - left <= supposed[line]

    def shows_facts_of(self, page, link):
        shown = self.given(page)
        return all(
            shown[line] <= counts
            for line, (counts, drawn) in enumerate(
                zip(self.given(link), link["lines"], strict=True)
            )
            if drawn["look"] == "fact" or drawn.get("isStartFact")
        )

    def follows(self, page):
        given, found = self.given(page), self.found(page)

        def is_refuted(line, count):
            return self.is_broken([*given[:line], {count}, *given[line + 1 :]], page)

        if page["tone"] == "clash":
            return self.is_broken(given, page) or any(
                all(is_refuted(line, count) for count in given[line])
                for line in self.at(page["subject"])
            )
        return found and all(
            is_refuted(line, count) for line, left in found.items() for count in given[line] - left
        )

    def is_broken(self, options, page):
        """Only by the nodes that the page marks."""
        least, most = [min(left) for left in options], [max(left) for left in options]

        def total(counts, node):
            return sum(counts[line] for line in self.at(node))

        subject, marked = page["subject"], {page["subject"], *page["named"]}
        need = self.needs[subject]
        if need is not None and not total(least, subject) <= need <= total(most, subject):
            return True
        used = [line for line, count in enumerate(least) if count]
        if any(self.cells[a] & self.cells[b] for a in used for b in used if a < b):
            return True
        sure = [self.lines[line] for line in used]
        possible = [ends for ends, count in zip(self.lines, most, strict=True) if count]
        for node in marked:
            group, reach = group_of(node, sure), group_of(node, possible)
            is_full = all(total(least, member) == self.needs[member] for member in group)
            for part in (group, reach) if is_full else (reach,):
                if part <= marked and len(part) < len(self.needs):
                    return True
        return False


class NetReader(Reader):
    def __init__(self, puzzle):
        self.tiles = puzzle["tiles"]
        self.beside = [
            [met if met and self.tiles[met[0]] else None for met in cell["beside"]]
            for cell in cells(puzzle)
        ]
        for tile, side in puzzle.get("walls", ()):
            other, back = self.beside[tile][side]
            self.beside[tile][side] = self.beside[other][back] = None
        self.positions = [
            {turned(mask, steps, len(sides)) for steps in range(len(sides))}
            for mask, sides in zip(self.tiles, self.beside, strict=True)
        ]
        self.made = {}

    def make_move(self, page):
        self.made[page["subject"]] = set(page["left"])

    def found(self, page):
        return {page["subject"]: set(page["left"])}

    def check_facts(self, page, told):
        def known(tile):
            said = [left for place, left in told if place == tile]
            # Inside a what-if, a tile may be supposed to lie otherwise than it has been put.
            return self.made.get(tile, self.positions[tile]).intersection(*said)

        for tile, side, cable, look in page["signs"]:
            if "fact" in look and self.beside[tile][side]:
                assert all(mask >> side & 1 == cable for mask in known(tile)), (tile, page)
        had = {*page["left"], *page["out"]}
        assert known(page["subject"]) <= had, page
        assert had == self.positions[page["subject"]] or PREMISE.search(page["text"]), page

    def is_verdict(self, page, supposed):
        return {page["subject"]: set(page["out"])} == supposed

    def shows_facts_of(self, page, link):
        return all(sign in page["signs"] for sign in link["signs"] if sign[3] == "fact")

    def follows(self, page):
        tile, marked = page["subject"], {page["subject"], *page["named"]}
        signs = [sign for sign in page["signs"] if "fact" in sign[3] and sign[0] in marked]
        return page["out"] and all(self.is_broken(tile, m, signs, marked) for m in page["out"])

    def is_broken(self, tile, mask, signs, marked):
        said = {(at, side): cable for at, side, cable, _ in signs}
        cables = set()
        for side, met in enumerate(self.beside[tile]):
            has_end = mask >> side & 1
            if has_end != (said.get(tuple(met), has_end) if met else 0):
                return True
            if has_end:
                cables.add(frozenset([(tile, side), tuple(met)]))
        cables |= {
            frozenset([end, tuple(self.beside[end[0]][end[1]])]) for end in said if said[end]
        }
        pairs = [tuple(at for at, _ in cable) for cable in cables]
        group = group_of(tile, pairs)
        inside = sum(a in group for a, _ in pairs)
        is_sealed = 2 * inside == sum(self.tiles[at].bit_count() for at in group)
        return inside >= len(group) or (is_sealed and group <= marked)
