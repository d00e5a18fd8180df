// The board on screen: its scale, its scrolling, and drawing only the part that can be seen.
//
// A view's `layers` go from back to front. Each is {name, count, box, draw}. For an index below
// `count`, `box` gives [left, top, right, bottom], and `draw(index, marks)` gives {shapes, state,
// style} (SVG markup, classes and inline style), or nothing.

// Pixels to a unit of the view.
const SCALE = { least: 14, fitted: 22, roomy: 34, most: 96 };
const ZOOM_STEP = 1.3;

class Stage {
  #frame = byId("frame");
  #svg = byId("board");
  #view = null;
  #layers = [];
  #marks = {};
  #scale = 1;
  #chosenScale = null;

  constructor() {
    this.#frame.addEventListener("scroll", () => this.#cull(), { passive: true });
    new ResizeObserver(() => this.#view && this.#resize()).observe(byId("stage"));
  }

  show(view, marks) {
    this.#view = view;
    this.#marks = marks;
    this.#chosenScale = null;
    this.#svg.setAttribute("viewBox", `0 0 ${view.width} ${view.height}`);
    this.#svg.replaceChildren();
    this.#layers = view.layers.map((layer) => {
      const group = this.#addGroup(this.#svg);
      group.setAttribute("class", layer.name);
      return { ...layer, group, visible: [], sprites: new Map() };
    });
    const { style } = document.body;
    style.setProperty("--columns", view.width);
    style.setProperty("--rows", view.height);
    this.#resize(view.cursorPoint());
  }

  paint(marks = this.#marks) {
    this.#marks = marks;
    for (const layer of this.#layers) {
      for (const index of layer.visible) this.#draw(layer, index, layer.draw(index, marks));
    }
  }

  zoom(steps) {
    if (byId("zoom").hidden) return;
    this.#chosenScale = this.#scale * ZOOM_STEP ** steps;
    this.#resize();
  }

  /** The point of the view that lies under a point of the window. */
  pointAt(x, y) {
    const { left, top } = this.#svg.getBoundingClientRect();
    return [(x - left) / this.#scale, (y - top) / this.#scale];
  }

  /** Scroll no more than it takes to show a point with its surroundings. */
  reveal([x, y]) {
    const [left, top, right, bottom] = this.#window(-2);
    const beyond = (value, low, high) => Math.min(value - low, 0) + Math.max(value - high, 0);
    this.#frame.scrollBy(beyond(x, left, right) * this.#scale, beyond(y, top, bottom) * this.#scale);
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

  #resize(focus = this.#middle()) {
    const { width, height } = this.#view;
    const room = this.#frame.getBoundingClientRect();
    const fit = Math.min(room.width / width, room.height / height, SCALE.most);
    const least = Math.max(fit, SCALE.least);
    const wanted = this.#chosenScale ?? (fit >= SCALE.fitted ? fit : SCALE.roomy);
    this.#scale = Math.min(Math.max(wanted, least), SCALE.most);
    this.#svg.style.width = `${width * this.#scale}px`;
    this.#svg.style.height = `${height * this.#scale}px`;
    this.#frame.classList.toggle("scrolls", this.#scale > fit);
    byId("zoom").hidden = fit >= SCALE.roomy && this.#scale === fit;
    byId("zoom-out").disabled = this.#scale === least;
    byId("zoom-in").disabled = this.#scale === SCALE.most;
    const [x, y] = this.#middle();
    this.#frame.scrollBy((focus[0] - x) * this.#scale, (focus[1] - y) * this.#scale);
    this.#cull();
  }

  #cull() {
    const [left, top, right, bottom] = this.#window(3);
    for (const layer of this.#layers) {
      const isVisible = (index) => {
        const box = layer.box(index);
        return box[2] >= left && box[0] <= right && box[3] >= top && box[1] <= bottom;
      };
      layer.visible = range(layer.count).filter(isVisible);
      for (const index of layer.sprites.keys()) if (!isVisible(index)) this.#draw(layer, index, null);
    }
    this.paint();
  }

  /** Touch the document only where the picture has changed. */
  #draw(layer, index, picture) {
    let sprite = layer.sprites.get(index);
    if (!picture) {
      sprite?.node.remove();
      layer.sprites.delete(index);
      return;
    }
    if (!sprite) {
      sprite = { node: this.#addGroup(layer.group) };
      sprite.node.dataset.index = index;
      layer.sprites.set(index, sprite);
    }
    const { shapes, state = "", style = "" } = picture;
    if (shapes !== sprite.shapes) sprite.node.innerHTML = shapes;
    if (state !== sprite.state) sprite.node.setAttribute("class", state);
    if (style !== sprite.style) sprite.node.setAttribute("style", style);
    Object.assign(sprite, { shapes, state, style });
  }

  #addGroup(parent) {
    return parent.appendChild(document.createElementNS(parent.namespaceURI, "g"));
  }
}

/** Class names: the keys whose values are true. */
const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");
