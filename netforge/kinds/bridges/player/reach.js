// Web and Hashi: which node or line a pointer means, though it may have missed.
//
// `scatter` is the standard deviation of the pointer's error, in the view's units. A mouse has none.

const LINE_REACH = 0.55; // how far from a line a tap may land
const BLOCKED_PENALTY = 0.3; // a line that cannot be laid counts as this much further away
const TOO_CLOSE_TO_CALL = 0.1; // between the distances from a tap to two lines that cross
// The most of a line that each of its nodes may take. It is less for a player who taps lines.
const NODE_SHARE = { usual: 0.34, amongLineTaps: 0.25 };
const SWIPE = { least: 1, aside: 0.6, slope: 0.45 };
const CURVE_PIECES = 8;

class BridgesReach {
  #board;
  #points;
  #rim;
  #drawing;

  /**
   * @param {BridgesBoard & {lines: number[][], crossings: number[][]}} board
   * @param {{points: Point[], radius: number}} layout
   * @param {BridgesDrawing} drawing
   */
  constructor(board, { points, radius }, drawing) {
    this.#board = board;
    this.#points = points;
    this.#rim = radius + 0.01;
    this.#drawing = drawing;
  }

  /**
   * The nearest node, if it is within some distance or the point is on its disc.
   * @param {Point} point
   */
  nodeWithin(point, reach = 0) {
    const distances = this.#points.map((centre) => distanceBetween(centre, point));
    const least = Math.min(...distances);
    return least < Math.max(reach, this.#rim) ? distances.indexOf(least) : null;
  }

  /**
   * A near miss goes to the node, since a tap on a node only aims, and a tap on a line is a move.
   * @param {Point} point
   * @param {number} scatter
   * @param {boolean} isTappingLines
   */
  nodeTapped(point, scatter, isTappingLines) {
    const [nearest] = this.#linesNear(point);
    const share = isTappingLines ? NODE_SHARE.amongLineTaps : NODE_SHARE.usual;
    const most = nearest ? share * this.#length(nearest.line) : Infinity;
    return this.nodeWithin(point, Math.min(3.6 * scatter, most));
  }

  /**
   * The nearest node, with room for a bad miss, for a gesture that can mean nothing but a node.
   * @param {Point} point
   * @param {number} scatter
   */
  nodeSought(point, scatter) {
    return this.nodeWithin(point, Math.max(this.#rim + 0.15, 4 * scatter));
  }

  /**
   * The nearest line, and then any others that might be meant just as well.
   * @param {Point} point
   */
  linesTapped(point, scatter = 0) {
    const [nearest, ...others] = this.#linesNear(point);
    if (!nearest) return [];
    const doubt = (/** @type {number} */ line) =>
      this.#board.crossings[nearest.line].includes(line) ? Math.max(TOO_CLOSE_TO_CALL, 2 * scatter) : scatter / 2;
    const rivals = others.filter(
      ({ line, distance }) => !this.#board.isBlocked(line) && distance - nearest.distance < doubt(line),
    );
    return [nearest, ...rivals].map(({ line }) => line);
  }

  /**
   * The line that a drag from a node heads along, however far it overshoots, or null.
   * @param {number} node
   * @param {Point} point
   */
  lineSwiped(node, point) {
    const [best] = this.#courses(node, point)
      .filter(({ ahead, length }) => ahead >= Math.min(length / 2, SWIPE.least))
      .filter(({ ahead, aside }) => aside < Math.max(SWIPE.aside, SWIPE.slope * ahead))
      .sort((one, other) => one.aside - other.aside);
    return best?.line ?? null;
  }

  /**
   * The line from a node to the node at a point, or null.
   * @param {number} node
   * @param {Point} point
   * @param {number} scatter
   * @returns {number | null}
   */
  lineJoining(node, point, scatter) {
    return this.#board.placeOf([node, this.nodeSought(point, scatter)]) ?? null;
  }

  /**
   * Whether a drag from a node is still on its way to a neighbour.
   * @param {number} node
   * @param {Point} point
   */
  isOnCourse(node, point) {
    const isAlong = (/** @type {Course} */ { ahead, aside, length }) =>
      aside < SWIPE.aside && ahead > -SWIPE.aside && ahead < length + SWIPE.aside;
    return this.#courses(node, point).some(isAlong);
  }

  /**
   * How far a point lies along each of a node's lines, and how far to its side.
   * @typedef {{line: number, length: number, ahead: number, aside: number}} Course
   * @param {number} node
   * @param {Point} point
   * @returns {Course[]}
   */
  #courses(node, point) {
    const from = this.#points[node];
    return this.#board.linesAt[node].map((/** @type {number} */ line) => {
      const to = this.#points[this.#board.otherEnd(line, node)];
      return { line, length: this.#length(line), ...bearingFrom(from, to, point) };
    });
  }

  /** @param {number} line */
  #length(line) {
    const [from, to] = this.#board.lines[line];
    return distanceBetween(this.#points[from], this.#points[to]);
  }

  /** @param {Point} point */
  #linesNear(point) {
    const [x, y] = point;
    const near = this.#drawing.boxes.flatMap(([left, top, right, bottom], line) => {
      if (Math.max(left - x, x - right, top - y, y - bottom) > LINE_REACH) return [];
      const stop = (/** @type {number} */ at) => /** @type {Point} */ (this.#drawing.along(line, at / CURVE_PIECES));
      const gap = Math.min(...range(CURVE_PIECES).map((at) => distanceToSegment(point, stop(at), stop(at + 1))));
      const distance = gap + (this.#board.isBlocked(line) ? BLOCKED_PENALTY : 0);
      return distance < LINE_REACH ? [{ line, distance }] : [];
    });
    return near.sort((one, other) => one.distance - other.distance);
  }
}
