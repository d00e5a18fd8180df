// A player's attempt at each puzzle, from the start of the server's clock to a rank.

const RETRY_MS = [1000, 3000, 10000, 30000];

const attempts = {
  /** What releases each board that waits under its cover, by the puzzle's key. */
  waiting: new Map(),
  sending: new Set(),
  onChange: () => {},

  /**
   * {status, unsent, seconds}. `status` is the server's, or "missed" if it did not answer when the
   * board was shown, or "refused". `unsent` is a solve that it has yet to acknowledge.
   */
  of(puzzle) {
    return this.saved(puzzle) ?? { status: puzzle.date === today() ? "seen" : "other-day" };
  },

  saved(puzzle) {
    const saved = store.read(`attempt/${puzzle.key}`);
    return saved.player === player.current.player ? saved : null;
  },

  note(puzzle, changes) {
    if (player.current) {
      store.write(`attempt/${puzzle.key}`, { ...this.of(puzzle), ...changes, player: player.current.player });
    }
    this.onChange();
  },

  announce: ({ date, id }, facts) => call("POST", "starts", { date, id, today: today(), ...facts }),

  /** A ranked board stays covered until the player is ready, as the clock starts when it shows. */
  cover(puzzle) {
    if (!player.current) return;
    if (puzzle.date !== today()) return this.declareSeen(puzzle);
    return new Promise((uncover) => {
      this.waiting.set(puzzle.key, uncover);
      this.onChange();
    });
  },

  async start(puzzle) {
    // Another window may have started the clock while this one was covered.
    const otherwise = () => (player.current && this.saved(puzzle)) ?? { status: "missed" };
    const { status } = await this.announce(puzzle).catch(otherwise);
    this.waiting.get(puzzle.key)?.();
    this.waiting.delete(puzzle.key);
    this.note(puzzle, { status });
  },

  /** So that a board which this browser has shown cannot be ranked from another. */
  declareSeen(puzzle) {
    if (puzzle.date >= today()) this.announce(puzzle, { seen: true }).catch(() => {});
  },

  /** Likewise for a hint. Should this call fail, the solve will tell. */
  declareHinted(puzzle) {
    if (this.of(puzzle).status !== "playing") return;
    this.note(puzzle, { status: "hinted" });
    this.announce(puzzle, { hinted: true }).catch(() => {});
  },

  finish(puzzle, solution, hinted) {
    const { status } = this.of(puzzle);
    if (status === "missed") this.declareSeen(puzzle);
    if (status === "missed" || status === "other-day") return this.note(puzzle, { status });
    this.note(puzzle, { unsent: { solution, hinted } });
    return this.send(puzzle);
  },

  async send(puzzle) {
    if (this.sending.has(puzzle.key)) return;
    this.sending.add(puzzle.key);
    for (const pause of [...RETRY_MS, 0]) {
      if (!player.current || !this.of(puzzle).unsent || (await this.sendOnce(puzzle))) break;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    this.sending.delete(puzzle.key);
    this.onChange();
  },

  /** Resolves to whether the matter is settled. The server counts a repeated solve once. */
  async sendOnce(puzzle) {
    const { status, unsent } = this.of(puzzle);
    try {
      if (status === "seen") await this.announce(puzzle, { seen: true });
      const answer = await call("POST", "solves", { date: puzzle.date, id: puzzle.id, ...unsent });
      boards.forget(puzzle);
      this.note(puzzle, { status: answer.status, seconds: answer.seconds, unsent: null, failed: false });
      return true;
    } catch (failure) {
      this.note(puzzle, failure.mayPass ? { failed: true } : { status: "refused", unsent: null });
      return !failure.mayPass;
    }
  },
};
