// Where the leaderboards meet the page: its hooks, and what goes into its slots.

const PODIUM = '<svg class="icon" viewBox="0 0 24 24"><path d="M9 20V5h6v15M9 10H3v10h18v-7h-6"/></svg>';
const NOT_RANKED = ["seen", "other-day", "hinted", "too-quick", "removed", "missed", "refused"];

const standing = element("p", { id: "standing", hidden: true });
const pauseWarning = element("small", { id: "pause-warning", hidden: true });
const starting = new Set();

const joinButton = (id) => button(word("join.button"), () => account.open(), { id });
const whyUnranked = (status) => word(`unranked.${NOT_RANKED.includes(status) ? status : "refused"}`);

function coverParts(puzzle) {
  if (!attempts.waiting.has(puzzle.key)) return [];
  const start = async () => {
    starting.add(puzzle.key);
    showLeaderboards();
    await attempts.start(puzzle);
    table.focus();
  };
  const disabled = starting.has(puzzle.key);
  return [
    paragraph(word("play.cover")),
    puzzle.steps ? paragraph(word("play.hints")) : "",
    button(word(disabled ? "play.starting" : "play.start"), start, { id: "start-ranked", className: "primary", disabled }),
  ];
}

/** What the line under an unsolved board says to a player. */
function playNote(entry) {
  const { status } = attempts.of(entry);
  if (status === "playing") return word("play.ranked");
  return status === "ranked" ? word("play.solved_elsewhere") : whyUnranked(status);
}

function standingParts(puzzle) {
  const { status, seconds, unsent, failed } = attempts.of(puzzle);
  if (unsent && !failed) return [word("result.sending")];
  if (unsent) {
    const retry = button(word("result.retry"), () => attempts.sendOnce(puzzle), { id: "retry-solve" });
    return [element("span", {}, word("result.unsent")), retry];
  }
  if (status !== "ranked") return [whyUnranked(status)];
  const { you, solves } = boards.of(puzzle, WORLD);
  if (you && !you.rank) return [whyUnranked(you.status)];
  const time = spellTime(you?.seconds ?? seconds ?? 0);
  if (!you) return seconds === undefined ? [] : [word("result.timed", { time })];
  const [rank, count] = [you.rank, solves].map((number) => number.toLocaleString(PAGE.language));
  return [word("result.ranked", { time, rank, total: count })];
}

/**
 * Replace an element's children, and keep the focus on whichever had it. Those that are unchanged
 * stay, since a button that is replaced while it is pressed loses the click.
 */
function refill(slot, parts) {
  const focused = slot.contains(document.activeElement) && document.activeElement.id;
  const [old, fresh] = [slot, element("div", {}, ...parts)].map(({ childNodes }) => [...childNodes]);
  const { key } = table.game.entry; // another puzzle's buttons look the same, but act on that one
  if (slot.dataset.puzzle === key && old.length === fresh.length) {
    old.forEach((node, at) => node.isEqualNode(fresh[at]) || node.replaceWith(fresh[at]));
  } else {
    slot.replaceChildren(...fresh);
  }
  slot.dataset.puzzle = key;
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function showLeaderboards() {
  if (!player.current) for (const uncover of attempts.waiting.values()) uncover();
  if (!table.game) return;
  const { entry } = table.game;
  const isSolved = !entry.practice && Boolean(records.of(entry));
  const isOpen = !entry.practice && !isSolved && byId("cover").hidden;
  const note = isOpen && player.current && playNote(entry);
  const count = !entry.practice && boards.parSolves.get(entry.id);
  const offer = (id) => element("p", { className: "join-offer" }, element("span", {}, word("join.offer")), joinButton(id));
  refill(byId("cover-slot"), coverParts(entry));
  refill(byId("note-slot"), [
    ...(note ? [element("p", { id: "ranking-note" }, note)] : []),
    ...(!player.current && !isSolved ? [offer("join-from-note")] : []),
    ...(count ? [element("p", { id: "par-note" }, word("par", { count }))] : []),
  ]);
  refill(standing, isSolved && player.current ? standingParts(entry) : []);
  refill(byId("result-slot"), !isSolved ? [] : player.current ? boardsOf(entry) : [offer("join-from-result")]);
  standing.hidden = !standing.hasChildNodes();
  say(pauseWarning.id, note === word("play.ranked") && word("play.paused"));
}

/** Take an invitation or a token out of the address, so that it is not shared or bookmarked. */
function followLink() {
  const keys = address.read();
  if (!keys.has("invite") && !keys.has("player")) return;
  account.invite = keys.get("invite");
  account.carried = keys.get("player") === player.current?.token ? null : keys.get("player");
  address.update({ invite: null, player: null });
  account.open();
}

attempts.onChange = boards.onChange = account.onChange = showLeaderboards;
hooks.on("show", ({ puzzle }) => attempts.cover(puzzle));
hooks.on("open", ({ puzzle }) => {
  boards.forget(puzzle);
  if (player.current && !SERVED_PARS) boards.load(puzzle, WORLD); // for its par
  showLeaderboards();
});
hooks.on("solve", ({ puzzle, solution, hinted, repeat }) => {
  if (player.current && !repeat) attempts.finish(puzzle, solution, hinted);
  showLeaderboards();
});
// The table's class changes as it is uncovered, paused or given a hint, and for a practice too.
let tableState;
new MutationObserver(() => {
  const { entry, result, repeat } = table.game;
  const state = `${entry.key} ${byId("table").className}`;
  if (player.current && result.hinted && !repeat) attempts.declareHinted(entry);
  if (state !== tableState) showLeaderboards();
  tableState = state;
}).observe(byId("table"), { attributeFilter: ["class"] });
store.watch((name) => /^(player|attempt)/.test(name) && showLeaderboards());
addEventListener("hashchange", followLink);

const menuButton = button("", () => account.open(), { id: "open-account", className: "quiet", innerHTML: PODIUM });
menuButton.ariaLabel = menuButton.title = word("title");
account.dialog.onclose = () => (account.invite = account.carried = null);
byId("menu-slot").append(menuButton);
byId("outcome").after(standing);
byId("record").before(byId("result-slot")); // or a phone would show only the streak
byId("resume").append(pauseWarning);
document.body.append(account.dialog);

for (const puzzle of PAGE.puzzles) {
  if (SERVED_PARS?.[puzzle.id]) boards.adoptPar(puzzle, SERVED_PARS[puzzle.id]);
  const { status, unsent } = player.current ? attempts.of(puzzle) : {};
  if (unsent) attempts.send(puzzle);
  if (status === "missed") attempts.declareSeen(puzzle);
}
if (player.current) player.refresh().catch(() => {}).then(showLeaderboards);
followLink();
