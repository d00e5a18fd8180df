// An open hint, and the player's way through it. reasons.js makes its pages, and lists their marks.
//
// The first page says what to do, and why. An earlier step opens on top of the page that rests on
// it, so the trail is a stack: each of its entries has the pages of one step, and the one in view.

const NO_MARKS = { tone: "plain", named: [], goals: [], findings: [], facts: [], supposed: [], faults: [] };

class Advice {
  #entry;
  #board;
  #view;
  #hints = null;
  #reasons = null;
  #card = new HintCard();
  #trail = [];
  #values = new Map(); // what the board held, where the hint rests on it

  constructor(entry, board, view) {
    this.#entry = entry;
    this.#board = board;
    this.#view = view;
  }

  get isOpen() {
    return this.#trail.length > 0;
  }

  get marks() {
    const { pages, at } = this.#trail.at(-1) ?? {};
    return { ...NO_MARKS, ...pages?.[at] };
  }

  /** Where the player is to act. */
  get places() {
    const { goals = [], faults = [] } = this.#trail[0]?.pages[0] ?? {};
    return [...goals.map(({ place }) => place), ...faults];
  }

  close() {
    this.#trail = [];
  }

  /** Open a hint, or turn a page. Beyond either end of a step's pages is the page that led to it. */
  turn(step) {
    if (!this.isOpen) return this.#open();
    if (this.#card.turn(step)) return;
    const top = this.#trail.at(-1);
    top.at += step;
    if (!top.pages[top.at]) {
      if (this.#trail.length > 1) this.#trail.pop();
      else top.at = 0;
    }
    this.#card.rewind();
  }

  /** Take one of the page's links. */
  follow(number) {
    const { step, at } = this.#links()[number];
    this.#trail.push({ pages: this.#reasons.pagesOf(step, true), at });
    this.#card.rewind();
  }

  goHome() {
    this.#trail = [{ ...this.#trail[0], at: 0 }];
    this.#card.rewind();
  }

  /** The card stays only while it is true, and while some of it is still to be done. */
  noteChange(place) {
    if (!this.isOpen) return;
    this.goHome();
    const [first] = this.#trail[0].pages;
    if (first.faults) {
      if (!this.#hints.objection(first.faults[0])) this.close();
    } else if (first.goals) {
      const isAsked = first.changes.some((change) => change.place === place);
      const isUpset = this.#values.has(place) && this.#values.get(place) !== this.#board.valueAt(place);
      first.goals = this.#hints.unmade(first.changes);
      if (!first.goals.length || (!isAsked && (isUpset || this.#hints.objection(place)))) this.close();
      else if (isAsked && inputInUse.name === "keys") this.#view.putCursor(first.goals[0].place);
    }
  }

  #open() {
    this.#hints ??= new Hints(this.#entry, this.#board);
    this.#reasons ??= new Reasons(this.#hints, this.#board);
    const pages = this.#nextPages();
    const places = pages.flatMap(({ facts = [] }) => facts.map(({ place }) => place));
    this.#values = new Map(places.map((place) => [place, this.#board.valueAt(place)]));
    this.#trail = [{ pages, at: 0 }];
    this.#card.rewind();
  }

  /** Mistakes come before steps, which would make no sense on a board that is wrong. */
  #nextPages() {
    const hints = this.#hints;
    const task = (changes) => ({ changes, goals: hints.unmade(changes) });
    if (hints.impossibility) {
      const [first, ...others] = this.#reasons.pagesOf(hints.impossibility);
      return [{ ...first, tone: "clash", title: t("hint.impossible"), findings: [] }, ...others];
    }
    const fault = hints.firstMistake();
    if (fault !== undefined) return [{ tone: "mistake", title: t("hint.mistake"), faults: [fault] }];
    const step = hints.firstUnmadeStep();
    if (step) {
      const [first, ...others] = this.#reasons.pagesOf(step);
      return [{ ...first, findings: [], ...task(step.changes) }, ...others];
    }
    // An import may have one solution that the rules do not reach, or several.
    const given = hints.unmadeAnswer().slice(0, 1);
    if (!given.length) return [{ title: t("hint.none"), text: t("hint.exhausted") }];
    return [{ tone: "step", title: t("hint.title"), text: t("hint.from_answer"), ...task(given) }];
  }

  /** The page's earlier steps, and the way into its what-if where the next page is something else. */
  #links() {
    const { earlier = [], own } = this.marks;
    const links = earlier.map((one) => ({ ...one, at: 0, text: one.label, name: `${t("hint.earlier")} (${one.label})` }));
    return own?.step.chain ? [...links, { ...own, at: 1, text: t("hint.why"), name: t("hint.why") }] : links;
  }

  show() {
    const { tone, title, premise, text, step, named, other, goals, faults } = this.marks;
    const { pages, at } = this.#trail.at(-1);
    const board = this.#board;
    const means = { input: inputInUse.name, arrowTo: (place) => this.#view.arrowTo?.(place) };
    const subject = faults.length ? board.nameOf(faults[0]) : named.length > 0 && board.spell(named[0]);
    const sign = other !== undefined && tHint("other_place", { place: board.spell(other) });
    const depth = this.#trail.reduce((sum, entry) => sum + entry.at + 1, -1); // in pages from the first
    this.#card.show({
      tone,
      title,
      place: [subject, sign].filter(Boolean).join(". "),
      action: goals.length ? board.instruction(goals, this.#hints.unmadeAnswer().length === 1, means) : "",
      text: faults.length ? this.#hints.objection(faults[0], means) : [premise, text].filter(Boolean).join(" "),
      sketch: (step && this.#view.sketch?.(step)) || "",
      links: this.#links().map(({ text, name }) => ({ text, name })),
      count: at > 0 ? `${at}/${pages.length - 1}` : "",
      onward: at > 0 ? "next" : pages.length > 1 ? "why" : "",
      canGoBack: depth > 1,
      isAway: depth > 0,
    });
  }
}
