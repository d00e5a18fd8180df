// A player's attempt at each puzzle, from the start of the server's clock to a rank.

const attempts = {
  /** The server has said, since the page was opened, how the day's attempts stand. */
  areFetched: false,
  onChange: () => {},

  /**
   * {status, since, seconds, waited, isUnjudged}. `status` is the server's, or "missed" if it did not answer
   * when the board was shown, or "refused". `since` is when its clock started, by this device's.
   */
  of(puzzle) {
    return this.saved(puzzle.key) ?? { status: puzzle.date === today() ? "seen" : "other-day" };
  },

  saved(key) {
    const saved = store.read(`attempt/${key}`);
    return player.current && saved.player === player.current.player ? saved : null;
  },

  note(key, changes) {
    if (player.current) store.write(`attempt/${key}`, { ...this.saved(key), ...changes, player: player.current.player });
  },

  noteStart(key, { status, elapsed }) {
    // An answer may be older than what this browser knows, and "missed" says more than "seen".
    const known = this.saved(key)?.status;
    const isNoNews = status === "playing" ? known && !["playing", "missed"].includes(known) : status === "seen" && known === "missed";
    if (!isNoNews) this.note(key, { status, since: Date.now() - elapsed * 1000 });
  },

  noteSolve(key, { status, seconds }, par) {
    const isNew = status === "ranked" && this.saved(key)?.seconds === undefined;
    this.noteStart(key, { status, elapsed: seconds });
    this.note(key, { seconds, ...(isNew && { isUnjudged: true }) });
    if (isNew) timing.adoptTime(key, seconds, par);
    boards.forget(key);
  },

  /** Take up what the player has done today on other devices. */
  async fetch() {
    const { token } = player.current;
    const listed = await call("GET", `attempts/${PAGE.site.day}`);
    if (player.current?.token !== token) return;
    for (const attempt of listed.attempts) {
      const puzzle = PAGE.puzzles.find(({ id }) => id === attempt.id);
      if (!puzzle || outbox.of(puzzle)) continue;
      this.noteStart(puzzle.key, attempt);
      if (attempt.status === "ranked" && !records.of(puzzle)) timing.adoptSolve(puzzle, attempt.seconds);
    }
    this.areFetched = true;
  },

  /** If the server does not answer, the game goes ahead unranked. */
  async start({ key, date, id }) {
    try {
      const answer = await call("POST", "starts", { date, id, today: today() });
      this.noteStart(key, answer);
      if (answer.status === "ranked") await this.fetch();
    } catch {
      // Another window or device may have started the clock already.
      if (this.saved(key) || !player.current) return;
      this.note(key, { status: "missed" });
      this.declareSeen({ key, date, id });
    }
  },

  /** A board that this browser has shown must not be ranked from another. */
  declareSeen(puzzle) {
    if (puzzle.date >= today()) outbox.add(puzzle, { start: { seen: true, today: today() } });
  },

  declareHinted(puzzle) {
    if (this.of(puzzle).status !== "playing") return;
    this.note(puzzle.key, { status: "hinted" });
    outbox.add(puzzle, { start: { hinted: true } });
  },

  finish(puzzle, solution, hinted, finished = Date.now()) {
    const { status } = this.of(puzzle);
    this.note(puzzle.key, { status, unsent: undefined });
    if (status === "other-day") return;
    const isUnstarted = status === "seen" || status === "missed";
    const solve = { solution, hinted, finished, par: puzzle.par.seconds };
    outbox.add(puzzle, { solve, ...(isUnstarted && { start: { seen: true } }) });
  },

  /** Release 1.1 kept a solve that was still to be sent with its attempt, and without its time. */
  migrate(puzzle) {
    const { unsent } = this.saved(puzzle.key) ?? {};
    if (unsent) this.finish(puzzle, unsent.solution, unsent.hinted, 0);
  },
};
