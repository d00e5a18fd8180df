// What can be seen to be wrong on a Net board: closed loops, and groups that are sealed off.

/**
 * Each map gives a tile's cables that are part of such a fault, as a mask. Only groups that the
 * player has touched are searched, since the deal is not their mistake.
 * @param {NetBoard & {mode: string}} board
 * @returns {{looped: Map<number, number>, sealed: Map<number, number>}}
 */
function netFaults(board) {
  const [looped, sealed, seen] = [new Map(), new Map(), new Set()];
  for (const first of board.filled) {
    const isTouched = board.spins[first] !== 0 || (board.locked.has(first) && !board.given.has(first));
    if (!isTouched || seen.has(first)) continue;
    const { tree, spares, isOpen } = groupAround(board, first);
    const isSealed = !isOpen && tree.size < board.filled.length;
    for (const tile of tree.keys()) {
      seen.add(tile);
      if (isSealed) sealed.set(tile, board.masks[tile]);
    }
    if (board.mode === "classic") continue;
    for (const cable of spares.flatMap((spare) => loopClosedBy(board, tree, spare))) {
      for (const [tile, side] of [cable, board.across(...cable)]) looped.set(tile, looped.get(tile) | (1 << side));
    }
  }
  return { looped, sealed };
}

/**
 * @typedef {[tile: number, side: number]} Cable
 * @typedef {Map<number, {depth: number, up: number}>} Tree Each tile's `up` is the side towards the root.
 */

/**
 * The tiles joined to one, the cables that their tree has no need of, and whether an end is loose.
 * @param {NetBoard} board
 * @param {number} root
 */
function groupAround(board, root) {
  /** @type {Tree} */
  const tree = new Map([[root, { depth: 0, up: -1 }]]);
  /** @type {Cable[]} */
  const spares = [];
  let isOpen = false;
  for (const [tile, { depth, up }] of tree) {
    for (const side of board.endsOf(tile)) {
      const [other, back] = board.across(tile, side);
      if (!board.isOffered(tile, side)) isOpen = true;
      else if (!tree.has(other)) tree.set(other, { depth: depth + 1, up: back });
      else if (side !== up) spares.push([tile, side]);
    }
  }
  return { tree, spares, isOpen };
}

/**
 * A spare cable, and the tree's path between its two tiles.
 * @param {NetBoard} board
 * @param {Tree} tree
 * @param {Cable} spare
 */
function loopClosedBy(board, tree, spare) {
  const nodeOf = (/** @type {number} */ tile) => /** @type {{depth: number, up: number}} */ (tree.get(tile));
  const loop = [spare];
  let [deeper, other] = [spare[0], board.across(...spare)[0]];
  while (deeper !== other) {
    if (nodeOf(deeper).depth < nodeOf(other).depth) [deeper, other] = [other, deeper];
    loop.push([deeper, nodeOf(deeper).up]);
    [deeper] = board.across(deeper, nodeOf(deeper).up);
  }
  return loop;
}
