// Hints: the solver's steps, held against the player's board. hints.py packed the steps.
//
// A change or a fact is {place, left}: only the values `left` are possible there. A fact also has
// a `source`, the step that it comes from, or none if the bare puzzle shows it.

const ASSUMED = -1; // as a source; those below it are the links of a what-if's chain

class Hints {
  #board;
  #steps;
  #answer;
  #settledAt = new Map(); // for each place, the index of the step that leaves it one value

  constructor(entry, board) {
    this.#board = board;
    this.#steps = entry.steps.map((step, index) => ({ ...this.#unpack(step), index }));
    for (const { changes, index } of this.#steps) {
      for (const { place, left } of changes) if (left.length === 1) this.#settledAt.set(place, index);
    }
    // With no one solution to go by, the last word on each place is all that is certain.
    this.#answer = entry.solution
      ? board.answer(entry.solution)
      : new Map(this.#steps.flatMap((step) => step.changes.map(({ place, left }) => [place, left])));
  }

  #unpack([phrase, named, changes, grounds, assume, chain]) {
    const change = ([at, left]) => ({ place: this.#board.placeOf(at), left });
    return {
      ...PAGE.phrases[phrase],
      named,
      changes: (changes ?? []).map(change),
      facts: grounds.map(([source, ...fact]) => ({ ...this.#board.factOf(...fact), source })),
      assume: assume && change(assume),
      chain: chain?.map((link) => this.#unpack(link)),
    };
  }

  /** The step that shows that an imported puzzle has no solution, if it has none. */
  get impossibility() {
    return this.#steps.at(-1)?.contradiction ? this.#steps.at(-1) : null;
  }

  /** What is wrong with the player's commitment at a place, if anything is. */
  objection(place, means = { input: "touch", arrowTo() {} }) {
    return this.#answer.has(place) ? this.#board.objection(place, this.#answer.get(place), means) : null;
  }

  firstMistake() {
    return [...this.#answer.keys()].find((place) => this.objection(place));
  }

  /** Those of some changes that a player could put on the board, and has not. */
  unmade(changes) {
    return changes.filter(({ place, left }) => this.#board.settles(left) && this.#board.lacks(place, left));
  }

  firstUnmadeStep() {
    return this.#steps.find((step) => this.unmade(step.changes).length > 0);
  }

  /** All of the answer that is not on the board yet. */
  unmadeAnswer() {
    return this.unmade([...this.#answer].map(([place, left]) => ({ place, left })));
  }

  /** The earlier step that found one of a step's facts, unless the board shows that fact. */
  unseenSource(fact, step) {
    const { place, left, source } = fact;
    const isShown = this.#board.shows(place, left, this.#settledAt.get(place) < step.index);
    return isShown ? undefined : this.#steps[source];
  }
}
