// A game's moves: those that stand, those that can be redone, and a checkpoint among them.

/** @typedef {number | [place: number, gesture: string]} Move */

class MoveLog {
  /** @type {Move[]} */
  made;
  /** @type {Move[]} The next to be redone is the last. */
  #undone;
  /** @type {number | null} How many moves stood when it was set. */
  #checkpoint;

  /**
   * @param {{moves?: unknown, undone?: unknown, checkpoint?: unknown}} saved
   * @param {(move: unknown) => boolean} isMove
   */
  constructor({ moves, undone, checkpoint }, isMove) {
    const listed = (/** @type {unknown} */ list) => (Array.isArray(list) && list.every(isMove) ? [...list] : []);
    this.made = listed(moves);
    this.#undone = listed(undone);
    const count = Number.isInteger(checkpoint) ? Number(checkpoint) : -1;
    this.#checkpoint = count >= 0 && count <= this.made.length + this.#undone.length ? count : null;
  }

  get saved() {
    return { moves: [...this.made], undone: [...this.#undone], checkpoint: this.#checkpoint };
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isAtCheckpoint() {
    return this.#checkpoint === this.made.length;
  }

  get canReturn() {
    return this.#checkpoint !== null && !this.isAtCheckpoint;
  }

  /**
   * A new move ends what could be redone, and so any checkpoint that lay among that.
   * @param {Move} move
   */
  add(move) {
    if (this.#checkpoint !== null && this.#checkpoint > this.made.length) this.#checkpoint = null;
    this.made.push(move);
    this.#undone = [];
  }

  undo() {
    this.#undone.push(...this.made.splice(-1));
    return this.#undone.at(-1);
  }

  redo() {
    this.made.push(...this.#undone.splice(-1));
    return this.made.at(-1);
  }

  /** Set the checkpoint here, or remove it if it is here already. */
  toggleCheckpoint() {
    this.#checkpoint = this.isAtCheckpoint ? null : this.made.length;
  }

  returnToCheckpoint() {
    const count = this.#checkpoint ?? this.made.length;
    while (this.made.length > count) this.undo();
    while (this.made.length < count) this.redo();
  }
}
