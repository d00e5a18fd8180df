// A puzzle's boards: the world's, and one for each of the player's groups.

const SHOWN_OF_WORLD = 10;
const WORLD = 0; // in place of a group's number

const boards = {
  /** By puzzle and group: the server's answer, "loading" or "failed". */
  known: new Map(),
  onChange: () => {},

  get chosen() {
    const numbers = (player.current?.groups ?? []).map(({ group }) => group);
    const { board } = store.read("settings");
    return board === WORLD || numbers.includes(board) ? board : (numbers[0] ?? WORLD);
  },

  choose(puzzle, group) {
    store.update("settings", { board: group });
    this.refresh(puzzle);
    this.onChange();
  },

  of(puzzle, group) {
    if (!this.known.has(`${puzzle.key}/${group}`)) this.load(puzzle, group);
    return this.known.get(`${puzzle.key}/${group}`).board;
  },

  /** The player's rank is from the world's board, so that one is loaded with any other. */
  refresh(puzzle) {
    for (const group of new Set([WORLD, this.chosen])) this.load(puzzle, group);
  },

  async load(puzzle, group) {
    const name = `${puzzle.key}/${group}`;
    const earlier = this.known.get(name)?.board;
    const kept = { board: earlier?.entries ? earlier : "loading" };
    this.known.set(name, kept);
    const path = `${group === WORLD ? "" : `groups/${group}/`}boards/${puzzle.date}/${puzzle.id}`;
    kept.board = await call("GET", path).catch(() => (earlier?.entries ? earlier : "failed"));
    if (group === WORLD && kept.board.entries) timing.judge(puzzle, kept.board);
    this.onChange();
  },

  forget(key) {
    for (const name of this.known.keys()) if (name.startsWith(key)) this.known.delete(name);
  },
};

/** A name may be in any script, and must not turn the text around it. */
const isolated = (name) => element("bdi", {}, name);
const button = (text, onclick, properties) => element("button", { type: "button", onclick, ...properties }, text);

function boardTable({ entries, you }, group, prefix) {
  const shown = group === WORLD ? entries.slice(0, SHOWN_OF_WORLD) : [...entries];
  if (you?.rank && !shown.some((entry) => entry.player === you.player)) shown.push({ ...you, below: true });
  if (shown.length === 0) return element("p", {}, word("boards.empty"));
  const rows = shown.map(({ rank, name, seconds, player: number, below }) => {
    const own = number === player.current?.player;
    return element(
      "tr",
      { className: classes({ own, below }) },
      element("td", {}, rank.toLocaleString(PAGE.language)),
      element("th", { scope: "row" }, isolated(name), own ? element("small", {}, ` ${word("boards.you")}`) : ""),
      element("td", {}, spellTime(seconds)),
    );
  });
  return element("table", { id: `${prefix}-table`, className: "board-table", ariaLabel: word("title") }, element("tbody", {}, ...rows));
}

/** `prefix` begins the ids, since the result and the dialog both show boards. */
function boardsOf(puzzle, prefix) {
  const { chosen } = boards;
  const choices = [...(player.current?.groups ?? []), { group: WORLD, name: word("boards.world") }].map(({ group, name }) =>
    button(isolated(name), () => boards.choose(puzzle, group), { id: `${prefix}-${group}`, ariaPressed: String(group === chosen) }),
  );
  const board = boards.of(puzzle, chosen);
  const body = board.entries ? boardTable(board, chosen, prefix) : element("p", {}, word(`boards.${board}`));
  const hidden = choices.length === 1 && board !== "failed";
  return [element("div", { id: `${prefix}-choices`, className: "board-choices", hidden }, ...choices), body];
}
