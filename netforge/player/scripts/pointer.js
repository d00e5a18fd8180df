// Mouse, pen and touch, turned into moves, aims, pans and pinches.
//
// A move is made only when the pointer lifts, so any press can still turn into a pan.

const LONG_PRESS_MS = 450;
const SLIP_PIXELS = 10; // a press that travels further is a drag
const FINGER_SCATTER_PIXELS = 5; // the standard deviation of a tap about its target
const FLICK_MS = 100; // a flick's speed is measured over this long
const WHEEL_PIXELS_TO_DOUBLE = 200;

class Pointer {
  #table;
  #viewport;
  #down = new Map(); // each pointer's place in the window
  #onBoard = new Set(); // those of them that came down on the board
  /** With one pointer down: {start, point, hand, anchor, trail, inert, held, dragging, timer}. */
  #press = null;
  /** With two: {point, spread}, the view's point between them and how far apart they are. */
  #pinch = null;

  constructor(table) {
    this.#table = table;
    this.#viewport = table.viewport;
    const board = byId("board");
    const listen = (type, listener) => board.addEventListener(type, listener, { passive: false });
    // The window hears every finger, since one of the two in a pinch may be off the board.
    addEventListener("pointerdown", (event) => this.#start(event), true);
    addEventListener("pointermove", (event) => this.#move(event), true);
    addEventListener("pointerup", (event) => this.#end(event), true);
    addEventListener("pointercancel", (event) => this.#end(event), true);
    listen("pointerleave", () => table.hover(null));
    listen("wheel", (event) => this.#wheel(event));
    // A long press also asks for the menu, so right-clicks are read from the button instead.
    byId("frame").addEventListener("contextmenu", (event) => event.preventDefault());
    // Chromium would take a swipe for a fling, and swallow the next tap on a button to stop it.
    const keepTouch = (event) => event.cancelable && this.#table.game.playable && event.preventDefault();
    byId("frame").addEventListener("touchmove", keepTouch, { passive: false });
    // The middle button would start the browser's own scrolling.
    listen("mousedown", (event) => event.button === 1 && event.preventDefault());
    // Escape calls off a drag.
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#forgetPress());
  }

  #start(event) {
    const at = [event.clientX, event.clientY];
    const isFinger = event.pointerType === "touch";
    // A finger may miss a node at the board's edge. A mouse there is on the scroll bar.
    const isOnBoard = event.target.id === "board" || (isFinger && event.target.id === "frame");
    if (event.isPrimary) this.#down.clear(); // the end of an earlier press may have been missed
    if (this.#down.size === 0) this.#onBoard.clear();
    if (!isFinger && !isOnBoard) return;
    const wasGliding = isOnBoard && this.#viewport.stopGlide();
    this.#down.set(event.pointerId, at);
    if (isOnBoard) {
      this.#onBoard.add(event.pointerId);
      event.target.setPointerCapture(event.pointerId);
    }
    this.#forgetPress();
    this.#pinch = null;
    if (this.#down.size === 1 && isOnBoard) this.#startPress(at, wasGliding, event.button, isFinger);
    if (this.#down.size === 2 && this.#onBoard.size > 0) {
      const { middle, spread } = this.#span();
      this.#pinch = { point: this.#viewport.pointAt(...middle), spread };
    }
  }

  /** An inert press can pan, but makes no move. */
  #startPress(at, inert, button, isFinger) {
    const { scale, scrolls } = this.#viewport;
    const point = this.#viewport.pointAt(...at);
    const hand = { scatter: isFinger ? FINGER_SCATTER_PIXELS / scale : 0, mayPan: scrolls };
    const playing = !inert && button === 0 && this.#table.game.playable;
    const anchor = playing ? (this.#table.view.anchorAt?.(point, hand) ?? null) : null;
    const press = { start: at, point, hand, anchor, inert, trail: [[...at, performance.now()]] };
    if (playing && this.#table.view.placeAt(...point) !== null) {
      press.timer = setTimeout(() => {
        press.held = true;
        this.#table.hover(point, true);
      }, LONG_PRESS_MS);
    }
    this.#press = press;
  }

  #forgetPress() {
    const { timer, held, dragging } = this.#press ?? {};
    clearTimeout(timer);
    this.#press = null;
    if (held || dragging) this.#table.aim(null);
  }

  #span() {
    const [[x1, y1], [x2, y2]] = this.#down.values();
    return { middle: [(x1 + x2) / 2, (y1 + y2) / 2], spread: Math.max(Math.hypot(x2 - x1, y2 - y1), 1) };
  }

  #move(event) {
    const at = [event.clientX, event.clientY];
    if (!this.#down.has(event.pointerId)) {
      if (event.pointerType === "mouse" && event.target.id === "board") this.#table.hover(this.#viewport.pointAt(...at));
      return;
    }
    this.#down.set(event.pointerId, at);
    if (this.#pinch) {
      const { middle, spread } = this.#span();
      this.#viewport.pinch(spread / this.#pinch.spread, this.#pinch.point, middle);
      this.#pinch.spread = spread;
    } else if (this.#press) {
      this.#drag(this.#press, at);
    }
  }

  /** On a zoomed board, a finger's drag from an anchor becomes a pan once it cannot lay a line. */
  #drag(press, [x, y], isLifting = false) {
    press.dragging ||= distanceBetween(press.start, [x, y]) > SLIP_PIXELS;
    if (!press.dragging) return;
    clearTimeout(press.timer);
    if (press.anchor !== null) {
      const { anchor, hand } = press;
      const point = this.#viewport.pointAt(x, y);
      const { view } = this.#table;
      const isAstray = isLifting ? view.lineFrom(anchor, point, hand) === null : !view.isOnCourse(anchor, point);
      const isPan = hand.mayPan && hand.scatter && isAstray;
      if (!isPan) return this.#table.aim(anchor, point, hand);
      press.anchor = null;
      this.#table.aim(null);
    }
    const [lastX, lastY] = press.trail.at(-1);
    press.trail.push([x, y, performance.now()]);
    this.#table.hover(null);
    this.#viewport.pan(x - lastX, y - lastY);
  }

  #end(event) {
    const press = this.#press;
    if (!this.#down.delete(event.pointerId)) return;
    if (press?.dragging && event.type === "pointerup") this.#drag(press, [event.clientX, event.clientY], true);
    this.#forgetPress();
    this.#pinch = null;
    const [[id, at] = []] = this.#down;
    if (this.#down.size === 1 && this.#onBoard.has(id)) this.#startPress(at, true);
    if (!press || event.type === "pointercancel") return;
    if (press.dragging && press.anchor !== null) {
      this.#table.link(press.anchor, this.#viewport.pointAt(event.clientX, event.clientY), press.hand);
    } else if (press.dragging) {
      if (event.pointerType !== "mouse") this.#flick(press.trail);
    } else if (!press.inert) {
      const gesture = [press.held ? "hold" : event.ctrlKey ? "back" : "forward", "hold", "back"][event.button];
      if (gesture) this.#table.tap(press.point, gesture, press.hand);
    }
  }

  #flick(trail) {
    const now = performance.now();
    const [x, y, then] = trail.find(([, , time]) => now - time <= FLICK_MS) ?? [];
    const [lastX, lastY] = trail.at(-1);
    if (now > then) this.#viewport.glide((lastX - x) / (now - then), (lastY - y) / (now - then));
  }

  /** A trackpad's pinch arrives as the wheel with Ctrl. */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const at = [event.clientX, event.clientY];
    this.#viewport.pinch(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), this.#viewport.pointAt(...at), at);
  }
}
