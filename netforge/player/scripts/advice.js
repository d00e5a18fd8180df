// The hint's card, and what the board shows with each of its pages.
//
// The first page says what to do, and why. The others go through the earlier steps that it rests
// on, and through each what-if from its assumption to its contradiction. A page has its words, and
// these marks, of which a view draws each in its own way:
//   tone       "step", "supposing", "clash", "mistake" or "plain"
//   named      the tiles or nodes that the words name; the first is "this" one
//   goals      changes that the player is to make
//   findings   changes that the step proves, but that are not for the player to make
//   facts      what the step rests on
//   supposed   changes made inside a what-if, each with its `number` (0 for the assumption), and
//              `bearing` if this page is about it or rests on it
//   faults     places at which the player has gone wrong

const NO_MARKS = { tone: "plain", named: [], goals: [], findings: [], facts: [], supposed: [], faults: [] };

const spellStep = ({ key, args }) => message(`steps.${key}`, args);

class Advice {
  #entry;
  #board;
  #view;
  #hints = null;
  #told = new Set(); // steps that the player has read
  #pages = [];
  #at = 0;
  #values = new Map(); // what the board held, where the hint rests on it

  constructor(entry, board, view) {
    this.#entry = entry;
    this.#board = board;
    this.#view = view;
  }

  get isOpen() {
    return this.#pages.length > 0;
  }

  get marks() {
    return { ...NO_MARKS, ...this.#pages[this.#at] };
  }

  /** Where the player is to act. */
  get places() {
    const { goals = [], faults = [] } = this.#pages[0] ?? {};
    return [...goals.map(({ place }) => place), ...faults];
  }

  close() {
    this.#pages = [];
    this.#at = 0;
  }

  /** Open a hint, or go round its pages. */
  turn(step) {
    if (this.isOpen) this.#at = (this.#at + step + this.#pages.length) % this.#pages.length;
    else this.#open();
    this.#told.add(this.marks.step);
    this.#show();
  }

  /** The card stays only while it is true, and while some of it is still to be done. */
  noteChange(place) {
    if (!this.isOpen) return;
    const [first] = this.#pages;
    this.#at = 0;
    if (first.faults) {
      first.text = this.#hints.objection(first.faults[0]);
      if (!first.text) return this.close();
    } else if (first.goals) {
      const isAsked = first.changes.some((change) => change.place === place);
      const isUpset = this.#values.has(place) && this.#values.get(place) !== this.#board.valueAt(place);
      Object.assign(first, this.#task(first.changes));
      if (!first.goals.length || (!isAsked && (isUpset || this.#hints.objection(place)))) return this.close();
    }
    this.#show();
  }

  #open() {
    this.#hints ??= new Hints(this.#entry, this.#board);
    this.#pages = this.#nextPages();
    const places = this.#pages.flatMap(({ facts = [] }) => facts.map(({ place }) => place));
    this.#values = new Map(places.map((place) => [place, this.#board.valueAt(place)]));
  }

  /** Mistakes come before steps, which would make no sense on a board that is wrong. */
  #nextPages() {
    const hints = this.#hints;
    if (hints.impossibility) {
      const { named } = hints.impossibility;
      return [{ tone: "clash", title: t("hint.impossible"), text: spellStep(hints.impossibility), named }];
    }
    const fault = hints.firstMistake();
    if (fault !== undefined) {
      return [{ tone: "mistake", title: t("hint.mistake"), text: hints.objection(fault), faults: [fault] }];
    }
    const step = hints.firstUnmadeStep();
    if (step) {
      const grounds = hints.groundsOf(step, this.#told);
      return [
        { ...this.#stepPage(step, t("hint.title")), findings: [], ...this.#task(step.changes) },
        ...grounds.flatMap((ground) => [...this.#whatIfPages(ground), this.#stepPage(ground, t("hint.earlier"))]),
        ...this.#whatIfPages(step),
      ];
    }
    // An import may have one solution that the rules do not reach, or several.
    const given = hints.unmadeAnswer().slice(0, 1);
    if (!given.length) return [{ title: t("hint.none"), text: t("hint.exhausted") }];
    return [{ tone: "step", title: t("hint.title"), text: t("hint.from_answer"), ...this.#task(given) }];
  }

  #task(changes) {
    const goals = this.#hints.unmade(changes);
    const action = goals.length > 0 && this.#board.instruction(goals, this.#hints.unmadeAnswer().length === 1);
    return { changes, goals, action };
  }

  #stepPage(step, title) {
    const { named, facts, changes } = step;
    return { tone: "step", title, text: spellStep(step), named, facts, findings: changes, step };
  }

  #whatIfPages({ assume, chain, pattern, named }) {
    if (!chain || pattern) return [];
    const made = [[assume], ...chain.map((link) => (link.contradiction ? [] : link.changes))];
    const supposedBy = (last, facts) =>
      made.slice(0, last + 1).flatMap((changes, number) =>
        changes.map((change) => {
          const isUsed = facts.some(({ source, place }) => source === ASSUMED - number && place === change.place);
          return { ...change, number, bearing: number === last || isUsed };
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
    const links = chain.map((link, index) => ({
      tone: link.contradiction ? "clash" : "supposing",
      title: link.contradiction ? t("hint.contradiction") : t("hint.consequence", { number: index + 1 }),
      text: link.contradiction ? `${spellStep(link)} ${t("hint.refuted")}` : spellStep(link),
      named: link.named,
      facts: link.facts,
      supposed: supposedBy(index + 1, link.facts),
      step: link,
    }));
    return [opening, ...links];
  }

  #show() {
    const { tone, title, action, text, step, named, faults } = this.marks;
    const more = this.#pages.length - 1;
    const place = faults.length ? this.#board.nameOf(faults[0]) : named.length && this.#board.spell(named[0]);
    byId("advice").className = `card ${tone}`;
    say("hint-title", title);
    say("hint-place", place);
    say("hint-action", action);
    say("hint-text", text);
    say("hint-count", this.#at > 0 && `${this.#at}/${more}`);
    say("hint-next", more > 0 && (this.#at === 0 ? t("hint.why") : t("hint.next")));
    byId("hint-back").hidden = this.#at === 0;
    byId("hint-sketch").innerHTML = (step && this.#view.sketch?.(step)) || "";
  }
}
