"""With a finger's scatter, under 1% of gestures make a wrong move, and under 5% do nothing."""

import math
import random
from collections import Counter

import pytest

from tests.player.visitor import LOCATE, PHONE, lines_of
from tests.support import made

SCATTER = 5  # pixels, as a standard deviation along each axis
TRIALS = 150

# Each gesture is strokes, and each stroke the points that one finger passes. It gives for each what
# then differs from the untouched board, and takes that back. The events are made inside the page,
# which is a hundred times as quick, and go to whatever lies under the finger.
TRY = """gestures => {
  const picture = () => [...document.querySelectorAll(".lines > g, .net-cables > g")]
    .filter(node => node.style.rotate !== "0deg").map(node => Number(node.dataset.index));
  Element.prototype.setPointerCapture = () => {};
  return gestures.map(strokes => {
    const scrolled = [frame.scrollLeft, frame.scrollTop];
    for (const points of strokes) {
      const target = document.elementFromPoint(...points[0]);
      const finger = { pointerType: "touch", isPrimary: true, bubbles: true };
      const send = (type, [clientX, clientY]) =>
        target.dispatchEvent(new PointerEvent(type, { clientX, clientY, ...finger }));
      send("pointerdown", points[0]);
      for (const point of points.slice(1)) send("pointermove", point);
      send("pointerup", points.at(-1));
    }
    const changed = picture();
    while (!undo.disabled) undo.click();
    frame.scrollTo(...scrolled);
    return changed;
  });
}"""


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def located(visitor, selectors, share=0):
    return visitor.page.evaluate(f"all => all.map({LOCATE})", [[s, share] for s in selectors])


def towards(start, end, share):
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]


def stroke(start, end):
    return [towards(start, end, step / 3) for step in range(4)]


def scattered(dice):
    return lambda point: [dice.gauss(part, SCATTER) for part in point]


def outcomes(visitor, trials):
    """How often the (place, gesture) pairs were right, wrong, or did nothing."""
    changes = visitor.page.evaluate(TRY, [gesture for _, gesture in trials])
    return Counter(
        "nothing" if not changed else "right" if changed == [place] else "wrong"
        for (place, _), changed in zip(trials, changes, strict=True)
    )


def is_crossed(puzzle, line):
    """Whether another line passes over the middle of a Hashi's line, or within a cell of it."""
    if puzzle["kind"] != "hashi":
        return False
    ends = [[puzzle["islands"][island][:2] for island in other] for other in lines_of(puzzle)]
    middle = towards(*ends[line], 0.5)
    along = int(ends[line][0][0] == ends[line][1][0])
    return any(
        a[along] == b[along]
        and abs(a[along] - middle[along]) < 1
        and a[1 - along] < middle[1 - along] < b[1 - along]
        for a, b in ends
    )


def bridges_trials(visitor, puzzle, dice):
    lines, near = lines_of(puzzle), scattered(dice)
    count = 1 + max(map(max, lines))
    nodes = located(visitor, [f'.nodes [data-index="{n}"] .disc' for n in range(count)])
    paths = [f'.possible [data-index="{n}"] path' for n in range(len(lines))]
    middles = located(visitor, paths, 0.5)
    clear = [line for line in range(len(lines)) if not is_crossed(puzzle, line)]
    trials = {"tap-tap": [], "drag": [], "swipe": [], "tap": []}
    for _ in range(TRIALS):
        line = dice.randrange(len(lines))
        start, end = (nodes[node] for node in dice.sample(lines[line], 2))
        beyond = towards(start, end, dice.uniform(1.1, 1.8))
        trials["tap-tap"].append((line, [[near(start)], [near(end)]]))
        trials["drag"].append((line, [stroke(near(start), near(end))]))
        trials["swipe"].append((line, [stroke(near(start), near(beyond))]))
        line = dice.choice(clear)
        trials["tap"].append((line, [[near(middles[line])]]))
    # Drags can hardly go wrong, so fewer will do.
    trials |= {gesture: trials[gesture][: TRIALS // 6] for gesture in ("drag", "swipe")}
    return trials


def net_trials(visitor, puzzle, dice):
    tiles = range(len(puzzle["tiles"]))
    centres = located(visitor, [f'.net-cells [data-index="{tile}"] path' for tile in tiles])
    near = scattered(dice)
    return {"tap": [(tile, [[near(centres[tile])]]) for tile in dice.choices(tiles, k=TRIALS)]}


@pytest.mark.parametrize("screen", [(360, 600), (390, 720)])
def test_few_gestures_go_wrong_or_do_nothing(play, screen):
    puzzles = [*made("hashi", size="9x13"), *made("web", size="3x6"), *made("net", size=9)]
    visitor, dice = play(*puzzles, solutions=False, **phone(*screen)), random.Random(25)
    for number, puzzle in enumerate(puzzles, 1):
        visitor.page.tap(f"#tabs button:nth-child({number})")
        trials = (net_trials if puzzle["kind"] == "net" else bridges_trials)(visitor, puzzle, dice)
        found = {gesture: outcomes(visitor, each) for gesture, each in trials.items()}
        whole = sum(found.values(), Counter())
        assert whole["wrong"] < 0.01 * whole.total(), found
        assert whole["nothing"] < 0.05 * whole.total(), found


def test_on_a_zoomed_hashi_a_pan_lays_no_bridge_and_a_drag_does(play):
    (puzzle,) = made("hashi", size=25, level="easy")
    visitor, dice = play(puzzle, solutions=False, **PHONE), random.Random(25)
    visitor.page.evaluate("frame.scrollTo(250, 250)")
    visitor.context.clock.run_for(100)
    box, near = visitor.box("#stage"), scattered(dice)
    spans = [
        (box[at] + 25, box[at] + box[size] - 25) for at, size in (("x", "width"), ("y", "height"))
    ]
    pans = [stroke(*([dice.uniform(*span) for span in spans] for _ in "ab")) for _ in range(TRIALS)]
    pans = [pan for pan in pans if math.dist(pan[0], pan[-1]) > 40]
    panned = outcomes(visitor, [(None, [pan]) for pan in pans])
    shown = visitor.indices(".nodes .disc")
    centres = located(visitor, [f'.nodes [data-index="{node}"] .disc' for node in shown])
    nodes = {
        node: centre
        for node, centre in zip(shown, centres, strict=True)
        if all(low < part < high for part, (low, high) in zip(centre, spans, strict=True))
    }
    lines = [(n, a, b) for n, (a, b) in enumerate(lines_of(puzzle)) if {a, b} <= set(nodes)]
    drags = [
        (n, [stroke(near(nodes[a]), near(nodes[b]))]) for n, a, b in dice.choices(lines, k=100)
    ]
    dragged = outcomes(visitor, drags)
    assert panned["wrong"] < 0.01 * len(pans)
    assert dragged["wrong"] == 0 and dragged["nothing"] < 5
