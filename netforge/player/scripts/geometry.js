// Points and distances, in a view's units or in pixels.

/** @typedef {[x: number, y: number]} Point */

/** @type {(one: Point, other: Point) => number} */
const distanceBetween = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);
