// Web and Hashi under the player's hand: which line a tap, a drag or a key means.

const bridgesControls = (kind) => [
  `page.${kind}.controls.link`,
  `page.${kind}.controls.tap`,
  ...["back", "hold", "cursor", "aim", "cross"].map((name) => `page.bridges.controls.${name}`),
];

class BridgesView {
  #board;
  #layout;
  #drawing;
  #reach;
  #cursor = 0;
  #aiming = false; // from the cursor's node
  #crossing = false; // the aim is to put a ✕ on a line
  #lineTaps = 0; // since the last line that was laid from a node

  /**
   * A layout has the view's `width` and `height`, the nodes' `points` and `radius`, a `backdrop`
   * of SVG, `bend(line)`, the control point of a line's curve, and `lineTowards(node, direction)`.
   * It may have `signposts(node)`: each [text, point] that a hint told from that node needs.
   */
  constructor(board, layout) {
    this.#board = board;
    this.#layout = layout;
    this.#drawing = new BridgesDrawing(board, layout, () => ({ node: this.#cursor, aiming: this.#aiming }));
    this.#reach = new BridgesReach(board, layout, this.#drawing);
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

  anchorAt(point, { scatter, mayPan }) {
    return mayPan ? this.#reach.nodeWithin(point, 3 * scatter) : this.#reach.nodeSought(point, scatter);
  }

  placeAt(x, y) {
    return this.#reach.nodeWithin([x, y]) === null ? (this.#reach.linesTapped([x, y])[0] ?? null) : null;
  }

  /** Where a finger's drag may be a pan, it must end on the other node. */
  lineFrom(node, point, { scatter, mayPan }) {
    const joining = this.#reach.lineJoining(node, point, mayPan ? 0.8 * scatter : scatter);
    return joining ?? (mayPan && scatter ? null : this.#reach.lineSwiped(node, point));
  }

  isOnCourse(node, point) {
    return this.#reach.isOnCourse(node, point);
  }

  tap(point, gesture, hint, scatter) {
    const reach = this.#reach;
    const aim = this.#aiming && gesture === "forward" ? this.#cursor : null;
    const sought = aim === null ? null : reach.nodeSought(point, scatter);
    if (sought !== null && sought !== aim) return this.#tapNode(sought);
    const node = reach.nodeTapped(point, gesture === "forward" ? scatter : 0, this.#lineTaps >= 2);
    if (node !== null) return gesture === "forward" ? this.#tapNode(node) : {};
    this.#aiming = false;
    // An aim is from its own node, so a stray tap only calls it off.
    const rivals = reach.linesTapped(point, scatter).filter((line) => aim === null || this.#board.lines[line].includes(aim));
    if (rivals.length === 0) return {};
    const isHinted = (line) => hint.faults.includes(line) || hint.goals.some(({ place }) => place === line);
    const place = rivals.length === 1 ? rivals[0] : rivals.find(isHinted);
    if (place === undefined) return { remark: this.#board.crossings[rivals[0]].includes(rivals[1]) && t("hashi.which_line") };
    this.putCursor(place);
    if (gesture === "forward") this.#lineTaps += 1;
    return { place, gesture };
  }

  /** A first tap aims from a node, and a second on one of its neighbours joins the two. */
  #tapNode(node) {
    const place = this.#aiming ? this.#board.placeOf([this.#cursor, node]) : undefined;
    this.#aiming = place === undefined && !(this.#aiming && node === this.#cursor);
    this.#cursor = node;
    this.#crossing = false;
    if (place !== undefined) this.#lineTaps = 0;
    return place === undefined ? {} : { place, gesture: "link" };
  }

  get isAiming() {
    return this.#aiming;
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

  arrowTo(line) {
    return range(4).find((direction) => this.#layout.lineTowards(this.#cursor, direction) === line);
  }

  describeCursor() {
    const { nodes, totals } = this.#board;
    const { name, clue } = nodes[this.#cursor];
    return t("bridges.cursor", { place: name, total: totals[this.#cursor], clue: clue ?? "?" });
  }

  press({ key, shift, direction }) {
    if (direction === undefined) {
      if (![" ", "enter", "x"].includes(key)) return null;
      const crossing = key === "x";
      this.#aiming = !this.#aiming || crossing !== this.#crossing;
      this.#crossing = crossing;
      return { remark: this.#aiming && crossing && t("bridges.cross_where") };
    }
    const line = this.#layout.lineTowards(this.#cursor, direction);
    const tapping = shift || this.#aiming;
    const gesture = this.#aiming && this.#crossing ? "hold" : "forward";
    this.#aiming = false;
    if (tapping) return line === undefined ? {} : { place: line, gesture };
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
