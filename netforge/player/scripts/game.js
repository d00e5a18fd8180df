// One attempt at one puzzle: its moves, its clock, and their saving.

const GESTURES = ["forward", "back", "hold"];
const RESTART = -1; // a move like any other, so that a slip of the finger can be undone

class Game {
  #attended = false;

  constructor(entry) {
    this.entry = entry;
    this.kind = KINDS.get(entry.kind);
    this.board = this.kind.board(entry.board);
    this.saveName = `game/${entry.key}`;
    this.#load(store.read(this.saveName));
  }

  #load({ moves, ms, started, paused, hinted, won, repeat, beat }) {
    const limit = this.board.size * GESTURES.length;
    const isMove = (move) => Number.isInteger(move) && move >= RESTART && move < limit;
    this.moves = Array.isArray(moves) && moves.every(isMove) ? moves : [];
    this.clock = new Clock(Number(ms) || 0);
    Object.assign(this, { started, paused, hinted, repeat, beat });
    this.#replay();
    this.won = Boolean(won) && this.board.solved;
  }

  #commit() {
    this.#runClock();
    const { moves, started, paused, hinted, won, repeat, beat } = this;
    const ms = Math.floor(this.clock.ms);
    store.write(this.saveName, { moves, ms, started, paused, hinted, won, repeat, beat });
  }

  #runClock() {
    this.clock.run(this.#attended && this.started && this.playable);
  }

  #apply(move) {
    this.board.apply(Math.floor(move / GESTURES.length), GESTURES[move % GESTURES.length]);
  }

  #replay() {
    this.board.reset();
    for (const move of this.moves.slice(this.moves.lastIndexOf(RESTART) + 1)) this.#apply(move);
    this.board.assess();
  }

  get playable() {
    return !this.won && !this.paused;
  }

  get untouched() {
    return this.moves.length === 0 || this.moves.at(-1) === RESTART;
  }

  get result() {
    const { seconds } = this.clock;
    const hinted = Boolean(this.hinted);
    return { seconds, hinted, gold: seconds < this.entry.par.seconds && !hinted && !this.repeat };
  }

  /** Say whether the player can see the board. The clock runs only then. */
  attend(attended) {
    const stopping = this.clock.running && !attended;
    this.#attended = attended;
    if (stopping) this.#commit();
    else this.#runClock();
  }

  play(place, gesture) {
    this.moves.push(place * GESTURES.length + GESTURES.indexOf(gesture));
    this.board.apply(place, gesture);
    this.board.assess();
    this.started = true;
    this.won = this.board.solved;
    this.#commit();
    if (this.won && !this.repeat && !this.entry.practice) records.add(this.entry, this.result);
  }

  undo() {
    this.moves.pop();
    this.#replay();
    this.#commit();
  }

  /** Back to the start. The clock goes on, since the player keeps what they have learnt. */
  restart() {
    if (!this.untouched) this.moves.push(RESTART);
    this.#replay();
    this.#commit();
  }

  playAgain() {
    this.#load({ repeat: true, beat: this.beat });
    this.#commit();
  }

  /** Set any of `paused`, `hinted` and `beat`, the time to beat. */
  note(changes) {
    Object.assign(this, changes);
    this.#commit();
  }
}
