// What stands between a visitor and a board's first sight, which decides whether it can be ranked.

const covers = {
  /** @type {Map<string, () => void>} What uncovers each board that waits, by the puzzle's key. */
  waiting: new Map(),
  /** @type {Set<string>} The keys of the puzzles whose clocks have been asked for. */
  starting: new Set(),
  /** @type {Set<string>} The keys of the puzzles that the visitor has asked to see. */
  wanted: new Set(),

  /** @param {Daily} puzzle */
  wait(puzzle) {
    return new Promise((uncover) => {
      this.waiting.set(puzzle.key, () => uncover(null));
      queueMicrotask(attempts.onChange);
    });
  },

  /**
   * Name the cover that a board needs now, if it needs one.
   * @param {Daily} puzzle
   */
  needed(puzzle) {
    if (this.wanted.has(puzzle.key) || firstSight.isPast(puzzle) || records.of(puzzle)) return null;
    if (session.isRestoring) return "restoring";
    if (!player.current && !store.read("settings").justPlays) return "welcome";
    if (puzzle.date > today()) return "early";
    if (!player.current || puzzle.date < today()) return null;
    return (attempts.saved(puzzle.key)?.status ?? "playing") === "playing" ? "start" : null;
  },

  /**
   * Uncover the board on the table if nothing holds it back, or else give its cover's contents.
   * @param {Daily} puzzle
   */
  update(puzzle) {
    if (!this.waiting.has(puzzle.key)) return [];
    const name = this.needed(puzzle);
    if (name) return COVER_PARTS[name](puzzle);
    // A board that is out of sight must not count as seen, since the visitor may yet join.
    if (!isDialogOpen() && !document.hidden) {
      this.waiting.get(puzzle.key)?.();
      this.waiting.delete(puzzle.key);
    }
    return [];
  },

  /** @param {Daily} puzzle */
  lift(puzzle) {
    this.wanted.add(puzzle.key);
    attempts.onChange();
  },
};

/** @type {Record<string, (puzzle: Daily) => (Node | string)[]>} */
const COVER_PARTS = {
  restoring: () => [paragraph(word("welcome.restoring"))],

  welcome() {
    const justPlay = () => {
      store.update("settings", { justPlays: true });
      attempts.onChange();
    };
    return [
      element("h3", {}, word("welcome.question")),
      paragraph(word("welcome.about")),
      element(
        "div",
        { className: "actions" },
        button(word("join.button"), () => account.open("join"), { id: "join-from-cover", className: "primary" }),
        button(word("welcome.just_play"), justPlay, { id: "just-play" }),
      ),
      button(word("carry.returning"), () => account.open("return"), { id: "return-from-cover", className: "link" }),
    ];
  },

  early(puzzle) {
    const look = () => {
      if (player.current) attempts.declareSeen(puzzle);
      covers.lift(puzzle);
    };
    return [
      paragraph(word("play.early", { day: spellDay(puzzle.date) })),
      button(word("play.todays"), () => location.assign(siteAddress("index")), {
        id: "to-today",
        className: "primary",
      }),
      button(word("play.anyway"), look, { id: "look-early" }),
    ];
  },

  start(puzzle) {
    const start = async () => {
      covers.starting.add(puzzle.key);
      attempts.onChange();
      await attempts.start(puzzle);
      covers.starting.delete(puzzle.key);
      // A player whom the server no longer knows is asked to join again, with the board unseen.
      if (player.current) covers.lift(puzzle);
      else account.open("join");
    };
    const disabled = covers.starting.has(puzzle.key);
    const label = word(disabled ? "play.starting" : "play.start");
    return [
      paragraph(word(attempts.saved(puzzle.key) ? "play.running" : "play.cover")),
      puzzle.steps ? paragraph(word("play.hints")) : "",
      button(label, start, { id: "start-ranked", className: "primary", disabled }),
    ];
  },
};
