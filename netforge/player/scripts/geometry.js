// Points and distances, in a view's units or in pixels.

/** @typedef {[x: number, y: number]} Point */

/** @type {(one: Point, other: Point) => number} */
const distanceBetween = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/**
 * How far a point lies ahead of `from` on the way to `to`, and how far to either side of that way.
 * @type {(from: Point, to: Point, point: Point) => {ahead: number, aside: number}}
 */
function bearingFrom(from, to, point) {
  const length = distanceBetween(from, to);
  const [runX, runY] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [x, y] = [point[0] - from[0], point[1] - from[1]];
  return { ahead: x * runX + y * runY, aside: Math.abs(x * runY - y * runX) };
}

/** @type {(point: Point, from: Point, to: Point) => number} */
function distanceToSegment(point, from, to) {
  const { ahead, aside } = bearingFrom(from, to, point);
  return Math.hypot(Math.max(-ahead, 0, ahead - distanceBetween(from, to)), aside);
}
