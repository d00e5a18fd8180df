// A player's notes on Net's borders. Each is a move whose gesture is like "cable 2", for side 2.

const NOTES = ["blank", "cable", "gap"]; // in the order in which taps go through them

class BorderNotes {
  #board;
  /** @type {Map<string, string>} */
  #notes = new Map();

  /** @param {NetBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {string} gesture */
  static isNote(gesture) {
    return NOTES.includes(gesture.split(" ")[0]);
  }

  /**
   * @param {number} tile
   * @param {number} side
   */
  at(tile, side) {
    return this.#notes.get(`${tile} ${side}`) ?? "blank";
  }

  /**
   * The sides of a tile that a cable could cross.
   * @param {number} tile
   * @returns {number[]}
   */
  openSides(tile) {
    const board = this.#board;
    return board.sidesOf(tile).filter((side) => board.across(tile, side).length && !hasEnd(board.walls[tile], side));
  }

  /**
   * The move that takes a side on to its next note, or with a step of -1 back to its last.
   * @param {number} tile
   * @param {number | undefined} side
   */
  move(tile, side, step = 1) {
    if (side === undefined || !this.openSides(tile).includes(side)) return {};
    const next = NOTES.at((NOTES.indexOf(this.at(tile, side)) + step) % NOTES.length);
    return { place: tile, gesture: `${next} ${side}` };
  }

  /**
   * @param {number} tile
   * @param {string} gesture
   */
  apply(tile, gesture) {
    const [note, side] = gesture.split(" ");
    const [other, back] = this.#board.across(tile, Number(side));
    this.#notes.set(`${tile} ${side}`, note).set(`${other} ${back}`, note);
  }

  /**
   * Whether a note on one of a tile's sides rules out all of these positions.
   * @param {number} tile
   * @param {number[]} masks
   */
  contradict(tile, masks) {
    const rulesOut = (/** @type {number} */ side) =>
      masks.every((mask) => this.at(tile, side) === (hasEnd(mask, side) ? "gap" : "cable"));
    return this.openSides(tile).some(rulesOut);
  }

  /**
   * SVG for a tile's notes. While the player is marking, a dot shows where one could go.
   * @param {number} tile
   * @param {CellShape & {middles: Point[]}} shape
   * @param {boolean} marking
   */
  drawn(tile, shape, marking) {
    if (!marking && this.#notes.size === 0) return [];
    return this.openSides(tile).map((side) => {
      const note = this.at(tile, side);
      const cross = crossAt([0, 0], 0.2);
      const sign = {
        blank: marking && `<circle class="note-spot" r=".05"/>`,
        cable: `<circle class="note-cable" data-side="${side}" r=".13"/>`,
        gap: `<path class="note-casing" d="${cross}"/><path class="note-gap" data-side="${side}" d="${cross}"/>`,
      }[note];
      return sign && shape.standing(sign, shape.middles[side]);
    });
  }
}
