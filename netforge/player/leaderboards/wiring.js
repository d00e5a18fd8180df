// Where the leaderboards meet the page: its hooks, and what goes into its slots.

const PODIUM = '<svg class="icon" viewBox="0 0 24 24"><path d="M9 20V5h6v15M9 10H3v10h18v-7h-6"/></svg>';
const REFRESH_MS = 60_000;
const NOT_RANKED = ["seen", "other-day", "hinted", "too-quick", "late", "removed", "missed", "refused"];

const standing = element("p", { id: "standing", hidden: true });
const pauseWarning = element("small", { id: "pause-warning", hidden: true });

const joinButton = (id) => button(word("join.button"), () => account.open("join"), { id });
const whyUnranked = (status) => word(`unranked.${NOT_RANKED.includes(status) ? status : "refused"}`);

/** What the line under an unsolved board says to a player. */
function playNote(entry) {
  const { status } = attempts.of(entry);
  if (status === "playing") return word("play.ranked");
  if (status === "late") return word("play.closed");
  return status === "ranked" ? word("play.solved_elsewhere") : whyUnranked(status);
}

function standingParts(puzzle) {
  const { status, seconds, waited } = attempts.of(puzzle);
  const unsent = status === "playing" && outbox.of(puzzle)?.solve;
  if (unsent && !outbox.failed.has(puzzle.key)) return [word("result.sending")];
  if (unsent) {
    const retry = button(word("result.retry"), () => outbox.send(), { id: "retry-solve" });
    return [element("span", {}, word("result.unsent")), retry];
  }
  if (status !== "ranked") return [whyUnranked(status)];
  const { you, solves } = boards.of(puzzle, WORLD);
  if (you && !you.rank) return [whyUnranked(you.status)];
  const time = spellTime(you?.seconds ?? seconds ?? 0);
  if (!you) return seconds === undefined ? [] : [word("result.timed", { time })];
  const [rank, count] = [you.rank, solves].map((number) => number.toLocaleString(PAGE.language));
  return [word("result.ranked", { time, rank, total: count }), waited > 1 ? ` ${word("result.waited", { time: spellTime(waited) })}` : ""];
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
  if (!table.game) return;
  const { entry } = table.game;
  const isSolved = !entry.practice && Boolean(records.of(entry));
  const isOpen = !entry.practice && !isSolved && byId("cover").hidden;
  const note = isOpen && player.current && playNote(entry);
  const count = timing.parSolves.get(entry.key);
  const offer = (id) => element("p", { className: "join-offer" }, element("span", {}, word("join.offer")), joinButton(id));
  const hasBoards = account.dialog.open && account.purpose === "boards";
  timing.keepUp();
  refill(byId("cover-slot"), covers.update(entry));
  refill(byId("note-slot"), [
    ...(note ? [element("p", { id: "ranking-note" }, note)] : []),
    ...(!player.current && isOpen ? [offer("join-from-note")] : []),
    ...(count ? [element("p", { id: "par-note" }, word("par", { count }))] : []),
  ]);
  refill(standing, isSolved && player.current ? standingParts(entry) : []);
  refill(byId("result-slot"), !isSolved ? [] : player.current ? boardsOf(entry, "board") : [offer("join-from-result")]);
  refill(account.boardSlot, hasBoards ? [element("h3", {}, chosen.title), ...boardsOf(chosen, "podium")] : []);
  standing.hidden = !standing.hasChildNodes();
  say(pauseWarning.id, note === word("play.ranked") && word("play.paused"));
}

/** What the server says can change a result, which is the page's own to show. */
function showNews() {
  if (!table.game) return;
  table.sync();
  showSurroundings();
  showLeaderboards();
}

function refreshBoards() {
  const isShowing = chosen && !document.hidden && (account.boardSlot.hasChildNodes() || (player.current && records.of(chosen)));
  if (isShowing) boards.refresh(chosen);
}

/** Send what is waiting, and fetch what has happened, as the page opens or comes back. */
async function catchUpWithServer() {
  outbox.send();
  refreshBoards();
  await session.restore();
  session.isRestoring = false;
  showNews();
  if (player.current) await Promise.allSettled([player.refresh(), attempts.fetch(), session.keep()]);
  showNews();
}

async function showInvitation() {
  account.open("join");
  try {
    await invitation.describe();
    if (byId("invited")) say("invited", invitation.sentence());
  } catch (failure) {
    if (failure.mayPass) return;
    byId("invited")?.remove();
    if (player.current) account.show();
    say(account.status.id, account.explain(failure));
  }
}

/** Take an invitation or a token out of the address, so that it is not shared or bookmarked. */
function followLink() {
  const keys = address.read();
  if (!keys.has("invite") && !keys.has("player")) return;
  const [invite, token] = ["invite", "player"].map((key) => secretIn(keys.get(key) ?? ""));
  account.carried = token === player.current?.token ? null : token;
  address.update({ invite: null, player: null });
  if (!invite) return account.open("join");
  store.write("invitation", { invite });
  showInvitation();
}

attempts.onChange = boards.onChange = account.onChange = showNews;
hooks.on("show", ({ puzzle }) => covers.wait(puzzle));
hooks.on("open", ({ puzzle }) => {
  boards.forget(puzzle.key);
  if (player.current && !SERVED) boards.load(puzzle, WORLD); // for its par
  showLeaderboards();
});
hooks.on("solve", ({ puzzle, solution, hinted, repeat }) => {
  if (!repeat) timing.pinPar(puzzle);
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
  if (tableState?.includes("covered") && byId("cover").hidden && document.activeElement === document.body) table.focus();
  tableState = state;
}).observe(byId("table"), { attributeFilter: ["class"] });
new MutationObserver(showLeaderboards).observe(document.body, { subtree: true, attributeFilter: ["open"] });
store.watch((name) => /^(player|attempt|seen|settings|outbox)/.test(name) && showLeaderboards());
onNewDay(showLeaderboards);
addEventListener("hashchange", followLink);
addEventListener("online", catchUpWithServer);
addEventListener("focus", refreshBoards);
document.addEventListener("visibilitychange", () => document.hidden || catchUpWithServer());
setInterval(() => outbox.send(), RESEND_MS);
setInterval(refreshBoards, REFRESH_MS);
setInterval(timing.keepUp, TICK_MS);

const showBoards = () => {
  boards.refresh(chosen);
  account.open("boards");
};
const menuButton = button("", showBoards, { id: "open-account", className: "quiet", innerHTML: PODIUM });
menuButton.ariaLabel = menuButton.title = word("title");
account.dialog.onclose = () => {
  account.carried = null;
  if (invitation.read().invite) store.update("invitation", { isPutOff: true });
};
byId("menu-slot").append(menuButton);
byId("outcome").after(standing);
byId("record").before(byId("result-slot")); // or a phone would show only the streak
byId("resume").append(pauseWarning);
document.body.append(account.dialog);

for (const puzzle of PAGE.puzzles) {
  // The server's clock, from which players' par comes, starts when a board is shown.
  puzzle.timedFromSight = true;
  timing.adoptPar(puzzle, SERVED?.pars[puzzle.id]);
  attempts.migrate(puzzle);
}
session.isRestoring = session.isToRestore;
catchUpWithServer();
followLink();
if (invitation.read().invite && !invitation.read().isPutOff && !account.dialog.open) showInvitation();
