"""Someone at the page, who has a mouse, a finger and a keyboard, and sees only what is drawn."""

from copy import copy
from datetime import datetime, timedelta

from netforge.kinds import kind_named
from netforge.kinds.net.grids.geometry import cells

DESKTOP = {"viewport": {"width": 1100, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 600}, "has_touch": True, "is_mobile": True}

# Where on the screen a shape is: a tile's middle, or a point part of the way along a line. "near"
# is clear of the line's first node, and short of any line that crosses it.
LOCATE = """([selector, share]) => {
  const shape = [...document.querySelectorAll(selector)].at(-1);
  const along = share === "near" ? 0.62 : share && shape.getTotalLength() * share;
  const point = share ? shape.getPointAtLength(along) : new DOMPoint();
  const { x, y } = point.matrixTransform(shape.getScreenCTM());
  return [x, y];
}"""

# A click made inside the page, where no frame is drawn for it. Buttons are numbered from the left.
CLICK = f"""(target, button) => {{
  const [clientX, clientY] = ({LOCATE})(target);
  const event = {{ clientX, clientY, button, pointerId: 1, isPrimary: true }};
  board.dispatchEvent(new PointerEvent("pointerdown", event));
  board.dispatchEvent(new PointerEvent("pointerup", event));
}}"""

CHANGE_FRAGMENT = """fragment => new Promise(done => {
  addEventListener("hashchange", () => done(), { once: true });
  location.hash = fragment;
})"""

# Between `holdNews()` and `releaseNews()`, a window does not hear of what the others store.
NEWS = """{
  let held = null;
  addEventListener("storage", event => {
    if (!held) return;
    event.stopImmediatePropagation();
    held.push(new StorageEvent("storage", event));
  });
  window.holdNews = () => { held = []; };
  window.releaseNews = () => {
    const events = held;
    held = null;
    events.forEach(event => dispatchEvent(event));
  };
}"""


