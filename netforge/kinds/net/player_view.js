// Net, drawn. Tiles are one unit across, and each is drawn about its own centre.

const NET_SIDE_NAMES = {
  square: ["north", "east", "south", "west"],
  hex: ["north-east", "east", "south-east", "south-west", "west", "north-west"],
};
const NET_KEYS = { " ": "forward", enter: "forward", e: "forward", q: "back", l: "hold" };

const COMPUTER = `<rect class="case" x="-.22" y="-.19" width=".44" height=".38" rx=".08"/>
  <rect class="screen" x="-.13" y="-.1" width=".26" height=".2" rx=".03"/>`;
const SERVER = `<rect class="server" x="-.27" y="-.29" width=".54" height=".58" rx=".09"/>
  <path class="slots" d="M-.15-.15h.17m.12 0h.01M-.15 0h.17m.12 0h.01M-.15 .15h.17m.12 0h.01"/>`;
const PADLOCK = `<path class="shackle" d="M-.045-.01v-.04a.045 .045 0 0 1 .09 0v.04"/>
  <rect class="padlock" x="-.08" y="-.02" width=".16" height=".12" rx=".02"/>`;

class NetView {
  #board;
  #cursor;
  #margin;
  #hex;
  #rowHeight;
  #cornerReach;
  #cableShapes = new Map();

  constructor(board) {
    this.#board = board;
    this.#cursor = board.server;
    this.#hex = board.grid === "hex";
    this.#margin = board.mode === "torus" ? 0.3 : 0.08;
    this.#rowHeight = this.#hex ? Math.sqrt(3) / 2 : 1;
    this.#cornerReach = 0.5 / Math.cos(Math.PI / board.sides.length);
    const shifted = this.#hex && board.height > 1 ? 0.5 : 0;
    this.width = board.width + shifted + 2 * this.#margin;
    this.height = 2 * this.pointOf(0)[1] + (board.height - 1) * this.#rowHeight;
    this.outline = `M${board.sides.map((side) => this.#corner(side)).join("L")}z`;
    this.layers = [
      this.#layer("net-cells", (tile, marks) => this.#cell(tile, marks)),
      this.#layer("net-borders", (tile) => this.#borders(tile)),
      this.#layer("net-cables", (tile) => this.#cables(tile)),
      this.#layer("net-marks", (tile, marks) => this.#marks(tile, marks)),
    ];
  }

