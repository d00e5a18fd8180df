// Web and Hashi, drawn: numbered nodes, and lines between them that may bow.

const LINE_REACH = 0.55; // how far from a line a tap may land
const CURVE_PIECES = 8;

const bridgesControls = (cycle, node) => [
  ["Click or tap a line", cycle],
  ["Right-click", "The same, backwards"],
  ["Middle-click or long press", "Put a ✕ on it, or take one off"],
  ["Arrows or WASD", `Move the cursor from ${node} to ${node}`],
  ["Shift with an arrow, or Space or Enter and then an arrow", "Tap the line on that side"],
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
  #boxes;
  #cursor = 0;
  #aiming = false;

  /**
   * A layout has the view's `width` and `height`, the nodes' `points` and `radius`, a `backdrop`
   * of SVG, `bend(line)`, the control point of a line's curve, and `lineTowards(node, direction)`.
   */
  constructor(board, layout) {
    this.#board = board;
    this.#layout = layout;
    const { width, height, points, backdrop } = layout;
    Object.assign(this, { width, height });
    this.#boxes = range(board.size).map((line) => {
      const [xs, ys] = [0, 1].map((axis) => this.#curve(line).map((point) => point[axis]));
      return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    });
    const lineLayer = (name, draw) => ({ name, count: board.size, box: (line) => this.#boxes[line], draw });
    this.layers = [
      { name: "backdrop", count: 1, box: () => [0, 0, width, height], draw: () => ({ shapes: backdrop }) },
      lineLayer("possible", (line, marks) => this.#possible(line, marks)),
      lineLayer("lines", (line, marks) => this.#line(line, marks)),
      {
        name: "nodes",
        count: points.length,
        box: (node) => [...points[node], ...points[node]],
        draw: (node, marks) => this.#node(node, marks),
      },
    ];
  }

  #curve(line) {
    const [from, to] = this.#board.lines[line].map((node) => this.#layout.points[node]);
    return [from, this.#layout.bend(line), to];
  }

  #along(line, share) {
    const [from, bend, to] = this.#curve(line);
    const rest = 1 - share;
    return [0, 1].map((axis) => rest ** 2 * from[axis] + 2 * rest * share * bend[axis] + share ** 2 * to[axis]);
  }

  pointOf(line) {
    return this.#along(line, 0.5);
  }

  #distance(point, line) {
    const stops = range(CURVE_PIECES + 1).map((piece) => this.#along(line, piece / CURVE_PIECES));
    return Math.min(...range(CURVE_PIECES).map((at) => distanceToSegment(point, stops[at], stops[at + 1])));
  }

  /** The nearest line. Where two cross, one that can still be played counts as nearer. */
  placeAt(x, y) {
    const { points, radius } = this.#layout;
    if (points.some(([nodeX, nodeY]) => Math.hypot(x - nodeX, y - nodeY) < radius * 0.8)) return null;
    let nearest = null;
    let least = LINE_REACH;
    this.#boxes.forEach(([left, top, right, bottom], line) => {
      if (Math.max(left - x, x - right, top - y, y - bottom) > LINE_REACH) return;
      const distance = this.#distance([x, y], line) + (this.#board.isBlocked(line) ? 0.3 : 0);
      if (distance < least) [nearest, least] = [line, distance];
    });
    return nearest;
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
    const { nodes, totals, noun } = this.#board;
    const { name, clue } = nodes[this.#cursor];
    return `${capitalised(name)}: ${counted(totals[this.#cursor], noun)} of ${clue ?? "any number"}.`;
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

  /** A line's path, moved sideways to leave room for others beside it. */
  #path(line, offset = 0) {
    const [from, bend, to] = this.#curve(line);
    const scale = offset / Math.hypot(to[0] - from[0], to[1] - from[1]);
    const moved = ([x, y]) => [x + (from[1] - to[1]) * scale, y + (to[0] - from[0]) * scale];
    return `M${moved(from)}Q${moved(bend)} ${moved(to)}`;
  }

  #strands(line, count) {
    const gap = count > 2 ? 0.15 : 0.2;
    return range(count).map((strand) => this.#path(line, (strand - (count - 1) / 2) * gap)).join("");
  }

  /** Where a ✕ goes: midway, or nearer an end where another line may cross in the middle. */
  #crossPoint(line) {
    const [from, , to] = this.#curve(line);
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const midwayIsACell = Math.round(length) % 2 === 0 && this.#board.crossings[line].length > 0;
    return this.#along(line, midwayIsACell ? 0.5 - 0.36 / length : 0.5);
  }

  #cross(line, look) {
    return `<path class="${look}" d="M${this.#crossPoint(line)}m-.11-.11l.22 .22m0-.22l-.22 .22"/>`;
  }

  #possible(line, marks) {
    const board = this.#board;
    const path = this.#path(line);
    const halo = classes({
      hover: marks.hover === line,
      [marks.mistake ? "mistaken" : "hinted"]: marks.hints.has(line),
    });
    const bare = marks.concealed || (!board.count(line) && !board.solved);
    const faint = classes({ trace: true, spent: !marks.concealed && board.isRuledOut(line) });
    return {
      shapes:
        (halo ? `<path class="halo ${halo}" d="${path}"/>` : "") +
        `<path class="${bare ? faint : "covered"}" d="${path}"/>`,
    };
  }

  #line(line, marks) {
    const board = this.#board;
    const count = board.count(line);
    const goal = marks.mistake ? undefined : marks.hints.get(line)?.[0];
    const shapes = [
      goal === 0 && this.#cross(line, "cross proposed"),
      goal > 0 && `<path class="strands proposed" data-count="${goal}" d="${this.#strands(line, goal)}"/>`,
      count > 0 && `<path class="strands" data-count="${count}" d="${this.#strands(line, count)}"/>`,
      board.values[line] === CROSSED && !board.solved && this.#cross(line, "cross"),
    ].filter(Boolean);
    if (marks.concealed || shapes.length === 0) return null;
    const faded = count > 0 && board.cutOff.has(board.lines[line][0]);
    return { shapes: shapes.join(""), state: classes({ faded }) };
  }

  #node(node, marks) {
    const { points, radius } = this.#layout;
    const { clue } = this.#board.nodes[node];
    const met = clue === this.#board.totals[node];
    const over = !met && this.#board.isFull(node);
    const sign = met ? `class="tick" d="M-.19 0l.14 .15 .24-.29"` : `class="plus" d="M-.2 0h.4M0-.2v.4"`;
    const cursor = classes({ cursor: true, aiming: this.#aiming });
    const shapes = [
      marks.cursor && node === this.#cursor && `<circle class="${cursor}" r="1.36"/>`,
      `<circle class="disc" r="1"/><text transform="scale(.07)" y="6.2">${clue ?? "?"}</text>`,
      (met || over) && `<g class="badge" transform="translate(.78 -.78)"><circle r=".42"/><path ${sign}/></g>`,
    ];
    const [x, y] = points[node];
    return {
      shapes: shapes.filter(Boolean).join(""),
      state: classes({ met, over, unknown: clue === null }),
      style: `translate:${x}px ${y}px;scale:${radius}`,
    };
  }
}
