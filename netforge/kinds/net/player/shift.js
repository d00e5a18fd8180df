// Shifting a torus round. A tile keeps its number and its neighbours, and is drawn in another's cell.

class TorusShift {
  #cells;
  /** @type {Map<number, number>} The cell of each tile. It is empty until the first shift. */
  #cellOf = new Map();

  /** @param {[shape: number, x: number, y: number, beside: [tile: number, side: number, seam?: number][]][]} cells */
  constructor(cells) {
    this.#cells = cells;
    // Only a torus without empty cells has a tile across every side.
    this.isPossible = cells.every((cell) => cell?.[3]?.every(Boolean));
  }

  /** @param {number} tile */
  cellOf(tile) {
    return this.#cellOf.get(tile) ?? tile;
  }

  /**
   * Put tile 0 in a cell of its shape. That settles where every other tile goes.
   * @param {number} origin
   */
  moveTo(origin) {
    if (this.isPossible && this.#cells[origin]?.[0] === this.#cells[0][0]) this.#cellOf = this.#carrying(0, origin);
  }

  /**
   * Move the board by the grid's smallest step that way. Directions count clockwise from up.
   * @param {number} direction
   */
  step(direction) {
    const [from, to] = this.#smallestStep(direction % 2 ? [1, 0] : [0, 1]) ?? [0, 0];
    const isOnward = direction === 1 || direction === 2;
    const moved = isOnward ? this.#carrying(from, to) : this.#carrying(to, from);
    this.moveTo(moved.get(this.cellOf(0)) ?? 0);
  }

  /**
   * Two cells of one shape, of which the second lies nearest to straight on from the first.
   * @param {Point} way
   */
  #smallestStep(way) {
    const pointOf = (/** @type {number} */ cell) => /** @type {Point} */ (this.#cells[cell].slice(1, 3));
    const alike = range(this.#cells.length).filter((cell) => this.#cells[cell][0] === this.#cells[0][0]);
    // A corner cell may have none like it on some side, so a middle one is tried too.
    const steps = [0, alike[alike.length >> 1]].flatMap((from) =>
      alike.map((to) => {
        const [x, y] = pointOf(from);
        return { from, to, ...bearingFrom([x, y], [x + way[0], y + way[1]], pointOf(to)) };
      }),
    );
    const cost = (/** @type {{ahead: number, aside: number}} */ { ahead, aside }) => ahead + 1.2 * aside;
    const [best] = steps.filter(({ ahead }) => ahead > 0.1).sort((one, other) => cost(one) - cost(other));
    return best && [best.from, best.to];
  }

  /**
   * Where each cell goes, when one goes to another and all keep their neighbours.
   * @param {number} from
   * @param {number} to
   */
  #carrying(from, to) {
    const goals = new Map([[from, to]]);
    for (const [cell, goal] of goals) {
      this.#cells[cell][3].forEach(([beside], side) => {
        if (!goals.has(beside)) goals.set(beside, this.#cells[goal][3][side][0]);
      });
    }
    return goals;
  }
}
