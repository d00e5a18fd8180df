// The rules of Net, for the playable page. A place is a tile's number. layout.py gives the grid.

const hasEnd = (mask, side) => Boolean((mask >> side) & 1);

class NetBoard {
  constructor({ mode, width, server, tiles, locked, walls }, layout) {
    Object.assign(this, { mode, width, server, layout, deal: tiles, size: tiles.length });
    this.given = new Set(locked);
    this.filled = range(this.size).filter((tile) => tiles[tile]);
    this.shift = new TorusShift(layout.cells);
    this.walls = new Uint8Array(this.size);
    for (const [tile, side] of walls) {
      const [other, back] = this.across(tile, side);
      if (other === undefined) continue; // the board ends there anyway
      this.walls[tile] |= 1 << side;
      this.walls[other] |= 1 << back;
    }
  }

  sidesOf(tile) {
    return range(this.layout.cells[tile][3].length);
  }

  /** The [tile, side] that a side meets, with any seam's number and its point, or an empty list. */
  across(tile, side) {
    return this.layout.cells[tile]?.[3]?.[side] || [];
  }

  endsOf(tile, mask = this.masks[tile]) {
    return this.sidesOf(tile).filter((side) => hasEnd(mask, side));
  }

  turned(tile, mask, steps) {
    const count = this.sidesOf(tile).length;
    const clockwise = (steps + count) % count;
    return ((mask << clockwise) | (mask >> (count - clockwise))) & ((1 << count) - 1);
  }

  positionsOf(tile) {
    return [...new Set(this.sidesOf(tile).map((steps) => this.turned(tile, this.deal[tile], steps)))];
  }

  /** Whether the tile across a side has a cable that comes through it. */
  isOffered(tile, side) {
    const [other, back] = this.across(tile, side);
    return other !== undefined && !hasEnd(this.walls[tile], side) && hasEnd(this.masks[other], back);
  }

  reset() {
    this.masks = Uint8Array.from(this.deal);
    this.spins = new Int32Array(this.size); // clockwise steps from the deal
    this.locked = new Set(this.given);
    this.notes = new BorderNotes(this);
    this.turns = 0;
  }

  refusal(tile, gesture) {
    if (BorderNotes.isNote(gesture)) return null;
    if (this.given.has(tile)) return t("net.given");
    return this.locked.has(tile) && gesture !== "hold" ? t("net.locked") : null;
  }

  apply(tile, gesture) {
    if (BorderNotes.isNote(gesture)) {
      this.notes.apply(tile, gesture);
    } else if (gesture === "hold") {
      if (!this.locked.delete(tile)) this.locked.add(tile);
    } else if (this.deal[tile]) {
      const steps = gesture === "forward" ? 1 : -1;
      this.masks[tile] = this.turned(tile, this.masks[tile], steps);
      this.spins[tile] += steps;
      this.turns += 1;
    }
  }

  valueAt(tile) {
    return this.masks[tile];
  }

  assess() {
    this.distances = new Map([[this.server, 0]]); // of the tiles that the server reaches
    let ends = 0;
    let dangling = false;
    for (const [tile, distance] of this.distances) {
      for (const side of this.endsOf(tile)) {
        const [other] = this.across(tile, side);
        ends += 1;
        if (!this.isOffered(tile, side)) dangling = true;
        else if (!this.distances.has(other)) this.distances.set(other, distance + 1);
      }
    }
    this.allReached = this.distances.size === this.filled.length;
    const looped = this.mode !== "classic" && ends > 2 * (this.filled.length - 1);
    this.solved = this.allReached && !dangling && !looped;
    this.faults = netFaults(this);
    this.remark = this.allReached && !this.solved && (dangling ? t("net.dangling") : t("net.looped"));
    this.remark ||= this.faults.looped.size ? t("net.loop") : this.faults.sealed.size > 0 && t("net.sealed");
  }

  solution() {
    return [...this.masks];
  }

  nameOf(tile) {
    const at = this.shift.cellOf(tile);
    const cell = { row: Math.floor(at / this.width) + 1, column: (at % this.width) + 1 };
    return this.layout.hasRows ? t("cell", cell) : t("net.tile", { tile });
  }

  spell(tile) {
    return this.nameOf(tile);
  }

  placeOf(tile) {
    return tile;
  }

  /** From a tile's masks, or from a side of it and whether that has a cable. */
  factOf(tile, ...known) {
    if (known.length === 1) return { place: tile, left: known[0] };
    const [side, cable] = [known[0], Boolean(known[1])];
    const left = this.deal[tile] ? this.positionsOf(tile).filter((mask) => hasEnd(mask, side) === cable) : [0];
    return { place: tile, left, side, cable };
  }

  settles(masks) {
    return masks.length === 1;
  }

  lacks(tile, masks) {
    return !masks.includes(this.masks[tile]);
  }

  /** A tile may lie right by chance, so it tells nothing until the player has put it there. */
  shows(tile, masks, isSettled) {
    return !this.lacks(tile, masks) && (this.locked.has(tile) || (isSettled && this.spins[tile] !== 0));
  }

  /** Tiles lie wrong from the deal on, so only a lock or a note says what the player believes. */
  objection(tile, masks, { input }) {
    if (this.notes.contradict(tile, masks)) return t("net.mark_wrong", { input });
    if (!this.locked.has(tile) || !this.lacks(tile, masks)) return null;
    return input === "touch" ? t("net.locked_wrong") : message("steps.hint.how.unlock", { input });
  }

  instruction(goals, isLast, { input }) {
    return `${isLast ? t("net.turn_last") : t("net.turn")} ${message("steps.hint.how.turn", { input })}`;
  }

  supposition(masks) {
    return t("net.suppose", { count: masks.length });
  }

  answer(solution) {
    return new Map(this.filled.map((tile) => [tile, [solution[tile]]]));
  }
}
