// The board's picture, of which only the part that can be seen is drawn.
//
// A view's `layers` go from back to front. Each is {name, count, box, draw}. For an index below
// `count`, `box` gives [left, top, right, bottom], and `draw(index, marks)` gives {shapes, state,
// style} (SVG markup, classes and inline style), or nothing.

class Stage {
  #svg = byId("board");
  #layers = [];
  #marks = {};

  show(view, marks) {
    this.#marks = marks;
    this.#svg.setAttribute("viewBox", `0 0 ${view.width} ${view.height}`);
    this.#svg.style.cssText = view.style ?? "";
    this.#svg.replaceChildren();
    this.#layers = view.layers.map((layer) => {
      const group = this.#addGroup(this.#svg);
      group.setAttribute("class", layer.name);
      return { ...layer, group, visible: new Set(), sprites: new Map() };
    });
  }

  paint(marks) {
    this.#marks = marks;
    for (const layer of this.#layers) {
      for (const index of layer.visible) this.#draw(layer, index, layer.draw(index, marks));
    }
  }

  /** Draw what has come into a box, and drop what has left it. */
  cull([left, top, right, bottom]) {
    for (const layer of this.#layers) {
      for (let index = 0; index < layer.count; index += 1) {
        const box = layer.box(index);
        const isVisible = box[2] >= left && box[0] <= right && box[3] >= top && box[1] <= bottom;
        if (isVisible === layer.visible.has(index)) continue;
        layer.visible[isVisible ? "add" : "delete"](index);
        this.#draw(layer, index, isVisible && layer.draw(index, this.#marks));
      }
    }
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

/** SVG markup from its pieces, of which any may be false. */
const markup = (...pieces) => pieces.flat().filter(Boolean).join("");

/** The path of a ✕ about a point. */
const crossAt = (point, size) => `M${point}m${-size / 2} ${-size / 2}l${size} ${size}m0 ${-size}l${-size} ${size}`;

/** A round label with a number or a sign in it, about a point. */
function badge(text, [x, y], look, radius = 0.17) {
  const stretch = (String(text).length - 1) * 0.42;
  return `<g class="tag ${look}" transform="translate(${x} ${y}) scale(${radius})">
    <rect x="${-1 - stretch}" y="-1" width="${2 + 2 * stretch}" height="2" rx="1"/>
    <text transform="scale(.1)" y="5.4">${text}</text></g>`;
}
