// One attempt at one puzzle: its moves, its clock, and their saving.
//
// The same puzzle may be open in several windows. So opening one writes nothing, each change
// starts from what is stored, and the running clock is stored apart from the moves, where it can
// only go forward.

// A saved move is `place * 3 + gesture` for these gestures, and [place, gesture] for any other.
const NUMBERED_GESTURES = ["forward", "back", "hold"];
const RESTART = -1; // a move like any other, so that a slip of the finger can be undone

function packMove(place, gesture) {
  const number = NUMBERED_GESTURES.indexOf(gesture);
  return number < 0 ? [place, gesture] : place * NUMBERED_GESTURES.length + number;
}

function unpackMove(move) {
  const { length } = NUMBERED_GESTURES;
  return Array.isArray(move) ? move : [Math.floor(move / length), NUMBERED_GESTURES[move % length]];
}

class Game {
  #attended = false;
  #gameName;
  #clockName;
  /** As stored: {moves, undone, checkpoint, ms, started, startedOn, paused, hinted, won, repeat, attempt}. */
  #saved = null;

  constructor(entry) {
    this.entry = entry;
    this.kind = KINDS.get(entry.kind);
    this.board = this.kind.board(entry.board, PAGE.layouts[entry.layout]);
    this.#gameName = `game/${entry.key}`;
    this.#clockName = `clock/${entry.key}`;
    this.sync();
  }

  /** Take up what another window has stored, and say whether that was more than the time. */
  sync() {
    const saved = store.read(this.#gameName);
    const changed = JSON.stringify(saved) !== JSON.stringify(this.#saved);
    if (changed) this.#load(saved);
    const { attempt, ms } = store.read(this.#clockName);
    if (!this.won && attempt === saved.attempt) this.clock.catchUp(Number(ms) || 0);
    return changed;
  }

  #load(saved) {
    const isPlace = (place) => Number.isInteger(place) && place >= 0 && place < this.board.size;
    const isMove = (move) => move === RESTART || ((Number.isInteger(move) || move?.[1]) && isPlace(unpackMove(move)[0]));
    const goesOn = this.#saved !== null && this.#saved.attempt === saved.attempt && !saved.won;
    this.#saved = saved;
    this.log = new MoveLog(saved, isMove);
    this.#replay();
    this.won = Boolean(saved.won) && this.board.solved;
    if (!goesOn) this.clock = new Clock(0);
    this.clock.catchUp(Number(saved.ms) || 0);
    this.#runClock();
  }

  #save(changes) {
    this.#saved = { ...this.#saved, ...changes, ...this.log.saved, won: this.won };
    this.#runClock();
    this.#saved.ms = Math.floor(this.clock.ms);
    store.write(this.#gameName, this.#saved);
  }

  /** Store the time, if it is running. */
  saveClock() {
    if (!this.clock.running) return;
    const { attempt } = this.#saved;
    const stored = store.read(this.#clockName);
    const isBehind = stored.attempt === attempt && stored.ms > this.clock.ms;
    if (!isBehind) store.write(this.#clockName, { attempt, ms: Math.floor(this.clock.ms) });
  }

  #runClock() {
    this.clock.run(this.#attended && (this.started || this.entry.timedFromSight) && this.playable);
  }

  #replay() {
    this.board.reset();
    for (const move of this.moves.slice(this.moves.lastIndexOf(RESTART) + 1)) this.board.apply(...unpackMove(move));
    this.board.assess();
  }

  get moves() {
    return this.log.made;
  }

  get started() {
    return Boolean(this.#saved.started);
  }

  get paused() {
    return Boolean(this.#saved.paused);
  }

  /** Whether the puzzle was solved before this attempt. */
  get repeat() {
    return Boolean(this.#saved.repeat);
  }

  get playable() {
    return !this.won && !this.paused;
  }

  get untouched() {
    return this.moves.length === 0 || this.moves.at(-1) === RESTART;
  }

  get result() {
    const { seconds } = this.clock;
    const hinted = Boolean(this.#saved.hinted);
    const gold = seconds < this.entry.par.seconds && !hinted && !this.repeat;
    return { seconds, turns: this.board.turns, hinted, gold };
  }

  /** Say whether the player can see the board. The clock runs only then. */
  attend(attended) {
    if (!attended) this.saveClock();
    this.#attended = attended;
    this.#runClock();
  }

  play(place, gesture) {
    const startedOn = this.#saved.startedOn ?? today();
    this.log.add(packMove(place, gesture));
    this.board.apply(place, gesture);
    this.board.assess();
    this.won = this.board.solved;
    this.#save({ started: true, startedOn });
    if (this.won && !this.repeat && !this.entry.practice) records.add(this.entry, this.result, startedOn);
  }

  /** Move about in the log, and return the place of the move that `travel` returns, if it has one. */
  revisit(travel) {
    const move = travel(this.log) ?? RESTART;
    this.#replay();
    this.#save();
    return move === RESTART ? null : unpackMove(move)[0];
  }

  /** Back to the start. The clock goes on, since the player keeps what they have learnt. */
  restart() {
    if (!this.untouched) this.log.add(RESTART);
    this.#replay();
    this.#save();
  }

  playAgain() {
    const { attempt, beat } = this.#saved;
    store.write(this.#gameName, { repeat: true, attempt: (Number(attempt) || 0) + 1, beat });
    this.sync();
  }

  /** Set `paused` or `hinted`. */
  note(changes) {
    this.#save(changes);
  }
}
