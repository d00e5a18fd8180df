"""A reader of hints who knows the rules, the bare puzzle and what is drawn, but no solver."""

import json
from itertools import product
from pathlib import Path

from netforge.kinds.net.grids.geometry import cells
from tests.player.visitor import CLICK, lines_of, turned

FOLLOW_HINTS = Path(__file__).with_name("follow_hints.js").read_text(encoding="utf-8")
PATTERNS = ("Dead ends", "Cutting off a region", "A run of straights")
NAMED = ("Forced", "Double", "Pincer", "Dead ends next door", "Shared neighbours", "Fencing in")


def follow_hints(visitor, until=None):
    """As JSON, since Playwright is many times slower at handing over a large object."""
    return json.loads(visitor.page.evaluate(f"until => ({FOLLOW_HINTS})(until, {CLICK})", until))


def pattern_of(page):
    return next((name for name in PATTERNS if page["text"].startswith(name)), None)


def group_of(start, pairs):
    group = {start}
    while more := {b for pair in pairs for a, b in (pair, pair[::-1]) if a in group} - group:
        group |= more
    return group


class Reader:
    """Each page's conclusion must follow from its marks, and each mark from something seen."""

    deductions = 0

    def read(self, pages):
        before = None
        # The first page comes first for the player's sake, but is the end of the argument.
        for page in [*pages[1:], pages[0]]:
            self.check_facts(page)
            if page["text"].startswith(NAMED):  # tests/words/claims.py checks these
                self.deductions += 1
            elif not page["text"].startswith("Suppose"):
                assert self.follows(page, before), page
                self.deductions += 1
            elif page["title"] != "What if?":  # a verdict, which follows from the pages before it
                assert before["tone"] == "clash", page
            if page["tone"] == "step":
                self.remember(page)
            before = page


class BridgesReader(Reader):
    def __init__(self, puzzle):
        self.lines = lines_of(puzzle)
        self.most = puzzle.get("max_bridges", 1)
        self.known = [set(range(self.most + 1)) for _ in self.lines]
        self.cells = [set() for _ in self.lines]
        if puzzle["kind"] == "web":
            inner = len(puzzle["clues"]) - puzzle["spokes"]
            self.needs = [c and c - (knot >= inner) for knot, c in enumerate(puzzle["clues"])]
        else:
            self.needs = [number for _, _, number in puzzle["islands"]]
            for passed, ends in zip(self.cells, self.lines, strict=True):
                (x1, y1, _), (x2, y2, _) = (puzzle["islands"][end] for end in ends)
                passed |= set(product(range(x1, x2 + 1), range(y1, y2 + 1))) - {(x1, y1), (x2, y2)}

    def counts(self, drawn):
        """The counts that a line's strands, cross and label leave open."""
        label = drawn["label"]
        if "/" in label:
            return set(map(int, label.split("/")))
        most = 0 if drawn["cross"] else int(label[1:]) if label else self.most
        return set(range(drawn["claimed"] or drawn["own"] * (not drawn["overlaid"]), most + 1))

    def on_board(self, page, line):
        own = [drawn["own"] for drawn in page["lines"]]
        is_full = any(
            sum(own[other] for other in self.at(node)) == self.needs[node]
            for node in self.lines[line]
        )
        is_spent = is_full or page["lines"][line]["spent"]
        return set(range(own[line], own[line] + 1 if is_spent else self.most + 1))

    def at(self, node):
        return [line for line, ends in enumerate(self.lines) if node in ends]

    def check_facts(self, page):
        for line, drawn in enumerate(page["lines"]):
            if drawn["look"] == "fact":
                assert self.known[line] & self.on_board(page, line) <= self.counts(drawn), page
            elif drawn["isLabelFact"]:
                limit = drawn | {"claimed": 0, "own": 0}
                assert self.known[line] & self.on_board(page, line) <= self.counts(limit), page

    def remember(self, page):
        for line, drawn in enumerate(page["lines"]):
            if drawn["look"] in ("proposed", "finding"):
                self.known[line] &= self.counts(drawn)

    def follows(self, page, before):
        newest = page["title"].removeprefix("Then (").removesuffix(")")
        given, found = [], {}
        for line, drawn in enumerate(page["lines"]):
            if drawn["look"] in ("proposed", "finding") or drawn["number"] == newest:
                found[line] = self.counts(drawn)
                old = drawn | {"claimed": 0, "cross": False, "overlaid": False}
                if before and before["tone"] == "supposing" and before["lines"][line]["number"]:
                    old = before["lines"][line]
                    old = old | {"label": drawn["label"]} if drawn["isLabelOld"] else old
                elif not drawn["isLabelOld"]:
                    old["label"] = ""
                given.append(self.counts(old))
            else:
                is_drawn = drawn["look"] and not drawn["past"]
                given.append(self.counts(drawn) if is_drawn else set(range(self.most + 1)))
        if page["tone"] == "clash":
            return self.is_broken(given, page) or any(
                all(self.is_broken(self.supposing(given, at, n, page), page) for n in given[at])
                for at in self.at(page["subject"])
            )
        return found and all(
            self.is_broken(self.supposing(given, line, count, page), page)
            for line, left in found.items()
            for count in given[line] - left
        )

    def supposing(self, given, line, count, page):
        """A pattern looks one step ahead: at what the line crosses, and at its two ends."""
        options = [*given[:line], {count}, *given[line + 1 :]]
        if not pattern_of(page):
            return options
        for other, passed in enumerate(self.cells):
            if count and other != line and passed & self.cells[line]:
                options[other] = {0}
        for end in self.lines[line]:
            for other in self.at(end) if self.needs[end] is not None else ():
                rest = [options[at] for at in self.at(end) if at != other]
                room = range(sum(map(min, rest)), sum(map(max, rest)) + 1)
                fitting = {n for n in options[other] if self.needs[end] - n in room}
                options[other] = fitting or options[other]
        return options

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
        self.known = [set(positions) for positions in self.positions]

    def check_facts(self, page):
        for tile, side, cable, look in page["signs"]:
            if look == "fact" and self.beside[tile][side]:
                assert all(mask >> side & 1 == cable for mask in self.known[tile]), page
        if page["tone"] == "step":
            assert self.known[page["subject"]] <= {*page["left"], *page["out"]}, page

    def remember(self, page):
        self.known[page["subject"]] &= set(page["left"])

    def follows(self, page, before):
        tile, marked = page["subject"], {page["subject"], *page["named"]}
        signs = [sign for sign in page["signs"] if "fact" in sign[3] and sign[0] in marked]
        return page["out"] and all(
            self.is_broken(tile, mask, signs, marked)
            or (pattern_of(page) and self.is_closed_run(tile, mask, marked))
            for mask in page["out"]
        )

    def is_closed_run(self, tile, mask, marked, entry=None):
        """Whether each cable leads on through marked tiles that have no choice, and ends there."""
        for side, met in enumerate(self.beside[tile]):
            if mask >> side & 1 and side != entry:
                if not met or met[0] not in marked:
                    return False
                other, back = met
                ways = [way for way in self.positions[other] if way >> back & 1]
                if len(ways) > 1 or not self.is_closed_run(other, ways[0], marked - {tile}, back):
                    return False
        return True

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
