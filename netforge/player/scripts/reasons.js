// The pages that prove one step. Each has its words, and marks that a view draws in its own way:
//   tone       "step", "supposing", "clash", "mistake" or "plain"
//   named      the tiles or nodes that the words concern; the first is "this" one
//   other      the one of those that the words call "marked ◆", if any
//   goals      changes that the player is to make
//   findings   changes that the step proves, but that are not for the player to make
//   facts      what the step rests on; one that the board does not show has the `label` of its step
//   supposed   changes made inside a what-if, each with its `number` (0 for the assumption),
//              `isNew` if this page makes it, and `bearing` if this page makes it or rests on it
//   faults     places at which the player has gone wrong
//
// A page depends only on the step and the board, so it is the same however often it is read.

/** @typedef {{place: number, left: number[], source?: number, label?: string}} Fact */
/**
 * @typedef {object} HintStep
 * @property {string} key
 * @property {Record<string, any>} args
 * @property {number[]} named
 * @property {Fact[]} changes
 * @property {Fact[]} facts
 * @property {Fact} assume
 * @property {HintStep[]} [chain]
 * @property {string} [pattern]
 * @property {boolean} [contradiction]
 */
/** @typedef {{label: string, step: HintStep}} EarlierStep */
/** @typedef {Record<string, any> & {earlier?: EarlierStep[]}} HintPage */

const tHint = (/** @type {string} */ key, args = {}) => message(`steps.hint.${key}`, args);

// A board numbers no row, ring or tile, so a step points to its other place with a sign.
const pointingMessage = speaker(PAGE.language, {
  ...PAGE.messages,
  "steps.at": PAGE.messages["steps.hint.at"],
  "steps.english.at": "marked ◆",
});

/** @param {HintStep} step */
function wordsOf({ key, args }) {
  const { earlier = [], ...parts } = args;
  const premises = earlier.map((/** @type {object} */ one) => pointingMessage("steps.hint.premise", one));
  const other = Object.values(parts)
    .flatMap((part) => [part, part?.member])
    .find((part) => part?.place !== undefined);
  return { premise: premises.join(" "), text: pointingMessage(`steps.${key}`, args), other: other?.place };
}

/** @param {number} index */
const letterFor = (index) => String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26);

class Reasons {
  #hints;
  #board;

  /**
   * @param {Hints} hints
   * @param {any} board
   */
  constructor(hints, board) {
    this.#hints = hints;
    this.#board = board;
  }

  /**
   * The step comes first. Then come its own what-if, or else the earlier steps that it rests on.
   * @param {HintStep} step
   * @param {boolean} isEarlier than the hint's own step
   * @returns {HintPage[]}
   */
  pagesOf(step, isEarlier = false) {
    const first = this.#statement(step, isEarlier);
    if (step.chain) return [first, ...this.#whatIf(step, step.chain)];
    return [first, ...first.earlier.map((one) => ({ ...this.#statement(one.step, true), own: one }))];
  }

  /**
   * @param {HintStep} step
   * @param {boolean} isEarlier
   */
  #statement(step, isEarlier) {
    const { named, changes, facts, assume, chain, pattern } = step;
    // An unnamed what-if is proved by its further pages, and each of those gives its own facts.
    const used = chain && !pattern ? facts.filter(({ place }) => place === assume.place) : facts;
    const words = wordsOf(step);
    const title = isEarlier ? t("hint.earlier") : t("hint.title");
    const [, name, rest] = (pattern && !isEarlier && words.text.match(/^(.+?)\s?: (.+)$/su)) || [];
    const heading = name ? { title: name, text: rest[0].toUpperCase() + rest.slice(1) } : { title };
    return { tone: "step", ...words, ...heading, named, findings: changes, step, ...this.#resting(used, step) };
  }

  /**
   * Label the facts that the board does not show, with a letter for each step that found some.
   * @param {Fact[]} facts
   * @param {HintStep} step
   */
  #resting(facts, step) {
    const sources = facts.map((fact) => this.#hints.unseenSource(fact, step));
    const steps = [...new Set(sources.filter(Boolean))];
    return {
      facts: facts.map((fact, at) => (sources[at] ? { ...fact, label: letterFor(steps.indexOf(sources[at])) } : fact)),
      earlier: steps.map((source, index) => ({ label: letterFor(index), step: source })),
    };
  }

  /**
   * @param {HintStep} step
   * @param {HintStep[]} chain
   */
  #whatIf(step, chain) {
    const { assume, named } = step;
    const made = [[assume], ...chain.map((link) => (link.contradiction ? [] : link.changes))];
    /** @type {(last: number, facts: Fact[]) => object[]} */
    const supposedBy = (last, facts) =>
      made.slice(0, last + 1).flatMap((changes, number) =>
        changes.map((change) => {
          const isUsed = facts.some(({ source, place }) => source === ASSUMED - number && place === change.place);
          return { ...change, number, isNew: number === last, bearing: number === last || isUsed };
        }),
      );
    const opening = {
      tone: "supposing",
      title: t("hint.suppose"),
      text: this.#board.supposition(assume.left),
      named: named.slice(0, 1),
      supposed: supposedBy(0, []),
      step: { named, changes: [assume], facts: [assume] },
    };
    const links = chain.map((link, index) => {
      const words = wordsOf(link);
      const ending = { tone: "clash", title: t("hint.contradiction"), text: `${words.text} ${t("hint.refuted")}` };
      return {
        ...words,
        ...(link.contradiction ? ending : { tone: "supposing", title: t("hint.consequence", { number: index + 1 }) }),
        ...this.#resting(link.facts, step),
        named: link.named,
        supposed: supposedBy(index + 1, link.facts),
        step: link,
      };
    });
    return [opening, ...links];
  }
}

/**
 * Draw the ◆ that a step's words point to.
 * @type {(point: number[], size: number, tone: string) => string}
 */
const otherSign = ([x, y], size, tone) =>
  `<path class="other-sign ${tone}" d="M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z"/>`;
