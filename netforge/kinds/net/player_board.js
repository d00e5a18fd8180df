// The rules of Net, for the playable page. A place is a tile's number.

// The [column, row] step across each side, clockwise, from an even row and from an odd one.
const SQUARE_STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const NET_STEPS = {
  square: [SQUARE_STEPS, SQUARE_STEPS],
  hex: [
    [[0, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1]],
    [[1, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [0, -1]],
  ],
};

class NetBoard {
  constructor({ grid, mode, width, height, server, tiles, locked, walls }) {
    Object.assign(this, { grid, mode, width, height, server, deal: tiles, size: tiles.length });
    this.sides = range(NET_STEPS[grid][0].length);
    this.given = new Set(locked);
    this.filled = tiles.filter(Boolean).length;
    this.walls = new Uint8Array(this.size);
    // Entry `tile * sides + side` is the tile across that side, or -1.
    this.across = Int32Array.from({ length: this.size * this.sides.length }, (_, entry) =>
      this.#tileAcross(Math.floor(entry / this.sides.length), entry % this.sides.length),
    );
    for (const [tile, side] of walls) {
      const other = this.beside(tile, side);
      this.walls[tile] |= 1 << side;
      if (other >= 0) this.walls[other] |= 1 << this.facing(side);
    }
  }

  cellOf(tile) {
    return [tile % this.width, Math.floor(tile / this.width)];
  }

  #step(tile, side) {
    const [column, row] = this.cellOf(tile);
    const [right, down] = NET_STEPS[this.grid][row % 2][side];
    return [column + right, row + down];
  }

  leavesBoard(tile, side) {
    const [column, row] = this.#step(tile, side);
    return column < 0 || column >= this.width || row < 0 || row >= this.height;
  }

  #tileAcross(tile, side) {
    const { width, height } = this;
    if (this.mode !== "torus" && this.leavesBoard(tile, side)) return -1;
    let [column, row] = this.#step(tile, side);
    if (this.grid === "hex" && row < 0) column += 1;
    if (this.grid === "hex" && row === height && height % 2 === 0) column -= 1;
    return ((row + height) % height) * width + ((column + 2 * width) % width);
  }

  beside(tile, side) {
    return this.across[tile * this.sides.length + side];
  }

  facing(side) {
    return (side + this.sides.length / 2) % this.sides.length;
  }

  endsOf(mask) {
    return this.sides.filter((side) => (mask >> side) & 1);
  }

  /** Whether the tile across a side has a cable that comes through it. */
  isOffered(tile, side) {
    const other = this.beside(tile, side);
    const open = other >= 0 && !((this.walls[tile] >> side) & 1);
    return open && Boolean((this.masks[other] >> this.facing(side)) & 1);
  }

  reset() {
    this.masks = Uint8Array.from(this.deal);
    this.spins = new Int32Array(this.size); // clockwise steps from the deal
    this.locked = new Set(this.given);
    this.turns = 0;
  }

  refusal(tile, gesture) {
    if (!this.deal[tile]) return "That cell is empty.";
    if (this.given.has(tile)) return "That tile is a clue: it is already in place.";
    if (this.locked.has(tile) && gesture !== "hold") {
      return "That tile is locked. Hold it, middle-click it or press L to unlock it.";
    }
    return null;
  }

  apply(tile, gesture) {
    if (gesture === "hold") {
      if (!this.locked.delete(tile)) this.locked.add(tile);
      return;
    }
    const count = this.sides.length;
    const steps = gesture === "forward" ? 1 : count - 1;
    const mask = this.masks[tile];
    this.masks[tile] = ((mask << steps) | (mask >> (count - steps))) & ((1 << count) - 1);
    this.spins[tile] += gesture === "forward" ? 1 : -1;
    this.turns += 1;
  }

  assess() {
    this.distances = new Map([[this.server, 0]]); // of the tiles that the server reaches
    let ends = 0;
    let dangling = false;
    for (const [tile, distance] of this.distances) {
      for (const side of this.endsOf(this.masks[tile])) {
        const other = this.beside(tile, side);
        ends += 1;
        if (!this.isOffered(tile, side)) dangling = true;
        else if (!this.distances.has(other)) this.distances.set(other, distance + 1);
      }
    }
    this.allReached = this.distances.size === this.filled;
    const looped = this.mode !== "classic" && ends > 2 * (this.filled - 1);
    this.solved = this.allReached && !dangling && !looped;
    const fault = dangling ? "an end still dangles" : "the cables form a loop";
    this.remark = this.allReached && !this.solved ? `Every tile is reached, but ${fault}.` : null;
  }

  nameOf(tile) {
    const [column, row] = this.cellOf(tile);
    return `the tile at row ${row + 1}, column ${column + 1}`;
  }

  placeOf(tile) {
    return tile;
  }

  near(tile, other) {
    return this.sides.some((side) => this.beside(tile, side) === other);
  }

  settles(masks) {
    return masks.length === 1;
  }

  lacks(tile, masks) {
    return !masks.includes(this.masks[tile]);
  }

  /** Tiles lie wrong from the deal on, so only a lock says that the player believes in one. */
  objection(tile, masks) {
    const wrong = this.locked.has(tile) && this.lacks(tile, masks);
    return wrong ? `${capitalised(this.nameOf(tile))} is locked in a wrong position.` : null;
  }

  answer(solution) {
    return new Map(solution.map((mask, tile) => [tile, [mask]]));
  }
}
