// One clock. A ranked game shows the server's time, and that time is what gold is judged by.

/**
 * @typedef {{key: string, id: string, date: string, name: string, par: {seconds: number}, steps?: unknown}} Daily
 * @typedef {{par: number, solves?: number}} Par `solves` is how many players set it, if players did.
 */

const timing = {
  /** @type {Map<string, number | undefined>} How many solves set each puzzle's par, by its key. */
  parSolves: new Map(),

  /**
   * A solved puzzle keeps the par that it was judged by, or its verdict would contradict its figures.
   * @param {Daily} puzzle
   * @param {Par | undefined} latest
   */
  adoptPar(puzzle, latest) {
    const { par, solves } = { ...latest, ...store.read(`par/${puzzle.key}`) };
    if (!par) return;
    hooks.replacePar(puzzle, par);
    this.parSolves.set(puzzle.key, solves || undefined);
  },

  /** @param {Daily} puzzle */
  pinPar(puzzle) {
    store.write(`par/${puzzle.key}`, { par: puzzle.par.seconds, solves: this.parSolves.get(puzzle.key) ?? 0 });
  },

  /** The server's clock has also run while the game was paused, out of sight or on another device. */
  keepUp() {
    const { entry, clock, won, repeat } = table.game ?? {};
    if (!entry || entry.practice || won || repeat || !player.current) return;
    const { status, since } = attempts.of(entry);
    // A game that was left on an earlier day may be past ranking, and then keeps its own time.
    const isRankable = status === "playing" && (entry.date >= today() || attempts.areFetched);
    if (isRankable && since) clock.catchUp(Date.now() - since);
  },

  /** @type {(key: string, seconds: number, par: number) => void} */
  adoptTime(key, seconds, par) {
    const record = records.all()[key];
    const { won, repeat } = store.read(`game/${key}`);
    if (record) store.update("results", { [key]: { ...record, seconds, gold: seconds < par && !record.hinted } });
    if (won && !repeat) store.update(`game/${key}`, { ms: seconds * 1000 });
  },

  /**
   * Judge a newly ranked time by the world's board, whose par may have moved during the game.
   * @param {Daily} puzzle
   * @param {{par: number | null, solves: number, you: {rank: number | null, seconds: number} | null}} world
   */
  judge(puzzle, { par, solves, you }) {
    const isDue = you?.rank && player.current && attempts.of(puzzle).isUnjudged;
    if (isDue) store.write(`par/${puzzle.key}`, {});
    if (par) this.adoptPar(puzzle, { par, solves });
    if (!isDue) return;
    this.pinPar(puzzle);
    this.adoptTime(puzzle.key, you.seconds, puzzle.par.seconds);
    attempts.note(puzzle.key, { isUnjudged: false });
  },

  /**
   * Show as done a puzzle that the player has ranked on another device.
   * @param {Daily} puzzle
   * @param {number} seconds
   */
  adoptSolve(puzzle, seconds) {
    records.add(puzzle, { seconds, hinted: false, gold: seconds < puzzle.par.seconds }, puzzle.date);
    store.update(`game/${puzzle.key}`, { repeat: true });
    this.pinPar(puzzle);
  },
};
