// What the server has yet to hear. It is stored for the whole site, so any day's page can send it.

const RESEND_MS = 5000;

/**
 * @typedef {object} Letter
 * @property {number} player
 * @property {string} date
 * @property {string} id
 * @property {object} [start] The facts for `starts`, which goes first.
 * @property {{solution: unknown, hinted: boolean, finished: number, par: number}} [solve]
 */

const outbox = {
  isSending: false,
  /** @type {Set<string>} The keys of the puzzles whose last try got no answer. */
  failed: new Set(),

  /** @returns {[key: string, letter: Letter][]} */
  letters: () => Object.entries(store.read("outbox")).filter(([, one]) => one.player === player.current?.player),

  /** @param {Daily} puzzle */
  of(puzzle) {
    return this.letters().find(([key]) => key === puzzle.key)?.[1];
  },

  /**
   * @param {Daily} puzzle
   * @param {Pick<Letter, "start" | "solve">} news
   */
  add(puzzle, news) {
    const { key, date, id } = puzzle;
    store.update("outbox", { [key]: { ...this.of(puzzle), ...news, player: player.current.player, date, id } });
    this.send();
  },

  /** Try each letter once, and also those that are added meanwhile. */
  async send() {
    if (this.isSending) return;
    this.isSending = true;
    const tried = new Set();
    const untried = () => this.letters().find((entry) => !tried.has(JSON.stringify(entry)));
    try {
      for (let entry = untried(); entry; entry = untried()) {
        tried.add(JSON.stringify(entry));
        await this.deliver(...entry);
        attempts.onChange();
      }
    } finally {
      this.isSending = false;
    }
  },

  /**
   * The server counts a repeated start or solve once, so two windows may send the same letter.
   * @param {string} key
   * @param {Letter} letter
   */
  async deliver(key, letter) {
    const { date, id, start, solve } = letter;
    try {
      if (start) attempts.noteStart(key, await call("POST", "starts", { date, id, ...start }));
      if (solve) {
        const { solution, hinted, finished, par } = solve;
        const waited = (Date.now() - finished) / 1000;
        const answer = await call("POST", "solves", { date, id, solution, hinted, waited });
        attempts.noteSolve(key, answer, par);
        if (!answer.repeat) attempts.note(key, { waited: Math.floor(waited) });
      }
    } catch (failure) {
      // The letter of a player whom the server does not know waits, in case that is its mistake.
      if (/** @type {Failure} */ (failure).mayPass || !player.current) return void this.failed.add(key);
      if (solve) attempts.note(key, { status: "refused" });
    }
    this.failed.delete(key);
    const { [key]: stored, ...others } = store.read("outbox");
    if (JSON.stringify(stored) === JSON.stringify(letter)) store.write("outbox", others);
  },
};
