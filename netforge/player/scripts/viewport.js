// Which part of the board is on screen, and at what scale: zooming, panning and gliding.

// Pixels to a unit of the view. A board that fits at `fitted` or more opens whole.
const SCALE = { fitted: 17, roomy: 34, ample: 44, most: 96 };
const WORTH_MOVING_TOOLS = 1.08;
const MOST_UNITS_ACROSS = 50; // more would be too small to play and slow to draw
const ZOOM_STEP = 1.3;
const GLIDE = { leastSpeed: 0.05, halfLifeMs: 180 }; // speeds are in pixels a millisecond

class Viewport {
  #frame = byId("frame");
  #svg = byId("board");
  #stage;
  #view = null;
  #scale = 1;
  #chosenScale = null;
  #glide = null;

  constructor(stage) {
    this.#stage = stage;
    this.#frame.addEventListener("scroll", () => this.#cull(), { passive: true });
    new ResizeObserver(() => this.#view && this.#rescale(this.#middle())).observe(byId("stage"));
    addEventListener("resize", () => this.#view && this.#arrange());
  }

  /** `saved` is an earlier `position`, or an empty object. */
  show(view, saved) {
    this.stopGlide();
    this.#view = view;
    this.#chosenScale = Number(saved.scale) || null;
    document.body.style.setProperty("--columns", view.width);
    document.body.style.setProperty("--rows", view.height);
    this.#arrange();
    this.#rescale(Number.isFinite(saved.x + saved.y) ? [saved.x, saved.y] : view.cursorPoint());
  }

  get position() {
    const [x, y] = this.#middle();
    return { scale: this.#chosenScale, x, y };
  }

  get scale() {
    return this.#scale;
  }

  /** Whether some of the board is out of sight. */
  get scrolls() {
    return this.#frame.classList.contains("scrolls");
  }

  /** The point of the view that lies under a point of the window. */
  pointAt(x, y) {
    const { left, top } = this.#svg.getBoundingClientRect();
    return [(x - left) / this.#scale, (y - top) / this.#scale];
  }

  zoom(steps) {
    this.#chosenScale = this.#scale * ZOOM_STEP ** steps;
    this.#rescale(this.#middle());
  }

  /** Scale by a factor, and bring a point of the view under a point of the window. */
  pinch(factor, point, [x, y]) {
    this.#chosenScale = this.#scale * factor;
    this.#rescale(point, [x, y]);
  }

  /** Move the board by some pixels. */
  pan(right, down) {
    this.#frame.scrollBy(-right, -down);
    this.#cull();
  }

  /** Draw afresh a view whose parts have changed places. */
  refresh() {
    this.#cull();
  }

  /** Let the board run on after a flick, until it slows down or meets its edge. */
  glide(speedX, speedY) {
    const frame = this.#frame;
    const unlessStopped = (speed, at, most) => ((speed > 0 ? at : most - at) < 1 ? 0 : speed);
    let last = performance.now();
    const step = () => {
      const ms = performance.now() - last;
      const slowing = 0.5 ** (ms / GLIDE.halfLifeMs);
      last += ms;
      [speedX, speedY] = [speedX * slowing, speedY * slowing];
      this.pan(speedX * ms, speedY * ms);
      speedX = unlessStopped(speedX, frame.scrollLeft, frame.scrollWidth - frame.clientWidth);
      speedY = unlessStopped(speedY, frame.scrollTop, frame.scrollHeight - frame.clientHeight);
      this.#glide = Math.hypot(speedX, speedY) > GLIDE.leastSpeed ? requestAnimationFrame(step) : null;
    };
    step();
  }

  /** Says whether the board was gliding. */
  stopGlide() {
    const glide = this.#glide;
    cancelAnimationFrame(glide);
    this.#glide = null;
    return glide !== null;
  }

  /** Scroll no more than it takes to show these points. If not all fit, the last ones win. */
  reveal(...points) {
    this.stopGlide();
    const beyond = (value, low, high) => Math.min(value - low, 0) + Math.max(value - high, 0);
    for (const [x, y] of points) {
      const [left, top, right, bottom] = this.#window(-1.2);
      this.#frame.scrollBy(beyond(x, left, right) * this.#scale, beyond(y, top, bottom) * this.#scale);
    }
    this.#cull();
  }

  #window(margin) {
    const { left, top } = this.#frame.getBoundingClientRect();
    const [x, y] = this.pointAt(left, top);
    const width = this.#frame.clientWidth / this.#scale;
    const height = this.#frame.clientHeight / this.#scale;
    return [x - margin, y - margin, x + width + margin, y + height + margin];
  }

  #middle() {
    const [left, top, right, bottom] = this.#window(0);
    return [(left + right) / 2, (top + bottom) / 2];
  }

  /** The scale at which the whole board just fits. */
  #fit() {
    const room = this.#frame.getBoundingClientRect();
    return Math.min(room.width / this.#view.width, room.height / this.#view.height, SCALE.most);
  }

  /** Put the tools beside the board, if that shows the whole of it a good deal larger. */
  #arrange() {
    const [above, beside] = [false, true].map((isBeside) => {
      document.body.classList.toggle("beside", isBeside);
      return this.#fit();
    });
    document.body.classList.toggle("beside", beside >= Math.max(above * WORTH_MOVING_TOOLS, SCALE.fitted) && above < SCALE.ample);
  }

  /** Apply the scale, with a point of the view in the middle or under a point of the window. */
  #rescale(point, under) {
    const { width, height } = this.#view;
    const room = this.#frame.getBoundingClientRect();
    if (!room.width || !room.height) return; // in an iframe that is not displayed yet
    const fit = this.#fit();
    const least = Math.max(fit, Math.max(room.width, room.height) / MOST_UNITS_ACROSS);
    const wanted = this.#chosenScale ?? (fit >= SCALE.fitted ? fit : SCALE.roomy);
    this.#scale = Math.min(Math.max(wanted, least), SCALE.most);
    this.#svg.style.width = `${width * this.#scale}px`;
    this.#svg.style.height = `${height * this.#scale}px`;
    this.#frame.classList.toggle("scrolls", this.#scale > fit);
    byId("zoom").hidden = fit >= SCALE.roomy && this.#scale === fit;
    byId("zoom-out").disabled = this.#scale === least;
    byId("zoom-in").disabled = this.#scale === SCALE.most;
    const [x, y] = under ? this.pointAt(...under) : this.#middle();
    this.pan((x - point[0]) * this.#scale, (y - point[1]) * this.#scale);
  }

  #cull() {
    this.#stage.cull(this.#window(3));
  }
}