  pointOf(tile) {
    const [column, row] = this.#board.cellOf(tile);
    const x = column + (this.#hex && row % 2 ? 1 : 0.5);
    const y = row * this.#rowHeight + (this.#hex ? this.#cornerReach : 0.5);
    return [x + this.#margin, y + this.#margin];
  }

  placeAt(x, y) {
    const { width, height, deal } = this.#board;
    const roughRow = Math.floor((y - this.#margin) / this.#rowHeight);
    for (const row of [roughRow, roughRow - 1].filter((row) => row >= 0 && row < height)) {
      const column = Math.floor(x - this.#margin - (this.#hex && row % 2 ? 0.5 : 0));
      const tile = row * width + column;
      if (column >= 0 && column < width && this.#holds(tile, x, y)) return deal[tile] ? tile : null;
    }
    return null;
  }

  #holds(tile, x, y) {
    const [middleX, middleY] = this.pointOf(tile);
    return this.#board.sides.every((side) => {
      const [outX, outY] = this.#towards(side, 1);
      return (x - middleX) * outX + (y - middleY) * outY <= 0.501;
    });
  }

  cursorPoint() {
    return this.pointOf(this.#cursor);
  }

  putCursor(tile) {
    this.#cursor = tile;
  }

  describeCursor() {
    const board = this.#board;
    const tile = this.#cursor;
    const ends = board.endsOf(board.masks[tile]).map((side) => NET_SIDE_NAMES[board.grid][side]);
    const state = classes({ reached: board.distances.has(tile), locked: board.locked.has(tile) });
    return `${capitalised(board.nameOf(tile))}: ${ends.join(", ") || "empty"}. ${state}`;
  }

  press({ key, shift, direction }) {
    if (direction === undefined) {
      const gesture = key === " " && shift ? "back" : NET_KEYS[key];
      return gesture && { place: this.#cursor, gesture };
    }
    const { width, height, mode } = this.#board;
    const within = (value, count) =>
      mode === "torus" ? (value + count) % count : Math.min(Math.max(value, 0), count - 1);
    const [column, row] = this.#board.cellOf(this.#cursor);
    const [right, down] = SQUARE_STEPS[direction];
    this.#cursor = within(row + down, height) * width + within(column + right, width);
    return {};
  }

  /** The point at some distance from a tile's centre, out through a side. */
  #towards(side, distance) {
    const angle = ((side + (this.#hex ? 0.5 : 0)) * 2 * Math.PI) / this.#board.sides.length;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => Number((part * distance).toFixed(4)));
  }

  /** The corner at which a side begins. */
  #corner(side) {
    return this.#towards(side - 0.5, this.#cornerReach);
  }

  #layer(name, draw) {
    const box = (tile) => {
      const [x, y] = this.pointOf(tile);
      return [x - 1, y - 1, x + 1, y + 1];
    };
    const placed = (tile, marks) => {
      const picture = draw(tile, marks);
      if (!picture.shapes) return null;
      const [x, y] = this.pointOf(tile);
      return { ...picture, style: `translate:${x}px ${y}px;${picture.style ?? ""}` };
    };
    return { name, count: this.#board.size, box, draw: placed };
  }

  #cell(tile, marks) {
    const { deal, locked, given } = this.#board;
    const state = classes({
      empty: !deal[tile],
      locked: locked.has(tile),
      given: given.has(tile),
      hover: marks.hover === tile,
      [marks.mistake ? "mistaken" : "hinted"]: marks.hints.has(tile),
    });
    return { shapes: `<path d="${this.outline}"/>`, state };
  }

  /** Walls, the board's edge, and the ends of cables that wrap round from the far side. */
  #borders(tile) {
    const board = this.#board;
    const shapes = board.sides.map((side) => {
      const walled = (board.walls[tile] >> side) & 1;
      if (!walled && !board.leavesBoard(tile, side)) return "";
      const look = walled ? "wall" : board.mode === "torus" ? "seam" : "edge";
      const line = `<path class="${look}" d="M${this.#corner(side)}L${this.#corner(side + 1)}"/>`;
      if (!board.isOffered(tile, side)) return line;
      const stub = `M${this.#towards(side, 0.5)}L${this.#towards(side, 0.72)}`;
      const state = classes({ stub: true, reached: board.distances.has(board.beside(tile, side)) });
      return `${line}<g class="${state}">${this.#cable(stub)}</g>`;
    });
    return { shapes: shapes.join("") };
  }

  #cable(path) {
    return `<path class="sheath" d="${path}"/><path class="core" d="${path}"/>`;
  }

  /** A path from each end through the centre to the next, so that the bends are rounded. */
  #arms(mask, reach) {
    const tips = this.#board.endsOf(mask).map((side) => this.#towards(side, reach));
    return tips.map((tip, index) => `M${tip}L0,0L${tips[(index + 1) % tips.length]}`).join("");
  }

  #cables(tile) {
    const { deal, spins, sides, distances } = this.#board;
    const mask = deal[tile];
    if (!this.#cableShapes.has(mask)) {
      this.#cableShapes.set(mask, mask ? this.#cable(this.#arms(mask, 0.505)) : "");
    }
    return {
      shapes: this.#cableShapes.get(mask),
      state: classes({ reached: distances.has(tile) }),
      style: `rotate:${(spins[tile] * 360) / sides.length}deg;${this.#ripple(tile)}`,
    };
  }

  /** On a win, a pulse runs out from the server. */
  #ripple(tile) {
    return this.#board.solved ? `--hops:${this.#board.distances.get(tile) ?? 0}` : "";
  }

  #marks(tile, marks) {
    const board = this.#board;
    const ends = board.endsOf(board.masks[tile]);
    const ring = (look) => `<path class="${look}" d="${this.outline}" transform="scale(.92)"/>`;
    const loose = board.allReached ? ends.filter((side) => !board.isOffered(tile, side)) : [];
    const hinted = marks.hints.get(tile);
    const goal = hinted?.length === 1 && !marks.mistake;
    const lockPoint = this.#towards(0.5, this.#hex ? 0.39 : 0.46);
    const shapes = [
      tile === board.server ? SERVER : ends.length === 1 && COMPUTER,
      board.locked.has(tile) && `<g transform="translate(${lockPoint})">${PADLOCK}</g>`,
      ...loose.map((side) => `<circle class="loose" r=".11" transform="translate(${this.#towards(side, 0.4)})"/>`),
      goal && `<path class="goal" data-mask="${hinted[0]}" d="${this.#goalArrows(hinted[0])}"/>`,
      marks.cursor && tile === this.#cursor && ring("cursor"),
      hinted && ring(marks.mistake ? "mistaken" : "hinted"),
    ];
    const state = classes({ reached: board.distances.has(tile) });
    return { shapes: shapes.filter(Boolean).join(""), state, style: this.#ripple(tile) };
  }

  /** An arrowhead at each side through which a hinted tile should have a cable. */
  #goalArrows(mask) {
    const spread = this.#board.sides.length / 12;
    const arrow = (side) =>
      `M${this.#towards(side, 0.52)}L${this.#towards(side - spread, 0.32)}L${this.#towards(side + spread, 0.32)}z`;
    return this.#board.endsOf(mask).map(arrow).join("");
  }
}