class Visitor:
    def __init__(self, browser, now="2026-05-26T12:00Z", script=None, **options):
        usual = {**DESKTOP, "timezone_id": "UTC", "reduced_motion": "reduce"}
        self.context = browser.new_context(**usual | options)
        self.troubles = []
        self.context.on("weberror", lambda error: self.troubles.append(error.error.stack))
        self.context.on("request", self._note_request)
        self.context.set_default_timeout(60_000)
        self.arrival = datetime.fromisoformat(now)
        self.context.clock.install(time=self.arrival - timedelta(minutes=5))
        self.context.clock.pause_at(self.arrival)
        self.context.add_init_script(NEWS)
        if script:
            self.context.add_init_script(script)
        self.page = self.context.new_page()
        self._touches = None

    def other_window(self, address):
        """The same visitor, at another window of the same browser."""
        other = copy(self)
        other.page, other._touches = self.context.new_page(), None
        other.open(address)
        return other

    def _note_request(self, request):
        if not request.url.startswith(("file:", "data:", "blob:", "http://127.0.0.1:")):
            self.troubles.append(f"asked for {request.url}")

    def open(self, address):
        """Within a page, `goto` would return before the page had heard of its new address."""
        here, (there, _, fragment) = self.page.url, address.partition("#")
        if fragment and here != address and here.partition("#")[0] == there:
            self.page.evaluate(CHANGE_FRAGMENT, fragment)
        else:
            self.page.goto(address)

    def wait(self, seconds):
        """Each window has its own fake clock, and they jump one by one.

        One that heard another's new time before its own jump would count the wait twice.
        """
        windows = self.context.pages if len(self.context.pages) > 1 else []
        for window in windows:
            window.evaluate("holdNews()")
        self.context.clock.fast_forward(int(seconds * 1000))
        for window in windows:
            window.evaluate("releaseNews()")

    def text(self, selector):
        return self.page.inner_text(selector)

    def texts(self, selector):
        return self.page.locator(selector).all_inner_texts()

    def sees(self, selector):
        return self.page.locator(selector).first.is_visible()

    def style(self, selector, name):
        read = "(node, name) => getComputedStyle(node)[name]"
        return self.page.eval_on_selector(selector, read, name)

    def indices(self, selector):
        """The numbers of the tiles, lines or nodes that match."""
        read = "nodes => nodes.map(node => Number(node.closest('[data-index]').dataset.index))"
        return sorted(self.page.eval_on_selector_all(selector, read))

    def click(self, selector):
        self.page.click(selector)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tile(self, tile):
        return self.page.evaluate(LOCATE, _tile_target(tile))

    def line(self, puzzle, a, b, share=None):
        return self.page.evaluate(LOCATE, _line_target(lines_of(puzzle).index((a, b)), share))

    def click_at(self, point, button="left", times=1):
        for _ in range(times):
            self.page.mouse.click(*point, button=button)

    def tap_at(self, point):
        self.page.touchscreen.tap(*point)

    def fingers(self, event, *points):
        """One step of a touch: "Start", "Move" or "End", with each finger that is then down."""
        self._touches = self._touches or self.context.new_cdp_session(self.page)
        down = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        touch = {"type": f"touch{event}", "touchPoints": down}
        self._touches.send("Input.dispatchTouchEvent", touch)

    def touch(self, start, *points, seconds=0):
        """Put a finger down, rest it there, drag it through any further points and lift it."""
        self.fingers("Start", start)
        self.wait(seconds)
        for point in points:
            self.fingers("Move", point)
        self.fingers("End")

    def box(self, selector):
        return self.page.locator(selector).bounding_box()

    def node(self, node):
        return self.page.evaluate(LOCATE, [f'.nodes [data-index="{node}"] .disc', 0])

    def angle(self, tile):
        return self.style(f'.net-cables [data-index="{tile}"]', "rotate")

    def angles(self):
        read = "nodes => nodes.map(node => [Number(node.dataset.index), node.style.rotate])"
        return dict(self.page.eval_on_selector_all(".net-cables > g", read))

    def strands(self):
        """How many threads or bridges are drawn on each line that has any."""
        read = "nodes => nodes.map(node => [node.parentNode.dataset.index, node.dataset.count])"
        drawn = self.page.eval_on_selector_all(".strands:not(.proposed)", read)
        return {int(line): int(count) for line, count in drawn}

    def solve(self, puzzle, solution=None):
        """Play a solution on an untouched board, with the mouse."""
        moves = moves_of(puzzle, solution)
        points = self.page.evaluate(f"targets => targets.map({LOCATE})", [m[0] for m in moves])
        for point, (_, clicks) in zip(points, moves, strict=True):
            self.click_at(point, "left" if clicks > 0 else "right", abs(clicks))

    def solve_at_once(self, puzzle):
        """The same moves at a fraction of the cost, for a test that plays many boards."""
        clicks = [(at, 0 if n > 0 else 2) for at, n in moves_of(puzzle) for _ in range(abs(n))]
        self.page.evaluate(f"clicks => clicks.forEach(click => ({CLICK})(...click))", clicks)


def lines_of(puzzle):
    return [tuple(line) for line in kind_named(puzzle["kind"]).player.board(puzzle)["lines"]]


def turned(mask, steps, sides):
    return sum(1 << (side + steps) % sides for side in range(sides) if mask >> side & 1)


def moves_of(puzzle, solution=None):
    """Each as (the target for LOCATE, clicks). A tile turns the short way: back if negative."""
    solution = solution or puzzle["solution"]
    if puzzle["kind"] != "net":
        lines = lines_of(puzzle)
        return [(_line_target(lines.index((a, b))), count) for a, b, count in solution]
    moves = []
    for tile, cell in enumerate(cells(puzzle)):
        sides, mask = len(cell["corners"]), puzzle["tiles"][tile]
        ways = sorted(range(1 - sides, sides), key=abs)
        if steps := next(way for way in ways if turned(mask, way, sides) == solution[tile]):
            moves.append((_tile_target(tile), steps))
    return moves


def _tile_target(tile):
    return [f'.net-cells [data-index="{tile}"] path', 0]


def _line_target(line, share=None):
    return [f'.possible [data-index="{line}"] path', share or "near"]
