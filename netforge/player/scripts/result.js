// The result of a solve, and sharing it.

function comparedWith(seconds, target, name) {
  const gap = spellTime(Math.abs(seconds - target));
  if (seconds === target) return `Level with ${name}`;
  return `${gap} ${seconds < target ? "under" : "over"} ${name}`;
}

function factsOf({ entry, board, result, beat, repeat }) {
  const { par } = entry;
  const first = repeat && records.all()[entry.key];
  const overPar = board.turns - par.turns;
  return [
    "seconds" in par && comparedWith(result.seconds, par.seconds, "par"),
    beat !== undefined && comparedWith(result.seconds, beat, "the time to beat"),
    "turns" in par && `${counted(board.turns, "turn")}, ${overPar ? `${overPar} over` : "exactly"} par`,
    first && `Your first solve, in ${spellTime(first.seconds)}, is the one that counts`,
  ].filter(Boolean);
}

/** A day of the week: whether anything was solved, and the best time at puzzles like this one. */
function weekCell({ day, results }, name) {
  const times = results.filter((result) => result.name === name).map((result) => result.seconds);
  const gold = results.some((result) => result.gold);
  return element(
    "li",
    { className: classes({ solved: results.length, gold }), title: spellDay(day) },
    element("small", {}, spellDay(day, { weekday: "short" })),
    element("b", {}, gold ? "★" : results.length ? "✓" : "–"),
    element("small", {}, times.length ? spellTime(Math.min(...times)) : ""),
  );
}

function showResult(game) {
  const { entry, result } = game;
  const { gold, hinted, seconds } = result;
  byId("result").className = classes({ card: true, gold });
  say("verdict", gold ? "★ Gold" : hinted ? "Solved with hints" : "Solved");
  say("final-time", spellTime(seconds));
  byId("facts").replaceChildren(...factsOf(game).map((fact) => element("li", {}, fact)));
  say("streak", spellStreak());
  byId("week").replaceChildren(...records.week().map((day) => weekCell(day, entry.name)));
  byId("record").hidden = byId("share").hidden = Boolean(entry.practice);
  byId("shared").hidden = true;
}

/** Only the first solve is shared: a second is done knowing the answer. */
function shareText({ entry, result }) {
  const { seconds, gold, hinted } = records.all()[entry.key] ?? result;
  const puzzle = [entry.name, entry.date && spellDay(entry.date)].filter(Boolean).join(", ");
  const time = spellTime(seconds) + (gold ? " ★" : hinted ? " with hints" : "");
  const link = new URL(`#puzzle=${entry.number}&beat=${seconds}`, location.href);
  return `${PAGE.title}: ${puzzle}, solved in ${time}. Can you beat it?\n${link}`;
}

async function share(game) {
  const text = shareText(game);
  byId("share-text").value = text;
  byId("shared").hidden = false;
  say("share-note", "Copy this to share it:");
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      say("share-note", "Copied:");
    }
  } catch {
    byId("share-text").select(); // refused or called off, so it is left to copy by hand
  }
}
