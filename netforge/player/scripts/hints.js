// Hints: the solver's steps, held against the player's board. hints.py packed the steps.
//
// A hint is {tone, title, steps, text, marks}. Its `marks` map places to the values left there.

const MOST_GROUNDS = 3;

class Hints {
  #board;
  #steps;
  #answer;

  constructor(entry, board) {
    this.#board = board;
    this.#steps = entry.steps.map((step) => this.#unpack(step));
    // With no one solution to go by, the last word on each place is all that is certain.
    this.#answer = entry.solution
      ? board.answer(entry.solution)
      : new Map(this.#steps.flatMap((step) => step.changes));
  }

  #unpack([phrase, numbers, changes, chain = []]) {
    const [rule, level, ...wordings] = PAGE.phrases[phrase];
    return {
      rule,
      level,
      impossible: changes === null,
      changes: (changes ?? []).map(([at, left]) => [this.#board.placeOf(at), left]),
      words: () => {
        let next = 0;
        const [place, reason] = wordings.map((text) => text.replaceAll("0", () => numbers[next++]));
        return { place, reason, chain: chain.map((link) => this.#unpack(link).words().reason) };
      },
    };
  }

  next() {
    const board = this.#board;
    return (
      this.#impossibility() ??
      this.#mistake() ??
      this.#firstStep(([place, left]) => board.settles(left) && board.lacks(place, left)) ??
      this.#firstStep(([place, left]) => board.lacks(place, left)) ??
      this.#giveaway() ?? {
        tone: "plain",
        title: "No hint",
        text: "The rules settle nothing more. This puzzle may not have just one solution.",
        marks: new Map(),
      }
    );
  }

  /** The part of a hint that the player has still to act on, or null once there is none. */
  remaining(hint) {
    const test = hint.tone === "mistake" ? "objection" : "lacks";
    const marks = new Map([...hint.marks].filter(([place, left]) => this.#board[test](place, left)));
    return marks.size ? { ...hint, marks } : null;
  }

  #impossibility() {
    const last = this.#steps.at(-1);
    if (!last?.impossible) return null;
    const title = "This puzzle has no solution";
    return { tone: "plain", title, text: last.words().reason, marks: new Map() };
  }

  /** Mistakes come before steps, which would make no sense on a board that is wrong. */
  #mistake() {
    for (const [place, left] of this.#answer) {
      const text = this.#board.objection(place, left);
      if (text) return { tone: "mistake", title: "A mistake", text, marks: new Map([[place, left]]) };
    }
    return null;
  }

  #firstStep(isUnmade) {
    const index = this.#steps.findIndex((step) => step.changes.some(isUnmade));
    if (index < 0) return null;
    const marks = new Map(this.#steps[index].changes.filter(isUnmade));
    const steps = [...this.#grounds(index, [...marks.keys()]), this.#steps[index]];
    return { tone: "step", title: "Hint", steps, marks };
  }

  /**
   * The earlier steps that a step leans on, but that no board can show since they only narrow a
   * choice: those at its own places, and harder ones that are close to it in space or in time.
   */
  #grounds(index, places) {
    const board = this.#board;
    const settled = new Set();
    const grounds = [];
    for (let at = index - 1; at >= 0 && grounds.length < MOST_GROUNDS; at -= 1) {
      const step = this.#steps[at];
      const bears = ([place, left]) =>
        !board.settles(left) &&
        !settled.has(place) &&
        (places.includes(place) ||
          (step.level !== "easy" && (!settled.size || places.some((own) => board.near(own, place)))));
      if (step.changes.some(bears)) grounds.unshift(step);
      for (const [place, left] of step.changes) if (board.settles(left)) settled.add(place);
    }
    return grounds;
  }

  /** For an import with one solution that the rules do not reach. */
  #giveaway() {
    const found = [...this.#answer].find(([place, left]) => this.#board.lacks(place, left));
    if (!found) return null;
    const name = this.#board.nameOf(found[0]);
    const text = `The rules go no further here, so this comes from the answer: ${name} is as marked.`;
    return { tone: "step", title: "Hint", text, marks: new Map([found]) };
  }
}
