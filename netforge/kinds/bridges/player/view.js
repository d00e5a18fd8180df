// Web and Hashi under the player's hand: which line a tap, a drag or a key means.

const LINE_REACH = 0.55; // how far from a line a tap may land
const TOO_CLOSE_TO_CALL = 0.1; // between the distances from a tap to two lines that cross
const DRAG_REACH = 0.8; // how far beside a line, or beyond its end, a drag may stop
const CURVE_PIECES = 8;

const bridgesControls = (kind) => [
  `page.${kind}.controls.link`,
  `page.${kind}.controls.tap`,
  ...["back", "hold", "cursor", "aim"].map((name) => `page.bridges.controls.${name}`),
];

function distanceToSegment([x, y], [fromX, fromY], [toX, toY]) {
  const [runX, runY] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(x - fromX - share * runX, y - fromY - share * runY);
}

class BridgesView {
  #board;
  #layout;
  #drawing;
  #cursor = 0;
  #aiming = false; // from the cursor's node

  /**
   * A layout has the view's `width` and `height`, the nodes' `points` and `radius`, a `backdrop`
   * of SVG, `bend(line)`, the control point of a line's curve, and `lineTowards(node, direction)`.
   */
  constructor(board, layout) {
    this.#board = board;
    this.#layout = layout;
    this.#drawing = new BridgesDrawing(board, layout, () => ({ node: this.#cursor, aiming: this.#aiming }));
    Object.assign(this, { width: layout.width, height: layout.height, layers: this.#drawing.layers });
  }

  pointOf(line) {
    return this.#drawing.along(line, 0.5);
  }

  pointsOf({ named, goals, findings, faults }) {
    const lines = [...[...findings, ...goals].map(({ place }) => place), ...faults];
    const nodes = named.map((node) => this.#layout.points[node]);
    return [...nodes, ...lines.map((line) => this.pointOf(line)), ...nodes.slice(0, 1)];
  }

  anchorAt(x, y) {
    const { points, radius } = this.#layout;
    const node = points.findIndex(([nodeX, nodeY]) => Math.hypot(x - nodeX, y - nodeY) < radius + 0.04);
    return node < 0 ? null : node;
  }

  /** The lines near a point, nearest first. One that is blocked counts as further away. */
  #linesNear(x, y) {
    const near = [];
    this.#drawing.boxes.forEach(([left, top, right, bottom], line) => {
      if (Math.max(left - x, x - right, top - y, y - bottom) > LINE_REACH) return;
      const stops = range(CURVE_PIECES + 1).map((piece) => this.#drawing.along(line, piece / CURVE_PIECES));
      const gap = Math.min(...range(CURVE_PIECES).map((at) => distanceToSegment([x, y], stops[at], stops[at + 1])));
      const distance = gap + (this.#board.isBlocked(line) ? 0.3 : 0);
      if (distance < LINE_REACH) near.push({ line, distance });
    });
    return near.sort((one, other) => one.distance - other.distance);
  }

  placeAt(x, y) {
    return this.anchorAt(x, y) === null ? (this.#linesNear(x, y)[0]?.line ?? null) : null;
  }

  /** The line of a node that a drag has followed at least halfway, or null. */
  lineFrom(node, x, y) {
    const { points } = this.#layout;
    const [fromX, fromY] = points[node];
    const target = this.anchorAt(x, y);
    if (target !== null) return this.#board.placeOf([node, target]) ?? null;
    const strays = this.#board.linesAt[node].map((line) => {
      const [toX, toY] = points[this.#board.otherEnd(line, node)];
      const length = Math.hypot(toX - fromX, toY - fromY);
      const ahead = ((x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY)) / length;
      const stray = ahead < length / 2 ? Infinity : distanceToSegment([x, y], points[node], [toX, toY]);
      return { line, stray };
    });
    const [best] = strays.filter(({ stray }) => stray < DRAG_REACH).sort((one, other) => one.stray - other.stray);
    return best?.line ?? null;
  }

  tap(point, gesture, hint) {
    const node = this.anchorAt(...point);
    if (node !== null) return gesture === "forward" ? this.#tapNode(node) : {};
    const near = this.#linesNear(...point);
    this.#aiming = false;
    if (near.length === 0) return {};
    const isRival = ({ line, distance }) =>
      this.#board.crossings[near[0].line].includes(line) && distance - near[0].distance < TOO_CLOSE_TO_CALL;
    const rivals = [near[0], ...near.filter(isRival)].map(({ line }) => line);
    const isHinted = (line) => hint.faults.includes(line) || hint.goals.some(({ place }) => place === line);
    const place = rivals.length === 1 ? rivals[0] : rivals.find(isHinted);
    if (place === undefined) return { remark: t("hashi.which_line") };
    this.putCursor(place);
    return { place, gesture };
  }

  /** A first tap aims from a node, and a second on one of its neighbours joins the two. */
  #tapNode(node) {
    const place = this.#aiming ? this.#board.placeOf([this.#cursor, node]) : undefined;
    this.#aiming = place === undefined && !(this.#aiming && node === this.#cursor);
    this.#cursor = node;
    return place === undefined ? {} : { place, gesture: "link" };
  }

  /** Says whether there was an aim to call off. */
  cancelAim() {
    const was = this.#aiming;
    this.#aiming = false;
    return was;
  }

  cursorPoint() {
    return this.#layout.points[this.#cursor];
  }

  putCursor(line) {
    const ends = this.#board.lines[line];
    // The higher end, since a web's hub has more lines than there are arrows.
    if (!this.#cursor || !ends.includes(this.#cursor)) this.#cursor = ends[1];
    this.#aiming = false;
  }

  describeCursor() {
    const { nodes, totals } = this.#board;
    const { name, clue } = nodes[this.#cursor];
    return t("bridges.cursor", { place: name, total: totals[this.#cursor], clue: clue ?? "?" });
  }

  press({ key, shift, direction }) {
    if (direction === undefined) {
      if (key !== " " && key !== "enter") return null;
      this.#aiming = !this.#aiming;
      return {};
    }
    const line = this.#layout.lineTowards(this.#cursor, direction);
    const tapping = shift || this.#aiming;
    this.#aiming = false;
    if (tapping) return line === undefined ? {} : { place: line, gesture: "forward" };
    this.#cursor = line === undefined ? this.#nodeTowards(direction) : this.#board.otherEnd(line, this.#cursor);
    return {};
  }

  /** The nearest node that lies more that way than any other, or the cursor's own. */
  #nodeTowards(direction) {
    const [cursorX, cursorY] = this.cursorPoint();
    let nearest = this.#cursor;
    let least = Infinity;
    this.#layout.points.forEach(([x, y], node) => {
      const ahead = [cursorY - y, x - cursorX, y - cursorY, cursorX - x][direction];
      const distance = Math.hypot(x - cursorX, y - cursorY);
      if (ahead > 0.7 * distance && distance < least) [nearest, least] = [node, distance];
    });
    return nearest;
  }
}
