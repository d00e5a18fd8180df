// Where scripts that join the page, such as a server's leaderboards, take part in a game.
// They are put at the line that reads "extensions", which comes before the first board opens.
//
// Each listener gets {puzzle}, an entry of PAGE.puzzles, and more. Practice boards fire nothing.
//   open    {result}   it is put on the table, with its first solve if it has one
//   show               it is about to be seen for the first time; it stays covered until the
//                      promises that the listeners return have settled
//   solve   {solution, seconds, hinted, repeat}    `solution` is as in a pack
//
// They may fill #menu-slot, #cover-slot, #note-slot and #result-slot. The last is emptied on "open".
// If they set a puzzle's `timedFromSight`, its clock starts when it is shown, not at the first move.

class Hooks {
  #listeners = { open: [], show: [], solve: [] };

  on(event, listener) {
    this.#listeners[event].push(listener);
  }

  /** Replace the par that is shown, and that gold is judged by. */
  replacePar(puzzle, seconds) {
    puzzle.par = { ...puzzle.par, seconds };
  }

  has(event) {
    return this.#listeners[event].length > 0;
  }

  /** Resolves when every listener has settled. One that fails never stops the game. */
  async fire(event, puzzle, details) {
    if (puzzle.practice) return;
    const calls = this.#listeners[event].map(async (listener) => listener({ puzzle, ...details }));
    const failures = (await Promise.allSettled(calls)).filter(({ status }) => status === "rejected");
    for (const { reason } of failures) console.warn(reason);
  }
}

const hooks = new Hooks();

/** The first sight of each board, which "show" listeners hear of beforehand. */
const firstSight = {
  pending: new Map(),

  isPast: (entry) => "announced" in store.read(`seen/${entry.key}`),

  isToCome(game) {
    return !this.isPast(game.entry) && !game.entry.practice && !game.started && !game.repeat;
  },

  announce(entry) {
    if (!this.pending.has(entry)) {
      const note = () => store.write(`seen/${entry.key}`, { announced: true });
      this.pending.set(entry, hooks.fire("show", entry).then(note));
    }
    return this.pending.get(entry);
  },
};
