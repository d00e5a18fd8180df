// The boards in a puzzle's result: the world's, and one for each of the player's groups.

const SHOWN_OF_WORLD = 10;
const WORLD = 0; // in place of a group's number

const boards = {
  /** By puzzle and group: the server's answer, "loading" or "failed". */
  known: new Map(),
  /** How many solves set each par that has come from players, by the puzzle's id. */
  parSolves: new Map(),
  onChange: () => {},

  get chosen() {
    const numbers = player.current.groups.map(({ group }) => group);
    const { board } = store.read("settings");
    return board === WORLD || numbers.includes(board) ? board : (numbers[0] ?? WORLD);
  },

  choose(puzzle, group) {
    store.update("settings", { board: group });
    const reveal = () => byId("result-slot").scrollIntoView({ block: "nearest" });
    this.load(puzzle, group).then(reveal);
    this.onChange();
    reveal();
  },

  of(puzzle, group) {
    if (!this.known.has(`${puzzle.id}/${group}`)) this.load(puzzle, group);
    return this.known.get(`${puzzle.id}/${group}`).board;
  },

  async load(puzzle, group) {
    const name = `${puzzle.id}/${group}`;
    const kept = { board: this.known.get(name)?.board.entries ? this.known.get(name).board : "loading" };
    this.known.set(name, kept);
    const path = `${group === WORLD ? "" : `groups/${group}/`}boards/${puzzle.date}/${puzzle.id}`;
    kept.board = await call("GET", path).catch(() => "failed");
    if (kept.board.par && !SERVED_PARS) this.adoptPar(puzzle, kept.board);
    this.onChange();
  },

  forget(puzzle) {
    for (const name of this.known.keys()) if (name.startsWith(puzzle.id)) this.known.delete(name);
  },

  adoptPar(puzzle, { par, solves }) {
    hooks.replacePar(puzzle, par);
    this.parSolves.set(puzzle.id, solves);
  },
};

/** A name may be in any script, and must not turn the text around it. */
const isolated = (name) => element("bdi", {}, name);
const button = (text, onclick, properties) => element("button", { type: "button", onclick, ...properties }, text);

function boardTable({ entries, you }, group) {
  const shown = group === WORLD ? entries.slice(0, SHOWN_OF_WORLD) : [...entries];
  if (you?.rank && !shown.some((entry) => entry.player === you.player)) shown.push({ ...you, below: true });
  if (shown.length === 0) return element("p", {}, word("boards.empty"));
  const rows = shown.map(({ rank, name, seconds, player: number, below }) => {
    const own = number === player.current.player;
    return element(
      "tr",
      { className: classes({ own, below }) },
      element("td", {}, rank.toLocaleString(PAGE.language)),
      element("th", { scope: "row" }, isolated(name), own ? element("small", {}, ` ${word("boards.you")}`) : ""),
      element("td", {}, spellTime(seconds)),
    );
  });
  return element("table", { id: "board-table", ariaLabel: word("title") }, element("tbody", {}, ...rows));
}

function boardsOf(puzzle) {
  const { chosen } = boards;
  const choices = [...player.current.groups, { group: WORLD, name: word("boards.world") }].map(({ group, name }) =>
    button(isolated(name), () => boards.choose(puzzle, group), { id: `board-${group}`, ariaPressed: String(group === chosen) }),
  );
  const board = boards.of(puzzle, chosen);
  const body = board.entries ? boardTable(board, chosen) : element("p", {}, word(`boards.${board}`));
  return [element("div", { id: "board-choices" }, ...choices), body];
}
