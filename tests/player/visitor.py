"""Someone at the page, who has a mouse, a finger and a keyboard, and sees only what is drawn."""

from datetime import datetime, timedelta

from netforge.kinds import kind_named
from netforge.kinds.net.grid import SIDES
from netforge.kinds.net.shapes import turned

DESKTOP = {"viewport": {"width": 1100, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# Where on the screen a shape is: a tile's middle, or a point part of the way along a line.
LOCATE = """([selector, share]) => {
  const shape = [...document.querySelectorAll(selector)].at(-1);
  const point = share ? shape.getPointAtLength(shape.getTotalLength() * share) : new DOMPoint();
  const { x, y } = point.matrixTransform(shape.getScreenCTM());
  return [x, y];
}"""


class Visitor:
    def __init__(self, browser, now="2026-05-26T12:00Z", script=None, **options):
        usual = {**DESKTOP, "timezone_id": "UTC", "reduced_motion": "reduce"}
        self.context = browser.new_context(**usual | options)
        self.troubles = []
        self.context.on("weberror", lambda error: self.troubles.append(error.error.stack))
        self.context.on("request", self._note_request)
        self.context.set_default_timeout(30_000)
        moment = datetime.fromisoformat(now)
        self.context.clock.install(time=moment - timedelta(minutes=5))
        self.context.clock.pause_at(moment)
        if script:
            self.context.add_init_script(script)
        self.page = self.context.new_page()

    def _note_request(self, request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            self.troubles.append(f"asked for {request.url}")

    def open(self, address):
        self.page.goto(address)

    def wait(self, seconds):
        self.context.clock.fast_forward(int(seconds * 1000))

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
        return self.page.evaluate(LOCATE, [f'.net-cells [data-index="{tile}"] path', 0])

    def line(self, puzzle, a, b, share=0.45):
        line = lines_of(puzzle).index((a, b))
        return self.page.evaluate(LOCATE, [f'.possible [data-index="{line}"] path', share])

    def click_at(self, point, button="left", times=1):
        for _ in range(times):
            self.page.mouse.click(*point, button=button)

    def tap_at(self, point):
        self.page.touchscreen.tap(*point)

    def touch(self, *points, seconds=0):
        """Put a finger down, drag it through any further points, rest it there and lift it."""
        session = self.context.new_cdp_session(self.page)
        for number, (x, y) in enumerate(points):
            event = "touchMove" if number else "touchStart"
            touch = {"type": event, "touchPoints": [{"x": x, "y": y}]}
            session.send("Input.dispatchTouchEvent", touch)
        self.wait(seconds)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def angle(self, tile):
        return self.style(f'.net-cables [data-index="{tile}"]', "rotate")

    def strands(self):
        """How many threads or bridges are drawn on each line that has any."""
        read = "nodes => nodes.map(node => [node.parentNode.dataset.index, node.dataset.count])"
        drawn = self.page.eval_on_selector_all(".strands:not(.proposed)", read)
        return {int(line): int(count) for line, count in drawn}

    def turn(self, tile, mask, goal, grid):
        """Turn a tile the short way round."""
        sides = SIDES[grid]
        ways = sorted(range(1 - sides, sides), key=abs)
        steps = next(steps for steps in ways if turned(mask, steps % sides, sides) == goal)
        if steps:
            self.click_at(self.tile(tile), "left" if steps > 0 else "right", abs(steps))

    def solve(self, puzzle, solution=None):
        """Play a solution on an untouched board, with the mouse."""
        solution = solution or puzzle["solution"]
        if puzzle["kind"] == "net":
            for tile, (mask, goal) in enumerate(zip(puzzle["tiles"], solution, strict=True)):
                self.turn(tile, mask, goal, puzzle["grid"])
        else:
            for a, b, count in solution:
                self.click_at(self.line(puzzle, a, b), times=count)


def lines_of(puzzle):
    return [tuple(line) for line in kind_named(puzzle["kind"]).playing.board(puzzle)["lines"]]
