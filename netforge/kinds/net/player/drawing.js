// One shape of Net cell, and the SVG of all that is drawn on it. The origin is its centre.

const COMPUTER = `<rect class="case" x="-.22" y="-.19" width=".44" height=".38" rx=".08"/>
  <rect class="screen" x="-.13" y="-.1" width=".26" height=".2" rx=".03"/>`;
const SERVER = `<rect class="server" x="-.27" y="-.29" width=".54" height=".58" rx=".09"/>
  <path class="slots" d="M-.15-.15h.17m.12 0h.01M-.15 0h.17m.12 0h.01M-.15 .15h.17m.12 0h.01"/>`;
const PADLOCK = `<path class="shackle" d="M-.045-.01v-.04a.045 .045 0 0 1 .09 0v.04"/>
  <rect class="padlock" x="-.08" y="-.02" width=".16" height=".12" rx=".02"/>`;
const RIVET = `<circle class="rivet" r=".055"/>`;

const scaled = (point, factor) => point.map((part) => Number((part * factor).toFixed(3)));
const cableAlong = (path) => `<path class="sheath" d="${path}"/><path class="core" d="${path}"/>`;

class CellShape {
  constructor({ corners, middles, reach, regular, bearings }) {
    Object.assign(this, { corners, middles, reach, regular, bearings });
    this.sides = range(corners.length);
    const angleOf = (side) => (Math.atan2(middles[side][0], -middles[side][1]) + 2 * Math.PI + 0.01) % (2 * Math.PI);
    this.clockwise = this.sides.toSorted((one, other) => angleOf(one) - angleOf(other)); // from the top
    this.outline = `M${corners.join("L")}z`;
    this.size = Math.min(reach / 0.46, 1); // of what stands on it
  }

  #ends(side) {
    return [this.corners[side], this.corners[(side + 1) % this.corners.length]];
  }

  holds(x, y) {
    return this.sides.every((side) => {
      const [[x1, y1], [x2, y2]] = this.#ends(side);
      return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) >= -0.002;
    });
  }

  border(side) {
    return `M${this.#ends(side).join("L")}`;
  }

  /** The point some way out from the middle of a side, and some way along it. */
  beyond(side, out, along = 0) {
    const [x, y] = this.middles[side];
    const [outX, outY] = scaled([x, y], 1 / Math.hypot(x, y));
    return scaled([x + outX * out - outY * along, y + outY * out + outX * along], 1);
  }

  /** A path from each end through the centre to the next, so that the bends are rounded. */
  arms(mask) {
    const tips = this.sides.filter((side) => hasEnd(mask, side)).map((side) => this.beyond(side, 0.005));
    return tips.map((tip, index) => `M${tip}L0,0L${tips[(index + 1) % tips.length]}`).join("");
  }

  /** The corners of the same shape, with each side moved in by some depth. */
  #inset(depth) {
    return this.corners.map((corner) => scaled(corner, 1 - depth / this.reach));
  }

  ring(look) {
    return `<path class="ring ${look}" d="M${this.#inset(0.04).join("L")}z"/>`;
  }

  standing(shapes, at = [0, 0]) {
    return `<g transform="translate(${at}) scale(${this.size})">${shapes}</g>`;
  }

  /** The player's lock is a padlock in one corner. A given tile is riveted in every corner. */
  lock(isGiven) {
    if (!isGiven) return this.standing(PADLOCK, this.#inset(0.16 * this.size)[1]);
    return markup(this.#inset(0.13 * this.size).map((corner) => this.standing(RIVET, corner)));
  }

  /** An arrowhead at each side through which a hinted tile should have a cable. */
  goal(mask) {
    const [depth, spread] = [-0.22 * this.size, 0.17 * this.size];
    const arrow = (side) =>
      `M${this.beyond(side, 0.02)}L${this.beyond(side, depth, -spread)}L${this.beyond(side, depth, spread)}z`;
    const arrows = this.sides.filter((side) => hasEnd(mask, side)).map(arrow);
    return `<path class="goal" data-mask="${mask}" d="${arrows.join("")}"/>`;
  }

  /** What is known of a side: an arm to it if it has a cable, and a ✕ on it if it has none. */
  sideSign(side, cable, look) {
    const path = cable ? `M0,0L${this.middles[side]}` : crossAt(this.beyond(side, -0.13 * this.size), 0.15 * this.size);
    const casing = cable ? "" : `<path class="casing" d="${path}"/>`;
    const state = `known ${cable ? "end" : "gap"} ${look}`;
    return `<g class="${state}" data-side="${side}">${casing}<path d="${path}"/></g>`;
  }

  /** Signs for the sides on which all these masks agree. One whole position needs no ✕. */
  agreement(masks, look) {
    const agreed = this.sides.filter((side) => masks.every((mask) => hasEnd(mask, side) === hasEnd(masks[0], side)));
    const shown = agreed.filter((side) => masks.length > 1 || hasEnd(masks[0], side));
    return masks.length ? shown.map((side) => this.sideSign(side, hasEnd(masks[0], side), look)) : [];
  }

  /** A position by itself, for a hint's card. */
  thumbnail(mask, isLeft) {
    const reach = Math.max(...this.corners.flat().map(Math.abs)) + 0.04;
    const box = [-reach, -reach, 2 * reach, 2 * reach].join(" ");
    return `<svg class="position ${isLeft ? "left" : "out"}" data-mask="${mask}" viewBox="${box}">
      <path class="outline" d="${this.outline}"/><path class="arms" d="${this.arms(mask)}"/>
      ${isLeft ? "" : `<path class="strike" d="M${-reach} ${reach}L${reach} ${-reach}"/>`}</svg>`;
  }
}
