// The playing page: which puzzle is on the table, and the wiring of its controls.

const TICK_MS = 250;

PAGE.puzzles.forEach((entry, index) => (entry.number = index + 1));

const table = new Table(showSurroundings);
const picker = new Picker(choose, () => table.focus());
const carrying = new Carrying(showSurroundings);
let chosen = null; // the puzzle on the table, or the one that a practice leads to
let practicesLeft = [];

/** The first puzzle still to be solved, going round from an index. */
function nextUnsolved(from) {
  const results = records.all();
  const inTurn = [...PAGE.puzzles.slice(from), ...PAGE.puzzles.slice(0, from)];
  return inTurn.find((entry) => !results[entry.key]);
}

function showSurroundings() {
  const { entry, kind, started, won } = table.game;
  const day = PAGE.site?.day ?? chosen.date;
  const isSolved = won || Boolean(records.of(entry));
  const challenge = !entry.practice && challenges.of(entry);
  if (won) practices.noteMet(entry.practice ? [entry] : practices.all(entry));
  const [offered] = started || isSolved ? [] : practices.unmet(entry);
  picker.show(chosen);
  say("subtitle", day && spellDay(day, { dateStyle: "full" }));
  say("name", entry.label);
  say("level", [entry.level, entry.variant].filter(Boolean).join(" · "));
  say("beat", challenge && spellTime(challenge.seconds));
  say("challenge", challenge && !isSolved && spellChallenge(challenge));
  say("offer-text", offered?.offer);
  say("lesson-text", entry.lesson);
  say("prompt", !won && !entry.practice && kind.prompt());
  say("onward", entry.practice ? t("practice.onward") : nextUnsolved(entry.number) && t("next_puzzle"));
  byId("beat-figure").hidden = !challenge;
  byId("offer").hidden = !offered;
  byId("lesson").hidden = !entry.practice || won;
  byId("practise").hidden = practices.all(entry).length === 0;
  showResult(table.game);
  showDay();
}

/** Say so if these are not today's puzzles though the visitor asked for those, or no longer are. */
function showDay() {
  if (!PAGE.site) return;
  const { day } = PAGE.site;
  const isMissing = address.read().get("today") === today() && day !== today();
  const which = day < today() ? "latest" : "first";
  say("notice", isMissing && t("site.missing", { which, day: spellDay(day) }));
  byId("today-link").hidden = day === today();
  byId("new-day").hidden = today() <= address.openedOn || day >= today();
}

function choose(entry) {
  chosen = entry;
  address.update({ puzzle: entry.number });
  store.update("places", { [location.pathname]: entry.key });
  table.open(entry);
}

/** Open the first of some practices, or with none left the puzzle that they lead to. */
function practise([first, ...rest]) {
  practicesLeft = rest;
  if (!first) return choose(chosen);
  table.open(first);
  if (table.game.won) table.restart();
}

function skipPractice() {
  practices.noteMet(practices.all(chosen));
  choose(chosen);
}

/** Open the puzzle that the address names, or else the one where the visitor left off. */
function followAddress() {
  const keys = address.read();
  const linked = PAGE.puzzles[Number(keys.get("puzzle")) - 1];
  const lastKey = store.read("places")[location.pathname];
  if (linked) challenges.accept(linked, keys);
  // These apply once: the next puzzle chosen must not take the challenge for its own.
  address.update({ beat: null, hints: null, from: null, fresh: null });
  choose(linked ?? PAGE.puzzles.find(({ key }) => key === lastKey) ?? nextUnsolved(0) ?? PAGE.puzzles[0]);
}

const CLICKS = {
  undo: () => table.undo(),
  restart: () => table.restart(),
  again: () => table.restart(),
  reverse: () => table.toggleReverse(),
  pause: () => table.togglePause(),
  resume: () => table.togglePause(),
  hint: () => table.showHint(),
  "hint-back": () => table.showHint(-1),
  "hint-next": () => table.showHint(1),
  "hint-home": () => table.returnToHint(),
  "hint-links": ({ target }) => target.value && table.followHint(Number(target.value)),
  "hint-close": () => table.closeHint(),
  help: () => showGuide(table.game),
  reveal: () => table.toggleAnswer(),
  carry: () => carrying.open(),
  share: () => share(table.game),
  accept: () => practise(practices.unmet(chosen)),
  decline: skipPractice,
  skip: skipPractice,
  onward: () => (table.game.entry.practice ? practise(practicesLeft) : choose(nextUnsolved(chosen.number))),
  "zoom-in": () => table.viewport.zoom(1),
  "zoom-out": () => table.viewport.zoom(-1),
  practise: () => {
    byId("guide").close();
    practise(practices.all(chosen));
  },
};

function listenToPage() {
  for (const [id, action] of Object.entries(CLICKS)) byId(id).onclick = action;
  byId("new-day").href = siteAddress("index");
  byId("guide").onclose = () => table.focus();
  new MutationObserver(() => table.attend()).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  document.addEventListener("visibilitychange", () => (document.hidden ? table.leave() : table.attend()));
  addEventListener("pagehide", () => table.leave());
  addEventListener("pageshow", () => table.attend());
  addEventListener("hashchange", followAddress);
  store.watch((name) => {
    table.sync();
    if (/^(results|carried|challenge)/.test(name)) showSurroundings();
  });
  onNewDay(showSurroundings);
  new Pointer(table);
  listenToKeyboard(table);
  listenToExtras(table, carrying);
  setInterval(() => {
    if (byId("time").textContent !== spellTime(table.game.clock.seconds)) table.game.saveClock();
    showFigures(table.game);
  }, TICK_MS);
}

// extensions

if (address.isOutOfDate()) {
  location.replace(siteAddress("index"));
} else {
  carrying.followLink();
  followAddress();
  listenToPage();
}
