// The playing page: which puzzle is on the table, and the wiring of its controls.

const TICK_MS = 250;

PAGE.puzzles.forEach((entry, index) => (entry.number = index + 1));
PAGE.practices.forEach((entry) => (entry.practice = true));

const table = new Table(noteWin);
const picker = new Picker(choose);
let afterPractice = null;

const practiceFor = (entry) => PAGE.practices.find(({ kind }) => kind === entry.kind);

/** The first puzzle still to be solved, going round from an index. */
function nextUnsolved(from) {
  const results = records.all();
  const inTurn = [...PAGE.puzzles.slice(from), ...PAGE.puzzles.slice(0, from)];
  return inTurn.find((entry) => !results[entry.key]);
}

function onwardEntry() {
  const { entry } = table.game;
  return entry.practice ? afterPractice : nextUnsolved(entry.number);
}

function showSurroundings() {
  const { entry, kind } = table.game;
  const day = PAGE.site?.day ?? entry.date;
  picker.show(entry);
  say("subtitle", day && spellDay(day, { dateStyle: "full" }));
  say("source", entry.source);
  say("lesson-text", entry.practice && kind.lesson);
  say("onward", onwardEntry() && (entry.practice ? "On to the puzzles" : "Next puzzle"));
  byId("practise").hidden = entry.practice || !practiceFor(entry);
}

function noteWin() {
  if (table.game.entry.practice) store.update("settings", { practised: true });
  showSurroundings();
}

function open(entry) {
  table.open(entry);
  showSurroundings();
}

function choose(entry) {
  if (table.game?.entry.practice) store.update("settings", { practised: true });
  history.replaceState(null, "", `#puzzle=${entry.number}`);
  open(entry);
  scrollTo(0, 0);
}

function practise(practice, then) {
  afterPractice = then;
  open(practice);
}

/** Open what the address asks for: #puzzle=2, with &beat=83 from a friend, or #missing=DAY. */
function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const linked = PAGE.puzzles[Number(asked.get("puzzle")) - 1];
  const entry = linked ?? nextUnsolved(0) ?? PAGE.puzzles[0];
  const practice = linked ? practiceFor(linked) : PAGE.practices[0];
  if (linked && /^\d{1,7}$/.test(asked.get("beat"))) {
    table.game?.attend(false);
    new Game(linked).note({ beat: Number(asked.get("beat")) });
  }
  if (PAGE.site && asked.get("missing") === today()) {
    const which = PAGE.site.day < today() ? "latest" : "first";
    const day = spellDay(PAGE.site.day);
    say("notice", `Today’s puzzles are not out yet. These are the ${which}, for ${day}.`);
  }
  if (practice && !store.read("settings").practised) practise(practice, entry);
  else choose(entry);
}

const CLICKS = {
  undo: () => table.undo(),
  restart: () => table.restart(),
  again: () => table.restart(),
  reverse: () => table.toggleReverse(),
  pause: () => table.togglePause(),
  resume: () => table.togglePause(),
  hint: () => table.showHint(),
  help: () => table.showGuide(),
  reveal: () => table.toggleAnswer(),
  share: () => share(table.game),
  skip: () => choose(afterPractice),
  onward: () => choose(onwardEntry()),
  "zoom-in": () => table.stage.zoom(1),
  "zoom-out": () => table.stage.zoom(-1),
  practise: () => {
    byId("guide").close();
    practise(practiceFor(table.game.entry), table.game.entry);
    if (table.game.won) table.restart();
  },
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).onclick = action;

byId("guide").onclose = () => {
  table.attend();
  table.focus();
};
document.addEventListener("visibilitychange", () => {
  table.attend();
  byId("today-link").hidden = PAGE.site?.day === today();
});
addEventListener("pagehide", () => table.game.attend(false));
addEventListener("pageshow", () => table.attend());
addEventListener("hashchange", followAddress);
store.watch((name) => {
  if (name === table.game.saveName) table.reload();
  showSurroundings();
});
listenToPointer(table);
listenToKeyboard(table);
setInterval(() => showFigures(table.game), TICK_MS);

byId("today-link").hidden = PAGE.site?.day === today();
followAddress();
