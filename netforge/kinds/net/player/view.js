// Net, drawn on any grid. Each cell is drawn about its own centre.

const NET_KEYS = { " ": "forward", enter: "forward", e: "forward", q: "back", l: "hold" };

class NetView {
  #board;
  #shapes;
  #cursor;
  #course = null; // the line that a run of arrow keys keeps to

  constructor(board) {
    const { width, height, shapes } = board.layout;
    Object.assign(this, { width, height });
    this.#board = board;
    this.#cursor = board.server;
    this.#shapes = new Map(Object.entries(shapes).map(([name, shape]) => [Number(name), new CellShape(shape)]));
    this.style = `--cable:${Math.min(...[...this.#shapes.values()].map((shape) => shape.size))}px`;
    this.layers = [
      this.#layer("net-cells", (tile, marks) => this.#cell(tile, marks)),
      this.#layer("net-borders", (tile) => this.#borders(tile)),
      this.#layer("net-cables", (tile, marks) => this.#cables(tile, marks)),
      this.#layer("net-notes", (tile, { marking }) => ({
        shapes: !board.solved && markup(board.notes.drawn(tile, this.#shapeOf(tile), marking)),
      })),
      this.#layer("net-marks", (tile, marks) => this.#marks(tile, marks)),
    ];
  }

  #shapeOf(tile) {
    return this.#shapes.get(this.#board.layout.cells[tile][0]);
  }

  pointOf(tile) {
    return this.#board.layout.cells[this.#board.shift.cellOf(tile)].slice(1, 3);
  }

  get canShift() {
    return this.#board.shift.isPossible;
  }

  get origin() {
    return this.#board.shift.cellOf(0);
  }

  set origin(cell) {
    this.#board.shift.moveTo(cell);
  }

  shift(direction) {
    this.#board.shift.step(direction);
    this.#course = null;
  }

  pointsOf({ named, goals, faults }) {
    const tiles = [...named.toReversed(), ...goals.map(({ place }) => place), ...faults];
    return tiles.map((tile) => this.pointOf(tile));
  }

  placeAt(x, y) {
    const holds = (tile) => {
      const [centreX, centreY] = this.pointOf(tile);
      return Math.abs(y - centreY) < 2 && this.#shapeOf(tile).holds(x - centreX, y - centreY);
    };
    return this.#board.filled.find(holds) ?? null;
  }

  tap(point, gesture) {
    const place = this.placeAt(...point);
    if (place === null) return {};
    this.putCursor(place);
    return { place, gesture };
  }

  /** A note goes on the nearest border. */
  mark([x, y], gesture) {
    const tile = this.placeAt(x, y);
    if (tile === null) return {};
    const [centreX, centreY] = this.pointOf(tile);
    const distances = this.#shapeOf(tile).middles.map((middle) => distanceBetween(middle, [x - centreX, y - centreY]));
    return this.#board.notes.move(tile, distances.indexOf(Math.min(...distances)), gesture === "back" ? -1 : 1);
  }

  cursorPoint() {
    return this.pointOf(this.#cursor);
  }

  putCursor(tile) {
    this.#cursor = tile;
    this.#course = null;
  }

  describeCursor() {
    const board = this.#board;
    const tile = this.#cursor;
    return t("net.cursor", {
      place: board.nameOf(tile),
      ways: board.endsOf(tile).map((side) => this.#shapeOf(tile).bearings[side]),
      reached: board.distances.has(tile),
      locked: board.locked.has(tile),
    });
  }

  press({ key, shift, direction }) {
    if (/^[1-9]$/.test(key)) return this.#board.notes.move(this.#cursor, this.#shapeOf(this.#cursor).clockwise[key - 1]);
    if (direction === undefined) {
      const gesture = key === " " && shift ? "back" : NET_KEYS[key];
      return gesture && { place: this.#cursor, gesture };
    }
    this.#cursor = this.#tileTowards(direction);
    return {};
  }

  /** The nearest tile that lies roughly that way. At the edge of a torus, the farthest behind. */
  #tileTowards(direction) {
    const from = this.cursorPoint();
    const [along, across] = direction % 2 ? [0, 1] : [1, 0];
    const sign = direction === 1 || direction === 2 ? 1 : -1;
    if (this.#course?.along !== along) this.#course = { along, at: from[across] };
    const ahead = (point) => sign * (point[along] - from[along]);
    const aside = (point) => Math.abs(point[across] - this.#course.at);
    const distance = (point) => Math.hypot(point[0] - from[0], point[1] - from[1]);
    const best = (tiles, cost) => {
      const costs = tiles.map((tile) => cost(this.pointOf(tile)));
      const least = Math.min(...costs);
      return tiles[costs.findIndex((value) => value < least + 0.01)]; // of equals, always the first
    };
    const { filled, mode } = this.#board;
    const onward = filled.filter((tile) => ahead(this.pointOf(tile)) > 0.45 * distance(this.pointOf(tile)));
    if (onward.length) return best(onward, (point) => distance(point) + aside(point) / 4);
    return mode === "torus" ? best(filled, (point) => ahead(point) + 2 * aside(point)) : this.#cursor;
  }

  #layer(name, draw) {
    const box = (tile) => {
      const [, x = -Infinity, y = -Infinity] = this.#board.layout.cells[this.#board.shift.cellOf(tile)] || [];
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

  #cell(tile, { hover, held, hint }) {
    const { locked, given } = this.#board;
    const state = classes({
      locked: locked.has(tile),
      given: given.has(tile),
      hover: hover === tile,
      held: held && hover === tile,
      [`named ${hint.tone}`]: hint.named.includes(tile) || hint.faults.includes(tile),
    });
    return { shapes: `<path d="${this.#shapeOf(tile).outline}"/>`, state };
  }

  /** Walls, the board's outline, and the seams of a torus with what comes through them. */
  #borders(tile) {
    const board = this.#board;
    const shape = this.#shapeOf(tile);
    const sides = shape.sides.map((side) => {
      const [other] = board.across(tile, side);
      const [, , seam, numberAt] = board.across(board.shift.cellOf(tile), side);
      const look = hasEnd(board.walls[tile], side) ? "wall" : seam ? "seam" : other === undefined && "edge";
      const line = look && `<path class="${look}" d="${shape.border(side)}"/>`;
      if (look !== "seam") return line;
      const offered = board.isOffered(tile, side);
      const state = classes({ offered, reached: offered && board.distances.has(other) });
      const { seamType } = board.layout;
      if (seamType) return line + badge(seam, numberAt, `seam-number ${state}`, 0.55 * seamType);
      const stub = cableAlong(`M${shape.beyond(side, 0)}L${shape.beyond(side, 0.22)}`);
      return markup(line, offered && `<g class="stub ${state}">${stub}</g>`);
    });
    return { shapes: markup(sides) };
  }

  /** While a hint draws what is known of a tile, the way that the tile happens to lie fades. */
  #cables(tile, { hint }) {
    const { deal, masks, spins, distances } = this.#board;
    const shape = this.#shapeOf(tile);
    const angle = shape.regular ? (spins[tile] * 360) / shape.sides.length : 0;
    const isHere = ({ place }) => place === tile;
    const isBelied = (known) => isHere(known) && !known.left.includes(masks[tile]);
    const isStuck = hint.tone === "clash" && hint.named[0] === tile;
    const isInDoubt = [...hint.facts, ...hint.findings].some(isBelied) || hint.supposed.some(isHere) || isStuck;
    const muted = isInDoubt && !hint.goals.some(isHere);
    return {
      shapes: cableAlong(shape.arms(shape.regular ? deal[tile] : masks[tile])),
      state: classes({ reached: distances.has(tile), muted }),
      style: `rotate:${angle}deg;${this.#ripple(tile)}`,
    };
  }

  /** On a win, a pulse runs out from the server. */
  #ripple(tile) {
    return this.#board.solved ? `--hops:${this.#board.distances.get(tile) ?? 0}` : "";
  }

  #marks(tile, { cursor, undone, errors, hint }) {
    const board = this.#board;
    const shape = this.#shapeOf(tile);
    const ends = board.endsOf(tile);
    const loose = errors && board.allReached ? ends.filter((side) => !board.isOffered(tile, side)) : [];
    const piece = tile === board.server ? SERVER : ends.length === 1 && COMPUTER;
    // A hint has its own use for red.
    const faults = errors && hint.tone === "plain" ? Object.entries(board.faults) : [];
    const shapes = markup(
      faults.map(([name, masks]) => masks.has(tile) && `<path class="fault ${name}" d="${shape.arms(masks.get(tile))}"/>`),
      piece && shape.standing(piece),
      board.locked.has(tile) && shape.lock(board.given.has(tile)),
      loose.map((side) => shape.standing(`<circle class="loose" r=".11"/>`, shape.beyond(side, -0.1))),
      cursor && tile === this.#cursor && shape.ring("cursor"),
      undone === tile && shape.ring("undone"),
      hint.tone !== "plain" && argumentOnTile(board, shape, tile, hint),
    );
    return { shapes, state: classes({ reached: board.distances.has(tile) }), style: this.#ripple(tile) };
  }

  sketch(step) {
    return sketchOfPositions(this.#board, this.#shapeOf(step.named[0]), step);
  }
}
